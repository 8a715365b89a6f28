//! The network that scores positions, updated move by move.
//!
//! A move changes few features, so each ply's sums come from those of an earlier one. Many
//! positions are never scored, so the sums are brought up to date only when one is.

mod cache;
mod difference;
mod kernel;
mod weights;

use parlor_simd::prelude::*;
use shakmaty::Color;

use super::board::Board;
use super::layout::{OUTPUT_SCORE, Scene, Viewpoint, bucket};
use super::score::MAX_PLY;
use cache::Cache;
use difference::Difference;
use kernel::{Sums, weigh};
use weights::{NETWORK, SHAPE, Weights};

/// The first layer after one move of the line being searched. Arrays have an entry a colour.
#[derive(Clone)]
struct Layer {
    scene: Scene,
    /// Until then, only the men of the scene are known.
    ready: bool,
    views: [Viewpoint; 2],
    sums: [Sums; 2],
}

pub struct Network {
    weights: &'static Weights,
    layers: Vec<Layer>,
    top: usize,
    cache: Cache,
    difference: Difference,
}

impl Network {
    pub fn new() -> Self {
        let (views, sums) = (Default::default(), [Sums::ZERO; 2]);
        Self {
            weights: &NETWORK,
            layers: vec![Layer { scene: Scene::BLANK, ready: false, views, sums }; MAX_PLY + 1],
            top: 0,
            cache: Cache::new(),
            difference: Difference::default(),
        }
    }

    /// Starts a line at `board`.
    pub fn start<S: Simd>(&mut self, simd: S, board: &Board) {
        self.top = 0;
        self.describe_top(board);
        self.prepare(simd, 0);
    }

    /// Follows a move that led to `board`.
    #[inline(always)]
    pub fn push(&mut self, board: &Board) {
        self.top += 1;
        self.describe_top(board);
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        self.top -= 1;
    }

    /// The mover's score on `board`, where the line has arrived.
    #[simd]
    pub fn score<S: Simd>(&mut self, simd: S, board: &Board) -> i32 {
        // The ply before serves this position's siblings too.
        for ply in [self.top.saturating_sub(1), self.top] {
            if !self.layers[ply].ready {
                self.prepare(simd, ply);
            }
        }
        let sums = &self.layers[self.top].sums;
        let sums = [&sums[board.turn as usize], &sums[!board.turn as usize]];
        let bucket = bucket(board.piece_count.into());
        let totals = weigh(simd, sums, self.weights.head(bucket));
        (self.weights.tails[bucket].think(simd, &totals).output * OUTPUT_SCORE as f32) as i32
    }

    #[inline(always)]
    fn describe_top(&mut self, board: &Board) {
        let layer = &mut self.layers[self.top];
        (layer.scene.men, layer.ready) = (board.men(), false);
    }

    /// Makes the sums of `ply` from those of the last ply that has them.
    #[simd]
    fn prepare<S: Simd>(&mut self, simd: S, ply: usize) {
        let (earlier, [layer, ..]) = self.layers.split_at_mut(ply) else { return };
        layer.scene.survey(simd);
        let known = earlier.iter().rfind(|layer| layer.ready);
        if let Some(known) = known {
            self.difference.find(simd, &known.scene, &layer.scene);
        }
        for (side, color) in [Color::Black, Color::White].into_iter().enumerate() {
            let view = SHAPE.viewpoint(color, layer.scene.men.king(color));
            let sums = &mut layer.sums[side];
            match known {
                Some(known) if known.views[side] == view => {
                    self.difference.apply(simd, self.weights, view, &known.sums[side], sums);
                }
                _ => self.cache.refresh(simd, self.weights, view, &layer.scene, sums),
            }
            layer.views[side] = view;
        }
        layer.ready = true;
    }
}

#[cfg(test)]
mod tests {
    use parlor_base::{Rng, TurnGame};

    use super::weights::WIDTH;
    use super::*;
    use crate::engine::board::Move;
    use crate::engine::layout::{DROPPED_BITS, Features, HIDDEN, SATURATED, parted};
    use crate::engine::tests::{crowded_games, random_games};

    /// The plain twin: from scratch, and in numbers too wide to wrap.
    fn plain_score(board: &Board) -> i32 {
        let (mut scene, mut features) = (Scene::BLANK, Features::new());
        scene.men = board.men();
        fastest!(simd => scene.survey(simd));
        fastest!(simd => scene.list_beyond(simd, &Scene::BLANK, &mut features));
        let products = [board.turn, !board.turn].map(|side| {
            let view = SHAPE.viewpoint(side, board.king(side));
            let clipped = |at: usize| {
                let twins = |feature| NETWORK.rows[view.row(feature)].0[at % (WIDTH / 2)];
                let weight = |&feature| i64::from(parted(twins(feature))[at / (WIDTH / 2)]);
                features.iter().map(weight).sum::<i64>().clamp(0, SATURATED.into())
            };
            let product = |at| (clipped(at) * clipped(WIDTH / 2 + at)) >> DROPPED_BITS;
            (0..WIDTH / 2).map(product).collect::<Vec<_>>()
        });
        let (bucket, mut totals) = (bucket(board.piece_count.into()), [0; HIDDEN]);
        for (at, product) in products.concat().into_iter().enumerate() {
            for (hidden, total) in totals.iter_mut().enumerate() {
                *total += product * i64::from(NETWORK.head(bucket)[at / 2].0[2 * hidden + at % 2]);
            }
        }
        let totals = totals.map(|total| total.try_into().unwrap());
        (fastest!(simd => NETWORK.tails[bucket].think(simd, &totals)).output * OUTPUT_SCORE as f32)
            as i32
    }

    #[test]
    fn lazy_updates_match_the_plain_twin_at_every_level() {
        let games = [random_games(12), crowded_games()].concat();
        let (mut network, mut rng) = (Network::new(), Rng::new(1));
        for level in parlor_simd::levels() {
            for game in &games {
                let mut board = Board::new(&game.positions()[0]);
                dispatch!(level, simd => network.start(simd, &board));
                for &played in game.moves().iter().take(MAX_PLY) {
                    board.play(Move::of(played));
                    network.push(&board);
                    if rng.chance(0.5) {
                        let score = dispatch!(level, simd => network.score(simd, &board));
                        assert_eq!(score, plain_score(&board), "{level:?}");
                    }
                }
            }
        }
    }
}
