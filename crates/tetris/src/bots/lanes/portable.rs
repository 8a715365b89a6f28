//! Lanes of 32 bits as plain loops, which compilers turn into SSE or NEON instructions.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};

use super::{LANES, Lanes};

/// Lanes for any processor and the tallest stacks.
#[derive(Clone, Copy)]
pub struct Portable([u32; LANES]);

impl Portable {
    /// On x86-64 these lanes seldom run, and unrolling them into every kernel slows the build.
    #[cfg_attr(target_arch = "x86_64", inline(never))]
    #[cfg_attr(not(target_arch = "x86_64"), inline)]
    fn zip(&self, other: &Self, join: impl Fn(u32, u32) -> u32) -> Self {
        let mut joined = *self;
        joined.0.iter_mut().zip(&other.0).for_each(|(own, &other)| *own = join(*own, other));
        joined
    }
}

impl Lanes for Portable {
    const BITS: u32 = u32::BITS;

    fn all(value: u32) -> Self {
        Self([value; LANES])
    }

    fn load(values: &[u16; LANES]) -> Self {
        Self(values.map(u32::from))
    }

    fn store(self) -> [u32; LANES] {
        self.0
    }

    fn without(self, other: Self) -> Self {
        self.zip(&other, |own, other| own & !other)
    }

    fn count(self) -> Self {
        self.zip(&self, |own, _| own.count_ones())
    }

    fn power(self) -> Self {
        Self::all(1).zip(&self, u32::wrapping_shl)
    }

    fn shifted_down(self, by: Self) -> Self {
        self.zip(&by, u32::wrapping_shr)
    }

    fn max(self, other: Self) -> Self {
        self.zip(&other, |own, other| (own as i32).max(other as i32) as u32)
    }

    fn min(self, other: Self) -> Self {
        self.zip(&other, |own, other| (own as i32).min(other as i32) as u32)
    }

    fn any(self) -> bool {
        self.0 != [0; LANES]
    }
}

macro_rules! operators {
    ($($name:ident<$other:ty>::$method:ident = $scalar:ident($lanes:expr);)*) => {$(
        impl $name<$other> for Portable {
            type Output = Self;
            fn $method(self, other: $other) -> Self {
                self.zip(&$lanes(other), u32::$scalar)
            }
        }
    )*};
}

operators! {
    Add<Self>::add = wrapping_add(Self::from);
    Sub<Self>::sub = wrapping_sub(Self::from);
    Mul<Self>::mul = wrapping_mul(Self::from);
    BitAnd<Self>::bitand = bitand(Self::from);
    BitOr<Self>::bitor = bitor(Self::from);
    BitXor<Self>::bitxor = bitxor(Self::from);
    Shl<u32>::shl = wrapping_shl(Self::all);
    Shr<u32>::shr = wrapping_shr(Self::all);
}
