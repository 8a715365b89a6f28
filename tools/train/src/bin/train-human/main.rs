//! Trains the model of how people play chess. See `docs/training/people.md`.

mod compare;
mod fit;
mod games;
mod gradient;
mod measure;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::Parser;
use parlor_chess::human::model::{Moment, Network};
use parlor_train::{Checkpoint, write_whole};

use crate::games::Group;
use crate::measure::Guesses;

/// Trains the model of how people play chess.
#[derive(Parser, Debug)]
enum Command {
    /// Fit a new network to people's games
    Fit {
        /// A table of games
        games: PathBuf,
        /// Passes over the games, which may be a fraction
        #[arg(long, value_name = "N", default_value_t = 4.0)]
        epochs: f64,
        /// The file to write, which must not exist yet
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        /// The source of every random choice
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
    },
    /// Tell how often a network guesses the moves of players that it never saw
    Measure {
        /// The table that the network was fitted to
        games: PathBuf,
        /// A file that `fit` wrote
        network: PathBuf,
        /// Whose moves to guess
        #[arg(long, default_value = "tuning")]
        players: Group,
        /// Give each position without the moves that led to it
        #[arg(long)]
        position_only: bool,
    },
    /// Set whole games of the built-in `human` beside those of people, under Parlor's review
    Compare {
        /// A table of games
        table: PathBuf,
        /// The rating of both sides
        #[arg(long, value_name = "N")]
        elo: u32,
        /// How many games of each to review
        #[arg(long, value_name = "N", default_value_t = 100)]
        games: usize,
        /// The review's search for each position
        #[arg(long, value_name = "N", default_value_t = 3000)]
        nodes: u64,
        /// The source of every random choice
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
    },
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Fit { games, epochs, out, seed } => fit(&games, epochs, &out, seed),
        Command::Compare { table, elo, games, nodes, seed } => {
            let people = compare::of_people(&games::read(&table)?, elo, games, seed);
            ensure!(!people.is_empty(), "no games are between people rated about {elo}");
            println!("people: {}", compare::figures(&people, nodes)?);
            println!("human:  {}", compare::figures(&compare::of_bot(elo, games, seed)?, nodes)?);
            Ok(())
        }
        Command::Measure { games, network, players, position_only } => {
            let read = || Network::from_bytes(&fs::read(&network)?).context("it is no network");
            let network = read().with_context(|| format!("cannot read {}", network.display()))?;
            let memory = if position_only { 0 } else { Moment::MEMORY };
            let guesses = Guesses::of(&network, &games::read(&games)?, players, memory);
            println!("{}", guesses.headline());
            guesses.bands().for_each(|band| println!("{band}"));
            Ok(())
        }
    }
}

fn fit(games: &Path, epochs: f64, out: &Path, seed: u64) -> anyhow::Result<()> {
    ensure!(epochs > 0.0 && epochs <= 100.0, "--epochs must be above 0 and at most 100");
    ensure!(!out.exists(), "{} exists", out.display());
    let games = games::read(games)?;
    let moves: usize = games.iter().map(|game| game.moves.len()).sum();
    // Without the epochs, so that a run can be cut short or drawn out when it is resumed.
    let run = format!("parlor human checkpoint 1: {moves} {seed}");
    let checkpoint = Checkpoint::beside(out, &run);
    write_whole(out, &fit::fit(&games, epochs, seed, &checkpoint)?.to_bytes())?;
    checkpoint.remove()
}
