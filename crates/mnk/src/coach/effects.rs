//! What a move does on the board, in words.

use parlor_base::{Side, TurnGame};

use crate::cell::DIRECTIONS;
use crate::rules::{in_a_row, number_word};
use crate::shape::{Shape, Surroundings};
use crate::{Cell, MnkGame};

/// The least length of line on which open threes and fours are spoken of.
const NAMED_FROM: usize = 4;

/// What a mark would make, from the least pressing to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Effect {
    OpenThree,
    Four,
    DoubleThree,
    FourThree,
    /// Two lines that each lack one mark.
    Fork,
    OpenFour,
    Win,
}

impl Effect {
    pub fn of(game: &MnkGame, cell: Cell, side: Side) -> Option<Self> {
        let rules = game.rules();
        let shape = |direction| {
            Surroundings::of(game, cell, direction, side).shape(rules.win(), rules.is_exact())
        };
        let mut shapes = DIRECTIONS.map(shape).map(|shape| match shape {
            Shape::OpenThree if rules.win() < NAMED_FROM => Shape::Nothing,
            shape => shape,
        });
        shapes.sort_unstable();
        Some(match shapes {
            [.., Shape::Five] => Self::Win,
            [.., Shape::OpenFour] if rules.win() >= NAMED_FROM => Self::OpenFour,
            [.., Shape::OpenFour] | [.., Shape::Four, Shape::Four] => Self::Fork,
            [.., Shape::OpenThree, Shape::Four] => Self::FourThree,
            [.., Shape::Four] => Self::Four,
            [.., Shape::OpenThree, Shape::OpenThree] => Self::DoubleThree,
            [.., Shape::OpenThree] => Self::OpenThree,
            _ => return None,
        })
    }

    /// What it is called where `win` in a row win: `an open three`.
    fn name(self, win: usize) -> String {
        let short_by = |marks| number_word(win - marks);
        match self {
            Self::Win => in_a_row(win).to_owned(),
            Self::OpenFour => format!("an open {}", short_by(1)),
            Self::Fork => "a fork".to_owned(),
            Self::FourThree => format!("a threat to win and an open {}", short_by(2)),
            Self::DoubleThree => format!("a double {}", short_by(2)),
            Self::Four => "a threat to win".to_owned(),
            Self::OpenThree => format!("an open {}", short_by(2)),
        }
    }
}

/// What the move makes and what it stops: `blocks an open three and makes an open three`.
pub(super) fn describe(game: &MnkGame, cell: Cell) -> Option<String> {
    let win = game.rules().win();
    let made = match Effect::of(game, cell, game.side_to_move()) {
        Some(Effect::Win) => {
            return Some(format!("wins with {}", game.after(cell).outcome()?.reason));
        }
        Some(Effect::Four) => {
            winning_cells(game, cell).first().map(|at| format!("threatens to win at {at}"))
        }
        Some(Effect::Fork) => match winning_cells(game, cell).as_slice() {
            [first, second, ..] => {
                Some(format!("forks, threatening to win at {first} or {second}"))
            }
            _ => None,
        },
        effect => effect.map(|effect| format!("makes {}", effect.name(win))),
    };
    let stopped = stopped(game, cell).map(|effect| match effect {
        Effect::Win => format!("blocks {}", effect.name(win)),
        Effect::OpenFour => format!("blocks {}", Effect::OpenThree.name(win)),
        _ => format!("prevents {}", effect.name(win)),
    });
    match (stopped, made) {
        (Some(stopped), Some(made)) => Some(format!("{stopped} and {made}")),
        (stopped, made) => stopped.or(made),
    }
}

/// The worst that the other side could do next, if the move takes that away.
pub(super) fn stopped(game: &MnkGame, cell: Cell) -> Option<Effect> {
    let (other, after) = (game.side_to_move().other(), game.after(cell));
    if game.wins_at(cell, other) {
        return Some(Effect::Win);
    }
    let worst = |game: &MnkGame| {
        let in_line =
            game.empty_cells().filter(|near| near.is_in_line_with(cell, game.rules().win()));
        in_line.filter_map(|near| Effect::of(game, near, other)).max()
    };
    worst(game).filter(|&effect| effect >= Effect::DoubleThree && Some(effect) > worst(&after))
}

/// Where the side to move could win next, after marking `cell`.
fn winning_cells(game: &MnkGame, cell: Cell) -> Vec<Cell> {
    let after = game.after(cell);
    after.empty_cells().filter(|&next| after.wins_at(next, game.side_to_move())).collect()
}

/// The part of the board that holds `cell`: `the top left`, `the middle`.
pub(super) fn region(game: &MnkGame, cell: Cell) -> &'static str {
    const REGIONS: [[&str; 3]; 3] = [
        ["the bottom left", "the bottom", "the bottom right"],
        ["the left", "the middle", "the right"],
        ["the top left", "the top", "the top right"],
    ];
    let third = |place: usize, length: usize| (6 * place + 3) / (2 * length);
    REGIONS[third(cell.row(), game.rules().height())][third(cell.column(), game.rules().width())]
}
