//! Keys and the mouse, as commands.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyEventState, KeyModifiers, ModifierKeyCode,
    MouseButton, MouseEvent, MouseEventKind,
};
use parlor_play::view::Cell;
use parlor_play::{Command, Interruption, Key, Stroke};
use ratatui::layout::Position;

use crate::draw::{Attention, Hotspots};

/// Turns input into commands, and keeps what only the screen cares about.
#[derive(Debug)]
pub(crate) struct Controls {
    key_releases: bool,
    attention: Attention,
}

impl Controls {
    pub fn new(key_releases: bool) -> Self {
        Self { key_releases, attention: Attention::default() }
    }

    pub fn attention(&self) -> Attention {
        self.attention
    }

    pub fn reset_scroll(&mut self) {
        self.attention.scroll = 0;
    }

    pub fn translate(&mut self, event: Event, hotspots: &Hotspots) -> Vec<Command> {
        match event {
            Event::Key(key) => self.key(key, hotspots),
            Event::Mouse(mouse) => self.mouse(mouse, hotspots).into_iter().collect(),
            Event::Paste(text) => vec![Command::Paste(text)],
            Event::FocusLost => vec![Command::Interrupt(Interruption::FocusLost)],
            Event::FocusGained | Event::Resize(..) => Vec::new(),
        }
    }

    fn key(&mut self, event: KeyEvent, hotspots: &Hotspots) -> Vec<Command> {
        let mut commands = Vec::new();
        let stroke = match event.kind {
            KeyEventKind::Press => Stroke::Press,
            KeyEventKind::Repeat => Stroke::Repeat,
            KeyEventKind::Release => Stroke::Release,
        };
        // Some terminals accept the request for releases and send none, so seeing is believing.
        if stroke != Stroke::Press && !std::mem::replace(&mut self.key_releases, true) {
            commands.push(Command::KeyReleases(true));
        }
        self.attention.has_acted |= stroke == Stroke::Press;
        let Some(key) = key(event) else { return commands };
        if stroke == Stroke::Release || !self.scroll(key, hotspots) {
            commands.push(Command::Key(key, stroke));
        }
        commands
    }

    /// Scrolls a dialog that is too long for the screen, if there is one and `key` does that.
    fn scroll(&mut self, key: Key, hotspots: &Hotspots) -> bool {
        const PAGE: isize = 10;
        let lines = match key {
            _ if hotspots.hidden_lines == 0 => return false,
            Key::Up => -1,
            Key::Down => 1,
            Key::PageUp => -PAGE,
            Key::PageDown => PAGE,
            _ => return false,
        };
        let scroll = &mut self.attention.scroll;
        *scroll = scroll.saturating_add_signed(lines).min(hotspots.hidden_lines);
        true
    }

    fn mouse(&mut self, event: MouseEvent, hotspots: &Hotspots) -> Option<Command> {
        let under = hotspots.at(Position::new(event.column, event.row));
        self.attention.hovered = under.and_then(touched);
        match event.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.attention.pressed = self.attention.hovered;
                self.attention.has_acted = true;
                under.cloned()
            }
            MouseEventKind::Up(MouseButton::Left) => {
                let (from, to) = (self.attention.pressed.take()?, self.attention.hovered?);
                (from != to && hotspots.lifted == Some(from)).then_some(Command::Drag(from, to))
            }
            // Sweeping along a graph or a timeline follows the pointer.
            MouseEventKind::Drag(MouseButton::Left) if self.attention.pressed.is_none() => {
                under.filter(|command| matches!(command, Command::Seek(_))).cloned()
            }
            MouseEventKind::ScrollUp if !self.scroll(Key::Up, hotspots) => {
                hotspots.wheel[0].clone()
            }
            MouseEventKind::ScrollDown if !self.scroll(Key::Down, hotspots) => {
                hotspots.wheel[1].clone()
            }
            _ => None,
        }
    }
}

fn touched(command: &Command) -> Option<Cell> {
    match command {
        Command::Touch(cell) => Some(*cell),
        _ => None,
    }
}

/// The key that the flow knows, if it knows this one.
pub(crate) fn key(event: KeyEvent) -> Option<Key> {
    let held = |modifier| event.modifiers.contains(modifier);
    Some(match event.code {
        // Windows reports AltGr, which types, as Control with Alt.
        KeyCode::Char(letter) if held(KeyModifiers::CONTROL) && !held(KeyModifiers::ALT) => {
            Key::Ctrl(letter)
        }
        KeyCode::Char(letter) if event.state.contains(KeyEventState::CAPS_LOCK) => {
            Key::Char(letter.to_ascii_uppercase())
        }
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::F(number) => Key::Function(number),
        KeyCode::Modifier(ModifierKeyCode::LeftShift | ModifierKeyCode::RightShift) => Key::Shift,
        _ => return None,
    })
}
