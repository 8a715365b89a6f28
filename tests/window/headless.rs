//! The window's own code, fed with events and drawing to nowhere.

use std::path::Path;
use std::time::Instant;

use parlor_play::{App, Desktop, FrontEnd, GameRequest, Launch, Start};
use parlor_window::egui::{Context, Event, FullOutput, Key, Modifiers, Pos2, RawInput, Rect, Vec2};
use parlor_window::{Local, Window};

pub struct Headless {
    window: Window<Local>,
    ctx: Context,
    size: Vec2,
}

impl Headless {
    pub fn open(home: &Path, request: GameRequest, seed: u64, size: impl Into<Vec2>) -> Self {
        let start = Start::Game(Box::new(request));
        let launch =
            Launch { front_end: FrontEnd::Window, start, seed: Some(seed), ..Launch::default() };
        let ctx = Context::default();
        ctx.enable_accesskit();
        Self {
            window: Window::new(
                Local::new(App::new(launch, Desktop::at(home), Instant::now()).unwrap(), &ctx),
                &ctx,
            ),
            ctx,
            size: size.into(),
        }
    }

    pub fn frame(&mut self, events: Vec<Event>) -> FullOutput {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, self.size));
        let mut output =
            self.ctx.run_ui(RawInput { screen_rect, events, ..RawInput::default() }, |ui| {
                self.window.show(ui)
            });
        output.textures_delta.clear();
        output
    }

    pub fn enter(&mut self, line: &str) {
        let enter = |pressed| Event::Key {
            key: Key::Enter,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        self.frame(
            line.chars()
                .map(|typed| Event::Text(typed.into()))
                .chain([true, false].map(enter))
                .collect(),
        );
    }

    /// The middle of a board's cell, as `x y`.
    pub fn place_of(&mut self, cell: &str) -> String {
        let nodes = self.frame(Vec::new()).platform_output.accesskit_update.unwrap().nodes;
        let is_cell = |label: &str| label.starts_with(&format!("{cell},"));
        let area = nodes
            .iter()
            .find(|(_, node)| node.label().is_some_and(is_cell))
            .unwrap()
            .1
            .bounds()
            .unwrap();
        format!("{:.0} {:.0}", (area.x0 + area.x1) / 2.0, (area.y0 + area.y1) / 2.0)
    }
}
