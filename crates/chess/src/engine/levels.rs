//! The ladder of levels. `docs/benchmarks/chess.md` has the matches behind the ratings.

use std::ops::RangeInclusive;

use parlor_base::BotInfo;

use super::skill::Skill;

pub struct Level {
    pub info: BotInfo,
    pub skill: Skill,
    rating: u32,
}

/// The four numbers are the fields of a [`Skill`].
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
    level("level2", 800, (1, 0.47, 0.16, 0.55), "a beginner", "Often forgets to ask what you will reply"),
    level("level3", 1100, (120, 0.33, 0.06, 0.3), "a casual player", "Sees simple captures, but walks into forks and mates"),
    level("level4", 1400, (300, 0.25, 0.03, 0.22), "a keen amateur", "Looks a move ahead, with a lapse now and then"),
    level("level5", 1700, (1000, 0.13, 0.008, 0.135), "a club player", "Sees short tactics and seldom gives a piece away"),
    level("level6", 2000, (2200, 0.075, 0.003, 0.1), "a strong club player", "Calculates a few moves, but overlooks some quiet ones"),
    level("level7", 2300, (4600, 0.035, 0.001, 0.065), "a master", "Calculates well and makes only small errors"),
    level("level8", 2600, (10000, 0.0, 0.0, 0.04), "beyond a master", "Notices every move and chooses among the very best"),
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
