//! The weights of two neurons that multiply each other, held in one 16-bit number.
//!
//! Rows of bytes take half the memory, but widening them is slow. These are added up as they are,
//! and their high bytes too. What the high bytes do not account for is the total of the low ones.

use parlor_simd::prelude::*;

/// Keeps the low byte from being negative, so that it borrows nothing from the high one.
const OFFSET: i16 = 128;

/// The number that holds two weights.
#[inline(always)]
pub fn twins(one: i8, other: i8) -> i16 {
    (i16::from(one) + OFFSET) | i16::from(other) << 8
}

/// The two weights in a number.
pub fn parted(twins: i16) -> [i8; 2] {
    [((twins & 0xff) - OFFSET) as i8, (twins >> 8) as i8]
}

/// A running total of vectors of twins.
#[derive(Clone, Copy, Debug)]
pub struct TwinTotal<S, V> {
    simd: S,
    whole: V,
    high: V,
}

impl<S: Simd, V: SimdInt<S, Element = i16>> TwinTotal<S, V> {
    /// The total of nothing.
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self { simd, whole: V::splat(simd, 0), high: V::splat(simd, 0) }
    }

    /// Adds the first `twins` that fill a vector.
    #[inline(always)]
    pub fn add(&mut self, twins: &[i16]) {
        let twins = V::from_slice(self.simd, &twins[..V::LEN]);
        (self.whole, self.high) = (self.whole + twins, self.high + (twins >> 8));
    }

    /// Takes them away.
    #[inline(always)]
    pub fn take(&mut self, twins: &[i16]) {
        let twins = V::from_slice(self.simd, &twins[..V::LEN]);
        (self.whole, self.high) = (self.whole - twins, self.high - (twins >> 8));
    }

    /// The totals of the ones and of the others, when `count` more were added than taken.
    #[inline(always)]
    pub fn parted(self, count: i16) -> (V, V) {
        (self.whole - (self.high << 8) - V::splat(self.simd, count.wrapping_mul(OFFSET)), self.high)
    }
}
