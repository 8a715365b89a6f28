//! The network's forward and backward pass, in real numbers.

use std::fmt;

use parlor_base::Side;
use parlor_mnk::training::{FEATURES, HALF, HIDDEN, POOL_SCALE, Sides, Weights};
use parlor_simd::prelude::*;

use crate::samples::{Sample, sigmoid};

/// How much the choice of move counts in the loss, beside the chance of winning.
const POLICY_SHARE: f32 = 0.25;

type Features = [f32; FEATURES];

/// Sums over some samples.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    pub samples: f64,
    /// The squared error of the chance of winning.
    pub value: f64,
    pub choices: f64,
    /// The cross-entropy of the choice of move.
    pub policy: f64,
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (value, policy) = (self.value / self.samples, self.policy / self.choices);
        write!(f, "squared error {value:.5}, cross-entropy of the move {policy:.4}")
    }
}

/// The samples in which one side moves: the weights laid out for speed, and the gradient so far.
struct Batch<'a> {
    /// The mover's.
    weights: &'a Weights,
    bias: Features,
    bias_slope: Features,
    /// For each pattern, both sides' rows.
    rows: Vec<Features>,
    row_slopes: Vec<Features>,
    /// The mover's gradient, whose rows and bias are added last.
    slopes: &'a mut Weights,
    features: Vec<Features>,
    losses: &'a mut Losses,
}

#[inline(always)]
fn add<const N: usize>(sum: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    let (mut total, terms) = (*sum, *terms);
    for index in 0..N {
        total[index] += factor * terms[index];
    }
    *sum = total;
}

#[inline(always)]
fn dot<const N: usize>(first: &[f32; N], second: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 16];
    for (first, second) in first.as_chunks::<16>().0.iter().zip(second.as_chunks::<16>().0) {
        for index in 0..16 {
            lanes[index] += first[index] * second[index];
        }
    }
    for width in [8, 4, 2, 1] {
        for index in 0..width {
            lanes[index] += lanes[index + width];
        }
    }
    lanes[0]
}

/// The last of `rows`, plus each of the others times its factor.
#[inline(always)]
fn blend<const N: usize>(factors: &[f32], rows: &[[f32; N]]) -> [f32; N] {
    let mut sum = rows[factors.len()];
    for (&factor, row) in factors.iter().zip(rows) {
        add(&mut sum, factor, row);
    }
    sum
}

/// Adds to the slopes of the rows of a [`blend`], given the `slope` of what it gave.
#[inline(always)]
fn spread<const N: usize>(slopes: &mut [[f32; N]], factors: &[f32], slope: &[f32; N]) {
    for (row, &factor) in slopes.iter_mut().zip(factors) {
        add(row, factor, slope);
    }
    add(&mut slopes[factors.len()], 1.0, slope);
}

#[inline(always)]
fn joined(first: &[f32; HALF], second: &[f32; HALF]) -> Features {
    let mut both = [0.0; FEATURES];
    both[..HALF].copy_from_slice(first);
    both[HALF..].copy_from_slice(second);
    both
}

