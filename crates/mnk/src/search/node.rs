//! Alpha-beta in which a move gets depth in proportion to its promise.
//!
//! Moves are pruned only once another has avoided a loss, so a forced win is never a guess.

use super::board::{Board, Candidate, Candidates, PROMISE_UNIT, Point, Tactics};
use super::fours::FourSearch;
use super::score::{DECIDED, MAX_ESTIMATE, Score, WIN, is_decided, win_in};
use super::table::{Entry, Table};
use crate::budget::{Budget, Exhausted};
use crate::cpu;
use crate::set::scramble;
use crate::tune;

/// Depth is counted in parts of a ply, since a likely or a forced move costs less than a whole one.
pub(super) const PLY: i32 = 16;
/// No line is followed further than this, which bounds the stack.
const MAX_PLY: usize = 120;

/// A repeatable error added to every estimate, so that games differ.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Noise {
    pub seed: u64,
    pub most: Score,
}

/// Where a node stands in the search.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub alpha: Score,
    pub beta: Score,
    pub depth: i32,
    pub ply: usize,
}

impl Node {
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn child(self, cost: i32) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, depth: self.depth - cost, ply: self.ply + 1 }
    }

    fn scout(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }
}

pub(super) struct Search<'a, B> {
    pub board: B,
    pub table: &'a mut Table,
    pub budget: &'a mut Budget,
    noise: Noise,
    /// For each ply, the last move that refuted a line there.
    killers: [Point; MAX_PLY],
}

pub(super) type Searched = Result<Score, Exhausted>;

impl<'a, B: Board> Search<'a, B> {
    pub fn new(board: B, table: &'a mut Table, budget: &'a mut Budget, noise: Noise) -> Self {
        Self { board, table, budget, noise, killers: [Point::MAX; MAX_PLY] }
    }

    fn node(&mut self, node: Node) -> Searched {
        self.budget.spend()?;
        let is_threatened = match self.board.tactics() {
            Tactics::Won(_, plies) => return Ok(win_in(node.ply + plies)),
            Tactics::Lost(_) => return Ok(-win_in(node.ply + 2)),
            Tactics::Full => return Ok(0),
            _ if node.ply >= MAX_PLY => return Ok(self.estimate()),
            Tactics::Forced(block) => return self.after(block, node.child(0)),
            tactics => tactics == Tactics::Threatened,
        };
        // Neither side can win sooner than this.
        if node.alpha >= win_in(node.ply + 3) {
            return Ok(node.alpha);
        } else if node.beta <= -win_in(node.ply + 2) {
            return Ok(node.beta);
        }
        if node.depth <= if is_threatened { -tune(10, 0) } else { 0 } {
            return self.leaf(node, self.estimate());
        }
        let known = self.table.get(self.board.key(), node.ply);
        if let Some(entry) = known.filter(|&entry| settles(entry, node)) {
            return Ok(entry.score);
        }
        let estimate = self.estimate();
        if !node.is_principal() && !is_decided(node.beta) {
            let margin = tune(11, 70) * node.depth.max(0) / PLY
                + if is_threatened { tune(12, 100) } else { 0 };
            if estimate - margin >= node.beta {
                return Ok(estimate);
            }
            if estimate + tune(13, 150) * node.depth / PLY + tune(14, 50) <= node.alpha {
                return self.leaf(node, estimate);
            }
        }
        if known.is_none()
            && let Some((_, plies)) = FourSearch::quick(&mut self.board, self.budget)?
        {
            return Ok(win_in(node.ply + plies));
        }
        self.branch(node, known.map(|entry| entry.best), is_threatened)
    }

    fn leaf(&mut self, node: Node, estimate: Score) -> Searched {
        if estimate >= node.beta {
            return Ok(estimate);
        }
        let win = FourSearch::quick(&mut self.board, self.budget)?;
        Ok(win.map_or(estimate, |(_, plies)| win_in(node.ply + plies)))
    }

