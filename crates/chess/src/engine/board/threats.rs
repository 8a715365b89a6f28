//! The squares that the opponent attacks.

use shakmaty::attacks::{bishop_attacks, king_attacks, knight_attacks, rook_attacks};
use shakmaty::{Bitboard, Role};

use super::Board;
use crate::shifts::{ahead, beside};

#[derive(Clone, Copy)]
pub struct Threats {
    pub all: Bitboard,
    by_pawns: Bitboard,
    up_to_minors: Bitboard,
    up_to_rooks: Bitboard,
}

impl Threats {
    /// For each role, the squares that a man of less worth attacks.
    #[inline(always)]
    pub fn by_lesser(&self) -> [Bitboard; 6] {
        let none = Bitboard::EMPTY;
        [none, self.by_pawns, self.by_pawns, self.up_to_minors, self.up_to_rooks, none]
    }
}

impl Board {
    #[inline(always)]
    pub fn threats(&self) -> Threats {
        let (them, occupied) = (!self.turn, self.occupied());
        let theirs = |role| self.role(role) & self.side(them);
        let by_pawns = ahead(beside(theirs(Role::Pawn)), them);
        let mut all = by_pawns;
        for square in theirs(Role::Knight) {
            all |= knight_attacks(square);
        }
        for square in theirs(Role::Bishop) {
            all |= bishop_attacks(square, occupied);
        }
        let up_to_minors = all;
        for square in theirs(Role::Rook) {
            all |= rook_attacks(square, occupied);
        }
        let up_to_rooks = all;
        for square in theirs(Role::Queen) {
            all |= bishop_attacks(square, occupied) | rook_attacks(square, occupied);
        }
        Threats { all: all | king_attacks(self.king(them)), by_pawns, up_to_minors, up_to_rooks }
    }
}
