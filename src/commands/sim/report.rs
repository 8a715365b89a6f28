//! What `sim` found, for people and as JSON.

use std::io;
use std::time::Duration;

use indicatif::HumanCount;
use parlor_base::text::printable;
use parlor_tetris::Rules;
use serde::Serialize;

use super::games::Series;
use super::tally::{Tally, poisson_mean};
use crate::output::say;

const LONGEST_BAR: u64 = 40;

/// Errors are half-widths of 95% intervals.
#[derive(Serialize)]
pub struct Report {
    bot: String,
    rules: &'static str,
    height: usize,
    seed: u64,
    games: u64,
    pieces: u64,
    lines: u64,
    deaths: u64,
    capped: u64,
    unfinished: u64,
    max_pieces: u64,
    mean_lines: f64,
    mean_lines_error: Option<f64>,
    lines_per_death: Option<f64>,
    lines_per_death_interval: Option<[f64; 2]>,
    /// The one-sided 95% bound.
    lines_per_death_at_least: f64,
    #[serde(flatten)]
    earnings: Option<Earnings>,
    pieces_per_second: f64,
    /// The games that ended in death, by their lines.
    histogram: Vec<Bar>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Earnings {
    Attack { attack_per_piece: f64, attack_per_piece_error: Option<f64> },
    Points { points_per_line: f64, points_per_line_error: Option<f64> },
}

#[derive(Serialize)]
struct Bar {
    from: u64,
    to: u64,
    games: u64,
}

impl Report {
    pub fn new(series: &Series, tally: &Tally, time: Duration) -> Self {
        let Tally { games, deaths, capped, pieces, .. } = *tally;
        let (lines, attack, points) =
            (tally.lines() as f64, &tally.attack_a_piece, &tally.points_a_line);
        let interval = || {
            [poisson_mean(deaths, 0.025), poisson_mean(deaths - 1, 0.975)].map(|mean| lines / mean)
        };
        Self {
            bot: series.bot.to_string(),
            rules: series.rules.name(),
            height: series.rules.height(),
            seed: series.seed,
            games,
            pieces,
            lines: tally.lines(),
            deaths,
            capped,
            unfinished: games - deaths - capped,
            max_pieces: series.cap,
            mean_lines: tally.lines_a_game.value(),
            mean_lines_error: tally.lines_a_game.error(),
            lines_per_death: (deaths > 0).then(|| lines / deaths as f64),
            lines_per_death_interval: (deaths > 0).then(interval),
            lines_per_death_at_least: lines / poisson_mean(deaths, 0.05),
            earnings: match series.rules {
                Rules::Modern => Some(Earnings::Attack {
                    attack_per_piece: attack.value(),
                    attack_per_piece_error: attack.error(),
                }),
                Rules::Classic => Some(Earnings::Points {
                    points_per_line: points.value(),
                    points_per_line_error: points.error(),
                }),
                Rules::Research { .. } => None,
            },
            pieces_per_second: pieces as f64 / time.as_secs_f64().max(f64::EPSILON),
            histogram: histogram(tally),
        }
    }

    pub fn print(&self) -> io::Result<()> {
        let Self { rules, height, seed, .. } = self;
        say!("{}, {rules} rules, 10x{height}, seed {seed}", printable(&self.bot))?;
        say!("Games          {}", self.endings())?;
        say!(
            "Pieces         {} ({} a second)",
            HumanCount(self.pieces),
            figure(self.pieces_per_second)
        )?;
        say!("Lines          {}", HumanCount(self.lines))?;
        say!("Lines a game   {}", with_error(self.mean_lines, self.mean_lines_error))?;
        // Games that were cut short would have gone on, so their mean says too little.
        if self.deaths < self.games {
            let at_least =
                format!("at least {} (one-sided 95%)", figure(self.lines_per_death_at_least));
            match self.lines_per_death.zip(self.lines_per_death_interval) {
                Some((mean, [low, high])) => say!(
                    "Lines a death  {} (95%: {} to {}), {at_least}",
                    figure(mean),
                    figure(low),
                    figure(high)
                )?,
                None => say!("Lines a death  {at_least}")?,
            }
        }
        match self.earnings {
            Some(Earnings::Attack { attack_per_piece, attack_per_piece_error }) => {
                say!("Attack a piece {}", with_error(attack_per_piece, attack_per_piece_error))?
            }
            Some(Earnings::Points { points_per_line, points_per_line_error }) => {
                say!("Points a line  {}", with_error(points_per_line, points_per_line_error))?
            }
            None => {}
        }
        self.print_histogram()
    }

    fn endings(&self) -> String {
        let capped = format!("capped at {} pieces", HumanCount(self.max_pieces));
        let kinds =
            [(self.deaths, "lost"), (self.capped, &capped), (self.unfinished, "unfinished")];
        let kinds = kinds.iter().filter(|(count, _)| *count > 0);
        let kinds: Vec<_> =
            kinds.map(|&(count, kind)| format!("{} {kind}", HumanCount(count))).collect();
        format!("{} ({})", HumanCount(self.games), kinds.join(", "))
    }

    fn print_histogram(&self) -> io::Result<()> {
        let Some(most) = self.histogram.iter().map(|bar| bar.games).max() else { return Ok(()) };
        let range = |bar: &Bar| format!("{} to {}", HumanCount(bar.from), HumanCount(bar.to));
        let width = self.histogram.last().map_or(0, |bar| range(bar).len());
        say!("\nLost games by their lines")?;
        for bar in &self.histogram {
            let drawn = "#".repeat((bar.games * LONGEST_BAR).div_ceil(most) as usize);
            say!("  {:>width$} |{drawn} {}", range(bar), HumanCount(bar.games))?;
        }
        Ok(())
    }
}

/// A bar for each power of two, from the shortest game's to the longest's.
fn histogram(tally: &Tally) -> Vec<Bar> {
    let bar = |bits: u32| {
        let games = tally.lengths.get(&bits).copied().unwrap_or(0);
        Bar { from: (1 << bits) / 2, to: (1 << bits) - 1, games }
    };
    let ends = tally.lengths.keys().min().zip(tally.lengths.keys().max());
    ends.map_or(Vec::new(), |(&shortest, &longest)| (shortest..=longest).map(bar).collect())
}

fn figure(value: f64) -> String {
    like(value, value)
}

/// `value`, to as many decimals as suit `model`.
fn like(value: f64, model: f64) -> String {
    match model {
        ..10.0 => format!("{value:.3}"),
        10.0..1000.0 => format!("{value:.1}"),
        _ => HumanCount(value.round() as u64).to_string(),
    }
}

fn with_error(value: f64, error: Option<f64>) -> String {
    error.map_or(figure(value), |error| format!("{} ± {} (95%)", figure(value), like(error, value)))
}
