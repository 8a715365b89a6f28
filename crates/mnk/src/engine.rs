//! The search as the bots hold it: on the right board, with its memory.

use std::thread;

use parlor_base::{Analysis, Limits, Stop};
use parlor_simd::prelude::*;

use crate::budget::Budget;
use crate::five::{FiveBoard, Network};
use crate::search::{Noise, Search, Transpositions};
use crate::windows::WindowBoard;
use crate::{Cell, MnkGame, Rules};

/// More table entries than a search fills in a millisecond.
const ENTRIES_A_MILLISECOND: u64 = 500;

/// What a search keeps from one move to the next.
#[derive(Debug)]
pub(crate) struct Engine {
    table: Transpositions,
    /// The rules that the table's entries hold for.
    rules: Option<Rules>,
    memory: usize,
    noise: Noise,
}

impl Engine {
    /// An engine whose table stays within `memory` bytes.
    pub fn new(memory: usize, noise: Noise) -> Self {
        Self { table: Transpositions::default(), rules: None, memory, noise }
    }

    /// Ranks the moves of an unfinished game. `network` evaluates five in a row, if that is played.
    ///
    /// Further threads search the same position, and help only by what they leave in the table.
    pub fn search(
        &mut self,
        game: &MnkGame,
        network: Option<&Network>,
        limits: &Limits,
        budget: &mut Budget,
        progress: &mut dyn FnMut(&Analysis<Cell>),
    ) -> Analysis<Cell> {
        if self.rules.replace(game.rules()) != Some(game.rules()) {
            self.table = Transpositions::default();
        }
        let in_time = budget.time_left().map(|left| left.as_millis() as u64);
        let in_time = in_time.map_or(u64::MAX, |left| left.saturating_mul(ENTRIES_A_MILLISECOND));
        let threads = limits.threads.max(1) as u64;
        self.table.prepare(budget.nodes_left().min(in_time.saturating_mul(threads)), self.memory);
        let run = |budget: &mut Budget, progress: &mut dyn FnMut(&Analysis<Cell>)| {
            if FiveBoard::suits(game.rules()) {
                let network = network.unwrap_or_else(|| Network::shipped(game.rules()));
                let mut search =
                    Search::new(FiveBoard::new(game, network), &self.table, budget, self.noise);
                fastest!(simd => search.run(simd, game, limits, progress))
            } else {
                let mut search =
                    Search::new(WindowBoard::new(game), &self.table, budget, self.noise);
                fastest!(simd => search.run(simd, game, limits, progress))
            }
        };
        if threads == 1 {
            return run(budget, progress);
        }
        let (done, share) = (Stop::default(), budget.nodes_left().div_ceil(threads));
        let help = || {
            let budget = &mut Budget::new(&Limits { stop: done.clone(), ..Limits::nodes(share) });
            run(budget, &mut |_| {}).nodes
        };
        thread::scope(|scope| {
            // Where the system gives no more threads, fewer will do.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, help).ok();
            let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
            let mut analysis = budget.with_nodes(share, |budget| run(budget, progress));
            done.request();
            analysis.nodes +=
                helpers.into_iter().filter_map(|helper| helper.join().ok()).sum::<u64>();
            analysis
        })
    }
}
