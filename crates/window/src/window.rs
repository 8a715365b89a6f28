//! The loop: input to the flow, and the flow's view to the screen and the speaker.

use eframe::egui::{Context, Event, FontData, ThemePreference, Ui};
use parlor_play::view::View;
use parlor_play::{Command, Interruption, Theme};
use parlor_words::tr;

use crate::keyboard::{self, Keyboard};
use crate::scene::Scene;
use crate::{Sound, canvas};

pub(crate) const NAME: &str = "Parlor";

/// What a window stands on: a desktop, where the flow is at hand, or a browser, where it is in a worker.
pub trait Host {
    /// Lets the flow catch up with the time, before a frame.
    fn keep_up(&mut self, ctx: &Context);

    /// Does what the flow asks for by now, after a frame.
    fn obey(&mut self, ctx: &Context);

    /// Passes on what the player did.
    fn send(&mut self, command: Command);

    /// The latest that the flow has shown.
    fn view(&self) -> View;

    /// Begins `sound`, over any that is still heard.
    fn play(&mut self, sound: Sound);

    /// Names the window or the tab.
    fn set_title(&mut self, ctx: &Context, title: String);

    /// Whether the player is expected to use fingers, until they show what they do use.
    fn has_touch_screen(&self) -> bool {
        false
    }
}

/// Parlor as an [`eframe::App`].
pub struct Window<H> {
    pub(crate) host: H,
    keyboard: Keyboard,
    /// Some systems report a loss of focus to a window that is only just opening.
    has_had_focus: bool,
    scene: Scene,
    shown: Option<View>,
}

impl<H: Host> Window<H> {
    /// Prepares `ctx` for showing the flow of `host`.
    pub fn new(host: H, ctx: &Context) -> Self {
        Self::with_font(host, ctx, FontData::from_static(damascene_fonts_inter::INTER_VARIABLE))
    }

    /// The same, where the typeface is not built in.
    pub fn with_font(mut host: H, ctx: &Context, inter: FontData) -> Self {
        ctx.set_fonts(canvas::fonts(inter));
        host.send(Command::KeyReleases(true));
        let mut scene = Scene::default();
        scene.by_touch = host.has_touch_screen();
        Self { host, has_had_focus: false, keyboard: Keyboard::default(), scene, shown: None }
    }

    /// One frame: acts on the input that `ui` has, and draws all over it.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.host.keep_up(&ctx);
        self.take_input(&ctx);
        let view = self.host.view();
        self.dress(&ctx, &view);
        for command in self.scene.show(ui, &view) {
            self.host.send(command);
            ctx.request_repaint();
        }
        if let Some(sound) = self.shown.as_ref().and_then(|shown| Sound::between(shown, &view)) {
            self.host.play(sound);
        }
        self.shown = Some(view);
        self.host.obey(&ctx);
    }

    fn take_input(&mut self, ctx: &Context) {
        self.scene.by_touch |= ctx.input(|input| input.any_touches());
        for event in keyboard::take_events(ctx) {
            if event == Event::WindowFocused(false) && self.has_had_focus {
                self.keyboard.release_all().into_iter().for_each(|key| self.host.send(key));
                self.host.send(Command::Interrupt(Interruption::FocusLost));
            }
            self.scene.by_touch &= !matches!(event, Event::Key { pressed: true, .. });
            // What a key means depends on the screen, which the key before it may have changed.
            let view = self.host.view();
            let command = self.keyboard.command(&event, &view);
            let backwards = matches!(event, Event::Key { modifiers, .. } if modifiers.shift);
            if let Some(command) =
                command.and_then(|command| self.scene.steer(command, backwards, &view))
            {
                self.host.send(command);
            }
        }
        self.has_had_focus |= ctx.input(|input| input.focused);
    }

    fn dress(&mut self, ctx: &Context, view: &View) {
        ctx.set_theme(match view.look.theme {
            Theme::Auto => ThemePreference::System,
            Theme::Dark => ThemePreference::Dark,
            Theme::Light => ThemePreference::Light,
        });
        if self.shown.as_ref().is_none_or(|shown| shown.title != view.title) {
            let title = if view.title == NAME {
                NAME.to_owned()
            } else {
                tr!("window-title", title = view.title, program = NAME)
            };
            self.host.set_title(ctx, title);
        }
    }
}

impl<H: Host> eframe::App for Window<H> {
    /// Runs even while the window is hidden, so that bots and clocks go on.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.host.keep_up(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.host.send(Command::Exit);
    }
}
