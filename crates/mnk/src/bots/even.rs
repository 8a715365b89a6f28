//! Laying swap2's stones, so that neither side is worth taking.

use parlor_base::{Analysis, Game, Limits, Line, Rng};

use crate::budget::Budget;
use crate::engine::Engine;
use crate::{Cell, MnkGame};

/// How many cells each round of searches looks at, and the most nodes that it gives to each.
const ROUNDS: [(usize, u64); 3] = [(48, 2_000), (12, 15_000), (3, 100_000)];
/// How far from the others a stone is laid that is there only for variety, and the last one.
const NEAR: usize = 3;
const FAR: usize = 5;
/// How far from the centre all but the last are laid. Nothing makes up for a stone at the edge.
const MIDDLE: usize = 4;

/// The next of so many `stones`. The last makes the game even; those before it are there to vary it.
pub(super) fn stone(
    engine: &mut Engine,
    game: &MnkGame,
    stones: usize,
    budget: &mut Budget,
    rng: &mut Rng,
) -> Analysis<Cell> {
    let (mut cells, reach) = (game.legal_moves(), if stones > 1 { NEAR } else { FAR });
    rng.shuffle(&mut cells);
    cells.sort_by_key(|&cell| {
        let is_outlying = stones > 1 && cell.distance(game.rules().centre()) > MIDDLE;
        (is_outlying, game.marks().all(|(mark, _)| mark.distance(cell) > reach))
    });
    let mut lines: Vec<_> = cells.into_iter().map(Line::unscored).collect();
    let rounds = if stones > 1 { &[] } else { &ROUNDS[..] };
    for (round, &(kept, nodes)) in rounds.iter().enumerate() {
        lines.truncate(kept);
        let count = lines.len();
        budget.with_share(1.0 / (rounds.len() - round) as f64, |budget| {
            for (index, line) in lines.iter_mut().enumerate() {
                if budget.check().is_err() {
                    break;
                }
                let reply = budget.with_share(1.0 / (count - index) as f64, |budget| {
                    budget.with_nodes(nodes, |budget| {
                        let next = game.after(line.first);
                        engine.search(&next, None, &Limits::default(), budget, &mut |_| {})
                    })
                });
                *line = Line::new(line.first, -reply.lines[0].score);
            }
        });
        let lean = |line: &Line<Cell>| if line.is_scored { line.score.abs() } else { f64::MAX };
        lines.sort_by(|first, second| lean(first).total_cmp(&lean(second)));
    }
    lines.truncate(1);
    Analysis { lines, depth: 0, nodes: budget.nodes() }
}
