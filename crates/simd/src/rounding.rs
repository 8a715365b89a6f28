//! Rounding that vectorises, which a cast does not.

/// Adding this to a number pushes its fraction out of the mantissa.
const ROUNDER: f32 = (3 << 22) as f32;

/// The whole number nearest to `number`, within `largest` of zero.
#[inline(always)]
pub fn rounded(number: f32, largest: f32) -> i16 {
    (number.clamp(-largest, largest) + ROUNDER).to_bits() as i16
}
