//! The moves at the root, and what the search has found for each.

use std::cmp::Reverse;

use crate::engine::board::{Board, Move};
use crate::engine::score::{INFINITE, MATE, TABLE_WIN, mate_in};
use crate::engine::tablebase::Verdict;

#[derive(Clone, Debug)]
pub struct RootMove {
    pub(super) played: Move,
    /// The expected play after it.
    rest: Vec<Move>,
    /// Its score in the latest search, if it beat alpha there.
    pub(super) fresh: Option<i32>,
    /// Its latest score.
    pub(super) score: i32,
    pub(super) nodes: u64,
    verdict: Option<Verdict>,
    /// A mating line from the exact search.
    mate: Option<Vec<Move>>,
}

impl RootMove {
    pub fn new(played: Move, verdict: Option<Verdict>) -> Self {
        Self { played, rest: Vec::new(), fresh: None, score: 0, nodes: 0, verdict, mate: None }
    }

    /// The search's score, unless the exact search or the tablebases know better.
    pub fn best_known_score(&self) -> i32 {
        let mates = self.score.abs() > TABLE_WIN;
        match (self.quicker_mate(), self.verdict.and_then(|verdict| verdict.score)) {
            (Some(mate), _) => mate_in(mate.len()),
            (_, Some(known)) if !mates || known == 0 => known,
            _ => self.score,
        }
    }

    /// The move and the play expected after it.
    pub fn line(&self) -> Vec<Move> {
        self.quicker_mate().cloned().unwrap_or_else(|| [&[self.played], &self.rest[..]].concat())
    }

    fn quicker_mate(&self) -> Option<&Vec<Move>> {
        self.mate.as_ref().filter(|mate| mate_in(mate.len()) > self.score)
    }

    /// Moves of a higher rank come first, whatever the search makes of them.
    fn rank(&self) -> i32 {
        if self.mate.is_some() { MATE } else { self.verdict.map_or(0, |verdict| verdict.rank) }
    }
}

/// The best lines so far.
#[derive(Clone, Debug)]
pub struct Found {
    pub lines: Vec<RootMove>,
    pub depth: i32,
    pub deepest_ply: usize,
}

/// With several lines wanted, each is a search among the moves that no earlier line has taken.
#[derive(Clone)]
pub struct Root {
    pub(super) board: Board,
    /// Best first.
    pub(super) moves: Vec<RootMove>,
    pub(super) lines: usize,
    /// The line being searched.
    pub(super) line: usize,
}

impl Root {
    /// A root with at least one move.
    pub fn new(board: Board, mut moves: Vec<RootMove>, lines: usize) -> Self {
        moves.sort_by_key(|root_move| Reverse(root_move.rank()));
        Self { board, lines: lines.clamp(1, moves.len()), moves, line: 0 }
    }

    pub(super) fn favourite(&self) -> Move {
        self.moves[self.line].played
    }

    pub(super) fn is_past_first_line(&self) -> bool {
        self.line > 0
    }

    /// Whether the present line may begin with this move.
    pub(super) fn admits(&self, played: Move) -> bool {
        let rank = self.moves[self.line].rank();
        self.moves[self.line..].iter().any(|open| open.played == played && open.rank() == rank)
    }

    /// Notes a searched move, with its score and sequel if it beat alpha.
    pub(super) fn record(&mut self, played: Move, line: Option<(i32, &[Move])>, nodes: u64) {
        let Some(searched) = self.moves.iter_mut().find(|known| known.played == played) else {
            return;
        };
        searched.nodes += nodes;
        if let Some((score, rest)) = line {
            (searched.fresh, searched.score) = (Some(score), score);
            // A search that ends above its window knows only the start of the line.
            if !searched.rest.starts_with(rest) {
                rest.clone_into(&mut searched.rest);
            }
        }
    }

    /// Brings the move that did best in the latest search to the head of the present line.
    pub(super) fn promote_best(&mut self) {
        let open = &mut self.moves[self.line..];
        open.sort_by_key(|open| Reverse((open.rank(), open.fresh.unwrap_or(-INFINITE))));
        open.iter_mut().for_each(|open| open.fresh = None);
    }

    /// Puts the first move of a proven mate ahead of all others.
    pub(super) fn prove_mate(&mut self, line: Vec<Move>) {
        if let Some(index) = self.moves.iter().position(|known| line.first() == Some(&known.played))
        {
            self.moves[..=index].rotate_right(1);
            self.moves[0].mate = Some(line);
        }
    }

    pub(super) fn sort_finished_lines(&mut self) {
        self.moves[..=self.line].sort_by_key(|done| Reverse((done.rank(), done.score)));
    }
}

#[cfg(test)]
mod tests {
    use parlor_base::Game;

    use super::*;
    use crate::ChessGame;

    #[test]
    fn a_line_outlives_a_search_that_knows_only_its_start() {
        let game = ChessGame::new();
        let moves = Vec::from_iter(game.legal_moves().into_iter().map(Move::of));
        let mut root =
            Root::new(Board::new(game.position()), vec![RootMove::new(moves[0], None)], 1);
        let mut line_after = |rest: &[Move]| {
            root.record(moves[0], Some((0, rest)), 1);
            root.moves[0].line()
        };
        assert_eq!(line_after(&moves[1..4]), moves[..4]);
        assert_eq!(line_after(&moves[1..2]), moves[..4]);
        assert_eq!(line_after(&moves[2..3]), [moves[0], moves[2]]);
    }
}
