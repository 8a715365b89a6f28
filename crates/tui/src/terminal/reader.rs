//! The thread that reads the terminal.

use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

use crossterm::event::{self, Event as Input, KeyEventKind};
use parlor_play::Key;

use super::Event;
use super::background::{Heard, ReplyFilter};

pub(super) fn start(events: Sender<Event>) {
    thread::spawn(move || {
        let mut replies = ReplyFilter::default();
        while let Ok(input) = event::read() {
            let event = match input.as_key_event().map(|key| replies.hear(key)) {
                Some(Heard::Part) => continue,
                Some(Heard::Reply { light }) => Event::Background { light },
                Some(Heard::Key) | None => classify(input),
            };
            if events.send(event).is_err() {
                return;
            }
        }
        let _ = events.send(Event::Exit);
    });
}

/// In raw mode, the keys that would have sent signals are ours to act on.
fn classify(input: Input) -> Event {
    let pressed = input.as_key_event().filter(|key| key.kind == KeyEventKind::Press);
    match pressed.and_then(crate::input::key).map(Key::as_bound) {
        Some(Key::Ctrl('c')) => Event::Exit,
        Some(Key::Ctrl('z')) => Event::Suspend,
        _ => Event::Input(input, Instant::now()),
    }
}
