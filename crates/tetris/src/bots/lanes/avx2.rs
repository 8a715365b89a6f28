//! Lanes of 16 bits in one AVX2 register.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};

use super::{Kernel, LANES, Lanes};

/// Runs `kernel` if the processor can and `bits` fit; otherwise gives it back.
#[inline]
pub fn run<K: Kernel>(kernel: K, bits: u32) -> Result<K::Output, K> {
    #[target_feature(enable = "avx2")]
    fn wide<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Avx2>()
    }
    if bits > Avx2::BITS || !is_x86_feature_detected!("avx2") {
        return Err(kernel);
    }
    // SAFETY: the processor has AVX2.
    Ok(unsafe { wide(kernel) })
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

macro_rules! avx2 {
    ($instructions:expr) => {
        // SAFETY: only `run` names this type to a kernel, and it has found AVX2. No instruction
        // here touches memory, and every bit pattern is valid on both sides of a transmute.
        unsafe { $instructions }
    };
}

/// Each byte of `indices` looked up in `table`; 0 for a negative one.
#[inline(always)]
fn look_up(table: [u8; 16], indices: Avx2) -> Avx2 {
    let table = avx2!(std::mem::transmute::<[[u8; 16]; 2], __m256i>([table; 2]));
    Avx2(avx2!(_mm256_shuffle_epi8(table, indices.0)))
}

impl Lanes for Avx2 {
    const BITS: u32 = u16::BITS;

    #[inline(always)]
    fn all(value: u32) -> Self {
        Self(avx2!(_mm256_set1_epi16(value as i16)))
    }

    #[inline(always)]
    fn load(values: &[u16; LANES]) -> Self {
        Self(avx2!(std::mem::transmute::<[u16; LANES], __m256i>(*values)))
    }

    #[inline(always)]
    fn store(self) -> [u32; LANES] {
        let low = avx2!(_mm256_cvtepu16_epi32(_mm256_castsi256_si128(self.0)));
        let high = avx2!(_mm256_cvtepu16_epi32(_mm256_extracti128_si256::<1>(self.0)));
        avx2!(std::mem::transmute::<[__m256i; 2], [u32; LANES]>([low, high]))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn count(self) -> Self {
        const IN_NIBBLE: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        let nibbles = Self::all(0x0f0f);
        let bytes = look_up(IN_NIBBLE, self & nibbles) + look_up(IN_NIBBLE, self >> 4 & nibbles);
        Self(avx2!(_mm256_maddubs_epi16(bytes.0, _mm256_set1_epi8(1))))
    }

    #[inline(always)]
    fn power(self) -> Self {
        const POWERS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
        look_up(POWERS, (self << 8 | self) - Self::all(8 << 8))
    }

    #[inline(always)]
    fn shifted_down(self, by: Self) -> Self {
        let (doubled, factor) = (self + self, (Self::all(Self::BITS - 1) - by).power());
        Self(avx2!(_mm256_mulhi_epu16(doubled.0, factor.0)))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(avx2!(_mm256_max_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(avx2!(_mm256_min_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn any(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) == 0
    }
}

macro_rules! operators {
    ($($name:ident<$other:ty>::$method:ident = $instruction:ident($operand:expr);)*) => {$(
        impl $name<$other> for Avx2 {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: $other) -> Self {
                let operand = $operand(other);
                Self(avx2!($instruction(self.0, operand)))
            }
        }
    )*};
}

#[inline(always)]
fn register(lanes: Avx2) -> __m256i {
    lanes.0
}

#[inline(always)]
fn distance(bits: u32) -> __m128i {
    avx2!(_mm_cvtsi32_si128(bits as i32))
}

operators! {
    Add<Self>::add = _mm256_add_epi16(register);
    Sub<Self>::sub = _mm256_sub_epi16(register);
    Mul<Self>::mul = _mm256_mullo_epi16(register);
    BitAnd<Self>::bitand = _mm256_and_si256(register);
    BitOr<Self>::bitor = _mm256_or_si256(register);
    BitXor<Self>::bitxor = _mm256_xor_si256(register);
    Shl<u32>::shl = _mm256_sll_epi16(distance);
    Shr<u32>::shr = _mm256_srl_epi16(distance);
}
