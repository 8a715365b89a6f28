//! Fitted value iteration: play with the network, and teach it what one more piece reveals.

use parlor_base::Rng;
use parlor_simd::prelude::*;
use parlor_tetris::bots::lab::Network;
use parlor_train::{Checkpoint, Progress};

use crate::learner::{Example, Learner};

/// Games played side by side, so that a batch holds unrelated positions.
const GAMES: usize = 512;
/// Positions played between refreshes of the network that plays.
const ROUND: usize = 32 * GAMES;
/// How many of the latest examples are learnt from.
const MEMORY: usize = 1 << 18;
const BATCH: usize = 2048;
/// Each position is learnt from once as it is and once mirrored, on average.
const BATCHES_A_ROUND: usize = 2 * ROUND / BATCH;
/// How many times a run saves and reports.
const REPORTS: usize = 20;

/// A game that yields examples.
pub trait Lesson<const N: usize> {
    /// What [`Played::events`] counts.
    const EVENTS: [&str; 2];

    /// The `index`th game.
    fn new(index: usize, rng: &mut Rng) -> Self;

    /// Plays a piece. While `priming`, the network knows nothing and a rule of thumb stands in.
    fn play<S: Simd>(
        &mut self,
        simd: S,
        network: &Network,
        priming: bool,
        rng: &mut Rng,
    ) -> Played<N>;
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

/// Sums over the positions played since the last report.
#[derive(Default)]
struct Tally {
    positions: f64,
    loss: f64,
    target: f64,
    events: [f64; 2],
}

impl Tally {
    fn add<const N: usize>(&mut self, played: &Played<N>) {
        self.positions += 1.0;
        self.target += f64::from(played.target);
        self.events = [0, 1].map(|kind| self.events[kind] + f64::from(played.events[kind]));
    }

    fn means(self, [first_name, second_name]: [&str; 2]) -> String {
        let [loss, value, first, second] = [self.loss, self.target, self.events[0], self.events[1]]
            .map(|sum| sum / self.positions);
        format!(
            "loss {loss:.4}, value {value:.2}, {first_name} {first:.4}, {second_name} {second:.3}"
        )
    }
}

/// How long and how fast to learn.
#[derive(Clone, Copy)]
pub struct Plan {
    pub positions: usize,
    /// How many of the rounds learn from a rule of thumb.
    pub priming: usize,
    /// The rate of learning at first. It falls evenly to nothing.
    pub rate: f32,
}

/// Trains `learner`. After an interruption it carries on from `checkpoint`, with new games.
pub fn run<const N: usize, L: Lesson<N>>(
    learner: &mut Learner,
    Plan { positions, priming, rate }: Plan,
    rng: &mut Rng,
    checkpoint: &Checkpoint,
) -> anyhow::Result<()> {
    learner.steps = checkpoint.resume(&mut learner.parts())?;
    let (first, rounds) = (learner.steps as usize / BATCHES_A_ROUND, positions.div_ceil(ROUND));
    let progress = Progress::new((first * ROUND) as u64, (rounds * ROUND) as u64);
    let mut games: Vec<L> = (0..GAMES).map(|index| L::new(index, rng)).collect();
    let mut memory: Vec<Example<N>> = Vec::with_capacity(MEMORY);
    let mut slots = (0..MEMORY).cycle();
    let (mut batch, mut tally) = (Vec::with_capacity(BATCH), Tally::default());
    for round in first..rounds {
        let (network, rate) = (learner.network(), rate * (1.0 - round as f32 / rounds as f32));
        for game in (0..GAMES).cycle().take(ROUND) {
            let played = fastest!(simd => games[game].play(simd, &network, round < priming, rng));
            tally.add(&played);
            for (inputs, slot) in played.inputs.into_iter().zip(&mut slots) {
                match memory.get_mut(slot) {
                    Some(oldest) => *oldest = (inputs, played.target),
                    None => memory.push((inputs, played.target)),
                }
            }
        }
        for _ in 0..BATCHES_A_ROUND {
            batch.clear();
            batch.extend((0..BATCH).map(|_| memory[rng.below(memory.len())]));
            let loss = fastest!(simd => learner.learn(simd, &batch, rate));
            tally.loss += f64::from(loss) * (ROUND / BATCHES_A_ROUND) as f64;
        }
        let done = ((round + 1) * ROUND) as u64;
        progress.reach(done);
        if (round + 1).is_multiple_of(rounds.div_ceil(REPORTS)) || round + 1 == rounds {
            checkpoint.save(learner.steps, &learner.parts())?;
            progress.report(done, &std::mem::take(&mut tally).means(L::EVENTS));
        }
    }
    Ok(())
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
