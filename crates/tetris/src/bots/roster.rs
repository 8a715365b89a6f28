//! The built-in bots by name.

use parlor_base::{Bot, BotInfo, BotSpec, InputError, RandomBot};

use super::Explained;
use super::best::Best;
use super::levels::Level;
use super::planner::Goal;
use super::published::Published;
use super::textbook::Textbook;
use super::weights::Weights;
use crate::live::Mode;
use crate::{Position, Queue, Rules};

const fn info(name: &'static str, about: &'static str, strength: &'static str) -> BotInfo {
    BotInfo { name, about, strength, rating: None }
}

pub const ROSTER: [BotInfo; 15] = [
    RandomBot::INFO,
    info(
        "textbook",
        "Scores each straight drop by depth, lines, holes and towers",
        "about 290 lines a classic game",
    ),
    info("level1", "Very slow; misjudges often and drops pieces a column off", "a first-timer"),
    info("level2", "Slow; tidies the stack, with many mistakes", "a beginner"),
    info("level3", "Clears lines steadily, without hold or tucks", "a casual player"),
    info("level4", "Uses hold and tucks and tries for big clears, carelessly", "a regular player"),
    info("level5", "Builds Tetrises and some T-spins", "a keen player"),
    info("level6", "Quick, and follows one plan through the queue", "a strong player"),
    info("level7", "Two pieces a second, planned through the queue", "a very strong player"),
    info("level8", "Nearly three pieces a second, and hardly a slip", "an expert"),
    info(
        "dellacherie",
        "Dellacherie's six features with his hand-set weights",
        "2,000 lines on 10x10",
    ),
    info("bcts", "Eight features, weighted by the cross-entropy method", "4,000 lines on 10x10"),
    info("dt10", "Nine features, with weights learnt on 10x10", "5,000 lines on 10x10"),
    info("dt20", "Nine features, with weights learnt on 10x20", "the published record on 10x20"),
    info("best", "Self-taught networks, and a search of the queue and hold", "full strength"),
];

pub fn make(spec: &BotSpec, seed: u64) -> Result<Box<dyn Bot<Position>>, InputError> {
    if ROSTER.iter().all(|bot| bot.name != spec.name()) {
        return Err(spec.not_in(&ROSTER));
    }
    spec.allow_options(options(spec))?;
    let goal = spec.option("goal").map(str::parse).transpose()?.unwrap_or_default();
    let depth = spec.number("depth", 1..=Queue::CAPACITY as u32)?;
    let published = |weights| Box::new(Explained(Published::new(weights)));
    Ok(match (spec.name(), spec.level()) {
        (_, Some(level)) => Box::new(Explained(Level::new(level, goal, seed))),
        ("random", _) => Box::new(RandomBot::new(seed)),
        ("textbook", _) => Box::new(Textbook),
        ("dellacherie", _) => published(Weights::DELLACHERIE),
        ("bcts", _) => published(Weights::BCTS),
        ("dt10", _) => published(Weights::DT10),
        ("dt20", _) => published(Weights::DT20),
        _ => Box::new(Explained(Best::new(depth, goal))),
    })
}

/// `spec` with the goal that suits a game, if it is a bot that takes one and has none yet.
pub fn for_mode(spec: &BotSpec, rules: Rules, mode: Mode) -> BotSpec {
    let takes_goal = rules == Rules::Modern && options(spec).contains(&"goal");
    if !takes_goal || spec.option("goal").is_some() {
        return spec.clone();
    }
    let joint = if spec.to_string().contains(':') { ',' } else { ':' };
    let written = format!("{spec}{joint}goal={}", Goal::from(mode).name());
    written.parse().expect("a bot's name is still there")
}

fn options(spec: &BotSpec) -> &'static [&'static str] {
    match (spec.name(), spec.level()) {
        ("best", _) => &["depth", "goal"],
        (_, Some(_)) => &["goal"],
        _ => &[],
    }
}
