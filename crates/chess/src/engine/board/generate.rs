//! Candidate moves. They answer any check, but [`Board::is_legal`] has the last word.

use shakmaty::attacks::{
    between, bishop_attacks, king_attacks, knight_attacks, pawn_attacks, rook_attacks,
};
use shakmaty::{Bitboard, File, Rank, Role, Square};

use super::{Board, Kind, Move};
use crate::shifts::ahead;

const UNDERPROMOTIONS: [Role; 3] = [Role::Knight, Role::Rook, Role::Bishop];

impl Board {
    /// Visits the captures and the promotions to a queen.
    #[inline(always)]
    pub fn noisy_moves(&self, mut visit: impl FnMut(Move)) {
        let (theirs, useful) = (self.side(!self.turn), self.useful_squares());
        let pawns = self.role(Role::Pawn) & self.side(self.turn);
        for (edge, sideways) in [(File::A, -1), (File::H, 1)] {
            let reached = ahead(pawns.without(edge), self.turn).shift(sideways);
            for to in reached & theirs & useful {
                let from = self.behind(to, 1, sideways);
                if Bitboard::BACKRANKS.contains(to) {
                    visit(Move::new(from, to, Kind::Promotion(Role::Queen)));
                    for role in UNDERPROMOTIONS {
                        visit(Move::new(from, to, Kind::Promotion(role)));
                    }
                } else {
                    visit(Move::new(from, to, Kind::Plain));
                }
            }
        }
        for to in self.pushes(pawns) & Bitboard::BACKRANKS & useful {
            visit(Move::new(self.behind(to, 1, 0), to, Kind::Promotion(Role::Queen)));
        }
        if let Some(to) = self.en_passant {
            for from in pawn_attacks(!self.turn, to) & pawns {
                visit(Move::new(from, to, Kind::EnPassant));
            }
        }
        self.piece_moves(theirs, useful, visit);
    }

    /// Visits the moves that [`Board::noisy_moves`] leaves out.
    #[inline(always)]
    pub fn quiet_moves(&self, mut visit: impl FnMut(Move)) {
        let useful = self.useful_squares();
        let pushes = self.pushes(self.role(Role::Pawn) & self.side(self.turn));
        for to in pushes & useful & !Bitboard::BACKRANKS {
            visit(Move::new(self.behind(to, 1, 0), to, Kind::Plain));
        }
        for to in self.second_pushes(pushes) & useful {
            visit(Move::new(self.behind(to, 2, 0), to, Kind::Plain));
        }
        for to in pushes & useful & Bitboard::BACKRANKS {
            for role in UNDERPROMOTIONS {
                visit(Move::new(self.behind(to, 1, 0), to, Kind::Promotion(role)));
            }
        }
        for rook in self.castling_rooks & self.side(self.turn) {
            if self.castling_path_is_clear(rook) {
                visit(Move::new(self.king(self.turn), rook, Kind::Castle));
            }
        }
        self.piece_moves(!self.occupied(), useful, visit);
    }

    /// Whether the mover is neither mated nor stalemated.
    pub fn has_legal_move(&self) -> bool {
        self.any_candidate(|played| self.is_legal(played))
    }

    pub(super) fn any_candidate(&self, wanted: impl Fn(Move) -> bool) -> bool {
        let mut found = false;
        self.candidates(&mut |played| found = found || wanted(played));
        found
    }

    /// Visits every candidate, where speed matters less than size.
    pub fn candidates(&self, visit: &mut dyn FnMut(Move)) {
        self.noisy_moves(&mut *visit);
        self.quiet_moves(visit);
    }

    /// Where any piece but the king must go: in check, onto the checker or into its way.
    #[inline(always)]
    pub(super) fn useful_squares(&self) -> Bitboard {
        match self.checkers.first() {
            None => Bitboard::FULL,
            Some(_) if self.checkers.more_than_one() => Bitboard::EMPTY,
            Some(checker) => between(self.king(self.turn), checker).with(checker),
        }
    }

    #[inline(always)]
    pub(super) fn pushes(&self, pawns: Bitboard) -> Bitboard {
        ahead(pawns, self.turn) & !self.occupied()
    }

    #[inline(always)]
    pub(super) fn second_pushes(&self, pushes: Bitboard) -> Bitboard {
        self.pushes(pushes & self.turn.relative_rank(Rank::Third))
    }

    #[inline(always)]
    fn behind(&self, to: Square, ranks: i32, sideways: i32) -> Square {
        Square::new((to as i32 - ranks * self.turn.fold_wb(8, -8) - sideways) as u32 & 63)
    }

    #[inline(always)]
    fn piece_moves(&self, targets: Bitboard, useful: Bitboard, mut visit: impl FnMut(Move)) {
        let (ours, occupied) = (self.side(self.turn), self.occupied());
        let wanted = targets & useful;
        for from in self.role(Role::Knight) & ours {
            spread(from, knight_attacks(from) & wanted, &mut visit);
        }
        for from in self.diagonal_sliders() & ours {
            spread(from, bishop_attacks(from, occupied) & wanted, &mut visit);
        }
        for from in self.straight_sliders() & ours {
            spread(from, rook_attacks(from, occupied) & wanted, &mut visit);
        }
        let king = self.king(self.turn);
        spread(king, king_attacks(king) & targets, &mut visit);
    }
}

#[inline(always)]
fn spread(from: Square, reach: Bitboard, visit: &mut impl FnMut(Move)) {
    for to in reach {
        visit(Move::new(from, to, Kind::Plain));
    }
}
