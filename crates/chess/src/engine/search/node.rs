//! Searching one position: what is known of it already, whether it can be cut short, and its moves.

use std::ops::RangeInclusive;
use std::sync::atomic::Ordering::Relaxed;

use parlor_simd::prelude::*;

use super::{Searched, Searcher};
use crate::engine::board::{Board, FIFTY_MOVES, Move};
use crate::engine::layout::PAWN;
use crate::engine::score::{MAX_PLY, is_proven, mate_in, plies_to_proof};
use crate::engine::transpositions::Transposition;

/// Stored scores know nothing of the fifty-move rule, so they are not trusted this close to it.
const TRUSTED_HALFMOVES: u8 = 90;
/// At these depths, a stored score that is not what the node expects is cheap enough to check.
const SHALLOW: RangeInclusive<i32> = 1..=4;
const MOST_DOUBT: i32 = PAWN;

/// What a node is expected to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expect {
    /// Lie on the principal variation, and need an exact score.
    Principal,
    /// Find a move that reaches beta.
    Cutoff,
    /// Find none.
    Failure,
}

impl Expect {
    /// What follows for the position after the first move.
    pub fn next(self) -> Self {
        match self {
            Self::Principal => Self::Principal,
            Self::Cutoff => Self::Failure,
            Self::Failure => Self::Cutoff,
        }
    }

    /// What follows for the position after any later move.
    pub fn later(self) -> Self {
        if self == Self::Cutoff { Self::Failure } else { Self::Cutoff }
    }
}

/// The question put to a search: where the score lies against `alpha` and `beta`.
#[derive(Clone, Copy)]
pub struct Query {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: usize,
    pub expect: Expect,
}

impl Query {
    /// Asks only whether the score reaches `beta`.
    pub fn reaches(beta: i32, depth: i32, ply: usize, expect: Expect) -> Self {
        Self { alpha: beta - 1, beta, depth, ply, expect }
    }

    /// The same question, put to the opponent a ply later.
    pub fn reply(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, ply: self.ply + 1, ..self }
    }

    pub fn is_principal(self) -> bool {
        self.expect == Expect::Principal
    }
}

/// A position being searched, and what is known of it.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub board: &'a Board,
    pub query: Query,
    /// The table's entry, or one with no more than the static score.
    pub known: Transposition,
    /// A move to leave out, to learn whether it is the only good one.
    pub excluded: Option<Move>,
    /// The corrected static score, unless in check.
    pub evaluation: Option<i32>,
    /// Whether that is higher than on the mover's last turn.
    pub improving: bool,
}

