//! What the engine and its trainer must agree on: what a network sees, its shape and its file.
//!
//! A [`Scene`] turns a board into features. Each side looks at them from its own [`Viewpoint`],
//! which picks a row of weights for each. The rows add up to that side's sums, which are clipped
//! and multiplied in pairs. One of [`BUCKETS`] heads weighs both sides' products into [`HIDDEN`]
//! numbers, and its [`Tail`] makes the score of those.

mod file;
mod marks;
mod scene;
mod tail;
mod twins;

use parlor_simd::prelude::*;
use shakmaty::{Color, File, Square};

pub use file::Parts;
pub use marks::Men;
pub use scene::{Features, MARK_FEATURES, PIECE_FEATURES, Scene};
pub use tail::{HIDDEN, SECOND, Tail, Thought};
pub use twins::{TwinTotal, parted, twins};

/// The score of a position that is a pawn better.
pub const PAWN: i32 = 200;
/// The heads.
pub const BUCKETS: usize = 8;
/// Every width is a multiple of this, so that no kernel has a remainder.
pub const WIDTH_STEP: usize = 256;
/// A weight of one in a row.
pub const ROW_ONE: i16 = 128;
/// The sum at which a neuron saturates.
pub const SATURATED: i16 = ROW_ONE - 1;
/// The low bits that a product drops. Most products are then zero, and need no weighing.
pub const DROPPED_BITS: u32 = 5;
/// A product of one.
pub const PRODUCT_ONE: i16 = (ROW_ONE * ROW_ONE) >> DROPPED_BITS;
/// A weight of one for a product. They stay below four, so that their totals fit in 32 bits.
pub const HEAD_ONE: i16 = 1024;
/// The score that an output of one stands for.
pub const OUTPUT_SCORE: i32 = 320;

/// The network that this build plays with.
pub const EMBEDDED: &[u8] = include_bytes!(env!("NETWORK_FILE"));

/// What may differ from one network to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The sums that each side keeps. Those of the first half multiply those of the second.
    pub width: usize,
    /// The zone of a king on a1 to d1, a2 to d2 and so on. The other half is the mirror image.
    pub king_zones: [u8; 32],
}

impl Shape {
    /// The number of zones.
    pub fn zones(&self) -> usize {
        self.king_zones.iter().max().map_or(0, |&last| usize::from(last) + 1)
    }

    /// The number of rows: those of the marks, and then those of the pieces for each zone.
    pub fn rows(&self) -> usize {
        MARK_FEATURES + self.zones() * PIECE_FEATURES
    }

    /// The viewpoint of `side` with its king on `king`.
    #[inline(always)]
    pub fn viewpoint(&self, side: Color, king: Square) -> Viewpoint {
        let mirror = if king.file() >= File::E { 7 } else { 0 };
        let flip = side.fold_wb(0, scene::BLACK | 56) | mirror;
        let king = usize::from((king as u8 ^ flip) & 63);
        Viewpoint { zone: self.king_zones[king / 8 * 4 + king % 4], flip }
    }
}

/// How one side looks at the board: from its own end, with its king on the queen's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewpoint {
    zone: u8,
    flip: u8,
}

impl Viewpoint {
    /// The viewpoints that share a zone: either colour's, on either wing.
    pub(crate) const PER_ZONE: usize = 4;

    /// The zone of the side's king.
    #[inline(always)]
    pub fn zone(self) -> usize {
        self.zone.into()
    }

    /// A number that no other viewpoint has.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.zone() * Self::PER_ZONE + usize::from(self.flip >> 2 & 3)
    }

    /// The row of weights for a feature of a [`Scene`].
    #[inline(always)]
    pub fn row(self, feature: u16) -> usize {
        let seen = usize::from(feature ^ u16::from(self.flip));
        seen + usize::from(seen >= MARK_FEATURES) * self.zone() * PIECE_FEATURES
    }
}

/// The head for a board with this many pieces.
#[inline(always)]
pub fn bucket(pieces: usize) -> usize {
    (pieces.saturating_sub(2) / 4).min(BUCKETS - 1)
}

/// A head's weights for two neighbouring products: for each hidden number, the one's and the other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct PairWeights(pub [i16; 2 * HIDDEN]);

impl PairWeights {
    /// What a `pair` of products, in the halves of one number, adds to the hidden numbers.
    #[inline(always)]
    pub fn weigh<S: Simd>(&self, simd: S, pair: i32) -> i32x16<S> {
        let products: i16x32<S> = i32x16::splat(simd, pair).bitcast();
        products.pairwise_dot_product(i16x32::load_array_ref(simd, &self.0))
    }
}
