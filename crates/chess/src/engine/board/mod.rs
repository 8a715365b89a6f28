//! The search's own board, on shakmaty's attack tables.
//!
//! The rules' `Chess` makes all of its legal moves at once and keeps no keys. A search wants
//! captures before quiet moves, legality checked late, and keys updated as it goes.

mod exchange;
mod generate;
mod keys;
mod legality;
mod moves;
mod play;
#[cfg(test)]
mod tests;
mod threats;

use shakmaty::attacks::{
    attacks, between, bishop_attacks, king_attacks, knight_attacks, pawn_attacks, rook_attacks,
};
use shakmaty::{
    Bitboard, CastlingMode, Chess, Color, EnPassantMode, Piece, Position, Role, Setup, Square,
};

use super::layout::Men;
pub use exchange::value;
use keys::Keys;
pub use keys::{BLACK_TO_MOVE, placement};
pub use moves::{Kind, Move};
pub use threats::Threats;

/// Plies without a capture or a pawn move after which a game is drawn.
pub const FIFTY_MOVES: u8 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    roles: [Bitboard; 6],
    colors: [Bitboard; 2],
    squares: [Option<Role>; 64],
    pub castling_rooks: Bitboard,
    checkers: Bitboard,
    /// The mover's pieces that shield its king.
    pinned: Bitboard,
    /// Set only if a pawn can take there.
    en_passant: Option<Square>,
    pub keys: Keys,
    pub turn: Color,
    pub halfmoves: u8,
    /// The plies back to a capture, a pawn move or a pass: no repetition reaches past those.
    pub reversible_plies: u8,
    pub piece_count: u8,
}

impl Board {
    pub fn new(position: &Chess) -> Self {
        let halfmoves = position.halfmoves().min(FIFTY_MOVES.into()) as u8;
        let mut board = Self {
            roles: [Bitboard::EMPTY; 6],
            colors: [Bitboard::EMPTY; 2],
            squares: [None; 64],
            castling_rooks: position.castles().castling_rights(),
            checkers: Bitboard::EMPTY,
            pinned: Bitboard::EMPTY,
            en_passant: position.ep_square(EnPassantMode::Legal),
            keys: Keys::default(),
            turn: position.turn(),
            halfmoves,
            reversible_plies: halfmoves,
            piece_count: 0,
        };
        position.board().iter().for_each(|(square, piece)| board.put(piece, square));
        for square in board.castling_rooks.into_iter().chain(board.en_passant) {
            board.keys.whole ^= keys::right(square);
        }
        board.keys.whole ^= board.turn.fold_wb(0, keys::BLACK_TO_MOVE);
        board.find_checks_and_pins();
        board
    }

    /// The position as the rules hold it.
    pub fn position(&self) -> Option<Chess> {
        let setup = Setup {
            board: self.pieces().map(|(piece, square)| (square, piece)).collect(),
            turn: self.turn,
            castling_rights: self.castling_rooks,
            ep_square: self.en_passant,
            halfmoves: self.halfmoves.into(),
            ..Setup::empty()
        };
        setup.position(CastlingMode::Chess960).ok()
    }

    #[inline(always)]
    pub fn men(&self) -> Men {
        Men { roles: self.roles, colors: self.colors, squares: self.squares }
    }

    #[inline(always)]
    pub fn role(&self, role: Role) -> Bitboard {
        self.roles[role as usize - 1]
    }

