//! Cells as the Gomocup protocol writes them, for both of its ends: `x,y` from 0 at the top left.

use parlor_mnk::{Cell, Rules};

pub fn coordinates(cell: Cell, rules: Rules) -> String {
    format!("{},{}", cell.column(), rules.height() - 1 - cell.row())
}

/// Nothing if that is off the board.
pub fn cell_at(x: usize, y: usize, rules: Rules) -> Option<Cell> {
    rules.cell(x, (rules.height() - 1).checked_sub(y)?)
}
