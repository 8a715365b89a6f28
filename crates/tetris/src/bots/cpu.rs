//! Chooses a kernel's instructions at run time.
#![allow(unsafe_code)]

/// Runs `kernel`, compiled for the widest instructions that this processor has.
///
/// Only inlined code benefits, so the kernel and all that it calls are `#[inline(always)]`.
#[inline(always)]
pub fn fastest<R>(kernel: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn wide<R>(kernel: impl FnOnce() -> R) -> R {
            kernel()
        }
        use std::arch::is_x86_feature_detected as has;
        if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
            // SAFETY: the processor has every feature that `wide` is compiled for.
            return unsafe { wide(kernel) };
        }
    }
    kernel()
}
