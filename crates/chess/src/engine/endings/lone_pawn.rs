//! King and pawn against king, solved by working back from the pawn's promotion.
//!
//! White has the pawn. All the squares of Black's king are handled at once, as a bitboard.

use std::sync::LazyLock;

use shakmaty::attacks::{king_attacks, pawn_attacks, queen_attacks, rook_attacks};
use shakmaty::{Bitboard, Color, Rank, Square};

use crate::engine::board::Board;
use crate::shifts::beside;

/// Where Black's king loses: by the square of White's king, then by the side to move.
type Losses = [[Bitboard; 2]; 64];

const BLACK: usize = Color::Black as usize;
const WHITE: usize = Color::White as usize;

/// By the pawn's square.
static SOLUTION: LazyLock<Vec<Losses>> = LazyLock::new(|| {
    let mut solution = vec![[[Bitboard::EMPTY; 2]; 64]; 64];
    for pawn in Square::ALL.into_iter().rev().filter(|&pawn| pawn.rank() != Rank::First) {
        solution[pawn as usize] =
            if pawn.rank() == Rank::Eighth { promoted(pawn) } else { solve(pawn, &solution) };
    }
    solution
});

/// Whether `owner` wins, when the kings and its `pawn` are all there is.
pub fn wins(board: &Board, owner: Color, pawn: Square) -> bool {
    let [pawn, king, defender] = [pawn, board.king(owner), board.king(!owner)]
        .map(|square| owner.fold_wb(square, square.flip_vertical()));
    let turn = if board.turn == owner { WHITE } else { BLACK };
    SOLUTION[pawn as usize][king as usize][turn].contains(defender)
}

/// A new queen or rook wins unless it is taken at once or stalemates.
fn promoted(square: Square) -> Losses {
    Square::ALL.map(|king| {
        let wins = |attacked: Bitboard| {
            let free = !(attacked | king_attacks(king));
            (around(free) | attacked) & !around(free & square)
        };
        let by_queen = wins(queen_attacks(square, king.into()));
        [by_queen | wins(rook_attacks(square, king.into())); 2]
    })
}

/// The losses with the pawn on `pawn`, given those with it further on.
fn solve(pawn: Square, solution: &[Losses]) -> Losses {
    let mut losses = [[Bitboard::EMPTY; 2]; 64];
    loop {
        let before = losses;
        for king in !Bitboard::from(pawn) {
            let mut wins = by_pushing(pawn, king, solution);
            for to in king_attacks(king).without(pawn) {
                wins |= losses[to as usize][BLACK] & !king_attacks(to);
            }
            let free = !(king_attacks(king) | pawn_attacks(Color::White, pawn));
            let escapes = free & (!wins).with(pawn);
            losses[king as usize][WHITE] = wins;
            losses[king as usize][BLACK] = around(free) & !around(escapes);
        }
        if losses == before {
            return losses;
        }
    }
}

fn by_pushing(pawn: Square, king: Square, solution: &[Losses]) -> Bitboard {
    let steps = if pawn.rank() == Rank::Second { 2 } else { 1 };
    let path = (1..=steps).filter_map(|step| pawn.offset(8 * step)).take_while(|&to| to != king);
    let (mut wins, mut passed) = (Bitboard::EMPTY, Bitboard::EMPTY);
    for to in path {
        passed.add(to);
        wins |= solution[to as usize][king as usize][BLACK] & !passed;
    }
    wins
}

/// The squares from which a king can step to one of `squares`.
fn around(squares: Bitboard) -> Bitboard {
    let beside = beside(squares);
    beside | (beside | squares).shift(8) | (beside | squares).shift(-8)
}

#[cfg(test)]
mod tests {
    use shakmaty::{CastlingMode, Chess, Setup};

    use super::*;

    /// The published numbers of wins, with White to move and with Black.
    #[test]
    fn as_many_positions_are_won_as_the_tablebases_say() {
        let count = |turn| {
            let mut won = 0;
            for pawn in !Bitboard::BACKRANKS {
                for king in !Bitboard::from(pawn) {
                    for defender in !Bitboard::from(pawn).with(king) {
                        let (white, black) = (Color::White, Color::Black);
                        let men =
                            [(pawn, white.pawn()), (king, white.king()), (defender, black.king())];
                        let setup =
                            Setup { board: men.into_iter().collect(), turn, ..Setup::empty() };
                        let position = setup.position::<Chess>(CastlingMode::Standard);
                        won +=
                            u32::from(position.is_ok_and(|at| wins(&Board::new(&at), white, pawn)));
                    }
                }
            }
            won
        };
        assert_eq!([Color::White, Color::Black].map(count), [124_960, 97_604]);
    }
}
