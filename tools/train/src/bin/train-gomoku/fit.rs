//! Fits a network to samples with Adam.
//!
//! Most patterns are rare, so each row is learnt as the sum of three: its own, one shared by all
//! patterns that offer the mover the same windows, and one likewise for the other side. A fit that
//! starts from a network adds these to that network's row.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use parlor_base::Rng;
use parlor_mnk::training::{
    FEATURES, HALF, HIDDEN, PATTERNS, Sides, Weights, opposite_patterns, pattern_windows,
};
use parlor_train::{Adam, Checkpoint, Progress, Tuned, write_whole};

use crate::games;
use crate::gradient::learn;
use crate::samples::{self, Sample};

/// One game in so many is held out, to measure the fit.
const HELD_OUT: usize = 25;
const BATCH: usize = 2048;
const RATE: f32 = 0.008;
/// The rate of a fit that starts from a network, which should not forget it.
const GENTLE_RATE: f32 = 0.003;
const ADAM: Adam = Adam { square_momentum: 0.995, damping: 0.003, decay: 0.0 };
/// A pattern's own row learns more slowly than a shared one, and is drawn towards zero.
const OWN_RATE: f32 = 0.25;
const OWN_ADAM: Adam = Adam { decay: 0.3, ..ADAM };

fn random(length: usize, spread: f64, rng: &mut Rng) -> Tuned {
    Tuned::new((0..length).map(|_| (rng.normal() * spread) as f32).collect())
}

struct Model {
    /// For each pattern with marks, its two shared rows.
    families: Vec<Option<[usize; 2]>>,
    start: Vec<[f32; HALF]>,
    own: Tuned,
    shared: Tuned,
    /// Every weight but the rows.
    rest: Tuned,
}

fn rest_of(weights: &mut Weights) -> impl Iterator<Item = &mut f32> {
    let layers = weights.hidden.as_flattened_mut().iter_mut().chain(&mut weights.output);
    weights.bias.iter_mut().chain(weights.policy.as_flattened_mut()).chain(layers)
}

impl Model {
    fn new(start: Option<&Weights>, rng: &mut Rng) -> Self {
        let mut numbers = BTreeMap::new();
        let mut number = |family| {
            let next = numbers.len();
            *numbers.entry(family).or_insert(next)
        };
        let mut of_pattern = |windows: [_; 2]| [0, 1].map(|side| number((side, windows[side])));
        let families =
            pattern_windows().into_iter().map(|windows| windows.map(&mut of_pattern)).collect();
        let mut rest = random(rest_of(&mut Weights::zeros()).count(), 0.12, rng);
        // The biases and the steering start from nothing.
        rest.weights[..HALF + HIDDEN * FEATURES].fill(0.0);
        let shared = random(numbers.len() * HALF, if start.is_some() { 0.0 } else { 0.06 }, rng);
        if let Some(start) = start {
            rest = Tuned::new(rest_of(&mut start.clone()).map(|weight| *weight).collect());
        }
        let start = start.map_or_else(|| Weights::zeros().rows, |start| start.rows.clone());
        Self { families, start, own: random(PATTERNS * HALF, 0.0, rng), shared, rest }
    }

    fn parts(&mut self) -> [&mut Tuned; 3] {
        [&mut self.own, &mut self.shared, &mut self.rest]
    }

    fn weights(&self) -> Weights {
        let mut weights = Weights { rows: self.start.clone(), ..Weights::zeros() };
        rest_of(&mut weights).zip(&self.rest.weights).for_each(|(weight, &value)| *weight = value);
        let (own, shared) =
            (self.own.weights.as_chunks::<HALF>().0, self.shared.weights.as_chunks::<HALF>().0);
        for ((row, own), families) in weights.rows.iter_mut().zip(own).zip(&self.families) {
            if let &Some([mover, other]) = families {
                *row = std::array::from_fn(|at| {
                    row[at] + own[at] + shared[mover][at] + shared[other][at]
                });
            }
        }
        weights
    }

