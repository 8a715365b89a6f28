//! Fits the network to the moves that people played.

use std::sync::OnceLock;

use anyhow::ensure;
use parlor_base::Rng;
use parlor_chess::human::model::{Description, Foresight, Moment, Network, Steering};
use parlor_simd::prelude::*;
use parlor_train::{Adam, Checkpoint, Progress, Step, Tuned};
use rayon::prelude::*;
use shakmaty::Position;

use crate::games::{Game, Group};
use crate::gradient::Gradient;
use crate::measure::Guesses;

const BATCH: usize = 1024;
/// The parts of a batch that are learnt side by side. Their number decides how the sums round.
const LEARNERS: usize = 2;
/// The positions whose steering is worked out together.
const GROUP: usize = 64;
const WARM_UP_STEPS: f32 = 50.0;
const STEPS_BETWEEN_SAVES: u64 = 250;
const REPORTS: u64 = 6;
const FACT_RATE: f32 = 0.005;
const LAYER_RATE: f32 = 0.003;
const ADAM: Adam = Adam { square_momentum: 0.99, damping: 0.02, decay: 0.1 };
/// No player counts for more games than this in an epoch.
const MOST_GAMES: f64 = 300.0;
const BULLET_SHARE: f64 = 0.5;
/// So often the moves before are hidden, as they are when a position is given alone.
const FORGETFULNESS: f64 = 0.06;

/// A move that someone played.
struct Sample<'a> {
    game: &'a Game,
    ply: usize,
    /// Kept for the later epochs, since it is much of the work.
    foresight: OnceLock<Box<[Foresight]>>,
}

impl Sample<'_> {
    /// The chance that an epoch includes it.
    fn share(&self) -> f64 {
        let speed = if self.game.is_bullet { BULLET_SHARE } else { 1.0 };
        speed * (MOST_GAMES / self.game.mover(self.ply).games as f64).min(1.0)
    }

    fn foresee(&self) -> &[Foresight] {
        self.foresight.get_or_init(|| {
            let mut positions = Vec::new();
            let moment = self.game.moment(self.ply, 0, &mut positions);
            Foresight::of(moment.position(), &moment.position().legal_moves())
        })
    }

    /// Fills `description`, and gives the number of the move that was played.
    fn describe(&self, description: &mut Description, rng: &mut Rng) -> usize {
        let memory = if rng.chance(FORGETFULNESS) { rng.below(3) / 2 } else { Moment::MEMORY };
        let mut positions = Vec::with_capacity(memory + 1);
        let moment = self.game.moment(self.ply, memory, &mut positions);
        let moves = moment.position().legal_moves();
        description.fill(&moment, &moves, self.foresee());
        let played = self.game.moves[self.ply];
        moves.iter().position(|&legal| legal == played).expect("the games were checked")
    }
}

/// The samples of all epochs, in the order in which they are learnt.
fn schedule(samples: &[Sample], epochs: f64, rng: &mut Rng) -> Vec<u32> {
    let mut order = Vec::new();
    for epoch in 0..epochs.ceil() as u32 {
        let (start, part) = (order.len(), (epochs - f64::from(epoch)).min(1.0));
        let is_drawn = |&index: &u32| rng.chance(part * samples[index as usize].share());
        order.extend((0..samples.len() as u32).filter(is_drawn));
        rng.shuffle(&mut order[start..]);
    }
    order
}

pub fn random(rng: &mut Rng) -> Network {
    let mut network = Network::zeros();
    for (part, spread) in network.parts().into_iter().zip([0.03, 0.02, 0.12, 0.15]) {
        part.numbers_mut().fill_with(|| (rng.normal() * spread) as f32);
    }
    let bias = network.steer.row_mut(network.steer.height() - 1);
    bias[Steering::LAST].fill_with(|| (rng.normal() * 0.15) as f32);
    network
}

#[simd]
fn descend<S: Simd>(_simd: S, tuned: &mut Tuned, slopes: [&mut [f32]; LEARNERS], step: Step) {
    let [sums, more] = slopes;
    sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += std::mem::take(more));
    tuned.descend(0, sums, step);
}

