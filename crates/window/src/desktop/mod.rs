//! A window of its own, with the flow on the thread that draws.

mod clock;
#[cfg_attr(all(windows, target_env = "gnu"), path = "silence.rs")]
mod speaker;

use eframe::egui::{Context, ViewportBuilder, ViewportCommand};
use parlor_play::view::View;
use parlor_play::{App, Command};
use parlor_words::tr;

use crate::{Host, Sound, Window, art, window};
use clock::Clock;
use speaker::Speaker;

const PROGRAM: &str = "parlor";
const FIRST_SIZE: [f32; 2] = [1080.0, 740.0];
const SMALLEST_SIZE: [f32; 2] = [400.0, 400.0];

/// Why no window could be opened.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    fn new(cause: &eframe::Error) -> Self {
        let command = command_without_window();
        Self(match cause {
            eframe::Error::WinitEventLoop(_) => tr!("window-no-display", command),
            _ => tr!("window-no-opengl", cause = cause.to_string(), command),
        })
    }
}

/// The command that started this program, less `--window`.
fn command_without_window() -> String {
    let arguments = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let words: Vec<_> = arguments.filter(|word| word != "--window").collect();
    let words = [PROGRAM].into_iter().chain(words.iter().map(String::as_str));
    shlex::try_join(words).unwrap_or_else(|_| PROGRAM.to_owned())
}

/// Shows `app` in a window until the player leaves. Call it once, from the main thread.
pub fn run(app: App) -> Result<(), Error> {
    let clock = Clock::standing();
    let viewport = ViewportBuilder::default()
        .with_app_id(PROGRAM)
        .with_icon(art::window_icon())
        .with_inner_size(FIRST_SIZE)
        .with_min_inner_size(SMALLEST_SIZE)
        .with_drag_and_drop(true);
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let open = |creation: &eframe::CreationContext| -> Box<dyn eframe::App> {
        let ctx = creation.egui_ctx.clone();
        // A caller that has its own handler for Ctrl-C and termination keeps it.
        let _ = ctrlc::set_handler(move || ctx.send_viewport_cmd(ViewportCommand::Close));
        let host =
            Local { clock, speaker: Some(Speaker::new()), ..Local::new(app, &creation.egui_ctx) };
        Box::new(Window::new(host, &creation.egui_ctx))
    };
    eframe::run_native(window::NAME, options, Box::new(|creation| Ok(open(creation))))
        .map_err(|cause| Error::new(&cause))
}

/// An [`App`] at hand.
pub struct Local {
    app: App,
    clock: Clock,
    speaker: Option<Speaker>,
}

impl Local {
    /// Has `app` wake `ctx`. It makes no sound.
    pub fn new(app: App, ctx: &Context) -> Self {
        let waker = ctx.clone();
        app.set_waker(move || waker.request_repaint());
        Self { app, clock: Clock::default(), speaker: None }
    }
}

impl Host for Local {
    fn keep_up(&mut self, ctx: &Context) {
        if !self.clock.runs_at(ctx.cumulative_frame_nr()) {
            ctx.request_repaint();
        }
        self.app.tick(self.clock.now());
        if let Some(file) = ctx.input_mut(|input| input.raw.dropped_files.drain(..).next()) {
            self.send(Command::OpenFile(file.path().to_owned()));
        }
        self.obey(ctx);
    }

    fn obey(&mut self, ctx: &Context) {
        if let Some(text) = self.app.take_copied() {
            ctx.copy_text(text);
        }
        if self.app.is_closed() {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        } else if let Some(deadline) = self.app.next_deadline() {
            ctx.request_repaint_after(deadline.saturating_duration_since(self.clock.now()));
        }
    }

    fn send(&mut self, command: Command) {
        self.app.handle(command, self.clock.now());
    }

    fn view(&self) -> View {
        self.app.view()
    }

    fn play(&mut self, sound: Sound) {
        self.speaker.iter().for_each(|speaker| speaker.play(sound));
    }

    fn set_title(&mut self, ctx: &Context, title: String) {
        ctx.send_viewport_cmd(ViewportCommand::Title(title));
    }
}
