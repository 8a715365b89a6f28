//! The window as a player meets it: real input events in, the accessibility tree out.

mod board;
mod keys;
mod screens;
mod touch;

use std::time::{Duration, Instant};

use eframe::egui::{self, Event, Modifiers, Pos2, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use parlor_base::GameName;
use parlor_play::view::{BoardScreen, Screen, View};
use parlor_play::{App, Desktop, FrontEnd, GameRequest, Launch, Seating, Start};
use tempfile::TempDir;

use crate::{Host, Local, Window};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const SIZE: Vec2 = vec2(760.0, 480.0);

struct Desk {
    harness: Harness<'static, Window<Local>>,
    home: TempDir,
}

fn two_players(game: GameName, from: Option<&str>) -> GameRequest {
    GameRequest {
        seating: Seating::TwoPlayers,
        from: from.map(str::to_owned),
        ..GameRequest::new(game)
    }
}

impl Desk {
    fn open(start: Start) -> Self {
        let home = TempDir::new().unwrap();
        let launch =
            Launch { front_end: FrontEnd::Window, start, seed: Some(1), ..Launch::default() };
        let app = App::new(launch, Desktop::at(home.path()), Instant::now()).unwrap();
        let harness = Harness::builder().with_size(SIZE).build_eframe(|creation| {
            Window::new(Local::new(app, &creation.egui_ctx), &creation.egui_ctx)
        });
        Self { harness, home }
    }

    fn game(request: GameRequest) -> Self {
        Self::open(Start::Game(Box::new(request)))
    }

    fn view(&self) -> View {
        self.harness.state().host.view()
    }

    fn board(&self) -> BoardScreen {
        let Screen::Board(screen) = self.view().screen else {
            panic!("no board in {:?}", self.view())
        };
        *screen
    }

    fn moves(&self) -> String {
        self.view()
            .sidebar
            .moves
            .iter()
            .map(|listed| listed.name.as_str())
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// One frame with all of `events`, and one to show what came of them.
    fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.harness.run_steps(2);
    }

    fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < PATIENCE, "stuck at {:?}", self.view());
            std::thread::sleep(Duration::from_millis(10));
            self.harness.step();
        }
        self.harness.step();
    }

    /// The middle of the control whose label begins with `label`.
    fn find(&self, label: &str) -> Pos2 {
        let label = label.to_owned();
        self.harness
            .get_by(move |node| node.label().is_some_and(|own| own.starts_with(&label)))
            .rect()
            .center()
    }

    fn click(&mut self, label: &str) {
        self.drag(label, label);
    }

    fn drag(&mut self, from: &str, to: &str) {
        let (from, to) = (self.find(from), self.find(to));
        self.harness.input_mut().events.extend([Event::PointerMoved(from), button(from, true)]);
        self.harness.step();
        self.frame([Event::PointerMoved(to), button(to, false)]);
    }

    fn press(&mut self, keys: &[egui::Key]) {
        self.frame(
            keys.iter().flat_map(|&key| [true, false].map(|pressed| stroke(key, key, pressed))),
        );
    }

    /// Types each of the space-separated lines and Enter.
    fn enter(&mut self, lines: &str) {
        let enter =
            [true, false].map(|pressed| stroke(egui::Key::Enter, egui::Key::Enter, pressed));
        let typing = |line: &str| {
            line.chars()
                .map(|typed| Event::Text(typed.into()))
                .chain(enter.clone())
                .collect::<Vec<_>>()
        };
        self.frame(lines.split(' ').flat_map(typing));
    }

    fn focus(&self) -> String {
        use egui_kittest::kittest::NodeT;
        self.harness.get_by(|node| node.is_focused()).accesskit_node().label().unwrap_or_default()
    }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: egui::PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

fn stroke(key: egui::Key, position: egui::Key, pressed: bool) -> Event {
    Event::Key {
        key,
        physical_key: Some(position),
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    }
}
