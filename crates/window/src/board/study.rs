//! Beside the analysis board: the moves as running text, the coach, the engine and the explorer.

use eframe::egui::{Align2, Rect, vec2};
use parlor_play::Command;
use parlor_play::view::{
    BoardScreen, EnginePanel, ExploredMove, ExplorerPanel, Sidebar, StudyPanel,
};
use parlor_words::tr;

use super::outline;
use crate::canvas::{Canvas, Control, Cut, Face, GAP, SNUG, TEXT_INSET};
use crate::chart;
use crate::sidebar::notes;

const ROW: f32 = 24.0;
const GRAPH_HEIGHT: f32 = 64.0;
const LEAST_OUTLINE: f32 = 3.0 * ROW;
/// From this width the moves have a column of their own.
const TWO_COLUMNS: f32 = 600.0;
const PADDING: f32 = 6.0;

pub(super) fn show(
    canvas: &mut Canvas,
    mut area: Rect,
    screen: &BoardScreen,
    panel: &StudyPanel,
    sidebar: &Sidebar,
) {
    heading(canvas, area.cut_top(2.0 * ROW + PADDING), screen, panel);
    let mut moves = if area.width() >= TWO_COLUMNS {
        let mut right = area.cut_right(area.width() / 2.0);
        canvas.painter().vline(right.left(), right.y_range(), (1.0, canvas.palette.border));
        tools(canvas, &mut right, panel, sidebar, 0.0, Rect::cut_top);
        area
    } else {
        tools(canvas, &mut area, panel, sidebar, LEAST_OUTLINE, Rect::cut_bottom);
        area
    };
    if sidebar.graph.len() > 1 && moves.height() > GRAPH_HEIGHT + LEAST_OUTLINE {
        let strip = moves.cut_bottom(GRAPH_HEIGHT);
        canvas.rule(strip);
        chart::swing(canvas, strip.shrink2(vec2(GAP, PADDING)), sidebar);
    }
    canvas.rule(moves);
    outline::show(canvas, moves.shrink(PADDING), &panel.outline);
}

fn heading(canvas: &Canvas, card: Rect, screen: &BoardScreen, panel: &StudyPanel) {
    let (palette, mut inside) = (canvas.palette, card.shrink2(vec2(TEXT_INSET, PADDING)));
    let name = Face::STRONG.set(&panel.heading, palette.text);
    canvas.line(inside.cut_top(inside.height() / 2.0), Align2::LEFT_CENTER, name);
    canvas.line(inside, Align2::LEFT_CENTER, Face::SMALL.set(&screen.status, palette.muted));
    canvas.announce(card, "status", &screen.status);
}

/// Cuts the coach's words, the engine and the explorer from `area`, and leaves at least `kept`.
fn tools(
    canvas: &mut Canvas,
    area: &mut Rect,
    panel: &StudyPanel,
    sidebar: &Sidebar,
    kept: f32,
    cut: fn(&mut Rect, f32) -> Rect,
) {
    let (mut spare, whole) = ((area.height() - kept).max(0.0), area.height());
    let mut allot = |wanted: f32| {
        let height = wanted.min(spare);
        spare -= height;
        height
    };
    let written = sidebar.notes.as_ref().map_or(0.0, |words| {
        canvas.height_of(area.width(), |canvas, column| notes::write(canvas, column, words)) + 1.0
    });
    let notes_height = allot(written);
    // With room, each of the engine's lines has a row for its reason.
    let is_roomy =
        whole - kept > if canvas.by_touch { 7.0 * ROW + notes_height } else { 18.0 * ROW };
    let line_height = if is_roomy { canvas.target(1.75 * ROW) } else { ROW };
    let lines = ROW + line_height * EnginePanel::LINES as f32 + PADDING;
    let engine_height = allot(panel.engine.as_ref().map_or(0.0, |_| lines));
    let listed = panel
        .explorer
        .as_ref()
        .map_or(0.0, |own| ROW + canvas.target(ROW) * own.moves.len() as f32 + PADDING);
    let explorer_height = allot(if kept > 0.0 { listed.min(0.36 * whole) } else { listed });

    if let Some(lines) = panel.engine.as_ref().filter(|_| engine_height >= ROW) {
        engine(canvas, cut(area, engine_height), lines, line_height);
    }
    if let Some(words) = &sidebar.notes {
        let place = cut(area, notes_height);
        canvas.rule(place);
        notes::show(canvas, place, words);
    }
    if let Some(moves) = panel.explorer.as_ref().filter(|_| explorer_height >= ROW) {
        explorer(canvas, cut(area, explorer_height), moves);
    }
}

