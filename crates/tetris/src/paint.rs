//! The colours of the stack, which only people need.

use crate::{Board, Lock, Piece, Placement, ROWS, WIDTH};

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Block {
    /// Part of a piece.
    Piece(Piece),
    /// Garbage, or a block of no known piece.
    Garbage,
}

/// A stack that remembers what each block came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    /// From the floor up.
    pub rows: [[Option<Block>; WIDTH]; ROWS],
}

impl Paint {
    /// A stack with nothing in it.
    pub const EMPTY: Self = Self { rows: [[None; WIDTH]; ROWS] };

    /// Which cells are filled.
    pub fn board(&self) -> Board {
        self.cells_where(|cell| cell.is_some())
    }

    pub(crate) fn cells_where(&self, holds: impl Fn(Option<Block>) -> bool) -> Board {
        let column = |x: usize| {
            self.rows.iter().rev().fold(0, |column, row| column << 1 | u64::from(holds(row[x])))
        };
        Board::from_columns(std::array::from_fn(column))
    }

    /// The same stack with no colours.
    #[must_use]
    pub fn greyed(&self) -> Self {
        Self { rows: self.rows.map(|row| row.map(|cell| cell.and(Some(Block::Garbage)))) }
    }

    /// Follows a lock that left `board`.
    pub(crate) fn follow(&mut self, lock: &Lock, board: &Board) {
        self.fill(lock.placement);
        self.clear(lock.rows);
        self.rise(lock.entered.into(), board);
    }

    /// Fills the cells of a placement and clears the full rows.
    pub fn place(&mut self, placement: Placement) {
        self.fill(placement);
        self.clear_full_rows();
    }

    pub(crate) fn clear_full_rows(&mut self) {
        self.clear(self.board().full_rows());
    }

    pub(crate) fn fill(&mut self, placement: Placement) {
        for (x, y) in placement.cells() {
            if let Some(row) = self.rows.get_mut(y as usize) {
                row[x as usize] = Some(Block::Piece(placement.piece()));
            }
        }
    }

    fn clear(&mut self, rows: u64) {
        for y in (0..ROWS).rev().filter(|y| rows >> y & 1 == 1) {
            self.rows.copy_within(y + 1.., y);
            self.rows[ROWS - 1] = [None; WIDTH];
        }
    }

    /// Makes room for the lowest `count` rows of `board`, which are garbage.
    pub(crate) fn rise(&mut self, count: usize, board: &Board) {
        self.rows.copy_within(..ROWS - count, count);
        for (y, row) in (0..).zip(&mut self.rows[..count]) {
            *row = std::array::from_fn(|x| board.is_filled(x as i8, y).then_some(Block::Garbage));
        }
    }
}
