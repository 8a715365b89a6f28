//! The model of which move a person plays. `docs/chess-people.md` tells how it works.
//!
//! Every legal move is described by facts that a player would notice, and a small network scores
//! it from those. The weights are fitted to these very facts: change one, and they are void.

mod describe;
mod fact;
mod foresight;
mod matrix;
mod network;
mod scene;

use shakmaty::{Chess, Move};

pub use describe::Description;
pub use foresight::Foresight;
pub use matrix::{Grid, Matrix, add_product, add_rows};
pub use network::{DEEP, Network, Scoring, Steering, WIDTH, softmax};

/// A person who is about to move.
#[derive(Clone, Copy, Debug)]
pub struct Moment<'a> {
    /// The positions up to the present one. Only the last [`Moment::MEMORY`] plies matter.
    pub positions: &'a [Chess],
    /// The moves between those.
    pub moves: &'a [Move],
    /// On lichess.
    pub rating: u32,
    /// Whether the game is played at bullet speed.
    pub is_hurried: bool,
}

impl Moment<'_> {
    /// How many plies back the model looks.
    pub const MEMORY: usize = 8;

    /// The position as it stood `plies` ago.
    fn earlier(&self, plies: usize) -> Option<&Chess> {
        self.positions.iter().nth_back(plies).filter(|_| plies <= Self::MEMORY)
    }

    /// The move of `plies` ago: 1 is the opponent's last.
    fn played(&self, plies: usize) -> Option<Move> {
        self.moves.iter().nth_back(plies - 1).copied().filter(|_| plies <= Self::MEMORY)
    }

    /// The present position.
    pub fn position(&self) -> &Chess {
        &self.positions[self.moves.len()]
    }
}
