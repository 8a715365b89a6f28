//! The garbage of cheese mode: rows whose holes never line up.

use parlor_base::Rng;

use crate::board::low_bits;
use crate::solo::CHEESE_STREAM;
use crate::{Lock, Solo, WIDTH};

/// The most rows on the board at a time.
const DEPTH: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cheese {
    holes: Rng,
    last_hole: usize,
    to_come: u64,
    /// These are always the lowest rows.
    on_board: u64,
    pub dug: u64,
}

impl Cheese {
    pub fn new(rows: u64, seed: u64) -> Self {
        let mut holes = Rng::stream(seed, CHEESE_STREAM);
        Self { last_hole: holes.below(WIDTH), holes, to_come: rows, on_board: 0, dug: 0 }
    }

    /// Tops the garbage up, and returns the rows that took.
    pub fn refill(&mut self, solo: &mut Solo) -> u8 {
        let rows = self.to_come.min(DEPTH - self.on_board);
        for _ in 0..rows {
            self.last_hole = (self.last_hole + 1 + self.holes.below(WIDTH - 1)) % WIDTH;
            solo.raise(self.last_hole);
        }
        (self.to_come, self.on_board) = (self.to_come - rows, self.on_board + rows);
        rows as u8
    }

    /// Counts the garbage that a lock cleared. More comes only once a run of clears ends.
    pub fn follow(&mut self, lock: &mut Lock, solo: &mut Solo) {
        let dug = u64::from((lock.rows & low_bits(self.on_board as usize)).count_ones());
        (self.dug, self.on_board) = (self.dug + dug, self.on_board - dug);
        if lock.rows == 0 {
            lock.entered += self.refill(solo);
        }
    }
}
