//! The network's arithmetic, in AVX2 where the processor has it and in plain loops elsewhere.
#![allow(unsafe_code)]

use super::weights::Row;
use crate::engine::layout::HIDDEN_ONE;

/// Weighs both sides' clipped and squared sums.
pub trait Weigh: Copy {
    fn weigh(self, sums: [&Row; 2], weights: &[Row; 2]) -> i32;
}

/// Work that is compiled once for each instruction set. It must be inlined to gain by that.
pub trait Kernel {
    fn run(self, weigher: impl Weigh) -> i32;
}

#[inline(always)]
pub fn run(kernel: impl Kernel) -> i32 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        return unsafe { avx2::run(kernel) };
    }
    run_plain(kernel)
}

/// The safe twin. Compilers vectorise it for SSE2 and NEON.
#[inline(never)]
pub fn run_plain(kernel: impl Kernel) -> i32 {
    kernel.run(Plain)
}

#[derive(Clone, Copy)]
struct Plain;

impl Weigh for Plain {
    #[inline(always)]
    fn weigh(self, sums: [&Row; 2], weights: &[Row; 2]) -> i32 {
        let mut total = 0_i32;
        for (sums, weights) in sums.into_iter().zip(weights) {
            for (&sum, &weight) in sums.0.iter().zip(&weights.0) {
                let active = sum.clamp(0, HIDDEN_ONE);
                total =
                    total.wrapping_add(i32::from(active.wrapping_mul(weight)) * i32::from(active));
            }
        }
        total
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{HIDDEN_ONE, Kernel, Row, Weigh};

    /// Made only by [`run`], so it proves that the processor has AVX2.
    #[derive(Clone, Copy)]
    struct Avx2;

    #[target_feature(enable = "avx2")]
    pub fn run(kernel: impl Kernel) -> i32 {
        kernel.run(Avx2)
    }

    impl Weigh for Avx2 {
        #[inline(always)]
        fn weigh(self, sums: [&Row; 2], weights: &[Row; 2]) -> i32 {
            // SAFETY: the processor has AVX2, and a vector is any 16 or 8 integers of its size.
            unsafe {
                let (zero, one) = (_mm256_setzero_si256(), _mm256_set1_epi16(HIDDEN_ONE));
                let mut totals = zero;
                for (sums, weights) in sums.into_iter().zip(weights) {
                    for (&sums, &weights) in
                        sums.0.as_chunks().0.iter().zip(weights.0.as_chunks().0)
                    {
                        let sums = transmute::<[i16; 16], __m256i>(sums);
                        let weights = transmute::<[i16; 16], __m256i>(weights);
                        let active = _mm256_min_epi16(_mm256_max_epi16(sums, zero), one);
                        let weighed =
                            _mm256_madd_epi16(_mm256_mullo_epi16(active, weights), active);
                        totals = _mm256_add_epi32(totals, weighed);
                    }
                }
                transmute::<__m256i, [i32; 8]>(totals).into_iter().fold(0, i32::wrapping_add)
            }
        }
    }
}
