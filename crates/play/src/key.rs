use std::fmt;
use std::str::FromStr;

use parlor_base::{InputError, message};
use parlor_words::tr;
use serde::{Deserialize, Serialize};

/// A key, whichever front end it came through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "keys are named as on the keyboard")]
pub enum Key {
    /// What the key types, in any alphabet and either case; a space too.
    Char(char),
    /// A letter with Control held.
    Ctrl(char),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Escape,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    /// Shift on its own, where the front end can tell.
    Shift,
    Function(u8),
}

/// What a key did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stroke {
    /// It went down; or, where releases are not reported, it may be repeating.
    Press,
    /// The system repeated it.
    Repeat,
    /// It came up.
    Release,
}

const NAMES: [(Key, &str); 15] = [
    (Key::Char(' '), "Space"),
    (Key::Up, "Up"),
    (Key::Down, "Down"),
    (Key::Left, "Left"),
    (Key::Right, "Right"),
    (Key::Enter, "Enter"),
    (Key::Escape, "Esc"),
    (Key::Tab, "Tab"),
    (Key::Backspace, "Backspace"),
    (Key::Delete, "Del"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::PageUp, "PgUp"),
    (Key::PageDown, "PgDn"),
    (Key::Shift, "Shift"),
];

const QWERTY: &str = "qwertyuiopasdfghjklzxcvbnm,.";
/// What the same keys type in other layouts, with `_` where that is no letter.
const OTHER_LAYOUTS: [&str; 6] = [
    "йцукенгшщзфывапролдячсмитьбю",
    "___________і________________",
    "_ςερτυθιοπασδφγηξκλζχψωβνμ__",
    "__קראטוןםפשדגכעיחלךזסבהנמצתץ",
    "ضصثقفغعهخحشسيبلاتنمئءؤر_ىةوز",
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ__",
];

/// The Latin letter or the sign on the key that typed `typed`, or `typed` itself.
pub(crate) fn latin(typed: char) -> char {
    if typed.is_ascii() {
        return typed;
    }
    let lower = typed.to_lowercase().next().unwrap_or(typed);
    let mut keys = OTHER_LAYOUTS.iter().flat_map(|layout| layout.chars().zip(QWERTY.chars()));
    match keys.find(|&(other, _)| other == lower) {
        Some((_, letter)) if lower == typed => letter,
        Some((_, letter)) => letter.to_ascii_uppercase(),
        None => typed,
    }
}

impl Key {
    /// Its name in the reader's language. `Display` gives its name in the settings file.
    pub fn name(self) -> String {
        match self {
            Self::Char(' ') => tr!("key-space"),
            Self::Char(_) | Self::Function(_) => self.to_string(),
            // A browser keeps Control for itself: there Ctrl-W closes the tab.
            Self::Ctrl(letter) if cfg!(target_family = "wasm") => {
                tr!("key-alt", letter = letter.to_uppercase().to_string())
            }
            Self::Ctrl(letter) => tr!("key-control", letter = letter.to_uppercase().to_string()),
            Self::Up => tr!("key-up"),
            Self::Down => tr!("key-down"),
            Self::Left => tr!("key-left"),
            Self::Right => tr!("key-right"),
            Self::Enter => tr!("key-enter"),
            Self::Escape => tr!("key-escape"),
            Self::Tab => tr!("key-tab"),
            Self::Backspace => tr!("key-backspace"),
            Self::Delete => tr!("key-delete"),
            Self::Home => tr!("key-home"),
            Self::End => tr!("key-end"),
            Self::PageUp => tr!("key-page-up"),
            Self::PageDown => tr!("key-page-down"),
            Self::Shift => tr!("key-shift"),
        }
    }

    /// The names of `keys`, with commas between.
    pub(crate) fn names(keys: &[Self]) -> String {
        Self::names_with(keys, &tr!("list-comma"))
    }

    pub(crate) fn names_with(keys: &[Self], between: &str) -> String {
        keys.iter().map(|key| key.name()).collect::<Vec<_>>().join(between)
    }

    /// What is printed on it: an arrow, or else its name.
    pub fn legend(self) -> String {
        match self {
            Self::Left => "←".to_owned(),
            Self::Right => "→".to_owned(),
            Self::Up => "↑".to_owned(),
            Self::Down => "↓".to_owned(),
            _ => self.name(),
        }
    }

    /// The key as bindings know it: whatever the layout, and with Caps Lock on or off.
    #[must_use]
    pub fn as_bound(self) -> Self {
        let plain = |typed| latin(typed).to_lowercase().next().unwrap_or(typed);
        match self {
            Self::Char(typed) => Self::Char(plain(typed)),
            Self::Ctrl(typed) => Self::Ctrl(plain(typed)),
            other => other,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMES.iter().find(|(key, _)| key == self), self) {
            (Some((_, name)), _) => f.pad(name),
            (None, Self::Ctrl(letter)) => f.pad(&format!("Ctrl-{}", letter.to_ascii_uppercase())),
            (None, Self::Function(number)) => f.pad(&format!("F{number}")),
            (None, Self::Char(typed)) => f.pad(&typed.to_string()),
            (None, other) => f.pad(&format!("{other:?}")),
        }
    }
}

impl FromStr for Key {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let single = |text: &str| text.parse::<char>().ok().filter(|typed| !typed.is_control());
        let lower = text.trim().to_lowercase();
        let named =
            NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(&lower)).map(|&(key, _)| key);
        let function =
            || lower.strip_prefix('f')?.parse().ok().filter(|number| (1..=24).contains(number));
        named
            .or_else(|| single(&lower).map(Self::Char))
            .or_else(|| single(lower.strip_prefix("ctrl-")?).map(Self::Ctrl))
            .or_else(|| function().map(Self::Function))
            .map(Self::as_bound)
            .ok_or_else(|| {
                InputError::unknown(message!("kind-key"), text, &NAMES.map(|(_, name)| name))
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_read_as_they_are_written() {
        let keys = [Key::Char('z'), Key::Char('f'), Key::Ctrl('u'), Key::Function(2)];
        for key in keys.into_iter().chain(NAMES.map(|(key, _)| key)) {
            assert_eq!(key.to_string().parse(), Ok(key));
        }
        assert!("Lfet".parse::<Key>().unwrap_err().to_string().contains("`Left`"));
    }

    #[test]
    fn other_alphabets_reach_the_same_keys() {
        assert!(OTHER_LAYOUTS.iter().all(|layout| layout.chars().count() == QWERTY.len()));
        assert_eq!("Та3".chars().map(latin).collect::<String>(), "Nf3");
        assert_eq!(Key::Char('Я').as_bound(), Key::Char('z'));
        assert_eq!(Key::Char('Ю').as_bound(), Key::Char('.'));
        assert_eq!(Key::Char('Ö').as_bound(), Key::Char('ö'));
        assert_eq!(Key::Ctrl('θ').as_bound(), Key::Ctrl('u'));
    }
}
