//! A strip of the network's neurons: their weights, and both passes through them.
//!
//! Nearly all of the time goes on adding rows of the first layer. So those are 16-bit integers in
//! both directions, and are taken one strip of one zone at a time, which stays in the cache. The
//! forward pass therefore sees the very weights that the engine will.

use std::array::from_fn;

use parlor_chess::engine::layout::{BUCKETS, FEATURES, HIDDEN_ONE, OUTPUT_ONE};
use parlor_simd::prelude::*;
use parlor_train::{Step, Tuned};

use crate::batch::{Batch, Group};
use crate::network::Network;

pub const COLUMNS: usize = 64;
const BIAS_ROW: usize = FEATURES;
const OUTPUT_ROWS: usize = BIAS_ROW + 1;
pub const ROWS: usize = OUTPUT_ROWS + 2 * BUCKETS;
/// Keeps every quantised output weight below 128, and any board's sums within 16 bits.
const LARGEST_WEIGHT: f32 = 1.98;
/// The views whose gradients can be summed in 16 bits.
const VIEWS_PER_DRAIN: usize = 2048;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; COLUMNS]);

impl Row {
    const ZERO: Self = Self([0; COLUMNS]);

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for column in 0..COLUMNS {
            self.0[column] = self.0[column].saturating_add(other.0[column]);
        }
    }
}

/// A view's clipped sums.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Activations([u8; COLUMNS]);

/// Each sample's error as a multiple of `unit`. Those of zero are skipped.
pub struct Errors {
    pub multiples: Vec<i16>,
    pub unit: f32,
}

/// How far one step moves each kind of weight. With no step for the zones, only the outputs move.
#[derive(Clone, Copy)]
pub struct Steps {
    pub shared: Step,
    pub zones: Option<Step>,
}

/// A feature's weight is the sum of two: one that all zones share and that so learns from every
/// sample, and the zone's own.
pub struct Strip {
    /// The features, then the biases, then the outputs.
    shared: Tuned,
    zones: Vec<Tuned>,
    activations: Vec<Activations>,
    /// What the strip adds to each sample's output.
    pub outputs: Vec<i32>,
}

impl Strip {
    /// The neurons of `network` from `first` on.
    pub fn new(network: &Network, first: usize) -> Self {
        let read = |start: usize, count: usize| {
            let weights = |row| network.row(start + row)[first..][..COLUMNS].iter().copied();
            (0..count).flat_map(weights).map(f32::from).collect::<Vec<_>>()
        };
        let mut zones: Vec<_> =
            (0..network.shape.zones()).map(|zone| read(zone * FEATURES, FEATURES)).collect();
        let mean = |at| zones.iter().map(|zone| zone[at]).sum::<f32>() / zones.len() as f32;
        let mut shared: Vec<_> = (0..FEATURES * COLUMNS).map(mean).collect();
        for (own, shared) in zones.iter_mut().flat_map(|zone| zone.iter_mut().zip(&shared)) {
            *own = (*own - shared) / one(0);
        }
        shared.extend(read(network.bias_row(), ROWS - BIAS_ROW));
        shared.iter_mut().enumerate().for_each(|(at, weight)| *weight /= one(at / COLUMNS));
        let zones = zones.into_iter().map(Tuned::new).collect();
        Self { shared: Tuned::new(shared), zones, activations: Vec::new(), outputs: Vec::new() }
    }

    /// The integers that the engine would use for `zone`: features, biases and outputs.
    #[inline(always)]
    pub fn quantise(&self, zone: usize, rows: &mut [Row; ROWS]) {
        let own = self.zones[zone].weights.as_chunks::<COLUMNS>().0;
        let shared = self.shared.weights.as_chunks::<COLUMNS>().0;
        for ((row, shared), own) in rows.iter_mut().zip(shared).zip(own) {
            for column in 0..COLUMNS {
                row.0[column] = quantised(shared[column] + own[column], one(0));
            }
        }
        for (row, index) in rows[BIAS_ROW..].iter_mut().zip(BIAS_ROW..) {
            *row = self.shared_row(index);
        }
    }

    #[inline(always)]
    fn shared_row(&self, row: usize) -> Row {
        Row(from_fn(|column| quantised(self.shared.weights[row * COLUMNS + column], one(row))))
    }

    #[simd]
    pub fn forward<S: Simd>(&mut self, _: S, batch: &Batch) {
        self.activations.resize(2 * batch.targets.len(), Activations([0; COLUMNS]));
        self.outputs.clear();
        self.outputs.resize(batch.targets.len(), 0);
        let (mut rows, mut done) = (blank_rows(), 0);
        for (zone, groups) in batch.zones.iter().enumerate() {
            self.quantise(zone, &mut rows);
            for group in groups {
                let (biases, weights) = (rows[BIAS_ROW], rows[OUTPUT_ROWS + group.output]);
                for ((sample, features), kept) in views(group).zip(&mut self.activations[done..]) {
                    let mut sums = biases;
                    for &feature in features {
                        sums.add(&rows[usize::from(feature)]);
                    }
                    self.outputs[sample] += weigh(&sums, &weights, kept);
                }
                done += group.samples.len();
            }
        }
    }

