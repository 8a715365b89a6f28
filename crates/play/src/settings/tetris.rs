//! The `[tetris]` table of the settings file: handling and keys.

use std::collections::BTreeMap;

use parlor_base::{InputError, Message, message};
use parlor_tetris::live::{Handling, Key as Move};
use parlor_words::tr;
use serde::{Deserialize, Serialize};

use crate::{Action, Key};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct TetrisSettings {
    repeat_delay: KeyTime,
    repeat_rate: KeyTime,
    soft_drop: KeyTime,
    zen_fall: ZenFall,
    /// Only the controls that were rebound.
    keys: BTreeMap<Control, Binding>,
}

impl Default for TetrisSettings {
    fn default() -> Self {
        Self::with(Handling::USUAL, BTreeMap::new())
    }
}

impl TetrisSettings {
    fn with(handling: Handling, keys: BTreeMap<Control, Binding>) -> Self {
        Self {
            repeat_delay: KeyTime(handling.repeat_delay),
            repeat_rate: KeyTime(handling.repeat_rate),
            soft_drop: KeyTime(handling.soft_drop),
            zen_fall: ZenFall(handling.zen_fall),
            keys,
        }
    }

    pub(crate) fn handling(&self) -> Handling {
        Handling {
            repeat_delay: self.repeat_delay.0,
            repeat_rate: self.repeat_rate.0,
            soft_drop: self.soft_drop.0,
            zen_fall: self.zen_fall.0,
        }
    }

    pub(crate) fn set_handling(&mut self, handling: Handling) {
        *self = Self::with(handling, std::mem::take(&mut self.keys));
    }

    /// What `key` does. A key that the player bound is taken from any control that had it by
    /// default.
    pub(crate) fn control_of(&self, key: Key) -> Option<Control> {
        let chosen = self.keys.iter().find(|(_, binding)| binding.0.contains(&key));
        let usual = |control: &Control| {
            !self.keys.contains_key(control) && control.usual_keys().contains(&key)
        };
        chosen.map(|(&control, _)| control).or_else(|| Control::ALL.into_iter().find(usual))
    }

    pub(crate) fn keys_of(&self, control: Control) -> Vec<Key> {
        let keys = self.keys.get(&control).map_or(control.usual_keys(), |binding| &binding.0);
        keys.iter().copied().filter(|&key| self.control_of(key) == Some(control)).collect()
    }

    /// Makes `key` the only key of `control`, and no other's.
    pub(crate) fn bind(&mut self, control: Control, key: Key) {
        self.keys.values_mut().for_each(|binding| binding.0.retain(|&bound| bound != key));
        self.keys.insert(control, Binding(vec![key]));
    }
}

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "their labels say what they do")]
pub enum Control {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    TurnRight,
    TurnLeft,
    HalfTurn,
    Hold,
    LeftWall,
    RightWall,
    Floor,
    Pause,
    Restart,
}

impl Control {
    pub(crate) const ALL: [Self; 13] = {
        use Control::*;
        [
            Left, Right, SoftDrop, HardDrop, TurnRight, TurnLeft, HalfTurn, Hold, LeftWall,
            RightWall, Floor, Pause, Restart,
        ]
    };

    /// Its usual keys, and what it does to the piece.
    const fn keys_and_movement(self) -> (&'static [Key], Option<Move>) {
        use Key::Char;
        match self {
            Self::Left => (&[Key::Left], Some(Move::Left)),
            Self::Right => (&[Key::Right], Some(Move::Right)),
            Self::SoftDrop => (&[Key::Down], Some(Move::SoftDrop)),
            Self::HardDrop => (&[Char(' ')], Some(Move::HardDrop)),
            Self::TurnRight => (&[Key::Up, Char('x')], Some(Move::Clockwise)),
            Self::TurnLeft => (&[Char('z')], Some(Move::Anticlockwise)),
            Self::HalfTurn => (&[Char('a')], Some(Move::HalfTurn)),
            Self::Hold => (&[Char('c'), Key::Shift], Some(Move::Hold)),
            Self::LeftWall => (&[Char(',')], Some(Move::LeftWall)),
            Self::RightWall => (&[Char('.')], Some(Move::RightWall)),
            Self::Floor => (&[Char('m')], Some(Move::Floor)),
            Self::Pause => (const { &[Action::Pause.key(false)] }, None),
            Self::Restart => (const { &[Action::Restart.key(false)] }, None),
        }
    }

    pub(crate) fn label(self) -> Message {
        match self {
            Self::Left => message!("control-left"),
            Self::Right => message!("control-right"),
            Self::SoftDrop => message!("control-soft-drop"),
            Self::HardDrop => message!("control-hard-drop"),
            Self::TurnRight => message!("control-turn-right"),
            Self::TurnLeft => message!("control-turn-left"),
            Self::HalfTurn => message!("control-half-turn"),
            Self::Hold => message!("control-hold"),
            Self::LeftWall => message!("control-left-wall"),
            Self::RightWall => message!("control-right-wall"),
            Self::Floor => message!("control-floor"),
            Self::Pause => message!("control-pause"),
            Self::Restart => message!("control-restart"),
        }
    }

    const fn usual_keys(self) -> &'static [Key] {
        self.keys_and_movement().0
    }

    /// Whether it does in one press what holding another key does.
    pub(crate) const fn slides(self) -> bool {
        matches!(self, Self::LeftWall | Self::RightWall | Self::Floor)
    }

    pub(crate) const fn movement(self) -> Option<Move> {
        self.keys_and_movement().1
    }
}

/// Refuses the keys that must always lead out of a game and to its help.
pub(crate) fn bindable(key: Key) -> Result<Key, InputError> {
    match [Action::Back, Action::Help].into_iter().find(|action| action.key(false) == key) {
        Some(action) => {
            Err(message!("handling-key-is-kept", key = key.name(), command = action.word()).into())
        }
        None => Ok(key),
    }
}

/// Keys by their names, with spaces between: `Up x`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Binding(Vec<Key>);

impl TryFrom<String> for Binding {
    type Error = InputError;

    fn try_from(names: String) -> Result<Self, InputError> {
        let keys = names.split_whitespace().map(|name| name.parse().and_then(bindable));
        keys.collect::<Result<_, _>>().map(Self)
    }
}

impl From<Binding> for String {
    fn from(binding: Binding) -> Self {
        binding.0.iter().map(Key::to_string).collect::<Vec<_>>().join(" ")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
struct KeyTime(u16);

impl TryFrom<i64> for KeyTime {
    type Error = String;

    fn try_from(ms: i64) -> Result<Self, String> {
        let time = u16::try_from(ms).ok().filter(|time| Handling::KEY_TIMES.contains(time));
        time.map(Self)
            .ok_or_else(|| tr!("handling-bad-key-time", high = Handling::KEY_TIMES.end(), ms))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
struct ZenFall(u16);

impl TryFrom<i64> for ZenFall {
    type Error = String;

    fn try_from(ms: i64) -> Result<Self, String> {
        let (low, high) = Handling::ZEN_FALLS.into_inner();
        let time = u16::try_from(ms).ok().filter(|&time| time == 0 || (low..=high).contains(&time));
        time.map(Self).ok_or_else(|| tr!("handling-bad-fall-time", low, high, ms))
    }
}
