//! The ladder of levels. `docs/benchmarks/chess.md` has the matches behind the ratings.

use std::ops::RangeInclusive;

use parlor_base::BotInfo;

use super::skill::Skill;

pub struct Level {
    pub info: BotInfo,
    pub skill: Skill,
    rating: u32,
}

const fn level(
    name: &'static str,
    rating: u32,
    (nodes, oversight, haste, vagueness): (u32, f64, f64, f64),
    strength: &'static str,
    about: &'static str,
) -> Level {
    let info = BotInfo { name, about, strength, rating: Some(rating) };
    Level { info, skill: Skill { nodes: nodes as f64, oversight, haste, vagueness }, rating }
}

#[rustfmt::skip]
pub const LEVELS: [Level; 8] = [
    level("level1", 500, (1, 0.65, 0.5, 1.0), "a child's first game", "Grabs what it sees and leaves pieces hanging"),
    level("level2", 800, (1, 0.5, 0.2, 0.6), "a beginner", "Often forgets to ask what you will reply"),
    level("level3", 1100, (1, 0.35, 0.08, 0.35), "a casual player", "Sees simple captures, but walks into forks and mates"),
    level("level4", 1400, (300, 0.25, 0.03, 0.22), "a keen amateur", "Looks a move ahead, with a lapse now and then"),
    level("level5", 1700, (800, 0.15, 0.01, 0.15), "a club player", "Sees short tactics and seldom gives a piece away"),
    level("level6", 2000, (2000, 0.08, 0.003, 0.1), "a strong club player", "Calculates a few moves, but overlooks some quiet ones"),
    level("level7", 2300, (5000, 0.03, 0.0, 0.06), "a master", "Calculates well and makes only small errors"),
    level("level8", 2600, (12000, 0.0, 0.0, 0.03), "beyond a master", "Notices every move and chooses among the very best"),
];

/// The ratings that the engine can be limited to.
pub const RATINGS: RangeInclusive<u32> = LEVELS[0].rating..=LEVELS[LEVELS.len() - 1].rating;

/// The skill of a rating, which may lie between two levels.
pub fn skill_of(rating: u32) -> Skill {
    let rating = rating.clamp(*RATINGS.start(), *RATINGS.end());
    let above = LEVELS.iter().position(|level| level.rating >= rating).unwrap_or(0).max(1);
    let (weaker, stronger) = (&LEVELS[above - 1], &LEVELS[above]);
    let share = f64::from(rating - weaker.rating) / f64::from(stronger.rating - weaker.rating);
    weaker.skill.towards(stronger.skill, share)
}
