//! Fits a network to samples with Adam.
//!
//! Most patterns are rare, so each row is learnt as the sum of three: its own, one shared by all
//! patterns that offer the mover the same windows, and one likewise for the other side.

use std::collections::BTreeMap;

use parlor_base::Rng;
use parlor_mnk::training::{HALF, PATTERNS, Weights, opposite_patterns, pattern_windows};

use crate::gradient::{Batch, Losses, measure};
use crate::samples::Sample;

const BATCH: usize = 1024;
const RATE: f32 = 0.008;
/// A pattern's own row learns more slowly than a shared one, and is drawn towards zero.
const OWN_RATE: f32 = 0.25;
const OWN_DECAY: f32 = 0.3;
const MOMENTUM: f32 = 0.9;
const SQUARE_MOMENTUM: f32 = 0.995;
/// Keeps a weight that is seldom touched from leaping when it is.
const DAMPING: f32 = 0.003;

/// Some weights, and Adam's running means of their slopes and squared slopes.
struct Learner {
    weights: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Learner {
    fn new(length: usize, spread: f64, rng: &mut Rng) -> Self {
        let weights = (0..length).map(|_| (rng.normal() * spread) as f32).collect();
        Self { weights, means: vec![0.0; length], squares: vec![0.0; length] }
    }

    fn step(&mut self, slopes: &[f32], rate: f32, decay: f32) {
        // Keeps the means of untouched weights out of the slow subnormal range.
        const TINY: f32 = 1e-12;
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, &slope), (mean, square)) in self.weights.iter_mut().zip(slopes).zip(moments) {
            *mean += (1.0 - MOMENTUM) * (slope + TINY - *mean);
            *square += (1.0 - SQUARE_MOMENTUM) * (slope * slope + TINY - *square);
            *weight -= rate * (*mean / (square.sqrt() + DAMPING) + decay * *weight);
        }
    }
}

struct Model {
    /// For each pattern with marks, its two shared rows.
    families: Vec<Option<[usize; 2]>>,
    own: Learner,
    shared: Learner,
    /// Every weight but the rows.
    rest: Learner,
}

fn rest_of(weights: &mut Weights) -> impl Iterator<Item = &mut f32> {
    let layers = weights.hidden.as_flattened_mut().iter_mut().chain(&mut weights.output);
    weights.bias.iter_mut().chain(&mut weights.policy).chain(layers)
}

impl Model {
    fn new(rng: &mut Rng) -> Self {
        let mut numbers = BTreeMap::new();
        let mut number = |family| {
            let next = numbers.len();
            *numbers.entry(family).or_insert(next)
        };
        let mut of_pattern = |windows: [_; 2]| [0, 1].map(|side| number((side, windows[side])));
        let families =
            pattern_windows().into_iter().map(|windows| windows.map(&mut of_pattern)).collect();
        let mut rest = Learner::new(rest_of(&mut Weights::zeros()).count(), 0.12, rng);
        rest.weights[..HALF].fill(0.0);
        let shared = Learner::new(numbers.len() * HALF, 0.06, rng);
        Self { families, own: Learner::new(PATTERNS * HALF, 0.0, rng), shared, rest }
    }

    fn weights(&self) -> Weights {
        let mut weights = Weights::zeros();
        rest_of(&mut weights).zip(&self.rest.weights).for_each(|(weight, &value)| *weight = value);
        let (own, shared) =
            (self.own.weights.as_chunks::<HALF>().0, self.shared.weights.as_chunks::<HALF>().0);
        for ((row, own), families) in weights.rows.iter_mut().zip(own).zip(&self.families) {
            if let &Some([mover, other]) = families {
                *row = std::array::from_fn(|at| own[at] + shared[mover][at] + shared[other][at]);
            }
        }
        weights
    }

    fn step(&mut self, mut gradient: Weights, rate: f32) {
        let mut shared = vec![[0.0; HALF]; self.shared.weights.len() / HALF];
        for (row, families) in gradient.rows.iter().zip(&self.families) {
            for &family in families.iter().flatten() {
                shared[family].iter_mut().zip(row).for_each(|(sum, slope)| *sum += slope);
            }
        }
        self.own.step(gradient.rows.as_flattened(), rate * OWN_RATE, OWN_DECAY);
        self.shared.step(shared.as_flattened(), rate, 0.0);
        self.rest.step(&rest_of(&mut gradient).map(|slope| *slope).collect::<Vec<_>>(), rate, 0.0);
        self.rest.weights[..HALF].iter_mut().for_each(|bias| *bias = bias.min(0.0));
    }
}

/// Learns from `samples`, telling `report` the losses on `held_out` after each epoch.
pub fn fit(
    samples: &mut [Sample],
    held_out: &[Sample],
    epochs: usize,
    rng: &mut Rng,
    mut report: impl FnMut(Losses),
) -> Weights {
    /// The steps over which the rate rises, while Adam's means are still poor.
    const WARM_UP: f32 = 60.0;
    let (mut model, opposite) = (Model::new(rng), opposite_patterns());
    let (mut step, steps) = (0.0, (epochs * samples.len().div_ceil(BATCH)) as f32);
    for _ in 0..epochs {
        rng.shuffle(samples);
        for samples in samples.chunks(BATCH) {
            let weights = model.weights();
            let mut batch = Batch::new(&weights, &opposite);
            samples.iter().for_each(|sample| batch.learn(sample));
            step += 1.0;
            model.step(
                batch.gradient(&opposite),
                RATE * (step / WARM_UP).min(1.0) * (1.0 - step / steps),
            );
        }
        report(measure(&model.weights(), held_out));
    }
    model.weights()
}
