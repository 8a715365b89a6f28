//! Telling the player how to move the piece.

use parlor_base::Message;
use parlor_tetris::Rules;
use parlor_words::tr;

use crate::context::Context;
use crate::settings::Control;
use crate::{Action, Key};

/// Review's usual key restarts here.
const REVIEW_KEY: Key = Key::Char('v');

fn placement_help() -> Vec<(String, String)> {
    let rows = [
        ("3", tr!("falling-help-column")),
        ("right 3, r3", tr!("falling-help-facing")),
        ("hold r3, Lr3", tr!("falling-help-hold")),
        ("down 3@2", tr!("falling-help-tuck")),
    ];
    rows.map(|(typed, does)| (typed.to_owned(), does)).into()
}

/// The controls in few enough words for one line of a terminal, the most needed first.
fn summary() -> [(String, &'static [Control]); 8] {
    [
        (tr!("falling-keys-move"), &[Control::Left, Control::Right]),
        (tr!("falling-keys-turn"), &[Control::TurnLeft, Control::TurnRight]),
        (tr!("falling-keys-down"), &[Control::SoftDrop]),
        (tr!("falling-keys-drop"), &[Control::HardDrop]),
        (tr!("falling-keys-hold"), &[Control::Hold]),
        (tr!("falling-keys-180"), &[Control::HalfTurn]),
        (tr!("falling-keys-wall"), &[Control::LeftWall, Control::RightWall]),
        (tr!("falling-keys-floor"), &[Control::Floor]),
    ]
}

/// The player's keys.
pub(crate) struct Keys<'a> {
    /// The rules that a piece is steered under, if one is.
    pub rules: Option<Rules>,
    pub cx: &'a Context,
}

impl Keys<'_> {
    /// Every control with all its keys; or, with no piece to steer, the forms of a placement.
    pub fn help(&self) -> Vec<(String, String)> {
        if self.rules.is_none() {
            return placement_help();
        }
        let row = |control: Control| row(&self.working(control), control.label());
        Control::ALL.into_iter().filter_map(row).collect()
    }

    /// The keys to show beside the field. Those for the wall and the floor are left out where
    /// holding a key does their job.
    pub fn summary(&self) -> Vec<(Vec<Key>, String)> {
        let first_keys = |controls: &[Control]| {
            let needed =
                controls.iter().filter(|control| !(self.cx.key_releases && control.slides()));
            needed.filter_map(|&control| self.working(control).first().copied()).collect()
        };
        let rows =
            summary().map(|(label, controls)| -> (Vec<_>, _) { (first_keys(controls), label) });
        rows.into_iter().filter(|(keys, _)| !keys.is_empty()).collect()
    }

    pub fn pad(&self) -> Vec<(Control, String, Key)> {
        let button = |control: Control| {
            Some((control, control.label().to_string(), *self.working(control).first()?))
        };
        Control::ALL.into_iter().filter(|control| !control.slides()).filter_map(button).collect()
    }

    pub fn all(&self) -> Vec<Key> {
        Control::ALL
            .into_iter()
            .flat_map(|control| self.cx.settings.tetris.keys_of(control))
            .collect()
    }

    /// The key for an action beside these.
    pub fn rebound(&self, action: Action) -> Option<Key> {
        let settings = &self.cx.settings.tetris;
        let bound = |control| settings.keys_of(control).first().copied();
        let usual = match action {
            _ if self.cx.is_plain() => return None,
            Action::Pause | Action::Resume if let Some(key) = bound(Control::Pause) => {
                return Some(key);
            }
            Action::Restart if let Some(key) = bound(Control::Restart) => return Some(key),
            Action::Review => REVIEW_KEY,
            _ => action.key(false),
        };
        // A letter that a control has taken still works with Control held.
        match usual {
            Key::Char(letter) if settings.control_of(usual).is_some() => Some(Key::Ctrl(letter)),
            _ => Some(usual),
        }
    }

    /// The keys of `control`, if it moves the piece.
    fn working(&self, control: Control) -> Vec<Key> {
        let works = self.rules.is_some_and(|rules| match control {
            Control::Left | Control::Right | Control::HardDrop | Control::TurnRight => true,
            Control::SoftDrop => !matches!(rules, Rules::Research { .. }),
            _ => rules == Rules::Modern && control.movement().is_some(),
        });
        let mut keys = self.cx.settings.tetris.keys_of(control);
        // Shift on its own is reported only where releases are.
        keys.retain(|&key| works && (self.cx.key_releases || key != Key::Shift));
        keys
    }
}

fn row(keys: &[Key], label: Message) -> Option<(String, String)> {
    (!keys.is_empty()).then(|| (Key::names_with(keys, " "), label.to_string()))
}
