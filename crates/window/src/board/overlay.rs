//! What lies over the men: arrows, rings, cell values, the winning line and the cursor.

use eframe::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, vec2};
use parlor_base::Side;
use parlor_play::view::{Arrow, ArrowMeaning, BoardStyle, CellValue, Square};
use parlor_words::tr;

use super::grid::Grid;
use super::ground::tile;
use super::spoken;
use crate::canvas::{Canvas, Face};

/// A smaller cell has room for a value's initial and number only.
const ROOM_FOR_WORDS: f32 = 70.0;

pub(crate) fn draw(canvas: &Canvas, grid: &Grid) {
    let board = grid.board;
    winning_line(canvas, grid);
    for (_, square, area) in grid.squares() {
        stone_mark(canvas, grid, square, area);
    }
    for pointed in board.arrows.iter().rev() {
        if pointed.from == pointed.to {
            ring(canvas, grid, pointed)
        } else {
            arrow(canvas, grid, pointed)
        }
    }
    for (_, square, area) in grid.squares() {
        if let Some(value) = square.value {
            cell_value(canvas, area, value);
        }
    }
    if let Some(cell) = board.cursor {
        let colour = if board.style == BoardStyle::Marks {
            canvas.palette.accent
        } else {
            canvas.palette.board.cursor
        };
        let (area, radius) = tile(grid.area(cell));
        canvas.outline(area, radius, (grid.step * 0.05).clamp(2.0, 5.0), colour);
    }
}

/// A stone's number or the last one's ring, or the cross on a forbidden point.
fn stone_mark(canvas: &Canvas, grid: &Grid, square: &Square, area: Rect) {
    let (centre, danger) = (area.center(), canvas.palette.board.danger);
    let side = square.foreseen.or(square.man.map(|man| man.side));
    let ink = if side == Some(Side::First) { Color32::WHITE } else { Color32::BLACK };
    if let Some(number) = square.number {
        let size = grid.step * if number < 100 { 0.46 } else { 0.36 };
        let figures = number.to_string();
        canvas.line(area, Align2::CENTER_CENTER, Face::STRONG.sized(size).set(&figures, ink));
        if square.last_move {
            canvas.painter().circle_stroke(centre, grid.step * 0.42, (grid.step * 0.07, danger));
        }
    } else if square.last_move && grid.board.style == BoardStyle::Stones {
        canvas.painter().circle_stroke(centre, grid.step * 0.19, (grid.step * 0.06, ink));
    } else if square.forbidden {
        for arm in [vec2(0.2, 0.2), vec2(0.2, -0.2)].map(|arm| arm * grid.step) {
            canvas.painter().line_segment([centre - arm, centre + arm], (grid.step * 0.09, danger));
        }
    }
}

/// `W3`, from the terminal's words, which begin with the outcome in every language.
fn abbreviated(value: CellValue) -> String {
    let words = match value {
        CellValue::Win(moves) => tr!("terminal-cell-win", moves),
        CellValue::Draw => tr!("terminal-cell-draw"),
        CellValue::Loss(moves) => tr!("terminal-cell-loss", moves),
    };
    words.chars().take(1).chain(words.chars().filter(char::is_ascii_digit)).collect()
}

fn cell_value(canvas: &Canvas, area: Rect, value: CellValue) {
    let words =
        if area.width() < ROOM_FOR_WORDS { abbreviated(value) } else { spoken::value(value) };
    let (colour, face) =
        (canvas.palette.value(value), Face::STRONG.sized((area.width() * 0.11).clamp(11.0, 18.0)));
    let text = face.set(&words, colour).at_most(1);
    let size = canvas.size_of(text, area.width());
    let badge =
        Rect::from_center_size(area.center(), size + vec2(size.y, size.y * 0.5)).intersect(area);
    canvas.fill(badge, badge.height() / 2.0, canvas.palette.surface);
    canvas.outline(badge, badge.height() / 2.0, 1.0, colour.gamma_multiply(0.6));
    canvas.line(area, Align2::CENTER_CENTER, text);
}

fn winning_line(canvas: &Canvas, grid: &Grid) {
    let cells: Vec<_> = grid
        .squares()
        .filter(|(_, square, _)| square.winning)
        .map(|(.., area)| area.center())
        .collect();
    let (&[first, .., last], style) = (cells.as_slice(), grid.board.style) else { return };
    let (colour, width) = match style {
        BoardStyle::Marks => (canvas.palette.text, grid.step * 0.045),
        _ => (canvas.palette.board.danger, grid.step * 0.14),
    };
    let reach = (last - first).normalized() * grid.step * 0.36;
    let ends = [first - reach, last + reach];
    canvas.painter().line_segment(ends, (width, colour));
    for end in ends {
        canvas.painter().circle_filled(end, width / 2.0, colour);
    }
}

fn ring(canvas: &Canvas, grid: &Grid, pointed: &Arrow) {
    let palette = canvas.palette;
    let area = grid.area(pointed.to);
    let width =
        (grid.step * 0.1).min(if pointed.meaning == ArrowMeaning::Other { 2.5 } else { 5.0 });
    // A ring would pass for an O, so a board of marks has the tile framed instead.
    let (place, radius, colour) = match (grid.board.style, tile(area), pointed.meaning) {
        (BoardStyle::Marks, (tile, radius), ArrowMeaning::Best) => (tile, radius, palette.good),
        (BoardStyle::Marks, (tile, radius), ArrowMeaning::Other) => (tile, radius, palette.muted),
        (BoardStyle::Marks, (tile, radius), ArrowMeaning::Fault) => (tile, radius, palette.bad),
        (_, _, meaning) => (area, grid.step / 2.0, palette.arrow(meaning)),
    };
    canvas.fill(place, radius, colour.gamma_multiply(0.16));
    canvas.outline(place, radius, width, colour);
}

fn arrow(canvas: &Canvas, grid: &Grid, pointed: &Arrow) {
    let (weight, opacity) =
        if pointed.meaning == ArrowMeaning::Other { (0.7, 0.5) } else { (1.0, 0.72) };
    let (from, to) = (grid.area(pointed.from).center(), grid.area(pointed.to).center());
    let along = (to - from).normalized() * grid.step;
    let across = along.rot90() * weight;
    let (tail, tip) = (from + along * 0.28, to + along * 0.05);
    let neck = tip - along * 0.44 * weight;
    let side = |sign: f32| -> [Pos2; 3] {
        [neck + across * 0.27 * sign, neck + across * 0.09 * sign, tail + across * 0.09 * sign]
    };
    // Not convex, but all of it can be seen from the tip, from which egui fans its triangles.
    let outline = [tip].into_iter().chain(side(-1.0)).chain(side(1.0).into_iter().rev()).collect();
    let colour = canvas.palette.arrow(pointed.meaning).gamma_multiply(opacity);
    canvas.painter().add(Shape::convex_polygon(outline, colour, Stroke::NONE));
}

#[cfg(test)]
mod tests {
    use parlor_words::Language;

    use super::*;

    #[test]
    fn a_small_cell_tells_its_outcome_in_every_language() {
        for (language, expected) in [
            (Language::English, ["W3", "D", "L3"]),
            (Language::Russian, ["В3", "Н", "П3"]),
            (Language::Chinese, ["胜3", "和", "负3"]),
        ] {
            let _speaking = language.on_this_thread();
            let values = [CellValue::Win(3), CellValue::Draw, CellValue::Loss(3)];
            assert_eq!(values.map(abbreviated), expected);
        }
    }
}
