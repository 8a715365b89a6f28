//! Options that mean the same under every command.

use std::convert::Infallible;
use std::time::Duration;

use clap::{Args, value_parser};
use parlor_arena::Venue;
use parlor_base::{GameName, InputError, Limits, MAX_THREADS, Rng, text};
use parlor_catalog::{Listing, StartOptions};
use parlor_files::Encoding;
use parlor_words::Language;

use crate::output::usage;

/// Options accepted anywhere on the command line.
#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "General options")]
pub struct Common {
    /// Print results as JSON, one object a line
    #[arg(long, global = true)]
    pub json: bool,
    /// Make every random choice repeatable
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Whose games and records to use
    #[arg(long, global = true, value_name = "NAME", value_parser = name)]
    pub player: Option<String>,
    /// The encoding of the files to read, such as windows-1251 or gbk [default: detected]
    #[arg(long, global = true, value_name = "NAME")]
    pub encoding: Option<Encoding>,
    /// The language: en, zh or ru [default: the settings', or else the system's]
    #[arg(long, global = true, value_name = "CODE", value_parser = language)]
    pub lang: Option<Language>,
    /// Play line by line; the default when input or output is no terminal
    #[arg(long, global = true, conflicts_with = "window")]
    pub plain: bool,
    /// Play in a desktop window
    #[arg(long, global = true)]
    pub window: bool,
}

fn name(typed: &str) -> Result<String, Infallible> {
    Ok(text::printable(typed).trim().to_owned())
}

fn language(typed: &str) -> Result<Language, String> {
    Language::of_locale(&text::typed(typed))
        .ok_or_else(|| format!("Parlor speaks {}", Language::ALL.map(Language::code).join(", ")))
}

/// Reads the name of a game that the catalog has.
pub fn game_name(typed: &str) -> Result<GameName, InputError> {
    parlor_catalog::named(typed).map(|game| game.name)
}

impl Common {
    /// The seed given, or one that differs from run to run.
    pub fn seed_or_fresh(&self) -> u64 {
        self.seed.unwrap_or_else(Rng::fresh_seed)
    }
}

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// How long a bot may think about a move.
#[derive(Args, Clone, Debug, Default, PartialEq)]
pub struct LimitOptions {
    /// Milliseconds for each move
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(1..=365 * DAY_MS))]
    pub time: Option<u64>,
    /// Positions to look at for each move
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub nodes: Option<u64>,
    /// Threads to use
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_THREADS as i64))]
    pub threads: Option<u16>,
}

impl LimitOptions {
    /// The limits for one move, on one thread unless told otherwise.
    pub fn limits(&self) -> Limits {
        Limits {
            time: self.time.map(Duration::from_millis),
            nodes: self.nodes,
            threads: self.threads.map_or(1, usize::from),
            ..Limits::default()
        }
    }

    /// The threads asked for, or else one for each core.
    pub fn threads_or_all(&self) -> usize {
        self.threads.map_or_else(Venue::cores, usize::from)
    }
}

/// Which variant of a game is meant.
#[derive(Args, Clone, Debug, Default, PartialEq)]
pub struct RuleOptions {
    /// Chess: standard or chess960. Tetris: modern, classic or research. Others: freestyle, exact or renju
    #[arg(long, value_name = "R")]
    pub rules: Option<String>,
    /// The board of tictactoe or gomoku, up to 20x20
    #[arg(long, value_name = "WxH")]
    pub size: Option<String>,
    /// How many in a row win at tictactoe or gomoku
    #[arg(long, value_name = "K")]
    pub win: Option<usize>,
}

impl RuleOptions {
    /// The start that they ask for. What `game` does not have is wrong usage.
    pub fn start(&self, game: &Listing) -> anyhow::Result<StartOptions<'_>> {
        let (rules, size, win) = (self.rules.as_deref(), self.size.as_deref(), self.win);
        if game.sizes.is_none() && (size.is_some() || win.is_some()) {
            let sized = parlor_catalog::all().into_iter().filter(|game| game.sizes.is_some());
            let names: Vec<_> = sized.map(|game| game.name.as_str()).collect();
            return Err(usage(format!("--size and --win are for {}", names.join(" and "))));
        }
        let start = StartOptions { rules, size, win, ..StartOptions::default() };
        game.check(&start).map_err(usage)?;
        Ok(start)
    }
}
