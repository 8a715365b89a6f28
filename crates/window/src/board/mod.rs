//! Chess and the m,n,k games: the board, the players and the panel beside them.

mod editor;
mod grid;
mod ground;
mod men;
mod motion;
mod outline;
mod overlay;
mod pointer;
mod promotion;
mod seat;
mod spoken;
mod study;

use eframe::egui::{Align2, Id, Rect, Vec2, vec2};
use parlor_base::{GameResult, Side};
use parlor_play::view::{BoardScreen, Evaluation, Panel, View};
use parlor_words::tr;

pub(crate) use men::draw_man;

use crate::canvas::{Canvas, Cut, Face, GAP, SNUG, TEXT_INSET};
use crate::chrome::{self, ENTRY_HEIGHT, Toolbar};
use crate::scene::Room;
use crate::sidebar;
use grid::Grid;
use motion::Motion;
use pointer::Pointer;

const PANEL_SHARE: f32 = 0.33;
const PANEL_WIDTHS: (f32, f32) = (220.0, 400.0);
/// The analysis board's panel takes what room the board leaves, up to this.
const WIDEST_STUDY: f32 = 820.0;
/// The least height of a panel under a board. Any lower, it would have no room for the coach's words.
const PANEL_BELOW: f32 = 170.0;
/// In a lower body the seats have one line each.
const ROOM_FOR_FULL_SEATS: f32 = 460.0;
const STEPS_HEIGHTS: (f32, f32) = (28.0, 38.0);
const BAR_WIDTH: f32 = 22.0;
const SPACING: f32 = 8.0;

/// What is in motion on the board.
#[derive(Default)]
pub(crate) struct Board {
    motion: Motion,
    pointer: Pointer,
}

struct Layout {
    /// The board and its evaluation bar.
    board: Rect,
    /// The far player and the near one.
    seats: [Rect; 2],
    panel: Rect,
}

impl Layout {
    /// The panel goes beside the board or under it, whichever leaves the board larger.
    fn new(canvas: &Canvas, room: Room, screen: &BoardScreen, bar: f32) -> Self {
        let mut body = room.body;
        let (board, has_seats) = (&screen.board, screen.panel == Panel::Seats);
        let size_in =
            |room: Vec2| Grid::size_within(canvas, room - vec2(bar, 0.0), board) + vec2(bar, 0.0);
        if let Some(stage) = room.stage {
            let board = Rect::from_center_size(stage.center(), size_in(stage.size()));
            let seats = Self::abreast(&mut body, if has_seats { seat::LOW } else { 0.0 });
            return Self { board, seats, panel: body };
        }
        let mut panel_width = (body.width() * PANEL_SHARE)
            .clamp(PANEL_WIDTHS.0, PANEL_WIDTHS.1)
            .min(body.width() / 2.0);

        let beside = size_in(body.size() - vec2(panel_width + 1.5 * GAP, 0.0));
        let above = size_in(body.size() - vec2(0.0, seat::LOW + 2.0 * SPACING + PANEL_BELOW));
        if above.y > beside.y {
            let mut column = body.narrowed_to(above.x.max(PANEL_WIDTHS.1));
            let board = column.cut_top(above.y).narrowed_to(above.x);
            column.cut_top(SPACING);
            let is_roomy = column.height() > 2.0 * PANEL_BELOW;
            let seat_height = if is_roomy { seat::HEIGHT } else { seat::LOW };
            let seats = Self::abreast(&mut column, if has_seats { seat_height } else { 0.0 });
            return Self { board, seats, panel: column };
        }
        if matches!(screen.panel, Panel::Study(_)) {
            panel_width = (body.width() - beside.x - 1.5 * GAP).min(WIDEST_STUDY);
        }
        let height = beside.y.max(body.height().min(ROOM_FOR_FULL_SEATS));
        body =
            Rect::from_center_size(body.center(), vec2(beside.x + 1.5 * GAP + panel_width, height));
        let mut panel = canvas.aligned(body.cut_right(panel_width));
        let seat_height = if height < ROOM_FOR_FULL_SEATS { seat::LOW } else { seat::HEIGHT };
        let board = Align2::LEFT_CENTER.align_size_within_rect(beside, body);
        if !has_seats {
            return Self { board, seats: [Rect::ZERO; 2], panel };
        }
        let seats = [panel.cut_top(seat_height), panel.cut_bottom(seat_height)];
        Self { board, seats, panel: panel.shrink2(vec2(0.0, SPACING)) }
    }

    /// Seats side by side, cut from the top of `column`.
    fn abreast(column: &mut Rect, height: f32) -> [Rect; 2] {
        let mut places = column.cut_top(height).columns(2, SPACING);
        column.cut_top(SPACING.min(height));
        [(); 2].map(|()| places.next().unwrap_or(Rect::ZERO))
    }
}