fn copy(tuned: &[Tuned; 4], network: &mut Network) {
    for (part, tuned) in network.parts().into_iter().zip(tuned) {
        part.numbers_mut().copy_from_slice(&tuned.weights);
    }
}

pub fn fit(
    games: &[Game],
    epochs: f64,
    seed: u64,
    checkpoint: &Checkpoint,
) -> anyhow::Result<Network> {
    let samples: Vec<_> = (games.iter().filter(|game| game.is_for_training()))
        .flat_map(|game| (0..game.moves.len()).map(move |ply| (game, ply)))
        .map(|(game, ply)| Sample { game, ply, foresight: OnceLock::new() })
        .collect();
    let mut rng = Rng::new(seed);
    let (mut network, order) = (random(&mut rng), schedule(&samples, epochs, &mut rng));
    ensure!(!order.is_empty(), "there are no moves to learn from");
    let mut tuned = network.parts().map(|part| Tuned::new(part.numbers().to_vec()));
    let done = checkpoint.resume(&mut tuned.each_mut())?;
    let weights: usize = tuned.iter().map(|part| part.weights.len()).sum();
    eprintln!("{weights} weights learn from {} moves in {} draws", samples.len(), order.len());
    copy(&tuned, &mut network);

    let steps = order.len().div_ceil(BATCH) as u64;
    let (progress, mut loss, mut seen) = (Progress::new(done, steps), 0.0, 0);
    let mut learners = [(); LEARNERS].map(|()| Learner::new());
    for (step, batch) in (1..).zip(order.chunks(BATCH)).skip(done as usize) {
        let shares = learners.par_iter_mut().zip(batch.par_chunks(BATCH / LEARNERS)).enumerate();
        let losses = shares.map(|(number, (learner, share))| {
            let rng = &mut Rng::stream(seed, step * LEARNERS as u64 + number as u64);
            learner.learn(&network, &samples, share, rng)
        });
        loss += losses.sum::<f64>();
        seen += batch.len();
        let pace = (step as f32 / WARM_UP_STEPS).min(1.0 - (step - 1) as f32 / steps as f32);
        let [first, second] = learners.each_mut().map(|at| at.gradient.slopes.parts());
        let rates = [FACT_RATE, LAYER_RATE, LAYER_RATE, LAYER_RATE];
        for (((tuned, first), second), rate) in tuned.iter_mut().zip(first).zip(second).zip(rates) {
            let slopes = [first.numbers_mut(), second.numbers_mut()];
            fastest!(simd => descend(simd, tuned, slopes, ADAM.step(step, rate * pace)));
        }
        copy(&tuned, &mut network);
        progress.reach(step);
        if step % STEPS_BETWEEN_SAVES == 0 || step == steps {
            checkpoint.save(step, &tuned.each_mut())?;
        }
        if step % steps.div_ceil(REPORTS).max(STEPS_BETWEEN_SAVES) == 0 || step == steps {
            let tuning = Guesses::of(&network, games, Group::Tuning, Moment::MEMORY).headline();
            progress.report(step, &format!("loss {:.4}; tuning: {tuning}", loss / seen as f64));
            (loss, seen) = (0.0, 0);
        }
    }
    Ok(network)
}

/// One thread's work on a batch.
struct Learner {
    gradient: Gradient,
    descriptions: Vec<Description>,
}

impl Learner {
    fn new() -> Self {
        Self { gradient: Gradient::new(), descriptions: vec![Description::default(); GROUP] }
    }

    /// Adds the slopes of the samples that `share` numbers, and gives their loss.
    fn learn(
        &mut self,
        network: &Network,
        samples: &[Sample],
        share: &[u32],
        rng: &mut Rng,
    ) -> f64 {
        let Self { gradient, descriptions } = self;
        gradient.follow(network);
        let losses = share.chunks(GROUP).map(|group| {
            let choices: Vec<_> = (group.iter().zip(&mut *descriptions))
                .map(|(&index, description)| samples[index as usize].describe(description, rng))
                .collect();
            let described = &descriptions[..group.len()];
            fastest!(simd => gradient.learn(simd, network, described, &choices, rng))
        });
        losses.sum()
    }
}
