//! Fits the network to examples by gradient descent with Adam.

use parlor_base::Rng;
use parlor_tetris::bots::lab::{Dense, HIDDEN, LEAK, Network, ROW, activate, fastest};

const MOMENTUM: f32 = 0.9;
const SQUARE_MOMENTUM: f32 = 0.999;
/// Keeps the steps of rarely used rows small.
const EPSILON: f32 = 1e-5;
/// Draws rarely used rows towards saying nothing.
const DECAY: f32 = 0.01;
/// Errors beyond this pull no harder.
const LARGEST_ERROR: f32 = 3.0;

/// A position's inputs, and what the network should answer.
pub type Example<const N: usize> = ([u16; N], f32);

/// A network in training.
pub struct Learner {
    rows: Vec<Tuned<ROW>>,
    /// The rows that this batch has used; the others take no step.
    touched: Vec<bool>,
    hidden: [Tuned<HIDDEN>; ROW],
    output: Tuned<HIDDEN>,
    /// The weights of `hidden` and `output`, as the network takes them.
    dense: Dense,
    steps: i32,
}

impl Learner {
    /// Starts from small random weights.
    pub fn random(rows: usize, rng: &mut Rng) -> Self {
        let mut dense = Dense::ZERO;
        dense.weights().for_each(|weight| *weight = 0.15 * rng.normal() as f32);
        // The same start for every row: a row that training never meets then does no harm.
        let start = std::array::from_fn(|_| 0.01 * rng.normal() as f32);
        Self::new(vec![start; rows], dense)
    }

    /// Starts from these weights.
    pub fn new(rows: Vec<[f32; ROW]>, dense: Dense) -> Self {
        Self {
            touched: vec![false; rows.len()],
            rows: rows.into_iter().map(Tuned::new).collect(),
            hidden: dense.hidden.map(Tuned::new),
            output: Tuned::new(dense.output),
            dense,
            steps: 0,
        }
    }

    /// The network as the bots run it.
    pub fn network(&self) -> Network {
        Network::new(self.rows.iter().map(|row| &row.weights), self.dense)
    }

    /// Takes one step of size `rate` towards `batch`, and gives its mean squared error.
    pub fn learn<const N: usize>(&mut self, batch: &[Example<N>], rate: f32) -> f32 {
        fastest(
            #[inline(always)]
            || {
                let share = 1.0 / batch.len() as f32;
                let mut loss = 0.0;
                for example in batch {
                    loss += self.add_gradient(example, share).powi(2);
                }
                self.step(rate);
                loss * share
            },
        )
    }

    #[inline(always)]
    fn add_gradient<const N: usize>(&mut self, (inputs, target): &Example<N>, share: f32) -> f32 {
        let dense = &self.dense;
        let mut units = [0.0; ROW];
        for &input in inputs {
            add(&mut units, &self.rows[usize::from(input)].weights, 1.0);
        }
        units.iter_mut().for_each(|unit| *unit = activate(*unit));
        let layer = dense.second_layer(&units);
        let error = dense.answer(&layer) - target;

        let pull = error.clamp(-LARGEST_ERROR, LARGEST_ERROR) * share;
        let mut layer_pull = [0.0; HIDDEN];
        for unit in 0..HIDDEN {
            self.output.gradient[unit] += pull * activate(layer[unit]);
            layer_pull[unit] = pull * dense.output[unit] * slope(layer[unit]);
        }
        let mut row_pull = [0.0; ROW];
        for unit in 0..ROW {
            add(&mut self.hidden[unit].gradient, &layer_pull, units[unit]);
            row_pull[unit] = Dense::dot(&dense.hidden[unit], &layer_pull) * slope(units[unit]);
        }
        for &input in inputs {
            add(&mut self.rows[usize::from(input)].gradient, &row_pull, 1.0);
            self.touched[usize::from(input)] = true;
        }
        error
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        self.steps = self.steps.saturating_add(1);
        let unbiased = (1.0 - SQUARE_MOMENTUM.powi(self.steps)).sqrt();
        let (stride, kept) = (rate * unbiased, 1.0 - rate * DECAY);
        for (row, touched) in self.rows.iter_mut().zip(&mut self.touched) {
            if std::mem::take(touched) {
                row.step(stride, kept);
            }
        }
        for (unit, weights) in self.hidden.iter_mut().zip(&mut self.dense.hidden) {
            *weights = unit.step(stride, kept);
        }
        self.dense.output = self.output.step(stride, kept);
    }
}

/// Some weights, and what Adam keeps for each.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Tuned<const N: usize> {
    weights: [f32; N],
    gradient: [f32; N],
    mean: [f32; N],
    mean_square: [f32; N],
}

impl<const N: usize> Tuned<N> {
    fn new(weights: [f32; N]) -> Self {
        Self { weights, gradient: [0.0; N], mean: [0.0; N], mean_square: [0.0; N] }
    }

    #[inline(always)]
    fn step(&mut self, stride: f32, kept: f32) -> [f32; N] {
        let Self { weights, gradient, mean, mean_square } = self;
        for at in 0..N {
            mean[at] += (gradient[at] - mean[at]) * (1.0 - MOMENTUM);
            mean_square[at] += (gradient[at].powi(2) - mean_square[at]) * (1.0 - SQUARE_MOMENTUM);
            weights[at] =
                weights[at] * kept - stride * mean[at] / (mean_square[at].sqrt() + EPSILON);
            gradient[at] = 0.0;
        }
        *weights
    }
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    let mut total = *sums;
    for unit in 0..N {
        total[unit] += terms[unit] * factor;
    }
    *sums = total;
}

#[inline(always)]
fn slope(sum: f32) -> f32 {
    if sum > 0.0 { 1.0 } else { LEAK }
}
