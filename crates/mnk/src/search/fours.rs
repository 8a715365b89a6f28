//! Wins by continuous fours: every move threatens to win, so every reply is forced.

use std::collections::HashMap;

use super::board::{Board, Fours, Point, Points, Tactics};
use crate::budget::{Budget, Exhausted};

/// The most fours in a row that are looked for.
const LONGEST: usize = 30;

/// A forced win: its first move, and its length in plies.
pub(super) type Win = (Point, usize);

pub(super) struct FourSearch<'a, B> {
    board: &'a mut B,
    budget: &'a mut Budget,
    /// For a thorough search: how many fours each position is known not to win within.
    failures: Option<HashMap<u64, usize>>,
}

impl<'a, B: Board> FourSearch<'a, B> {
    /// Follows only fours that build on one another, which is cheap enough for every node.
    #[inline]
    pub fn quick(board: &'a mut B, budget: &'a mut Budget) -> Result<Option<Win>, Exhausted> {
        let fours = board.fours(Fours::Promising);
        if fours.is_empty() {
            return Ok(None);
        }
        Self { board, budget, failures: None }.try_fours(fours, LONGEST)
    }

    /// Tries every order of every four, and finds the win with fewest. `budget` bounds its memory.
    pub fn thorough(board: &'a mut B, budget: &'a mut Budget) -> Result<Option<Win>, Exhausted> {
        let mut search = Self { board, budget, failures: Some(HashMap::new()) };
        let mut positions = 0;
        for fours_left in 1..=LONGEST {
            if let Some(win) = search.attack(Fours::All, fours_left)? {
                return Ok(Some(win));
            }
            let seen = search.failures.as_ref().map_or(0, HashMap::len);
            if std::mem::replace(&mut positions, seen) == seen {
                break;
            }
        }
        Ok(None)
    }

    fn attack(&mut self, which: Fours, fours_left: usize) -> Result<Option<Win>, Exhausted> {
        let fours = match self.board.tactics() {
            Tactics::Won(point, plies) => return Ok(Some((point, plies))),
            Tactics::Lost(_) | Tactics::Full => return Ok(None),
            _ if fours_left == 0 => return Ok(None),
            Tactics::Forced(block) => self.board.fours(Fours::All) & Points::of(block),
            Tactics::Threatened | Tactics::Quiet => self.board.fours(which),
        };
        let key = self.board.key();
        if let Some(failures) = &mut self.failures {
            let searched = failures.entry(key).or_default();
            if std::mem::replace(searched, fours_left.max(*searched)) >= fours_left {
                return Ok(None);
            }
        }
        self.try_fours(fours, fours_left)
    }

    fn try_fours(&mut self, fours: Points, fours_left: usize) -> Result<Option<Win>, Exhausted> {
        for four in fours.members() {
            self.budget.spend()?;
            self.board.play_threat(four);
            let plies = self.after_four(four, fours_left - 1);
            self.board.undo();
            if let Some(plies) = plies? {
                return Ok(Some((four, plies + 1)));
            }
        }
        Ok(None)
    }

    /// The plies in which the defender loses.
    fn after_four(&mut self, four: Point, fours_left: usize) -> Result<Option<usize>, Exhausted> {
        match self.board.tactics() {
            Tactics::Lost(_) => Ok(Some(2)),
            Tactics::Forced(block) => {
                let which =
                    if self.failures.is_some() { Fours::All } else { Fours::InLineWith(four) };
                self.board.play_threat(block);
                let win = self.attack(which, fours_left);
                self.board.undo();
                Ok(win?.map(|(_, plies)| plies + 1))
            }
            _ => Ok(None),
        }
    }
}
