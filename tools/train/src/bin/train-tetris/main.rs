//! Trains the networks of the Tetris bots: see `docs/training/tetris.md`.

mod course;
mod learner;
mod modern;
mod survival;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::{Parser, ValueEnum};
use parlor_base::Rng;
use parlor_tetris::bots::lab::{self, Network};
use parlor_train::{Checkpoint, write_whole};

use course::{Lesson, Plan};
use learner::Learner;
use modern::Modern;

/// Trains a Tetris network by self-play. The same options make the same file.
#[derive(Parser)]
#[command(version)]
struct Options {
    /// Which network to train
    network: Kind,
    /// Where to write it
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Carry on from this network instead of random weights
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Widen each row to this many blocks of 32 weights
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=16))]
    blocks: u8,
    /// How many positions to play
    #[arg(long, value_name = "N")]
    positions: usize,
    /// The rate of learning at the start; it falls to nothing
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// The source of every chance
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Overwrite the file if it exists
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Kind {
    /// For research and classic rules
    Survival,
    /// For the goals `attack` and `score` under modern rules
    Attack,
    /// For the goals `sprint` and `dig`
    Race,
}

fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    let out = options.out.display();
    ensure!(options.force || !options.out.exists(), "{out} exists; --force overwrites it");
    ensure!(options.rate > 0.0 && options.rate <= 0.1, "--rate must be above 0 and at most 0.1");
    ensure!(options.positions > 0, "--positions must be at least 1");
    let folder = options.out.parent().filter(|folder| !folder.as_os_str().is_empty());
    ensure!(folder.is_none_or(|folder| folder.is_dir()), "the folder of {out} does not exist");
    match options.network {
        Kind::Survival => train::<_, survival::Survival>(&options, lab::survival::network_rows()),
        Kind::Attack => train::<_, Modern<false>>(&options, lab::planner::network_rows()),
        Kind::Race => train::<_, Modern<true>>(&options, lab::planner::network_rows()),
    }
}

fn train<const N: usize, L: Lesson<N>>(options: &Options, rows: usize) -> anyhow::Result<()> {
    const PRIMING_ROUNDS: usize = 4;
    let &Options { network, ref from, positions, rate, seed, .. } = options;
    let mut rng = Rng::new(seed);
    let first = match from {
        Some(path) => {
            let context = || format!("cannot read {}", path.display());
            Network::from_bytes(&fs::read(path).with_context(context)?, rows)
                .with_context(context)?
        }
        None => learner::random(rows, &mut rng),
    };
    let mut learner = Learner::new(learner::widened(first, options.blocks.into(), &mut rng));
    let plan = Plan { positions, priming: if from.is_some() { 0 } else { PRIMING_ROUNDS }, rate };
    let run = format!("parlor tetris checkpoint 1: {network:?} {from:?} {positions} {rate} {seed}");
    let checkpoint = Checkpoint::beside(&options.out, &run);
    course::run::<N, L>(&mut learner, plan, &mut rng, &checkpoint)?;
    write_whole(&options.out, &learner.network().to_bytes())?;
    checkpoint.remove()
}
