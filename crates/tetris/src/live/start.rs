//! What decides a game before its first input.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use parlor_base::{InputError, Record, Setup, message, text};

use crate::notation::{Scene, fumen, is_json};
use crate::{Paint, Rules, Solo, TETRIS};

/// Raised whenever the same seed and inputs would give another game.
const RULES_VERSION: u32 = 2;
/// The rules before a fumen's pieces were counted as its viewers do. No other game has changed.
const FIRST_RULES: u32 = 1;
/// The option of a game that follows the pages of its fumen.
const PAGES: &str = "pages";
/// Follows the mode's name in the setup of a game without time, which keeps its scores apart.
const UNTIMED: &str = "-untimed";

/// What a game is played for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Points, for as long as the player lasts.
    #[default]
    Marathon,
    /// Forty lines against the clock.
    Sprint,
    /// Points in two minutes.
    Ultra,
    /// Digging through garbage against the clock.
    Cheese,
    /// No hurry and no losing, with undo.
    Zen,
    /// Outlasting a second board.
    Versus,
}

impl Mode {
    /// Every mode, in menu order.
    pub const ALL: [Self; 6] =
        [Self::Marathon, Self::Sprint, Self::Ultra, Self::Cheese, Self::Zen, Self::Versus];

    /// The name on the command line and in records.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Marathon => "marathon",
            Self::Sprint => "sprint",
            Self::Ultra => "ultra",
            Self::Cheese => "cheese",
            Self::Zen => "zen",
            Self::Versus => "versus",
        }
    }

    /// The rows to clear in a race: any rows in sprint, garbage in cheese.
    pub const fn goal(self) -> Option<u64> {
        match self {
            Self::Sprint => Some(40),
            Self::Cheese => Some(20),
            _ => None,
        }
    }

    /// The milliseconds after which the game ends.
    pub const fn time_limit(self) -> Option<u64> {
        match self {
            Self::Ultra => Some(2 * 60 * 1000),
            _ => None,
        }
    }
}

impl FromStr for Mode {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        let typed = text::typed(name).to_lowercase();
        let known = Self::ALL.into_iter().find(|mode| mode.name() == typed);
        known.ok_or_else(|| {
            InputError::unknown(message!("kind-mode"), name, &Self::ALL.map(Self::name))
        })
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// All that decides a game but its inputs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    /// The rules.
    pub rules: Rules,
    /// The mode.
    pub mode: Mode,
    /// The source of the pieces and the garbage.
    pub seed: u64,
    /// The level that a modern marathon begins at, from 1 to 20.
    pub level: u32,
    /// The first position as JSON or fumen, if the board is not empty.
    pub from: Option<String>,
    /// Without time nothing falls, the inputs are placements, and versus is in lockstep.
    pub timed: bool,
    /// Each turn has the board and pieces of a page of the fumen `from`, for as long as the
    /// placements are those of its pages.
    pub follows_pages: bool,
}

impl Start {
    /// The levels that differ in speed.
    const LEVELS: RangeInclusive<u32> = 1..=20;

    /// A game in time on an empty board.
    pub fn new(rules: Rules, mode: Mode, seed: u64) -> Self {
        Self { rules, mode, seed, level: 1, from: None, timed: true, follows_pages: false }
    }

    /// A game of placements on an empty board: [`Solo::new`] or, in versus,
    /// [`Versus::new`](crate::Versus::new).
    pub fn untimed(rules: Rules, mode: Mode, seed: u64) -> Self {
        Self { timed: false, ..Self::new(rules, mode, seed) }
    }

    /// What a record keeps of it, beside the seed.
    pub fn setup(&self) -> Setup {
        let mode = format!("{}{}", self.mode, if self.timed { "" } else { UNTIMED });
        let mut options = vec![("mode".to_owned(), mode)];
        if let Rules::Research { height } = self.rules {
            options.push(("height".to_owned(), height.to_string()));
        }
        if self.level != 1 {
            options.push(("level".to_owned(), self.level.to_string()));
        }
        if self.follows_pages {
            options.push((PAGES.to_owned(), "followed".to_owned()));
        }
        Setup {
            rules: self.rules.name().to_owned(),
            rules_version: if self.from.as_deref().is_some_and(is_fumen) {
                RULES_VERSION
            } else {
                FIRST_RULES
            },
            start: self.from.clone().unwrap_or_default(),
            options: options.into_iter().collect(),
        }
    }

