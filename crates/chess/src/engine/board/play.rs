//! Making moves. A board is copied and changed, so nothing is ever unmade.

use shakmaty::attacks::pawn_attacks;
use shakmaty::{Bitboard, CastlingSide, Piece, Role, Square};

use super::{Board, Kind, Move, keys};

/// The pieces that a move lifts and sets down.
struct Change {
    lifted: (Piece, Square),
    placed: (Piece, Square),
    /// A captured piece, or a castling rook.
    also_lifted: Option<(Piece, Square)>,
    /// A castling rook.
    also_placed: Option<(Piece, Square)>,
}

impl Board {
    /// Plays a legal move.
    #[inline(always)]
    pub fn play(&mut self, played: Move) {
        let change = self.change(played);
        let (mover, from) = change.lifted;
        let count_before = self.piece_count;
        self.lift(mover, from);
        if let Some((piece, square)) = change.also_lifted {
            self.lift(piece, square);
        }
        self.put(change.placed.0, change.placed.1);
        if let Some((piece, square)) = change.also_placed {
            self.put(piece, square);
        }
        self.update_castling(mover, played);
        self.hand_over();
        if mover.role == Role::Pawn || self.piece_count < count_before {
            (self.halfmoves, self.reversible_plies) = (0, 0);
        }
        if mover.role == Role::Pawn && from.abs_diff(played.to()) == 16 {
            self.offer_en_passant(Square::new((from.to_u32() + played.to().to_u32()) / 2));
        }
    }

    /// The board if the mover, who is not in check, could pass.
    pub fn after_pass(mut self) -> Self {
        self.hand_over();
        self.reversible_plies = 0;
        self
    }

    /// The key after a plain move that changes no rights: good enough to prefetch by.
    #[inline(always)]
    pub fn likely_key_after(&self, played: Move) -> u64 {
        let (mover, to) = (self.mover(played), played.to());
        let victim =
            self.squares[to as usize].map_or(0, |role| keys::piece(role.of(!self.turn), to));
        let moved = keys::piece(mover, played.from()) ^ keys::piece(mover, to);
        self.keys.whole ^ keys::BLACK_TO_MOVE ^ moved ^ victim
    }

    #[inline(always)]
    fn change(&self, played: Move) -> Change {
        let (mover, from, to) = (self.mover(played), played.from(), played.to());
        let mut change = Change {
            lifted: (mover, from),
            placed: (mover, to),
            also_lifted: self.squares[to as usize].map(|role| (role.of(!self.turn), to)),
            also_placed: None,
        };
        match played.kind() {
            Kind::Plain => {}
            Kind::Promotion(role) => change.placed.0.role = role,
            Kind::EnPassant => {
                let square = Square::from_coords(to.file(), from.rank());
                change.also_lifted = Some(((!self.turn).pawn(), square));
            }
            Kind::Castle => {
                let wing = CastlingSide::from_king_side(to > from);
                change.placed.1 = wing.king_to(self.turn);
                change.also_lifted = Some((self.turn.rook(), to));
                change.also_placed = Some((self.turn.rook(), wing.rook_to(self.turn)));
            }
        }
        change
    }

    #[inline(always)]
    fn update_castling(&mut self, mover: Piece, played: Move) {
        let mut touched = Bitboard::from(played.from()).with(played.to());
        if mover.role == Role::King {
            touched.add(mover.color.backrank());
        }
        for rook in self.castling_rooks & touched {
            self.castling_rooks.discard(rook);
            self.keys.whole ^= keys::right(rook);
        }
    }

    #[inline(always)]
    fn hand_over(&mut self) {
        self.turn = !self.turn;
        self.keys.whole ^= keys::BLACK_TO_MOVE ^ self.en_passant.take().map_or(0, keys::right);
        self.halfmoves = self.halfmoves.saturating_add(1);
        self.reversible_plies = self.reversible_plies.saturating_add(1);
        self.find_checks_and_pins();
    }

    fn offer_en_passant(&mut self, square: Square) {
        let takers =
            pawn_attacks(!self.turn, square) & self.role(Role::Pawn) & self.side(self.turn);
        if takers.into_iter().any(|from| self.is_legal(Move::new(from, square, Kind::EnPassant))) {
            self.en_passant = Some(square);
            self.keys.whole ^= keys::right(square);
        }
    }

    #[inline(always)]
    pub(super) fn put(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.squares[square as usize] = Some(piece.role);
        self.piece_count += 1;
    }

    #[inline(always)]
    fn lift(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.squares[square as usize] = None;
        self.piece_count -= 1;
    }

    #[inline(always)]
    fn toggle(&mut self, piece: Piece, square: Square) {
        self.roles[piece.role as usize - 1].toggle(square);
        self.colors[piece.color as usize].toggle(square);
        self.keys.toggle(piece, square);
    }
}
