//! The shape of the network and of its file: what the engine and its trainer must agree on.
//!
//! Each side sees the board as 768 features, which add up to [`WIDTH`] sums. The sums are clipped
//! and squared, and one of [`BUCKETS`] output layers weighs those of both sides into a score.

use shakmaty::{Color, File, Piece, Square};

/// The score of a position that is a pawn better.
pub const PAWN: i32 = 200;
/// A feature for each piece on each square.
pub const FEATURES: usize = 2 * 6 * 64;
/// The sums that each side keeps.
pub const WIDTH: usize = 512;
/// The output layers.
pub const BUCKETS: usize = 8;
/// A weight of one in the first layer, and the sum at which a neuron saturates.
pub const HIDDEN_ONE: i16 = 255;
/// A weight of one in the output layer. Its weights stay below 128, so that a weight times an
/// activation fits in 16 bits.
pub const OUTPUT_ONE: i16 = 64;
/// An output bias of one.
pub const BIAS_ONE: i16 = 4096;
/// The score that an output of one stands for.
pub const OUTPUT_SCORE: i32 = 320;

/// The start of a network file. Little-endian 16-bit weights follow: a row of [`WIDTH`] for each
/// feature, a row of biases, two rows for each bucket (the mover's first), and each bucket's bias.
pub const HEADER: &[u8; 64] = b"Parlor chess network, format 1: 768 mirrored, 512 x 2, 8 buckets";
/// The number of weights in a network file.
pub const WEIGHTS: usize = (FEATURES + 1 + 2 * BUCKETS) * WIDTH + BUCKETS;

/// How one side looks at the board: from its own end, with its king on the queen's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewpoint(u16);

impl Viewpoint {
    const BLACK: u16 = 64;

    /// The viewpoint of `side` with its king on `king`.
    #[inline(always)]
    pub fn new(side: Color, king: Square) -> Self {
        Self(side.fold_wb(0, Self::BLACK | 56) | if king.file() >= File::E { 7 } else { 0 })
    }

    /// The feature for `piece` on `square`.
    #[inline(always)]
    pub fn feature(self, piece: Piece, square: Square) -> usize {
        let seen_by_white = (piece.role as u16 - 1) * 128 + piece.color.fold_wb(0, Self::BLACK);
        usize::from((seen_by_white | square as u16) ^ self.0)
    }
}

/// The output layer for a board with this many pieces.
#[inline(always)]
pub fn bucket(pieces: usize) -> usize {
    (pieces.saturating_sub(2) / 4).min(BUCKETS - 1)
}
