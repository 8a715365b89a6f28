//! The trainer's way to vector instructions: plain loops, compiled again for AVX2 and AVX-512.
#![allow(unsafe_code)]

/// Runs `work` with the widest vectors that there are. Only what is inlined into `work` gains.
#[inline(always)]
pub fn vectorized<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if avx2::available() && is_x86_feature_detected!("avx512bw") {
        // SAFETY: the processor has the features that `run_twice_as_wide` enables.
        return unsafe { avx2::run_twice_as_wide(work) };
    } else if avx2::available() {
        // SAFETY: the processor has the features that `run` enables.
        return unsafe { avx2::run(work) };
    }
    work()
}

/// The dot product of activations below 128 with signed weights.
#[inline(always)]
pub fn dot<const N: usize>(inputs: &[u8; N], weights: &[i8; N]) -> i32 {
    #[cfg(target_arch = "x86_64")]
    if N.is_multiple_of(32) && avx2::available() {
        // SAFETY: the processor has AVX2.
        return unsafe { avx2::dot(inputs, weights) };
    }
    plain_dot(inputs, weights)
}

fn plain_dot(inputs: &[u8], weights: &[i8]) -> i32 {
    inputs.iter().zip(weights).map(|(&input, &weight)| i32::from(input) * i32::from(weight)).sum()
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    #[inline(always)]
    pub fn available() -> bool {
        is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1")
    }

    #[target_feature(enable = "avx2,bmi1,popcnt")]
    pub fn run<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    #[target_feature(enable = "avx512bw,bmi1,popcnt")]
    pub fn run_twice_as_wide<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn dot<const N: usize>(inputs: &[u8; N], weights: &[i8; N]) -> i32 {
        let mut sums = _mm256_setzero_si256();
        for (&inputs, &weights) in inputs.as_chunks::<32>().0.iter().zip(weights.as_chunks().0) {
            // SAFETY: any 32 bytes are a vector.
            let (inputs, weights) = unsafe {
                (transmute::<[u8; 32], __m256i>(inputs), transmute::<[i8; 32], __m256i>(weights))
            };
            let pairs = _mm256_maddubs_epi16(inputs, weights);
            sums = _mm256_add_epi32(sums, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
        }
        // SAFETY: a vector is eight integers.
        unsafe { transmute::<__m256i, [i32; 8]>(sums) }.iter().sum()
    }
}

#[cfg(test)]
mod tests {
    use parlor_base::Rng;

    #[test]
    fn the_vector_dot_product_matches_the_plain_one() {
        let mut rng = Rng::new(1);
        let inputs: [u8; 1024] = std::array::from_fn(|_| rng.below(128) as u8);
        let weights: [i8; 1024] = std::array::from_fn(|_| rng.next_u64() as i8);
        assert_eq!(super::dot(&inputs, &weights), super::plain_dot(&inputs, &weights));
    }
}
