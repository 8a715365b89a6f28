//! Lanes as the processor's vectors: of 16 bits, and of 32 for the tallest stacks.

use parlor_simd::prelude::{
    Bytes, Simd, SimdBase, SimdCombine, SimdInt, SimdIntWiden, SimdMask, SimdWiden,
};
use parlor_simd::prelude::{u8x32, u16x16, u32x16};

use super::{LANES, Lanes};

/// What is the same at both widths.
macro_rules! shared_methods {
    ($lane:ty) => {
        type Token = S;

        const BITS: u32 = <$lane>::BITS;

        #[inline(always)]
        fn all(simd: S, value: u32) -> Self {
            Self::splat(simd, value as $lane)
        }

        #[inline(always)]
        fn simd(self) -> S {
            self.simd
        }

        #[inline(always)]
        fn without(self, other: Self) -> Self {
            self & !other
        }

        #[inline(always)]
        fn count(self) -> Self {
            self.count_ones()
        }

        #[inline(always)]
        fn upside_down(self) -> Self {
            self.reverse_bits()
        }

        #[inline(always)]
        fn greater(self, other: Self) -> Self {
            self.cast_signed().max(other.cast_signed()).cast_unsigned()
        }

        #[inline(always)]
        fn lesser(self, other: Self) -> Self {
            self.cast_signed().min(other.cast_signed()).cast_unsigned()
        }

        #[inline(always)]
        fn any(self) -> bool {
            self.simd_eq(0).any_false()
        }
    };
}

#[inline(always)]
fn widened<S: Simd>(lanes: u16x16<S>) -> u32x16<S> {
    let (low, high) = lanes.widen();
    low.combine(high)
}

// Few processors can shift each 16-bit lane by its own distance, so these look up and multiply.
impl<S: Simd> Lanes for u16x16<S> {
    shared_methods!(u16);

    #[inline(always)]
    fn load(simd: S, values: &[u16; LANES]) -> Self {
        Self::load_array_ref(simd, values)
    }

    #[inline(always)]
    fn store(self) -> [u32; LANES] {
        *widened(self)
    }

    #[inline(always)]
    fn bit_if_below_five(self) -> Self {
        // A lane's high byte looks up the first entry.
        const BITS: [u8; 16] = [0, 1, 2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        let bits = u8x32::from_slice(self.simd, [BITS; 2].as_flattened());
        bits.swizzle_dyn_within_blocks((self + 1).min(6).to_bytes()).bitcast()
    }

    #[inline(always)]
    fn power(self) -> Self {
        const POWERS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
        let powers = u8x32::from_slice(self.simd, [POWERS; 2].as_flattened());
        let for_each_byte = (self << 8 | self) ^ (8 << 8);
        powers.swizzle_dyn_within_blocks(for_each_byte.to_bytes()).bitcast()
    }

    #[inline(always)]
    fn shifted_down(self, by: Self) -> Self {
        let (low, high) = (self + self).widening_mul((by ^ 15).power());
        low.bitcast::<Self>().unzip_high(high.bitcast::<Self>())
    }
}

impl<S: Simd> Lanes for u32x16<S> {
    shared_methods!(u32);

    #[inline(always)]
    fn load(simd: S, values: &[u16; LANES]) -> Self {
        widened(Lanes::load(simd, values))
    }

    #[inline(always)]
    fn store(self) -> [u32; LANES] {
        *self
    }

    #[inline(always)]
    fn bit_if_below_five(self) -> Self {
        self.min(5).power() & 0b1_1111
    }

    #[inline(always)]
    fn power(self) -> Self {
        Self::splat(self.simd, 1) << self
    }

    #[inline(always)]
    fn shifted_down(self, by: Self) -> Self {
        self >> by
    }
}
