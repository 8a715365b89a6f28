//! Tetris: one field or two, with the keys or the replay's timeline under them.

mod blocks;
mod effects;
mod field;

use eframe::egui::{Align2, Color32, Rect, vec2};
use parlor_play::Command;
use parlor_play::view::{Banner, TetrisView, View};

pub use blocks::Blocks;

use crate::canvas::{Canvas, Cut, Face, GAP, ROUND};
use crate::chrome::{self, ENTRY_HEIGHT, Toolbar};
use crate::palette::{WELL, WELL_TEXT};
use crate::sidebar;

const PANEL_WIDTHS: (f32, f32) = (210.0, 340.0);
const ROW_HEIGHT: f32 = 34.0;
const STEPS_WIDTH: f32 = 160.0;
/// A lower window leaves the keys to the help page.
const ROOM_FOR_KEYS: f32 = 420.0;

pub fn show(
    canvas: &mut Canvas,
    mut body: Rect,
    view: &View,
    tetris: &TetrisView,
    toolbar: &Toolbar,
) {
    if tetris.running {
        canvas.keep_moving();
    }
    if let Some(entry) = &view.entry {
        chrome::entry(
            canvas,
            body.cut_bottom(ENTRY_HEIGHT).narrowed_to(PANEL_WIDTHS.1),
            entry,
            !toolbar.has_focus(),
        );
        body.cut_bottom(GAP);
    }
    let below = body.cut_bottom(ROW_HEIGHT).narrowed_to(body.height() * 1.5);
    if tetris.timeline.is_some() || Toolbar::offers_steps(&view.buttons) {
        timeline(canvas, below, view, tetris.timeline, toolbar);
    } else if body.height() > ROOM_FOR_KEYS {
        keys(canvas, Rect::from_x_y_ranges(body.x_range(), below.y_range()), &tetris.controls);
    }

    let mut stage = body;
    let mut margin = body;
    let spare = (body.width() - field::size_within(canvas, body.size(), &tetris.fields).x) / 2.0;
    let mut beside = margin
        .cut_right((spare - GAP).clamp(PANEL_WIDTHS.0, PANEL_WIDTHS.1).min(body.width() * 0.42));
    // A hint must not move the field, so the panel takes room only when the margin is too narrow.
    if sidebar::is_wanted(view) && spare < beside.width() + GAP {
        stage.cut_right(beside.width() + GAP);
    }
    let wells = field::show_all(canvas, stage, &tetris.fields);
    if let Some(words) = &tetris.banner {
        banner(canvas, wells, stage, words);
    }
    beside.cut_top(wells.top() - beside.top());
    chrome::notice(canvas, &mut beside, view.notice.as_ref());
    if sidebar::is_wanted(view) {
        let height = sidebar::height_of_notes(canvas, beside.width(), view);
        let panel = beside.cut_top(height.unwrap_or(wells.height()));
        canvas.panel(panel);
        sidebar::show(canvas, panel, view, None);
    }
}

/// As many of the keys as fit on a line.
fn keys(canvas: &Canvas, row: Rect, controls: &[(String, String)]) {
    const SPACING: f32 = 6.0;
    let width = |(key, effect): &(String, String)| {
        canvas.key_width(key) + canvas.width_of(effect, Face::SMALL) + SPACING + 1.3 * GAP
    };
    let total = |count: usize| controls[..count].iter().map(width).sum::<f32>();
    let count = (0..=controls.len()).rfind(|&count| total(count) <= row.width()).unwrap_or(0);
    let mut rest = row.narrowed_to(total(count) - 1.3 * GAP);
    for control @ (key, effect) in &controls[..count] {
        let mut place = rest.cut_left(width(control));
        canvas.key(place.cut_left(canvas.key_width(key) + SPACING), key, canvas.palette.text);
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
    row.cut_top(4.0);
    let Some((now, all)) = placed else {
        return toolbar.steps(canvas, row.narrowed_to(STEPS_WIDTH), &view.buttons);
    };
    toolbar.steps(canvas, row.cut_left(STEPS_WIDTH), &view.buttons);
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
    if let Some(piece) = canvas.scrubber(bar, "Pieces placed", (now, all)) {
        canvas.send(Command::Seek(piece));
    }
}

/// A countdown stands alone over the wells; anything longer gets a card.
fn banner(canvas: &mut Canvas, wells: Rect, stage: Rect, banner: &Banner) {
    const WIDEST: f32 = 380.0;
    let is_count = banner.lines.is_empty() && banner.heading.chars().count() <= 3;
    let heading = Face::DISPLAY.sized(wells.height() * if is_count { 0.2 } else { 0.058 });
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
    let mut column = Rect::from_center_size(wells.lerp_inside(vec2(0.5, 0.42)), size);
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
