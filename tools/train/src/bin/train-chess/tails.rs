//! The small layers of every bucket in training, and the backward pass through them.

use parlor_chess::engine::layout::{HIDDEN, SECOND, Tail, Thought};
use parlor_simd::prelude::*;
use parlor_train::{Step, Tuned};

pub struct Tails {
    pub weights: Vec<Tail>,
    pub gradient: Vec<Tail>,
    tuned: Tuned,
}

impl Tails {
    pub fn new(weights: Vec<Tail>) -> Self {
        let tuned = Tuned::new(weights.iter().flat_map(Tail::numbers).collect());
        Self { gradient: vec![Tail::default(); weights.len()], weights, tuned }
    }

    /// Adds to the gradient, given the `slope` of the loss along the output of a `thought`. Gives
    /// the slopes along the hidden numbers.
    #[simd]
    pub fn blame<S: Simd>(
        &mut self,
        simd: S,
        bucket: usize,
        thought: &Thought,
        slope: f32,
    ) -> [f32; HIDDEN] {
        let (weights, gradient) = (&self.weights[bucket], &mut self.gradient[bucket]);
        let mut of_second = [0.0; SECOND];
        for (at, &active) in thought.second.iter().enumerate() {
            of_second[at] = if can_move(active) { slope * weights.output[at] } else { 0.0 };
            gradient.second_biases[at] += of_second[at];
            gradient.output[at] += slope * active;
        }
        let mut of_hidden = [0.0; HIDDEN];
        for (from, &hidden) in thought.hidden.iter().enumerate() {
            let (clipped, [plain, squared]) = (hidden.clamp(0.0, 1.0), &weights.second[from]);
            let mut terms = [0.0; SECOND];
            for at in 0..SECOND {
                gradient.second[from][0][at] += of_second[at] * clipped;
                gradient.second[from][1][at] += of_second[at] * clipped * clipped;
                terms[at] = of_second[at] * (plain[at] + 2.0 * clipped * squared[at]);
            }
            let (low, high) = terms.split_at(16);
            let through =
                (f32x16::from_slice(simd, low) + f32x16::from_slice(simd, high)).reduce_sum();
            of_hidden[from] =
                slope * weights.shortcut[from] + through * f32::from(can_move(hidden));
            gradient.hidden_biases[from] += of_hidden[from];
            gradient.shortcut[from] += slope * hidden;
        }
        of_hidden
    }

    /// Takes a step against the gradient, and clears that.
    pub fn descend(&mut self, step: Step) {
        let mut slopes: Vec<_> = self.gradient.iter().flat_map(Tail::numbers).collect();
        self.gradient.fill(Tail::default());
        self.tuned.descend(0, &mut slopes, step);
        let tails = self.tuned.weights.chunks(slopes.len() / self.weights.len());
        self.weights = tails.map(|numbers| numbers.iter().copied().collect()).collect();
    }
}

#[inline(always)]
fn can_move(active: f32) -> bool {
    (active > 0.0) & (active < 1.0)
}
