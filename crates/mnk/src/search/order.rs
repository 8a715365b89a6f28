//! The order in which a node's moves are tried, and the depth that the later ones lose.

use super::board::{Board, Candidate, Candidates, PROMISE_UNIT, Point, Points};
use super::node::{Node, PLY};
use crate::cpu;

/// The depth that a move loses for being e times less likely than the likeliest.
const REDUCTION: i32 = 3 * PLY / 2;

/// Gives each move with how far its promise trails the top. Most nodes want only the first few.
#[derive(Default)]
pub(super) struct Order {
    /// In the order of their points.
    candidates: Candidates,
    top: i32,
    last: Option<Candidate>,
}

impl Order {
    /// The table's `hint` comes first, and the `killer` counts as e times likelier than it looks.
    pub fn fill(&mut self, board: &impl Board, moves: Points, hint: Option<Point>, killer: Point) {
        board.weigh(moves, &mut self.candidates);
        let top = self.best_below(Candidate::MOST).map_or(0, Candidate::promise);
        self.favour(killer, |promise| promise + PROMISE_UNIT);
        if let Some(hint) = hint {
            self.favour(hint, |_| top + 2 * PROMISE_UNIT);
        }
        self.top = top;
    }

    fn favour(&mut self, point: Point, change: impl Fn(i32) -> i32) {
        if let Ok(index) = self.candidates.binary_search_by_key(&point, |listed| listed.point()) {
            self.candidates[index] =
                Candidate::new(point, change(self.candidates[index].promise()));
        }
    }

    fn best_below(&self, ceiling: Candidate) -> Option<Candidate> {
        let best = cpu::fastest(
            #[inline(always)]
            || {
                let mut best = Candidate::LEAST;
                for &candidate in self.candidates.as_slice() {
                    best = best.max(if candidate < ceiling { candidate } else { Candidate::LEAST });
                }
                best
            },
        );
        (best != Candidate::LEAST).then_some(best)
    }
}

impl Iterator for Order {
    type Item = (Point, i32);

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.best_below(self.last.unwrap_or(Candidate::MOST))?;
        self.last = Some(next);
        Some((next.point(), self.top - next.promise()))
    }
}

/// The depth taken from a move that comes after `rank` others and trails the top by `shortfall`.
///
/// The first move has `None`: it is searched in full at once.
pub(super) fn reduction(node: Node, rank: usize, shortfall: i32) -> Option<i32> {
    let log = |count: usize| (count + 1).pow(2).ilog2() as i32;
    let lateness = log(rank) * log((node.depth.max(0) / PLY) as usize) * 3 / 4;
    let reduction = shortfall.max(0) * REDUCTION / PROMISE_UNIT + lateness;
    (rank > 0).then_some(if node.is_principal() { reduction * 3 / 4 } else { reduction })
}
