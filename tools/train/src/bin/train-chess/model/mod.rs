//! The network in training: its loss, and a step against that.

use parlor_base::Rng;
use parlor_chess::engine::layout::{HIDDEN, OUTPUT_SCORE, Parts, Shape, Thought, bucket, parted};
use parlor_simd::prelude::*;
use parlor_train::Adam;
use rayon::prelude::*;

use crate::batch::Batch;
use crate::learner::{Learner, Steps, columns};
use crate::sample::Sample;
use crate::strip::{Blame, COLUMNS, HALVES};
use crate::tails::Tails;

const SHARED: Adam = Adam { square_momentum: 0.999, damping: 1e-5, decay: 0.02 };
/// The rows of marks and of zones stay near zero unless many samples speak against that.
const RARE: Adam = Adam { square_momentum: 0.999, damping: 3e-4, decay: 0.08 };
/// All but the shared rows learn at this share of the rate.
const SLOWER: f32 = 0.5;
/// A little of the plain error is added to the loss, so that won positions keep their order.
const PLAIN_ERROR_SHARE: f32 = 0.001;
/// An error below this many times the mean is either raised to it or dropped, with odds that keep
/// its mean. That halves the backward pass and adds little noise, since the large errors make most
/// of it.
const LEAST_ERROR: f32 = 1.2;
/// A charge on each product, as a share of the error. It makes more of them zero, which the engine skips.
const PRODUCT_COST: f32 = 0.002;

/// The weights that a step may move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Learning {
    Everything,
    Heads,
}

pub struct Model {
    shape: Shape,
    learners: Vec<Learner>,
    tails: Tails,
    batch: Batch,
    /// One for each sample of the batch.
    thoughts: Vec<Thought>,
    pub steps: u64,
}

impl Model {
    /// The network in a file, unless that is damaged.
    pub fn read(file: &[u8]) -> Option<Self> {
        let network = Parts::of(file)?;
        let strips = 0..network.shape.width / COLUMNS;
        Some(Self {
            shape: network.shape,
            learners: strips.map(|index| Learner::new(&network, index)).collect(),
            tails: Tails::new(network.tails),
            batch: Batch::default(),
            thoughts: Vec::new(),
            steps: 0,
        })
    }

    pub fn file(&self) -> Vec<u8> {
        let shape = self.shape;
        let strips = || self.learners.iter().map(|learner| &learner.strip);
        let mut rows = vec![0; shape.rows() * shape.width];
        for (index, strip) in strips().enumerate() {
            let columns = columns(index, shape.width);
            for (row, part) in rows.chunks_mut(shape.width).zip(&strip.rows) {
                for (&at, twins) in columns.iter().zip(part.0) {
                    [row[at], row[shape.width / 2 + at]] = parted(twins).map(i8::cast_unsigned);
                }
            }
        }
        let half = |half: usize| strips().flat_map(move |strip| strip.heads[half]);
        let (heads, tails) = ((0..HALVES).flat_map(half).collect(), self.tails.weights.clone());
        Parts { shape, rows: &rows, heads, tails }.file()
    }

    /// The mean loss over `samples`.
    pub fn loss(&mut self, samples: &[Sample]) -> f64 {
        self.slopes(samples).0
    }

    /// Takes one step on `samples`, and returns their mean loss before it.
    pub fn step(
        &mut self,
        samples: &[Sample],
        rate: f32,
        learning: Learning,
        rng: &mut Rng,
    ) -> f64 {
        let (loss, mut slopes) = self.slopes(samples);
        thin(&mut slopes, rng);
        let blames = self.blames(samples, &slopes);
        self.steps += 1;
        let rows = [SHARED.step(self.steps, rate), RARE.step(self.steps, SLOWER * rate)];
        let steps = Steps {
            heads: SHARED.step(self.steps, SLOWER * rate),
            rows: (learning == Learning::Everything).then_some(rows),
        };
        self.tails.descend(steps.heads);
        self.learners.par_iter_mut().for_each(|learner| {
            fastest!(simd => learner.blame(simd, &self.batch, &blames));
            fastest!(simd => learner.descend(simd, steps));
        });
        loss
    }

    /// The mean loss, and how steeply half of each sample's rises with its output.
    fn slopes(&mut self, samples: &[Sample]) -> (f64, Vec<f32>) {
        self.think(samples);
        let mut loss = 0.0;
        let slope = |(thought, sample): (&Thought, &Sample)| {
            let (output, target) = (thought.output, f32::from(sample.score) / OUTPUT_SCORE as f32);
            let chance = sigmoid(output);
            let miss = chance - sigmoid(target);
            loss += f64::from(miss * miss);
            miss * chance * (1.0 - chance) + PLAIN_ERROR_SHARE * (output - target).clamp(-1.0, 1.0)
        };
        let slopes = self.thoughts.iter().zip(samples).map(slope).collect();
        (loss / samples.len() as f64, slopes)
    }

    fn think(&mut self, samples: &[Sample]) {
        fastest!(simd => self.batch.fill(simd, &self.shape, samples));
        let forward =
            |learner: &mut Learner| fastest!(simd => learner.strip.forward(simd, &self.batch));
        self.learners.par_iter_mut().for_each(forward);
        fastest!(simd => self.finish_thoughts(simd, samples));
    }

    #[simd]
    fn finish_thoughts<S: Simd>(&mut self, simd: S, samples: &[Sample]) {
        let mut totals = vec![[0; HIDDEN]; samples.len()];
        for (index, view) in self.batch.views.iter().enumerate() {
            let mut total = i32x16::load_array_ref(simd, &totals[view.sample as usize]);
            for learner in &self.learners {
                total += i32x16::load_array_ref(simd, &learner.strip.totals[index]);
            }
            total.store_array(&mut totals[view.sample as usize]);
        }
        self.thoughts.clear();
        for (sample, totals) in samples.iter().zip(&totals) {
            let tail = &self.tails.weights[bucket(sample.occupied().count())];
            self.thoughts.push(tail.think(simd, totals));
        }
    }

    /// Takes the `slopes` back through the tails, for the views whose slope is not zero.
    fn blames(&mut self, samples: &[Sample], slopes: &[f32]) -> Vec<Blame> {
        let mut of_hidden = vec![[0.0; HIDDEN]; samples.len()];
        for (at, &slope) in slopes.iter().enumerate().filter(|&(_, &slope)| slope != 0.0) {
            let (bucket, thought) = (bucket(samples[at].occupied().count()), &self.thoughts[at]);
            of_hidden[at] = fastest!(simd => self.tails.blame(simd, bucket, thought, slope));
        }
        let views = self.batch.views.iter().map(|view| view.sample as usize).enumerate();
        let blame = |(view, sample): (usize, usize)| Blame {
            view,
            slopes: of_hidden[sample],
            cost: PRODUCT_COST * slopes[sample].abs(),
        };
        views.filter(|&(_, sample)| slopes[sample] != 0.0).map(blame).collect()
    }
}

fn thin(slopes: &mut [f32], rng: &mut Rng) {
    let mean = slopes.iter().map(|slope| slope.abs()).sum::<f32>() / slopes.len() as f32;
    let least = LEAST_ERROR * mean.max(f32::EPSILON);
    for slope in slopes {
        let kept = rng.chance((slope.abs() / least).into());
        *slope = f32::from(kept) * slope.abs().max(least).copysign(*slope);
    }
}

pub fn sigmoid(value: f32) -> f32 {
    1.0 / (1.0 + (-value).exp())
}

#[cfg(test)]
mod tests;
