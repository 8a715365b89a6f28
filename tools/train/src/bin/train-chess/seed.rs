//! The random network that a fit from nothing starts with.

use std::array::from_fn;

use parlor_base::Rng;
use parlor_chess::engine::layout::{
    BUCKETS, HEAD_ONE, MARK_FEATURES, PIECE_FEATURES, PairWeights, Parts, ROW_ONE, Shape, Tail,
};

/// The file of one. Its zones start alike, and so do its buckets, which so share what a neuron means.
pub fn random_network(shape: Shape, rng: &mut Rng) -> Vec<u8> {
    let mut draw = |spread: f32| rng.normal() as f32 * spread;
    // Both kings are always there, so their rows serve as biases, which wake the neurons.
    let first_king = PIECE_FEATURES / 6 * 5 * shape.width;
    let weight = |at| {
        let weight = draw(0.04) + if at >= first_king { 0.08 } else { 0.0 };
        ((weight * f32::from(ROW_ONE)).round() as i8).cast_unsigned()
    };
    let pieces: Vec<_> = (0..PIECE_FEATURES * shape.width).map(weight).collect();
    let rows = [vec![0; MARK_FEATURES * shape.width], pieces.repeat(shape.zones())].concat();
    let pair = |_| PairWeights(from_fn(|_| draw(0.1 * f32::from(HEAD_ONE)) as i16));
    let head: Vec<_> = (0..shape.width / 2).map(pair).collect();
    let tail = Tail {
        hidden_biases: from_fn(|_| 0.4),
        second: from_fn(|_| from_fn(|_| from_fn(|_| draw(0.18)))),
        second_biases: from_fn(|_| 0.4),
        output: from_fn(|_| draw(0.2)),
        shortcut: from_fn(|at| f32::from(at == 0)),
    };
    Parts { shape, rows: &rows, heads: head.repeat(BUCKETS), tails: vec![tail; BUCKETS] }.file()
}
