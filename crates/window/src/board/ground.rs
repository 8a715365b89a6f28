//! What lies under the men: the board itself, its coordinates and the marked cells.

use eframe::egui::{Align2, Color32, CornerRadius, Rect, vec2};
use parlor_play::view::{BoardStyle, Cell, Square};

use super::grid::Grid;
use super::pointer::Hand;
use crate::art::Picture;
use crate::canvas::{Canvas, Face, ROUND, SNUG};
use crate::palette::{WOOD, WOOD_INK};

pub(crate) fn draw(canvas: &mut Canvas, grid: &Grid, hand: &Hand) {
    match grid.board.style {
        BoardStyle::Chess => chequers(canvas, grid, hand),
        BoardStyle::Marks => tiles(canvas, grid),
        BoardStyle::Stones => lines(canvas, grid),
    }
}

fn chequers(canvas: &mut Canvas, grid: &Grid, hand: &Hand) {
    let colours = canvas.palette.board;
    canvas.shadow(grid.cells, SNUG);
    for (cell, square, area) in grid.squares() {
        let is_dark = (cell.column + cell.row) % 2 == 0;
        let (wood, ink) =
            if is_dark { (colours.dark, colours.light) } else { (colours.light, colours.dark) };
        let aimed_at = square.target && hand.over == Some(cell);
        let tints = [
            (square.selected, colours.choice, 0.5),
            (aimed_at, colours.choice, 0.35),
            (square.premove, colours.alternative, 0.45),
            (square.last_move, colours.last_move, 0.5),
        ];
        let tint = tints.into_iter().find(|&(applies, ..)| applies);
        let colour = tint.map_or(wood, |(_, tint, strength)| wood.lerp_to_gamma(tint, strength));
        canvas.painter().rect_filled(area, outer_corners(grid, cell), colour);
        let ink = if tint.is_some() || !is_dark {
            colours.dark.lerp_to_gamma(Color32::BLACK, 0.25)
        } else {
            ink
        };
        inner_coordinates(canvas, grid, cell, ink);
        if square.check {
            canvas.picture(area, Picture::Glow, colours.danger);
            canvas.picture(area, Picture::Glow, colours.danger);
        }
        if square.target && !aimed_at {
            target(canvas, area, square);
        }
    }
}

/// Rounds those of a cell's corners that are the board's.
fn outer_corners(grid: &Grid, cell: Cell) -> CornerRadius {
    let (x, y) = grid.board.place_of(cell);
    let (right, bottom) = (grid.board.width - 1, grid.board.height - 1);
    let radius = |corner| if (x, y) == corner { SNUG as u8 } else { 0 };
    CornerRadius {
        nw: radius((0, 0)),
        ne: radius((right, 0)),
        sw: radius((0, bottom)),
        se: radius((right, bottom)),
    }
}

fn inner_coordinates(canvas: &Canvas, grid: &Grid, cell: Cell, ink: Color32) {
    let face = Face::LABEL.sized((grid.step * 0.16).max(8.0));
    let inside = grid.area(cell).shrink2(grid.step * vec2(0.05, 0.03));
    let (x, y) = grid.board.place_of(cell);
    if x == 0 {
        canvas.line(inside, Align2::LEFT_TOP, face.set(&(cell.row + 1).to_string(), ink));
    }
    if y == grid.board.height - 1 {
        canvas.line(inside, Align2::RIGHT_BOTTOM, face.set(&cell.letter().to_string(), ink));
    }
}

/// A dot where the man can go, and a ring round whom he can take.
fn target(canvas: &Canvas, area: Rect, square: &Square) {
    let (colour, side) = (canvas.palette.board.choice.gamma_multiply(0.55), area.width());
    if square.man.is_some() {
        canvas.painter().circle_stroke(area.center(), side * 0.41, (side * 0.08, colour));
    } else {
        canvas.painter().circle_filled(area.center(), side * 0.14, colour);
    }
}

