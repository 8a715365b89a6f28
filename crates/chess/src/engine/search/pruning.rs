//! Guesses that save searching: about a whole node, and about one of its moves.

use parlor_simd::prelude::*;

use super::candidate::Candidate;
use super::history::NO_TRACE;
use super::node::{Expect, Node, Query};
use super::picker::{Picker, RECORD_PER_CENTIPAWN};
use super::quiescence::{GENEROUS_PAWN, tempered};
use super::reduction::PLY;
use super::{Searcher, Stopped};
use crate::engine::board::{Kind, value};
use crate::engine::endings::is_hunt;
use crate::engine::layout::PAWN;
use crate::engine::score::{is_loss, is_proven};
use crate::engine::transpositions::{Bound, Transposition};

/// From this depth a cutoff by passing is checked with real moves, in case of zugzwang.
const VERIFIED_DEPTH: i32 = 14;

type Cut = Result<Option<i32>, Stopped>;

/// What to do with a move.
pub enum Verdict {
    Search,
    Skip,
    /// Skip it and every quiet move after it.
    SkipQuietMoves,
}

impl Searcher<'_> {
    /// A score for a node that is very likely to end outside its window.
    #[inline(always)]
    pub(super) fn cut_short<S: Simd>(&mut self, simd: S, node: &Node) -> Cut {
        let Query { alpha, beta, depth, .. } = node.query;
        if node.query.is_principal() || is_proven(beta) {
            return Ok(None);
        }
        let (known, far_above) = (node.known, beta + self.tuning.shallow_proof_margin);
        let is_far_above = known.score >= far_above && known.bound.settles(known.score, far_above);
        if is_far_above && known.depth >= depth - 4 && !is_proven(known.score) {
            return Ok(Some(far_above));
        }
        let Some(estimate) = node.estimate() else { return Ok(None) };
        if depth <= 12 && !known.was_pv && estimate - self.possible_loss(node) >= beta {
            return Ok(Some(tempered(estimate, beta)));
        }
        if estimate + self.tuning.razor_margin + self.tuning.razor_growth * depth * depth < alpha {
            let score = self.quiesce(simd, node.board, node.query)?;
            if score <= alpha {
                return Ok(Some(score));
            }
        }
        match self.try_passing(simd, node, estimate)? {
            None => self.try_strong_captures(simd, node),
            cut => Ok(cut),
        }
    }

    /// Reverse futility: the most that the static score is likely to fall within the node's depth.
    #[inline(always)]
    fn possible_loss(&self, node: &Node) -> i32 {
        let (parent, tuning) = (self.frame_before(node.query.ply, 1), &self.tuning);
        let gained =
            node.evaluation.zip(parent.evaluation).is_some_and(|(ours, theirs)| ours + theirs > 0);
        let loss = tuning.reverse_futility_margin * node.query.depth
            - i32::from(node.improving) * tuning.improving_margin
            - i32::from(gained) * tuning.gained_margin
            + node.doubt() * tuning.doubt_margin / 100
            + parent.candidate.map_or(0, |last| last.record) * tuning.record_margin / 10_000;
        loss.max(tuning.least_margin)
    }

    /// Null move pruning: a side that reaches beta even after passing would reach it with a move.
    #[simd]
    fn try_passing<S: Simd>(&mut self, simd: S, node: &Node, estimate: i32) -> Cut {
        let Query { beta, depth, ply, .. } = node.query;
        let promising = node.query.expect == Expect::Cutoff
            && estimate >= beta
            && node.evaluation
                >= Some(beta + self.tuning.pass_margin - self.tuning.pass_relief * depth);
        let allowed = ply >= self.first_pass_ply && self.frame_before(ply, 1).target.is_some();
        let risks_zugzwang = !node.board.has_officers() || is_hunt(node.board);
        if depth < 3 || !promising || !allowed || risks_zugzwang {
            return Ok(None);
        }
        let lead = (estimate - beta).min(3 * PAWN) * self.tuning.pass_lead_reduction / PAWN;
        let reduced = depth - (self.tuning.pass_reduction + depth * PLY / 3 + lead) / PLY;
        let query = Query::reaches(beta, reduced, ply, Expect::Failure);
        let passed = node.board.after_pass();
        self.shared.table.prefetch(passed.keys.whole);
        let frame = self.frame(ply);
        (frame.target, frame.candidate, frame.trace) = (None, None, NO_TRACE);
        self.keys.push(passed.keys.whole);
        let score = self.search(simd, &passed, query.reply());
        self.keys.pop();
        let mut score = -score?;
        if score >= beta && depth >= VERIFIED_DEPTH && self.first_pass_ply == 0 {
            self.first_pass_ply = ply + 1 + reduced.max(0) as usize * 3 / 4;
            score = score.min(self.search(simd, node.board, query)?);
            self.first_pass_ply = 0;
        }
        Ok((score >= beta).then_some(if is_proven(score) { beta } else { score }))
    }

    /// ProbCut: a capture that clears beta by a margin in a shallow search would clear it in full.
    #[simd]
    fn try_strong_captures<S: Simd>(&mut self, simd: S, node: &Node) -> Cut {
        let Node { board, known, query: Query { beta, depth, ply, expect, .. }, .. } = *node;
        let relief = i32::from(node.improving) * self.tuning.probcut_relief;
        let raised = beta + self.tuning.probcut_margin - relief;
        if depth < 5 || known.bound != Bound::None && known.score < raised {
            return Ok(None);
        }
        let needed = (raised - node.evaluation.unwrap_or(beta)) * 100 / PAWN;
        let query = Query::reaches(raised, depth - 4, ply, expect.next()).reply();
        let mut picker = Picker::noisy(known.best.filter(|&best| board.is_noisy(best)), needed);
        while let Some(played) = picker.next(simd, board, &self.experience.history) {
            self.anticipate(board, played);
            let score =
                -self.with_move(board, ply, played, None, |searcher, after| {
                    match searcher.quiesce(simd, after, query)? {
                        score if -score >= raised => searcher.search(simd, after, query),
                        score => Ok(score),
                    }
                })?;
            if score >= raised {
                let entry = Transposition {
                    best: Some(played),
                    score,
                    depth: depth - 3,
                    bound: Bound::AtLeast,
                    ..known
                };
                self.shared.table.store(board.keys.whole, ply, entry);
                return Ok(Some(if is_proven(score) { score } else { score - (raised - beta) }));
            }
        }
        Ok(None)
    }

    /// Judges a move, given the best score of those before it.
    #[inline(always)]
    pub(super) fn judge(
        &self,
        node: &Node,
        candidate: &Candidate,
        alpha: i32,
        best: i32,
    ) -> Verdict {
        let (Query { depth, ply, .. }, tuning) = (node.query, &self.tuning);
        if ply == 0 || is_loss(best) || !node.board.has_officers() {
            return Verdict::Search;
        }
        let keeps = |margin: i32| match node.board.wins_at_least(candidate.played, -margin) {
            true => Verdict::Search,
            false => Verdict::Skip,
        };
        let likely_depth = candidate.likely_depth(node);
        let futile = |hope: i32| {
            likely_depth <= 8
                && node.evaluation.is_some_and(|now| now + hope <= alpha)
                && !candidate.checks(node.board)
        };
        if candidate.quiet.is_none() {
            let excused = candidate.record / RECORD_PER_CENTIPAWN;
            let won = node.board.victim(candidate.played).map_or(0, value) + excused;
            let hope = tuning.capture_futility * (1 + likely_depth) + won * GENEROUS_PAWN / 100;
            if candidate.played.kind() == Kind::Plain && futile(hope) {
                return Verdict::Skip;
            }
            return keeps((tuning.capture_sacrifice * depth + excused).max(0));
        }
        let patience = if node.improving { tuning.improving_patience } else { tuning.patience };
        let late = 100 * candidate.number > (3 + depth * depth) * patience;
        if late || futile(tuning.futility_margin + tuning.futility_growth * likely_depth) {
            Verdict::SkipQuietMoves
        } else if depth <= 5 && candidate.record < -tuning.hopeless_record * depth {
            Verdict::Skip
        } else {
            keeps(tuning.quiet_sacrifice * likely_depth * likely_depth)
        }
    }
}
