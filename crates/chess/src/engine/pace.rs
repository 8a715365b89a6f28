//! When to stop: the limits of a search, and the sharing out of a clock.

use std::time::Duration;

use parlor_base::{ClockReading, Limits, Stop};
use web_time::Instant;

use super::board::Move;
use super::request::Request;
use super::score::Score;

/// Ample for the first depth, but for a board so full of queens that the captures never end.
const FIRST_DEPTH_NODES: u64 = 200_000;
/// The moves that a clock is shared between when the time control does not say.
const HORIZON: u32 = 22;
/// How the time for a move changes as the best move survives more and more depths.
const BY_STABILITY: [f64; 6] = [1.7, 1.3, 1.1, 1.0, 0.9, 0.8];

/// How a finished depth came out.
pub struct Iteration {
    pub depth: i32,
    pub best: Move,
    pub score: i32,
    /// The share of all nodes that went on the best move.
    pub effort: f64,
    /// Whether there is no other move.
    pub forced: bool,
}

/// A move's share of the clock.
#[derive(Clone, Copy, Debug)]
struct Budget {
    /// No new depth is begun after about this long.
    usual: Duration,
    /// The search is broken off after this long.
    most: Duration,
}

impl Budget {
    fn new(clock: ClockReading, overhead: Duration) -> Self {
        let usable = clock.remaining.saturating_sub(overhead * 2);
        let moves = clock
            .moves_to_go
            .filter(|&moves| moves > 0)
            .map_or(HORIZON, |moves| moves.min(HORIZON));
        let share = (usable / moves).saturating_add(clock.increment.saturating_sub(overhead / 2));
        let safe = if moves == 1 { usable / 5 * 4 } else { usable / 2 };
        let most = share.saturating_mul(4).min(safe);
        Self { usual: (share / 5 * 4).min(most), most }
    }
}

pub struct Pace {
    limits: Limits,
    mate: Option<u32>,
    budget: Option<Budget>,
    started: Instant,
    /// Set for as long as the search is on the opponent's time.
    ponder_hit: Option<Stop>,
    /// When the mover's own clock began to run.
    on_clock_since: Instant,
    last_best: Option<Move>,
    stability: usize,
    average_score: Option<i32>,
}

impl Pace {
    pub fn new(request: &Request, started: Instant) -> Self {
        Self {
            limits: request.limits.clone(),
            mate: request.mate,
            budget: request.limits.clock.map(|clock| Budget::new(clock, request.overhead)),
            started,
            ponder_hit: request.ponder_hit.clone(),
            on_clock_since: started,
            last_best: None,
            stability: 0,
            average_score: None,
        }
    }

    /// How many more nodes may be searched after `nodes`. A node limit spares the first depth,
    /// within reason.
    pub fn nodes_allowed(&mut self, nodes: u64, depth: i32) -> u64 {
        let deadlines = [self.limits.time, self.budget.map(|budget| budget.most)];
        let late = !self.is_pondering()
            && deadlines.into_iter().flatten().any(|most| self.on_clock_since.elapsed() >= most);
        match self.limits.nodes {
            _ if late || self.limits.stop.requested() => 0,
            Some(most) if depth > 1 => most.saturating_sub(nodes),
            Some(most) => most.max(FIRST_DEPTH_NODES).saturating_sub(nodes),
            None => u64::MAX,
        }
    }

    /// Whether to answer now rather than begin another depth.
    pub fn is_enough(&mut self, iteration: &Iteration, nodes: u64) -> bool {
        let stretch = self.stretch(iteration);
        let mate = Score(iteration.score).moves_to_mate();
        let deep_enough = self.limits.depth.is_some_and(|most| iteration.depth as u32 >= most);
        let mate_found =
            mate.zip(self.mate).is_some_and(|(found, sought)| found > 0 && found as u32 <= sought);
        // Far past the length of a mate, more depth is unlikely to find a shorter one.
        let mate_settled = mate.is_some_and(|moves| iteration.depth >= 4 * moves.abs() + 12);
        let time_used = self.budget.is_some_and(|budget| {
            iteration.forced && iteration.depth >= 4
                || self.started.elapsed().as_secs_f64() >= budget.usual.as_secs_f64() * stretch
        });
        let timed = self.budget.is_some() || self.limits.time.is_some();
        deep_enough
            || mate_found
            || (time_used || mate_settled && timed) && !self.is_pondering()
            || self.nodes_allowed(nodes, iteration.depth + 1) == 0
    }

    /// More time when the best move changes, has close rivals or is losing ground; less otherwise.
    fn stretch(&mut self, iteration: &Iteration) -> f64 {
        let same = self.last_best.replace(iteration.best) == Some(iteration.best);
        self.stability = if same { (self.stability + 1).min(BY_STABILITY.len() - 1) } else { 0 };
        let average = self.average_score.unwrap_or(iteration.score);
        self.average_score = Some((2 * average + iteration.score) / 3);
        let by_score = (1.0 + f64::from(average - iteration.score) / 120.0).clamp(0.85, 1.5);
        let by_effort = 2.2 - 1.65 * iteration.effort;
        BY_STABILITY[self.stability] * by_score * by_effort
    }

    fn is_pondering(&mut self) -> bool {
        if self.ponder_hit.take_if(|hit| hit.requested()).is_some() {
            self.on_clock_since = Instant::now();
        }
        self.ponder_hit.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_budget_spends_the_whole_clock() {
        let overhead = Duration::from_millis(10);
        let times = [0, 1, 15, 100, 885_300, u64::MAX].map(Duration::from_millis);
        for (remaining, increment) in
            times.into_iter().flat_map(|left| times.map(|gain| (left, gain)))
        {
            for moves_to_go in [None, Some(0), Some(1), Some(2), Some(u32::MAX)] {
                let clock =
                    ClockReading { remaining, increment, moves_to_go, ..ClockReading::default() };
                let budget = Budget::new(clock, overhead);
                assert!(budget.usual <= budget.most, "{clock:?}");
                assert!(budget.most <= remaining.saturating_sub(overhead), "{clock:?}");
            }
        }
    }
}
