//! The built-in bots by name.

use parlor_base::{Bot, BotInfo, BotSpec, InputError, RandomBot, Rng};

use crate::ChessGame;
use crate::coach::Explained;
use crate::engine::{self, Engine};
use crate::textbook::Textbook;

const TEXTBOOK: BotInfo = BotInfo {
    name: "textbook",
    about: "Minimax with alpha-beta, counting material 3 plies ahead (textbook:depth=N)",
    strength: "a beginner",
    rating: None,
};
const TEXTBOOK_DEPTH: u32 = 3;
const MAX_TEXTBOOK_DEPTH: u32 = 20;

pub fn roster() -> Vec<BotInfo> {
    [RandomBot::INFO, TEXTBOOK].into_iter().chain(engine::roster()).collect()
}

pub fn make(spec: &BotSpec, seed: u64) -> Result<Box<dyn Bot<ChessGame>>, InputError> {
    match spec.name() {
        "random" => {
            spec.allow_options(&[])?;
            Ok(Box::new(RandomBot::new(seed)))
        }
        "textbook" => {
            spec.allow_options(&["depth"])?;
            let depth = spec.number("depth", 1..=MAX_TEXTBOOK_DEPTH)?.unwrap_or(TEXTBOOK_DEPTH);
            Ok(Box::new(Textbook { depth, rng: Rng::new(seed) }))
        }
        _ => {
            let engine = Engine::from_spec(spec, seed)?.ok_or_else(|| spec.not_in(&roster()))?;
            Ok(Box::new(Explained(Box::new(engine))))
        }
    }
}
