//! Correction history: how far the static score has missed in positions that share a part with
//! this one, be it the pawns, one side's pieces or the last move with one before it.

use super::history::{Earlier, NO_TRACE, Tally};
use crate::engine::board::Board;
use crate::engine::tuning::Tuning;

const SLOTS: usize = 1 << 14;
const PARTS: usize = 5;
const LIMIT: i32 = 1024;
/// The weighted sum of the tallies that moves a score by one.
const GRAIN: i32 = 1400;

pub struct Corrections(Vec<Tally<LIMIT>>);

impl Corrections {
    pub fn new() -> Self {
        Self(vec![Tally::default(); PARTS * SLOTS * 2])
    }

    /// What to add to the static score.
    #[inline(always)]
    pub fn get(&self, board: &Board, earlier: Earlier, tuning: &Tuning) -> i32 {
        let [pawns, black, white, replies, plans] =
            slots(board, earlier).map(|slot| self.0[slot].get());
        let by_men = pawns * tuning.pawn_correction + (black + white) * tuning.piece_correction;
        (by_men + replies * tuning.reply_correction + plans * tuning.plan_correction) / GRAIN
    }

    #[inline(always)]
    pub fn prefetch(&self, board: &Board, earlier: Earlier) {
        slots(board, earlier).into_iter().for_each(|slot| parlor_simd::prefetch(&self.0[slot]));
    }

    /// Learns that a search to `depth` came out `miss` above the corrected score.
    pub fn learn(&mut self, board: &Board, earlier: Earlier, miss: i32, depth: i32) {
        let bonus = (miss * depth / 8).clamp(-LIMIT / 4, LIMIT / 4);
        for slot in slots(board, earlier) {
            self.0[slot].add(bonus);
        }
    }
}

#[inline(always)]
fn slots(board: &Board, [last, answered, older, _]: Earlier) -> [usize; PARTS] {
    let after = |before: usize| (last * (NO_TRACE + 1) + before) as u64;
    let [black, white] = board.keys.pieces;
    let keys = [board.keys.pawns, black, white, after(answered), after(older)];
    std::array::from_fn(|part| {
        (part * SLOTS + keys[part] as usize % SLOTS) * 2 + board.turn as usize
    })
}
