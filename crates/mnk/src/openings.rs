//! Varied starts for matches, from which neither side is much favoured.

use parlor_base::{Game, Limits, Rng, TurnGame};

use crate::bots::Best;
use crate::{Cell, MnkGame};

const ATTEMPTS: usize = 60;
/// Each search that an opening must pass: its nodes, and the most that its score may be from even.
const TRIALS: [(u64, f64); 2] = [(1_000, 0.6), (12_000, 0.35)];
/// A board with fewer cells than this gets one or two marks, and any other three to six.
const ROOMY: usize = 64;
/// How far the marks lie from the middle of their cluster.
const SPREAD: usize = 3;

/// A few moves from `start` that leave the game about even. The same seed gives the same moves.
///
/// On a board where no opening is even, they are the nearest that were found. They never end the game.
pub fn balanced_opening(start: &MnkGame, seed: u64) -> Vec<Cell> {
    let mut rng = Rng::new(seed);
    let (mut best, mut least) = (Vec::new(), f64::INFINITY);
    for _ in 0..ATTEMPTS {
        let game = scatter(start, &mut rng);
        let (mut bot, mut lean) = (Best::new(0), f64::INFINITY);
        let is_even = TRIALS.iter().all(|&(nodes, most)| {
            let analysis = bot.rank(&game, &Limits::nodes(nodes), &mut |_| {});
            lean = analysis.lines.first().map_or(f64::INFINITY, |line| line.score.abs());
            lean <= most
        });
        if is_even || lean < least {
            (best, least) = (game.moves()[start.moves().len()..].to_vec(), lean);
        }
        if is_even {
            break;
        }
    }
    best
}

/// `start` with a few random moves in a cluster anywhere on the board.
pub(crate) fn scatter(start: &MnkGame, rng: &mut Rng) -> MnkGame {
    let mut game = start.clone();
    let Some(&middle) = rng.pick(&game.legal_moves()) else { return game };
    let marks = if game.rules().area() < ROOMY { 1 + rng.below(2) } else { 3 + rng.below(4) };
    for _ in 0..marks {
        let mut cells = game.legal_moves();
        cells.retain(|cell| cell.distance(middle) <= SPREAD);
        if let Some(&cell) = rng.pick(&cells) {
            game.play(cell);
        }
    }
    game
}
