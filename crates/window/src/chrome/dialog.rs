//! A question or the help page, over everything else.

use eframe::egui::{Color32, Rect, vec2};
use parlor_play::Command;
use parlor_play::view::Dialog;
use parlor_words::tr;

use crate::canvas::{Canvas, Control, Cut, Emphasis, Face, GAP, ROUND};

const QUESTION_WIDTH: f32 = 440.0;
const TABLE_WIDTH: f32 = 620.0;
const PADDING: f32 = 22.0;
const CHOICE_HEIGHT: f32 = 36.0;
const NARROWEST_CHOICE: f32 = 88.0;

pub(crate) fn dialog(canvas: &mut Canvas, whole: Rect, dialog: &Dialog) {
    canvas.fill(whole, 0.0, Color32::from_black_alpha(115));
    let room = whole.shrink(GAP);
    let is_small = dialog.table.is_empty() && dialog.choices.len() <= 4;
    let width = if is_small { QUESTION_WIDTH } else { TABLE_WIDTH }.min(room.width());
    let body_height =
        canvas.height_of(width - 2.0 * PADDING, |canvas, column| body(canvas, column, dialog));
    let abreast = choices_abreast(canvas, width - 2.0 * PADDING, dialog);
    let rows = dialog.choices.len().div_ceil(abreast) as f32;
    let answers = rows * (canvas.target(CHOICE_HEIGHT) + GAP) - GAP;
    let height = (body_height + 1.0 + GAP + answers + 2.0 * PADDING).min(room.height());
    let card = canvas.aligned(Rect::from_center_size(room.center(), vec2(width, height)));
    canvas.shadow(card, ROUND);
    canvas.panel(card);
    canvas.announce(card, "dialog", &in_words(dialog));

    let mut inside = card.shrink(PADDING);
    choices(canvas, inside.cut_bottom(answers), dialog, abreast);
    inside.cut_bottom(GAP);
    canvas.scrolling_page(inside, "dialog", |canvas, column| {
        body(canvas, column, dialog);
        canvas.scroll_by_keys();
    });
}

fn in_words(dialog: &Dialog) -> String {
    let rows = dialog.table.iter().map(|(name, value)| tr!("window-pair", name, value));
    let parts: Vec<_> = [dialog.title.clone()].into_iter().chain(rows).collect();
    parts.join("\n")
}

fn body(canvas: &Canvas, column: &mut Rect, dialog: &Dialog) {
    let palette = canvas.palette;
    canvas.paragraph(column, Face::TITLE.set(&dialog.title, palette.text));
    column.cut_top(GAP * 0.75);
    let widest = dialog
        .table
        .iter()
        .map(|(keys, _)| canvas.width_of(keys, Face::STRONG))
        .fold(0.0, f32::max);
    for (keys, effect) in &dialog.table {
        canvas.rule(column.cut_top(5.0));
        let mut right = *column;
        let mut left = right.cut_left(widest.min(column.width() * 0.42));
        right.cut_left(2.0 * GAP);
        let keys = canvas.paragraph(&mut left, Face::STRONG.set(keys, palette.accent));
        let effect = canvas.paragraph(&mut right, Face::BODY.set(effect, palette.text));
        column.cut_top(keys.height().max(effect.height()) + 3.0);
    }
}

fn widest_choice(canvas: &Canvas, dialog: &Dialog) -> f32 {
    let widths = dialog.choices.iter().map(|label| canvas.button_width(label, None));
    widths.fold(NARROWEST_CHOICE, f32::max)
}

fn choices_abreast(canvas: &Canvas, width: f32, dialog: &Dialog) -> usize {
    let fitting = (width + GAP) / (widest_choice(canvas, dialog) + GAP);
    (fitting as usize).min(dialog.choices.len()).max(1)
}

fn choices(canvas: &mut Canvas, mut area: Rect, dialog: &Dialog, abreast: usize) {
    if abreast == dialog.choices.len() {
        area = area.cut_right((widest_choice(canvas, dialog) + GAP) * abreast as f32 - GAP);
    }
    let rows = area.rows(dialog.choices.len().div_ceil(abreast), GAP);
    let places = rows.flat_map(|row| row.columns(abreast, GAP));
    for (index, (label, place)) in dialog.choices.iter().zip(places).enumerate() {
        let selected = index == dialog.selected;
        let control = Control::new(("choice", index), label).focused(selected);
        let emphasis = if selected { Emphasis::Primary } else { Emphasis::Normal };
        if canvas.button(place, &control, None, emphasis).clicked() {
            canvas.send(Command::Choose(index));
        }
    }
}
