//! The verdict on one move, from the engine's findings before and after it.

use parlor_base::{Game, JudgedMove, Judgement, Line, TurnGame};
use shakmaty::{Chess, Color, Move, Position};

use super::material::{Gain, exchange_gain};
use super::{reasons, score};
use crate::ChessGame;
use crate::words::role_name;

/// As much of the better line as is worth showing.
const SHOWN_PLIES: usize = 7;
const ENDGAME_PIECES: usize = 6;
const MIDDLEGAME_PIECES: usize = 10;
const UNDEVELOPED_BACK_RANK: usize = 4;
const LAST_OPENING_MOVE: u32 = 15;

/// What the engine makes of one position.
#[derive(Clone, Debug, Default)]
pub struct Finding {
    /// For the side to move.
    pub score: f64,
    /// None once the game is over.
    pub line: Option<Line<Move>>,
}

/// Judges `played` in `game`, as its next ply.
pub fn verdict(game: &ChessGame, played: Move, before: &Finding, reply: &Finding) -> JudgedMove {
    let mut next = game.clone();
    next.play(played);
    let own = Line::new(played, before.score);
    let best = before.line.as_ref().filter(|_| !next.position().is_checkmate()).unwrap_or(&own);
    let (after, judgement) = if best.first == played {
        (before.score, Judgement::Best)
    } else {
        (-reply.score, score::judgement(before.score, -reply.score))
    };
    let why = match judgement {
        Judgement::Best => reasons::reason(game, best).map(|reason| format!("It {reason}.")),
        Judgement::Good => None,
        _ => Some(harm(&next, reply).unwrap_or_default() + &advice(game, best)),
    };
    JudgedMove {
        ply: next.moves().len(),
        side: game.side_to_move(),
        played: game.move_code(played),
        best: game.move_code(best.first),
        line: best.rest.iter().take(SHOWN_PLIES).map(|&later| game.move_code(later)).collect(),
        judgement,
        before: score::win_percent(before.score.max(after)),
        after: score::win_percent(after),
        why: why.unwrap_or_default(),
        phase: phase(game.positions()).to_owned(),
    }
}

/// What the move that led to `game` lets the opponent do.
fn harm(game: &ChessGame, reply: &Finding) -> Option<String> {
    if let Some(ground) = game.outcome().map(|outcome| outcome.reason).or(game.claimable_draw()) {
        return Some(format!("It allows a draw by {ground}. "));
    }
    let line = reply.line.as_ref()?;
    let (name, reason) = (game.move_name(line.first), reasons::tactical_reason(game, line)?);
    let (position, target) = (game.position(), line.first.to());
    let is_hanging = matches!(reasons::sound_gain(game, line), Some(Gain::Won(_)))
        && score::mate_in(line.score).is_none()
        && !reasons::is_recapture(game, line.first)
        && exchange_gain(position, target) > 0;
    Some(match position.board().role_at(target).filter(|_| is_hanging).map(role_name) {
        Some(piece) => format!("It leaves the {piece} on {target} hanging: {name} {reason}. "),
        None => format!("It allows {name}, which {reason}. "),
    })
}

fn advice(game: &ChessGame, best: &Line<Move>) -> String {
    let name = game.move_name(best.first);
    match reasons::reason(game, best) {
        Some(reason) => format!("Best was {name}, which {reason}."),
        None => format!("Best was {name}."),
    }
}

/// The part of the game that the last of `positions` belongs to. A part once left is not re-entered.
fn phase(positions: &[Chess]) -> &'static str {
    let pieces = |position: &Chess| {
        let board = position.board();
        (board.occupied() & !board.pawns() & !board.kings()).count()
    };
    let is_developed = |position: &Chess| {
        let at_home = |color: Color| (position.board().by_color(color) & color.backrank()).count();
        pieces(position) <= MIDDLEGAME_PIECES
            || position.fullmoves().get() > LAST_OPENING_MOVE
            || Color::ALL.into_iter().any(|color| at_home(color) < UNDEVELOPED_BACK_RANK)
    };
    if positions.iter().any(|position| pieces(position) <= ENDGAME_PIECES) {
        "endgame"
    } else if positions.iter().any(is_developed) {
        "middlegame"
    } else {
        "opening"
    }
}
