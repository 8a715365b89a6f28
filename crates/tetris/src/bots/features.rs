//! The features of the published controllers, for sixteen stacks at once.

use super::lanes::Lanes;
use crate::WIDTH;

/// What the literature measures of a stack once its full rows are gone.
pub struct Features<L> {
    /// Changes between filled and empty along each row, the walls counted as filled.
    pub row_transitions: L,
    /// The same up each column, the floor counted as filled.
    pub column_transitions: L,
    /// Empty cells with any filled cell above.
    pub holes: L,
    /// 1 + 2 + … + d for each well, from its top cell down to a filled one.
    pub wells: L,
    /// Filled cells above each column's lowest hole.
    pub hole_depth: L,
    /// Rows with a hole.
    pub holed_rows: L,
    /// How many of −2…2 occur as a difference of neighbouring heights.
    pub diversity: L,
    /// The holes of each column.
    pub hole_cells: [L; WIDTH],
    /// The rows up to each column's top cell.
    pub heights: [L; WIDTH],
}

impl<L: Lanes> Features<L> {
    /// Measures stacks on a board that is `rows` high. The top bit of each lane must be empty.
    #[inline(always)]
    pub fn of(stacks: &[L; WIDTH], rows: u32) -> Self {
        let simd = stacks[0].simd();
        let (zero, one, wall) = (L::all(simd, 0), L::all(simd, 1), L::all(simd, (1 << rows) - 1));
        let rows_beyond_lanes = L::all(simd, 2 * rows.saturating_sub(L::BITS));
        let mut row_transitions = (stacks[WIDTH - 1] ^ wall).count() + rows_beyond_lanes;
        let [mut column_transitions, mut holes, mut hole_depth, mut holed_rows] = [zero; 4];
        let [mut hole_cells, mut heights, mut wells] = [[zero; WIDTH]; 3];
        // Upside down, a carry runs towards the floor, and one addition does for a fall.
        let hanging_wall = wall.upside_down();
        let (mut left, mut hung) = (hanging_wall, stacks[0].upside_down());
        for x in 0..WIDTH {
            let (column, right) = (stacks[x], stacks.get(x + 1).unwrap_or(&wall).upside_down());
            let covered = hung | (zero - hung);
            let (holed, walled_in) = (covered ^ hung, (left & right).without(hung));
            heights[x] = covered.count();
            hole_cells[x] = holed.upside_down();
            wells[x] = fall(walled_in, hanging_wall ^ hung);
            row_transitions = row_transitions + (hung ^ left).count();
            column_transitions = column_transitions + (column ^ (column << 1 | one)).count();
            holes = holes + holed.count();
            hole_depth = hole_depth + (column & (column + one)).count();
            holed_rows = holed_rows | holed;
            (left, hung) = (hung, right);
        }
        Self {
            row_transitions,
            column_transitions,
            holes,
            wells: well_sums(wells),
            hole_depth,
            holed_rows: holed_rows.count(),
            diversity: diversity(&heights),
            hole_cells,
            heights,
        }
    }

    /// How many cells are filled.
    #[inline(always)]
    pub fn cells(&self) -> L {
        let simd = self.holes.simd();
        let mut cells = L::all(simd, 0) - self.holes;
        for height in self.heights {
            cells = cells + height;
        }
        cells
    }
}

/// `cells`, and all that lie beneath them.
#[inline(always)]
pub fn shadow<L: Lanes>(mut cells: L) -> L {
    for step in 0..L::BITS.ilog2() {
        cells = cells | cells >> (1 << step);
    }
    cells
}

/// Upside down: `cells`, and all that lie beneath them through an unbroken run of `open` ones.
#[inline(always)]
fn fall<L: Lanes>(cells: L, open: L) -> L {
    open.without(open + cells) | cells
}

/// Takes one well of every column until none is left.
#[inline(always)]
fn well_sums<L: Lanes>(mut wells: [L; WIDTH]) -> L {
    let simd = wells[0].simd();
    let mut doubled = L::all(simd, 0);
    loop {
        let mut left = L::all(simd, 0);
        for cells in &mut wells {
            let higher = *cells & (*cells + cells.lowest());
            let depth = (*cells ^ higher).count();
            doubled = doubled + depth * depth + depth;
            *cells = higher;
            left = left | higher;
        }
        if !left.any() {
            return doubled >> 1;
        }
    }
}

#[inline(always)]
fn diversity<L: Lanes>(heights: &[L; WIDTH]) -> L {
    let simd = heights[0].simd();
    let mut seen = L::all(simd, 0);
    for x in 1..WIDTH {
        seen = seen | (heights[x] - heights[x - 1] + L::all(simd, 2)).bit_if_below_five();
    }
    seen.count()
}
