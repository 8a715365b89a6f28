//! The weights being trained, their optimiser, and the files that keep them.

use std::path::Path;

use anyhow::{Context, bail};
use parlor_base::Rng;
use parlor_chess::engine::layout::{
    BIAS_ONE, BUCKETS, FEATURES, HEADER, HIDDEN_ONE, OUTPUT_ONE, WEIGHTS, WIDTH,
};

use crate::gradient::round;

pub const BIAS_ROW: usize = FEATURES;
pub const ROWS: usize = FEATURES + 1 + 2 * BUCKETS;
pub const OUTPUT_BIASES: usize = ROWS * WIDTH;

const CHECKPOINT_HEADER: &[u8] = b"parlor chess checkpoint 1\n";
/// Keeps every quantised output weight below 128.
const LARGEST_WEIGHT: f32 = 1.98;
const MOMENTUM_DECAY: f32 = 0.9;
const VARIANCE_DECAY: f32 = 0.999;
const WEIGHT_DECAY: f32 = 0.01;

/// The first of a bucket's two rows of output weights.
pub const fn output_row(bucket: usize) -> usize {
    BIAS_ROW + 1 + 2 * bucket
}

/// Weights in the order of a network file, and the state of AdamW.
#[derive(Debug, PartialEq)]
pub struct Model {
    pub weights: Vec<f32>,
    momentum: Vec<f32>,
    variance: Vec<f32>,
    pub steps: u64,
}

impl Model {
    fn with_weights(weights: Vec<f32>) -> Self {
        Self { weights, momentum: vec![0.0; WEIGHTS], variance: vec![0.0; WEIGHTS], steps: 0 }
    }

    /// Random weights. The buckets start alike, so that they share what each neuron means.
    pub fn random(rng: &mut Rng) -> Self {
        let mut draw = |count, spread| -> Vec<f32> {
            (0..count).map(|_| (rng.normal() * spread) as f32).collect()
        };
        let mut weights = draw(output_row(0) * WIDTH, 0.04);
        let ours = draw(WIDTH, 0.08);
        let theirs = ours.iter().map(|weight| -weight).collect();
        weights.extend([ours, theirs].concat().repeat(BUCKETS));
        weights.resize(WEIGHTS, 0.0);
        Self::with_weights(weights)
    }

    /// Reads a checkpoint, or a network to carry on from.
    pub fn load(path: &Path) -> anyhow::Result<Self> {
        let file = std::fs::read(path).with_context(|| format!("reading {}", path.display()))?;
        if let Some(body) = file.strip_prefix(HEADER)
            && body.len() == 2 * WEIGHTS
        {
            let weights = body.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
            let weights = weights.enumerate().map(|(index, weight)| f32::from(weight) / one(index));
            return Ok(Self::with_weights(weights.collect()));
        }
        if let Some((&steps, body)) =
            file.strip_prefix(CHECKPOINT_HEADER).and_then(<[u8]>::split_first_chunk)
            && body.len() == 3 * 4 * WEIGHTS
        {
            let mut numbers = body.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
            let [weights, momentum, variance] =
                [(); 3].map(|()| numbers.by_ref().take(WEIGHTS).collect());
            return Ok(Self { weights, momentum, variance, steps: u64::from_le_bytes(steps) });
        }
        bail!("{} is neither a network nor a checkpoint of this shape", path.display())
    }

    /// The same weights at the start of a new run.
    pub fn restarted(self) -> Self {
        Self::with_weights(self.weights)
    }

    pub fn checkpoint(&self) -> Vec<u8> {
        let numbers = self.weights.iter().chain(&self.momentum).chain(&self.variance);
        let mut bytes = [CHECKPOINT_HEADER, &self.steps.to_le_bytes()].concat();
        bytes.extend(numbers.flat_map(|number| number.to_le_bytes()));
        bytes
    }

    /// The quantised file that the engine embeds.
    pub fn network(&self) -> Vec<u8> {
        let rounded = |(index, weight): (usize, &f32)| round(weight * one(index)).to_le_bytes();
        HEADER.iter().copied().chain(self.weights.iter().enumerate().flat_map(rounded)).collect()
    }

    /// Takes one step against `gradient`, and clears it.
    #[inline(always)]
    pub fn step(&mut self, gradient: &mut [f32], rate: f32) {
        self.steps += 1;
        let unbiased_rate = rate * (1.0 - VARIANCE_DECAY.powf(self.steps as f32)).sqrt();
        let state = self.weights.iter_mut().zip(&mut self.momentum).zip(&mut self.variance);
        for (((weight, momentum), variance), gradient) in state.zip(gradient) {
            // The tiny terms keep the state of unused weights from becoming subnormal, which is slow.
            let slope = std::mem::take(gradient) + 1e-15;
            *momentum = MOMENTUM_DECAY * *momentum + (1.0 - MOMENTUM_DECAY) * slope;
            *variance = VARIANCE_DECAY * *variance + (1.0 - VARIANCE_DECAY) * slope * slope;
            let change = unbiased_rate * *momentum / (variance.sqrt() + 1e-5);
            *weight = (*weight * (1.0 - rate * WEIGHT_DECAY) - change)
                .clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }
}

/// What a weight of one is stored as, at this place in the file.
fn one(index: usize) -> f32 {
    f32::from(match index / WIDTH {
        ..=BIAS_ROW => HIDDEN_ONE,
        ROWS.. => BIAS_ONE,
        _ => OUTPUT_ONE,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn checkpoints_and_networks_are_read_back_and_damaged_ones_refused() {
        let folder = tempfile::tempdir().unwrap();
        let reread = |bytes: &[u8]| {
            std::fs::write(folder.path().join("file"), bytes).unwrap();
            Model::load(&folder.path().join("file"))
        };
        let mut model = Model::random(&mut Rng::new(1));
        model.step(&mut vec![0.5; WEIGHTS], 0.01);
        let (checkpoint, network) = (model.checkpoint(), model.network());
        assert!(reread(&checkpoint).unwrap() == model);
        assert!(reread(&network).unwrap().network() == network);
        for file in [checkpoint, network] {
            assert!(reread(&file[1..]).is_err() && reread(&file[..file.len() - 1]).is_err());
        }
    }
}
