//! Sixteen rows of the board in one vector.

use parlor_simd::prelude::*;

/// The rows in a band.
pub const BAND_ROWS: usize = 16;
/// The columns in each of a band's [`words`].
pub const WORD_COLUMNS: usize = 4;

/// One lane for each column. Bit 0 is the highest row, so that a carry runs the way that a piece
/// falls. The last lane is always clear.
pub type Band<S> = u16x16<S>;

/// For each move from 3 columns left to 4 right, where each byte of a band comes from.
const SIDEWAYS: [[u8; 32]; 8] = {
    /// A byte of the last lane.
    const CLEAR: usize = 30;
    let mut shuffles = [[CLEAR as u8; 32]; 8];
    let mut index = 0;
    while index < 8 * CLEAR {
        let (shift, byte) = (index / CLEAR, index % CLEAR);
        if let Some(source @ ..CLEAR) = (byte + 2 * 3).checked_sub(2 * shift) {
            shuffles[shift][byte] = source as u8;
        }
        index += 1;
    }
    shuffles
};

/// A band with so many full columns on the left.
#[inline(always)]
pub fn first_columns<S: Simd>(simd: S, count: usize) -> Band<S> {
    const FULL_THEN_CLEAR: &[u16] = [[u16::MAX; 16], [0; 16]].as_flattened();
    Band::from_slice(simd, &FULL_THEN_CLEAR[16 - count..][..16])
}

/// Moves up to 3 columns right, or left if negative.
#[inline(always)]
pub fn sideways<S: Simd>(band: Band<S>, columns: i8) -> Band<S> {
    band.swizzle_dyn(SIDEWAYS[(columns + 3) as usize % 8])
}

/// The first twelve columns as integers.
#[inline(always)]
pub fn words<S: Simd>(band: Band<S>) -> [u64; 3] {
    let [a, b, c, _] = *band.bitcast::<u64x4<S>>();
    [a, b, c]
}
