//! Where a board's cells lie on the screen.

use eframe::egui::{Pos2, Rect, Vec2, vec2};
use parlor_play::view::{BoardStyle, BoardView, Cell, Square};

use crate::canvas::Canvas;

/// A board, placed so that every cell is the same whole number of pixels wide.
pub(crate) struct Grid<'a> {
    pub board: &'a BoardView,
    /// The cells and the border around them.
    pub frame: Rect,
    /// The cells alone.
    pub cells: Rect,
    /// The side of a cell.
    pub step: f32,
}

fn counts(board: &BoardView) -> Vec2 {
    vec2(board.width as f32, board.height as f32)
}

/// The side of a cell and the width of the border, which holds the coordinates.
fn measures(canvas: &Canvas, room: Vec2, board: &BoardView) -> (f32, f32) {
    let border = match board.style {
        BoardStyle::Chess => 0.0,
        BoardStyle::Marks | BoardStyle::Stones => {
            canvas.whole_pixels((room.min_elem() * 0.036).clamp(12.0, 36.0))
        }
    };
    // The hair's breadth keeps a room that was measured to fit from losing a pixel a cell.
    let step = ((room - Vec2::splat(2.0 * border)) / counts(board)).min_elem() + 0.001;
    (canvas.whole_pixels(step), border)
}

impl<'a> Grid<'a> {
    /// The size of the largest frame that fits in `room`.
    pub fn size_within(canvas: &Canvas, room: Vec2, board: &BoardView) -> Vec2 {
        let (step, border) = measures(canvas, room, board);
        counts(board) * step + Vec2::splat(2.0 * border)
    }

    pub fn new(canvas: &Canvas, frame: Rect, board: &'a BoardView) -> Self {
        let (step, _) = measures(canvas, frame.size(), board);
        let frame = canvas.aligned(frame);
        let cells = canvas.aligned(Rect::from_center_size(frame.center(), counts(board) * step));
        Self { board, frame, cells, step }
    }

    pub fn area(&self, cell: Cell) -> Rect {
        let (x, y) = self.board.place_of(cell);
        Rect::from_min_size(
            self.cells.min + vec2(x as f32, y as f32) * self.step,
            Vec2::splat(self.step),
        )
    }

    pub fn cell_under(&self, point: Pos2) -> Option<Cell> {
        let place = (point - self.cells.min) / self.step;
        let (x, y) = (place.x as usize, place.y as usize);
        (place.min_elem() >= 0.0 && x < self.board.width && y < self.board.height)
            .then(|| self.board.cell_at(x, y))
    }

    /// Every cell, as it is read: from the top left of the screen.
    pub fn squares(&self) -> impl Iterator<Item = (Cell, &'a Square, Rect)> {
        let board = self.board;
        let cells =
            (0..board.height).flat_map(move |y| (0..board.width).map(move |x| board.cell_at(x, y)));
        cells.map(move |cell| (cell, board.square(cell), self.area(cell)))
    }
}
