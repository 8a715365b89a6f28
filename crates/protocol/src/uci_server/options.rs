//! The options that a GUI can set.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use parlor_base::{InputError, MAX_THREADS, text};
use parlor_chess::engine::{Engine, Request};

use super::command::split_at;

const DEFAULT_RATING: u32 = 1500;
/// How the protocol writes an empty text.
const EMPTY: &str = "<empty>";

/// The options that apply to each search.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub threads: u32,
    pub lines: u32,
    pub overhead: Duration,
    pub chess960: bool,
    pub limit_strength: bool,
    pub rating: u32,
    pub show_chances: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            threads: 1,
            lines: 1,
            overhead: Request::OVERHEAD,
            chess960: false,
            limit_strength: false,
            rating: DEFAULT_RATING,
            show_chances: false,
        }
    }
}

/// A change to the engine itself, which has to wait for any search to end.
pub enum Upkeep {
    Resize(u32),
    Clear,
    Tablebases(String),
}

/// An option's type, and what setting it does.
enum Kind {
    Check(fn(&mut Settings, bool)),
    Spin(u32, RangeInclusive<u32>, fn(&mut Settings, u32)),
    Hash,
    ClearHash,
    SyzygyPath,
}

pub struct UciOption(&'static str, Kind);

pub static OPTIONS: [UciOption; 11] = [
    UciOption("Hash", Kind::Hash),
    UciOption("Clear Hash", Kind::ClearHash),
    UciOption("Threads", Kind::Spin(1, 1..=MAX_THREADS as u32, |set, n| set.threads = n)),
    UciOption("MultiPV", Kind::Spin(1, 1..=256, |set, n| set.lines = n)),
    UciOption(
        "Move Overhead",
        Kind::Spin(Request::OVERHEAD.as_millis() as u32, 0..=5000, |set, n| {
            set.overhead = Duration::from_millis(n.into());
        }),
    ),
    // It only tells a GUI that it may send `go ponder`.
    UciOption("Ponder", Kind::Check(|_, _| {})),
    UciOption("SyzygyPath", Kind::SyzygyPath),
    UciOption("UCI_Chess960", Kind::Check(|set, on| set.chess960 = on)),
    UciOption("UCI_LimitStrength", Kind::Check(|set, on| set.limit_strength = on)),
    UciOption("UCI_Elo", Kind::Spin(DEFAULT_RATING, Engine::RATINGS, |set, n| set.rating = n)),
    UciOption("UCI_ShowWDL", Kind::Check(|set, on| set.show_chances = on)),
];

impl fmt::Display for UciOption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spin = |default, range: &RangeInclusive<u32>| {
            format!("spin default {default} min {} max {}", range.start(), range.end())
        };
        let kind = match &self.1 {
            Kind::Check(_) => "check default false".to_owned(),
            Kind::Spin(default, range, _) => spin(*default, range),
            Kind::Hash => spin(Engine::DEFAULT_HASH, &Engine::HASH_SIZES),
            Kind::ClearHash => "button".to_owned(),
            Kind::SyzygyPath => format!("string default {EMPTY}"),
        };
        write!(f, "option name {} type {kind}", self.0)
    }
}

impl Settings {
    /// Carries out a `setoption` command, or returns what the engine must do for it.
    pub fn set(&mut self, words: &[&str]) -> Result<Option<Upkeep>, InputError> {
        let (name, value) = split_at(split_at(words, "name").1, "value");
        let (name, value) = (name.join(" "), value.join(" "));
        let Some(UciOption(name, kind)) =
            OPTIONS.iter().find(|known| known.0.eq_ignore_ascii_case(&name))
        else {
            return Err(InputError::unknown(
                "option",
                &name,
                &OPTIONS.each_ref().map(|known| known.0),
            ));
        };
        let refuse = |wanted: &str| {
            InputError::new(format!("{name} must be {wanted}, not `{}`", text::excerpt(&value)))
        };
        let number = |range: &RangeInclusive<u32>| {
            let number = value.parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| refuse(&format!("from {} to {}", range.start(), range.end())))
        };
        match kind {
            Kind::Check(set) => {
                set(self, value.to_lowercase().parse().map_err(|_| refuse("true or false"))?)
            }
            Kind::Spin(_, range, set) => set(self, number(range)?),
            Kind::Hash => return Ok(Some(Upkeep::Resize(number(&Engine::HASH_SIZES)?))),
            Kind::ClearHash => return Ok(Some(Upkeep::Clear)),
            Kind::SyzygyPath => return Ok(Some(Upkeep::Tablebases(value.replace(EMPTY, "")))),
        }
        Ok(None)
    }
}
