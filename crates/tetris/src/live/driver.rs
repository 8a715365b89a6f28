//! A bot's hands: real keys, one a beat, while the piece keeps falling.

use std::collections::VecDeque;

use parlor_base::Side;

use super::flight::Flight;
use super::route::Steering;
use super::{Input, Key, Live, MS, Player};
use crate::{Placement, Position};

/// A bot spends one beat choosing, so its first key comes this many after the piece appears.
const BEATS_TO_FIRST_KEY: u64 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Stage {
    Unasked,
    Thinking,
    /// The bot's choices, best first. The route is found when the first key is due.
    Answered(Vec<Placement>),
    Pressing(VecDeque<Key>),
}

/// Presses keys for a bot on one side of a [`Live`] game. It never runs the bot itself: it puts a
/// [question](Driver::question) for each piece and is given the [answer](Driver::answer).
#[derive(Clone, Debug)]
pub struct Driver {
    side: Side,
    beat_ms: u64,
    blind: bool,
    /// How many pieces had locked when the present one appeared.
    turn: Option<u64>,
    stage: Stage,
    next_key: u64,
}

impl Driver {
    /// The time between keys unless another is chosen.
    pub const USUAL_BEAT_MS: u64 = 100;

    /// A driver that takes the first of a bot's choices that it can reach in time, by any route.
    pub fn new(side: Side, beat_ms: u64) -> Self {
        Self {
            side,
            beat_ms: beat_ms.max(1),
            blind: false,
            turn: None,
            stage: Stage::Unasked,
            next_key: 0,
        }
    }

    /// The textbook's driver: it turns, shifts and drops for the first choice, whatever is in
    /// the way.
    pub fn blind(side: Side, beat_ms: u64) -> Self {
        Self { blind: true, ..Self::new(side, beat_ms) }
    }

    /// The time between keys.
    pub fn beat_ms(&self) -> u64 {
        self.beat_ms
    }

    /// Changes the pace. A route under way was timed for the old one, and may now miss.
    pub fn set_beat_ms(&mut self, beat_ms: u64) {
        self.beat_ms = beat_ms.max(1);
    }

    /// The position for the bot to think about, once for each piece.
    pub fn question(&mut self, game: &Live) -> Option<Position> {
        self.follow(game);
        (self.stage == Stage::Unasked && game.ending().is_none()).then(|| {
            self.stage = Stage::Thinking;
            *game.player(self.side).position()
        })
    }

    /// Takes the bot's choices for the latest question, best first. With none it drops in place.
    pub fn answer(&mut self, game: &Live, choices: Vec<Placement>) {
        self.follow(game);
        if self.stage == Stage::Thinking {
            self.stage = Stage::Answered(choices);
            self.next_key = self.next_key.max(game.ms());
        }
    }

    /// When its next key is due, if it has one.
    pub fn next_key(&self) -> Option<u64> {
        matches!(self.stage, Stage::Answered(_) | Stage::Pressing(_)).then_some(self.next_key)
    }

    /// Advances the game to [`Driver::next_key`] and presses that key, unless the piece has locked.
    pub fn press(&mut self, game: &mut Live) {
        let Some(due) = self.next_key() else { return };
        game.advance(due);
        self.follow(game);
        if let Stage::Answered(choices) = &self.stage {
            self.stage = Stage::Pressing(self.plan(game, choices).into());
        }
        if let Stage::Pressing(keys) = &mut self.stage {
            let key = keys.pop_front().unwrap_or(Key::HardDrop);
            game.input(due, self.side, Input::Tap(key));
            self.next_key = game.ms() + self.beat_ms;
            self.follow(game);
        }
    }

    /// Plays one whole piece. `choose` ranks the placements, and takes no game time at all.
    pub fn play_piece(
        &mut self,
        game: &mut Live,
        choose: impl FnOnce(&Position) -> Vec<Placement>,
    ) {
        if let Some(position) = self.question(game) {
            self.answer(game, choose(&position));
        }
        while self.next_key().is_some() {
            self.press(game);
        }
    }

    /// Starts afresh if another piece has appeared or the game has ended.
    fn follow(&mut self, game: &Live) {
        let player = game.player(self.side);
        let turn = game.ending().is_none().then_some(player.totals().pieces);
        if std::mem::replace(&mut self.turn, turn) != turn {
            self.stage = Stage::Unasked;
            self.next_key = player.appeared_at().div_ceil(MS) + BEATS_TO_FIRST_KEY * self.beat_ms;
        }
    }

    fn plan(&self, game: &Live, choices: &[Placement]) -> Vec<Key> {
        let player = game.player(self.side);
        let keys = |target: &Placement, blind: bool| {
            let (hold, steering) = self.steering(player, game.ms(), *target)?;
            let keys = if blind { steering.direct(*target) } else { steering.route(*target)? };
            Some(hold.into_iter().chain(keys).collect())
        };
        let planned = choices.iter().filter(|_| !self.blind).find_map(|target| keys(target, false));
        planned.or_else(|| keys(choices.first()?, true)).unwrap_or_default()
    }

    /// The hold that `target` needs first, if any, and its piece when the key after that is due.
    fn steering<'a>(
        &self,
        player: &'a Player,
        ms: u64,
        target: Placement,
    ) -> Option<(Option<Key>, Steering<'a>)> {
        let position = player.position();
        let (rules, board, now) = (position.rules, &position.board, ms * MS);
        let steering = |flight| Steering { flight, rules, board, now, beat: self.beat_ms * MS };
        if target.piece() == position.piece {
            return Some((None, steering(player.flight?)));
        }
        let pose = board.spawn(position.hold_option().filter(|&other| other == target.piece())?)?;
        let flight = Flight::new(pose, rules, player.gravity(), board, now);
        Some((Some(Key::Hold), steering(flight).after_beat()?))
    }
}
