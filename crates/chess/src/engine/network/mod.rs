//! The network that scores positions, updated move by move.
//!
//! A move changes at most four features, so each ply's sums come from those of the ply before.
//! Many positions are never scored, so the sums are brought up to date only when one is.

mod kernel;
mod weights;

use shakmaty::{Color, Piece, Square};

use super::board::{Board, Change};
use super::layout::{BIAS_ONE, HIDDEN_ONE, OUTPUT_ONE, OUTPUT_SCORE, Viewpoint, WIDTH, bucket};
use super::score::MAX_PLY;
use kernel::{Kernel, Weigh};
use weights::{NETWORK, Row, Weights};

/// The first layer after one move of the line being searched. Arrays have an entry a colour.
#[derive(Clone)]
struct Layer {
    sums: [Row; 2],
    ready: [bool; 2],
    views: [Viewpoint; 2],
    change: Option<Change>,
}

pub struct Network {
    weights: &'static Weights,
    layers: Vec<Layer>,
    top: usize,
}

impl Network {
    pub fn new() -> Self {
        let blank = Layer {
            sums: [const { Row([0; WIDTH]) }; 2],
            ready: [false; 2],
            views: [Viewpoint::new(Color::White, Square::A1); 2],
            change: None,
        };
        Self { weights: &NETWORK, layers: vec![blank; MAX_PLY + 1], top: 0 }
    }

    /// Starts a line at `board`.
    pub fn start(&mut self, board: &Board) {
        self.top = 0;
        self.describe_top(board, None);
        self.score(board);
    }

    /// Follows a move that made `change` and led to `board`.
    #[inline(always)]
    pub fn push(&mut self, board: &Board, change: Change) {
        self.top += 1;
        self.describe_top(board, Some(change));
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        self.top -= 1;
    }

    /// The mover's score on `board`, where the line has arrived.
    #[inline(always)]
    pub fn score(&mut self, board: &Board) -> i32 {
        kernel::run(Scoring { network: self, board })
    }

    #[inline(always)]
    fn describe_top(&mut self, board: &Board, change: Option<Change>) {
        let layer = &mut self.layers[self.top];
        (layer.ready, layer.change) = ([false; 2], change);
        for side in Color::ALL {
            layer.views[side as usize] = Viewpoint::new(side, board.king(side));
        }
    }

    #[inline(always)]
    fn catch_up(&mut self, board: &Board, side: usize) {
        let view = self.layers[self.top].views[side];
        let mut known = self.top;
        while !self.layers[known].ready[side] {
            if known == 0 || self.layers[known - 1].views[side] != view {
                return self.recompute(board, side);
            }
            known -= 1;
        }
        for ply in known..self.top {
            if let [before, after, ..] = &mut self.layers[ply..] {
                after.follow(before, side, self.weights);
            }
        }
    }

    /// Sums every piece: at the start, and when a king crosses the middle and mirrors its view.
    #[inline(always)]
    fn recompute(&mut self, board: &Board, side: usize) {
        let layer = &mut self.layers[self.top];
        layer.sums[side].clone_from(&self.weights.biases);
        for (piece, square) in board.pieces() {
            let row = &self.weights.features[layer.views[side].feature(piece, square)];
            for (sum, weight) in layer.sums[side].0.iter_mut().zip(&row.0) {
                *sum = sum.wrapping_add(*weight);
            }
        }
        layer.ready[side] = true;
    }
}

impl Layer {
    #[inline(always)]
    fn follow(&mut self, before: &Self, side: usize, weights: &Weights) {
        let change = self.change.expect("only the first layer follows no move");
        let view = self.views[side];
        let row = |(piece, square): (Piece, Square)| &weights.features[view.feature(piece, square)];
        let (sums, before) = (&mut self.sums[side], &before.sums[side]);
        let (placed, lifted) = (row(change.placed), row(change.lifted));
        match (change.also_placed, change.also_lifted) {
            (_, None) => combine(sums, [before, placed], [lifted]),
            (None, Some(victim)) => combine(sums, [before, placed], [lifted, row(victim)]),
            (Some(to), Some(from)) => combine(sums, [before, placed, row(to)], [lifted, row(from)]),
        }
        self.ready[side] = true;
    }
}

#[inline(always)]
fn combine<const A: usize, const S: usize>(sums: &mut Row, added: [&Row; A], taken: [&Row; S]) {
    for (index, sum) in sums.0.iter_mut().enumerate() {
        let total = added.iter().fold(0_i16, |total, row| total.wrapping_add(row.0[index]));
        *sum = taken.iter().fold(total, |total, row| total.wrapping_sub(row.0[index]));
    }
}

struct Scoring<'a> {
    network: &'a mut Network,
    board: &'a Board,
}

impl Kernel for Scoring<'_> {
    #[inline(always)]
    fn run(self, weigher: impl Weigh) -> i32 {
        let Self { network, board } = self;
        for side in 0..2 {
            network.catch_up(board, side);
        }
        let sums = &network.layers[network.top].sums;
        let sums = [&sums[board.turn as usize], &sums[!board.turn as usize]];
        let bucket = bucket(board.piece_count.into());
        let total = weigher.weigh(sums, &network.weights.outputs[bucket]);
        let (hidden_one, bias) = (i32::from(HIDDEN_ONE), network.weights.output_biases[bucket]);
        total / (hidden_one * hidden_one * i32::from(OUTPUT_ONE) / OUTPUT_SCORE)
            + i32::from(bias) * OUTPUT_SCORE / i32::from(BIAS_ONE)
    }
}

#[cfg(test)]
mod tests {
    use parlor_base::{Rng, TurnGame};

    use super::*;
    use crate::engine::board::Move;
    use crate::engine::tests::random_games;

    #[test]
    fn lazy_vector_updates_match_the_plain_twin_from_scratch() {
        let (mut network, mut twin, mut rng) = (Network::new(), Network::new(), Rng::new(1));
        for game in random_games(30) {
            let mut board = Board::new(&game.positions()[0]);
            network.start(&board);
            for &played in game.moves().iter().take(MAX_PLY) {
                let change = board.play(Move::of(played));
                network.push(&board, change);
                if rng.chance(0.5) {
                    twin.describe_top(&board, None);
                    let expected = kernel::run_plain(Scoring { network: &mut twin, board: &board });
                    assert_eq!(network.score(&board), expected);
                }
            }
        }
    }
}
