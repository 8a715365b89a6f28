//! Menus: the home screen, and forms of rows to choose or adjust.

mod emblem;
mod form;
mod home;

use eframe::egui::{Rect, Vec2};
use parlor_play::view::{MenuItem, MenuView};
use parlor_play::{Command, Key, Stroke};

pub(crate) use form::form;
pub(crate) use home::Home;

use crate::canvas::{Canvas, Control};

/// Shift-Tab goes to the item before, as Tab goes to the next.
pub(crate) fn steer(command: Command, backwards: bool) -> Command {
    match command {
        Command::Key(Key::Tab, stroke) if backwards && stroke != Stroke::Release => {
            Command::Key(Key::Up, stroke)
        }
        command => command,
    }
}

/// Makes `area` the control of a row: the cursor follows a moving pointer, and a click chooses.
fn row_control(canvas: &mut Canvas, area: Rect, menu: &MenuView, index: usize, has_keyboard: bool) {
    let MenuItem { label, value, detail, .. } = &menu.items[index];
    let selected = index == menu.selected;
    let label = value.as_ref().map_or(label.clone(), |value| format!("{label}: {value}"));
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
    } else if pointer_moved && response.contains_pointer() && !canvas.covered {
        canvas.send(Command::Highlight(index));
    }
}
