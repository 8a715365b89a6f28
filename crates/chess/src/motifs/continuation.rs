//! A line, played out on the board.

use parlor_base::{Line, TurnGame};
use shakmaty::san::SanPlus;
use shakmaty::{Chess, Move, Position, Role, Square};

use super::material::{balance, gain, value};
use super::{Man, mate};
use crate::ChessGame;

/// A line without a score is a solution, and so is trusted to win what it takes.
const TRUSTED: f64 = 20.0;
/// A mate in more moves than this teaches less than the material that is won on the way.
const NEAR_MATE: u32 = 10;

/// A move with the positions on both sides of it.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub before: &'a Chess,
    pub played: Move,
    pub after: &'a Chess,
}

impl Step<'_> {
    pub fn from(self) -> Square {
        self.played.from().expect("no man is dropped in chess")
    }

    /// Where the mover lands: in castling, the king.
    pub fn to(self) -> Square {
        let side = self.played.castling_side();
        side.map_or(self.played.to(), |side| side.king_to(self.before.turn()))
    }

    pub fn name(self) -> SanPlus {
        SanPlus::from_move(self.before.clone(), self.played)
    }

    /// The position had the mover passed instead, unless it was in check.
    pub fn passed(self) -> Option<Chess> {
        self.before.clone().swap_turn().ok()
    }

    /// The man that moves, where it stood.
    pub fn mover(self) -> Man {
        Man { role: self.played.role(), square: self.from() }
    }

    /// The man that is taken, where it stood.
    pub fn taken(self) -> Option<Man> {
        let rank = if self.played.is_en_passant() { self.from() } else { self.to() }.rank();
        let square = Square::from_coords(self.to().file(), rank);
        Some(Man { role: self.played.capture()?, square })
    }

    /// Where the mover's man that is on `square` after this move stood before it.
    pub fn origin(self, square: Square) -> Square {
        match self.played.castling_side() {
            _ if square == self.to() => self.from(),
            Some(side) if square == side.rook_to(self.before.turn()) => self.played.to(),
            _ => square,
        }
    }
}

/// The moves of a line, and those of the game that led to it.
pub struct Continuation {
    played_out: ChessGame,
    /// How many of its moves came before the line.
    start: usize,
    /// For the side that starts the line.
    pub score: f64,
}

impl Continuation {
    pub fn of(game: &ChessGame, line: &Line<Move>) -> Self {
        let mut played_out = game.recent(game.moves().len());
        let start = played_out.moves().len();
        line.moves().for_each(|&played| played_out.play(played));
        Self { played_out, start, score: if line.is_scored { line.score } else { TRUSTED } }
    }

    /// The moves until the side that starts the line gives mate.
    pub fn mate_in(&self) -> Option<u32> {
        let plies = self.played_out.moves().len() - self.start;
        let mates = plies % 2 == 1 && self.played_out.position().is_checkmate();
        mate::mate_in(self.score).or(mates.then_some(plies.div_ceil(2) as u32))
    }

    pub fn near_mate(&self) -> Option<u32> {
        self.mate_in().filter(|&moves| moves <= NEAR_MATE)
    }

    /// The same, or a distant mate if the line wins nothing else.
    pub fn telling_mate(&self) -> Option<u32> {
        let wins_nothing = || gain(self).is_none_or(|gain| gain.loot.is_none());
        self.near_mate().or_else(|| self.mate_in().filter(|_| wins_nothing()))
    }

    pub fn first(&self) -> Step<'_> {
        self.step(self.start)
    }

    /// The moves of both sides, from the first on.
    pub fn steps(&self) -> impl Iterator<Item = Step<'_>> {
        (self.start..self.played_out.moves().len()).map(|ply| self.step(ply))
    }

    /// The captures that came in a row just before the line, the latest first.
    pub fn trade_under_way(&self) -> impl Iterator<Item = Step<'_>> {
        let earlier = (0..self.start).rev().map(|ply| self.step(ply));
        earlier.take_while(|step| step.played.is_capture())
    }

    /// Whether the first move takes the piece that has just taken.
    pub fn is_recapture(&self) -> bool {
        let last = self.trade_under_way().next();
        last.is_some_and(|last| last.played.to() == self.first().played.to())
    }

    /// Whether the enemy `man` came to its square by a capture, just before the line.
    ///
    /// A bare position tells only that something was taken or pushed, and that we are short.
    pub fn has_just_taken(&self, man: Man) -> bool {
        let position = self.first().before;
        match self.start {
            0 => {
                let short = -balance(position, position.turn());
                position.halfmoves() == 0 && (man.role != Role::Pawn || short > 1) && short > 0
            }
            _ => self.trade_under_way().next().is_some_and(|last| last.to() == man.square),
        }
    }

    /// The same, if what it took was worth as much as itself.
    pub fn has_just_traded(&self, man: Man) -> bool {
        let position = self.first().before;
        let lost = match self.trade_under_way().next() {
            Some(last) => last.played.capture().map_or(0, value),
            None => -balance(position, position.turn()),
        };
        self.has_just_taken(man) && lost >= value(man.role)
    }

    /// The game after the first move.
    pub fn after_first(&self) -> ChessGame {
        self.played_out.recent(self.start + 1)
    }

    fn step(&self, ply: usize) -> Step<'_> {
        let (positions, played) = (self.played_out.positions(), self.played_out.moves()[ply]);
        Step { before: &positions[ply], played, after: &positions[ply + 1] }
    }
}
