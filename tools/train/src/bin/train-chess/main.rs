//! Trains the chess engine. `docs/training/chess.md` has the commands.

mod batch;
mod fit;
mod games;
mod label;
mod learner;
mod model;
mod openings;
mod polish;
mod sample;
mod seed;
mod strip;
mod tails;
mod teacher;
mod tune;

use std::path::PathBuf;

use anyhow::Context;
use clap::Parser;
use parlor_base::Rng;
use parlor_chess::engine::layout::EMBEDDED;
use parlor_train::write_whole;

use crate::model::Model;

/// Makes the network and the search's numbers that Parlor's chess engine embeds.
#[derive(Parser)]
enum Command {
    /// Make positions, and score them with the teacher
    Label(label::Label),
    /// Fit the network to labelled positions
    Fit(fit::Fit),
    /// Fit the heads to the engine's own searches and the results of its games
    Polish(polish::Polish),
    /// Tune the numbers of the search by playing matches
    Tune(tune::Tune),
}

/// What every run is told.
#[derive(clap::Args)]
struct Run {
    /// The cores to use
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    /// The source of every chance [default: a fresh one, so that each run sees new games]
    #[arg(long)]
    seed: Option<u64>,
}

impl Run {
    /// Starts the threads, and gives the run's random numbers.
    fn begin(&self) -> anyhow::Result<Rng> {
        rayon::ThreadPoolBuilder::new().num_threads(self.threads.into()).build_global()?;
        let seed = self.seed.unwrap_or_else(Rng::fresh_seed);
        eprintln!("seed {seed}");
        Ok(Rng::new(seed))
    }

    /// Random numbers for each thread.
    fn rngs(&self, rng: &mut Rng) -> Vec<Rng> {
        (0..self.threads).map(|_| Rng::new(rng.next_u64())).collect()
    }
}

/// Where a run's network comes from, and where it goes.
#[derive(clap::Args)]
struct Networks {
    /// The network to write
    #[arg(long)]
    out: PathBuf,
    /// The network to start from [default: the one that the engine embeds]
    #[arg(long)]
    from: Option<PathBuf>,
}

impl Networks {
    fn save(&self, model: &Model) -> anyhow::Result<()> {
        write_whole(&self.out, &model.file())
    }

    fn first(&self) -> anyhow::Result<Model> {
        let Some(path) = &self.from else {
            return Model::read(EMBEDDED).context("the embedded network is damaged");
        };
        let file =
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        Model::read(&file).with_context(|| format!("{} is not a chess network", path.display()))
    }
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Label(label) => label.run(),
        Command::Fit(fit) => fit.run(),
        Command::Polish(polish) => polish.run(),
        Command::Tune(tune) => tune.run(),
    }
}
