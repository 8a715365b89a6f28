//! Themes: what a line does, or what kind of fault a move was.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::{InputError, Message, message};

/// No key is of more words.
const MOST_WORDS: usize = 4;

/// A theme's key, as JSON, stored reviews, puzzle files and `--theme` write it: `hangingPiece`.
///
/// Each game declares its own with [`themes!`](crate::themes!).
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Theme(Cow<'static, str>);

impl Theme {
    /// The theme with this key, which no game need know.
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self(key.into())
    }

    /// The key.
    pub fn key(&self) -> &str {
        &self.0
    }

    /// Whether one of `written` spells the key, or several in a row do, as "Hanging piece" does.
    pub fn is_among(&self, written: &[Self]) -> bool {
        let is_spelt_by =
            |words: &[Self]| bare(self.key()).eq(words.iter().flat_map(|word| bare(word.key())));
        (1..=written.len().min(MOST_WORDS)).any(|count| written.windows(count).any(is_spelt_by))
    }
}

/// A key without the case, spaces and punctuation that people type it with.
fn bare(key: &str) -> impl Iterator<Item = char> {
    key.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
}

/// A theme that a game knows, with its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ThemeInfo {
    /// The key.
    pub theme: Theme,
    /// What people call it.
    pub name: Message,
}

impl ThemeInfo {
    /// The habit that cures a player whom this theme keeps costing.
    pub fn advice(&self) -> Message {
        message!("theme-advice", theme = self.name)
    }

    /// The one of `known` whose key was typed.
    pub fn find<'a>(known: &'a [Self], typed: &str) -> Result<&'a Self, InputError> {
        known.iter().find(|info| bare(info.theme.key()).eq(bare(typed))).ok_or_else(|| {
            let keys = Vec::from_iter(known.iter().map(|info| info.theme.key()));
            InputError::unknown(message!("kind-theme"), typed, &keys)
        })
    }
}

/// A game's themes as an enum. Each has a key, and a message with its name and an `.advice`.
///
/// ```
/// parlor_base::themes! {
///     enum Pattern {
///         OpenFour = "openFour", "mnk-theme-open-four";
///     }
/// }
/// assert_eq!(parlor_base::Theme::from(Pattern::OpenFour).key(), "openFour");
/// assert_eq!(Pattern::infos()[0].name.key, "mnk-theme-open-four");
/// ```
#[macro_export]
macro_rules! themes {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {
            $($(#[$variant_attribute:meta])* $variant:ident = $key:literal, $words:literal;)*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[allow(missing_docs, reason = "the Fluent files say what each theme means")]
        $visibility enum $name {$(
            $(#[$variant_attribute])*
            $variant
        ),*}

        impl $name {
            /// Every theme, with its words.
            $visibility fn infos() -> Vec<$crate::ThemeInfo> {
                vec![$($crate::ThemeInfo {
                    theme: Self::$variant.into(),
                    name: $crate::message!($words),
                }),*]
            }
        }

        impl From<$name> for $crate::Theme {
            fn from(theme: $name) -> Self {
                Self::new(match theme {
                    $($name::$variant => $key),*
                })
            }
        }
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_theme_is_found_however_its_key_is_typed() {
        let known = [ThemeInfo { theme: Theme::new("backRankMate"), name: "name".into() }];
        for typed in ["backRankMate", "back-rank mate", "BACK_RANK_MATE"] {
            assert_eq!(ThemeInfo::find(&known, typed), Ok(&known[0]));
        }
        let refusal = ThemeInfo::find(&known, "backRankMat").unwrap_err();
        assert_eq!(refusal.message().key, "unknown-but-near");
    }
}
