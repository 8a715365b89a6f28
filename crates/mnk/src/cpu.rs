//! Runs kernels with the best instructions that this processor has.
//!
//! Only inlined code gets those instructions, so a kernel and what it calls are `#[inline(always)]`.
#![allow(unsafe_code)]

use std::array;

/// Thirty-two numbers in one cache line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(64))]
pub(crate) struct Lanes(pub [i16; 32]);

/// [`Lanes`] in registers. Sums wrap around.
pub(crate) trait Vector: Copy {
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    /// Each lane brought within 0 and `ceiling`.
    fn clipped(self, ceiling: i16) -> Self;
    fn dot(self, other: Self) -> i32;
    fn store(self) -> Lanes;
}

/// An instruction set that this processor is known to have.
pub(crate) trait Isa: Copy {
    type Vector: Vector;

    fn load(self, lanes: &Lanes) -> Self::Vector;
}

/// Evaluates an expression with the best [`Isa`].
macro_rules! with_isa {
    (|$isa:ident| $kernel:expr) => {
        match $crate::cpu::Wide::detect() {
            Some($isa) => $isa.run(
                #[inline(always)]
                || $kernel,
            ),
            None => $crate::cpu::Portable.run(
                #[inline(always)]
                || {
                    let $isa = $crate::cpu::Portable;
                    $kernel
                },
            ),
        }
    };
}
pub(crate) use with_isa;

/// Calls `kernel`, compiled for AVX2 and POPCNT where the processor has them.
#[inline(always)]
pub fn fastest<T>(kernel: impl FnOnce() -> T) -> T {
    match Wide::detect() {
        Some(isa) => isa.run(kernel),
        None => Portable.run(kernel),
    }
}

/// Starts fetching something from memory that will soon be wanted.
#[inline(always)]
pub(crate) fn prefetch<T>(_item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and it changes nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch(std::ptr::from_ref(_item).cast(), _MM_HINT_T0);
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

impl Portable {
    #[cfg(not(target_arch = "x86_64"))]
    pub fn detect() -> Option<Self> {
        None
    }

    #[inline(never)]
    pub fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        kernel()
    }
}

impl Isa for Portable {
    type Vector = Lanes;

    #[inline(always)]
    fn load(self, lanes: &Lanes) -> Lanes {
        *lanes
    }
}

impl Vector for Lanes {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane].wrapping_add(other.0[lane])))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane].wrapping_sub(other.0[lane])))
    }

    #[inline(always)]
    fn clipped(self, ceiling: i16) -> Self {
        Self(self.0.map(|lane| lane.clamp(0, ceiling)))
    }

    #[inline(always)]
    fn dot(self, other: Self) -> i32 {
        let products =
            self.0.iter().zip(other.0).map(|(&own, other)| i32::from(own) * i32::from(other));
        products.fold(0, i32::wrapping_add)
    }

    #[inline(always)]
    fn store(self) -> Lanes {
        self
    }
}

#[cfg(not(target_arch = "x86_64"))]
pub(crate) use Portable as Wide;
#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2 as Wide;

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Isa, Lanes, Vector};

    /// Exists only on a processor with AVX2 and POPCNT.
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Avx2(());

    /// Can be had only from an [`Avx2`].
    #[derive(Clone, Copy)]
    pub(crate) struct Registers(__m256i, __m256i);

    impl Avx2 {
        #[inline(always)]
        pub fn detect() -> Option<Self> {
            (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt"))
                .then_some(Self(()))
        }

        #[inline(always)]
        pub fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
            #[target_feature(enable = "avx2,popcnt")]
            fn enabled<T>(kernel: impl FnOnce() -> T) -> T {
                kernel()
            }
            // SAFETY: `self` shows that the processor has both features.
            unsafe { enabled(kernel) }
        }
    }

    impl Isa for Avx2 {
        type Vector = Registers;

        #[inline(always)]
        fn load(self, lanes: &Lanes) -> Registers {
            // SAFETY: both types are 64 bytes in which any bits are valid.
            let [low, high] = unsafe { transmute::<Lanes, [__m256i; 2]>(*lanes) };
            Registers(low, high)
        }
    }

    impl Vector for Registers {
        #[inline(always)]
        fn plus(self, other: Self) -> Self {
            // SAFETY: `self` shows that the processor has AVX2.
            unsafe { Self(_mm256_add_epi16(self.0, other.0), _mm256_add_epi16(self.1, other.1)) }
        }

        #[inline(always)]
        fn minus(self, other: Self) -> Self {
            // SAFETY: `self` shows that the processor has AVX2.
            unsafe { Self(_mm256_sub_epi16(self.0, other.0), _mm256_sub_epi16(self.1, other.1)) }
        }

        #[inline(always)]
        fn clipped(self, ceiling: i16) -> Self {
            // SAFETY: `self` shows that the processor has AVX2.
            unsafe {
                let (floor, ceiling) = (_mm256_setzero_si256(), _mm256_set1_epi16(ceiling));
                let low = _mm256_min_epi16(_mm256_max_epi16(self.0, floor), ceiling);
                Self(low, _mm256_min_epi16(_mm256_max_epi16(self.1, floor), ceiling))
            }
        }

        #[inline(always)]
        fn dot(self, other: Self) -> i32 {
            // SAFETY: `self` shows that the processor has AVX2.
            unsafe {
                let (low, high) =
                    (_mm256_madd_epi16(self.0, other.0), _mm256_madd_epi16(self.1, other.1));
                let eight = _mm256_add_epi32(low, high);
                let four = _mm_add_epi32(
                    _mm256_castsi256_si128(eight),
                    _mm256_extracti128_si256(eight, 1),
                );
                let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
                _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_epi64(two, 32)))
            }
        }

        #[inline(always)]
        fn store(self) -> Lanes {
            // SAFETY: both types are 64 bytes in which any bits are valid.
            unsafe { transmute::<[__m256i; 2], Lanes>([self.0, self.1]) }
        }
    }
}

#[cfg(test)]
mod tests {
    use parlor_base::Rng;

    use super::*;

    fn results(isa: impl Isa, [first, second]: &[Lanes; 2]) -> ([Lanes; 3], i32) {
        let (first, second) = (isa.load(first), isa.load(second));
        let vectors = [first.plus(second), first.minus(second), first.clipped(160)];
        (vectors.map(Vector::store), first.dot(second))
    }

    #[test]
    fn the_fastest_vectors_agree_with_the_portable_ones() {
        let mut rng = Rng::new(1);
        for shift in (0..12).cycle().take(600) {
            let lanes = [(); 2].map(|()| Lanes(array::from_fn(|_| rng.next_u64() as i16 >> shift)));
            assert_eq!(with_isa!(|isa| results(isa, &lanes)), results(Portable, &lanes));
        }
    }
}
