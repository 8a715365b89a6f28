//! Tetris: one field or two, with the keys or the replay's timeline under them.

mod blocks;
mod brush;
mod field;
mod landing;
mod line_clear;
mod pad;

use eframe::egui::{Align2, Color32, Rect, vec2};
use parlor_play::view::{Banner, TetrisView, View};
use parlor_play::{Command, Key};
use parlor_words::tr;

pub(crate) use blocks::Blocks;

use crate::canvas::{Canvas, Cut, Face, GAP, ROUND};
use crate::chrome::{self, ENTRY_HEIGHT, Toolbar};
use crate::palette::{WELL, WELL_TEXT};
use crate::scene::Room;
use crate::sidebar;
use landing::Landing;

const PANEL_WIDTHS: (f32, f32) = (210.0, 340.0);
/// The least height of the words under the fields.
const PANEL_BELOW: f32 = 110.0;
const ROW_HEIGHT: f32 = 34.0;
const STEPS_WIDTH: f32 = 194.0;
/// A lower window leaves the keys to the help page.
const ROOM_FOR_KEYS: f32 = 420.0;

/// What is remembered of each field for its effects.
#[derive(Default)]
pub(crate) struct Tetris {
    landings: [Landing; 2],
    brush: brush::Brush,
    pub pad: pad::Pad,
}

/// Where the fields go, and the words that go with them.
struct Layout {
    stage: Rect,
    panel: Rect,
    /// The panel stands in the fields' margin, and so is lined up with the well.
    is_beside: bool,
}

impl Layout {
    fn new(canvas: &Canvas, room: Room, view: &View, tetris: &TetrisView) -> Self {
        let (mut stage, mut margin) = (room.body, room.body);
        if let Some(stage) = room.stage {
            return Self { stage, panel: room.body, is_beside: false };
        }
        if field::is_upright(stage) {
            let has_words = sidebar::is_wanted(view) || view.notice.is_some();
            let spare = stage.height() - field::size_within(canvas, stage, &tetris.fields).y;
            let panel = stage.cut_bottom(spare.max(if has_words { PANEL_BELOW } else { 0.0 }));
            return Self { stage, panel, is_beside: false };
        }
        let spare = (stage.width() - field::size_within(canvas, stage, &tetris.fields).x) / 2.0;
        let panel = margin.cut_right(
            (spare - GAP).clamp(PANEL_WIDTHS.0, PANEL_WIDTHS.1).min(stage.width() * 0.42),
        );
        // A hint must not move the field, so the panel takes room only when the margin is too narrow.
        if sidebar::is_wanted(view) && spare < panel.width() + GAP {
            stage.cut_right(panel.width() + GAP);
        }
        Self { stage, panel, is_beside: true }
    }
}

impl Tetris {
    pub fn show(
        &mut self,
        canvas: &mut Canvas,
        mut room: Room,
        view: &View,
        tetris: &TetrisView,
        toolbar: &Toolbar,
    ) {
        if tetris.running {
            canvas.keep_moving();
        }
        self.controls(canvas, &mut room, view, tetris, toolbar);
        let Layout { stage, mut panel, is_beside } = Layout::new(canvas, room, view, tetris);
        let wells = field::show_all(canvas, stage, &tetris.fields);
        self.effects(canvas, tetris, &wells);
        let well = wells.first().copied().unwrap_or(stage);
        if let Some(field) = tetris.fields.first().filter(|field| field.is_paintable) {
            self.brush.follow(canvas, well, field.rows.len());
        }
        if let Some(words) = &tetris.banner {
            banner(canvas, well, stage, words);
        }
        if is_beside {
            panel.cut_top(well.top() - panel.top());
        }
        chrome::notice(canvas, &mut panel, view.notice.as_ref());
        if sidebar::is_wanted(view) && panel.height() > 2.0 * GAP {
            let height = sidebar::height_of_notes(canvas, panel.width(), view);
            let panel = panel.cut_top(height.unwrap_or(well.height()));
            canvas.panel(panel);
            sidebar::show(canvas, panel, view);
        }
    }

    /// Cuts from `room` what the player acts by: the typed line, the timeline, and keys or a pad.
    fn controls(
        &mut self,
        canvas: &mut Canvas,
        room: &mut Room,
        view: &View,
        tetris: &TetrisView,
        toolbar: &Toolbar,
    ) {
        if let Some(entry) = chrome::wanted_entry(canvas, view) {
            let place = room.body.cut_bottom(ENTRY_HEIGHT).narrowed_to(PANEL_WIDTHS.1);
            chrome::entry(canvas, place, entry, !toolbar.has_focus());
            room.body.cut_bottom(GAP);
        }
        if canvas.by_touch && !tetris.pad.is_empty() {
            self.pad.show(canvas, room, &tetris.pad);
        }
        let (body, height) = (&mut room.body, canvas.target(ROW_HEIGHT));
        if tetris.timeline.is_some() || Toolbar::offers_steps(&view.buttons) {
            let row =
                body.cut_bottom(height).narrowed_to((body.height() * 1.5).max(PANEL_WIDTHS.1));
            timeline(canvas, row, view, tetris.timeline, toolbar);
        } else if !canvas.by_touch {
            let row = body.cut_bottom(height);
            if body.height() > ROOM_FOR_KEYS {
                keys(canvas, row, &tetris.controls);
            }
        }
    }