    /// The mode that a setup names, with time or without; else the usual one.
    pub(crate) fn mode_of(setup: &Setup) -> Mode {
        let named = setup.options.get("mode").map(|mode| mode.trim_end_matches(UNTIMED).parse());
        named.and_then(Result::ok).unwrap_or_default()
    }

    /// How the game in `record` began.
    pub(super) fn of(record: &Record) -> Result<Self, InputError> {
        let Setup { rules, rules_version, start, options } = &record.setup;
        if record.game != TETRIS {
            return Err(InputError::new(message!(
                "tetris-other-game",
                game = record.game.to_string()
            )));
        }
        if !(FIRST_RULES..=RULES_VERSION).contains(rules_version) {
            return Err(InputError::new(message!(
                "tetris-other-rules",
                needed = rules_version,
                version = RULES_VERSION
            )));
        }
        let number = |name: &str| {
            let Some(value) = options.get(name) else { return Ok(None) };
            let refusal = |_| {
                InputError::new(message!(
                    "tetris-option-unreadable",
                    value = text::excerpt(value),
                    name
                ))
            };
            value.parse::<u8>().map(Some).map_err(refusal)
        };
        let rules: Rules = rules.parse()?;
        let mode = options.get("mode").map_or(Mode::default().name(), String::as_str);
        let is_older = *rules_version == FIRST_RULES && is_fumen(start);
        let restated = is_older.then(|| fumen::from_first_rules(start)).flatten();
        Ok(Self {
            rules: rules.with_height(number("height")?.map_or(rules.height(), usize::from))?,
            level: number("level")?.map_or(1, u32::from),
            mode: mode.trim_end_matches(UNTIMED).parse()?,
            seed: record.seed,
            from: restated.or(Some(start.clone())).filter(|start| !start.is_empty()),
            timed: !mode.ends_with(UNTIMED),
            follows_pages: options.contains_key(PAGES),
        })
    }

    /// Refuses a mode or a level that the rules, or the lack of time, make impossible.
    pub(super) fn check(&self) -> Result<(), InputError> {
        if self.follows_pages && (self.timed || self.mode != Mode::Marathon) {
            return Err(InputError::new(message!("fumen-needs-marathon")));
        }
        let problem = match (self.mode, self.rules) {
            (Mode::Versus, Rules::Classic | Rules::Research { .. }) => {
                message!("tetris-versus-needs-modern")
            }
            (Mode::Cheese, Rules::Research { .. }) => message!("tetris-cheese-needs-rules"),
            (Mode::Ultra, _) if !self.timed => {
                message!("tetris-ultra-needs-time")
            }
            _ if !Self::LEVELS.contains(&self.level) => message!("tetris-level-out-of-range"),
            (Mode::Marathon, Rules::Modern) => return Ok(()),
            _ if self.level != 1 => message!("tetris-no-levels"),
            _ => return Ok(()),
        };
        Err(InputError::new(problem))
    }

    pub(super) fn first_board(&self) -> Result<(Solo, Paint), InputError> {
        let Some(from) = self.from.as_ref().filter(|_| !self.follows_pages) else {
            return Ok((Solo::new(self.rules, self.seed), Paint::EMPTY));
        };
        let Scene { position, paint, names_piece } = Scene::parse(from, Some(self.rules))?;
        let solo = if names_piece {
            Solo::from_position(position, self.seed)
        } else {
            Solo::on_board(position.rules, position.board, self.seed)
        };
        Ok((solo, paint))
    }
}

/// A first position is JSON or a fumen.
fn is_fumen(from: &str) -> bool {
    !from.is_empty() && !is_json(from)
}
