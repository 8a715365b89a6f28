//! The small layers at the end of a network.
//!
//! They work in floats, but in one order and with no fused operation, so every processor gives
//! the same score.

use std::array::from_fn;

use super::{HEAD_ONE, PRODUCT_ONE};

/// The numbers that a head weighs the products into.
pub const HIDDEN: usize = 16;
/// The neurons of the layer after those.
pub const SECOND: usize = 32;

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
    pub fn think(&self, totals: &[i32; HIDDEN]) -> Thought {
        const UNIT: f32 = 1.0 / (PRODUCT_ONE as f32 * HEAD_ONE as f32);
        let (mut hidden, mut clipped) = (self.hidden_biases, [[0.0; HIDDEN]; 2]);
        for at in 0..HIDDEN {
            hidden[at] += totals[at] as f32 * UNIT;
            clipped[0][at] = hidden[at].clamp(0.0, 1.0);
            clipped[1][at] = clipped[0][at] * clipped[0][at];
        }
        let mut second = self.second_biases;
        for (from, [plain, squared]) in self.second.iter().enumerate() {
            for at in 0..SECOND {
                second[at] += plain[at] * clipped[0][from] + squared[at] * clipped[1][from];
            }
        }
        let mut terms = [0.0; SECOND];
        for at in 0..SECOND {
            second[at] = second[at].clamp(0.0, 1.0);
            terms[at] = second[at] * self.output[at];
        }
        for at in 0..HIDDEN {
            terms[at] += hidden[at] * self.shortcut[at];
        }
        Thought { hidden, second, output: total(terms) }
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

/// Adds by halves, which vectorises.
#[inline(always)]
fn total(mut terms: [f32; SECOND]) -> f32 {
    for half in [16, 8, 4, 2, 1] {
        for at in 0..half {
            terms[at] += terms[at + half];
        }
    }
    terms[0]
}
