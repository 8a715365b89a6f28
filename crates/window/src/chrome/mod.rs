//! What surrounds every screen: bars of buttons, messages, the line being typed, dialogs.

mod dialog;
mod toolbar;

use eframe::egui::output::IMEOutput;
use eframe::egui::{Align2, Color32, IMEPurpose, Id, Rect, Role, Sense, WidgetInfo, vec2};
use parlor_play::view::{Notice, TypedLine, View};
use parlor_words::tr;

pub(crate) use dialog::dialog;
pub(crate) use toolbar::{BAR_HEIGHT, Toolbar};

use crate::canvas::{Canvas, Cut, Face, GAP, ROUND, SNUG};

pub(crate) const ENTRY_HEIGHT: f32 = 44.0;

/// A lasting trouble, cut from the top of `area`.
pub(crate) fn warning(canvas: &mut Canvas, area: &mut Rect, words: &str) {
    let strip = area.cut_top(message_height(canvas, area.width(), words));
    message(canvas, strip, "warning", words, canvas.palette.poor);
    area.cut_top(GAP);
}

/// The answer to the last command, if there is one, cut from the bottom of `area`.
pub(crate) fn notice(canvas: &mut Canvas, area: &mut Rect, notice: Option<&Notice>) {
    let Some(Notice { text, is_error }) = notice else { return };
    let text = &capitalised(text);
    let tallest = (area.height() * 0.6).max(ENTRY_HEIGHT);
    let strip = area.cut_bottom(message_height(canvas, area.width(), text).min(tallest));
    let colour = if *is_error { canvas.palette.bad } else { canvas.palette.doubtful };
    message(canvas, strip, "notice", text, colour);
    area.cut_bottom(GAP / 2.0);
}

/// Errors are worded to follow `error:`. One that opens with a move, such as `b2`, is left as it is.
fn capitalised(words: &str) -> String {
    let is_word = words.split(' ').next().unwrap_or_default().chars().all(char::is_lowercase);
    let mut letters = words.chars();
    match letters.next() {
        Some(first) if is_word => first.to_uppercase().chain(letters).collect(),
        _ => words.to_owned(),
    }
}

const MESSAGE_PADDING: f32 = 9.0;

fn message_height(canvas: &Canvas, width: f32, words: &str) -> f32 {
    canvas.size_of(Face::BODY.set(words, canvas.palette.text), width - 2.0 * GAP).y
        + 2.0 * MESSAGE_PADDING
}

fn message(canvas: &mut Canvas, area: Rect, id: &str, words: &str, colour: Color32) {
    canvas.fill(area, SNUG, canvas.palette.tinted(colour));
    canvas.outline(area, SNUG, 1.0, colour.gamma_multiply(0.6));
    canvas.scrolling(area.shrink2(vec2(GAP, MESSAGE_PADDING - 0.5)), id, |canvas, column| {
        canvas.paragraph(column, Face::BODY.set(words, canvas.palette.text));
    });
    canvas.announce(area, id, words);
}

/// The line being typed, unless it is for moves and there are no keys to type them with.
pub(crate) fn wanted_entry<'a>(canvas: &Canvas, view: &'a View) -> Option<&'a TypedLine> {
    view.entry.as_ref().filter(|entry| !(entry.is_move && canvas.by_touch))
}

/// The line being typed. Its caret does not blink, so a still screen stays still.
pub(crate) fn entry(canvas: &Canvas, area: Rect, entry: &TypedLine, focused: bool) {
    let palette = canvas.palette;
    canvas.fill(area, SNUG, palette.surface);
    canvas.outline(
        area,
        SNUG,
        1.0,
        if entry.text.is_empty() { palette.border } else { palette.accent },
    );

    let mut inside = area.shrink2(vec2(GAP, 0.0));
    let prompt_width = canvas.width_of(&entry.prompt, Face::BODY).min(inside.width() * 0.7);
    canvas.line(
        inside.cut_left(prompt_width),
        Align2::LEFT_CENTER,
        Face::BODY.set(&entry.prompt, palette.muted),
    );
    inside.cut_left(GAP * 0.75);
    let end = end_that_fits(canvas, &entry.text, inside.width());
    let typed = canvas.line(inside, Align2::LEFT_CENTER, Face::STRONG.set(end, palette.text));
    let caret = Rect::from_center_size(typed.right_center() + vec2(2.0, 0.0), vec2(1.5, 18.0));
    canvas.fill(caret, 0.0, palette.accent);

    let focused = focused && !canvas.covered;
    let response = canvas.ui.interact(
        area,
        Id::unique("entry"),
        if focused { Sense::FOCUSABLE } else { Sense::HOVER },
    );
    response.widget_info(|| WidgetInfo {
        current_text_value: Some(entry.text.clone()),
        ..WidgetInfo::labeled(Role::TextInput, true, &entry.prompt)
    });
    if focused && canvas.ui.memory(|memory| !memory.has_focus(response.id)) {
        response.request_focus();
    }
    // An input method would swallow the letters of a move. A page has a field of its own for it.
    if focused && !entry.is_move && !cfg!(target_family = "wasm") {
        let field = IMEOutput {
            purpose: IMEPurpose::Normal,
            rect: area,
            cursor_rect: caret,
            should_interrupt_composition: false,
        };
        canvas.ui.output_mut(|output| output.ime = Some(field));
    }
}

/// As much of the end of `text` as fits in `width`.
fn end_that_fits<'a>(canvas: &Canvas, text: &'a str, width: f32) -> &'a str {
    let starts: Vec<_> = text.char_indices().map(|(start, _)| start).collect();
    let first =
        starts.partition_point(|&start| canvas.width_of(&text[start..], Face::STRONG) > width);
    starts.get(first).map_or("", |&start| &text[start..])
}

/// Says that the file held over the window may be let go.
pub(crate) fn drop_target(canvas: &Canvas, whole: Rect) {
    let palette = canvas.palette;
    canvas.fill(whole, 0.0, palette.background.gamma_multiply(0.9));
    canvas.outline(whole.shrink(2.0 * GAP), 2.0 * ROUND, 2.0, palette.accent);
    canvas.line(whole, Align2::CENTER_CENTER, Face::FIGURE.set(&tr!("window-drop"), palette.text));
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_notice_gets_a_capital_in_any_alphabet_unless_it_opens_with_a_move() {
        let notices = ["no move", "нет хода", "b2 is taken", ""].map(super::capitalised);
        assert_eq!(notices, ["No move", "Нет хода", "b2 is taken", ""]);
    }
}
