//! The network's arithmetic, in the widest vectors that the processor has.

use parlor_simd::prelude::*;

use super::weights::{PAIRS, Row, WIDTH};
use crate::engine::layout::{DROPPED_BITS, HIDDEN, PairWeights, SATURATED, TwinTotal};

/// One side's total of the rows of its features.
#[derive(Clone)]
#[repr(align(64))]
pub struct Sums(pub [i16; WIDTH]);

impl Sums {
    pub const ZERO: Self = Self([0; WIDTH]);

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, start: usize) -> S::i16s {
        S::i16s::from_slice(simd, &self.0[start..][..S::i16s::LEN])
    }

    /// Makes these the sums `before`, with the rows `added` and without those `taken`.
    #[inline(always)]
    pub fn combine<S: Simd>(&mut self, simd: S, before: &Self, added: &[&Row], taken: &[&Row]) {
        /// The vectors of twins that are summed at a time, which all stay in registers.
        const TILE: usize = 4;
        let (lanes, count) = (S::i16s::LEN, added.len() as i16 - taken.len() as i16);
        for tile in 0..WIDTH / 2 / (TILE * lanes) {
            let start = |vector| (tile * TILE + vector) * lanes;
            let mut totals = [TwinTotal::<S, S::i16s>::new(simd); TILE];
            for row in added {
                for (vector, total) in totals.iter_mut().enumerate() {
                    total.add(&row.0[start(vector)..]);
                }
            }
            for row in taken {
                for (vector, total) in totals.iter_mut().enumerate() {
                    total.take(&row.0[start(vector)..]);
                }
            }
            for (vector, total) in totals.into_iter().enumerate() {
                let (one, other) = total.parted(count);
                for (at, change) in [(start(vector), one), (WIDTH / 2 + start(vector), other)] {
                    (before.load(simd, at) + change).store_slice(&mut self.0[at..][..lanes]);
                }
            }
        }
    }
}

/// Multiplies each side's clipped sums in pairs, and weighs the products that are not zero.
#[inline(always)]
pub fn weigh<S: Simd>(simd: S, sums: [&Sums; 2], head: &[PairWeights; PAIRS]) -> [i32; HIDDEN] {
    let (mut pairs, mut live) = ([0; PAIRS], [0_u64; PAIRS / 64]);
    for (side, sums) in sums.into_iter().enumerate() {
        for start in (0..WIDTH / 2).step_by(S::i16s::LEN) {
            let one = sums.load(simd, start).max(0).min(SATURATED);
            let other = sums.load(simd, WIDTH / 2 + start).max(0).min(SATURATED);
            let products: S::i32s = ((one * other) >> DROPPED_BITS).bitcast();
            let at = (side * WIDTH / 2 + start) / 2;
            products.store_slice(&mut pairs[at..][..S::i32s::LEN]);
            live[at / 64] |= products.simd_gt(0).to_bitmask() << (at % 64);
        }
    }
    let mut totals = i32x16::splat(simd, 0);
    for (word, mut live) in live.into_iter().enumerate() {
        while live != 0 {
            let at = 64 * word + live.trailing_zeros() as usize;
            totals += head[at].weigh(simd, pairs[at]);
            live &= live - 1;
        }
    }
    totals.to_array()
}
