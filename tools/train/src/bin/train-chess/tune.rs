//! `train-chess tune`: tunes the numbers of the search by SPSA.
//!
//! Each step shifts all of them at once, each up or down by chance, plays a short match against the
//! opposite shifts, and moves a little towards the winner.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use parlor_base::Rng;
use parlor_chess::engine::tuning::{KNOBS, Tuning};
use parlor_train::{Progress, write_whole};

/// A shift, as a share of the number's range. One half as wide would need four times the games.
const SHIFT: f64 = 0.2;
/// The share of a shift that one more win than losses moves a number by. It falls to zero.
const RATE: f64 = 0.008;
const REPORTS: u32 = 20;

#[derive(clap::Args)]
pub struct Tune {
    /// A build of `parlor` from the same source
    #[arg(long)]
    parlor: PathBuf,
    /// How long to run, by the clock
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    minutes: u32,
    /// The file of values to write
    #[arg(long)]
    out: PathBuf,
    /// The games of each step, in pairs
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u16).range(1..))]
    pairs: u16,
    /// Options for `parlor chess match`, such as --tc 2+0.02 --adjudicate --jobs 2
    #[arg(last = true, required = true)]
    terms: Vec<OsString>,
}

impl Tune {
    pub fn run(&self) -> anyhow::Result<()> {
        let (length, started) = (Duration::from_mins(self.minutes.into()), Instant::now());
        let (mut estimate, mut rng) =
            (Estimate::new(Tuning::default()), Rng::new(Rng::fresh_seed()));
        let (progress, mut games) = (Progress::new(0, length.as_secs()), 0);
        self.write(&estimate)?;
        for report in 1..=REPORTS {
            while let now = started.elapsed()
                && now < length * report / REPORTS
            {
                let rate = RATE * (1.0 - now.div_duration_f64(length));
                estimate.step(rate, &mut rng, |rivals| self.lead(rivals))?;
                games += 2 * u64::from(self.pairs);
                progress.reach(now.as_secs());
            }
            self.write(&estimate)?;
            progress.report((length * report / REPORTS).as_secs(), &format!("{games} games"));
        }
        Ok(())
    }

    fn write(&self, estimate: &Estimate) -> anyhow::Result<()> {
        write_whole(&self.out, (estimate.shifted(|_| 0.0).settings().join("\n") + "\n").as_bytes())
    }

    /// The wins of the first rival in one match, less its losses.
    fn lead(&self, rivals: [Tuning; 2]) -> anyhow::Result<f64> {
        let mut command = Command::new(&self.parlor);
        command.args([
            "chess",
            "match",
            "--json",
            "--games",
            &(2 * u32::from(self.pairs)).to_string(),
        ]);
        for rival in rivals {
            command.args(["--bot", &format!("best:tuning={}", rival.settings().join("/"))]);
        }
        let output = command.args(&self.terms).output();
        let output = output.with_context(|| format!("cannot run {}", self.parlor.display()))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "the match failed: {}", complaint.trim());
        let result: serde_json::Value =
            serde_json::from_slice(&output.stdout).context("the match gave no result")?;
        let count = |field: &str| result[field].as_f64().context("the match gave no result");
        Ok(count("wins")? - count("losses")?)
    }
}

/// Where each number stands in its range, from 0 to 1.
struct Estimate(Vec<f64>);

impl Estimate {
    fn new(mut tuning: Tuning) -> Self {
        let place = |((_, range), value): (&(_, RangeInclusive<i32>), &mut i32)| {
            f64::from(*value - range.start()) / f64::from(range.end() - range.start())
        };
        Self(KNOBS.iter().zip(tuning.values()).map(place).collect())
    }

    fn shifted(&self, shift: impl Fn(usize) -> f64) -> Tuning {
        let mut tuning = Tuning::default();
        for (knob, ((_, range), value)) in KNOBS.iter().zip(tuning.values()).enumerate() {
            let place = (self.0[knob] + shift(knob)).clamp(0.0, 1.0);
            *value =
                range.start() + (place * f64::from(range.end() - range.start())).round() as i32;
        }
        tuning
    }

    fn step(
        &mut self,
        rate: f64,
        rng: &mut Rng,
        lead: impl FnOnce([Tuning; 2]) -> anyhow::Result<f64>,
    ) -> anyhow::Result<()> {
        let shifts: Vec<_> =
            KNOBS.iter().map(|_| if rng.chance(0.5) { SHIFT } else { -SHIFT }).collect();
        let lead = lead([1.0, -1.0].map(|sign| self.shifted(|knob| sign * shifts[knob])))?;
        for (place, shift) in self.0.iter_mut().zip(shifts) {
            *place = (*place + rate * lead * shift).clamp(0.0, 1.0);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_estimate_begins_at_the_values_given() {
        assert_eq!(Estimate::new(Tuning::default()).shifted(|_| 0.0), Tuning::default());
    }

    #[test]
    fn noisy_matches_lead_to_the_best_values() {
        let miss =
            |tuning| Estimate::new(tuning).0.iter().map(|at| (at - 0.7).powi(2)).sum::<f64>();
        let (mut estimate, mut rng, mut luck) =
            (Estimate::new(Tuning::default()), Rng::new(1), Rng::new(2));
        for _ in 0..6000 {
            let lead =
                |[first, second]: [_; 2]| Ok(3.0 * (miss(second) - miss(first)) + luck.normal());
            estimate.step(RATE, &mut rng, lead).unwrap();
        }
        assert!(miss(estimate.shifted(|_| 0.0)) < miss(Tuning::default()) / 20.0);
    }
}
