//! The panel beside a board or a field: the moves, the graph, and what the bot or the coach says.

mod moves;
mod notes;

use eframe::egui::{Rect, vec2};
use parlor_play::view::View;

use crate::canvas::{Canvas, Cut, GAP};
use crate::chart;
use crate::chrome::Toolbar;

const STEPS_HEIGHT: f32 = 38.0;
const GRAPH_HEIGHT: f32 = 76.0;
/// Notes leave the move list at least this much.
const SHORTEST_LIST: f32 = 3.0 * moves::ROW_HEIGHT;

/// Whether there is anything to show.
pub fn is_wanted(view: &View) -> bool {
    let sidebar = &view.sidebar;
    !sidebar.moves.is_empty() || sidebar.notes.is_some() || !sidebar.graph.is_empty()
}

/// Fills `area`, inside a panel that the caller has drawn. The steps keep their place at the bottom.
pub fn show(canvas: &mut Canvas, mut area: Rect, view: &View, toolbar: Option<&Toolbar>) {
    let sidebar = &view.sidebar;
    if let Some(toolbar) = toolbar.filter(|_| Toolbar::offers_steps(&view.buttons)) {
        let row = area.cut_bottom(STEPS_HEIGHT);
        canvas.rule(row);
        toolbar.steps(canvas, row.shrink(4.0), &view.buttons);
    }
    if sidebar.graph.len() > 1 && area.height() > 2.5 * GRAPH_HEIGHT {
        chart::swing(canvas, area.cut_bottom(GRAPH_HEIGHT).shrink2(vec2(GAP, GAP * 0.6)), sidebar);
    }
    if let Some(words) = &sidebar.notes {
        let needed =
            canvas.height_of(area.width(), |canvas, column| notes::write(canvas, column, words));
        let for_list =
            if sidebar.moves.is_empty() { 0.0 } else { SHORTEST_LIST.min(area.height() * 0.3) };
        let height = (needed + 1.0).min(area.height() - for_list);
        let place =
            if sidebar.moves.is_empty() { area.cut_top(height) } else { area.cut_bottom(height) };
        if !sidebar.moves.is_empty() {
            canvas.rule(place);
        }
        notes::show(canvas, place, words);
    }
    if area.height() >= moves::ROW_HEIGHT {
        moves::show(canvas, area.shrink(4.0), sidebar);
    }
}

/// The height at which a panel of `width` with nothing but notes holds them all.
pub fn height_of_notes(canvas: &mut Canvas, width: f32, view: &View) -> Option<f32> {
    let words = view
        .sidebar
        .notes
        .as_ref()
        .filter(|_| view.sidebar.moves.is_empty() && view.sidebar.graph.is_empty())?;
    Some(canvas.height_of(width, |canvas, column| notes::write(canvas, column, words)) + 1.0)
}