/// A rule with a title under it, cut from the top of `area`.
fn title(canvas: &Canvas, area: &mut Rect, id: &str, words: &str) {
    canvas.rule(*area);
    let row = area.cut_top(ROW).shrink2(vec2(TEXT_INSET, 0.0));
    canvas.line(row, Align2::LEFT_CENTER, Face::LABEL.set(words, canvas.palette.muted));
    canvas.describe(row, id, words);
}

/// Makes `place` a row that sends `command`, and gives the room inside it.
fn clickable(canvas: &mut Canvas, place: Rect, control: &Control, command: Command) -> Rect {
    let place = place.shrink2(vec2(PADDING, 0.0));
    let response = canvas.control(place, control);
    if canvas.points_at(&response) {
        canvas.fill(place, SNUG, canvas.palette.raised);
    }
    canvas.commands.extend(response.clicked().then_some(command));
    place.shrink2(vec2(TEXT_INSET - PADDING, 0.0))
}

fn engine(canvas: &mut Canvas, mut area: Rect, engine: &EnginePanel, line_height: f32) {
    let palette = canvas.palette;
    title(canvas, &mut area, "engine", &engine.heading);
    let scores = engine.lines.iter().map(|line| canvas.key_width(&line.score)).fold(0.0, f32::max);
    for (index, line) in engine.lines.iter().enumerate() {
        if area.height() < line_height {
            return;
        }
        let label = tr!("window-candidate", name = line.name, score = line.score, why = line.why);
        let control = Control::new(("line", index), &label);
        let mut inside =
            clickable(canvas, area.cut_top(line_height), &control, Command::Follow(index));
        canvas.key(inside.cut_left(scores + PADDING).cut_top(ROW), &line.score, palette.text);
        let mut row = inside.cut_top(ROW);
        let name =
            canvas.line(row, Align2::LEFT_CENTER, Face::STRONG.set(&line.name, palette.text));
        row.cut_left(name.width() + PADDING);
        canvas.line(row, Align2::LEFT_CENTER, Face::SMALL.set(&line.line, palette.muted));
        if line_height > ROW {
            canvas.line(inside, Align2::LEFT_TOP, Face::SMALL.set(&line.why, palette.text));
        }
    }
}

fn explorer(canvas: &mut Canvas, mut area: Rect, explorer: &ExplorerPanel) {
    const NAME_WIDTH: f32 = 58.0;
    let palette = canvas.palette;
    title(canvas, &mut area, "explorer", &explorer.heading);
    let most = explorer.moves.first().map_or(0, ExploredMove::games);
    let count_width = canvas.width_of(&most.to_string(), Face::SMALL) + PADDING;
    canvas.scrolling(area, "explorer", |canvas, list| {
        for explored in &explorer.moves {
            let ([first, draws, second], count) = (explored.results, explored.games());
            let label = tr!("explorer-move", name = explored.name, count, first, draws, second);
            let (control, play) =
                (Control::new(("explored", &explored.name), &label), explored.name.clone());
            let place = list.cut_top(canvas.target(ROW));
            let mut row = clickable(canvas, place, &control, Command::Line(play));
            let name = Face::STRONG.set(&explored.name, palette.text);
            canvas.line(row.cut_left(NAME_WIDTH), Align2::LEFT_CENTER, name);
            let games = count.to_string();
            canvas.line(
                row.cut_left(count_width),
                Align2::RIGHT_CENTER,
                Face::SMALL.set(&games, palette.muted),
            );
            row.cut_left(GAP);
            results(canvas, row.shrink2(vec2(0.0, 4.0)), explored);
        }
    });
}

/// The first side's wins, the draws and the second side's wins, as parts of one bar.
fn results(canvas: &Canvas, bar: Rect, explored: &ExploredMove) {
    const CORNER: f32 = 4.0;
    let (palette, mut rest) = (canvas.palette, bar);
    let [first, second] = [0, 1].map(|side| (palette.sides[side], palette.on_sides[side]));
    let drawn = (palette.muted, palette.surface);
    for (share, (ground, ink)) in explored.shares().into_iter().zip([first, drawn, second]) {
        let (part, words) =
            (rest.cut_left(bar.width() * share as f32), format!("{:.0}%", 100.0 * share));
        canvas.painter().with_clip_rect(part).rect_filled(bar, CORNER, ground);
        if canvas.width_of(&words, Face::LABEL) < part.width() {
            canvas.line(part, Align2::CENTER_CENTER, Face::LABEL.set(&words, ink));
        }
    }
    canvas.outline(bar, CORNER, 1.0, palette.muted.gamma_multiply(0.5));
}