    fn effects(&mut self, canvas: &Canvas, tetris: &TetrisView, wells: &[Rect]) {
        let time = canvas.ui.input(|input| input.time);
        for ((field, &well), landing) in tetris.fields.iter().zip(wells).zip(&mut self.landings) {
            landing.observe(field, time);
            let side = well.height() / field.rows.len().max(1) as f32;
            landing.draw(canvas, well, side, time);
            // A clear ages with the game, so its sparks would hang in the air during a pause.
            if let Some(cleared) = field.cleared.as_ref().filter(|_| tetris.running) {
                line_clear::draw(canvas, well, side, cleared);
            }
        }
    }
}

/// As many of the controls as fit on a line, each with a cap for every key that it has.
fn keys(canvas: &Canvas, row: Rect, controls: &[(Vec<Key>, String)]) {
    const SPACING: f32 = 4.0;
    const APART: f32 = 18.0;
    let width = |(keys, effect): &(Vec<Key>, String)| {
        let caps: f32 = keys.iter().map(|key| canvas.key_width(&key.legend()) + SPACING).sum();
        caps + SPACING + canvas.width_of(effect, Face::SMALL) + APART
    };
    let total = |count: usize| controls[..count].iter().map(width).sum::<f32>() - APART;
    let count = (1..=controls.len()).rfind(|&count| total(count) <= row.width()).unwrap_or(0);
    let mut rest = row.narrowed_to(total(count).max(0.0) + 1.0);
    for control @ (keys, effect) in &controls[..count] {
        let mut place = rest.cut_left(width(control));
        for key in keys.iter().map(|key| key.legend()) {
            canvas.key(place.cut_left(canvas.key_width(&key) + SPACING), &key, canvas.palette.text);
        }
        place.cut_left(SPACING);
        canvas.line(place, Align2::LEFT_CENTER, Face::SMALL.set(effect, canvas.palette.muted));
    }
}

fn timeline(
    canvas: &mut Canvas,
    mut row: Rect,
    view: &View,
    placed: Option<(usize, usize)>,
    toolbar: &Toolbar,
) {
    row.cut_top(if canvas.by_touch { 0.0 } else { 4.0 });
    let Some((now, all)) = placed else {
        return toolbar.steps(canvas, row.narrowed_to(STEPS_WIDTH), view);
    };
    toolbar.steps(canvas, row.cut_left(STEPS_WIDTH), view);
    let count = row.cut_right(canvas.width_of(&format!("{all} / {all}"), Face::SMALL) + GAP);
    canvas.figure(
        count,
        Align2::RIGHT_CENTER,
        Face::SMALL.set(&format!("{now} / {all}"), canvas.palette.muted),
    );
    let bar = row.shrink2(vec2(GAP, 0.0));
    canvas.progress(bar, (now, all));
    let knob = bar.lerp_inside(vec2(now as f32 / all.max(1) as f32, 0.5));
    canvas.painter().circle_filled(knob, 7.0, canvas.palette.accent);
    if let Some(piece) = canvas.scrubber(bar, &tr!("window-timeline"), (now, all)) {
        canvas.send(Command::Seek(piece));
    }
}

/// A card over the first well, with a countdown set large.
fn banner(canvas: &mut Canvas, well: Rect, stage: Rect, banner: &Banner) {
    const WIDEST: f32 = 380.0;
    const SMALLEST_HEADING: f32 = 18.0;
    let is_count = banner.lines.is_empty() && banner.heading.chars().count() <= 3;
    let heading = Face::DISPLAY
        .sized((well.height() * if is_count { 0.2 } else { 0.058 }).max(SMALLEST_HEADING));
    let texts = || {
        let lines =
            banner.lines.iter().map(|line| Face::BODY.set(line, WELL_TEXT.gamma_multiply(0.85)));
        [heading.set(&banner.heading, WELL_TEXT)]
            .into_iter()
            .chain(lines)
            .map(|text| text.centred())
    };
    let room = stage.width().min(WIDEST) - 4.0 * GAP;
    let sizes = texts().map(|text| canvas.size_of(text, room));
    let size =
        sizes.fold(vec2(0.0, 0.0), |all, size| vec2(all.x.max(size.x + 2.0), all.y + size.y + 2.0));
    let mut column = Rect::from_center_size(well.lerp_inside(vec2(0.5, 0.42)), size);
    column = column.translate(vec2((stage.left() + 2.0 * GAP - column.left()).max(0.0), 0.0));
    let card = column.expand2(vec2(2.0 * GAP, if is_count { 0.0 } else { 1.4 * GAP }));
    canvas.shadow(card, ROUND);
    canvas.fill(card, 1.5 * ROUND, WELL.lerp_to_gamma(Color32::WHITE, 0.07).gamma_multiply(0.95));
    canvas.outline(card, 1.5 * ROUND, 1.0, WELL_TEXT.gamma_multiply(0.25));
    for text in texts() {
        canvas.paragraph(&mut column, text);
        column.cut_top(2.0);
    }
    canvas.announce(card, "banner", &format!("{}\n{}", banner.heading, banner.lines.join("\n")));
}
