//! Fitted value iteration: play with the network, and teach it what one more piece reveals.

use parlor_base::Rng;
use parlor_tetris::bots::lab::Network;

use crate::learner::{Example, Learner};

/// Games played side by side, so that a batch holds unrelated positions.
const GAMES: usize = 512;
/// Positions played between refreshes of the network that plays.
pub const ROUND: usize = 8 * GAMES;
/// How many of the latest examples are learnt from.
const MEMORY: usize = 1 << 15;
const BATCH: usize = 512;
/// Each position is learnt from twice as it is and twice mirrored, on average.
const BATCHES_A_ROUND: usize = 4 * ROUND / BATCH;

/// A game that yields examples.
pub trait Lesson<const N: usize> {
    /// What [`Played::events`] counts.
    const EVENTS: [&str; 2];

    /// The `index`th game.
    fn new(index: usize, rng: &mut Rng) -> Self;

    /// Plays a piece. While `priming`, the network knows nothing and a rule of thumb stands in.
    fn play(&mut self, network: &Network, priming: bool, rng: &mut Rng) -> Played<N>;
}

/// What one piece taught.
pub struct Played<const N: usize> {
    /// The position before it, and its mirror image.
    pub inputs: [[u16; N]; 2],
    /// Their value, looking one piece ahead.
    pub target: f32,
    /// Figures to follow the course by.
    pub events: [f32; 2],
}

/// Means over the positions of a round.
#[derive(Clone, Copy, Debug, Default)]
pub struct Report {
    pub loss: f32,
    pub target: f32,
    pub events: [f32; 2],
}

/// How long and how fast to learn.
#[derive(Clone, Copy)]
pub struct Plan {
    pub rounds: usize,
    /// How many of the rounds learn from a rule of thumb.
    pub priming: usize,
    /// The rate of learning at first. It falls evenly to nothing.
    pub rate: f32,
}

/// Trains `learner`, reporting on each round.
pub fn run<const N: usize, L: Lesson<N>>(
    learner: &mut Learner,
    Plan { rounds, priming, rate }: Plan,
    rng: &mut Rng,
    mut report: impl FnMut(usize, Report),
) {
    let mut games: Vec<L> = (0..GAMES).map(|index| L::new(index, rng)).collect();
    let mut memory: Vec<Example<N>> = Vec::with_capacity(MEMORY);
    let mut slots = (0..MEMORY).cycle();
    let mut batch = Vec::with_capacity(BATCH);
    for round in 0..rounds {
        let (network, done) = (learner.network(), round as f32 / rounds as f32);
        let mut means = Report::default();
        for game in (0..GAMES).cycle().take(ROUND) {
            let Played { inputs, target, events } =
                games[game].play(&network, round < priming, rng);
            for (inputs, slot) in inputs.into_iter().zip(&mut slots) {
                match memory.get_mut(slot) {
                    Some(oldest) => *oldest = (inputs, target),
                    None => memory.push((inputs, target)),
                }
            }
            means.target += target / ROUND as f32;
            means.events = [0, 1].map(|kind| means.events[kind] + events[kind] / ROUND as f32);
        }
        for _ in 0..BATCHES_A_ROUND {
            batch.clear();
            batch.extend((0..BATCH).map(|_| memory[rng.below(memory.len())]));
            means.loss += learner.learn(&batch, rate * (1.0 - done)) / BATCHES_A_ROUND as f32;
        }
        report(round, means);
    }
}

/// An index drawn in proportion to `weights`.
pub fn draw(weights: impl Iterator<Item = f32> + Clone, rng: &mut Rng) -> usize {
    let mut left = weights.clone().sum::<f32>() * rng.unit() as f32;
    let passed = |weight: f32| {
        left -= weight;
        left <= 0.0
    };
    weights.into_iter().position(passed).unwrap_or(0)
}