impl Board {
    pub fn show(
        &mut self,
        canvas: &mut Canvas,
        room: Room,
        view: &View,
        screen: &BoardScreen,
        toolbar: &Toolbar,
    ) {
        let board = &screen.board;
        let bar = if screen.evaluation.is_some() { BAR_WIDTH + SPACING } else { 0.0 };
        let mut layout = Layout::new(canvas, room, screen, bar);
        let near = if board.flipped { Side::Second } else { Side::First };
        if let Some(evaluation) = &screen.evaluation {
            evaluation_bar(
                canvas,
                layout.board.cut_left(bar).cut_left(BAR_WIDTH),
                evaluation,
                near,
            );
        }
        let grid = Grid::new(canvas, layout.board, board);
        self.pointer.can_draw = matches!(screen.panel, Panel::Study(_));
        self.show_board(canvas, &grid, !toolbar.has_focus());
        canvas.announce(grid.frame, "narration", &screen.narration);
        let seats = [near.other(), near].into_iter().zip(layout.seats);
        for (side, place) in seats.filter(|_| screen.panel == Panel::Seats) {
            seat::show(canvas, place, screen, side);
        }

        let mut panel = layout.panel;
        self.pointer.offer_aimed(canvas, &mut panel);
        if let Some(entry) = chrome::wanted_entry(canvas, view) {
            let has_keyboard =
                !toolbar.has_focus() && board.cursor.is_none() && board.promotion.is_none();
            chrome::entry(canvas, panel.cut_bottom(ENTRY_HEIGHT), entry, has_keyboard);
            panel.cut_bottom(SPACING);
        }
        chrome::notice(canvas, &mut panel, view.notice.as_ref());
        if panel.height() > 2.0 * GAP {
            canvas.panel(panel);
            if !matches!(screen.panel, Panel::Study(_)) {
                status(canvas, &mut panel, screen);
            }
            let has_steps = !view.sidebar.moves.is_empty() || Toolbar::offers_steps(&view.buttons);
            if has_steps && panel.height() >= STEPS_HEIGHTS.0 {
                steps(canvas, &mut panel, view, toolbar);
            }
            match &screen.panel {
                Panel::Seats => sidebar::show(canvas, panel, view),
                Panel::Study(tools) => study::show(canvas, panel, screen, tools, &view.sidebar),
                Panel::Editor(tools) => canvas.scrolling(panel, "editor", |canvas, column| {
                    editor::show(canvas, column, board.style, tools);
                    view.sidebar
                        .notes
                        .iter()
                        .for_each(|words| sidebar::notes::write(canvas, column, words));
                }),
            }
        }
    }

    fn show_board(&mut self, canvas: &mut Canvas, grid: &Grid, has_keyboard: bool) {
        let hand = self.pointer.follow(canvas, grid, has_keyboard);
        self.motion.observe(canvas, grid.board, self.pointer.last_drop());
        ground::draw(canvas, grid, &hand);
        men::draw(canvas, grid, &self.motion, &hand);
        overlay::draw(canvas, grid);
        men::draw_carried(canvas, grid, &hand);
        if let Some(promotion) = &grid.board.promotion {
            promotion::show(canvas, grid, promotion);
        }
    }
}

/// Whose turn it is or how the game ended, cut from the top of `panel`.
fn status(canvas: &Canvas, panel: &mut Rect, screen: &BoardScreen) {
    let palette = canvas.palette;
    let is_over = screen.result != GameResult::Unfinished;
    let (face, ink) = if is_over {
        (Face::TITLE.sized(16.0), palette.accent)
    } else {
        (Face::STRONG, palette.text)
    };
    let (rows, padding) = if panel.height() > PANEL_BELOW { (3, GAP) } else { (1, SPACING) };
    let text = face.set(&screen.status, ink).at_most(rows);
    let strip =
        panel.cut_top(canvas.size_of(text, panel.width() - 2.0 * TEXT_INSET).y + 2.0 * padding);
    let mut inside = strip.shrink2(vec2(TEXT_INSET, padding));
    canvas.paragraph(&mut inside, text);
    canvas.announce(strip, "status", &screen.status);
    if panel.height() > GAP {
        canvas.rule(*panel);
    }
}

/// The buttons that step through the game, cut from the bottom of `panel`.
fn steps(canvas: &mut Canvas, panel: &mut Rect, view: &View, toolbar: &Toolbar) {
    let height = (panel.height() * 0.2).clamp(STEPS_HEIGHTS.0, STEPS_HEIGHTS.1);
    let row = panel.cut_bottom(canvas.target(height));
    canvas.rule(row);
    toolbar.steps(canvas, row.shrink(if canvas.by_touch { 0.0 } else { 3.0 }), view);
}

fn evaluation_bar(canvas: &Canvas, bar: Rect, evaluation: &Evaluation, near: Side) {
    const SECONDS: f32 = 0.25;
    let [first, second] = canvas.palette.sides;
    let standing = canvas.ui.ctx().animate_value_with_time(
        Id::unique("standing"),
        evaluation.standing as f32,
        SECONDS,
    );
    let (mut rest, height) = (bar, bar.height() * standing / 100.0);
    let share = if near == Side::First { rest.cut_bottom(height) } else { rest.cut_top(height) };
    canvas.fill(bar, SNUG, second);
    canvas.painter().with_clip_rect(share).rect_filled(bar, SNUG, first);
    canvas.outline(bar, SNUG, 1.0, canvas.palette.muted.gamma_multiply(0.5));
    canvas.painter().hline(bar.x_range(), bar.center().y, (1.5, canvas.palette.board.dark));

    let leader = if evaluation.standing >= 50.0 { Side::First } else { Side::Second };
    let ink = canvas.palette.on_sides[leader.index()];
    canvas.upright_line(
        bar.shrink2(vec2(0.0, SPACING)),
        leader == near,
        Face::LABEL.set(&evaluation.text, ink),
    );
    canvas.describe(bar, "evaluation", &tr!("window-evaluation", score = evaluation.text));
}
