//! The moves that an attack by threats leaves to each side.

use parlor_simd::prelude::*;

use super::Attack;
use super::proof_numbers::ProofSearch;
use crate::search::board::{Board, Candidates, Fours, PROMISE_UNIT, Point, Points, Tactics};

/// How far a threat's promise trails the best for each 1 of its toll.
const PROMISE_A_TOLL: i32 = 2 * PROMISE_UNIT;
/// The toll on a threat that does not build on the last. Such threats can come in any order, and
/// would otherwise swamp the search.
const JUMP_TOLL: u32 = 2;

pub(super) enum Options {
    /// The attacker wins in so many moves.
    Won(u8),
    Failed,
    /// Never empty.
    Moves(Vec<Choice>),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub point: Point,
    /// What it takes from the attacker's moves: 0 or 1.
    pub cost: u8,
    /// What it adds to the proof number, for being less likely to win than others.
    pub toll: u32,
}

impl ProofSearch<'_> {
    /// The options of the side to move, where the attacker has `moves` left. Threats at the points
    /// `in_line` with its last one are tried first.
    #[inline(always)]
    pub(super) fn options<S: Simd>(&self, simd: S, moves: u8, in_line: Points) -> Options {
        let options =
            if self.is_attacking() { self.attacks(simd, moves, in_line) } else { self.defences() };
        match options {
            Options::Won(needed) if needed > moves => Options::Failed,
            Options::Moves(choices) if choices.is_empty() || moves < 2 => Options::Failed,
            options => options,
        }
    }

    #[inline(always)]
    fn attacks<S: Simd>(&self, simd: S, moves: u8, in_line: Points) -> Options {
        let (board, takes_threes) = (&self.board, self.by == Attack::Threats && moves > 2);
        let threats = match board.tactics() {
            Tactics::Won(_, 1) => return Options::Won(1),
            Tactics::Won(_, 3) => return Options::Won(2),
            Tactics::Lost(_) | Tactics::Full => return Options::Failed,
            Tactics::Forced(point) => {
                let is_four = board.fours(Fours::All).contains(point);
                let block = Choice { point, cost: is_four.into(), toll: 0 };
                let goes_on = is_four || self.by == Attack::Threats;
                return Options::Moves(goes_on.then_some(block).into_iter().collect());
            }
            _ if takes_threes => board.fours(Fours::All) | (board.open_threes() & board.defences()),
            _ => board.fours(Fours::All),
        };
        let mut candidates = Candidates::new();
        board.weigh(simd, threats, &mut candidates);
        candidates.sort_unstable_by(|first, second| second.cmp(first));
        let choices = candidates.iter().map(|candidate| {
            let (point, shortfall) =
                (candidate.point(), candidates[0].promise() - candidate.promise());
            let is_jump = !in_line.contains(point);
            let toll = (shortfall / PROMISE_A_TOLL) as u32 + JUMP_TOLL * u32::from(is_jump);
            Choice { point, cost: 1, toll }
        });
        Options::Moves(choices.collect())
    }

    #[inline(always)]
    fn defences(&self) -> Options {
        let defences = match self.board.tactics() {
            Tactics::Lost(_) => return Options::Won(1),
            Tactics::Forced(block) => Points::of(block),
            Tactics::Threatened if self.by == Attack::Threats => self.board.defences(),
            _ => return Options::Failed,
        };
        if defences.is_empty() {
            return Options::Won(2);
        }
        Options::Moves(defences.members().map(|point| Choice { point, cost: 0, toll: 0 }).collect())
    }
}
