//! Game clocks.

use std::fmt;
use std::time::Duration;

use parlor_base::{ClockReading, InputError, text};
use serde::{Deserialize, Serialize};

const LONGEST_SECONDS: f64 = 7.0 * 24.0 * 3600.0;

/// A base time, perhaps for a number of moves at a time, and an increment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    base_ms: u64,
    increment_ms: u64,
    moves: Option<u32>,
}

impl TimeControl {
    /// Reads `[MOVES/]SECONDS[+SECONDS]`, as PGN and engine testers write it: `10+0.1`.
    pub fn in_seconds(typed: &str) -> Result<Self, InputError> {
        Self::read(typed, 1.0).ok_or_else(|| {
            InputError::new("write [MOVES/]SECONDS[+SECONDS], as in 10+0.1, up to a week")
        })
    }

    /// Reads `[MOVES/]MINUTES[+SECONDS]`, as players write it: `5+3`.
    pub fn in_minutes(typed: &str) -> Result<Self, InputError> {
        Self::read(typed, 60.0).ok_or_else(|| {
            InputError::new("write [MOVES/]MINUTES[+SECONDS], as in 5+3, up to a week")
        })
    }

    fn read(typed: &str, seconds_a_unit: f64) -> Option<Self> {
        let typed = text::typed(typed);
        let (moves, times) = match typed.split_once('/') {
            Some((moves, times)) => (Some(moves.parse().ok().filter(|&moves| moves > 0)?), times),
            None => (None, typed.as_str()),
        };
        let (base, increment) = times.split_once('+').unwrap_or((times, "0"));
        let ms = |number: &str, unit: f64| {
            let seconds = number.trim().parse::<f64>().ok()? * unit;
            (0.0..=LONGEST_SECONDS).contains(&seconds).then(|| (seconds * 1000.0).round() as u64)
        };
        let base_ms = ms(base, seconds_a_unit).filter(|&base| base > 0)?;
        Some(Self { base_ms, increment_ms: ms(increment, 1.0)?, moves })
    }
}

impl fmt::Display for TimeControl {
    /// As [`TimeControl::in_seconds`] reads it.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [base, increment] = [self.base_ms, self.increment_ms].map(|ms| ms as f64 / 1000.0);
        let moves = self.moves.map(|moves| format!("{moves}/")).unwrap_or_default();
        write!(f, "{moves}{base}+{increment}")
    }
}

/// One side's clock.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    control: TimeControl,
    margin: Duration,
    remaining: Duration,
    moves_made: u32,
}

impl Clock {
    /// A full clock whose flag falls once it is overdrawn by more than `margin`.
    pub fn new(control: TimeControl, margin: Duration) -> Self {
        Self { control, margin, remaining: Duration::from_millis(control.base_ms), moves_made: 0 }
    }

    pub fn remaining(&self) -> Duration {
        self.remaining
    }

    pub fn reading(&self, opponent_remaining: Option<Duration>) -> ClockReading {
        ClockReading {
            remaining: self.remaining,
            opponent_remaining: opponent_remaining.unwrap_or(self.remaining),
            increment: Duration::from_millis(self.control.increment_ms),
            moves_to_go: self.control.moves.map(|stage| stage - self.moves_made % stage),
        }
    }

    /// Charges for a move. If the flag fell, says by how much the clock was overdrawn.
    pub fn charge(&mut self, spent: Duration) -> Result<(), Duration> {
        let overdrawn = spent.saturating_sub(self.remaining);
        if overdrawn > self.margin {
            return Err(overdrawn);
        }
        self.moves_made += 1;
        let new_stage =
            self.control.moves.is_some_and(|stage| self.moves_made.is_multiple_of(stage));
        let earned = self.control.increment_ms + if new_stage { self.control.base_ms } else { 0 };
        self.remaining = self.remaining.saturating_sub(spent) + Duration::from_millis(earned);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_are_read_in_either_unit() {
        assert_eq!(TimeControl::in_minutes("5+3").unwrap().to_string(), "300+3");
        assert_eq!(TimeControl::in_seconds("40/2+0.02").unwrap().to_string(), "40/2+0.02");
        for typed in ["", "0", "-1", "1+-1", "0/5", "nan", "1e99", "1+", "a/1", "1+2+3"] {
            assert!(TimeControl::in_seconds(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn a_clock_earns_increments_and_stages_and_falls_past_its_margin() {
        let ms = Duration::from_millis;
        let mut clock = Clock::new(TimeControl::in_seconds("2/1+0.1").unwrap(), ms(50));
        assert_eq!(clock.charge(ms(400)), Ok(()));
        assert_eq!((clock.remaining(), clock.reading(None).moves_to_go), (ms(700), Some(1)));
        assert_eq!(clock.charge(ms(750)), Ok(()));
        assert_eq!((clock.remaining(), clock.reading(None).moves_to_go), (ms(1100), Some(2)));
        assert_eq!(clock.charge(ms(1151)), Err(ms(51)));
    }
}
