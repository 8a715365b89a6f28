//! A small neural network that both scores a position and says which moves are likely.
//!
//! Each free point adds up a row of weights for each of its four line patterns, and clips the sum.
//! That is the point's features. The score comes from their total over the board, by way of one
//! hidden layer. A move's promise is a weighted sum of its features, and the hidden layer steers
//! those weights, so that a shape can count for more in attack than in defence. A move changes at
//! most 40 points, so the total is kept up to date rather than worked out again.

use std::array;
use std::sync::OnceLock;

use parlor_simd::prelude::*;
use parlor_simd::rounded;

use super::lines::{PATTERNS, opposite_patterns};
use super::weights::{FEATURES, FILE_ONE, HALF, HIDDEN, ONE, POOL_SCALE, Sides, whole};
use crate::Rules;
use crate::search::board::PROMISE_UNIT;
use crate::search::score::{SCORE_UNIT, Score};

/// The weighted features that make one step of promise.
const PROMISE_PARTS: i32 = ONE as i32 * FILE_ONE as i32 / PROMISE_UNIT;
/// The rows are padded to a power of two, which spares each look-up its bounds check.
const ROWS: usize = PATTERNS.next_power_of_two();
const VECTORS: usize = FEATURES / 32;
/// The largest weight of a policy that fits in a lane.
const HEAVIEST: f32 = i16::MAX as f32;

/// A number for each feature. The first side's view comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Lanes(pub [i16; FEATURES]);

impl Default for Lanes {
    fn default() -> Self {
        Self([0; FEATURES])
    }
}

impl Lanes {
    #[inline(always)]
    fn vector<S: Simd>(&self, simd: S, index: usize) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0.as_chunks().0[index])
    }

    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, index: usize, gain: i16x32<S>) {
        self.0.as_chunks_mut().0[index] = *(self.vector(simd, index) + gain);
    }
}

/// The layers that judge for one side to move, with their features in the order of the lanes.
#[derive(Debug)]
#[repr(align(64))]
struct Judge {
    hidden: [[f32; HIDDEN]; FEATURES + 1],
    policy: [[f32; FEATURES]; HIDDEN + 1],
    output: [f32; HIDDEN],
}

/// [`Sides`] laid out for play.
#[derive(Debug)]
pub struct Network {
    rows: Box<[Lanes; ROWS]>,
    bias: Lanes,
    judges: Box<[Judge; 2]>,
}

impl Network {
    /// The network of some weights.
    pub fn new(Sides(sides @ [first, second]): &Sides) -> Self {
        let lanes = |halves: [&[f32; HALF]; 2]| {
            Lanes(array::from_fn(|at| whole(halves[at / HALF][at % HALF] * f32::from(ONE))))
        };
        let mut rows = vec![Lanes::default(); ROWS];
        for ((row, own), opposite) in rows.iter_mut().zip(&first.rows).zip(opposite_patterns()) {
            *row = lanes([own, &second.rows[usize::from(opposite)]]);
        }
        let judge = |mover: usize| {
            let (weights, turn) = (&sides[mover], mover * HALF);
            let mut judge =
                Judge { hidden: weights.hidden, policy: weights.policy, output: weights.output };
            let from_pool = &mut judge.hidden[..FEATURES];
            from_pool.rotate_left(turn);
            for weight in from_pool.as_flattened_mut() {
                *weight *= POOL_SCALE / f32::from(ONE);
            }
            judge.policy.iter_mut().for_each(|row| row.rotate_left(turn));
            judge.policy.as_flattened_mut().iter_mut().for_each(|weight| *weight *= FILE_ONE);
            judge
        };
        Self {
            rows: rows.into_boxed_slice().try_into().expect("it was made with this length"),
            bias: lanes([&first.bias, &second.bias]),
            judges: Box::new([0, 1].map(judge)),
        }
    }

