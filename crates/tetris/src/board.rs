//! The stack, as one bit mask a column.

use std::fmt;

use crate::shape::Shape;
use crate::{Piece, Placement, Pose, Rotation};

/// The columns of every board.
pub const WIDTH: usize = 10;
/// The rows that a stack may fill, the hidden ones included.
pub const ROWS: usize = 40;
/// The rows that a player sees under classic and modern rules.
pub(crate) const VISIBLE_ROWS: usize = 20;

/// Which cells are filled.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board {
    columns: [u64; WIDTH],
}

impl Board {
    /// A board with nothing on it.
    pub const EMPTY: Self = Self { columns: [0; WIDTH] };

    /// The board whose column `x` has row `y` filled if bit `y` is set. Rows past [`ROWS`] are
    /// dropped.
    #[inline]
    pub fn from_columns(columns: [u64; WIDTH]) -> Self {
        Self { columns: columns.map(|column| column & low_bits(ROWS)) }
    }

    /// One mask a column, bit 0 on the floor.
    #[inline]
    pub const fn columns(&self) -> &[u64; WIDTH] {
        &self.columns
    }

    /// Whether a cell is filled. The walls and the floor are; the sky is not.
    #[inline]
    pub fn is_filled(&self, x: i8, y: i8) -> bool {
        match self.columns.get(x as usize) {
            Some(column) if y >= 0 => column.unbounded_shr(y as u32) & 1 == 1,
            _ => true,
        }
    }

    /// Whether no cell is filled.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.height() == 0
    }

    /// How many cells are filled.
    pub fn cell_count(&self) -> u32 {
        self.columns.iter().map(|column| column.count_ones()).sum()
    }

    /// The rows up to the highest filled cell.
    #[inline(always)]
    pub fn height(&self) -> usize {
        bit_length(self.columns.iter().fold(0, |any, column| any | column))
    }

    /// The rows up to the highest filled cell of column `x`.
    #[inline]
    pub fn column_height(&self, x: usize) -> usize {
        bit_length(self.columns[x])
    }

    /// The rows without a gap, as a mask.
    #[inline(always)]
    pub(crate) fn full_rows(&self) -> u64 {
        self.columns.iter().fold(u64::MAX, |all, column| all & column)
    }

    /// Whether a piece overlaps neither a block, a wall nor the floor.
    #[inline]
    pub fn fits(&self, pose: Pose) -> bool {
        pose.cells().iter().all(|&(x, y)| !self.is_filled(x, y))
    }

    /// Where a piece that fits comes to rest if it falls straight down.
    #[inline]
    pub fn dropped(&self, pose: Pose) -> Pose {
        let gap_below = |(x, y): (i8, i8)| {
            y - bit_length(self.columns[x as usize] & low_bits(y as usize)) as i8
        };
        pose.moved(0, -pose.cells().into_iter().map(gap_below).fold(i8::MAX, i8::min))
    }

    /// Where a piece lands if dropped from above everything, its leftmost cell in column `left`.
    ///
    /// # Panics
    /// If the piece would be in a wall.
    #[inline]
    pub(crate) fn drop_from_above(&self, piece: Piece, rotation: Rotation, left: i8) -> Placement {
        let cells = Shape::of(piece, rotation).cells;
        let bottoms = cells.map(|(x, y)| self.column_height((left + x) as usize) as i8 - y);
        Placement::at(piece, rotation, left, bottoms.into_iter().fold(0, i8::max))
    }

    /// Fills the cells of a placement that fits, and clears nothing.
    #[inline(always)]
    pub(crate) fn fill(&mut self, placement: Placement) {
        // Whole columns at once: what reads them next would wait for stores of single cells.
        let cells = Shape::columns(placement.piece(), placement.rotation(), placement.left());
        for (column, cells) in self.columns.iter_mut().zip(cells) {
            *column |= cells << placement.bottom();
        }
    }

    /// Fills the cells of a placement that fits and clears the full rows, which it returns as a
    /// mask.
    #[inline(always)]
    pub fn place(&mut self, placement: Placement) -> u64 {
        self.fill(placement);
        let full = self.full_rows();
        let mut left = full;
        while left != 0 {
            let below = low_bits(bit_length(left) - 1);
            self.columns = self.columns.map(|column| column & below | column >> 1 & !below);
            left &= below;
        }
        full
    }

    /// Pushes the stack up by `rows` full but for the column `hole`.
    ///
    /// Returns false if that pushed a block past [`ROWS`].
    pub(crate) fn add_garbage(&mut self, rows: usize, hole: usize) -> bool {
        let rows = rows.min(ROWS);
        let had_room = self.height() + rows <= ROWS;
        let filling = |x| if x == hole { 0 } else { low_bits(rows) };
        *self = Self::from_columns(std::array::from_fn(|x| self.columns[x] << rows | filling(x)));
        had_room
    }

    /// Row `y` from the floor as `#` and `.`.
    pub fn row_text(&self, y: usize) -> String {
        (0..WIDTH as i8).map(|x| if self.is_filled(x, y as i8) { '#' } else { '.' }).collect()
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries((0..self.height()).rev().map(|y| self.row_text(y))).finish()
    }
}

#[inline(always)]
pub(crate) const fn low_bits(count: usize) -> u64 {
    !u64::MAX.unbounded_shl(count as u32)
}

#[inline(always)]
const fn bit_length(mask: u64) -> usize {
    (u64::BITS - mask.leading_zeros()) as usize
}
