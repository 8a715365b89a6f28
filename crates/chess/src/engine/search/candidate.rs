//! A move about to be searched, and what is known of it.

use super::history::QuietKey;
use crate::engine::board::{Board, Move};

/// A legal move whose turn has come.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub played: Move,
    /// Its place in the order, from 1.
    pub number: i32,
    pub quiet: Option<QuietKey>,
    /// Its score in the histories.
    pub record: i32,
    /// The fractions of a ply that its place and its record would take off its search.
    pub reduction: i32,
}

impl Candidate {
    /// Whether the moved piece gives check.
    pub fn checks(&self, board: &Board) -> bool {
        board.checking_squares()[board.mover(self.played).role as usize - 1]
            .contains(self.played.to())
    }
}
