//! A board in characters: where there is no room for pictures, no colour or only ASCII.

use parlor_base::Side;
use parlor_play::view::{ArrowMeaning, BoardStyle, BoardView, Cell};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::grid::{Grid, Technique};
use super::marks;
use crate::art::Patch;
use crate::draw::painter::Painter;

pub(super) fn draw(painter: &mut Painter, grid: &Grid) {
    if grid.scale.technique == Technique::Ruled {
        rule(painter, grid);
    }
    for (cell, patch) in grid.cells() {
        let inside = inside(grid, patch);
        painter.fill(inside, Style::new().bg(marks::ground(painter, grid.board, cell)));
        match grid.board.square(cell).man {
            Some(man) => {
                let mut style =
                    Style::from(marks::ink(&painter.palette, grid.board.style, man.side));
                // Letters differ only by case, so without colour one side's are set off further.
                if !painter.has_colour()
                    && man.side == Side::First
                    && grid.board.style == BoardStyle::Chess
                {
                    style = style.reversed();
                }
                let symbol = marks::symbol(painter, grid.board.style, man).to_string();
                painter.put(
                    patch.middle(),
                    &symbol,
                    if painter.has_pixels() { style } else { style.bold() },
                );
            }
            None => empty(painter, grid, cell, patch),
        }
        marks::write_caption(painter, grid.board, cell, patch.middle(), inside.width);
    }
    // Last, since in the narrowest cells a bracket stands in the neighbour's gap.
    for (cell, patch) in grid.cells() {
        if let Some([left, right]) = brackets(painter, grid.board, cell) {
            let (x, y) = patch.middle();
            let on_wood = grid.board.style != BoardStyle::Marks;
            let colour =
                if on_wood { painter.palette.board.men[1].body } else { painter.palette.accent };
            painter.put((x - 1, y), left, Style::new().fg(colour).bold());
            painter.put((x + 1, y), right, Style::new().fg(colour).bold());
        }
    }
}

fn inside(grid: &Grid, patch: Patch) -> Rect {
    let cells = patch.cells();
    match grid.scale.technique {
        Technique::Ruled => Rect::new(cells.x, cells.y + 1, cells.width - 1, cells.height - 1),
        Technique::Bare | Technique::Picture => cells,
    }
}

fn rule(painter: &mut Painter, grid: &Grid) {
    const JOINTS: [[&str; 3]; 3] = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]];
    let area = grid.area();
    for at in area.positions() {
        let (x, y) = (at.x - area.x, at.y - area.y);
        let symbol = match (x % grid.scale.width, y % (grid.scale.height / 2)) {
            (0, 0) => JOINTS[edge(y.into(), area.height.into())][edge(x.into(), area.width.into())],
            (0, _) => "│",
            (_, 0) => "─",
            _ => continue,
        };
        painter.put((at.x, at.y), symbol, painter.palette.faint);
    }
}

/// 0 for the first of `count`, 2 for the last and 1 between.
fn edge(place: usize, count: usize) -> usize {
    usize::from(place > 0) + usize::from(place > 0 && place + 1 == count)
}

fn empty(painter: &mut Painter, grid: &Grid, cell: Cell, patch: Patch) {
    let (palette, board) = (painter.palette, grid.board);
    let dark = (cell.column + cell.row) % 2 == 0;
    let (symbol, colour) = match board.style {
        _ if board.square(cell).target => ("*", palette.board.men[1].body),
        BoardStyle::Chess if dark && !painter.has_colour() => (".", palette.faint),
        BoardStyle::Marks if grid.scale.technique == Technique::Bare => (".", palette.muted),
        BoardStyle::Stones if painter.has_pixels() => ("·", palette.board.men[1].shade),
        BoardStyle::Stones => (".", palette.board.men[1].shade),
        BoardStyle::Chess | BoardStyle::Marks => return,
    };
    painter.put(patch.middle(), symbol, colour);
}

/// What goes either side of a cell's character, for the marks that colour does not carry.
fn brackets(painter: &Painter, board: &BoardView, cell: Cell) -> Option<[&'static str; 2]> {
    let (square, pointed) = (board.square(cell), marks::pointed_at(board, cell));
    let tinted =
        painter.palette.blends() || painter.has_colour() && board.style != BoardStyle::Marks;
    let marks = [
        (square.winning, ["=", "="]),
        (square.selected || square.premove, ["<", ">"]),
        (square.check, ["!", "!"]),
        (square.target && square.man.is_some(), ["*", "*"]),
        (pointed == Some(ArrowMeaning::Fault), ["?", "?"]),
        (pointed.is_some(), [">", "<"]),
        (square.last_move, ["(", ")"]),
    ];
    let mark = marks.into_iter().find(|&(applies, _)| applies && !tinted).map(|(_, pair)| pair);
    (board.cursor == Some(cell)).then_some(["[", "]"]).or(mark)
}
