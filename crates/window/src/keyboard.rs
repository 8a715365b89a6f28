//! Key events as commands: what a key types on most screens, and where it lies in Tetris.

use eframe::egui::{self, Context, Event, FocusDirection, ImeEvent, Modifiers, ViewportCommand};
use parlor_play::view::{Screen, View};
use parlor_play::{Action, Command, Key, Stroke};

/// This frame's keys, text and changes of focus. F11 is dealt with here.
pub(crate) fn take_events(ctx: &Context) -> Vec<Event> {
    let is_ours = |event: &&Event| {
        use Event::*;
        matches!(
            event,
            Key { .. } | Text(_) | Ime(_) | Paste(_) | Copy | Cut | WindowFocused(false)
        )
    };
    let events = ctx.input(|input| input.events.iter().filter(is_ours).cloned().collect());
    if ctx.input(|input| input.key_pressed(egui::Key::F11)) {
        let fullscreen = ctx.input(|input| input.viewport().fullscreen == Some(true));
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!fullscreen));
    }
    // The flow has the cursor: egui must neither move the focus nor click what has it.
    ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    let clicks = |event: &Event| {
        matches!(event, Event::Key { key: egui::Key::Enter | egui::Key::Space, .. })
    };
    ctx.input_mut(|input| input.events.retain(|event| !clicks(event)));
    events
}

/// Which keys are down.
#[derive(Default)]
pub(crate) struct Keyboard {
    /// Each key that is down, by position, with what the flow was told it is.
    held: Vec<(egui::Key, Option<Key>)>,
    /// What became of the last key event, whose text may follow as an event of its own.
    last: LastKey,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum LastKey {
    #[default]
    Pressed,
    Repeated,
    Sent,
}

impl Keyboard {
    /// What `event` means on the screen that `view` shows.
    pub fn command(&mut self, event: &Event, view: &View) -> Option<Command> {
        match *event {
            Event::Key { key, physical_key, pressed: false, .. } => {
                self.release(physical_key.unwrap_or(key))
            }
            Event::Key { key, physical_key, modifiers, .. } => {
                let position = physical_key.unwrap_or(key);
                self.press(position, meaning(key, position, modifiers, goes_by_position(view)))
            }
            Event::Text(ref text) => self.typed(text),
            Event::Ime(ImeEvent::Commit(ref text)) => {
                view.entry.as_ref().map(|entry| Command::Typed(format!("{}{text}", entry.text)))
            }
            Event::Paste(ref text) => Some(Command::Paste(text.clone())),
            Event::Copy => Some(Command::Do(Action::CopyPosition)),
            Event::Cut if !cfg!(target_family = "wasm") => {
                Some(Command::Key(Key::Ctrl('x'), Stroke::Press))
            }
            _ => None,
        }
    }

    /// Lets go of every key, as no release will be seen while another window has the keyboard.
    pub fn release_all(&mut self) -> Vec<Command> {
        self.held
            .drain(..)
            .filter_map(|(_, key)| Some(Command::Key(key?, Stroke::Release)))
            .collect()
    }

    fn press(&mut self, position: egui::Key, key: Option<Key>) -> Option<Command> {
        let repeated = self.held.iter().any(|&(held, _)| held == position);
        if !repeated {
            self.held.push((position, key));
        }
        self.last = match key {
            Some(_) => LastKey::Sent,
            None if repeated => LastKey::Repeated,
            None => LastKey::Pressed,
        };
        Some(Command::Key(key?, if repeated { Stroke::Repeat } else { Stroke::Press }))
    }

    fn release(&mut self, position: egui::Key) -> Option<Command> {
        self.last = LastKey::default();
        let index = self.held.iter().position(|&(held, _)| held == position)?;
        Some(Command::Key(self.held.remove(index).1?, Stroke::Release))
    }

    fn typed(&mut self, text: &str) -> Option<Command> {
        let stroke = match std::mem::take(&mut self.last) {
            LastKey::Pressed => Stroke::Press,
            LastKey::Repeated => Stroke::Repeat,
            LastKey::Sent => return None,
        };
        Some(match text.parse() {
            Ok(typed) => Command::Key(Key::Char(typed), stroke),
            Err(_) => Command::Paste(text.to_owned()),
        })
    }
}

fn goes_by_position(view: &View) -> bool {
    match &view.screen {
        _ if view.dialog.is_some() || view.entry.is_some() => false,
        Screen::Menu(menu) => menu.awaits_key,
        screen => matches!(screen, Screen::Tetris(_)),
    }
}

/// The key to send, or `None` to wait for the text that it types.
fn meaning(
    key: egui::Key,
    position: egui::Key,
    modifiers: Modifiers,
    by_position: bool,
) -> Option<Key> {
    use egui::Key::{Minus, Plus, Questionmark, ShiftLeft, ShiftRight};
    // Control with Alt is how some systems report AltGr, which types.
    let (control, alt) = (modifiers.ctrl || modifiers.command, modifiers.alt);
    let (control, key) = match cfg!(target_family = "wasm") {
        // A browser keeps Control for itself. With Alt, a Mac's keys type other letters.
        true if control => return None,
        true => (alt, if alt { position } else { key }),
        false => (control && !alt, key),
    };
    match key {
        _ if control && let Some(letter) = symbol(key) => {
            letter.is_ascii_alphabetic().then_some(Key::Ctrl(letter))
        }
        ShiftLeft | ShiftRight => by_position.then_some(Key::Shift),
        _ if let Some(named) = named(key) => Some(named),
        // Help and the pace are known by their signs, wherever a layout puts them.
        Questionmark | Plus | Minus if by_position => symbol(key).map(Key::Char),
        _ if by_position => symbol(position).map(Key::Char),
        _ => None,
    }
}

/// What `key` types, unshifted, on a US keyboard.
fn symbol(key: egui::Key) -> Option<char> {
    match key {
        egui::Key::Space => Some(' '),
        egui::Key::Minus => Some('-'),
        egui::Key::Quote => Some('\''),
        _ => key.symbol_or_name().to_ascii_lowercase().parse().ok().filter(char::is_ascii),
    }
}

fn named(key: egui::Key) -> Option<Key> {
    Some(match key {
        egui::Key::ArrowUp => Key::Up,
        egui::Key::ArrowDown => Key::Down,
        egui::Key::ArrowLeft => Key::Left,
        egui::Key::ArrowRight => Key::Right,
        egui::Key::Enter => Key::Enter,
        egui::Key::Escape => Key::Escape,
        egui::Key::Tab => Key::Tab,
        egui::Key::Backspace => Key::Backspace,
        egui::Key::Delete => Key::Delete,
        egui::Key::Home => Key::Home,
        egui::Key::End => Key::End,
        egui::Key::PageUp => Key::PageUp,
        egui::Key::PageDown => Key::PageDown,
        egui::Key::F11 => return None,
        _ => Key::Function(key.name().strip_prefix('F')?.parse().ok()?),
    })
}
