//! Positions that no move leads to: one set up by hand, and the one after a pass.

use parlor_base::{InputError, message};
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position, Setup};

use crate::{ChessGame, fen};

impl ChessGame {
    /// A game that starts at `setup`, or what makes that position impossible.
    pub fn from_arrangement(setup: Setup, mode: CastlingMode) -> Result<Self, InputError> {
        let board = &setup.board;
        if board.white().count().max(board.black().count()) > fen::MOST_PIECES {
            return Err(message!("fen-too-many-men", most_pieces = fen::MOST_PIECES).into());
        }
        fen::position(setup, mode)
            .map(Self::from_position)
            .map_err(|kinds| fen::impossibility(kinds).into())
    }

    /// A game that starts here with the other side to move. A side in check cannot pass.
    pub fn after_pass(&self) -> Result<Self, InputError> {
        after_pass(self.position()).map(Self::from_position)
    }
}

/// The position after a null move.
pub fn after_pass(position: &Chess) -> Result<Chess, InputError> {
    let mut setup = position.to_setup(EnPassantMode::Legal);
    setup.fullmoves = setup.fullmoves.saturating_add(setup.turn.is_black().into());
    (setup.turn, setup.ep_square) = (!setup.turn, None);
    fen::position(setup, position.castles().mode())
        .map_err(|_| message!("pgn-pass-in-check").into())
}
