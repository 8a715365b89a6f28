//! Beside a position that is being set up: the men to put down, the turn and the rights.

use eframe::egui::{Align2, Rect, Role, vec2};
use parlor_play::Command;
use parlor_play::view::{BoardStyle, EditorPanel, Tool};

use super::draw_man;
use crate::canvas::{Canvas, Control, Cut, Emphasis, Face, GAP, SNUG};

const TOOL: f32 = 52.0;
const BUTTON: f32 = 34.0;
const SWITCH: f32 = 28.0;
const SPACING: f32 = 6.0;

/// Cuts what it needs from the top of `column`.
pub(super) fn show(canvas: &mut Canvas, column: &mut Rect, style: BoardStyle, panel: &EditorPanel) {
    let palette = canvas.palette;
    *column = column.shrink2(vec2(GAP, 0.0));
    column.cut_top(GAP);
    let side_of = |tool: Tool| if let Tool::Put(man) = tool { Some(man.side) } else { None };
    let tools: Vec<_> = panel.tools.iter().enumerate().collect();
    for group in tools.chunk_by(|(_, one), (_, next)| side_of(one.0) == side_of(next.0)) {
        let side = (column.width() / group.len() as f32).min(TOOL);
        let height = if side_of(group[0].1.0).is_some() { side } else { canvas.target(BUTTON) };
        let places = column.cut_top(height).columns(group.len(), SPACING);
        for (&(index, (tool, name)), place) in group.iter().zip(places) {
            let (control, is_held) = (Control::new(("tool", index), name), index == panel.selected);
            let response = if let Tool::Put(man) = *tool {
                let ground =
                    if style == BoardStyle::Marks { palette.raised } else { palette.board.light };
                canvas.fill(place, SNUG, ground);
                draw_man(canvas, place.shrink(3.0), style, man);
                canvas.control(place, &control)
            } else {
                canvas.button(place, &control, None, Emphasis::Normal)
            };
            if is_held {
                canvas.outline(place, SNUG, 3.0, palette.accent);
            }
            canvas.commands.extend(response.clicked().then_some(Command::Choose(index)));
        }
        column.cut_top(SPACING);
    }
    for ((name, is_on), index) in panel.switches.iter().zip(panel.tools.len()..) {
        let mut row = column.cut_top(canvas.target(SWITCH));
        let response =
            canvas.control(row, &Control::new(("switch", index), name).role(Role::CheckBox));
        canvas
            .ui
            .ctx()
            .accesskit_node_builder(response.id, |node| node.set_toggled((*is_on).into()));
        let tick = row.cut_left(row.height()).shrink(SPACING);
        canvas.outline(tick, 4.0, 1.5, palette.muted);
        if *is_on {
            canvas.fill(tick.shrink(3.5), 2.0, palette.accent);
        }
        canvas.line(row, Align2::LEFT_CENTER, Face::BODY.set(name, palette.text));
        canvas.commands.extend(response.clicked().then_some(Command::Choose(index)));
    }
}
