//! The generalised sequential probability ratio test, on pairs of games.

use std::str::FromStr;

use parlor_base::{InputError, text};
use serde::{Deserialize, Serialize};

use super::{Tally, expected_score};

const USUAL_RISK: f64 = 0.05;
const WIDEST_LEAD: f64 = 1000.0;
/// Stands in for a result that has not been seen, which may yet be possible.
const UNSEEN: f64 = 1e-3;

/// A test of whether the first bot leads by `elo0` or by `elo1`, in logistic Elo.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprt {
    /// The lead under H0.
    pub elo0: f64,
    /// The lead under H1.
    pub elo1: f64,
    /// The risk of accepting H1 when H0 is true.
    alpha: f64,
    /// The risk of accepting H0 when H1 is true.
    beta: f64,
}

/// The hypothesis that an [`Sprt`] has accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Verdict {
    /// The lead is nearer the lower figure.
    H0,
    /// The lead is nearer the higher figure.
    H1,
}

impl Sprt {
    /// The log-likelihood ratios at which H0 and H1 are accepted.
    pub fn bounds(&self) -> [f64; 2] {
        [(self.beta / (1.0 - self.alpha)).ln(), ((1.0 - self.beta) / self.alpha).ln()]
    }

    /// The log of how much better H1 explains the pairs than H0.
    pub fn llr(&self, tally: &Tally) -> f64 {
        let counts = tally.pairs().map(|count| (count as f64).max(UNSEEN));
        let fit = |elo| log_likelihood(counts, expected_score(elo));
        fit(self.elo1) - fit(self.elo0)
    }

    /// The result of the test, if the pairs are enough for one.
    pub(crate) fn verdict(&self, tally: &Tally) -> Option<Verdict> {
        let (llr, [lower, upper]) = (self.llr(tally), self.bounds());
        (llr <= lower).then_some(Verdict::H0).or((llr >= upper).then_some(Verdict::H1))
    }
}

/// The best log-likelihood, up to a constant, of any distribution of pairs whose mean is `score`.
///
/// That distribution divides each observed share by 1 + λ·(its score − `score`), for the one
/// Lagrange multiplier λ that gives the right mean.
fn log_likelihood(counts: [f64; 5], score: f64) -> f64 {
    let cells = || {
        (0..).zip(counts).map(|(half_points, count)| (count, f64::from(half_points) / 4.0 - score))
    };
    let (mut low, mut high) = (-1.0 / (1.0 - score), 1.0 / score);
    for _ in 0..f64::MANTISSA_DIGITS {
        let lambda = low.midpoint(high);
        let excess: f64 = cells().map(|(count, gap)| count * gap / (1.0 + lambda * gap)).sum();
        *(if excess > 0.0 { &mut low } else { &mut high }) = lambda;
    }
    cells().map(|(count, gap)| -count * (low.midpoint(high) * gap).ln_1p()).sum()
}

impl FromStr for Sprt {
    type Err = InputError;

    /// Reads `ELO0,ELO1` or `ELO0,ELO1,ALPHA,BETA`.
    fn from_str(typed: &str) -> Result<Self, InputError> {
        let numbers: Option<Vec<f64>> =
            text::typed(typed).split(',').map(|number| number.trim().parse().ok()).collect();
        let (elo0, elo1, alpha, beta) = match numbers.as_deref() {
            Some(&[elo0, elo1]) => (elo0, elo1, USUAL_RISK, USUAL_RISK),
            Some(&[elo0, elo1, alpha, beta]) => (elo0, elo1, alpha, beta),
            _ => {
                return Err(InputError::new("write ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, as in 0,10"));
            }
        };
        if !(-WIDEST_LEAD <= elo0 && elo0 < elo1 && elo1 <= WIDEST_LEAD) {
            return Err(InputError::new(format!(
                "ELO0 must be below ELO1, both within ±{WIDEST_LEAD}"
            )));
        }
        if ![alpha, beta].iter().all(|&risk| 0.0 < risk && risk < 0.5) {
            return Err(InputError::new("ALPHA and BETA must lie between 0 and 0.5"));
        }
        Ok(Self { elo0, elo1, alpha, beta })
    }
}

#[cfg(test)]
mod tests {
    use parlor_base::Rng;

    use super::*;

    #[test]
    fn elo_and_llr_are_those_of_fastchess() {
        let cases = [
            ([5, 91, 149, 32, 23], "0,5", [-13.324_893, 17.372_869, -0.937_359]),
            ([5, 24, 53, 14, 4], "-5,0", [-20.871_205, 29.176_796, -0.403_314]),
            ([1, 0, 13, 4, 2], "0,50", [52.511_566, 66.482_501, 1.075_201]),
        ];
        for (pairs, sprt, expected) in cases {
            let tally = Tally::of_pairs(pairs);
            let elo = tally.elo().unwrap();
            let ours = [elo.lead, elo.error, sprt.parse::<Sprt>().unwrap().llr(&tally)];
            assert!(
                ours.iter().zip(expected).all(|(ours, theirs)| (ours - theirs).abs() < 1e-5),
                "{ours:?}"
            );
        }
    }

    #[test]
    fn senseless_tests_are_refused() {
        for typed in ["", "5", "5,0", "0,nan", "0,inf", "0,5,0.05", "0,5,0,0.05", "0,5,0.9,0.9"] {
            assert!(typed.parse::<Sprt>().is_err(), "{typed}");
        }
        assert_eq!(
            "-5, 0".parse::<Sprt>().unwrap().bounds().map(|llr| (llr * 100.0).round()),
            [-294.0, 294.0]
        );
    }

    #[test]
    fn wrong_verdicts_are_as_rare_as_promised() {
        let sprt: Sprt = "0,100".parse().unwrap();
        let mut rng = Rng::new(2);
        let mut run = |lead| {
            let mut tally = Tally::default();
            loop {
                let [first, second] =
                    [(); 2].map(|()| 2 * usize::from(rng.chance(expected_score(lead))));
                tally.add(first, None);
                tally.add(second, Some(first));
                if let Some(verdict) = sprt.verdict(&tally) {
                    return verdict;
                }
            }
        };
        for (lead, truth) in [(0.0, Verdict::H0), (100.0, Verdict::H1)] {
            let wrong = (0..200).filter(|_| run(lead) != truth).count();
            assert!(wrong <= 16, "{wrong} of 200 at a lead of {lead}");
        }
    }
}
