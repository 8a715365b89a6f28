//! Fits the network to examples by gradient descent with Adam.

use std::array::from_fn;

use parlor_base::Rng;
use parlor_simd::prelude::*;
use parlor_tetris::bots::lab::{BLOCK, Dense, HIDDEN, LEAK, Network, activate};
use parlor_train::{Adam, Tuned};

const ADAM: Adam = Adam { square_momentum: 0.999, damping: 1e-5, decay: 0.01 };
/// Errors beyond this pull no harder.
const LARGEST_ERROR: f32 = 3.0;

/// A position's inputs, and what the network should answer.
pub type Example<const N: usize> = ([u16; N], f32);

/// A network in training.
pub struct Learner {
    rows: Tuned,
    dense: Tuned,
    row_slopes: Vec<[f32; BLOCK]>,
    dense_slopes: Dense,
    /// One example's units, and then how hard each is pulled.
    units: Vec<[f32; BLOCK]>,
    /// The rows that this batch has used; the others take no step.
    touched: Vec<bool>,
    pub steps: u64,
}

/// A network of one block with small random weights.
pub fn random(rows: usize, rng: &mut Rng) -> Network {
    let mut dense = Dense::zero(1);
    dense.weights().for_each(|weight| *weight = 0.15 * rng.normal() as f32);
    // The same start for every row: a row that training never meets then does no harm.
    let start = from_fn(|_| 0.01 * rng.normal() as f32);
    Network::new(&vec![start; rows], dense)
}

/// `network` with rows of `width` blocks, or more if it has them. It answers much as before.
pub fn widened(network: Network, width: usize, rng: &mut Rng) -> Network {
    let (blocks, mut dense) = network.weights();
    let before = dense.hidden.len();
    let added = width.saturating_sub(before);
    let mut wider = Vec::new();
    for row in blocks.chunks(before) {
        wider.extend_from_slice(row);
        wider.extend((0..added).map(|_| from_fn(|_| 0.02 * rng.normal() as f32)));
    }
    dense.hidden.extend((0..added).map(|_| from_fn(|_| from_fn(|_| 0.02 * rng.normal() as f32))));
    Network::new(&wider, dense)
}

impl Learner {
    /// Starts from the weights of `network`.
    pub fn new(network: Network) -> Self {
        let (blocks, mut dense) = network.weights();
        let width = dense.hidden.len();
        Self {
            row_slopes: vec![[0.0; BLOCK]; blocks.len()],
            dense_slopes: Dense::zero(width),
            units: vec![[0.0; BLOCK]; width],
            touched: vec![false; blocks.len() / width],
            rows: Tuned::new(blocks.into_flattened()),
            dense: Tuned::new(dense.weights().map(|weight| *weight).collect()),
            steps: 0,
        }
    }

    /// What a checkpoint keeps.
    pub fn parts(&mut self) -> [&mut Tuned; 2] {
        [&mut self.rows, &mut self.dense]
    }

    /// The network as the bots run it.
    pub fn network(&self) -> Network {
        Network::new(self.rows.weights.as_chunks().0, self.dense())
    }

    fn dense(&self) -> Dense {
        let mut dense = Dense::zero(self.units.len());
        dense.weights().zip(&self.dense.weights).for_each(|(weight, &value)| *weight = value);
        dense
    }

    /// Takes one step of size `rate` towards `batch`, and gives its mean squared error.
    #[simd]
    pub fn learn<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        batch: &[Example<N>],
        rate: f32,
    ) -> f32 {
        let (dense, share, mut loss) = (self.dense(), 1.0 / batch.len() as f32, 0.0);
        for example in batch {
            loss += self.add_gradient(simd, &dense, example, share).powi(2);
        }
        self.step(rate);
        loss * share
    }

    #[inline(always)]
    fn add_gradient<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        dense: &Dense,
        (inputs, target): &Example<N>,
        share: f32,
    ) -> f32 {
        let (blocks, width) = (self.rows.weights.as_chunks().0, self.units.len());
        let mut layer = f32x16::splat(simd, 0.0);
        for (block, spokes) in dense.hidden.iter().enumerate() {
            let mut units = [0.0; BLOCK];
            for &input in inputs {
                add(&mut units, &blocks[usize::from(input) * width + block], 1.0);
            }
            for some in units.as_chunks_mut().0 {
                *some = *activate(f32x16::load_array_ref(simd, some));
            }
            layer += Dense::share(simd, spokes, &units);
            self.units[block] = units;
        }
        let error = dense.answer(layer) - target;

        let pull = error.clamp(-LARGEST_ERROR, LARGEST_ERROR) * share;
        add(&mut self.dense_slopes.output, &activate(layer), pull);
        let layer_pull = f32x16::load_array_ref(simd, &dense.output)
            * pull
            * f32x16::load_array(simd, layer.map(slope));
        for (block, units) in self.units.iter_mut().enumerate() {
            for (at, unit) in units.iter_mut().enumerate() {
                add(&mut self.dense_slopes.hidden[block][at], &layer_pull, *unit);
                *unit = Dense::dot(layer_pull, &dense.hidden[block][at]) * slope(*unit);
            }
        }
        for input in inputs.map(usize::from) {
            for (slopes, pulls) in self.row_slopes[input * width..].iter_mut().zip(&self.units) {
                add(slopes, pulls, 1.0);
            }
            self.touched[input] = true;
        }
        error
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        self.steps += 1;
        let (step, width) = (ADAM.step(self.steps, rate), self.units.len());
        for (row, slopes) in self.row_slopes.chunks_mut(width).enumerate() {
            if std::mem::take(&mut self.touched[row]) {
                self.rows.descend(row * width * BLOCK, slopes.as_flattened_mut(), step);
            }
        }
        self.dense.descend(0, self.dense_slopes.hidden.as_flattened_mut().as_flattened_mut(), step);
        self.dense.descend(width * BLOCK * HIDDEN, &mut self.dense_slopes.output, step);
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
