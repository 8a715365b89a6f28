//! Sets of cells, as bands stacked from the floor.
//!
//! The code here and in the search has plain loops and no closures, because vector instructions
//! reach only what is inlined into the function that enables them.

use std::ops::{BitAnd, BitOr, Sub};

use super::band::{BAND_ROWS, Band, WORD_COLUMNS};
use crate::WIDTH;

/// A move across the board, in a form that takes no branch to make.
#[derive(Clone, Copy)]
pub struct Offset {
    right: i8,
    up: u32,
    down: u32,
}

impl Offset {
    #[inline(always)]
    pub const fn new(right: i8, up: i8) -> Self {
        let rows = up.unsigned_abs() as u32;
        if up < 0 { Self { right, up: 0, down: rows } } else { Self { right, up: rows, down: 0 } }
    }
}

/// One bit for each cell of the lowest `N` bands.
#[derive(Clone, Copy)]
pub struct Map<B, const N: usize>([B; N]);

impl<B: Band, const N: usize> Map<B, N> {
    #[inline(always)]
    pub fn empty() -> Self {
        Self([B::from_words([0; 3]); N])
    }

    /// Every cell between the walls.
    #[inline(always)]
    pub fn full() -> Self {
        Self::from_columns(&[u64::MAX; WIDTH])
    }

    #[inline(always)]
    pub fn from_columns(columns: &[u64; WIDTH]) -> Self {
        let mut map = Self::empty();
        for band in 0..N {
            let mut words = [0; 3];
            for (x, column) in columns.iter().enumerate() {
                let lane = u64::from((column >> (band * BAND_ROWS)) as u16);
                words[x / WORD_COLUMNS] |= lane << (x % WORD_COLUMNS * BAND_ROWS);
            }
            map.0[band] = B::from_words(words);
        }
        map
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let mut any = self.0[0];
        for band in self.0 {
            any = any.or(band);
        }
        any.is_empty()
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        let mut count = 0;
        for band in self.0 {
            let [a, b, c] = band.words();
            count += a.count_ones() + b.count_ones() + c.count_ones();
        }
        count
    }

    /// Calls `visit` with the column and row of each cell.
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(i8, i8)) {
        for (band, cells) in self.0.into_iter().enumerate() {
            for (index, mut word) in cells.words().into_iter().enumerate() {
                while word != 0 {
                    let bit = word.trailing_zeros() as usize;
                    let x = index * WORD_COLUMNS + bit / BAND_ROWS;
                    visit(x as i8, (band * BAND_ROWS + bit % BAND_ROWS) as i8);
                    word &= word - 1;
                }
            }
        }
    }

    /// Every cell moved by `offset`.
    #[inline(always)]
    pub fn moved(self, offset: &Offset) -> Self {
        self.raised(offset.up).lowered(offset.down, false).sideways(offset.right)
    }

    /// The cells that have one of these at `offset` from them, the top row going on for ever.
    #[inline(always)]
    pub fn seen_at(self, offset: &Offset) -> Self {
        self.sideways(-offset.right).raised(offset.down).lowered(offset.up, true)
    }

    #[inline(always)]
    pub fn sideways(mut self, right: i8) -> Self {
        for band in 0..N {
            self.0[band] = self.0[band].sideways(right);
        }
        self
    }

    #[inline(always)]
    pub fn raised(mut self, rows: u32) -> Self {
        for band in (1..N).rev() {
            self.0[band] = self.0[band].up(rows).or(self.0[band - 1].down(BAND_ROWS as u32 - rows));
        }
        self.0[0] = self.0[0].up(rows);
        self
    }

    /// With `from_sky`, the top row goes on for ever.
    #[inline(always)]
    pub fn lowered(mut self, rows: u32, from_sky: bool) -> Self {
        for band in 1..N {
            self.0[band - 1] =
                self.0[band - 1].down(rows).or(self.0[band].up(BAND_ROWS as u32 - rows));
        }
        let top = self.0[N - 1];
        self.0[N - 1] = if from_sky { top.down_from_sky(rows) } else { top.down(rows) };
        self
    }
}

macro_rules! set_operator {
    ($operator:ident, $method:ident, $for_bands:ident) => {
        impl<B: Band, const N: usize> $operator for Map<B, N> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for band in 0..N {
                    self.0[band] = self.0[band].$for_bands(other.0[band]);
                }
                self
            }
        }
    };
}
set_operator!(BitAnd, bitand, and);
set_operator!(BitOr, bitor, or);
set_operator!(Sub, sub, without);
