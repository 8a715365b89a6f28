//! `parlor tetris sim`: solo games at full speed, on every core.

mod games;
mod report;
mod tally;

use std::time::Instant;

use clap::value_parser;
use parlor_base::text::printable;
use parlor_base::{BotSpec, Limits};
use parlor_protocol::host::open_bot;
use parlor_tetris::Rules;
use parlor_tetris::bots::for_mode;
use parlor_tetris::live::{Driver, Mode};

use crate::options::{Common, LimitOptions};
use crate::output::{self, usage};
use crate::outside::OutsideOptions;
use games::Series;
use report::Report;

const USUAL_CAP: u64 = 1_000_000;
/// Bots think for milliseconds under modern rules, and good ones never die alone.
const USUAL_MODERN_CAP: u64 = 1_000;
/// A game by keys is a live one, which is not made to last for ever.
const LONGEST_BY_KEYS: u64 = 1_000_000;

#[derive(clap::Args, Debug)]
#[command(mut_arg("threads", |threads| threads.help("Games to play at once [default: one for each core]")))]
pub struct Options {
    /// The rules: modern, classic or research
    #[arg(long, value_name = "R", default_value = "modern")]
    rules: Rules,
    /// Who plays
    #[arg(long, value_name = "B", default_value = "best")]
    bot: BotSpec,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// The rows of the board under research rules, from 4 to 28 [default: 20]
    #[arg(long, value_name = "H")]
    height: Option<usize>,
    /// End each game after so many pieces [default: 1000000, or 1000 under modern rules]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    max_pieces: Option<u64>,
    /// Play classic rules by real keys on a simulated clock, one every MS [default: 100]
    #[arg(long, value_name = "MS", num_args = 0..=1, value_parser = value_parser!(u64).range(1..=10_000))]
    keys: Option<Option<u64>>,
    #[command(flatten)]
    limits: LimitOptions,
    #[command(flatten)]
    outside: OutsideOptions,
}

pub fn run(options: &Options, common: &Common) -> anyhow::Result<()> {
    let series = options.series(common)?;
    let host = options.outside.host_options()?;
    if !host.engine_options.is_empty() && series.bot.name() != "exec" {
        return Err(usage("--option is for an exec: bot"));
    }
    let workers = series.games.min(options.limits.threads_or_all() as u64);
    let bots = (0..workers).map(|_| open_bot(&series.bot, series.seed, &host));
    let bots = bots.collect::<Result<_, _>>().map_err(usage)?;

    let began = Instant::now();
    let (tally, failure) = series.play(bots);
    let report = Report::new(&series, &tally, began.elapsed());
    if failure.is_none() || tally.pieces > 0 {
        if common.json { output::say_json(&report)? } else { report.print()? }
    }
    let Some(failure) = failure else { return Ok(()) };
    let last_lines: String = failure.last_lines.iter().map(|line| format!("\n  {line}")).collect();
    anyhow::bail!("{}: {failure}{last_lines}", printable(&series.bot.to_string()))
}

impl Options {
    fn series(&self, common: &Common) -> anyhow::Result<Series> {
        let rules =
            self.rules.with_height(self.height.unwrap_or(self.rules.height())).map_err(usage)?;
        let usual_cap = if rules == Rules::Modern { USUAL_MODERN_CAP } else { USUAL_CAP };
        let cap = self.max_pieces.unwrap_or(usual_cap);
        let beat_ms = self.keys.map(|beat| beat.unwrap_or(Driver::USUAL_BEAT_MS));
        if beat_ms.is_some() && rules != Rules::Classic {
            return Err(usage("--keys needs --rules classic"));
        }
        if beat_ms.is_some() && cap > LONGEST_BY_KEYS {
            return Err(usage(format!("with --keys, --max-pieces is at most {LONGEST_BY_KEYS}")));
        }
        Ok(Series {
            rules,
            bot: for_mode(&self.bot, rules, Mode::Marathon),
            games: self.games,
            cap,
            beat_ms,
            seed: common.seed_or_fresh(),
            limits: Limits {
                threads: 1,
                stop: output::stop_on_interrupt()?,
                ..self.limits.limits()
            },
        })
    }
}
