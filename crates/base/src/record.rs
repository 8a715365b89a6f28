//! The fields and serialised names here are a stored format: see `docs/formats.md`.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{BotSpec, GameName, Side, Tree};

/// Where a game stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum GameResult {
    /// White, X or the first player won.
    #[serde(rename = "1-0")]
    FirstWon,
    /// The other side won.
    #[serde(rename = "0-1")]
    SecondWon,
    /// Neither won.
    #[serde(rename = "1/2-1/2")]
    Draw,
    /// A solo game ended.
    #[serde(rename = "over")]
    Over,
    /// It can be carried on.
    #[default]
    #[serde(rename = "*")]
    Unfinished,
}

impl GameResult {
    /// Every result.
    pub const ALL: [Self; 5] =
        [Self::FirstWon, Self::SecondWon, Self::Draw, Self::Over, Self::Unfinished];

    /// A win for `side`.
    pub const fn won_by(side: Side) -> Self {
        match side {
            Side::First => Self::FirstWon,
            Side::Second => Self::SecondWon,
        }
    }

    /// The result as JSON and PGN write it.
    pub const fn code(self) -> &'static str {
        match self {
            Self::FirstWon => "1-0",
            Self::SecondWon => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Over => "over",
            Self::Unfinished => "*",
        }
    }

    /// What `side` scored, 1, ½ or 0, in a finished game between two.
    pub fn points(self, side: Side) -> Option<f64> {
        match self {
            Self::Draw => Some(0.5),
            Self::FirstWon | Self::SecondWon => Some(f64::from(self == Self::won_by(side))),
            Self::Over | Self::Unfinished => None,
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

/// The rules and starting point of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The name that the game gives them, such as `standard`, `exact` or `modern`.
    pub rules: String,
    /// Raised whenever the same moves would give another game, so that old records still replay.
    pub rules_version: u32,
    /// The first position, in the game's notation.
    pub start: String,
    /// Whatever else the rules need, such as `win` or `mode`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub options: BTreeMap<String, String>,
}

/// Who played a side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Participant {
    /// A person, by name. The player who never gave one has the empty name.
    Person(String),
    /// A bot, as `--bot` names it.
    Bot(String),
}

impl Participant {
    /// The name to show.
    pub fn name(&self) -> &str {
        match self {
            Self::Person(name) if name.is_empty() => "Player",
            Self::Person(name) | Self::Bot(name) => name,
        }
    }

    /// Whether playing on against it would run a command.
    pub fn is_program(&self) -> bool {
        matches!(self, Self::Bot(name) if name.parse::<BotSpec>().is_ok_and(|bot| bot.command().is_some()))
    }
}

/// One game, complete enough to replay without running any bot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Which game.
    pub game: GameName,
    /// Its rules and first position.
    pub setup: Setup,
    /// The source of its chances.
    pub seed: u64,
    /// One for each side, the first side first.
    pub players: Vec<Participant>,
    /// Both sides' move codes in turn, with variations and notes; in Tetris, the timed inputs.
    #[serde(flatten)]
    pub tree: Tree,
    /// Where it stands.
    pub result: GameResult,
    /// Why it ended, as an [`Ending::code`](crate::Ending::code); empty if unknown.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub ending: String,
    /// When it began, in seconds since 1970 UTC; 0 if unknown.
    pub started: i64,
    /// The time control as `--clock` writes it: `5+3`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<String>,
    /// The player had help, such as a hint or an undo.
    #[serde(default)]
    pub assisted: bool,
    /// A game against time was paused.
    #[serde(default)]
    pub paused: bool,
    /// Figures to rank and list by without replaying, such as `score`, `lines` and `ms`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub figures: BTreeMap<String, i64>,
    /// Headers of an imported game that no other field holds.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<(String, String)>,
}

impl Record {
    /// A game with no moves yet.
    pub fn new(game: GameName, setup: Setup, players: Vec<Participant>) -> Self {
        Self {
            game,
            setup,
            seed: 0,
            players,
            tree: Tree::default(),
            result: GameResult::Unfinished,
            ending: String::new(),
            started: 0,
            clock: None,
            assisted: false,
            paused: false,
            figures: BTreeMap::new(),
            tags: Vec::new(),
        }
    }

    /// The side that the person called `name` played, whatever the case of its letters.
    pub fn side_of(&self, name: &str) -> Option<Side> {
        let name = name.to_lowercase();
        let plays = |player: &Participant| matches!(player, Participant::Person(own) if own.to_lowercase() == name);
        Side::BOTH.into_iter().find(|side| self.players.get(side.index()).is_some_and(plays))
    }
}
