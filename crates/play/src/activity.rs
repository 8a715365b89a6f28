//! What every screen of the flow has in common.

use std::path::Path;

use parlor_base::{InputError, message};
use web_time::Instant;

use crate::context::Context;
use crate::view::{Screen, Sidebar};
use crate::{Action, Command, Interruption, Key, Stroke};

/// An error is shown to the player and changes nothing.
pub(crate) type Handled = Result<(), InputError>;

/// An activity, or why it cannot be begun.
pub(crate) type Opened = Result<Box<dyn Activity>, InputError>;

/// One thing that the player can be doing: a menu, a game, a review. They stack, and the top one is live.
///
/// The [`App`](crate::App) deals with dialogs, typing, shortcuts, help, going back and quitting.
pub(crate) trait Activity {
    /// The activity's part of the view.
    fn page(&self, cx: &Context) -> Page;

    /// The [address](crate::address) that leads back to it, if one does.
    fn address(&self) -> Option<String> {
        None
    }

    /// What is on offer now, the most useful first. Nothing else is ever passed to `act`.
    fn actions(&self, _cx: &Context) -> Vec<Action> {
        Vec::new()
    }

    /// Does what a shortcut, a button or a word asked for.
    fn act(&mut self, _action: Action, _cx: &mut Context) -> Handled {
        Ok(())
    }

    /// Takes the answer to a question put with [`Context::confirm`].
    fn answered(&mut self, _about: Action, _choice: usize, _cx: &mut Context) -> Handled {
        Ok(())
    }

    /// Takes a command that is no action: a click, a line that is no action's word, an unbound key.
    fn handle(&mut self, command: Command, cx: &mut Context) -> Handled;

    /// Takes pasted text, if it means something particular here.
    fn paste(&mut self, _text: &str, _cx: &mut Context) -> Option<Handled> {
        None
    }

    /// Takes a file that was dropped or picked, if it means something particular here.
    fn take_file(&self, _path: &Path, _cx: &mut Context) -> Option<Handled> {
        None
    }

    /// Closes something within the activity in place of going back, and says whether it did.
    fn step_back(&mut self, _cx: &mut Context) -> bool {
        false
    }

    /// Sees every stroke before typing and shortcuts do; true keeps it from them.
    ///
    /// The key is [as bound](Key::as_bound). Releases arrive here even under a dialog.
    fn intercept(&mut self, _key: Key, _stroke: Stroke, _cx: &mut Context) -> bool {
        false
    }

    /// Whether it intercepts every key but the one for going back.
    fn awaits_key(&self) -> bool {
        false
    }

    /// The key for `action`, where it is not the table's.
    fn rebound(&self, _action: Action, _cx: &Context) -> Option<Key> {
        None
    }

    /// What the player is to type, if keys are typing here.
    fn prompt(&self, _cx: &Context) -> Option<Prompt> {
        None
    }

    /// Help on whatever is no action: how to move.
    fn help(&self, _cx: &Context) -> Vec<(String, String)> {
        Vec::new()
    }

    /// Catches up with `cx.now` and with its workers. Called before and after every command.
    fn tick(&mut self, _cx: &mut Context) {}

    /// When the next tick is needed, if time alone will change anything.
    fn next_deadline(&self, _cx: &Context) -> Option<Instant> {
        None
    }

    /// Whether it waits for a worker rather than for the player.
    fn is_busy(&self) -> bool {
        false
    }

    /// The player cannot attend. After a stall, `cx.now` is still the last moment before it.
    fn interrupt(&mut self, _why: Interruption, _cx: &mut Context) {}

    /// A dialog or another activity now hides this one.
    fn covered(&mut self, _cx: &mut Context) {}

    /// The activity above this one has closed.
    fn uncovered(&mut self, _cx: &mut Context) {}

    /// It is about to be dropped: the last chance to save.
    fn leave(&mut self, _cx: &mut Context) {}
}

/// An activity's part of the view.
pub(crate) struct Page {
    pub title: String,
    pub screen: Screen,
    pub sidebar: Sidebar,
}

impl Page {
    pub fn new(title: impl Into<String>, screen: Screen) -> Self {
        Self { title: title.into(), screen, sidebar: Sidebar::default() }
    }
}

/// What is to be typed.
pub(crate) enum Prompt {
    /// A move or an action's word, in Latin letters whatever the layout.
    Move(String),
    /// Any text, such as a name, which is never taken for an action.
    Text(String),
}

/// The actions whose condition holds, for [`Activity::actions`].
pub(crate) fn on_offer(offers: &[(Action, bool)]) -> Vec<Action> {
    offers.iter().filter_map(|&(action, offered)| offered.then_some(action)).collect()
}

/// The error for a typed line that means nothing here.
pub(crate) fn not_a_command(line: &str, offered: &[Action]) -> InputError {
    let always = [Action::Help, Action::Back, Action::Quit];
    let words: Vec<_> = offered.iter().chain(&always).map(|action| action.word()).collect();
    match line {
        "" => message!("flow-nothing-typed", words).into(),
        line => InputError::unknown(message!("kind-command"), line, &words),
    }
}

/// The error for a move that is typed after the end.
pub(crate) fn game_is_over() -> InputError {
    let words = [Action::New, Action::Review, Action::Quit].map(Action::word);
    message!("flow-game-is-over", words).into()
}
