//! Counting move sequences, to check and to time the rules.

use shakmaty::{Move, Position};

use crate::ChessGame;
use crate::game::after;

/// The greatest depth that is accepted; from the start, its count would take centuries.
pub const MAX_PERFT_DEPTH: u32 = 20;

/// Each legal move, with the number of sequences of `depth` moves that begin with it.
///
/// As is customary, only mate and stalemate end a sequence. Depth 0 has no first move.
pub fn perft(game: &ChessGame, depth: u32) -> impl Iterator<Item = (Move, u64)> {
    let position = game.position();
    position
        .legal_moves()
        .into_iter()
        .filter(move |_| depth > 0)
        .map(move |first| (first, shakmaty::perft(&after(position, first), depth - 1)))
}
