//! The computer players, from the textbook one to `best`.
//!
//! Make a bot with [`parlor_base::Roster::bot`]. `docs/tetris-bots.md` tells how each one thinks.

mod bench;
mod best;
mod describe;
mod drops;
mod features;
mod lanes;
mod levels;
mod measures;
mod network;
mod planner;
mod published;
mod roster;
mod stack;
mod survival;
#[cfg(test)]
mod tests;
mod textbook;
mod weights;

use parlor_base::{Analysis, Bot, BotError, Limits};

use crate::{Placement, Position, Rules, WIDTH, motifs};
pub use bench::bench;
pub use levels::level_pace;
pub use measures::{MEASURES, MOST_DROPS, Measures, measure, measure_drops, numbered_drop};
pub use roster::{driver, for_mode, home_rules};
pub(crate) use {best::Best, planner::Goal};

/// What `train-tetris` needs of the bots' insides. It changes with them.
#[doc(hidden)]
pub mod lab {
    pub use super::network::{BLOCK, Dense, HIDDEN, LEAK, Network, activate};
    pub use super::stack::Stack;

    pub mod planner {
        pub use crate::bots::planner::*;
    }

    pub mod survival {
        pub use crate::bots::survival::*;
    }
}

/// The thinking part of a bot.
pub(crate) trait Ranker: Send {
    /// At least as many legal placements as `limits` ask for, if there are so many, best first.
    fn rank(&mut self, position: &Position, limits: &Limits) -> Analysis<Placement>;

    /// Takes its chances from `seed` from now on.
    fn reseed(&mut self, _seed: u64) {}
}

/// A [`Ranker`] whose reasons are read from the board.
struct Explained<R>(R);

impl<R: Ranker> Bot<Position> for Explained<R> {
    fn think(
        &mut self,
        position: &Position,
        limits: &Limits,
        _: &mut dyn FnMut(&Analysis<Placement>),
    ) -> Result<Analysis<Placement>, BotError> {
        let mut analysis = self.0.rank(position, limits);
        analysis.lines.truncate(limits.lines.max(1));
        for line in analysis.lines.iter_mut().filter(|line| limits.reasons && line.why.is_none()) {
            line.why = motifs::why(position, line);
        }
        Ok(analysis)
    }

    fn new_game(&mut self, seed: u64) -> Result<(), BotError> {
        self.0.reseed(seed);
        Ok(())
    }
}

/// The legal straight drops of the piece in hand, or every legal move if there is none.
fn straight_drops(position: &Position) -> Vec<Placement> {
    let mut drops = Vec::with_capacity(4 * WIDTH);
    position.drops().for_each(|drop| drops.push(drop));
    let all_are_legal = match position.rules {
        Rules::Research { .. } => true,
        Rules::Classic => position.spawn().is_some(),
        Rules::Modern => false,
    };
    if all_are_legal && !drops.is_empty() {
        return drops;
    }
    // Under modern rules a high stack can be in the way, and a drop can count as a spin.
    let legal = position.placements();
    let as_legal = |drop| legal.iter().copied().find(|legal| legal.same_cells(drop));
    let drops: Vec<_> = drops.into_iter().filter_map(as_legal).collect();
    if drops.is_empty() { legal } else { drops }
}
