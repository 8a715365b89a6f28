use std::array;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

/// A set of the numbers below 64 times `WORDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Set<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    #[inline]
    pub fn of(member: usize) -> Self {
        let mut set = Self::EMPTY;
        set.insert(member);
        set
    }

    #[inline]
    pub const fn insert(&mut self, member: usize) {
        self.0[member / 64 % WORDS] |= 1 << (member % 64);
    }

    #[inline]
    pub fn remove(&mut self, member: usize) {
        self.0[member / 64 % WORDS] &= !(1 << (member % 64));
    }

    #[inline]
    pub fn set(&mut self, member: usize, is_in: bool) {
        self.remove(member);
        self.0[member / 64 % WORDS] |= u64::from(is_in) << (member % 64);
    }

    #[inline]
    pub fn contains(&self, member: usize) -> bool {
        self.0[member / 64 % WORDS] >> (member % 64) & 1 == 1
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn first(&self) -> Option<usize> {
        self.members().next()
    }

    #[inline]
    pub fn has_several(&self) -> bool {
        self.members().nth(1).is_some()
    }

    /// In rising order.
    #[inline]
    pub fn members(self) -> Members<WORDS> {
        Members { bits: self.0[0], word: 0, words: self.0 }
    }

    /// Scrambles the set and `salt` into 64 bits.
    #[inline]
    pub fn digest(&self, salt: u64) -> u64 {
        self.0.iter().fold(salt, |digest, word| scramble(digest ^ word))
    }
}

#[inline]
pub(crate) const fn scramble(bits: u64) -> u64 {
    parlor_base::Rng::new(bits).next_u64()
}

pub(crate) struct Members<const WORDS: usize> {
    bits: u64,
    word: usize,
    words: [u64; WORDS],
}

impl<const WORDS: usize> Iterator for Members<WORDS> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.bits == 0 {
            if WORDS == 1 {
                return None;
            }
            self.word += 1;
            self.bits = *self.words.get(self.word)?;
        }
        let bit = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(self.word * 64 + bit)
    }
}

impl<const WORDS: usize> Default for Set<WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const WORDS: usize> FromIterator<usize> for Set<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

impl<const WORDS: usize> BitAnd for Set<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> BitOr for Set<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> Sub for Set<WORDS> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl<const WORDS: usize> BitAndAssign for Set<WORDS> {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const WORDS: usize> BitOrAssign for Set<WORDS> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Set<1> {
    #[inline]
    pub fn from_bits(bits: u64) -> Self {
        Self([bits])
    }
}
