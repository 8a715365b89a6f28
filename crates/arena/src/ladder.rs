//! Placing a bot on a ladder of rated opponents.

use parlor_base::{GameKind, Rng};

use crate::stats::Evidence;
use crate::{
    Entrant, Field, Match, MatchError, Pace, Plan, PlayedGame, Rating, Shard, Tally, Venue,
};

/// One opponent of a [`Climb`], and how the climber has done against it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rung {
    /// A built-in bot, as `--bot` names it.
    pub bot: String,
    /// Its rating.
    pub rating: i32,
    /// The climber's results.
    pub tally: Tally,
}

/// A bot that meets, again and again, whichever opponent its results so far make the most even.
#[derive(Debug)]
pub struct Climb {
    plan: Plan,
    rungs: Vec<Rung>,
    forfeits: u64,
}

impl Climb {
    /// A climb by the only bot of `plan`, which gives the length of each step.
    pub fn new(plan: Plan, rungs: Vec<Rung>) -> Self {
        Self { plan, rungs, forfeits: 0 }
    }

    /// The opponents.
    pub fn rungs(&self) -> &[Rung] {
        &self.rungs
    }

    /// How many games have been played.
    pub fn games(&self) -> u64 {
        self.rungs.iter().map(|rung| rung.tally.games()).sum()
    }

    /// How many of them the climber forfeited.
    pub fn forfeits(&self) -> u64 {
        self.forfeits
    }

    /// Where the climber stands.
    pub fn rating(&self) -> Rating {
        // Careful tic-tac-toe is drawn against any level, so there a draw is no sign of equality.
        let draw = if self.plan.game == GameKind::TicTacToe { 0.0 } else { 0.5 };
        let evidence = |rung: &Rung| {
            let [wins, draws, losses] = rung.tally.results().map(|count| count as f64);
            let shared = draw * draws;
            Evidence { opponent: rung.rating, scored: wins + shared, conceded: losses + shared }
        };
        Rating::from_evidence(&self.rungs.iter().map(evidence).collect::<Vec<_>>())
    }

    /// Plays a short match, of no more than `most` games, against the next opponent.
    pub fn step(
        &mut self,
        field: &Field,
        venue: &Venue,
        most: u64,
        report: &mut dyn FnMut(&PlayedGame),
    ) -> Result<(), MatchError> {
        let (played, mut plan) = (self.games(), self.plan.clone());
        let rung = self.next_rung().ok_or_else(|| MatchError::usage("the ladder has no rungs"))?;
        let (name, bot) = (rung.bot.clone(), rung.bot.clone());
        plan.bots.push(Entrant {
            name,
            bot,
            pace: Pace::default(),
            threads: 1,
            options: Vec::new(),
        });
        plan.seed = Rng::stream(plan.seed, played).next_u64();
        plan.games = plan.games.min(most);
        let mut renumbered = |game: &PlayedGame, _: &_| {
            report(&PlayedGame { number: played + game.number, ..game.clone() })
        };
        let standings =
            Match::new(field, plan, Shard::WHOLE, None)?.play(venue, &mut renumbered)?;
        rung.tally = [rung.tally, standings.tally(0)].into_iter().sum();
        self.forfeits += standings.conduct(0).forfeits;
        Ok(())
    }

    fn next_rung(&mut self) -> Option<&mut Rung> {
        let estimate = self.rating().estimate;
        self.rungs.iter_mut().min_by_key(|rung| rung.rating.abs_diff(estimate))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::expected_score;

    fn simulated(truth: i32, rng: &mut Rng) -> Rating {
        let rung = |rating| Rung { bot: String::new(), rating, tally: Tally::default() };
        let plan = Plan::new(GameKind::Chess, "", Vec::new(), 2, 0);
        let mut climb = Climb::new(plan, [600, 900, 1200, 1500].map(rung).into());
        for _ in 0..10 {
            let rung = climb.next_rung().unwrap();
            let chance = expected_score(f64::from(truth - rung.rating));
            (0..4).for_each(|_| rung.tally.add(2 * usize::from(rng.chance(chance)), None));
        }
        climb.rating()
    }

    #[test]
    fn the_interval_is_narrow_and_holds_the_true_rating() {
        let mut rng = Rng::new(4);
        let holds = |&truth: &i32| {
            let Rating { low: Some(low), high: Some(high), .. } = simulated(truth, &mut rng) else {
                return false;
            };
            (low..=high).contains(&truth) && high - low < 300
        };
        let held = (600..1500).step_by(15).filter(holds).count();
        assert!(held >= 53, "{held} of 60");
    }
}
