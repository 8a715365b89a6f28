//! Quiescence search: at the end of a line, captures are played out until the position is calm.

use parlor_simd::prelude::*;

use super::history::Context;
use super::node::{Node, Query, stored_answer};
use super::picker::Picker;
use super::{Searched, Searcher, Stopped};
use crate::engine::board::{Board, Kind, Move, value};
use crate::engine::layout::PAWN;
use crate::engine::score::{is_loss, is_proven, mate_in};
use crate::engine::transpositions::{Bound, Transposition};

/// What a pawn of captured material may be worth.
pub const GENEROUS_PAWN: i32 = PAWN * 5 / 4;
/// After this many moves, only recaptures are tried.
const MOST_MOVES: u32 = 2;

impl Searcher<'_> {
    #[simd]
    pub(super) fn quiesce<S: Simd>(&mut self, simd: S, board: &Board, query: Query) -> Searched {
        if let Some(score) = self.arrive(simd, board, query) {
            return Ok(score);
        }
        let alpha = self.at_least_a_repetition(board, query.ply, query.alpha);
        if alpha >= query.beta {
            return Ok(alpha);
        }
        let query = Query { alpha, depth: 0, ..query };
        let entry = self.shared.table.probe(board.keys.whole, query.ply);
        if let Some(score) = stored_answer(board, query, entry) {
            return Ok(score);
        }
        let node = self.assess(simd, board, query, entry);
        // Unless in check, the mover may stand pat.
        let standing = node.estimate().unwrap_or(-mate_in(query.ply));
        if node.evaluation.is_some() && standing >= query.beta {
            return Ok(tempered(standing, query.beta));
        }
        let (score, best) = self.search_captures(simd, &node, standing)?;
        let score = tempered(score, query.beta);
        let bound = if score >= query.beta { Bound::AtLeast } else { Bound::AtMost };
        let entry = Transposition { best, score, depth: 0, bound, ..node.known };
        self.shared.table.store(board.keys.whole, query.ply, entry);
        Ok(score)
    }

    #[inline(always)]
    fn search_captures<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        mut score: i32,
    ) -> Result<(i32, Option<Move>), Stopped> {
        let Node { board, mut query, .. } = *node;
        let mut picker = if board.in_check() {
            let context = Context { threats: board.threats(), earlier: self.earlier(query.ply) };
            Picker::all(node.known.best, None, context)
        } else {
            let remembered = node.known.best.filter(|&best| board.is_noisy(best));
            Picker::noisy(remembered, -self.tuning.quiescent_sacrifice)
        };
        query.alpha = query.alpha.max(score);
        let (mut best, mut tried) = (None, 0);
        while score < query.beta
            && let Some(played) = picker.next(simd, board, &self.experience.history)
        {
            tried += 1;
            self.anticipate(board, played);
            let recaptures = self.frame_before(query.ply, 1).target == Some(played.to());
            if !is_loss(score) && !recaptures && played.kind() == Kind::Plain {
                if tried > MOST_MOVES {
                    continue;
                }
                if let Some(most) = self.futile_score(node, played, query.alpha) {
                    score = score.max(most);
                    continue;
                }
            }
            let reply =
                |searcher: &mut Self, after: &Board| searcher.quiesce(simd, after, query.reply());
            score = score.max(-self.with_move(board, query.ply, played, None, reply)?);
            if score > query.alpha {
                (query.alpha, best) = (score, Some(played));
                if query.is_principal() {
                    self.extend_line(query.ply, played);
                }
            }
            if !is_loss(score) {
                picker.skip_quiet_moves();
            }
        }
        Ok((score, best))
    }

    /// The most that a capture could score, if that is no more than `alpha`.
    #[inline(always)]
    fn futile_score(&self, node: &Node, played: Move, alpha: i32) -> Option<i32> {
        let even = node.evaluation? + self.tuning.quiescent_futility;
        let most = even + node.board.victim(played).map_or(0, value) * GENEROUS_PAWN / 100;
        if most <= alpha {
            Some(most)
        } else {
            (even <= alpha && !node.board.wins_at_least(played, 1)).then_some(even)
        }
    }
}

/// Brings a score that is above `beta` halfway back to it: so shallow a search overstates.
#[inline(always)]
pub fn tempered(score: i32, beta: i32) -> i32 {
    if score <= beta || is_proven(score) || is_proven(beta) { score } else { score.midpoint(beta) }
}
