//! `train-chess fit`: fits the network to labelled positions, in several passes over them.

use std::path::PathBuf;

use anyhow::Context;
use parlor_base::Rng;
use parlor_chess::engine::layout::{Shape, WIDTH_STEP};
use parlor_train::Progress;

use crate::model::{Learning, Model};
use crate::sample::{self, Sample};
use crate::seed::random_network;
use crate::{Networks, Run};

/// Finest where kings mostly stand. Each zone adds 0.4 MB to a network that is 512 wide.
#[rustfmt::skip]
const KING_ZONES: [u8; 32] = [
    0, 0, 1, 2,
    3, 3, 4, 4,
    5, 5, 6, 6,
    7, 7, 8, 8,
    7, 7, 8, 8,
    9, 9, 9, 9,
    9, 9, 9, 9,
    9, 9, 9, 9,
];
const BATCH: usize = 32_768;
const WARM_UP_STEPS: f32 = 100.0;
/// The files that are shuffled together, about 2 GB. Positions of one game are alike, and these
/// hold five times as many games as a batch has samples.
const FILES_AT_ONCE: usize = 64;
/// One position in so many of the held-out file is enough, since its neighbours are like it.
const HELD_OUT_STEP: usize = 8;

#[derive(clap::Args)]
pub struct Fit {
    /// What `label` made. The first file by name is held out
    folder: PathBuf,
    #[command(flatten)]
    networks: Networks,
    /// Start from random weights, with this many neurons for each side, a multiple of 256
    #[arg(long, value_name = "WIDTH", conflicts_with = "from")]
    #[arg(value_parser = clap::value_parser!(u16).range(256..=1024))]
    afresh: Option<u16>,
    /// How often each position is learnt
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u16).range(1..))]
    passes: u16,
    /// The learning rate, which falls in a straight line to zero
    #[arg(long, default_value_t = 0.001)]
    rate: f32,
    #[command(flatten)]
    run: Run,
}

impl Fit {
    pub fn run(&self) -> anyhow::Result<()> {
        anyhow::ensure!(self.rate > 0.0 && self.rate < 1.0, "--rate must lie between 0 and 1");
        let mut rng = self.run.begin()?;
        let (held_out, mut files) = self.data()?;
        let mut model = self.first_model(&mut rng)?;
        self.networks.save(&model)?;
        let all = files.len() * usize::from(self.passes);
        let (progress, mut done) = (Progress::new(0, all as u64), 0);
        progress.report(0, &format!("held-out loss {:.6}", model.loss(&held_out)));
        let mut samples = Vec::new();
        for _ in 0..self.passes {
            rng.shuffle(&mut files);
            for some in files.chunks(files.len().div_ceil(files.len().div_ceil(FILES_AT_ONCE))) {
                samples.clear();
                some.iter().try_for_each(|file| sample::load(file, &mut samples))?;
                rng.shuffle(&mut samples);
                let rates = [done, done + some.len()].map(|done| 1.0 - done as f32 / all as f32);
                let loss = learn(&mut model, &samples, rates.map(|r| r * self.rate), &mut rng);
                done += some.len();
                self.networks.save(&model)?;
                let (seen, held_out) =
                    (model.steps * BATCH as u64 / 1_000_000, model.loss(&held_out));
                let figures =
                    format!("{seen}M samples, loss {loss:.6}, held-out loss {held_out:.6}");
                progress.report(done as u64, &figures);
            }
        }
        Ok(())
    }

    /// The held-out samples, and the files of the rest.
    fn data(&self) -> anyhow::Result<(Vec<Sample>, Vec<PathBuf>)> {
        let folder = self.folder.display();
        let entries = self.folder.read_dir().with_context(|| format!("cannot read {folder}"))?;
        let mut files =
            entries.map(|entry| Ok(entry?.path())).collect::<anyhow::Result<Vec<_>>>()?;
        files.retain(|file| file.extension().is_some_and(|end| end == sample::EXTENSION));
        anyhow::ensure!(files.len() > 1, "{folder} has too few positions; run `label` for longer");
        files.sort();
        let mut held_out = Vec::new();
        sample::load(&files.remove(0), &mut held_out)?;
        Ok((held_out.into_iter().step_by(HELD_OUT_STEP).collect(), files))
    }

    fn first_model(&self, rng: &mut Rng) -> anyhow::Result<Model> {
        let Some(width) = self.afresh.map(usize::from) else { return self.networks.first() };
        let file = random_network(Shape { width, king_zones: KING_ZONES }, rng);
        Model::read(&file).with_context(|| format!("the width must be a multiple of {WIDTH_STEP}"))
    }
}

/// Takes a step for each batch, at a rate that goes from the first to the last. Gives the mean loss.
fn learn(model: &mut Model, samples: &[Sample], [first, last]: [f32; 2], rng: &mut Rng) -> f64 {
    let (batches, mut loss) = (samples.len() / BATCH, 0.0);
    for (index, batch) in samples.chunks_exact(BATCH).enumerate() {
        let warmth = ((model.steps + 1) as f32 / WARM_UP_STEPS).min(1.0);
        let rate = first + (last - first) * index as f32 / batches as f32;
        loss += model.step(batch, warmth * rate, Learning::Everything, rng);
    }
    loss / batches as f64
}
