//! The board as the bots keep it: narrow enough for vector lanes.

use crate::{Position, Rules, WIDTH};

/// A board of at most 32 rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stack {
    /// A mask for each column, with the floor at bit 0.
    pub(super) columns: [u32; WIDTH],
    /// How high a piece may reach.
    pub(super) rows: u32,
}

impl Stack {
    /// The highest that a piece can reach under any rules, with room for one more above.
    const MOST_ROWS: u32 = 28;

    /// A board with nothing on it.
    pub const fn empty(rows: u32) -> Self {
        Self { columns: [0; WIDTH], rows }
    }

    /// The position's board, less any blocks that garbage has pushed out of every piece's reach.
    #[inline]
    pub(super) fn of(position: &Position) -> Self {
        let rows = match position.rules {
            Rules::Modern => Self::MOST_ROWS,
            rules => rules.height() as u32,
        };
        Self { columns: position.board.columns().map(|c| c as u32 & ((1 << rows) - 1)), rows }
    }

    /// The rows up to the highest cell.
    #[inline(always)]
    pub(super) fn height(&self) -> u32 {
        height(self.columns.iter().fold(0, |all, column| all | column))
    }

    /// The same board, seen from behind.
    #[must_use]
    pub fn mirrored(mut self) -> Self {
        self.columns.reverse();
        self
    }
}

/// The rows up to a column's highest cell.
#[inline(always)]
pub fn height(column: u32) -> u32 {
    u32::BITS - column.leading_zeros()
}
