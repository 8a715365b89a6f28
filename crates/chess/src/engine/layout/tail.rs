//! The small layers at the end of a network.
//!
//! They work in floats, but in one order and with no fused operation, so every processor gives
//! the same score.

use std::array::from_fn;

use parlor_simd::prelude::*;

use super::{HEAD_ONE, PRODUCT_ONE};

/// The numbers that a head weighs the products into.
pub const HIDDEN: usize = 16;
/// The neurons of the layer after those.
pub const SECOND: usize = 32;
const LANES: usize = 16;

/// The weights of one bucket's small layers.
#[derive(Clone, Debug, Default, PartialEq)]
#[repr(align(64))]
pub struct Tail {
    /// Added to the hidden numbers.
    pub hidden_biases: [f32; HIDDEN],
    /// What each clipped hidden number adds to the second layer, and what its square does.
    pub second: [[[f32; SECOND]; 2]; HIDDEN],
    /// Added to the second layer.
    pub second_biases: [f32; SECOND],
    /// What the second layer adds to the output.
    pub output: [f32; SECOND],
    /// What the hidden numbers add to it. They are not clipped here, so a lead can be of any size.
    pub shortcut: [f32; HIDDEN],
}

/// The values that a [`Tail`] goes through.
#[derive(Clone, Debug)]
pub struct Thought {
    /// Not clipped.
    pub hidden: [f32; HIDDEN],
    /// Clipped to between zero and one.
    pub second: [f32; SECOND],
    /// In units of [`OUTPUT_SCORE`](super::OUTPUT_SCORE).
    pub output: f32,
}

impl Tail {
    /// Goes from a head's `totals` to the output.
    #[inline(always)]
    pub fn think<S: Simd>(&self, simd: S, totals: &[i32; HIDDEN]) -> Thought {
        const UNIT: f32 = 1.0 / (PRODUCT_ONE as f32 * HEAD_ONE as f32);
        let totals: f32x16<S> = i32x16::load_array_ref(simd, totals).to_float();
        let hidden = f32x16::load_array_ref(simd, &self.hidden_biases) + totals * UNIT;
        let clipped = hidden.max(0.0).min(1.0);
        let (plain, squared) = (clipped.to_array(), (clipped * clipped).to_array());
        let (mut second, mut terms) = ([0.0; SECOND], [0.0; SECOND]);
        for start in (0..SECOND).step_by(LANES) {
            let mut sums = lanes(simd, &self.second_biases, start);
            for (from, [for_plain, for_squared]) in self.second.iter().enumerate() {
                sums += lanes(simd, for_plain, start) * plain[from]
                    + lanes(simd, for_squared, start) * squared[from];
            }
            let sums = sums.max(0.0).min(1.0);
            sums.store_slice(&mut second[start..][..LANES]);
            (sums * lanes(simd, &self.output, start)).store_slice(&mut terms[start..][..LANES]);
        }
        let shortcut = hidden * f32x16::load_array_ref(simd, &self.shortcut);
        let terms = lanes(simd, &terms, 0) + shortcut + lanes(simd, &terms, LANES);
        Thought { hidden: hidden.to_array(), second, output: total(terms.to_array()) }
    }

    /// Every weight, in the order of the fields.
    pub fn numbers(&self) -> impl Iterator<Item = f32> {
        let second = self.second.as_flattened().as_flattened();
        let fields =
            [&self.hidden_biases, second, &self.second_biases, &self.output, &self.shortcut];
        fields.into_iter().flatten().copied()
    }
}

impl FromIterator<f32> for Tail {
    /// The inverse of [`Tail::numbers`].
    fn from_iter<I: IntoIterator<Item = f32>>(numbers: I) -> Self {
        let mut numbers = numbers.into_iter();
        let mut next = |_| numbers.next().expect("there is a number for each weight");
        Self {
            hidden_biases: from_fn(&mut next),
            second: from_fn(|_| from_fn(|_| from_fn(&mut next))),
            second_biases: from_fn(&mut next),
            output: from_fn(&mut next),
            shortcut: from_fn(&mut next),
        }
    }
}

#[inline(always)]
fn lanes<S: Simd>(simd: S, numbers: &[f32; SECOND], start: usize) -> f32x16<S> {
    f32x16::from_slice(simd, &numbers[start..][..LANES])
}

/// Adds by halves, which vectorises.
#[inline(always)]
fn total(mut terms: [f32; LANES]) -> f32 {
    for half in [8, 4, 2, 1] {
        for at in 0..half {
            terms[at] += terms[at + half];
        }
    }
    terms[0]
}
