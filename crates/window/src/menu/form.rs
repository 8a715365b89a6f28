//! A column of rows in groups, with a sentence about the selected one under it.

use eframe::egui::{Align2, Rect, pos2, vec2};
use parlor_play::Command;
use parlor_play::view::{Emblem, MenuItem, MenuView, View};
use parlor_words::tr;

use super::emblem;
use super::row::row_control;
use crate::art::Icon;
use crate::canvas::{Canvas, Control, Cut, Emphasis, Face, GAP, ROUND, SNUG};
use crate::chrome::{self, ENTRY_HEIGHT};
use crate::palette::{AMBER, ON_AMBER};

const WIDTH: f32 = 540.0;
const EMBLEM_WIDTH: f32 = 300.0;
/// A form stands lower in a body that is higher than this, which holds all but the longest.
const ROOM_FOR_ALL: f32 = 520.0;
const ROW_HEIGHT: f32 = 44.0;
/// Three lines, and the gap above them.
const DETAIL_HEIGHT: f32 = 72.0;
const INSET: f32 = 4.0;
const STEPPER_SIDE: f32 = 30.0;
const NARROWEST_VALUE: f32 = 150.0;

pub(crate) fn form(canvas: &mut Canvas, mut body: Rect, view: &View, menu: &MenuView) {
    body.cut_top(((body.height() - ROOM_FOR_ALL).max(0.0) * 0.35).round());
    let mut column = body.narrowed_to(WIDTH);
    if let Some(game) = menu.emblem.filter(|_| body.width() > WIDTH + EMBLEM_WIDTH + 3.0 * GAP) {
        column = body.narrowed_to(WIDTH + EMBLEM_WIDTH + 2.0 * GAP);
        poster(canvas, column.cut_left(EMBLEM_WIDTH), game);
        column.cut_left(2.0 * GAP);
    }
    if let Some(entry) = &view.entry {
        chrome::entry(canvas, column.cut_top(ENTRY_HEIGHT + 2.0 * INSET), entry, true);
        column.cut_top(GAP);
        detail(canvas, &mut column, menu);
    }
    let groups =
        || menu.items.chunk_by(|one, next| !(next.starts_group || one.primary || next.primary));
    let needed: f32 = groups().map(|group| group_height(group) + GAP).sum();
    let mut column = column
        .cut_top(needed + DETAIL_HEIGHT + if view.notice.is_some() { DETAIL_HEIGHT } else { 0.0 });
    chrome::notice(canvas, &mut column, view.notice.as_ref());
    let list = column.cut_top(needed.min(column.height() - DETAIL_HEIGHT));
    canvas.scrolling_page(list, "form", |canvas, list| {
        let mut first = 0;
        for group in groups() {
            show_group(
                canvas,
                list.cut_top(group_height(group)),
                view,
                menu,
                first..first + group.len(),
            );
            list.cut_top(GAP - 0.5);
            first += group.len();
        }
    });
    if view.entry.is_none() {
        column.cut_top(if list.height() < needed { GAP * 0.75 } else { 0.0 });
        detail(canvas, &mut column, menu);
    }
}

fn poster(canvas: &mut Canvas, mut area: Rect, game: Emblem) {
    emblem::draw(canvas, area.cut_top(EMBLEM_WIDTH * 0.86), game);
}

fn detail(canvas: &Canvas, column: &mut Rect, menu: &MenuView) {
    let Some(item) = menu.items.get(menu.selected) else { return };
    let mut inside = column.shrink2(vec2(GAP + INSET, 0.0));
    let text = canvas
        .paragraph(&mut inside, Face::BODY.set(&item.detail, canvas.palette.muted).at_most(3));
    column.cut_top(text.height() + GAP);
}

fn group_height(group: &[MenuItem]) -> f32 {
    group.len() as f32 * ROW_HEIGHT + 2.0 * INSET
}

fn show_group(
    canvas: &mut Canvas,
    area: Rect,
    view: &View,
    menu: &MenuView,
    indices: std::ops::Range<usize>,
) {
    let has_keyboard = view.entry.is_none();
    if menu.items[indices.start].primary {
        row_control(canvas, area, menu, indices.start, has_keyboard);
        return primary(canvas, area, &menu.items[indices.start], indices.start == menu.selected);
    }
    canvas.panel(area);
    let mut rows = area.shrink(INSET);
    for index in indices {
        let place = rows.cut_top(ROW_HEIGHT);
        row_control(canvas, place, menu, index, has_keyboard);
        if index == menu.selected && has_keyboard {
            canvas.fill(place, SNUG, canvas.palette.raised);
            canvas.outline(place, SNUG, 1.5, canvas.palette.accent);
        }
        row(canvas, place, menu, index);
    }
}

