//! The search in AVX2 registers. Its safe twin is [`Words`](super::band::Words).

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::band::Band;
use super::{Placements, flood};
use crate::{Board, Piece};

/// Proof that the processor has the instructions used here.
#[derive(Clone, Copy)]
pub struct Processor(());

impl Processor {
    #[inline]
    pub fn detect() -> Option<Self> {
        let able = is_x86_feature_detected!("avx2")
            & is_x86_feature_detected!("bmi1")
            & is_x86_feature_detected!("lzcnt")
            & is_x86_feature_detected!("popcnt");
        able.then_some(Self(()))
    }

    #[inline]
    pub fn generate(self, board: &Board, piece: Piece, list: Option<&mut Placements>) -> u32 {
        // SAFETY: `self` exists only if the features were detected.
        unsafe { generate(board, piece, list) }
    }
}

#[target_feature(enable = "avx2,bmi1,lzcnt,popcnt")]
fn generate(board: &Board, piece: Piece, list: Option<&mut Placements>) -> u32 {
    flood::generate::<Vector>(board, piece, list)
}

/// For each move from 3 columns left to 4 right, the byte shuffles that take lanes from the same
/// half of a register and from the other half, since one shuffle cannot cross between the halves.
const SIDEWAYS: [[__m256i; 2]; 8] = {
    const HALF: i8 = 16;
    const CLEAR: i8 = -1;
    let mut shuffles = [[[CLEAR; 32]; 2]; 8];
    let mut index = 0;
    while index < 8 * 32 {
        let (shift, byte) = (index / 32, (index % 32) as i8);
        let source = byte - 2 * (shift as i8 - 3);
        if 0 <= source && source < 2 * HALF {
            shuffles[shift][(source / HALF != byte / HALF) as usize][byte as usize] = source % HALF;
        }
        index += 1;
    }
    // SAFETY: any 32 bytes are a vector.
    unsafe { std::mem::transmute::<[[[i8; 32]; 2]; 8], _>(shuffles) }
};

/// Private, so that it is used only under the function above.
#[derive(Clone, Copy)]
struct Vector(__m256i);

macro_rules! avx2 {
    ($intrinsics:expr) => {
        // SAFETY: a `Vector` is handled only where AVX2 has been detected.
        unsafe { $intrinsics }
    };
}

impl Band for Vector {
    #[inline(always)]
    fn from_words([a, b, c]: [u64; 3]) -> Self {
        Self(avx2!(_mm256_setr_epi64x(a as i64, b as i64, c as i64, 0)))
    }

    #[inline(always)]
    fn words(self) -> [u64; 3] {
        avx2!([
            _mm256_extract_epi64::<0>(self.0) as u64,
            _mm256_extract_epi64::<1>(self.0) as u64,
            _mm256_extract_epi64::<2>(self.0) as u64,
        ])
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(avx2!(_mm256_and_si256(self.0, other.0)))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(avx2!(_mm256_or_si256(self.0, other.0)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) == 1
    }

    #[inline(always)]
    fn sideways(self, columns: i8) -> Self {
        let [same_half, other_half] = &SIDEWAYS[(columns + 3) as usize % 8];
        Self(avx2!(_mm256_or_si256(
            _mm256_shuffle_epi8(self.0, *same_half),
            _mm256_shuffle_epi8(_mm256_permute2x128_si256::<1>(self.0, self.0), *other_half),
        )))
    }

    #[inline(always)]
    fn up(self, rows: u32) -> Self {
        Self(avx2!(_mm256_sll_epi16(self.0, _mm_cvtsi32_si128(rows as i32))))
    }

    #[inline(always)]
    fn down(self, rows: u32) -> Self {
        Self(avx2!(_mm256_srl_epi16(self.0, _mm_cvtsi32_si128(rows as i32))))
    }

    #[inline(always)]
    fn down_from_sky(self, rows: u32) -> Self {
        Self(avx2!(_mm256_sra_epi16(self.0, _mm_cvtsi32_si128(rows as i32))))
    }
}
