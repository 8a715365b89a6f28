//! A menu's row as something to point at.

use eframe::egui::{Rect, Vec2};
use parlor_play::Command;
use parlor_play::view::{MenuItem, MenuView};
use parlor_words::tr;

use crate::canvas::{Canvas, Control};

/// Makes `area` the control of a row: the cursor follows a moving pointer, and a click chooses.
pub(super) fn row_control(
    canvas: &mut Canvas,
    area: Rect,
    menu: &MenuView,
    index: usize,
    has_keyboard: bool,
) {
    let MenuItem { label, value, detail, .. } = &menu.items[index];
    let selected = index == menu.selected;
    let label =
        value.as_ref().map_or(label.clone(), |value| tr!("window-pair", name = label, value));
    let response = canvas
        .control(area, &Control::new(("item", index), &label).focused(selected && has_keyboard));
    canvas
        .ui
        .ctx()
        .accesskit_node_builder(response.id, |node| node.set_description(detail.as_str()));
    let pointer_moved = canvas.ui.input(|input| input.pointer.delta() != Vec2::ZERO);
    if response.clicked() {
        canvas.send(Command::Choose(index));
    } else if selected {
        canvas.follow(area, (index, menu.items.len()));
    } else if pointer_moved && !canvas.by_touch && response.contains_pointer() && !canvas.covered {
        canvas.send(Command::Highlight(index));
    }
}
