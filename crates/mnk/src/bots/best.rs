//! Full strength: the solver where it can finish, and the search where it cannot.

use parlor_base::{Analysis, Bot, BotError, Limits, Rng, TurnGame};

use super::{even, perfect};
use crate::budget::Budget;
use crate::engine::Engine;
use crate::five::FiveBoard;
use crate::search::Noise;
use crate::search::score::Score;
use crate::solver::{SMALL_BOARD, Solver};
use crate::{Cell, MnkGame, motifs};

/// The megabytes of tables unless `best:memory=N` says otherwise.
pub(super) const DEFAULT_MEGABYTES: u32 = 64;
/// Just enough to vary the games.
pub(super) const LEAST_NOISE: Score = 10;

/// The solver's part of the budget.
const SMALL_BOARD_SHARE: f64 = 0.75;
const LARGE_BOARD_SHARE: f64 = 0.25;
/// The solver's nodes when only a depth limits the search.
const NODES_WITHOUT_LIMIT: u64 = 200_000;

#[derive(Debug)]
pub(crate) struct Best {
    engine: Engine,
    pub(super) megabytes: u32,
    noise: Score,
    rng: Rng,
}

impl Best {
    pub fn new(seed: u64) -> Self {
        Self::with(seed, DEFAULT_MEGABYTES, LEAST_NOISE)
    }

    pub(super) fn with(seed: u64, megabytes: u32, noise: Score) -> Self {
        let mut rng = Rng::new(seed);
        let engine =
            Engine::new(half_in_bytes(megabytes), Noise { seed: rng.next_u64(), most: noise });
        Self { engine, megabytes, noise, rng }
    }

    /// [`Bot::think`], which for this bot cannot fail.
    pub fn rank(
        &mut self,
        game: &MnkGame,
        limits: &Limits,
        progress: &mut dyn FnMut(&Analysis<Cell>),
    ) -> Analysis<Cell> {
        if game.outcome().is_some() {
            return Analysis::of(Vec::new());
        }
        let budget = &mut Budget::for_move(limits);
        if let Some(turn) = game.swap2_turn().filter(|turn| turn.stones > 0) {
            return even::stone(&mut self.engine, game, turn.stones, budget, &mut self.rng);
        }
        let nodes = if budget.is_endless() { NODES_WITHOUT_LIMIT } else { u64::MAX };
        if let Some(solved) = budget.with_nodes(nodes, |budget| self.solve(game, limits, budget)) {
            return solved;
        }
        let mut analysis = self.engine.search(game, None, limits, budget, progress);
        for line in analysis.lines.iter_mut().filter(|_| limits.reasons) {
            motifs::explain(game, line, None);
        }
        analysis
    }

    fn solve(
        &mut self,
        game: &MnkGame,
        limits: &Limits,
        budget: &mut Budget,
    ) -> Option<Analysis<Cell>> {
        let empty = game.empty_cells().count();
        let share = match empty {
            ..=SMALL_BOARD => SMALL_BOARD_SHARE,
            // The search for five in a row finds forced wins sooner than the solver does.
            _ if FiveBoard::suits(game.rules()) => return None,
            _ => LARGE_BOARD_SHARE,
        };
        let mut solver = Solver::new(game, half_in_bytes(self.megabytes));
        let verdict = budget.with_share(share, |budget| solver.verdict(game, budget)).ok()?;
        let lines = perfect::lines(&mut solver, game, verdict, limits, budget, &mut self.rng);
        Some(Analysis { lines, depth: empty as u32, nodes: budget.nodes() })
    }
}

/// The search and the solver get half of the memory each.
fn half_in_bytes(megabytes: u32) -> usize {
    megabytes as usize * (1 << 20) / 2
}

impl Bot<MnkGame> for Best {
    fn think(
        &mut self,
        game: &MnkGame,
        limits: &Limits,
        progress: &mut dyn FnMut(&Analysis<Cell>),
    ) -> Result<Analysis<Cell>, BotError> {
        Ok(self.rank(game, limits, progress))
    }

    fn new_game(&mut self, seed: u64) -> Result<(), BotError> {
        *self = Self::with(seed, self.megabytes, self.noise);
        Ok(())
    }
}
