//! `level1` to `level8`: players who err as people do.
//!
//! People misjudge close calls, overlook hold and tucks until they have learnt them, and now and
//! then let go of a piece one column from where they meant to.

use std::time::Duration;

use parlor_base::{Analysis, Arg, Limits, Line, Rng, message};

use super::Ranker;
use super::best::Best;
use super::planner::Goal;
use super::published::Published;
use super::weights::Weights;
use crate::{Placement, Position, Rules};

/// How a level chooses.
#[derive(Clone, Copy)]
enum Sight {
    /// It tidies the stack with the piece in hand, dropped straight down.
    Tidy,
    /// It plays for the goal with hold, tucks and spins, one piece at a time.
    Glances,
    /// It plans through the queue too, looking at about this many boards.
    Plans(u64),
}

struct Skill {
    sight: Sight,
    /// The spread of its misjudgements, in holes.
    doubt: f64,
    /// How often it drops a piece a column off.
    slips: f64,
    /// Milliseconds for a piece.
    pace: u64,
}

const SKILLS: [Skill; 8] = [
    Skill { sight: Sight::Tidy, doubt: 0.7, slips: 0.06, pace: 3300 },
    Skill { sight: Sight::Tidy, doubt: 0.45, slips: 0.035, pace: 2300 },
    Skill { sight: Sight::Tidy, doubt: 0.25, slips: 0.02, pace: 1650 },
    Skill { sight: Sight::Glances, doubt: 0.4, slips: 0.02, pace: 1200 },
    Skill { sight: Sight::Glances, doubt: 0.2, slips: 0.015, pace: 900 },
    Skill { sight: Sight::Plans(300), doubt: 0.0, slips: 0.012, pace: 650 },
    Skill { sight: Sight::Plans(1_200), doubt: 0.0, slips: 0.004, pace: 480 },
    Skill { sight: Sight::Plans(5_000), doubt: 0.0, slips: 0.001, pace: 350 },
];

/// About what a hole costs in `dt20`'s scores, and in `best`'s for attack, a race and safety.
const TIDY_HOLE: f64 = 25.0;
const ATTACK_HOLE: f64 = 2.8;
const RACE_HOLE: f64 = 1.5;
const SAFETY_HOLE: f64 = 1.0;

/// The time that `levelN` takes for a piece in a live game.
pub fn level_pace(level: u8) -> Duration {
    Duration::from_millis(skill(level).pace)
}

fn skill(level: u8) -> &'static Skill {
    &SKILLS[usize::from(level).clamp(1, SKILLS.len()) - 1]
}

/// One rung of the ladder.
pub struct Level {
    skill: &'static Skill,
    goal: Goal,
    tidy: Published,
    planner: Best,
    rng: Rng,
}

impl Level {
    pub fn new(level: u8, goal: Goal, seed: u64) -> Self {
        let (tidy, planner) = (Published::new(Weights::DT20), Best::new(None, goal.for_people()));
        Self { skill: skill(level), goal, tidy, planner, rng: Rng::new(seed) }
    }

    /// The straight drop a column to one side of `meant`, if it is legal.
    fn slip(&mut self, position: &Position, meant: Placement) -> Option<Placement> {
        let left = meant.left() + if self.rng.chance(0.5) { 1 } else { -1 };
        let beside = |other: &Placement| {
            (other.piece(), other.rotation(), other.left())
                == (meant.piece(), meant.rotation(), left)
        };
        position.placements().into_iter().filter(beside).max_by_key(|other| other.bottom())
    }
}

impl Ranker for Level {
    fn rank(&mut self, position: &Position, limits: &Limits) -> Analysis<Placement> {
        let Skill { sight, doubt, slips, .. } = *self.skill;
        let lines = if doubt > 0.0 { usize::MAX } else { limits.lines };
        let own = Limits { lines, stop: limits.stop.clone(), ..Limits::default() };
        let planned_hole = match (position.rules, self.goal) {
            (Rules::Modern, Goal::Attack | Goal::Score) => ATTACK_HOLE,
            (Rules::Modern, Goal::Sprint | Goal::Dig) => RACE_HOLE,
            _ => SAFETY_HOLE,
        };
        let (mut analysis, hole) = match sight {
            Sight::Tidy => (self.tidy.rank(position, &own), TIDY_HOLE),
            Sight::Glances => {
                // Under classic rules everyone looks at the one preview.
                let depth = if position.rules == Rules::Classic { 2 } else { 1 };
                (self.planner.rank(position, &Limits { depth: Some(depth), ..own }), planned_hole)
            }
            Sight::Plans(nodes) => {
                (self.planner.rank(position, &Limits { nodes: Some(nodes), ..own }), planned_hole)
            }
        };
        analysis.lines.iter_mut().for_each(|line| line.score += doubt * hole * self.rng.normal());
        analysis.lines.sort_by(|a, b| b.score.total_cmp(&a.score));
        if self.rng.chance(slips)
            && let Some(meant) = analysis.lines.first().cloned()
            && let Some(slipped) = self.slip(position, meant.first)
        {
            analysis.lines.retain(|line| line.first != slipped);
            let why = limits
                .reasons
                .then(|| message!("tetris-slip", meant = Arg::Move(position.name(meant.first))));
            analysis.lines.insert(0, Line { why, ..Line::new(slipped, meant.score) });
        }
        analysis
    }

    fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed);
    }
}
