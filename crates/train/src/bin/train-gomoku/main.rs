//! Trains the gomoku network from its own play. See `docs/training/gomoku.md`.

mod duel;
mod fit;
mod games;
mod gradient;
mod samples;

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::Parser;
use indicatif::ProgressIterator;
use parlor_base::Rng;
use parlor_mnk::training::{Network, Weights};

use crate::games::ScoredGame;

/// One game in so many is held out, to measure the fit.
const HELD_OUT: usize = 25;

/// Trains the gomoku network from its own play.
#[derive(Parser, Debug)]
enum Command {
    /// Play games and keep each move with its score
    Play {
        /// The network that plays; without one, all moves look alike
        #[arg(long, value_name = "FILE")]
        network: Option<PathBuf>,
        /// How many games to play
        #[arg(long, value_name = "N")]
        games: u64,
        /// Positions to look at for each move
        #[arg(long, value_name = "N", default_value_t = 2000)]
        nodes: u64,
        #[command(flatten)]
        output: Output,
    },
    /// Fit a new network to games
    Fit {
        /// Files that `play` wrote
        #[arg(required = true)]
        games: Vec<PathBuf>,
        /// Passes over the games
        #[arg(long, value_name = "N", default_value_t = 4)]
        epochs: usize,
        #[command(flatten)]
        output: Output,
    },
    /// Play one network against another, and give the first one's score
    Duel {
        challenger: PathBuf,
        holder: PathBuf,
        /// How many openings to play from both sides
        #[arg(long, value_name = "N", default_value_t = 200)]
        #[arg(value_parser = clap::value_parser!(u64).range(2..))]
        pairs: u64,
        /// Positions to look at for each move
        #[arg(long, value_name = "N", default_value_t = 2000)]
        nodes: u64,
        /// The source of every random choice
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
    },
}

#[derive(clap::Args, Debug)]
struct Output {
    /// The file to write, which must not exist yet
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The source of every random choice
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Output {
    fn create(&self) -> anyhow::Result<File> {
        File::create_new(&self.out).with_context(|| format!("cannot create {}", self.out.display()))
    }
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Play { network, games, nodes, output } => {
            play(network.as_deref(), games, nodes, &output)
        }
        Command::Fit { games, epochs, output } => fit(&games, epochs, &output),
        Command::Duel { challenger, holder, pairs, nodes, seed } => {
            let (challenger, holder) = (read_network(&challenger)?, read_network(&holder)?);
            let pair =
                |index| duel::pair(&challenger, &holder, nodes, &mut Rng::stream(seed, index));
            let score = duel::Score((0..pairs).progress_count(pairs).map(pair).collect());
            Ok(writeln!(io::stdout(), "{score}")?)
        }
    }
}

fn read_network(path: &Path) -> anyhow::Result<Network> {
    let read = || anyhow::Ok(Network::new(&Weights::from_bytes(&fs::read(path)?)?));
    read().with_context(|| format!("cannot read the network {}", path.display()))
}

fn play(network: Option<&Path>, games: u64, nodes: u64, output: &Output) -> anyhow::Result<()> {
    let network = network.map_or_else(|| Ok(Network::new(&Weights::zeros())), read_network)?;
    let mut out = BufWriter::new(output.create()?);
    writeln!(out, "{}", games::HEADING)?;
    for index in (0..games).progress_count(games) {
        ScoredGame::play(&network, nodes, &mut Rng::stream(output.seed, index)).write(&mut out)?;
        out.flush()?;
    }
    Ok(())
}

fn fit(paths: &[PathBuf], epochs: usize, output: &Output) -> anyhow::Result<()> {
    let (mut samples, mut held_out) = (Vec::new(), Vec::new());
    for path in paths {
        let games = games::read(path)?;
        let (first, rest) = games.split_at(games.len() / HELD_OUT);
        held_out.extend(samples::from_games(first));
        samples.extend(samples::from_games(rest));
    }
    ensure!(!held_out.is_empty(), "there are too few games; a file needs at least {HELD_OUT}");
    let mut out = output.create()?;
    eprintln!("{} positions, and {} held out", samples.len(), held_out.len());
    let weights = fit::fit(&mut samples, &held_out, epochs, &mut Rng::new(output.seed), |losses| {
        let (value, policy) = (losses.value / losses.samples, losses.policy / losses.choices);
        eprintln!("held out: squared error {value:.5}, cross-entropy of the move {policy:.4}");
    });
    Ok(out.write_all(&weights.into_bytes())?)
}
