//! A board in characters: where there is no room for pictures, no colour or only ASCII.

use parlor_base::Side;
use parlor_play::view::{ArrowMeaning, BoardStyle, BoardView, Cell, Man};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::grid::{Grid, Technique};
use super::marks;
use crate::art::Patch;
use crate::draw::painter::Painter;
use crate::palette::{BLACK, mix};

const JOINTS: [[&str; 3]; 3] = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]];

pub(super) fn draw(painter: &mut Painter, grid: &Grid) {
    if grid.scale.technique == Technique::Ruled {
        rule(painter, grid);
    }
    for (cell, patch) in grid.cells() {
        let inside = inside(grid, patch);
        painter.fill(inside, Style::new().bg(marks::ground(painter, grid, cell)));
        match grid.board.square(cell).man {
            Some(man) => occupied(painter, grid.board.style, man, patch),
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
            painter.put((x - 1, y), left, strong(colour));
            painter.put((x + 1, y), right, strong(colour));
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

fn occupied(painter: &mut Painter, board: BoardStyle, man: Man, patch: Patch) {
    let mut style = strong(marks::ink(&painter.palette, board, man.side));
    // Letters differ only by case, so without colour White's are set off further.
    if !painter.has_colour() && man.side == Side::First && board == BoardStyle::Chess {
        style = style.reversed();
    }
    painter.put(patch.middle(), &marks::symbol(painter, board, man).to_string(), style);
}

/// Bold, but for the black of the sixteen colours, which many terminals would turn grey.
fn strong(colour: Color) -> Style {
    if colour == Color::Indexed(0) { colour.into() } else { Style::from(colour).bold() }
}

fn empty(painter: &mut Painter, grid: &Grid, cell: Cell, patch: Patch) {
    let (palette, board) = (painter.palette, grid.board);
    let dark = (cell.column + cell.row).is_multiple_of(2);
    let (symbol, colour) = match board.style {
        _ if board.square(cell).target => ("*", palette.board.men[1].body),
        BoardStyle::Chess if dark && !painter.has_colour() => (".", palette.faint),
        BoardStyle::Marks if grid.scale.technique == Technique::Bare => (".", palette.muted),
        BoardStyle::Stones if painter.has_pixels() => return crossing(painter, board, cell, patch),
        BoardStyle::Stones => (".", palette.board.men[1].shade),
        BoardStyle::Chess | BoardStyle::Marks => return,
    };
    painter.put(patch.middle(), symbol, colour);
}

fn crossing(painter: &mut Painter, board: &BoardView, cell: Cell, patch: Patch) {
    let (x, y) = board.place_of(cell);
    let joint = JOINTS[edge(y, board.height)][edge(x, board.width)];
    let line = if x + 1 < board.width { "─" } else { "" };
    painter.put(
        patch.middle(),
        &[joint, line].concat(),
        mix(painter.palette.board.grain, BLACK, 0.15),
    );
}

/// What goes either side of a cell's character, for the marks that colour does not carry.
fn brackets(painter: &Painter, board: &BoardView, cell: Cell) -> Option<[&'static str; 2]> {
    let (square, pointed) = (board.square(cell), marks::pointed_at(board, cell));
    let tinted = painter.has_colour();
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
