//! What the settings file holds. Its keys are a stored format: see `docs/formats.md`.

mod tetris;

use parlor_words::Language;
use serde::{Deserialize, Serialize};

pub use tetris::Control;
pub(crate) use tetris::{TetrisSettings, bindable};

/// Everything that the player can set.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    pub look: Look,
    pub coach: CoachSettings,
    pub tetris: TetrisSettings,
}

/// Help that stays on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct CoachSettings {
    pub evaluation_bar: bool,
    /// Keeps a thinking opponent's moves and scores to itself.
    pub hide_thinking: bool,
}

impl Default for CoachSettings {
    fn default() -> Self {
        Self { evaluation_bar: false, hide_thinking: true }
    }
}

/// How the player wants things drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    /// What the screens are worded in.
    pub language: LanguageChoice,
    /// Light or dark.
    pub theme: Theme,
    /// How a terminal draws.
    pub pieces: PieceStyle,
    /// Use colours that people with red-green colour blindness can tell apart.
    pub colour_blind: bool,
    /// Show on each stone the number of its move.
    pub stone_numbers: bool,
    /// Make no sounds.
    pub mute: bool,
}

/// A language, or none to follow the system. The file has its code, or `auto`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub struct LanguageChoice(pub(crate) Option<Language>);

impl LanguageChoice {
    const AUTO: &str = "auto";

    pub(crate) fn all() -> Vec<Self> {
        [None].into_iter().chain(Language::ALL.map(Some)).map(Self).collect()
    }

    pub(crate) fn language(self) -> Language {
        self.0.unwrap_or_else(Language::of_system)
    }
}

impl From<LanguageChoice> for &str {
    fn from(choice: LanguageChoice) -> Self {
        choice.0.map_or(LanguageChoice::AUTO, Language::code)
    }
}

impl TryFrom<String> for LanguageChoice {
    type Error = String;

    fn try_from(code: String) -> Result<Self, String> {
        let chosen = Language::of_locale(&code);
        if chosen.is_some() || code == Self::AUTO {
            return Ok(Self(chosen));
        }
        let codes = Vec::from_iter(Self::all().into_iter().map(<&str>::from)).join(", ");
        Err(format!("expected one of {codes}"))
    }
}

/// Light or dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// As the terminal or the desktop is.
    #[default]
    Auto,
    /// Light on dark.
    Dark,
    /// Dark on light.
    Light,
}

/// How a terminal draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PieceStyle {
    /// Large pictures where there is room, else the font's chess symbols.
    #[default]
    Auto,
    /// Always the font's chess symbols.
    Symbols,
    /// Letters for pieces, and nothing but ASCII anywhere.
    Ascii,
}
