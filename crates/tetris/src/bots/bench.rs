//! A fixed piece of work, to time the bots by.

use parlor_base::Limits;

use super::Ranker;
use super::best::Best;
use crate::{Rules, Solo};

/// Lets `best` play a modern game and a research one, and gives the boards that it judged.
///
/// The count is the same on every run and every machine.
pub fn bench() -> u64 {
    const SEED: u64 = 1;
    let work = [
        (Rules::Modern, 100, Limits::nodes(20_000)),
        (Rules::Research { height: 10 }, 100_000, Limits { depth: Some(1), ..Limits::default() }),
    ];
    let mut nodes = 0;
    for (rules, pieces, limits) in work {
        let (mut game, mut bot) = (Solo::new(rules, SEED), Best::default());
        for _ in 0..pieces {
            let analysis = bot.rank(game.position(), &limits);
            let Some(&placement) = analysis.best() else { break };
            game.play(placement);
            nodes += analysis.nodes;
        }
    }
    nodes
}