/// The row that most people came for, as a wide button.
pub(crate) fn primary(canvas: &mut Canvas, area: Rect, item: &MenuItem, selected: bool) {
    let palette = canvas.palette;
    let (ground, ink) =
        if selected { (AMBER, ON_AMBER) } else { (palette.tinted(AMBER), palette.text) };
    canvas.fill(area, ROUND, ground);
    canvas.outline(area, ROUND, 1.0, palette.accent.gamma_multiply(0.6));
    let mut inside = area.shrink2(vec2(GAP + INSET, 0.0));
    canvas.icon(inside.cut_right(STEPPER_SIDE), Icon::Right, ink);
    let label = canvas.line(inside, Align2::LEFT_CENTER, Face::TITLE.set(&item.label, ink));
    inside.cut_left(label.width() + GAP);
    let value = item.value.as_deref().unwrap_or_default();
    canvas.line(inside.translate(vec2(0.0, 1.0)), Align2::LEFT_CENTER, Face::BODY.set(value, ink));
}

fn row(canvas: &mut Canvas, area: Rect, menu: &MenuView, index: usize) {
    let (palette, item) = (canvas.palette, &menu.items[index]);
    let mut inside = area.shrink2(vec2(GAP, 0.0));
    let label =
        canvas.line(inside, Align2::LEFT_CENTER, Face::STRONG.set(&item.label, palette.text));
    inside.cut_left(label.width() + GAP);
    match (item.value.as_deref(), item.adjustable) {
        _ if let Some(is_on) = item.switched => switch(canvas, inside, is_on),
        (Some(value), true) => {
            let values = menu
                .items
                .iter()
                .filter(|item| item.adjustable)
                .filter_map(|item| item.value.as_deref());
            let widest = values
                .map(|value| canvas.width_of(value, Face::BODY) + GAP)
                .fold(NARROWEST_VALUE, f32::max);
            stepper(
                canvas,
                inside.cut_right(widest + 2.0 * canvas.target(STEPPER_SIDE)),
                item,
                value,
                index,
            );
        }
        (Some(value), false) => {
            _ = canvas.line(
                inside.shrink2(vec2(INSET, 0.0)),
                Align2::RIGHT_CENTER,
                Face::BODY.set(value, palette.muted),
            )
        }
        (None, _) if menu.awaits_key => {}
        (None, _) => canvas.icon(inside.cut_right(STEPPER_SIDE), Icon::Right, palette.muted),
    }
}

fn stepper(canvas: &mut Canvas, area: Rect, item: &MenuItem, value: &str, index: usize) {
    let side = canvas.target(STEPPER_SIDE);
    let mut row = area.shrink2(vec2(0.0, (area.height() - side) / 2.0));
    let ends = [
        (row.cut_left(side), -1, Icon::Left, tr!("window-previous-value", name = item.label)),
        (row.cut_right(side), 1, Icon::Right, tr!("window-next-value", name = item.label)),
    ];
    for (place, step, icon, label) in ends {
        let (response, _) = canvas.button_face(
            place,
            &Control::new(("step", index, step), &label),
            Emphasis::Quiet,
        );
        canvas.icon(place, icon, canvas.palette.muted);
        if response.clicked() {
            canvas.send(Command::Adjust(index, step));
        }
    }
    canvas.line(row, Align2::CENTER_CENTER, Face::BODY.set(value, canvas.palette.text));
}

fn switch(canvas: &Canvas, area: Rect, is_on: bool) {
    const RADIUS: f32 = 11.0;
    let palette = canvas.palette;
    let track =
        Align2::RIGHT_CENTER.align_size_within_rect(RADIUS * vec2(3.6, 2.0), area.shrink(INSET));
    let (ground, knob, x) = match is_on {
        true => (AMBER, ON_AMBER, track.right() - RADIUS),
        false => (palette.muted.gamma_multiply(0.35), palette.muted, track.left() + RADIUS),
    };
    canvas.fill(track, RADIUS, ground);
    canvas.painter().circle_filled(pos2(x, track.center().y), RADIUS - 3.5, knob);
}