    /// Searches the moves of a node from the most promising down, until the rest are too unlikely.
    fn branch(&mut self, mut node: Node, hint: Option<Point>, is_threatened: bool) -> Searched {
        let mut candidates = Candidates::new();
        self.board.weigh(self.board.defences(), &mut candidates);
        // A move that is not listed loses to an open three, or to a four that comes with one.
        let unlisted = -win_in(node.ply + if is_threatened { 4 } else { 6 });
        if candidates.is_empty() {
            return Ok(unlisted);
        }
        let top = next_best(&candidates, Candidate::MOST).map_or(0, Candidate::promise);
        favour(&mut candidates, self.killers[node.ply], |promise| promise + tune(17, 64));
        if let Some(hint) = hint {
            favour(&mut candidates, hint, |_| top + 2 * PROMISE_UNIT);
        }
        let cost = if is_threatened { tune(15, 8) } else { PLY };
        let (mut best, mut best_score, floor) = (hint, -WIN, node.alpha);
        let (mut rank, mut last) = (0, Candidate::MOST);
        while let Some(candidate) = next_best(&candidates, last) {
            let reduction = reduction(node, rank, top - candidate.promise());
            if best_score > -DECIDED && node.depth - cost - reduction < -tune(16, 24) {
                break;
            }
            let score =
                self.try_move(candidate.point(), node, cost, (rank > 0).then_some(reduction))?;
            best_score = best_score.max(score);
            if score > node.alpha || best.is_none() {
                (best, node.alpha) = (Some(candidate.point()), node.alpha.max(score));
            }
            if score >= node.beta {
                self.killers[node.ply] = candidate.point();
                break;
            }
            (rank, last) = (rank + 1, candidate);
        }
        let score = best_score;
        let entry = Entry {
            best: best.unwrap_or_default(),
            depth: node.depth.max(0),
            score,
            is_at_least: score > floor,
            is_at_most: score < node.beta,
        };
        self.table.put(self.board.key(), node.ply, entry);
        Ok(score)
    }

    /// The score of a move. With a `reduction`, it must first show that it can beat alpha.
    pub fn try_move(
        &mut self,
        point: Point,
        node: Node,
        cost: i32,
        reduction: Option<i32>,
    ) -> Searched {
        if node.depth > cost {
            self.table.prefetch(self.board.key_after(point));
        }
        self.board.play(point);
        let score = self.verify(node, cost, reduction);
        self.board.undo();
        score
    }

    fn verify(&mut self, node: Node, cost: i32, reduction: Option<i32>) -> Searched {
        if let Some(reduction) = reduction {
            let mut score = -self.node(node.scout().child(cost + reduction))?;
            if score > node.alpha && reduction >= PLY / 2 && node.depth > cost {
                score = -self.node(node.scout().child(cost))?;
            }
            if score <= node.alpha || score >= node.beta || node.depth <= cost {
                return Ok(score);
            }
        }
        Ok(-self.node(node.child(cost))?)
    }

    fn after(&mut self, point: Point, child: Node) -> Searched {
        self.board.play(point);
        let score = self.node(child);
        self.board.undo();
        Ok(-score?)
    }

    pub fn estimate(&self) -> Score {
        let draw = scramble(self.board.key() ^ self.noise.seed) as i16;
        let error = Score::from(draw) * self.noise.most / Score::from(i16::MAX);
        (self.board.evaluate() + error).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }
}

/// Whether a stored score makes a search needless.
fn settles(entry: Entry, node: Node) -> bool {
    let is_deep = entry.depth >= node.depth && !node.is_principal();
    (entry.is_at_least && entry.score >= node.beta && (is_deep || entry.score >= DECIDED))
        || (entry.is_at_most && entry.score <= node.alpha && (is_deep || entry.score <= -DECIDED))
}

/// The depth taken from a move that is tried after `rank` others and trails the top by `shortfall`.
pub(super) fn reduction(node: Node, rank: u32, shortfall: i32) -> i32 {
    let lateness =
        (rank + 1).pow(2).ilog2() * (node.depth.max(0) as u32 / PLY as u32 + 1).pow(2).ilog2();
    let reduction =
        shortfall.max(0) * tune(18, 12) / PROMISE_UNIT + lateness as i32 * tune(19, 12) / 16;
    if rank == 0 {
        0
    } else if node.is_principal() {
        reduction * tune(20, 12) / 16
    } else {
        reduction
    }
}

/// The most promising candidate that is less so than `last`.
fn next_best(candidates: &[Candidate], last: Candidate) -> Option<Candidate> {
    let best = cpu::fastest(
        #[inline(always)]
        || {
            let mut best = Candidate::LEAST;
            for &candidate in candidates {
                best = best.max(if candidate < last { candidate } else { Candidate::LEAST });
            }
            best
        },
    );
    (best != Candidate::LEAST).then_some(best)
}

/// Changes the promise of `point`, if it is a candidate. They are in the order of their points.
fn favour(candidates: &mut [Candidate], point: Point, change: impl Fn(i32) -> i32) {
    if let Ok(index) = candidates.binary_search_by_key(&point, |candidate| candidate.point()) {
        candidates[index] = Candidate::new(point, change(candidates[index].promise()));
    }
}