    pub(crate) fn shipped(rules: Rules) -> &'static Self {
        static SHIPPED: [OnceLock<Network>; 2] = [const { OnceLock::new() }; 2];
        SHIPPED[usize::from(rules.is_renju())].get_or_init(|| Self::new(&Sides::shipped(rules)))
    }

    #[inline(always)]
    fn row<S: Simd>(&self, simd: S, pattern: u16, index: usize) -> i16x32<S> {
        self.rows[usize::from(pattern) % ROWS].vector(simd, index)
    }

    /// One vector of a point's features before they are clipped.
    #[inline(always)]
    fn sum<S: Simd>(&self, simd: S, patterns: &[u16; 4], index: usize) -> i16x32<S> {
        let straight = self.row(simd, patterns[0], index) + self.row(simd, patterns[1], index);
        let diagonal = self.row(simd, patterns[2], index) + self.row(simd, patterns[3], index);
        straight + diagonal + self.bias.vector(simd, index)
    }

    /// Takes a point's features out of the `pool`.
    #[inline(always)]
    pub(super) fn withdraw<S: Simd>(&self, simd: S, pool: &mut Lanes, patterns: &[u16; 4]) {
        for index in 0..VECTORS {
            pool.add(simd, index, -clipped(self.sum(simd, patterns, index)));
        }
    }

    /// Adds to the `pool` what a point gains when one of its patterns turns from `old` to `new`.
    #[inline(always)]
    pub(super) fn change<S: Simd>(
        &self,
        simd: S,
        pool: &mut Lanes,
        patterns: &[u16; 4],
        [old, new]: [u16; 2],
    ) {
        for index in 0..VECTORS {
            let before = self.sum(simd, patterns, index);
            let after = before - self.row(simd, old, index) + self.row(simd, new, index);
            pool.add(simd, index, clipped(after) - clipped(before));
        }
    }

    #[inline(always)]
    fn layer<S: Simd>(&self, simd: S, pool: &Lanes, mover: usize) -> [f32; HIDDEN] {
        let mut totals = [0.0; FEATURES];
        for (total, &lane) in totals.iter_mut().zip(&pool.0) {
            *total = f32::from(lane as u16);
        }
        let mut layer = blend(simd, &totals, &self.judges[mover % 2].hidden);
        for sum in &mut layer {
            *sum = if *sum > 0.0 { *sum } else { 0.0 };
        }
        layer
    }

    /// The weights that turn a point's features into its promise, in this position.
    #[inline(always)]
    pub(super) fn policy<S: Simd>(&self, simd: S, pool: &Lanes, mover: usize) -> Lanes {
        let weights = blend(simd, &self.layer(simd, pool, mover), &self.judges[mover % 2].policy);
        let mut policy = Lanes::default();
        for (lane, weight) in policy.0.iter_mut().zip(weights) {
            *lane = rounded(weight, HEAVIEST);
        }
        policy
    }

    #[inline(always)]
    pub(super) fn promise<S: Simd>(&self, simd: S, patterns: &[u16; 4], policy: &Lanes) -> i32 {
        let mut total = i32x16::splat(simd, 0);
        for index in 0..VECTORS {
            let features = clipped(self.sum(simd, patterns, index));
            total += features.pairwise_dot_product(policy.vector(simd, index));
        }
        total.reduce_sum() / PROMISE_PARTS
    }

    #[inline(always)]
    pub(super) fn evaluate<S: Simd>(&self, simd: S, pool: &Lanes, mover: usize) -> Score {
        let (layer, output) = (self.layer(simd, pool, mover), &self.judges[mover % 2].output);
        let mut terms = f32x8::splat(simd, 0.0);
        for (units, weights) in layer.as_chunks().0.iter().zip(output.as_chunks().0) {
            terms += f32x8::load_array_ref(simd, units) * f32x8::load_array_ref(simd, weights);
        }
        (terms.iter().sum::<f32>() * SCORE_UNIT as f32) as Score
    }
}

#[inline(always)]
fn clipped<S: Simd>(sums: i16x32<S>) -> i16x32<S> {
    sums.max(0).min(ONE)
}

