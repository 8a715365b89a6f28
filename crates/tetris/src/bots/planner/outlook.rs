//! What the network is told besides the stack: the goal, the streak and the pieces to come.

use super::{Goal, State};
use crate::{Piece, PieceSet};

/// How many inputs these make.
pub const INPUTS: usize = 6;
/// How many values each can take.
const SIZES: [u32; INPUTS] = [4 * 2 * 8, 7 * 8 * 8, 8 * 8, 2 * 2 * 16, 2 * 16, 16];
/// How many rows of the network they need.
pub const ROWS: u32 = SIZES[0] + SIZES[1] + SIZES[2] + SIZES[3] + SIZES[4] + SIZES[5];

/// The goal and the pieces to come, which all the states at one depth of a search share.
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    pub(super) goal: Goal,
    /// The next four pieces, in pairs.
    pairs: [u32; 2],
    wait_for_t: u32,
    wait_for_i: u32,
}

impl Outlook {
    /// The pieces that are `known` come first, and then those of `bag`.
    pub fn new(goal: Goal, known: &[Piece], bag: PieceSet) -> Self {
        const UNKNOWN: u32 = 7;
        let piece = |index: usize| known.get(index).map_or(UNKNOWN, |&piece| piece as u32);
        Self {
            goal,
            pairs: [0, 2].map(|first| piece(first) * 8 + piece(first + 1)),
            wait_for_t: wait(Piece::T, known, bag),
            wait_for_i: wait(Piece::I, known, bag),
        }
    }

    /// The inputs of `state`, whose rows begin at `first_row`.
    #[inline(always)]
    pub(super) fn inputs(&self, state: &State, first_row: u32) -> [u32; INPUTS] {
        let back_to_back = u32::from(state.streak.back_to_back);
        let mut inputs = [
            (self.goal as u32 * 2 + back_to_back) * 8 + u32::from(state.streak.combo.min(7)),
            state.spare as u32 * 64 + self.pairs[0],
            self.pairs[1],
            (back_to_back * 2 + u32::from(state.spare == Piece::T)) * 16 + self.wait_for_t,
            u32::from(state.spare == Piece::I) * 16 + self.wait_for_i,
            u32::from(state.cheese.min(15)),
        ];
        let mut first_row = first_row;
        for (input, size) in inputs.iter_mut().zip(SIZES) {
            *input += first_row;
            first_row += size;
        }
        inputs
    }
}

/// How soon `piece` comes: 0 to 5 if it is that far down the queue, or 6 to 15 by the wait to expect.
fn wait(piece: Piece, known: &[Piece], bag: PieceSet) -> u32 {
    const SHOWN: usize = 6;
    let half_pieces = match known.iter().position(|&other| other == piece) {
        Some(place) if place < SHOWN => return place as u32,
        Some(place) => 2 * place,
        None if bag.contains(piece) => 2 * known.len() + bag.count() - 1,
        None => 2 * (known.len() + bag.count()) + Piece::ALL.len() - 1,
    };
    (SHOWN + half_pieces * 2 / 5).min(15) as u32
}
