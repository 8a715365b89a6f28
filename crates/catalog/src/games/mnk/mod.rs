//! Tic-tac-toe and gomoku: one game with two sets of defaults.

mod openings;

use parlor_base::{
    Coach, GameName, InputError, Limits, Message, Rng, Setup, Side, TurnGame, message,
};
use parlor_mnk::{
    FREE_OPENING, GOMOKU, GameOptions, MnkGame, Rules, SWAP2, Swap2Turn, TIC_TAC_TOE, Value,
    game_of_position,
};

use crate::arrangement::Arrangement;
use crate::bargain::{Bargain, Bid};
use crate::board_game::BoardGame;
use crate::diagram::{BoardStyle, Cell, CellValue, Diagram, Man, Role};
use crate::listing::{BoardSizes, Listing, Screens, Variant};
use crate::rules::StartOptions;

/// Boards larger than this are drawn with stones.
const LARGEST_WITH_MARKS: usize = 8;

pub(super) fn tic_tac_toe() -> Listing {
    let start = |options: &StartOptions| start(TIC_TAC_TOE, options);
    let plain = Listing::of_turns(TIC_TAC_TOE, message!("game-tictactoe"), start);
    Listing {
        invitation: message!("game-tictactoe-invitation"),
        recognises_position: |text| game_of_position(text) == Some(TIC_TAC_TOE),
        lessons: parlor_mnk::TIC_TAC_TOE_LESSONS,
        ..listing(plain, Rules::TIC_TAC_TOE)
    }
}

pub(super) fn gomoku() -> Listing {
    let start = |options: &StartOptions| start(GOMOKU, options);
    let plain = Listing::of_turns(GOMOKU, message!("game-gomoku"), start);
    let mut listing = listing(plain, Rules::GOMOKU);
    listing.variants.push(Variant::new(Rules::RENJU.name(), message!("variant-renju")));
    Listing {
        opening_rules: vec![
            Variant::new(FREE_OPENING, message!("variant-free-opening")),
            Variant::new(SWAP2, message!("variant-swap2")),
        ],
        invitation: message!("game-gomoku-invitation"),
        recognises_position: |text| game_of_position(text) == Some(GOMOKU),
        lessons: parlor_mnk::GOMOKU_LESSONS,
        puzzles: Some(parlor_mnk::gomoku_puzzles),
        ..listing
    }
}

fn listing(plain: Listing, usual: Rules) -> Listing {
    let largest = parlor_mnk::MAX_SIDE;
    Listing {
        position_advice: message!("game-mnk-position-advice"),
        variants: vec![
            Variant::new("freestyle", message!("variant-freestyle")),
            Variant::new("exact", message!("variant-exact")),
        ],
        screens: Screens::Board(style(usual)),
        sizes: Some(BoardSizes { usual: usual.width(), win: usual.win(), largest }),
        formats: parlor_mnk::FORMATS,
        bench: Some(parlor_mnk::bench),
        ..plain
    }
}

fn start(game: GameName, options: &StartOptions) -> Result<MnkGame, InputError> {
    let StartOptions { size, win, rules, from, opening, .. } = *options;
    MnkGame::from_options(game, &GameOptions { size, win, rules, position: from })?
        .with_opening(opening.unwrap_or(FREE_OPENING))
}

fn style(rules: Rules) -> BoardStyle {
    let is_large = rules.width().max(rules.height()) > LARGEST_WITH_MARKS;
    if is_large { BoardStyle::Stones } else { BoardStyle::Marks }
}

impl BoardGame for MnkGame {
    fn diagram(&self) -> Diagram {
        let rules = self.rules();
        let men = self.marks().map(|(place, side)| (cell(place), Man { side, role: Role::Mark }));
        let set_up = self.marks().count() - self.moves().len();
        let stones = self.moves().iter().filter(|_| style(rules) == BoardStyle::Stones);
        Diagram {
            forbidden: self.forbidden_cells().unwrap_or_default(),
            stone_numbers: stones.copied().map(cell).zip(set_up + 1..).collect(),
            numbered: rules.cells().all(|place| rules.number(place).is_some()),
            winning: self.winning_line().iter().copied().map(cell).collect(),
            last_move: self.moves().last().copied().map(cell).into_iter().collect(),
            ..Diagram::new(style(rules), rules.width(), rules.height(), men.collect())
        }
    }