impl Searcher<'_> {
    /// Principal variation search. The score may lie outside the window, and is then a bound.
    #[simd]
    pub(super) fn search<S: Simd>(&mut self, simd: S, board: &Board, mut query: Query) -> Searched {
        if query.depth <= 0 {
            return self.quiesce(simd, board, query);
        }
        let ply = query.ply;
        if let Some(score) = self.arrive(simd, board, query) {
            return Ok(score);
        }
        if ply > 0 {
            query.alpha = self.at_least_a_repetition(board, ply, query.alpha);
            // No line from here can beat a mate that is already nearer.
            query.alpha = query.alpha.max(-mate_in(ply));
            query.beta = query.beta.min(mate_in(ply + 1));
            if query.alpha >= query.beta {
                return Ok(query.alpha);
            }
        }
        let entry = self.shared.table.probe(board.keys.whole, ply);
        if let Some(score) = stored_answer(board, query, entry) {
            self.learn_from_table(board, query, entry.and_then(|entry| entry.best), score);
            return Ok(score);
        }
        if let Some(score) = self.tablebase_answer(board, query) {
            return Ok(score);
        }
        let mut node = self.assess(simd, board, query, entry);
        self.frame(ply).was_pv = node.known.was_pv;
        self.frame(ply + 1).killer = None;
        self.frame(ply + 2).cutoffs = 0;
        self.learn_from_evaluation(&node);
        node.query.depth += self.hindsight(&node);
        if let Some(score) = self.cut_short(simd, &node)? {
            return Ok(score);
        }
        node.improving |= node.evaluation >= Some(query.beta + self.tuning.comfortable_lead);
        // With no move from an earlier search, this node is probably unimportant, and is costly.
        if node.known.best.is_none() && node.query.depth >= 4 && query.expect != Expect::Failure {
            node.query.depth -= 1;
        }
        self.search_moves(simd, &node)
    }

    /// Notes the arrival at a position, and gives its score if the line ends there.
    #[inline(always)]
    pub(super) fn arrive<S: Simd>(&mut self, simd: S, board: &Board, query: Query) -> Option<i32> {
        self.lines[query.ply].clear();
        self.deepest_ply = self.deepest_ply.max(query.ply);
        if query.ply > 0 && self.is_draw(board, query.ply) {
            return Some(0);
        }
        (query.ply >= MAX_PLY - 1).then(|| self.evaluate(simd, board))
    }

    #[inline(always)]
    pub(super) fn assess<'b, S: Simd>(
        &mut self,
        simd: S,
        board: &'b Board,
        query: Query,
        entry: Option<Transposition>,
    ) -> Node<'b> {
        let mut known = match entry {
            Some(entry) => entry,
            None if board.in_check() => Transposition::unsearched(0),
            None => {
                let entry = Transposition::unsearched(self.evaluate(simd, board));
                self.shared.table.store(board.keys.whole, query.ply, entry);
                entry
            }
        };
        known.was_pv |= query.is_principal();
        if query.ply == 0 {
            known.best = Some(self.root.favourite());
        }
        let evaluation =
            (!board.in_check()).then(|| self.corrected(board, query.ply, known.evaluation));
        self.frame(query.ply).evaluation = evaluation;
        let before = |plies| self.frame_before(query.ply, plies).evaluation;
        let improving = evaluation.is_some() && evaluation > before(2).or(before(4));
        Node { board, query, known, excluded: None, evaluation, improving }
    }

    /// Puts right the depth of a reduced move, now that the static score shows how it went.
    fn hindsight(&self, node: &Node) -> i32 {
        let parent = self.frame_before(node.query.ply, 1);
        let Some((ours, theirs)) = node.evaluation.zip(parent.evaluation) else { return 0 };
        let deeper = ours + theirs < 0 && parent.reduction >= 3;
        let shallower = ours + theirs >= self.tuning.clear_gain && parent.reduction >= 2;
        i32::from(deeper) - i32::from(shallower && node.query.depth >= 2)
    }

    #[inline(always)]
    fn tablebase_answer(&self, board: &Board, query: Query) -> Option<i32> {
        let score = self.shared.tablebases.filter(|_| query.ply > 0)?.probe(board, query.ply)?;
        self.shared.tablebase_hits.fetch_add(1, Relaxed);
        // Once a win is in hand, the search goes on to look for the mate.
        let seeks_mate = score > 0 && query.alpha >= score || score < 0 && query.beta <= score;
        (!seeks_mate).then_some(score)
    }
}

impl Node<'_> {
    /// How far experience has moved the static score: where it is far, the score is not to be trusted.
    #[inline(always)]
    pub fn doubt(&self) -> i32 {
        self.evaluation.map_or(0, |now| (now - self.known.evaluation).abs().min(MOST_DOUBT))
    }

    /// The static score, or the stored score where that is known to be nearer the truth.
    #[inline(always)]
    pub fn estimate(&self) -> Option<i32> {
        let Transposition { score, bound, .. } = self.known;
        let better = |evaluation| bound.settles(score, evaluation) && !is_proven(score);
        self.evaluation.map(|evaluation| if better(evaluation) { score } else { evaluation })
    }
}

/// The stored score, if it answers the query.
#[inline(always)]
pub fn stored_answer(board: &Board, query: Query, entry: Option<Transposition>) -> Option<i32> {
    let entry = entry?;
    let expected = (entry.score >= query.beta) == (query.expect == Expect::Cutoff);
    let answers = !query.is_principal()
        && entry.depth >= query.depth
        && (expected || !SHALLOW.contains(&query.depth))
        && entry.bound.settles(entry.score, query.beta)
        && board.halfmoves < TRUSTED_HALFMOVES
        && is_in_time(board, query.ply, entry.score);
    answers.then_some(entry.score)
}

/// A stored proof may have been found with more of the fifty moves in hand than are left now.
#[inline(always)]
fn is_in_time(board: &Board, ply: usize, score: i32) -> bool {
    let left = i32::from(FIFTY_MOVES) - i32::from(board.halfmoves);
    !is_proven(score) || plies_to_proof(score) - ply as i32 <= left
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ChessGame;
    use crate::engine::score::TABLE_WIN;
    use crate::engine::transpositions::Bound;

    #[test]
    fn a_stored_proof_does_not_count_past_the_fifty_moves() {
        let game = ChessGame::from_fen("7k/8/8/8/8/8/R7/K7 w - - 80 90").unwrap();
        let answers = |score: i32| {
            let query = Query::reaches(0, 9, 3, Expect::Cutoff);
            let (best, bound) = (None, Bound::Exact);
            let known =
                Transposition { best, score, evaluation: 0, depth: 9, bound, was_pv: false };
            stored_answer(&Board::new(game.position()), query, Some(known)).is_some()
        };
        for now in [mate_in(3), TABLE_WIN - 3] {
            assert_eq!(
                [now - 20, now - 21, 20 - now, 21 - now].map(answers),
                [true, false, true, false]
            );
        }
    }
}
