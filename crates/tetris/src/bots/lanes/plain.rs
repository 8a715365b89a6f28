//! The plain twin of the vectors, which tests compare them with.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};

use super::{LANES, Lanes};

#[derive(Clone, Copy)]
pub struct Plain([u32; LANES]);

impl Plain {
    #[inline(never)]
    fn zip(&self, other: &Self, join: impl Fn(u32, u32) -> u32) -> Self {
        let mut joined = *self;
        joined.0.iter_mut().zip(&other.0).for_each(|(own, &other)| *own = join(*own, other));
        joined
    }
}

impl Lanes for Plain {
    type Token = ();

    const BITS: u32 = u32::BITS;

    fn all((): (), value: u32) -> Self {
        Self([value; LANES])
    }

    fn load((): (), values: &[u16; LANES]) -> Self {
        Self(values.map(u32::from))
    }

    fn simd(self) {}

    fn store(self) -> [u32; LANES] {
        self.0
    }

    fn without(self, other: Self) -> Self {
        self.zip(&other, |own, other| own & !other)
    }

    fn count(self) -> Self {
        self.zip(&self, |own, _| own.count_ones())
    }

    fn upside_down(self) -> Self {
        self.zip(&self, |own, _| own.reverse_bits())
    }

    fn bit_if_below_five(self) -> Self {
        self.zip(&self, |own, _| if own < 5 { 1 << own } else { 0 })
    }

    fn power(self) -> Self {
        Self::all((), 1).zip(&self, u32::wrapping_shl)
    }

    fn shifted_down(self, by: Self) -> Self {
        self.zip(&by, u32::wrapping_shr)
    }

    fn greater(self, other: Self) -> Self {
        self.zip(&other, |own, other| (own as i32).max(other as i32) as u32)
    }

    fn lesser(self, other: Self) -> Self {
        self.zip(&other, |own, other| (own as i32).min(other as i32) as u32)
    }

    fn any(self) -> bool {
        self.0 != [0; LANES]
    }
}

macro_rules! operators {
    ($($name:ident<$other:ty>::$method:ident = $scalar:ident($lanes:expr);)*) => {$(
        impl $name<$other> for Plain {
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
    Shl<u32>::shl = wrapping_shl(|bits| Self::all((), bits));
    Shr<u32>::shr = wrapping_shr(|bits| Self::all((), bits));
}