/// The last of `rows`, plus each of the others times its factor. Odd and even rows are summed
/// apart, which halves the wait for each sum; the order is the same on every processor.
#[inline(always)]
fn blend<S: Simd, const N: usize>(simd: S, factors: &[f32], rows: &[[f32; N]]) -> [f32; N] {
    /// The numbers that are summed at a time, which all stay in registers.
    const TILE: usize = 32;
    let mut blended = rows[factors.len()];
    for (tile, blended) in blended.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
        let mut sums = [[f32x16::splat(simd, 0.0); TILE / 16]; 2];
        for (factors, rows) in factors.as_chunks::<2>().0.iter().zip(rows.as_chunks::<2>().0) {
            for ((sums, &factor), row) in sums.iter_mut().zip(factors).zip(rows) {
                for (sum, weights) in sums.iter_mut().zip(row[tile * TILE..].as_chunks().0) {
                    *sum += f32x16::load_array_ref(simd, weights) * factor;
                }
            }
        }
        for (part, start) in blended.as_chunks_mut().0.iter_mut().enumerate() {
            *start = *(f32x16::load_array_ref(simd, start) + (sums[0][part] + sums[1][part]));
        }
    }
    blended
}

#[cfg(test)]
mod tests {
    use parlor_base::Rng;

    use super::*;

    impl Network {
        pub(in crate::five) fn plain_features(&self, patterns: &[u16; 4]) -> [i16; FEATURES] {
            array::from_fn(|at| {
                let rows = patterns.iter().map(|&pattern| self.rows[usize::from(pattern)].0[at]);
                (self.bias.0[at] + rows.sum::<i16>()).clamp(0, ONE)
            })
        }

        /// The score, and the promise of a point with these `features`.
        fn plain_verdict(&self, pool: &Lanes, features: &[i16], mover: usize) -> (Score, i32) {
            let judge = &self.judges[mover];
            let totals = pool.0.map(|total| f32::from(total as u16));
            let layer = plain_blend(&totals, &judge.hidden).map(|sum| sum.max(0.0));
            let mut terms = [0.0; 8];
            (0..HIDDEN).for_each(|unit| terms[unit % 8] += layer[unit] * judge.output[unit]);
            let policy = plain_blend(&layer, &judge.policy)
                .map(|weight| weight.clamp(-HEAVIEST, HEAVIEST).round_ties_even());
            let weighed = features.iter().zip(policy).map(|(&on, by)| i32::from(on) * by as i32);
            let score = terms.iter().sum::<f32>() * SCORE_UNIT as f32;
            (score as Score, weighed.sum::<i32>() / PROMISE_PARTS)
        }
    }

    fn plain_blend<const N: usize>(factors: &[f32], rows: &[[f32; N]]) -> [f32; N] {
        array::from_fn(|at| {
            let terms = factors.iter().zip(rows).map(|(factor, row)| factor * row[at]);
            let sum = |first| terms.clone().skip(first).step_by(2).sum::<f32>();
            rows[factors.len()][at] + (sum(0) + sum(1))
        })
    }

    #[test]
    fn the_vectors_match_the_plain_twin_at_every_level() {
        let (network, mut rng) = (Network::shipped(Rules::RENJU), Rng::new(1));
        for level in parlor_simd::levels().repeat(200) {
            let (patterns @ [old, a, b, c], mover) =
                ([(); 4].map(|()| rng.below(PATTERNS) as u16), rng.below(2));
            let new = rng.below(PATTERNS) as u16;
            let pool = Lanes(array::from_fn(|_| rng.below(1000) as i16));
            let [before, after] = [old, new].map(|first| network.plain_features(&[first, a, b, c]));
            let (mut withdrawn, mut changed) = (pool, pool);
            let verdict = dispatch!(level, simd => {
                network.withdraw(simd, &mut withdrawn, &patterns);
                network.change(simd, &mut changed, &patterns, [old, new]);
                let policy = network.policy(simd, &pool, mover);
                (network.evaluate(simd, &pool, mover), network.promise(simd, &patterns, &policy))
            });
            assert_eq!(withdrawn.0, array::from_fn(|at| pool.0[at] - before[at]), "{level:?}");
            assert_eq!(changed.0, array::from_fn(|at| withdrawn.0[at] + after[at]), "{level:?}");
            assert_eq!(verdict, network.plain_verdict(&pool, &before, mover), "{level:?}");
        }
    }
}
