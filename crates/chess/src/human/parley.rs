//! When a person would resign or offer a draw.

use parlor_base::{Parley, TurnGame};
use shakmaty::Position;

use super::manner::Manner;
use crate::motifs::material::balance;
use crate::{ChessGame, side_of};

const DEAD_SCORE: f64 = 0.3;
const DEAD_MEN: usize = 12;
/// A draw is offered after this many moves without a capture or a pawn's step, and again after
/// every as many more.
const IDLE_MOVES: u32 = 8;

/// What a player of this `rating` has to say, whose move has this `score` in pawns.
pub fn parley(game: &ChessGame, rating: u32, score: f64, may_resign: bool) -> Option<Parley> {
    let (position, us) = (game.position(), game.position().turn());
    // Only a loss that both can see on the board, and that has stood for a move.
    let is_behind =
        |plies| game.positions().iter().nth_back(plies).is_some_and(|at| balance(at, us) <= -3);
    let resigns = may_resign
        && score <= -Manner::of(rating).despair
        && [0, 2].into_iter().all(is_behind)
        && game.can_win(side_of(!us));
    let idle_moves = position.halfmoves() / 2;
    let offers = score.abs() <= DEAD_SCORE
        && position.board().occupied().count() <= DEAD_MEN
        && idle_moves > 0
        && idle_moves.is_multiple_of(IDLE_MOVES);
    resigns.then_some(Parley::Resign).or(offers.then_some(Parley::OfferDraw))
}