    fn gestures(&self, played: parlor_mnk::Cell) -> Vec<(Cell, Cell)> {
        vec![(cell(played), cell(played))]
    }

    fn copied_position(&self) -> String {
        self.position_with_rules()
    }

    const ROLES: &[Role] = &[Role::Mark];

    fn arranged(&self, arrangement: &Arrangement) -> Result<Self, InputError> {
        let rules = self.rules();
        let mark = |place| {
            let (_, man) = arrangement.men.iter().find(|&&(own, _)| own == cell(place))?;
            Some((place, man.side))
        };
        Self::from_marks(rules, rules.cells().filter_map(mark), arrangement.to_move)
    }

    fn move_examples(&self) -> Message {
        message!("game-mnk-move-examples", cell = "b2")
    }

    fn rules_in_words(&self) -> Option<Message> {
        Some(message!("capitalised", words = self.rules().in_words()))
    }

    fn spoken(&self, played: parlor_mnk::Cell) -> Message {
        let name = cell(played).name();
        match self.rules().number(played) {
            Some(number) => message!("game-mnk-numbered-cell", name, number),
            None => name.into(),
        }
    }

    /// `win in 3` would not say whose.
    fn evaluation_text(&self, score: f64) -> Message {
        let mover = self.side_to_move();
        let won = |side, moves| message!("game-mnk-wins-in", side = Self::side_name(side), moves);
        match Value::of_score(score) {
            Some(Value::Win(moves)) => won(mover, moves),
            Some(Value::Loss(moves)) => won(mover.other(), moves),
            _ => self.score_text(if mover == Side::First { score } else { -score }),
        }
    }

    fn cell_values(&self, limits: &Limits) -> Vec<(Cell, CellValue)> {
        let value = |value| match value {
            Value::Win(moves) => CellValue::Win(moves.into()),
            Value::Draw => CellValue::Draw,
            Value::Loss(moves) => CellValue::Loss(moves.into()),
        };
        let values = parlor_mnk::cell_values(self, limits).unwrap_or_default();
        values.into_iter().map(|(place, proved)| (cell(place), value(proved))).collect()
    }

    fn bargain(&self) -> Option<Bargain> {
        let Swap2Turn { by, stones, choices } = self.swap2_turn()?;
        let asks = match choices.len() {
            0 => message!("game-swap2-lay", stones, side = Self::side_name(self.side_to_move())),
            2 => message!("game-swap2-take"),
            _ => message!("game-swap2-take-or-add"),
        };
        Some(Bargain { by, bids: choices, asks })
    }

    fn bid_at(&self, score: Option<f64>) -> Option<Bid> {
        self.swap2_turn()?.choice_at(score)
    }

    fn bid(&mut self, bid: Bid) -> Result<bool, InputError> {
        self.choose(bid)
    }

    fn fixed_plies(&self) -> usize {
        self.fixed_stones()
    }

    fn forbidden_cells(&self) -> Option<Vec<Cell>> {
        let cells = || self.forbidden().into_iter().map(|(place, _)| cell(place)).collect();
        self.rules().is_renju().then(cells)
    }

    fn match_terms(&self) -> String {
        let rules = self.rules();
        let opening = self.swap2_turn().map(|_| format!(", {SWAP2}")).unwrap_or_default();
        let (width, height) = (rules.width(), rules.height());
        format!("{width}x{height}, win {}, {}{opening}", rules.win(), rules.name())
    }

    fn is_drawish(&self) -> bool {
        self.rules().width() * self.rules().height() <= openings::SMALL_BOARD
    }

    fn varied(&self, rng: Rng) -> Self {
        openings::varied(self, rng)
    }

    fn balanced(&self, rng: Rng) -> Self {
        openings::balanced(self, rng)
    }

    fn moves_on_line(&self, line: &str) -> Result<Vec<String>, InputError> {
        openings::moves_on_line(self, line)
    }

    fn with_position(&self, text: &str) -> Result<Self, InputError> {
        let game = Self::from_setup(&Setup { start: text.to_owned(), ..self.setup() })?;
        let [size, wanted] =
            [&game, self].map(|game| format!("{}x{}", game.rules().width(), game.rules().height()));
        if size != wanted {
            return Err(InputError::new(format!(
                "the position is {size}, not {wanted}; give --size {size}"
            )));
        }
        Ok(game)
    }
}

fn cell(place: parlor_mnk::Cell) -> Cell {
    Cell { column: place.column(), row: place.row() }
}