    /// Takes a step against the `errors` of the batch that last went forward.
    #[simd]
    pub fn backward<S: Simd>(&mut self, simd: S, batch: &Batch, errors: &Errors, steps: Steps) {
        let (mut of_shared, mut of_zone) = (vec![0.0; ROWS * COLUMNS], vec![0.0; ROWS * COLUMNS]);
        let learning = if steps.zones.is_some() { 0 } else { OUTPUT_ROWS * COLUMNS };
        let mut done = 0;
        for (zone, groups) in batch.zones.iter().enumerate() {
            done += self.add_gradient(simd, groups, done, errors, &mut of_zone);
            for (shared, own) in of_shared[learning..].iter_mut().zip(&of_zone[learning..]) {
                *shared += own;
            }
            if let Some(step) = steps.zones {
                self.zones[zone].descend(0, &mut of_zone[..FEATURES * COLUMNS], step);
            }
            of_zone[FEATURES * COLUMNS..].fill(0.0);
        }
        self.shared.descend(learning, &mut of_shared[learning..], steps.shared);
        for weight in &mut self.shared.weights[BIAS_ROW * COLUMNS..] {
            *weight = weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }

    /// Adds the gradient over one zone's views, which follow `first` others, and counts them.
    #[simd]
    pub fn add_gradient<S: Simd>(
        &self,
        _: S,
        groups: &[Group],
        first: usize,
        errors: &Errors,
        gradient: &mut [f32],
    ) -> usize {
        let (mut sums, mut blamed) = (blank_rows(), Vec::new());
        let (mut done, mut summed) = (first, 0);
        for group in groups {
            // Listed without a branch, which the processor could not predict.
            blamed.resize(group.samples.len(), (0, 0));
            let mut count = 0;
            for (&sample, view) in group.samples.iter().zip(0_u32..) {
                blamed[count] = (view, errors.multiples[sample as usize]);
                count += usize::from(blamed[count].1 != 0);
            }
            let row = OUTPUT_ROWS + group.output;
            let weights = self.shared_row(row);
            for chunk in blamed[..count].chunks(VIEWS_PER_DRAIN) {
                if summed + chunk.len() > VIEWS_PER_DRAIN {
                    drain(&mut sums, errors.unit, gradient);
                    summed = 0;
                }
                let (mut of_biases, mut of_weights) = (sums[BIAS_ROW], sums[row]);
                for &(view, error) in chunk {
                    let view = view as usize;
                    let active = &self.activations[done + view];
                    let slopes = blame(error, active, &weights, &mut of_weights);
                    of_biases.add(&slopes);
                    for &feature in &group.features[view * group.pieces..][..group.pieces] {
                        sums[usize::from(feature)].add(&slopes);
                    }
                }
                (sums[BIAS_ROW], sums[row]) = (of_biases, of_weights);
                summed += chunk.len();
            }
            done += group.samples.len();
        }
        drain(&mut sums, errors.unit, gradient);
        done - first
    }
}

#[inline(always)]
pub fn blank_rows() -> Box<[Row; ROWS]> {
    Box::new([Row::ZERO; ROWS])
}

#[inline(always)]
fn views(group: &Group) -> impl Iterator<Item = (usize, &[u16])> {
    let samples = group.samples.iter().map(|&sample| sample as usize);
    samples.zip(group.features.chunks_exact(group.pieces))
}

/// What a weight of one is stored as, in this row.
#[inline(always)]
fn one(row: usize) -> f32 {
    f32::from(if row < OUTPUT_ROWS { HIDDEN_ONE } else { OUTPUT_ONE })
}

/// Rounds by pushing the fraction out of the mantissa, which vectorises.
#[inline(always)]
fn quantised(weight: f32, one: f32) -> i16 {
    (weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT) * one + 12_582_912.0).to_bits() as i16
}

#[inline(always)]
fn weigh(sums: &Row, weights: &Row, kept: &mut Activations) -> i32 {
    let mut total = 0;
    for column in 0..COLUMNS {
        let active = sums.0[column].clamp(0, HIDDEN_ONE);
        kept.0[column] = active as u8;
        total += i32::from(active.wrapping_mul(weights.0[column])) * i32::from(active);
    }
    total
}

/// Adds a 64th of the output weights' gradient to `weight_sums`, and returns a 32nd of the
/// gradient of the sums.
#[inline(always)]
fn blame(error: i16, activations: &Activations, weights: &Row, weight_sums: &mut Row) -> Row {
    let high_half = |a: i16, b: i16| ((i32::from(a) * i32::from(b)) >> 16) as i16;
    let (mut of_sums, mut of_weights) = (Row::ZERO, Row::ZERO);
    for column in 0..COLUMNS {
        let active = i16::from(activations.0[column]);
        let half_blame = high_half(error, active << 7);
        of_weights.0[column] = (high_half(half_blame, active << 7) + 8) >> 4;
        let slope = (high_half(half_blame, weights.0[column] << 8) + 1) >> 1;
        of_sums.0[column] = if active < HIDDEN_ONE { slope } else { 0 };
    }
    weight_sums.add(&of_weights);
    of_sums
}

/// Moves the integer sums into `gradient`, undoing the scales that [`blame`] left them in.
#[inline(always)]
fn drain(sums: &mut [Row; ROWS], unit: f32, gradient: &mut [f32]) {
    let gradient = gradient.as_chunks_mut::<COLUMNS>().0;
    for (row, (sums, gradient)) in sums.iter_mut().zip(gradient).enumerate() {
        let unit = unit * if row < OUTPUT_ROWS { 32.0 } else { 64.0 };
        for (gradient, &sum) in gradient.iter_mut().zip(&sums.0) {
            *gradient += f32::from(sum) * unit;
        }
        *sums = Row::ZERO;
    }
}
