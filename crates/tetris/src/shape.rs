//! The cells of each piece in each rotation.

use crate::{Piece, Rotation, WIDTH};

/// The rows of an upright I.
pub(crate) const TALLEST_PIECE: usize = 4;

/// A piece in one rotation.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    /// From the bottom left corner of the box around it.
    pub cells: [(i8, i8); 4],
    /// The cell that it turns about, from the same corner.
    pub centre: (i8, i8),
    pub width: i8,
    pub height: i8,
}

/// Facing north, from the centre that the Tetris Bot Protocol uses.
const NORTH_CELLS: [[(i8, i8); 4]; 7] = [
    [(-1, 0), (0, 0), (1, 0), (2, 0)],
    [(0, 0), (1, 0), (0, 1), (1, 1)],
    [(-1, 0), (0, 0), (1, 0), (0, 1)],
    [(-1, 0), (0, 0), (1, 0), (1, 1)],
    [(-1, 0), (0, 0), (1, 0), (-1, 1)],
    [(-1, 0), (0, 0), (0, 1), (1, 1)],
    [(-1, 1), (0, 1), (0, 0), (1, 0)],
];

const SHAPES: [[Shape; 4]; 7] = {
    let mut shapes = [[Shape::around(NORTH_CELLS[0]); 4]; 7];
    let mut index = 0;
    while index < 7 * 4 {
        let (piece, quarters) = (index / 4, index % 4);
        shapes[piece][quarters] = Shape::around(turned(NORTH_CELLS[piece], quarters));
        index += 1;
    }
    shapes
};

/// Each shape's columns as masks, with a board's width of empty ones on either side of its left edge.
static COLUMNS: [[[u64; 2 * WIDTH]; 4]; 7] = {
    let mut columns = [[[0; 2 * WIDTH]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 * 4 {
        let (piece, quarters) = (index / 16, index / 4 % 4);
        let (x, y) = SHAPES[piece][quarters].cells[index % 4];
        columns[piece][quarters][WIDTH + x as usize] |= 1 << y;
        index += 1;
    }
    columns
};

const fn turned(cells: [(i8, i8); 4], quarters: usize) -> [(i8, i8); 4] {
    let [a, b, c, d] = cells;
    match quarters {
        0 => cells,
        _ => turned([(a.1, -a.0), (b.1, -b.0), (c.1, -c.0), (d.1, -d.0)], quarters - 1),
    }
}

impl Shape {
    #[inline(always)]
    pub const fn of(piece: Piece, rotation: Rotation) -> &'static Self {
        &SHAPES[piece.index()][rotation.index()]
    }

    /// The columns of a board that holds only this shape, on the floor and from column `left` on.
    #[inline(always)]
    pub fn columns(piece: Piece, rotation: Rotation, left: i8) -> &'static [u64] {
        &COLUMNS[piece.index()][rotation.index()][WIDTH - left as usize..][..WIDTH]
    }

    /// The shape of cells given from their centre.
    const fn around(mut cells: [(i8, i8); 4]) -> Self {
        let (mut left, mut right, mut bottom, mut top) = (0, 0, 0, 0);
        let mut index = 0;
        while index < 4 {
            let (x, y) = cells[index];
            left = if x < left { x } else { left };
            right = if x > right { x } else { right };
            bottom = if y < bottom { y } else { bottom };
            top = if y > top { y } else { top };
            index += 1;
        }
        while index > 0 {
            index -= 1;
            cells[index] = (cells[index].0 - left, cells[index].1 - bottom);
        }
        Self { cells, centre: (-left, -bottom), width: right - left + 1, height: top - bottom + 1 }
    }
}