/// The tile of a cell on a board of marks, and its corners' radius.
pub(crate) fn tile(area: Rect) -> (Rect, f32) {
    (area.shrink(area.width() * 0.025), area.width() * 0.08)
}

fn tiles(canvas: &Canvas, grid: &Grid) {
    let palette = canvas.palette;
    canvas.panel(grid.frame);
    for (cell, square, area) in grid.squares() {
        let (tile, radius) = tile(area);
        let colour = match square.man {
            Some(man) if square.winning => {
                palette.raised.lerp_to_gamma(palette.mark(man.side), 0.28)
            }
            Some(man) if square.last_move => {
                palette.raised.lerp_to_gamma(palette.mark(man.side), 0.12)
            }
            _ => palette.raised,
        };
        canvas.fill(tile, radius, colour);
        if grid.board.numbered && square.man.is_none() {
            let face = Face::SMALL.sized((grid.step * 0.085).clamp(10.0, 15.0));
            let number = grid.board.number(cell).to_string();
            canvas.line(
                tile.shrink(radius * 0.8),
                Align2::LEFT_TOP,
                face.set(&number, palette.muted),
            );
        }
    }
    outer_coordinates(canvas, grid, palette.muted);
}

fn lines(canvas: &Canvas, grid: &Grid) {
    canvas.shadow(grid.frame, ROUND);
    canvas.fill(grid.frame, ROUND, WOOD);
    let span = grid.cells.shrink(grid.step / 2.0);
    let thickness = canvas.whole_pixels(grid.step / 36.0);
    let rule = |area: Rect| {
        canvas.fill(
            canvas.aligned(area.expand(thickness / 2.0)),
            0.0,
            WOOD.lerp_to_gamma(WOOD_INK, 0.75),
        )
    };
    for x in (0..grid.board.width).map(|column| span.left() + column as f32 * grid.step) {
        rule(Rect::from_x_y_ranges(x..=x, span.y_range()));
    }
    for y in (0..grid.board.height).map(|row| span.top() + row as f32 * grid.step) {
        rule(Rect::from_x_y_ranges(span.x_range(), y..=y));
    }
    for (_, _, area) in
        grid.squares().filter(|&(cell, ..)| is_star(cell, grid.board.width, grid.board.height))
    {
        let crossing =
            canvas.aligned(Rect::from_center_size(area.center(), vec2(thickness, thickness)));
        canvas.painter().circle_filled(crossing.center(), grid.step * 0.09, WOOD_INK);
    }
    outer_coordinates(canvas, grid, WOOD_INK);
}

/// The centre, and on a large board the fourth point in from each corner.
fn is_star(Cell { column, row }: Cell, width: usize, height: usize) -> bool {
    const INSET: usize = 3;
    let is_inset =
        |at: usize, count: usize| count > 3 * INSET && (at == INSET || at + INSET + 1 == count);
    (2 * column + 1, 2 * row + 1) == (width, height)
        || (is_inset(column, width) && is_inset(row, height))
}

fn outer_coordinates(canvas: &Canvas, grid: &Grid, ink: Color32) {
    let border = grid.cells.left() - grid.frame.left();
    let face = Face::SMALL.sized((border * 0.52).min(grid.step * 0.6));
    for (cell, _, area) in grid.squares() {
        let (x, y) = grid.board.place_of(cell);
        if x == 0 {
            let place =
                Rect::from_x_y_ranges(grid.frame.left()..=area.left() + 4.0, area.y_range());
            canvas.line(place, Align2::CENTER_CENTER, face.set(&(cell.row + 1).to_string(), ink));
        }
        if y == grid.board.height - 1 {
            let place =
                Rect::from_x_y_ranges(area.x_range(), area.bottom() - 4.0..=grid.frame.bottom());
            canvas.line(place, Align2::CENTER_CENTER, face.set(&cell.letter().to_string(), ink));
        }
    }
}
