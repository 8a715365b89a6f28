//! Runs a kernel with the best instructions that this processor has.
#![allow(unsafe_code)]

/// Calls `kernel`, compiled for AVX2 and POPCNT where the processor has them.
///
/// Only inlined code is reached, so the closure and what it calls are `#[inline(always)]`.
#[inline(always)]
pub(crate) fn fastest<T>(kernel: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
        // SAFETY: the processor has both of the features that the function needs.
        return unsafe { with_avx2(kernel) };
    }
    portably(kernel)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,popcnt")]
fn with_avx2<T>(kernel: impl FnOnce() -> T) -> T {
    kernel()
}

#[inline(never)]
fn portably<T>(kernel: impl FnOnce() -> T) -> T {
    kernel()
}
