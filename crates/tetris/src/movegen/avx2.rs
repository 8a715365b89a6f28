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
    if board.height() > flood::LOW_STACK {
        return generate_on_tall_stack(board, piece, list);
    }
    // A copy of the search for each piece turns its cells and kicks into constants.
    let found = match piece {
        Piece::I => flood::from_sky::<Vector>(board, Piece::I),
        Piece::O => flood::from_sky(board, Piece::O),
        Piece::T => flood::from_sky(board, Piece::T),
        Piece::L => flood::from_sky(board, Piece::L),
        Piece::J => flood::from_sky(board, Piece::J),
        Piece::S => flood::from_sky(board, Piece::S),
        Piece::Z => flood::from_sky(board, Piece::Z),
    };
    found.report(list)
}

#[inline(never)]
#[target_feature(enable = "avx2,bmi1,lzcnt,popcnt")]
fn generate_on_tall_stack(board: &Board, piece: Piece, list: Option<&mut Placements>) -> u32 {
    flood::from_spawn::<Vector>(board, piece).report(list)
}

/// Private, so that it is used only under the functions above.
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
        // Byte shifts stay within each half of a register, so each borrows from the other half.
        let low_raised = avx2!(_mm256_permute2x128_si256::<0x08>(self.0, self.0));
        let high_lowered = avx2!(_mm256_permute2x128_si256::<0x81>(self.0, self.0));
        Self(avx2!(match columns {
            -3 => _mm256_alignr_epi8::<6>(high_lowered, self.0),
            -2 => _mm256_alignr_epi8::<4>(high_lowered, self.0),
            -1 => _mm256_alignr_epi8::<2>(high_lowered, self.0),
            1 => _mm256_alignr_epi8::<14>(self.0, low_raised),
            2 => _mm256_alignr_epi8::<12>(self.0, low_raised),
            3 => _mm256_alignr_epi8::<10>(self.0, low_raised),
            _ => self.0,
        }))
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
