//! The ladder of levels. Each plays as people of its rating do.

use parlor_base::BotInfo;

const fn level(name: &'static str, rating: u32, description: &'static str) -> BotInfo {
    BotInfo { rating: Some(rating), ..BotInfo::new(name, description) }
}

/// `docs/benchmarks/people.md` has the matches behind the ratings.
pub const LEVELS: [BotInfo; 8] = [
    level("level1", 500, "chess-bot-level1"),
    level("level2", 800, "chess-bot-level2"),
    level("level3", 1100, "chess-bot-level3"),
    level("level4", 1500, "chess-bot-level4"),
    level("level5", 1750, "chess-bot-level5"),
    level("level6", 2050, "chess-bot-level6"),
    level("level7", 2300, "chess-bot-level7"),
    level("level8", 2600, "chess-bot-level8"),
];
