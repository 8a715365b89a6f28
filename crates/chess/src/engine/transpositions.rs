//! The hash table of positions already searched, which all threads share without locks.

use std::collections::TryReserveError;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU16, AtomicU64};

use super::board::Move;
use super::score::is_proven;

const WAYS: usize = 3;
const GENERATIONS: u8 = 32;

/// What a stored score says about the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// Nothing: the entry only saves scoring the position again.
    None,
    AtLeast,
    AtMost,
    Exact,
}

impl Bound {
    /// Whether a score with this bound settles on which side of `threshold` the true one lies.
    #[inline(always)]
    pub fn settles(self, score: i32, threshold: i32) -> bool {
        self == Self::Exact || self == if score >= threshold { Self::AtLeast } else { Self::AtMost }
    }
}

/// What an earlier search found out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transposition {
    pub best: Option<Move>,
    pub score: i32,
    /// The static score, before any correction.
    pub evaluation: i32,
    pub depth: i32,
    pub bound: Bound,
    /// Whether the position has been on a principal variation.
    pub was_pv: bool,
}

impl Transposition {
    /// An entry with no more than the static score.
    #[inline(always)]
    pub fn unsearched(evaluation: i32) -> Self {
        Self { best: None, score: 0, evaluation, depth: 0, bound: Bound::None, was_pv: false }
    }
}

/// An entry and the generation that wrote it. Zero is an empty slot.
#[derive(Clone, Copy)]
struct Packed(u64);

impl Packed {
    #[inline(always)]
    fn new(entry: Transposition, generation: u8) -> Self {
        let flags = generation << 3 | u8::from(entry.was_pv) << 2 | entry.bound as u8;
        Self(
            u64::from(Move::to_bits(entry.best))
                | u64::from(entry.score as u16) << 16
                | u64::from(entry.evaluation as u16) << 32
                | u64::from((entry.depth + 1) as u8) << 48
                | u64::from(flags) << 56,
        )
    }

    #[inline(always)]
    fn entry(self) -> Transposition {
        let bounds = [Bound::None, Bound::AtLeast, Bound::AtMost, Bound::Exact];
        Transposition {
            best: Move::from_bits(self.0 as u16),
            score: ((self.0 >> 16) as i16).into(),
            evaluation: ((self.0 >> 32) as i16).into(),
            depth: i32::from((self.0 >> 48) as u8) - 1,
            bound: bounds[(self.0 >> 56) as usize & 3],
            was_pv: self.0 >> 58 & 1 == 1,
        }
    }

    #[inline(always)]
    fn age(self, generation: u8) -> i32 {
        (generation.wrapping_sub((self.0 >> 59) as u8) % GENERATIONS).into()
    }

    /// Mixes the entry into the key's low bits, so that a slot torn by two writers matches neither.
    #[inline(always)]
    fn check(self, key: u64) -> u16 {
        let halves = self.0 ^ self.0 >> 32;
        (key ^ halves ^ halves >> 16) as u16
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket {
    entries: [AtomicU64; WAYS],
    checks: [AtomicU16; WAYS],
}

impl Bucket {
    #[inline(always)]
    fn load(&self, way: usize) -> Packed {
        Packed(self.entries[way].load(Relaxed))
    }

    #[inline(always)]
    fn find(&self, key: u64) -> Option<(usize, Packed)> {
        let mut slots = (0..WAYS).map(|way| (way, self.load(way)));
        slots.find(|&(way, packed)| {
            packed.check(key) == self.checks[way].load(Relaxed) && packed.0 != 0
        })
    }
}

pub struct Transpositions {
    buckets: Vec<Bucket>,
    generation: u8,
}

impl Transpositions {
    pub fn new(megabytes: usize) -> Result<Self, TryReserveError> {
        let count = megabytes.max(1).saturating_mul((1 << 20) / size_of::<Bucket>());
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(count)?;
        parlor_simd::prefer_huge_pages(buckets.spare_capacity_mut());
        buckets.resize_with(count, Bucket::default);
        Ok(Self { buckets, generation: 0 })
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.generation = 0;
    }

    /// Begins a search, whose entries will push out those of earlier ones.
    pub fn next_generation(&mut self) {
        self.generation = (self.generation + 1) % GENERATIONS;
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        parlor_simd::prefetch(self.bucket(key));
    }

    /// The entry for `key`, met `ply` moves from the root.
    #[inline(always)]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Transposition> {
        let entry = self.bucket(key).find(key)?.1.entry();
        Some(Transposition { score: brought_closer(entry.score, -(ply as i32)), ..entry })
    }

    #[inline]
    pub fn store(&self, key: u64, ply: usize, mut entry: Transposition) {
        let bucket = self.bucket(key);
        entry.score = brought_closer(entry.score, ply as i32);
        let way = if let Some((way, packed)) = bucket.find(key) {
            let old = packed.entry();
            entry.best = entry.best.or(old.best);
            let much_deeper = old.depth >= entry.depth + 4 + 2 * i32::from(entry.was_pv);
            if much_deeper && entry.bound != Bound::Exact && packed.age(self.generation) == 0 {
                entry = Transposition { best: entry.best, ..old };
            }
            way
        } else {
            let worth = |packed: Packed| packed.entry().depth - 4 * packed.age(self.generation);
            (0..WAYS).min_by_key(|&way| worth(bucket.load(way))).unwrap_or(0)
        };
        let packed = Packed::new(entry, self.generation);
        bucket.entries[way].store(packed.0, Relaxed);
        bucket.checks[way].store(packed.check(key), Relaxed);
    }

    /// The thousandths of the table that this search has filled.
    pub fn fullness(&self) -> u32 {
        let sample = self.buckets.iter().flat_map(|bucket| (0..WAYS).map(|way| bucket.load(way)));
        let fresh = |packed: &Packed| packed.0 != 0 && packed.age(self.generation) == 0;
        sample.take(1000).filter(fresh).count() as u32
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }
}

/// Proven results are stored by their distance from the position, not from the root.
#[inline(always)]
fn brought_closer(score: i32, plies: i32) -> i32 {
    if is_proven(score) { score + score.signum() * plies } else { score }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::score::mate_in;

    const ENTRY: Transposition = Transposition {
        best: None,
        score: -7,
        evaluation: -300,
        depth: 9,
        bound: Bound::AtMost,
        was_pv: true,
    };

    #[test]
    fn a_mate_keeps_its_distance_from_the_position() {
        let table = Transpositions::new(1).unwrap();
        table.store(42, 3, Transposition { score: mate_in(5), ..ENTRY });
        assert_eq!(table.probe(42, 7), Some(Transposition { score: mate_in(9), ..ENTRY }));
        assert_eq!(table.probe(43, 7), None);
    }

    #[test]
    fn the_shallowest_entry_makes_room() {
        let table = Transpositions::new(1).unwrap();
        for (key, depth) in [(1, 9), (2, 1), (3, 9), (4, 5)] {
            table.store(key, 0, Transposition { depth, ..ENTRY });
        }
        assert_eq!(
            [1, 2, 3, 4].map(|key| table.probe(key, 0).is_some()),
            [true, false, true, true]
        );
    }
}
