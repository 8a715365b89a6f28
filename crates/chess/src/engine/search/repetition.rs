//! Draws: those that have come, and the repetition that the mover could bring about at once.

use super::Searcher;
use crate::engine::board::{BLACK_TO_MOVE, Board, FIFTY_MOVES};

impl Searcher<'_> {
    #[inline(always)]
    pub(super) fn is_draw(&self, board: &Board, ply: usize) -> bool {
        board.is_dead()
            || board.halfmoves >= FIFTY_MOVES && (!board.in_check() || board.has_legal_move())
            || repeats(&self.keys, board, ply)
    }

    /// Raises `alpha` to a draw where one move returns to a position of the search.
    #[inline(always)]
    pub(super) fn at_least_a_repetition(&self, board: &Board, ply: usize, alpha: i32) -> i32 {
        if alpha < 0 && can_repeat(&self.keys, board, ply) { 0 } else { alpha }
    }
}

/// One return to a position of the search is a draw, since it could be repeated. A position from
/// the game has to stand for the third time.
#[inline(always)]
fn repeats(keys: &[u64], board: &Board, ply: usize) -> bool {
    let present = keys.len() - 1;
    let mut seen_before = false;
    for distance in (4..present.min(board.reversible_plies.into()) + 1).step_by(2) {
        if keys[present - distance] == board.keys.whole {
            if distance < ply || seen_before {
                return true;
            }
            seen_before = true;
        }
    }
    false
}

/// That takes an opponent whose moves since then cancel out, which is rare and cheap to see.
#[inline(always)]
fn can_repeat(keys: &[u64], board: &Board, ply: usize) -> bool {
    let before = |plies: usize| keys[keys.len() - 1 - plies];
    let reach = ply.saturating_sub(2).min(board.reversible_plies.into());
    if reach < 3 {
        return false;
    }
    let mut their_moves = before(0) ^ before(1) ^ BLACK_TO_MOVE;
    (3..=reach).step_by(2).any(|distance| {
        their_moves ^= before(distance - 1) ^ before(distance) ^ BLACK_TO_MOVE;
        their_moves == 0 && board.can_step_to(before(distance))
    })
}

#[cfg(test)]
mod tests {
    use parlor_base::{Game, TurnGame};

    use super::*;
    use crate::ChessGame;

    #[test]
    fn a_repetition_is_foreseen_only_if_one_free_move_makes_it() {
        let foreseen = |moves: &str, ply| {
            let mut game = ChessGame::from_fen("4k1n1/8/8/8/8/2P5/8/R3K3 w - - 0 1").unwrap();
            moves.split(' ').for_each(|played| game.play(game.parse_move(played).unwrap()));
            let boards: Vec<_> = game.positions().iter().map(Board::new).collect();
            let keys: Vec<_> = boards.iter().map(|board| board.keys.whole).collect();
            can_repeat(&keys, &boards[boards.len() - 1], ply)
        };
        assert!(foreseen("Ra2 Nf6 Ra1", 9));
        assert!(!foreseen("Ra2 Nf6 Ra1", 3), "the root has stood only once");
        assert!(!foreseen("Ra2 Nf6 Ra3", 9));
        assert!(foreseen("Rc1 Nf6 Rb1 Nh5 Rb2 Ng7 Rc2 Nh5 Rd2 Ng7", 19));
        assert!(!foreseen("Rc1 Nf6 Rb1 Nh5 Rb5 Ng7 Rc5 Ne6 Rc4 Nd8 Rc6 Nf7 Rc7 Nh6 Rc5 Ng8", 29));
    }
}