    fn step(&mut self, mut gradient: Weights, number: u64, rate: f32) {
        let mut shared = vec![[0.0; HALF]; self.shared.weights.len() / HALF];
        for (row, families) in gradient.rows.iter().zip(&self.families) {
            for &family in families.iter().flatten() {
                shared[family].iter_mut().zip(row).for_each(|(sum, slope)| *sum += slope);
            }
        }
        let mut rest: Vec<_> = rest_of(&mut gradient).map(|slope| *slope).collect();
        let (step, own_step) = (ADAM.step(number, rate), OWN_ADAM.step(number, rate * OWN_RATE));
        self.own.descend(0, gradient.rows.as_flattened_mut(), own_step);
        self.shared.descend(0, shared.as_flattened_mut(), step);
        self.rest.descend(0, &mut rest, step);
        self.rest.weights[..HALF].iter_mut().for_each(|bias| *bias = bias.min(0.0));
    }
}

/// One model for both sides, or one for each.
fn network(models: &[Model]) -> Sides {
    match models {
        [first, second] => Sides([first.weights(), second.weights()]),
        _ => Sides::alike(models[0].weights()),
    }
}

fn parts(models: &mut [Model]) -> Vec<&mut Tuned> {
    models.iter_mut().flat_map(Model::parts).collect()
}

fn total(Sides([mut first, mut second]): Sides) -> Weights {
    let add = |(sum, term): (&mut f32, &mut f32)| *sum += *term;
    first.rows.as_flattened_mut().iter_mut().zip(second.rows.as_flattened_mut()).for_each(add);
    rest_of(&mut first).zip(rest_of(&mut second)).for_each(add);
    first
}

/// How a network is fitted.
pub struct Course {
    /// Without one, it starts from random weights.
    pub start: Option<Sides>,
    pub epochs: u64,
    pub seed: u64,
}

impl Course {
    /// Fits a network to some files of games. If they are renju, it tells the sides apart.
    pub fn fit(&self, paths: &[PathBuf], out: &Path) -> anyhow::Result<()> {
        let (mut samples, mut held_out, mut has_sides) = (Vec::new(), Vec::new(), false);
        for path in paths {
            let games = games::read(path)?;
            has_sides |= games.iter().any(|scored| scored.game.rules().is_renju());
            let (first, rest) = games.split_at(games.len() / HELD_OUT);
            held_out.extend(samples::from_games(first));
            samples.extend(samples::from_games(rest));
        }
        ensure!(!held_out.is_empty(), "there are too few games; a file needs at least {HELD_OUT}");
        let (positions, Self { epochs, seed, start }) = (samples.len(), self);
        eprintln!("{positions} positions, and {} held out", held_out.len());
        let run =
            format!("parlor gomoku checkpoint 4: {positions} {epochs} {seed} {}", start.is_some());
        let (checkpoint, mut rng) = (Checkpoint::beside(out, &run), Rng::new(*seed));
        let model = |side: usize| Model::new(start.as_ref().map(|start| &start.0[side]), &mut rng);
        let mut models: Vec<_> = (0..=usize::from(has_sides)).map(model).collect();
        self.descend(&mut models, &mut samples, &held_out, &mut rng, &checkpoint)?;
        write_whole(out, &network(&models).into_bytes())?;
        checkpoint.remove()
    }

    /// After each epoch it saves, and reports the losses on `held_out`.
    fn descend(
        &self,
        models: &mut [Model],
        samples: &mut [Sample],
        held_out: &[Sample],
        rng: &mut Rng,
        checkpoint: &Checkpoint,
    ) -> anyhow::Result<()> {
        /// The steps over which the rate rises, while Adam's means are still poor.
        const WARM_UP: f32 = 60.0;
        let (batches, opposite) = (samples.len().div_ceil(BATCH) as u64, opposite_patterns());
        let (mut step, steps) = (checkpoint.resume(&mut parts(models))?, self.epochs * batches);
        let progress = Progress::new(step, steps);
        let rate = if self.start.is_some() { GENTLE_RATE } else { RATE };
        for epoch in 0..self.epochs {
            rng.shuffle(samples);
            if epoch * batches < step {
                continue;
            }
            for samples in samples.chunks(BATCH) {
                let (_, slopes) = learn(&network(models), samples, &opposite);
                let slopes = if models.len() == 1 { vec![total(slopes)] } else { slopes.0.into() };
                step += 1;
                let share = (step as f32 / WARM_UP).min(1.0) * (1.0 - step as f32 / steps as f32);
                models
                    .iter_mut()
                    .zip(slopes)
                    .for_each(|(model, slopes)| model.step(slopes, step, rate * share));
                progress.reach(step);
            }
            checkpoint.save(step, &parts(models))?;
            let (losses, _) = learn(&network(models), held_out, &opposite);
            progress.report(step, &format!("held out: {losses}"));
        }
        Ok(())
    }
}