    #[inline(always)]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        self.squares[square as usize]
    }

    #[inline(always)]
    pub fn side(&self, color: Color) -> Bitboard {
        self.colors[color as usize]
    }

    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.colors[0] | self.colors[1]
    }

    #[inline(always)]
    pub fn king(&self, color: Color) -> Square {
        (self.role(Role::King) & self.side(color)).first().expect("each side has a king")
    }

    #[inline(always)]
    pub fn pieces(&self) -> impl Iterator<Item = (Piece, Square)> {
        self.occupied().into_iter().filter_map(|square| {
            let color = Color::from_white(self.side(Color::White).contains(square));
            Some((self.squares[square as usize]?.of(color), square))
        })
    }

    #[inline(always)]
    pub fn in_check(&self) -> bool {
        self.checkers.any()
    }

    pub fn can_castle(&self) -> bool {
        self.castling_rooks.any()
    }

    /// Whether the mover has more than its king and pawns, which makes zugzwang rare.
    pub fn has_officers(&self) -> bool {
        (self.side(self.turn) & !self.role(Role::Pawn)).more_than_one()
    }

    /// Whether the kings have at most one minor piece between them.
    #[inline(always)]
    pub fn is_dead(&self) -> bool {
        self.piece_count <= 3 && (self.role(Role::Pawn) | self.straight_sliders()).is_empty()
    }

    #[inline(always)]
    pub fn mover(&self, played: Move) -> Piece {
        self.squares[played.from() as usize].unwrap_or(Role::Pawn).of(self.turn)
    }

    #[inline(always)]
    pub fn victim(&self, played: Move) -> Option<Role> {
        match played.kind() {
            Kind::Castle => None,
            Kind::EnPassant => Some(Role::Pawn),
            _ => self.squares[played.to() as usize],
        }
    }

    /// Whether a move captures or makes a queen. All others are quiet.
    #[inline(always)]
    pub fn is_noisy(&self, played: Move) -> bool {
        self.victim(played).is_some() || played.kind() == Kind::Promotion(Role::Queen)
    }

    /// Whether a piece's move to an empty square gives the position whose key is `key`.
    pub fn can_step_to(&self, key: u64) -> bool {
        let (change, occupied) = (self.keys.whole ^ key ^ BLACK_TO_MOVE, self.occupied());
        (self.side(self.turn) & !self.role(Role::Pawn)).into_iter().any(|from| {
            let piece = self.role_at(from).unwrap_or(Role::King).of(self.turn);
            let arrival = change ^ keys::piece(piece, from);
            let mut targets = (attacks(from, piece, occupied) & !occupied).into_iter();
            targets.any(|to| keys::piece(piece, to) == arrival)
        })
    }

    /// For each role, the squares from which it would check the opponent.
    pub fn checking_squares(&self) -> [Bitboard; 6] {
        let king = self.king(!self.turn);
        let diagonal = bishop_attacks(king, self.occupied());
        let straight = rook_attacks(king, self.occupied());
        let pawn = pawn_attacks(!self.turn, king);
        [pawn, knight_attacks(king), diagonal, straight, diagonal | straight, Bitboard::EMPTY]
    }

    #[inline(always)]
    fn diagonal_sliders(&self) -> Bitboard {
        self.role(Role::Bishop) | self.role(Role::Queen)
    }

    #[inline(always)]
    fn straight_sliders(&self) -> Bitboard {
        self.role(Role::Rook) | self.role(Role::Queen)
    }

    /// The pieces of both colours that would attack `square` if just `occupied` blocked them.
    #[inline(always)]
    pub fn attackers(&self, square: Square, occupied: Bitboard) -> Bitboard {
        let pawn_squares = pawn_attacks(Color::White, square) & self.side(Color::Black)
            | pawn_attacks(Color::Black, square) & self.side(Color::White);
        pawn_squares & self.role(Role::Pawn)
            | knight_attacks(square) & self.role(Role::Knight)
            | king_attacks(square) & self.role(Role::King)
            | bishop_attacks(square, occupied) & self.diagonal_sliders()
            | rook_attacks(square, occupied) & self.straight_sliders()
    }

    #[inline(always)]
    fn find_checks_and_pins(&mut self) {
        let (king, theirs) = (self.king(self.turn), self.side(!self.turn));
        let leapers = pawn_attacks(self.turn, king) & self.role(Role::Pawn)
            | knight_attacks(king) & self.role(Role::Knight);
        let snipers = bishop_attacks(king, theirs) & self.diagonal_sliders()
            | rook_attacks(king, theirs) & self.straight_sliders();
        (self.checkers, self.pinned) = (leapers & theirs, Bitboard::EMPTY);
        for sniper in snipers & theirs {
            let shields = between(king, sniper) & self.side(self.turn);
            if shields.is_empty() {
                self.checkers.add(sniper);
            } else if !shields.more_than_one() {
                self.pinned |= shields;
            }
        }
    }
}
