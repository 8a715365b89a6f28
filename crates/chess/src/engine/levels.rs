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
    level("level1", 550, (1, 0.65, 0.5, 1.0), "a child's first game", "Grabs what it sees and leaves pieces hanging"),
    level("level2", 850, (1, 0.485, 0.178, 0.58), "a beginner", "Often forgets to ask what you will reply"),
    level("level3", 1100, (110, 0.34, 0.068, 0.32), "a casual player", "Sees simple captures, but walks into forks and mates"),
    level("level4", 1400, (300, 0.25, 0.03, 0.22), "a keen amateur", "Looks a move ahead, with a lapse now and then"),
    level("level5", 1650, (720, 0.16, 0.012, 0.16), "a club player", "Sees short tactics and seldom gives a piece away"),
    level("level6", 1900, (1550, 0.1, 0.005, 0.115), "a strong club player", "Calculates a few moves, but overlooks some quiet ones"),
    level("level7", 2200, (3100, 0.055, 0.002, 0.085), "a master", "Calculates well and makes only small errors"),
    level("level8", 2500, (5500, 0.0, 0.0, 0.06), "beyond a master", "Notices every move and chooses among the very best"),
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
