//! The built-in bots.

mod textbook;

use parlor_base::{Bot, BotInfo, BotSpec, InputError, RandomBot};

use crate::MnkGame;

const TEXTBOOK: BotInfo = BotInfo {
    name: "textbook",
    about: "Wins if it can, blocks if it must, or else takes the cell on most lines",
    strength: "falls for a fork",
    rating: None,
};

pub(crate) fn roster() -> Vec<BotInfo> {
    vec![RandomBot::INFO, TEXTBOOK]
}

pub(crate) fn make(spec: &BotSpec, seed: u64) -> Result<Box<dyn Bot<MnkGame>>, InputError> {
    let bot: Box<dyn Bot<MnkGame>> = match spec.name() {
        "random" => Box::new(RandomBot::new(seed)),
        "textbook" => Box::new(textbook::Textbook),
        _ => return Err(spec.not_in(&roster())),
    };
    spec.allow_options(&[])?;
    Ok(bot)
}
