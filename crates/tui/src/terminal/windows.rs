//! Input from the Windows console.
//!
//! Its records are read as they are: `crossterm` would drop Shift and the places of keys.

use std::collections::HashSet;
use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use crossterm_winapi::{Console, EventFlags, Handle, InputRecord, KeyEventRecord};
use parlor_play::{Key, Stroke};
use termina::event::{Modifiers, MouseButton, MouseEvent, MouseEventKind};

use super::event::{Event, Input, KeyReport};

/// The console types a paste, key by key. Nobody types so many different letters at once.
const PASTED_LETTERS: usize = 4;
const PASTE_GAP: Duration = Duration::from_millis(30);

// The bits of a record's control keys.
const ALT: u32 = 0b11;
const CONTROL: u32 = 0b1100;
const SHIFT: u32 = 0x10;
const ENHANCED: u32 = 0x100;

pub(super) fn read_input(events: Sender<Event>) {
    thread::spawn(move || {
        let _ = forward(&events);
        events.send(Event::Exit)
    });
}

fn forward(events: &Sender<Event>) -> io::Result<()> {
    let console = Console::from(Handle::current_in_handle()?);
    let send = |event| events.send(event).map_err(io::Error::other);
    let send_input = |input| send(Event::Input(input, Instant::now()));
    let mut hands = Hands::default();
    send_input(Input::PromisesReleases)?;
    loop {
        let mut records = vec![console.read_single_input_event()?];
        records.extend(console.read_console_input()?);
        let is_paste = typing(&records).collect::<HashSet<_>>().len() >= PASTED_LETTERS;
        if is_paste {
            thread::sleep(PASTE_GAP);
            while console.number_of_console_input_events()? > 0 {
                records.extend(console.read_console_input()?);
                thread::sleep(PASTE_GAP);
            }
            let units: Vec<u16> = typing(&records).collect();
            send_input(Input::Paste(String::from_utf16_lossy(&units)))?;
        }
        for record in records {
            match record {
                InputRecord::KeyEvent(key) if !(is_paste && (key.key_down || types(&key))) => {
                    send_input(hands.key(&key))?;
                }
                InputRecord::MouseEvent(mouse) => send_input(hands.mouse(mouse))?,
                InputRecord::FocusEvent(focus) if !focus.set_focus => {
                    hands = Hands::default();
                    send_input(Input::FocusLost)?;
                }
                InputRecord::WindowBufferSizeEvent(_) => send(Event::Resized)?,
                _ => {}
            }
        }
    }
}

/// The UTF-16 that `records` type.
fn typing(records: &[InputRecord]) -> impl Iterator<Item = u16> {
    records.iter().flat_map(|record| match record {
        InputRecord::KeyEvent(key) if key.u_char != 0 && types(key) => {
            std::iter::repeat_n(key.u_char, key.repeat_count.max(1).into())
        }
        _ => std::iter::repeat_n(0, 0),
    })
}

/// A letter that no key has comes with the release of Alt.
fn types(key: &KeyEventRecord) -> bool {
    const ALT_KEY: u16 = 0x12;
    key.key_down != (key.virtual_key_code == ALT_KEY)
}

/// What is held down: the console calls a repeat a press, and a drag a move.
#[derive(Default)]
struct Hands {
    keys: HashSet<u32>,
    button: Option<MouseButton>,
}

impl Hands {
    fn key(&mut self, record: &KeyEventRecord) -> Input {
        let held = |state| record.control_key_state.has_state(state);
        let letter = char::from_u32(record.u_char.into()).filter(|letter| !letter.is_control());
        let letter = letter.map(Key::Char);
        let place = u32::from(record.virtual_scan_code) + if held(ENHANCED) { ENHANCED } else { 0 };
        if letter.is_some() && types(record) && (place == 0 || !record.key_down) {
            let stroke = Stroke::Press;
            return Input::Key(KeyReport { place: None, typed: letter, plain: letter, stroke });
        }
        let stroke = if !record.key_down {
            self.keys.remove(&place);
            Stroke::Release
        } else if self.keys.insert(place) {
            Stroke::Press
        } else {
            Stroke::Repeat
        };
        let (typed, plain) = match virtual_key(record.virtual_key_code) {
            // Control with Alt is AltGr, which types.
            Some(Key::Char(plain)) if held(CONTROL) && !held(ALT) => {
                (Some(Key::Ctrl(plain)), Some(Key::Ctrl(plain)))
            }
            plain @ (Some(Key::Char(_)) | None) => (letter, plain.or(letter)),
            named => (named, named),
        };
        Input::Key(KeyReport { place: Some(place), typed, plain, stroke })
    }

    fn mouse(&mut self, record: crossterm_winapi::MouseEvent) -> Input {
        let (buttons, at) = (record.button_state, record.mouse_position);
        let is_down = |button: MouseButton| match button {
            MouseButton::Left => buttons.left_button(),
            _ => buttons.right_button(),
        };
        let kind = match (record.event_flags, self.button) {
            (EventFlags::MouseWheeled, _) if buttons.scroll_up() => MouseEventKind::ScrollUp,
            (EventFlags::MouseWheeled, _) => MouseEventKind::ScrollDown,
            (_, Some(held)) if is_down(held) => MouseEventKind::Drag(held),
            (_, Some(held)) => {
                self.button = None;
                MouseEventKind::Up(held)
            }
            (_, None) => {
                let both = [MouseButton::Left, MouseButton::Right];
                self.button = both.into_iter().find(|&button| is_down(button));
                self.button.map_or(MouseEventKind::Moved, MouseEventKind::Down)
            }
        };
        let mut modifiers = Modifiers::NONE;
        modifiers.set(Modifiers::SHIFT, record.control_key_state.has_state(SHIFT));
        modifiers.set(Modifiers::CONTROL, record.control_key_state.has_state(CONTROL));
        modifiers.set(Modifiers::ALT, record.control_key_state.has_state(ALT));
        Input::Mouse(MouseEvent { kind, column: at.x as u16, row: at.y as u16, modifiers })
    }
}

fn virtual_key(code: u16) -> Option<Key> {
    Some(match u8::try_from(code).ok()? {
        0x08 => Key::Backspace,
        0x09 => Key::Tab,
        0x0d => Key::Enter,
        0x10 => Key::Shift,
        0x1b => Key::Escape,
        0x21 => Key::PageUp,
        0x22 => Key::PageDown,
        0x23 => Key::End,
        0x24 => Key::Home,
        0x25 => Key::Left,
        0x26 => Key::Up,
        0x27 => Key::Right,
        0x28 => Key::Down,
        0x2e => Key::Delete,
        function @ 0x70..=0x87 => Key::Function(function - 0x6f),
        0xbc => Key::Char(','),
        0xbe => Key::Char('.'),
        plain @ (b' ' | b'0'..=b'9' | b'A'..=b'Z') => Key::Char(plain.to_ascii_lowercase().into()),
        _ => return None,
    })
}