impl<'a> Batch<'a> {
    fn new(
        [weights, other]: [&'a Weights; 2],
        opposite: &[u16],
        slopes: &'a mut Weights,
        losses: &'a mut Losses,
    ) -> Self {
        let both = |(own, &opposite): (_, &u16)| joined(own, &other.rows[usize::from(opposite)]);
        let rows: Vec<_> = weights.rows.iter().zip(opposite).map(both).collect();
        Self {
            weights,
            bias: joined(&weights.bias, &other.bias),
            bias_slope: [0.0; FEATURES],
            row_slopes: vec![[0.0; FEATURES]; rows.len()],
            rows,
            slopes,
            features: Vec::new(),
            losses,
        }
    }

    #[inline(always)]
    fn pass(&mut self, sample: &Sample) {
        let (weights, pool) = (self.weights, self.look(sample));
        let layer = blend(&pool, &weights.hidden).map(|sum| sum.max(0.0));
        let policy = blend(&layer, &weights.policy);
        let error = self.learn_value(&layer, sample.target);
        let (promise_slopes, policy_slope) = self.learn_policy(&policy, sample.choices);
        spread(&mut self.slopes.policy, &layer, &policy_slope);
        let mut layer_slope = [0.0; HIDDEN];
        for unit in (0..HIDDEN).filter(|&unit| layer[unit] > 0.0) {
            layer_slope[unit] =
                error * weights.output[unit] + dot(&weights.policy[unit], &policy_slope);
        }
        spread(&mut self.slopes.hidden, &pool, &layer_slope);
        let mut pool_slope = [0.0; FEATURES];
        for (slope, row) in pool_slope.iter_mut().zip(&weights.hidden) {
            *slope = POOL_SCALE * dot(row, &layer_slope);
        }
        let mut bias_slope = [0.0; FEATURES];
        for (index, (point, features)) in sample.points.iter().zip(&self.features).enumerate() {
            let mut slope = pool_slope;
            if let Some(&promise_slope) = promise_slopes.get(index) {
                add(&mut slope, promise_slope, &policy);
            }
            for (slope, feature) in slope.iter_mut().zip(*features) {
                let is_clipped = feature * (1.0 - feature) <= 0.0;
                *slope = if is_clipped { 0.0 } else { *slope };
            }
            add(&mut bias_slope, 1.0, &slope);
            for &line in point {
                add(&mut self.row_slopes[usize::from(line)], 1.0, &slope);
            }
        }
        add(&mut self.bias_slope, 1.0, &bias_slope);
    }

    /// Works out each point's features, and gives their scaled total.
    #[inline(always)]
    fn look(&mut self, sample: &Sample) -> Features {
        let (bias, mut pool) = (self.bias, [0.0; FEATURES]);
        self.features.clear();
        for point in &sample.points {
            let mut features = bias;
            for &line in point {
                add(&mut features, 1.0, &self.rows[usize::from(line)]);
            }
            for feature in &mut features {
                *feature = feature.clamp(0.0, 1.0);
            }
            add(&mut pool, POOL_SCALE, &features);
            self.features.push(features);
        }
        pool
    }

    /// Gives the slope of the loss for the log-odds of winning.
    #[inline(always)]
    fn learn_value(&mut self, layer: &[f32; HIDDEN], target: f32) -> f32 {
        let error = sigmoid(dot(layer, &self.weights.output)) - target;
        self.losses.samples += 1.0;
        self.losses.value += f64::from(error * error);
        add(&mut self.slopes.output, error, layer);
        error
    }

    /// Gives the slope of the loss for each choice's promise, and for the `policy`. The first
    /// choice was the one made.
    #[inline(always)]
    fn learn_policy(&mut self, policy: &Features, choices: usize) -> (Vec<f32>, Features) {
        let (features, mut policy_slope) = (&self.features[..choices], [0.0; FEATURES]);
        let mut odds = Vec::with_capacity(choices);
        for features in features {
            odds.push(dot(features, policy).exp());
        }
        let total: f32 = odds.iter().sum();
        if let Some(made) = odds.first_mut() {
            self.losses.choices += 1.0;
            self.losses.policy -= f64::from((*made / total).ln());
            *made -= total;
        }
        for (slope, features) in odds.iter_mut().zip(features) {
            *slope *= POLICY_SHARE / total;
            add(&mut policy_slope, *slope, features);
        }
        (odds, policy_slope)
    }

    /// Shares the slopes of the features between the mover and the `other` side.
    fn finish(self, opposite: &[u16], other: &mut Weights) {
        for (pattern, both) in self.row_slopes.iter().enumerate() {
            let halves = both.as_chunks().0;
            add(&mut self.slopes.rows[pattern], 1.0, &halves[0]);
            add(&mut other.rows[usize::from(opposite[pattern])], 1.0, &halves[1]);
        }
        let halves = self.bias_slope.as_chunks().0;
        add(&mut self.slopes.bias, 1.0, &halves[0]);
        add(&mut other.bias, 1.0, &halves[1]);
    }
}

/// The losses of a network on some samples, and their slope for every weight.
pub fn learn(Sides(sides): &Sides, samples: &[Sample], opposite: &[u16]) -> (Losses, Sides) {
    let (mut losses, mut slopes) = (Losses::default(), Sides::alike(Weights::zeros()));
    for mover in Side::BOTH {
        let order = [mover.index(), mover.other().index()];
        let [own, other] = slopes.0.get_disjoint_mut(order).expect("the sides differ");
        let mut batch = Batch::new(order.map(|side| &sides[side]), opposite, own, &mut losses);
        fastest!(_ => for sample in samples.iter().filter(|sample| sample.mover == mover) {
            batch.pass(sample);
        });
        batch.finish(opposite, other);
    }
    (losses, slopes)
}
