//! Forced mates, on the board and as a line's score tells of them.

use shakmaty::attacks::{king_attacks, knight_attacks};
use shakmaty::{Bitboard, Chess, Move, Position, Role, Square};

use super::ChessTheme;
use super::safety::guards;
use crate::game::after;

/// The score of giving mate, less one for each ply until then.
pub const MATE: f64 = 999.0;
const LONGEST_MATE_PLIES: f64 = 300.0;

/// The moves until the side to move gives mate.
pub fn mate_in(score: f64) -> Option<u32> {
    let plies = MATE - score;
    (plies <= LONGEST_MATE_PLIES).then(|| (plies.round() as u32).div_ceil(2))
}

pub fn mate_in_one(position: &Chess) -> Option<Move> {
    position.legal_moves().into_iter().find(|&tried| after(position, tried).is_checkmate())
}

/// The name of the mate on the board, if it is one and has one.
pub fn pattern(mated: &Chess) -> Option<ChessTheme> {
    let king = mated.board().king_of(mated.turn()).filter(|_| mated.is_checkmate())?;
    let net = Net { mated, king };
    mated.checkers().into_iter().find_map(|by| net.pattern(by))
}

/// A mated king and what is around it.
#[derive(Clone, Copy)]
struct Net<'a> {
    mated: &'a Chess,
    king: Square,
}

impl Net<'_> {
    fn pattern(self, by: Square) -> Option<ChessTheme> {
        let Self { mated, king } = self;
        let (board, around) = (mated.board(), king_attacks(king));
        let knights = guards(board, by) & board.knights();
        let is_backed_by_pawn = |knight| (guards(board, knight) & board.pawns()).any();
        Some(match board.role_at(by)? {
            Role::Knight if around.is_subset(mated.us()) => ChessTheme::SmotheredMate,
            _ if self.is_on_back_rank(by) => ChessTheme::BackRankMate,
            Role::Rook | Role::Queen if self.is_anastasias(by) => ChessTheme::AnastasiaMate,
            Role::Rook if around.contains(by) => match knights.into_iter().next()? {
                _ if (knights & around).into_iter().any(is_backed_by_pawn) => ChessTheme::HookMate,
                knight if Bitboard::CORNERS.contains(king) && knight.distance(king) == 2 => {
                    ChessTheme::ArabianMate
                }
                _ => return None,
            },
            Role::Bishop => return self.by_two_bishops(),
            Role::Queen if self.is_dovetail(by) => ChessTheme::DovetailMate,
            _ => return None,
        })
    }

    fn hunters_of(self, square: Square) -> Bitboard {
        let board = self.mated.board();
        board.attacks_to(square, !self.mated.turn(), board.occupied())
    }

    /// Only the king's own men keep it on its first rank.
    fn is_on_back_rank(self, by: Square) -> bool {
        let rank = Bitboard::from_rank(self.mated.turn().backrank());
        let in_front = king_attacks(self.king) & !rank;
        rank.contains(self.king)
            && rank.contains(by)
            && in_front.is_subset(self.mated.us())
            && in_front.into_iter().all(|square| self.hunters_of(square).is_empty())
    }

    /// Down an edge file, with a knight holding the squares beside the king's own man.
    fn is_anastasias(self, by: Square) -> bool {
        let beside = king_attacks(self.king) & Bitboard::from_rank(self.king.rank());
        let flights = king_attacks(self.king) & !Bitboard::from_file(by.file()) & !beside;
        by.file() == self.king.file()
            && beside.count() == 1
            && beside.is_subset(self.mated.us())
            && flights.count() == 2
            && self
                .mated
                .their(Role::Knight)
                .into_iter()
                .any(|at| flights.is_subset(knight_attacks(at)))
    }

    fn by_two_bishops(self) -> Option<ChessTheme> {
        let bishops = self.mated.their(Role::Bishop);
        let [one, other] = Vec::from_iter(bishops).try_into().ok()?;
        let is_left = |bishop: Square| bishop.file() < self.king.file();
        let zone = king_attacks(self.king).with(self.king).into_iter();
        let hunters: Bitboard = zone.flat_map(|square| self.hunters_of(square)).collect();
        (hunters == bishops).then(|| match is_left(one) == is_left(other) {
            true => ChessTheme::DoubleBishopMate,
            false => ChessTheme::BodenMate,
        })
    }

    /// The queen stands at the king's corner, and his own men fill the two squares she leaves.
    fn is_dovetail(self, by: Square) -> bool {
        let around = king_attacks(self.king);
        let tail = around & knight_attacks(by);
        around.count() == 8
            && around.contains(by)
            && by.file() != self.king.file()
            && by.rank() != self.king.rank()
            && tail.is_subset(self.mated.us())
    }
}
