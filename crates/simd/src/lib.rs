//! The one place that picks the processor's instructions: AVX-512, AVX2, SSE, NEON, wasm SIMD or
//! none.
//!
//! A search is entered once through [`fastest!`] and hands the token down. Each function marked
//! `#[simd]` is compiled for every instruction set, with whatever is inlined into it. So what a
//! kernel calls is either `#[simd]` too or `#[inline(always)]`.
//!
//! ```
//! use parlor_simd::prelude::*;
//!
//! #[simd]
//! fn total<S: Simd>(simd: S, numbers: [i16; 16]) -> i16 {
//!     i16x16::load_array(simd, numbers).reduce_sum()
//! }
//!
//! assert_eq!(fastest!(simd => total(simd, [2; 16])), 32);
//! for level in parlor_simd::levels() {
//!     assert_eq!(dispatch!(level, simd => total(simd, [2; 16])), 32);
//! }
//! ```

mod memory;
mod rounding;

use fearless_simd::Level;

pub use memory::{prefer_huge_pages, prefetch};
pub use rounding::rounded;

/// What a kernel is written with.
pub mod prelude {
    pub use fearless_simd::prelude::*;
    // `#[simd]` expands to paths that begin with the library's name.
    pub use fearless_simd::{self, dispatch, f32x8, f32x16, i16x16, i16x32};
    pub use fearless_simd::{i32x16, u8x32, u16x16, u32x16, u64x4};
    pub use fearless_simd_macros::simd;

    pub use crate::fastest;
}

/// Evaluates an expression with the token of the best instructions that this processor has.
#[macro_export]
macro_rules! fastest {
    ($simd:pat => $work:expr) => {
        $crate::prelude::dispatch!($crate::best_level(), $simd => $work)
    };
}

/// The best instructions that this processor has. It is examined on the first call only.
#[inline]
pub fn best_level() -> Level {
    Level::new()
}

/// Every level that this processor can run, so that tests compare each with a kernel's plain twin.
pub fn levels() -> Vec<Level> {
    let best = best_level();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = [
        best.as_avx512().map(Level::Avx512),
        best.as_avx2().map(Level::Avx2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_sse2().map(Level::Sse2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let levels = [Some(best)];
    levels.into_iter().flatten().collect()
}
