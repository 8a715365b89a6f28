//! Going through a node's moves.

use arrayvec::ArrayVec;
use parlor_simd::prelude::*;

use super::candidate::Candidate;
use super::extension::Extension;
use super::history::{Context, QuietKey};
use super::learning::Standing;
use super::node::{Expect, Node, Query};
use super::picker::Picker;
use super::pruning::Verdict;
use super::reduction::PLY;
use super::{Searched, Searcher};
use crate::engine::board::{Board, Move};
use crate::engine::score::{INFINITE, mate_in};

impl Searcher<'_> {
    #[simd]
    pub(super) fn search_moves<S: Simd>(&mut self, simd: S, node: &Node) -> Searched {
        let Node { board, query: Query { alpha, beta, ply, .. }, .. } = *node;
        let context = Context { threats: board.threats(), earlier: self.earlier(ply) };
        let mut picker = Picker::all(node.known.best, self.frame(ply).killer, context);
        let mut standing =
            Standing { alpha, score: -INFINITE, best: None, failed: ArrayVec::new() };
        let mut number = 0;
        while let Some(played) = picker.next(simd, board, &self.experience.history) {
            if node.excluded == Some(played) || ply == 0 && !self.root.admits(played) {
                continue;
            }
            number += 1;
            self.anticipate(board, played);
            let candidate = self.candidate(node, played, number, &context);
            match self.judge(node, &candidate, standing.alpha, standing.score) {
                Verdict::Search => {}
                Verdict::Skip => continue,
                Verdict::SkipQuietMoves => {
                    picker.skip_quiet_moves();
                    continue;
                }
            }
            let depth = match self.extension(simd, node, played)? {
                Extension::By(plies) => node.query.depth - 1 + plies,
                Extension::MultiCut(score) => return Ok(score),
            };
            let nodes_before = self.nodes;
            let score = self.with_move(
                board,
                ply,
                played,
                Some(candidate),
                #[inline(always)]
                |searcher, after| {
                    searcher.search_move(simd, node, &candidate, &standing, after, depth)
                },
            )?;
            if ply == 0 {
                let line = (score > standing.alpha).then_some((score, &self.lines[1][..]));
                self.root.record(played, line, self.nodes - nodes_before);
            }
            self.rank(node, &mut standing, played, score);
            if score >= beta {
                break;
            }
        }
        Ok(match (number, node.excluded) {
            (0, Some(_)) => alpha,
            (0, None) if board.in_check() => -mate_in(ply),
            (0, None) => 0,
            _ => self.conclude(node, &standing, &context),
        })
    }

    #[inline(always)]
    fn candidate(&self, node: &Node, played: Move, number: i32, context: &Context) -> Candidate {
        let (board, history) = (node.board, &self.experience.history);
        let quiet =
            (!board.is_noisy(played)).then(|| QuietKey::new(board, played, &context.threats));
        let record = match quiet {
            Some(key) => history.quiet(key, context),
            None => history.noisy(board, played),
        };
        let reduction = self.usual_reduction(node.query.depth, number, quiet.is_some(), record);
        Candidate { played, number, quiet, record, reduction }
    }

    /// Scores one move. All but the first must first beat alpha in a cheaper search.
    #[inline(always)]
    fn search_move<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        candidate: &Candidate,
        standing: &Standing,
        after: &Board,
        mut depth: i32,
    ) -> Searched {
        let (query, alpha) = (node.query, standing.alpha);
        if candidate.number > 1 {
            let scout = |depth, expect| Query::reaches(alpha + 1, depth, query.ply, expect).reply();
            let (mut settled, mut was_surprise) = (None, false);
            if query.depth >= 2 && candidate.number > 1 + i32::from(query.ply == 0) {
                let reduction = self.reduction(node, candidate, standing, after) / PLY;
                let deepest = depth + i32::from(query.expect != Expect::Failure);
                let reduced = (depth - reduction).min(deepest).max(1);
                self.frame(query.ply).reduction = depth - reduced;
                let score = -self.search(simd, after, scout(reduced, Expect::Cutoff))?;
                self.frame(query.ply).reduction = 0;
                was_surprise = score > alpha && reduced < depth;
                if was_surprise {
                    depth += self.second_look(score - standing.score, depth, query.ply);
                }
                settled = (score <= alpha || reduced >= depth).then_some(score);
            }
            let score = match settled {
                Some(score) => score,
                None => -self.search(simd, after, scout(depth, query.expect.later()))?,
            };
            if let Some(key) = candidate.quiet.filter(|_| was_surprise && score > alpha) {
                let bonus = self.bonus(depth.max(1)) * self.tuning.surprise_share / 100;
                let earlier = self.earlier(query.ply);
                self.experience.history.reward_continuations(key, earlier, bonus);
            }
            if score <= alpha || !query.is_principal() {
                return Ok(score);
            }
        }
        let unproven = !query.is_principal() && node.known.best.is_none() && depth > 1;
        if unproven && self.reduction(node, candidate, standing, after) > self.tuning.doubtful_first
        {
            depth -= 1;
        }
        let full = Query { alpha, depth, expect: query.expect.next(), ..query };
        Ok(-self.search(simd, after, full.reply())?)
    }

    #[inline(always)]
    fn rank(&mut self, node: &Node, standing: &mut Standing, played: Move, score: i32) {
        standing.score = standing.score.max(score);
        if score > standing.alpha {
            (standing.alpha, standing.best) = (score, Some(played));
            if node.query.is_principal() {
                self.extend_line(node.query.ply, played);
            }
        } else if !standing.failed.is_full() {
            standing.failed.push(played);
        }
    }

    /// The plies to add when a reduced move is searched again, having beaten the best by `lead`.
    fn second_look(&self, lead: i32, depth: i32, ply: usize) -> i32 {
        i32::from(lead > self.tuning.surprise + 2 * depth) - i32::from(lead < depth && ply > 0)
    }
}
