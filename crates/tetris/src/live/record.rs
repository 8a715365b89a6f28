//! Live games to and from records.
//!
//! In time, a move is `MS INPUT`, with `2:` before an input of the second board: `1250 +left`.
//! Without time it is a [record code](crate::Position::record_code), the sides taking turns.

use parlor_base::{InputError, Participant, Record, Side, message, text};

use super::game::{LoggedInput, MOST_INPUTS};
use super::{Handling, Input, Key, Live, Mode, Start};
use crate::notation::fumen::{self, Script};
use crate::notation::is_json;
use crate::{Position, TETRIS};

/// The longest game that a record holds: 200 hours.
const LONGEST_MS: u64 = 200 * 60 * 60 * 1000;
/// How far apart a replay shows the placements of a game without time.
const UNTIMED_STEP_MS: u64 = 500;
/// The last move of a game in time, which says how far it had run.
const CLOCK: &str = "clock";
const RESIGN: &str = "resign";
const FORFEIT: &str = "forfeit";
const HANDLING: &str = "handling=";
const SECOND_BOARD: &str = "2:";

impl Live {
    /// The game so far, with its figures: `score`, `lines`, `pieces`, `attack` and, in time,
    /// `faults`, `ms` and a race's `split1` to `split4`. A race that was not completed has no `ms`.
    pub fn record(&self, players: Vec<Participant>) -> Record {
        if self.log.len() >= MOST_INPUTS {
            return self.replayed(&self.log[..MOST_INPUTS - 1], false).record(players);
        }
        if self.ms() > LONGEST_MS {
            let kept = self.log.partition_point(|entry| entry.ms <= LONGEST_MS);
            let mut shorter = self.replayed(&self.log[..kept], false);
            shorter.advance(LONGEST_MS);
            return shorter.record(players);
        }
        let start = self.start();
        let mut record = Record::new(TETRIS, start.setup(), players);
        record.seed = start.seed;
        record.tree.extend(if start.timed { self.timed_moves() } else { self.untimed_moves() });
        if let Some(ending) = self.ending() {
            (record.result, record.ending) = (ending.result, ending.reason.code().to_owned());
        }
        let figures = self.figures().into_iter();
        record.figures =
            figures.map(|(name, value)| (name, value.try_into().unwrap_or(i64::MAX))).collect();
        record
    }

    /// The game as it stood at the end of `record`, with every move checked.
    pub fn from_record(record: &Record) -> Result<Self, InputError> {
        let mut game = Self::new(Start::of(record)?)?;
        if record.tree.plies() > MOST_INPUTS {
            return Err(InputError::new(message!(
                "tetris-too-many-inputs",
                most_inputs = MOST_INPUTS
            )));
        }
        for (index, written) in record.tree.moves().enumerate() {
            let played =
                if game.start().timed { game.read_timed(written) } else { game.place(written) };
            played.map_err(|error| error.on_move(index + 1))?;
        }
        Ok(game)
    }

    /// The game of a fumen's pages. If no piece locks, or for JSON, the position and no moves.
    pub(crate) fn from_notation(written: &str) -> Result<Self, InputError> {
        let rules = written.parse::<Position>()?.rules;
        let is_fumen = !is_json(written);
        let from = fumen::bare(written).filter(|_| is_fumen).or(Some(written.to_owned()));
        let follows_pages = is_fumen && Script::read(written)?.steps.len() > 1;
        let mut game =
            Self::new(Start { from, follows_pages, ..Start::untimed(rules, Mode::Marathon, 0) })?;
        while let Some(drawn) = game.placement_on_page() {
            game.input(game.ms() + UNTIMED_STEP_MS, Side::First, Input::Place(drawn));
        }
        Ok(game)
    }

    /// In a game without time, plays the next placement as a person or a record writes it.
    pub fn place(&mut self, written: &str) -> Result<(), InputError> {
        if self.ending().is_some() {
            return Err(InputError::new(message!("move-after-end")));
        }
        let side = self.side_to_place();
        let position = self.player(side).position();
        // A fumen may put a piece where no keys would.
        let drawn =
            self.placement_on_page().filter(|&drawn| position.record_code(drawn) == written);
        let input = match written {
            RESIGN => Input::Resign,
            FORFEIT => Input::Forfeit,
            _ => Input::Place(drawn.map_or_else(|| position.parse_placement(written), Ok)?),
        };
        self.input(self.ms() + UNTIMED_STEP_MS, side, input);
        Ok(())
    }

