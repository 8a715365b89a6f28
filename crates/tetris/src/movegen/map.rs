//! Sets of cells, as bands stacked from the floor.
//!
//! The code here and in the search has plain loops and no closures, because vector instructions
//! reach only what is inlined into the function that enables them.

use std::ops::{BitAnd, BitOr, Sub};

use parlor_simd::prelude::*;

use super::band::{self, BAND_ROWS, Band, WORD_COLUMNS};
use crate::WIDTH;

const TOP_ROW: u32 = BAND_ROWS as u32 - 1;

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
pub struct Map<S: Simd, const N: usize>([Band<S>; N]);

impl<S: Simd, const N: usize> Map<S, N> {
    #[inline(always)]
    pub fn empty(simd: S) -> Self {
        Self([Band::splat(simd, 0); N])
    }

    /// Every place at which a piece so many columns wide is between the walls.
    #[inline(always)]
    pub fn room_for(simd: S, width: i8) -> Self {
        Self([band::first_columns(simd, WIDTH + 1 - width as usize); N])
    }

    /// Every cell between the walls.
    #[inline(always)]
    pub fn full(simd: S) -> Self {
        Self::room_for(simd, 1)
    }

    #[inline(always)]
    pub fn from_columns(simd: S, columns: &[u64; WIDTH]) -> Self {
        let mut map = Self::empty(simd);
        for band in 0..N {
            let mut lanes = [0; 16];
            for x in 0..WIDTH {
                lanes[x] = (columns[x] >> (band * BAND_ROWS)) as u16;
            }
            map.0[band] = Band::load_array(simd, lanes).reverse_bits();
        }
        map
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let mut any = self.0[0];
        for band in self.0 {
            any |= band;
        }
        any.simd_eq(0).all_true()
    }

    /// The cells of all `maps` together.
    #[inline(always)]
    pub fn count(maps: &[Self; 4]) -> u32 {
        let mut counts = Band::splat(maps[0].0[0].simd, 0);
        for map in maps {
            for band in map.0 {
                counts += band.count_ones();
            }
        }
        counts.reduce_sum().into()
    }

    /// Calls `visit` with the column and row of each cell.
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(i8, i8)) {
        for (band, cells) in self.0.into_iter().enumerate() {
            for (index, mut word) in band::words(cells.reverse_bits()).into_iter().enumerate() {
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
        // Only for one band is the distance a constant, so that this test costs nothing.
        if N > 1 || right != 0 {
            for band in 0..N {
                self.0[band] = band::sideways(self.0[band], right);
            }
        }
        self
    }

    /// `rows` is below [`BAND_ROWS`]: processors differ on a shift by the whole lane.
    #[inline(always)]
    pub fn raised(mut self, rows: u32) -> Self {
        for band in (1..N).rev() {
            self.0[band] = self.0[band] >> rows | self.0[band - 1] << 1 << (TOP_ROW - rows);
        }
        self.0[0] >>= rows;
        self
    }

    /// The opposite of [`Map::raised`]. With `from_sky`, the top row goes on for ever.
    #[inline(always)]
    pub fn lowered(mut self, rows: u32, from_sky: bool) -> Self {
        for band in 1..N {
            self.0[band - 1] = self.0[band - 1] << rows | self.0[band] >> 1 >> (TOP_ROW - rows);
        }
        let top = self.0[N - 1];
        self.0[N - 1] =
            if from_sky { top << rows | ((top & 1) * ((1 << rows) - 1)) } else { top << rows };
        self
    }

    /// Those of these cells that are `free`, and all that is free straight under them.
    #[inline(always)]
    pub fn fallen(mut self, free: Self) -> Self {
        for band in (0..N).rev() {
            let (free, mut starts) = (free.0[band], self.0[band]);
            if band + 1 < N {
                starts |= self.0[band + 1] >> TOP_ROW;
            }
            starts &= free;
            self.0[band] = !(free + starts) & free | starts;
        }
        self
    }
}

macro_rules! set_operator {
    ($operator:ident, $method:ident, $($for_bands:tt)+) => {
        impl<S: Simd, const N: usize> $operator for Map<S, N> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for band in 0..N {
                    self.0[band] $($for_bands)+ other.0[band];
                }
                self
            }
        }
    };
}
set_operator!(BitAnd, bitand, &=);
set_operator!(BitOr, bitor, |=);
set_operator!(Sub, sub, &= !);
