//! Checking moves one at a time, since most candidates are never searched.

use shakmaty::attacks::{aligned, attacks, between, pawn_attacks};
use shakmaty::{Bitboard, CastlingSide, Role, Square};

use super::{Board, Kind, Move};

impl Board {
    /// Whether a move remembered from another position would be a candidate in this one.
    #[inline]
    pub fn is_candidate(&self, played: Move) -> bool {
        let (mover, from, to) = (self.mover(played), played.from(), played.to());
        if !self.side(self.turn).contains(from) {
            return false;
        }
        if played.kind() != Kind::Plain {
            return self.any_candidate(|candidate| candidate == played);
        }
        let reach = match mover.role {
            Role::Pawn => {
                let push = self.pushes(from.into());
                let captures = pawn_attacks(self.turn, from) & self.side(!self.turn);
                (push | self.second_pushes(push) | captures) & !Bitboard::BACKRANKS
            }
            _ => attacks(from, mover, self.occupied()) & !self.side(self.turn),
        };
        reach.contains(to) && (mover.role == Role::King || self.useful_squares().contains(to))
    }

    /// Whether a candidate leaves the king safe.
    #[inline]
    pub fn is_legal(&self, played: Move) -> bool {
        let (from, to, king) = (played.from(), played.to(), self.king(self.turn));
        let left_behind = self.occupied().without(from);
        match played.kind() {
            Kind::Castle => {
                let king_to = CastlingSide::from_king_side(to > from).king_to(self.turn);
                let mut walk = between(from, king_to).with(king_to).into_iter();
                !self.in_check() && walk.all(|square| self.is_safe(square, left_behind.without(to)))
            }
            Kind::EnPassant => {
                let victim = Square::from_coords(to.file(), from.rank());
                self.is_safe(king, left_behind.without(victim).with(to))
            }
            _ if from == king => self.is_safe(to, left_behind),
            _ => !self.pinned.contains(from) || aligned(from, to, king),
        }
    }

    pub(super) fn castling_path_is_clear(&self, rook: Square) -> bool {
        let king = self.king(self.turn);
        let wing = CastlingSide::from_king_side(rook > king);
        let (king_to, rook_to) = (wing.king_to(self.turn), wing.rook_to(self.turn));
        let path = between(king, king_to).with(king_to) | between(rook, rook_to).with(rook_to);
        path.is_disjoint(self.occupied().without(king).without(rook))
    }

    fn is_safe(&self, square: Square, occupied: Bitboard) -> bool {
        self.attackers(square, occupied).is_disjoint(self.side(!self.turn) & occupied)
    }
}