    fn figures(&self) -> Vec<(String, u64)> {
        let player = self.player(Side::First);
        let totals = player.totals();
        let mut figures = vec![
            ("score", totals.score),
            ("lines", totals.lines),
            ("pieces", totals.pieces),
            ("attack", totals.attack),
        ];
        let mut splits: &[u64] = &[];
        if self.start().timed {
            let unranked = self.start().mode.goal().is_some() && !self.reached_goal();
            figures.push(("faults", player.finesse_faults()));
            figures.extend((!unranked).then_some(("ms", self.ms())));
            splits = self.splits();
        }
        let splits = (1..).zip(splits).map(|(part, &ms)| (format!("split{part}"), ms));
        figures.into_iter().map(|(name, value)| (name.to_owned(), value)).chain(splits).collect()
    }

    fn untimed_moves(&self) -> Vec<String> {
        let turns = self.replayed(&self.log, true).journal.unwrap_or_default();
        let codes = turns.iter().map(|(turn, _)| turn.position.record_code(turn.lock.placement));
        let last = self.log.last().map(|entry| entry.input);
        let given_up = last.filter(|last| matches!(last, Input::Resign | Input::Forfeit));
        codes.chain(given_up.map(write_input)).collect()
    }

    fn timed_moves(&self) -> Vec<String> {
        let written = |&LoggedInput { ms, side, input }| {
            let board = if side == Side::Second { SECOND_BOARD } else { "" };
            format!("{ms} {board}{}", write_input(input))
        };
        self.log.iter().map(written).chain([format!("{} {CLOCK}", self.ms())]).collect()
    }

    fn read_timed(&mut self, written: &str) -> Result<(), InputError> {
        let quoted = || text::excerpt(written);
        let unreadable = || InputError::new(message!("tetris-input-unreadable", input = quoted()));
        let (ms, input) = written.trim().split_once(' ').ok_or_else(unreadable)?;
        let ms = ms.parse().map_err(|_| unreadable())?;
        if !(self.ms()..=LONGEST_MS).contains(&ms) {
            return Err(InputError::new(message!("tetris-input-out-of-order", input = quoted())));
        }
        self.advance(ms);
        if input == CLOCK {
            return Ok(());
        }
        let (side, input) = match input.strip_prefix(SECOND_BOARD) {
            Some(input) => (Side::Second, input),
            None => (Side::First, input),
        };
        let input = read_input(input).ok_or_else(unreadable)?;
        if self.ending().is_some() || side.index() >= self.players().len() {
            return Err(InputError::new(message!("tetris-input-for-no-board", input = quoted())));
        }
        self.input(ms, side, input);
        Ok(())
    }
}

fn write_input(input: Input) -> String {
    let (sign, key) = match input {
        Input::Tap(key) => ("", key),
        Input::Press(key) => ("+", key),
        Input::Release(key) => ("-", key),
        Input::Echo(key) => ("~", key),
        Input::Charged(key) => ("*", key),
        Input::Handling(Handling { repeat_delay, repeat_rate, soft_drop, zen_fall }) => {
            return format!("{HANDLING}{repeat_delay},{repeat_rate},{soft_drop},{zen_fall}");
        }
        Input::Resign => return RESIGN.to_owned(),
        Input::Forfeit => return FORFEIT.to_owned(),
        Input::Place(_) => unreachable!("a game in time takes no placements"),
    };
    format!("{sign}{}", key.name())
}

fn read_input(written: &str) -> Option<Input> {
    if let Some(times) = written.strip_prefix(HANDLING) {
        let times: Vec<_> =
            times.split(',').map(|time| time.parse().ok()).collect::<Option<_>>()?;
        let [repeat_delay, repeat_rate, soft_drop, zen_fall] = times.try_into().ok()?;
        let handling = Handling { repeat_delay, repeat_rate, soft_drop, zen_fall };
        return handling.is_valid().then_some(Input::Handling(handling));
    }
    let key = |name| Key::ALL.into_iter().find(|key| key.name() == name);
    match written.split_at_checked(1)? {
        _ if written == RESIGN => Some(Input::Resign),
        _ if written == FORFEIT => Some(Input::Forfeit),
        ("+", name) => key(name).map(Input::Press),
        ("-", name) => key(name).map(Input::Release),
        ("~", name) => key(name).map(Input::Echo),
        ("*", name) => key(name).map(Input::Charged),
        _ => key(written).map(Input::Tap),
    }
}
