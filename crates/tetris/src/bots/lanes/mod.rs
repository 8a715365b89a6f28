//! Sixteen numbers worked on at once, so that sixteen placements cost little more than one.

#[cfg(test)]
pub mod plain;
mod vectors;

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};

/// How many placements are looked at side by side.
pub const LANES: usize = 16;

/// One number for each placement. Arithmetic wraps, so it serves for signed numbers too.
pub trait Lanes:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The proof that the processor has the instructions for these lanes.
    type Token: Copy;

    /// The bits in a lane.
    const BITS: u32;

    /// As many low bits of `value` as fit, in every lane.
    fn all(simd: Self::Token, value: u32) -> Self;
    fn load(simd: Self::Token, values: &[u16; LANES]) -> Self;
    fn simd(self) -> Self::Token;
    fn store(self) -> [u32; LANES];
    /// The bits that are not set in `other`.
    fn without(self, other: Self) -> Self;
    /// How many bits are set.
    fn count(self) -> Self;
    /// Each lane with its bits in the opposite order.
    fn upside_down(self) -> Self;
    /// Two to the power of each number from 0 to 4, and nothing for the others.
    fn bit_if_below_five(self) -> Self;
    /// Two to the power of each number, which must be below [`Lanes::BITS`].
    fn power(self) -> Self;
    /// Each lane shifted by its own distance. The top bit must be empty, and `by` below it.
    fn shifted_down(self, by: Self) -> Self;
    /// As signed numbers.
    fn greater(self, other: Self) -> Self;
    /// As signed numbers.
    fn lesser(self, other: Self) -> Self;
    /// Whether any lane is other than zero.
    fn any(self) -> bool;

    /// The lowest set bit alone.
    #[inline(always)]
    fn lowest(self) -> Self {
        self & (Self::all(self.simd(), 0) - self)
    }

    /// Held within `low..=high`, then counted from `low`.
    #[inline(always)]
    fn bucket(self, low: i32, high: i32) -> Self {
        let (low, high) = (Self::all(self.simd(), low as u32), Self::all(self.simd(), high as u32));
        self.greater(low).lesser(high) - low
    }
}
