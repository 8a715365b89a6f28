//! Moving whole sets of squares at once. What leaves the board is lost.

use shakmaty::{Bitboard, Color, File};

#[inline(always)]
pub fn east(squares: Bitboard) -> Bitboard {
    squares.without(File::H).shift(1)
}

#[inline(always)]
pub fn west(squares: Bitboard) -> Bitboard {
    squares.without(File::A).shift(-1)
}

#[inline(always)]
pub fn beside(squares: Bitboard) -> Bitboard {
    east(squares) | west(squares)
}

/// `squares` moved one rank the way that the pawns of `color` go.
#[inline(always)]
pub fn ahead(squares: Bitboard, color: Color) -> Bitboard {
    squares.shift(color.fold_wb(8, -8))
}

/// All the squares in front of `squares`, the way that the pawns of `color` go.
#[inline(always)]
pub fn span(squares: Bitboard, color: Color) -> Bitboard {
    let mut span = ahead(squares, color);
    for by in [8, 16, 32] {
        span |= span.shift(color.fold_wb(by, -by));
    }
    span
}
