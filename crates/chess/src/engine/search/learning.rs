//! What a searched node leaves behind in the table, the histories and the corrections.

use arrayvec::ArrayVec;

use super::Searcher;
use super::candidate::Candidate;
use super::history::{Context, QuietKey};
use super::node::{Expect, Node, Query};
use crate::engine::board::{Board, Move};
use crate::engine::layout::PAWN;
use crate::engine::score::is_proven;
use crate::engine::transpositions::{Bound, Transposition};

/// How a node's moves have done so far.
pub struct Standing {
    pub alpha: i32,
    pub score: i32,
    /// The last move that raised alpha.
    pub best: Option<Move>,
    /// Moves that were searched and did not.
    pub failed: ArrayVec<Move, 32>,
}

impl Searcher<'_> {
    /// Records how a node's moves did, and returns its score.
    #[inline(always)]
    pub(super) fn conclude(&mut self, node: &Node, standing: &Standing, context: &Context) -> i32 {
        let Node { board, query: Query { beta, depth, ply, .. }, .. } = *node;
        let Standing { mut score, best, .. } = *standing;
        if score > beta && ply > 0 && !is_proven(score) && !is_proven(beta) {
            // A shallow search overstates by how much it cut off.
            score = (score * depth + beta) / (depth + 1);
        }
        let bound = match best {
            None => Bound::AtMost,
            Some(_) if score >= beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        match best {
            Some(best) => self.reward_best(node, best, &standing.failed, context),
            None => self.reward_last_move(node, score),
        }
        self.frame(ply).cutoffs += u32::from(bound == Bound::AtLeast);
        // With moves left out, the score is not the position's own.
        if node.excluded.is_some() || ply == 0 && self.root.is_past_first_line() {
            return score;
        }
        // A move that found no answer may well join the line that it came from.
        let was_pv =
            node.known.was_pv || best.is_none() && depth > 3 && self.frame_before(ply, 1).was_pv;
        let entry = Transposition { best, score, depth, bound, was_pv, ..node.known };
        self.shared.table.store(board.keys.whole, ply, entry);
        if let Some(evaluation) = node.evaluation
            && bound.settles(score, evaluation)
            && !is_proven(score)
            && !best.is_some_and(|best| board.is_noisy(best))
        {
            self.experience.corrections.learn(board, context.earlier, score - evaluation, depth);
        }
        score
    }

    /// The reward for a move that was best in a search of this depth.
    pub(super) fn bonus(&self, depth: i32) -> i32 {
        (self.tuning.bonus_growth * depth - self.tuning.bonus_offset).min(self.tuning.largest_bonus)
    }

    /// What a move loses that was tried before the best.
    fn malus(&self, depth: i32) -> i32 {
        (self.tuning.malus_growth * depth - self.tuning.bonus_offset).min(self.tuning.largest_malus)
    }

    fn reward_best(&mut self, node: &Node, best: Move, failed: &[Move], context: &Context) {
        let Node { board, query, .. } = *node;
        let unexpected = node.evaluation.is_some_and(|evaluation| evaluation <= query.alpha);
        let depth = query.depth + i32::from(unexpected);
        let (bonus, malus) = (self.bonus(depth), self.malus(depth));
        let best_is_quiet = !board.is_noisy(best);
        if best_is_quiet {
            self.frame(query.ply).killer = Some(best);
        }
        self.blame_last_move(query);
        let history = &mut self.experience.history;
        for (played, bonus) in failed.iter().map(|&played| (played, -malus)).chain([(best, bonus)])
        {
            if board.is_noisy(played) {
                history.reward_noisy(board, played, bonus);
            } else if best_is_quiet {
                history.reward_quiet(
                    QuietKey::new(board, played, &context.threats),
                    context.earlier,
                    bonus,
                );
            }
        }
    }

    /// Rewards the opponent's quiet move, to which no good answer was found: the more, the less
    /// that was foreseen.
    fn reward_last_move(&mut self, node: &Node, score: i32) {
        let (Query { depth, ply, expect, .. }, tuning) = (node.query, &self.tuning);
        let parent = self.frame_before(ply, 1);
        let Some(Candidate { quiet: Some(key), number, .. }) = parent.candidate else { return };
        let signs = [
            depth > 5,
            expect != Expect::Failure,
            number > 8,
            node.evaluation.is_some_and(|now| score < now - PAWN / 4),
            parent.evaluation.is_some_and(|before| -score > before + PAWN / 4),
        ];
        let share = tuning.unanswered_share
            + tuning.unforeseen_share * signs.map(i32::from).iter().sum::<i32>();
        let (bonus, earlier) = (self.bonus(depth) * share / 100, self.earlier(ply - 1));
        self.experience.history.reward_quiet(key, earlier, bonus);
    }

    /// Marks down the opponent's first choice, which has been refuted.
    fn blame_last_move(&mut self, query: Query) {
        let last = self.frame_before(query.ply, 1).candidate;
        if let Some(Candidate { quiet: Some(key), number: ..=2, .. }) = last {
            let malus = self.malus(query.depth) * self.tuning.refuted_share / 100;
            let earlier = self.earlier(query.ply - 1);
            self.experience.history.reward_continuations(key, earlier, -malus);
        }
    }

    /// A cutoff from the table teaches as one from a search does.
    #[inline(always)]
    pub(super) fn learn_from_table(
        &mut self,
        board: &Board,
        query: Query,
        best: Option<Move>,
        score: i32,
    ) {
        let Some(best) = best.filter(|_| score >= query.beta) else { return };
        self.blame_last_move(query);
        if !board.is_noisy(best) {
            let (key, earlier) =
                (QuietKey::new(board, best, &board.threats()), self.earlier(query.ply));
            let bonus = self.bonus(query.depth) * self.tuning.remembered_share / 100;
            self.experience.history.reward_quiet(key, earlier, bonus);
        }
    }

    /// Credits the opponent's quiet move with what it did to the static score.
    #[inline(always)]
    pub(super) fn learn_from_evaluation(&mut self, node: &Node) {
        let parent = self.frame_before(node.query.ply, 1);
        if let (Some(key), Some(before), Some(now)) =
            (parent.candidate.and_then(|last| last.quiet), parent.evaluation, node.evaluation)
        {
            let gain = (self.tuning.tempo - now - before).clamp(-100, 100);
            self.experience.history.reward_route(key, self.tuning.gain_bonus * gain);
        }
    }
}
