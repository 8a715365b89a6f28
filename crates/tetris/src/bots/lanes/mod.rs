//! Sixteen numbers worked on at once, so that sixteen placements cost little more than one.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};

pub use portable::Portable;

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
    /// The bits in a lane.
    const BITS: u32;

    /// As many low bits of `value` as fit, in every lane.
    fn all(value: u32) -> Self;
    fn load(values: &[u16; LANES]) -> Self;
    fn store(self) -> [u32; LANES];
    /// The bits that are not set in `other`.
    fn without(self, other: Self) -> Self;
    /// How many bits are set.
    fn count(self) -> Self;
    /// Two to the power of each number, which must be below [`Lanes::BITS`].
    fn power(self) -> Self;
    /// Each lane shifted by its own distance. The top bit must be empty, and `by` below it.
    fn shifted_down(self, by: Self) -> Self;
    /// The greater, as signed numbers.
    fn max(self, other: Self) -> Self;
    /// The lesser, as signed numbers.
    fn min(self, other: Self) -> Self;
    /// Whether any lane is other than zero.
    fn any(self) -> bool;

    /// The lowest set bit alone.
    #[inline(always)]
    fn lowest(self) -> Self {
        self & (Self::all(0) - self)
    }

    /// Held within `low..=high`, then counted from `low`.
    #[inline(always)]
    fn bucket(self, low: i32, high: i32) -> Self {
        self.max(Self::all(low as u32)).min(Self::all(high as u32)) - Self::all(low as u32)
    }
}

/// Work that can be done in any kind of lanes. Its `run` and all it calls are `#[inline(always)]`.
pub trait Kernel {
    type Output;
    fn run<L: Lanes>(self) -> Self::Output;
}

/// Runs `kernel` in the fastest lanes that hold `bits` bits.
#[inline]
pub fn run<K: Kernel>(kernel: K, bits: u32) -> K::Output {
    #[cfg(target_arch = "x86_64")]
    let kernel = match avx2::run(kernel, bits) {
        Ok(output) => return output,
        Err(kernel) => kernel,
    };
    debug_assert!(bits <= Portable::BITS);
    kernel.run::<Portable>()
}
