//! Draws a view. All that it remembers between frames is about drawing and pointing.

use eframe::egui::{Align2, Rect, Theme, Ui, Vec2, vec2};
use parlor_play::view::{Screen, View};
use parlor_play::{Command, Interruption};
use parlor_words::tr;

use crate::art::Sprites;
use crate::board::Board;
use crate::canvas::{Canvas, Cut, Face, GAP, PHONE};
use crate::chrome::{self, Toolbar};
use crate::menu::{self, Home};
use crate::palette::Palette;
use crate::table;
use crate::tetris::Tetris;

/// With less room than this nothing can be played, whatever a window manager allows.
const USABLE: Vec2 = vec2(300.0, 260.0);
const MARGIN: f32 = 16.0;
const PHONE_MARGIN: f32 = 6.0;

/// What the bars leave to a screen.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub body: Rect,
    /// On a phone held sideways, the whole height beside the bars, for a board or a field.
    pub stage: Option<Rect>,
}

#[derive(Default)]
pub(crate) struct Scene {
    sprites: Sprites,
    toolbar: Toolbar,
    home: Home,
    board: Board,
    tetris: Tetris,
    too_small: bool,
    pub by_touch: bool,
}

impl Scene {
    /// Gives the keys that move about the window, not about the game, their meaning.
    pub fn steer(&mut self, command: Command, backwards: bool, view: &View) -> Option<Command> {
        match &view.screen {
            _ if view.dialog.is_some() => Some(command),
            Screen::Menu(menu) if menu.awaits_key => Some(command),
            Screen::Menu(menu) => Some(menu::steer(self.home.steer(command, menu), backwards)),
            // Any key may be bound to a control.
            Screen::Tetris(tetris) if tetris.banner.is_none() && !tetris.controls.is_empty() => {
                Some(command)
            }
            _ => self.toolbar.steer(command, backwards, &view.buttons),
        }
    }

    /// Draws `view` all over `ui`, and returns what the pointer asked for.
    pub fn show(&mut self, ui: &mut Ui, view: &View) -> Vec<Command> {
        let palette = &palette(ui, view);
        style(ui, palette);
        let whole = ui.max_rect();
        let mut commands = Vec::new();
        let mut sprites = std::mem::take(&mut self.sprites);
        let canvas = &mut Canvas {
            ui,
            palette,
            sprites: &mut sprites,
            commands: &mut commands,
            covered: false,
            by_touch: self.by_touch,
        };
        self.tetris.pad.notice_lifted(canvas);
        canvas.fill(whole.expand(MARGIN), 0.0, palette.background);

        let too_small = whole.width() < USABLE.x || whole.height() < USABLE.y;
        if too_small {
            canvas.line(
                whole,
                Align2::CENTER_CENTER,
                Face::BODY.set(&tr!("window-enlarge"), palette.text),
            );
            canvas.announce(whole, "too small", &tr!("window-too-small"));
        } else {
            self.show_all(canvas, whole, view);
        }
        if !std::mem::replace(&mut self.too_small, too_small) && too_small {
            canvas.send(Command::Interrupt(Interruption::TooSmall));
        }
        self.sprites = sprites;
        commands
    }

    fn show_all(&mut self, canvas: &mut Canvas, whole: Rect, view: &View) {
        let margin = if whole.size().min_elem() < PHONE { PHONE_MARGIN } else { MARGIN };
        let mut body = whole.shrink2(vec2(margin, 0.0));
        let stage = stage_width(whole, view).filter(|_| self.by_touch).map(|width| {
            let stage = body.cut_left(width).shrink2(vec2(0.0, margin));
            body.cut_left(2.0 * margin);
            stage
        });
        canvas.covered = view.dialog.is_some() || self.toolbar.is_unfolded();
        self.toolbar.header(canvas, body.cut_top(chrome::BAR_HEIGHT), view);
        if let Some(warning) = &view.warning {
            chrome::warning(canvas, &mut body, warning);
        }
        let has_footer = !matches!(view.screen, Screen::Menu(_));
        let footer = body.cut_bottom(if has_footer { chrome::BAR_HEIGHT } else { GAP });
        let room = Room { body, stage };
        match &view.screen {
            Screen::Menu(menu) if menu.is_home => self.home.show(canvas, body, view, menu),
            Screen::Menu(menu) => menu::form(canvas, body, view, menu),
            Screen::Board(screen) => self.board.show(canvas, room, view, screen, &self.toolbar),
            Screen::Tetris(screen) => self.tetris.show(canvas, room, view, screen, &self.toolbar),
            Screen::Table(rows) => table::show(canvas, body, view, rows, &self.toolbar),
        }
        if !matches!(view.screen, Screen::Board(_)) {
            self.board = Board::default();
        }
        canvas.covered = view.dialog.is_some();
        self.toolbar.footer(canvas, footer, view);
        canvas.covered = false;
        if let Some(dialog) = &view.dialog {
            chrome::dialog(canvas, whole, dialog);
        }
        if canvas.ui.input(|input| !input.raw.hovered_files.is_empty()) {
            chrome::drop_target(canvas, whole);
        }
    }
}

fn stage_width(whole: Rect, view: &View) -> Option<f32> {
    let width = match &view.screen {
        Screen::Board(_) => whole.height().min(whole.width() * 0.5),
        Screen::Tetris(_) => whole.width() * 0.66,
        Screen::Menu(_) | Screen::Table(_) => return None,
    };
    (whole.height() < PHONE && whole.width() > 1.5 * whole.height()).then_some(width)
}

fn palette(ui: &Ui, view: &View) -> Palette {
    let palette = Palette::new(ui.ctx().theme() == Theme::Dark, view.look.colour_blind);
    match &view.screen {
        Screen::Board(screen) => palette.for_board(screen.board.style),
        _ => palette,
    }
}

/// Dresses the little that egui draws itself: scroll bars and tooltips.
fn style(ui: &mut Ui, palette: &Palette) {
    ui.ctx().global_style_mut(|style| {
        style.visuals.window_fill = palette.surface;
        style.visuals.window_stroke.color = palette.border;
        style.visuals.override_text_color = Some(palette.text);
    });
    let scroll = &mut ui.spacing_mut().scroll;
    (scroll.floating_width, scroll.bar_width) = (3.0, 7.0);
    (scroll.dormant_handle_opacity, scroll.active_background_opacity) = (0.35, 0.0);
}
