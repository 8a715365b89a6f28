//! What a searched node leaves behind in the table, the histories and the corrections.

use arrayvec::ArrayVec;

use super::Searcher;
use super::history::{Context, QuietKey};
use super::node::{Node, Query};
use crate::engine::board::Move;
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
            Some(best) if bound == Bound::AtLeast => {
                self.reward_cutoff(node, best, &standing.failed, context)
            }
            Some(_) => {}
            None => self.reward_last_move(ply, self.bonus(depth) / 2),
        }
        // With moves left out, the score is not the position's own.
        if node.excluded.is_some() || ply == 0 && self.root.is_past_first_line() {
            return score;
        }
        self.shared.table.store(
            board.keys.whole,
            ply,
            Transposition { best, score, depth, bound, ..node.known },
        );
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

    fn reward_cutoff(&mut self, node: &Node, best: Move, failed: &[Move], context: &Context) {
        let Node { board, query, .. } = *node;
        let unexpected = node.evaluation.is_some_and(|evaluation| evaluation <= query.alpha);
        let bonus = self.bonus(query.depth + i32::from(unexpected));
        let best_is_quiet = !board.is_noisy(best);
        let frame = self.frame(query.ply);
        frame.cutoffs += 1;
        if best_is_quiet {
            frame.killer = Some(best);
        }
        let history = &mut self.experience.history;
        let malus = -bonus * self.tuning.malus_share / 100;
        for (played, bonus) in failed.iter().map(|&played| (played, malus)).chain([(best, bonus)]) {
            if board.is_noisy(played) {
                history.reward_noisy(board, played, bonus);
            } else if best_is_quiet {
                history.reward_quiet(
                    QuietKey::new(board, played, context.threats),
                    context.earlier,
                    bonus,
                );
            }
        }
    }

    /// Rewards the opponent's quiet move, to which no good answer was found.
    fn reward_last_move(&mut self, ply: usize, bonus: i32) {
        if let Some(key) = self.frame_before(ply, 1).quiet {
            let earlier = self.earlier(ply - 1);
            self.experience.history.reward_quiet(key, earlier, bonus);
        }
    }

    /// Credits the opponent's quiet move with what it did to the static score.
    #[inline(always)]
    pub(super) fn learn_from_evaluation(&mut self, node: &Node) {
        let parent = self.frame_before(node.query.ply, 1);
        if let (Some(key), Some(before), Some(now)) =
            (parent.quiet, parent.evaluation, node.evaluation)
        {
            let gain = (self.tuning.tempo - now - before).clamp(-100, 100);
            self.experience.history.reward_route(key, self.tuning.gain_bonus * gain);
        }
    }
}
