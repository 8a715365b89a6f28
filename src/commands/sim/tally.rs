//! Sums over games, in whole numbers so that their order cannot matter, and intervals from them.

use std::collections::BTreeMap;

use parlor_tetris::Totals;

/// A 95% interval reaches this many standard errors to either side.
const Z_95: f64 = 1.959_964;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Death,
    /// It reached the most pieces allowed.
    Capped,
    /// The run was interrupted.
    Unfinished,
}

/// All that is kept of the games played.
#[derive(Debug, Default)]
pub struct Tally {
    pub games: u64,
    pub deaths: u64,
    pub capped: u64,
    pub pieces: u64,
    pub lines_a_game: Ratio,
    pub attack_a_piece: Ratio,
    pub points_a_line: Ratio,
    /// How many games ended in death, by the number of bits in their lines.
    pub lengths: BTreeMap<u32, u64>,
}

impl Tally {
    pub fn add(&mut self, totals: Totals, end: End) {
        self.games += 1;
        self.pieces += totals.pieces;
        self.lines_a_game.add(totals.lines, 1);
        self.attack_a_piece.add(totals.attack, totals.pieces);
        self.points_a_line.add(totals.score, totals.lines);
        self.capped += u64::from(end == End::Capped);
        if end == End::Death {
            self.deaths += 1;
            *self.lengths.entry(u64::BITS - totals.lines.leading_zeros()).or_default() += 1;
        }
    }

    pub fn lines(&self) -> u64 {
        self.lines_a_game.above as u64
    }
}

/// One total over another, and how much games differ in it.
#[derive(Debug, Default)]
pub struct Ratio {
    games: u64,
    above: u128,
    below: u128,
    /// The sums of above², above × below and below².
    products: [u128; 3],
}

impl Ratio {
    fn add(&mut self, above: u64, below: u64) {
        let (above, below) = (u128::from(above), u128::from(below));
        self.games += 1;
        self.above += above;
        self.below += below;
        for (sum, product) in
            self.products.iter_mut().zip([above * above, above * below, below * below])
        {
            *sum = sum.saturating_add(product);
        }
    }

    pub fn value(&self) -> f64 {
        self.above as f64 / self.below.max(1) as f64
    }

    /// Half the width of the 95% interval. One game gives none.
    pub fn error(&self) -> Option<f64> {
        let (ratio, games) = (self.value(), self.games as f64);
        let [squares, mixed, bases] = self.products.map(|sum| sum as f64);
        let residuals = (squares - 2.0 * ratio * mixed + ratio * ratio * bases).max(0.0);
        let spread = (residuals * games / (games - 1.0)).sqrt() / self.below.max(1) as f64;
        (self.games > 1).then(|| student_95(games - 1.0) * spread)
    }
}

/// What [`Z_95`] becomes when the spread is itself estimated.
fn student_95(freedom: f64) -> f64 {
    const FEW: [f64; 4] = [12.706, 4.303, 3.182, 2.776];
    let series = Z_95 + 2.372 / freedom + 2.822 / freedom.powi(2) + 2.556 / freedom.powi(3);
    FEW.get(freedom as usize - 1).copied().unwrap_or(series)
}

/// The expected number of deaths at which at most `deaths` are seen with the given `chance`.
pub fn poisson_mean(deaths: u64, chance: f64) -> f64 {
    let at_most = |mean: f64| {
        // Terms are taken relative to the greatest, and only those near it count.
        let (peak, reach) = (mean as u64, 40 + 10 * mean.sqrt() as u64);
        let (mut term, mut seen, mut all) = (1.0, 0.0, 0.0);
        for count in peak.saturating_sub(reach)..=peak + reach {
            all += term;
            seen += if count <= deaths { term } else { 0.0 };
            term *= mean / (count + 1) as f64;
        }
        seen / all
    };
    let (mut low, mut high) = (0.0, 2.0 * deaths as f64 + 20.0);
    for _ in 0..60 {
        let middle = f64::midpoint(low, high);
        *if at_most(middle) > chance { &mut low } else { &mut high } = middle;
    }
    low
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn poisson_limits_match_the_tables() {
        let tables =
            [(0, 0.05, 2.996), (0, 0.975, 0.0253), (29, 0.975, 20.241), (30, 0.025, 42.827)];
        for (deaths, chance, mean) in tables {
            assert!((poisson_mean(deaths, chance) - mean).abs() < 1e-3, "{deaths} {chance}");
        }
        assert!((poisson_mean(1_000_000, 0.025) - 1_001_962.0).abs() < 2.0);
    }

    #[test]
    fn a_mean_has_students_interval() {
        let mut mean = Ratio::default();
        mean.add(2, 1);
        assert_eq!(mean.error(), None);
        [4, 4, 4, 5, 5, 7, 9].into_iter().for_each(|lines| mean.add(lines, 1));
        assert_eq!(mean.value(), 5.0);
        assert!((mean.error().unwrap() - 1.7875).abs() < 2e-3);
    }
}
