//! Zobrist keys: a position's key is the exclusive or of a random number for each of its facts.

use parlor_base::Rng;
use shakmaty::{Color, Piece, Role, Square};

static PIECES: [u64; 12 * 64] = numbers(1);
/// For a rook that may castle, or a square open to en passant. They never share a square.
static RIGHTS: [u64; 64] = numbers(2);
pub const BLACK_TO_MOVE: u64 = numbers::<1>(3)[0];

const fn numbers<const N: usize>(stream: u64) -> [u64; N] {
    let mut rng = Rng::stream(0, stream);
    let mut numbers = [0; N];
    let mut index = 0;
    while index < N {
        numbers[index] = rng.next_u64();
        index += 1;
    }
    numbers
}

/// A number below 768 for a piece on a square.
#[inline(always)]
pub fn placement(piece: Piece, square: Square) -> usize {
    ((piece.role as usize - 1) * 2 + piece.color as usize) * 64 + square as usize
}

#[inline(always)]
pub fn piece(piece: Piece, square: Square) -> u64 {
    PIECES[placement(piece, square)]
}

#[inline(always)]
pub fn right(square: Square) -> u64 {
    RIGHTS[square as usize]
}

/// The keys of a position and of those parts of it that corrections are filed under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    pub whole: u64,
    pub pawns: u64,
    /// All but the pawns, for each colour.
    pub pieces: [u64; Color::ALL.len()],
}

impl Keys {
    #[inline(always)]
    pub fn toggle(&mut self, toggled: Piece, square: Square) {
        let key = piece(toggled, square);
        let pawn_key = if toggled.role == Role::Pawn { key } else { 0 };
        self.whole ^= key;
        self.pawns ^= pawn_key;
        self.pieces[toggled.color as usize] ^= key ^ pawn_key;
    }
}
