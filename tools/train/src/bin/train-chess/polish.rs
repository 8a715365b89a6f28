//! `train-chess polish`: a last stage on the engine's own searches and the results of its games.
//!
//! Such labels cost a thousand times what the teacher's do. They are too few for the first layer,
//! so only the heads learn from them.

use std::time::{Duration, Instant};

use parlor_base::{Limits, Rng};
use parlor_chess::engine::Request;
use parlor_chess::engine::layout::{OUTPUT_SCORE, PAWN};
use parlor_chess::engine::sparring::{Leaf, Sparring};
use parlor_train::Progress;
use rayon::prelude::*;
use shakmaty::{Color, Position};

use crate::model::{Learning, sigmoid};
use crate::openings::opening;
use crate::sample::Sample;
use crate::{Networks, Run};

/// A lead that counts as a win.
const WON: i32 = 8 * PAWN;
/// Plies without a capture or a pawn move that count as a draw.
const DRAWN_PLIES: u32 = 50;
/// How much of a label is the game's result. The rest is the search's score.
const RESULT_SHARE: f32 = 0.2;
const EPOCHS: usize = 4;
const BATCH: usize = 2048;
const RATE: f32 = 0.0003;

#[derive(clap::Args)]
pub struct Polish {
    /// How long to play, by the clock
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    minutes: u32,
    #[command(flatten)]
    networks: Networks,
    /// The nodes of each search
    #[arg(long, default_value_t = 4000, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    nodes: u64,
    #[command(flatten)]
    run: Run,
}

impl Polish {
    pub fn run(&self) -> anyhow::Result<()> {
        let (mut rng, length) = (self.run.begin()?, Duration::from_mins(self.minutes.into()));
        let mut model = self.networks.first()?;
        self.networks.save(&model)?;
        let (started, progress) = (Instant::now(), Progress::new(0, length.as_secs()));
        let play = |mut rng: Rng| {
            let (mut sparring, mut samples) = (Sparring::default(), Vec::new());
            while started.elapsed() < length {
                samples.extend(self.game(&mut sparring, &mut rng));
                progress.reach(started.elapsed().as_secs());
            }
            samples
        };
        let mut samples: Vec<_> = self.run.rngs(&mut rng).into_par_iter().flat_map(play).collect();
        anyhow::ensure!(
            samples.len() >= 2 * BATCH,
            "the games gave too few positions; allow more minutes"
        );
        let held_out = samples.split_off(samples.len() - samples.len() / 10);
        let before = model.loss(&held_out);
        let steps = EPOCHS * (samples.len() / BATCH);
        for _ in 0..EPOCHS {
            rng.shuffle(&mut samples);
            for batch in samples.chunks_exact(BATCH) {
                let rate = RATE * (1.0 - model.steps as f32 / steps as f32);
                model.step(batch, rate, Learning::Heads, &mut rng);
            }
        }
        let (count, after) = (samples.len(), model.loss(&held_out));
        let figures = format!("{count} positions, held-out loss from {before:.6} to {after:.6}");
        progress.report(length.as_secs(), &figures);
        self.networks.save(&model)
    }

    /// The quiet positions of one game.
    fn game(&self, sparring: &mut Sparring, rng: &mut Rng) -> Vec<Sample> {
        let (request, mut searched) = (Request::new(Limits::nodes(self.nodes)), Vec::new());
        sparring.start(opening(rng));
        let winner = loop {
            let (position, turn) = (sparring.position(), sparring.position().turn());
            if position.halfmoves() >= DRAWN_PLIES || position.is_insufficient_material() {
                break None;
            }
            let mut moves = position.legal_moves();
            if position.fullmoves().get() <= 3 {
                rng.shuffle(&mut moves);
                moves.truncate(4);
            }
            let Some((played, score)) = sparring.choose(&moves, &request, &mut Vec::new()) else {
                break sparring.position().is_check().then_some(!turn);
            };
            if score.abs() >= WON {
                break Some(if score > 0 { turn } else { !turn });
            }
            let (leaf, whole) =
                (sparring.as_leaf(score), sparring.position().fullmoves().get() > 3);
            if whole && !played.is_conversion() && leaf.is_quiet() {
                searched.push(leaf);
            }
            sparring.play(played);
        };
        searched.iter().map(|leaf| blended(leaf, winner)).collect()
    }
}

fn blended(leaf: &Leaf, winner: Option<Color>) -> Sample {
    let ((board, turn), scale) = (leaf.placed(), OUTPUT_SCORE as f32);
    let result = winner.map_or(0.5, |winner| f32::from(u8::from(winner == turn)));
    let chance = RESULT_SHARE * result + (1.0 - RESULT_SHARE) * sigmoid(leaf.score as f32 / scale);
    Sample::new(&board, turn, ((chance / (1.0 - chance)).ln() * scale).round() as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_result_pulls_a_label_towards_the_winner() {
        let level = Sparring::default().as_leaf(0);
        let winners = [Some(Color::White), None, Some(Color::Black)];
        assert_eq!(winners.map(|winner| blended(&level, winner).score), [130, 0, -130]);
    }
}
