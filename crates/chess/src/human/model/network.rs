//! The network that scores moves from their facts.
//!
//! The position's facts pass through one layer and come out as the *steering* of all its moves. A
//! move's facts are summed with its piece's, shifted by the steering and passed through two layers.
//! The steering also says how to weigh the first sum and the last layer into a score.

use std::ops::Range;

use parlor_simd::prelude::*;

use super::Description;
use super::matrix::{Matrix, add_product, add_rows, dot};

/// The length of a fact's row.
pub const WIDTH: usize = 192;
/// The width of the layers that a move passes through.
pub const DEEP: usize = 64;

const HEADING: &[u8] = b"parlor human network 1\n";

/// The weights. The last row of each layer is its bias.
#[derive(Debug)]
pub struct Network {
    /// A row for each kind of fact.
    pub facts: Matrix,
    /// From the position to its steering.
    pub steer: Matrix,
    /// The layers of a move.
    pub layers: [Matrix; 2],
}

impl Network {
    /// A network to which all moves look alike.
    pub fn zeros() -> Self {
        Self {
            facts: Matrix::new(Description::kinds(), WIDTH),
            steer: Matrix::new(WIDTH + 1, Steering::LAST.end),
            layers: [WIDTH, DEEP].map(|inputs| Matrix::new(inputs + 1, DEEP)),
        }
    }

    /// All the weights, in the order of the file.
    pub fn parts(&mut self) -> [&mut Matrix; 4] {
        let [first, second] = &mut self.layers;
        [&mut self.facts, &mut self.steer, first, second]
    }

    /// A heading, and then each row as its unit and a signed byte for each weight.
    pub fn to_bytes(&mut self) -> Vec<u8> {
        let mut bytes = HEADING.to_vec();
        for row in self.parts().into_iter().flat_map(Matrix::rows_mut) {
            let unit = row.iter().fold(0f32, |most, weight| most.max(weight.abs())) / 127.0;
            bytes.extend(unit.to_le_bytes());
            bytes.extend(row.iter().map(|weight| (weight / unit).round() as i8 as u8));
        }
        bytes
    }

    /// Reads what [`Network::to_bytes`] wrote, unless it is of another shape.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (mut network, mut rest) = (Self::zeros(), bytes.strip_prefix(HEADING)?);
        for row in network.parts().into_iter().flat_map(Matrix::rows_mut) {
            let (unit, bytes) =
                rest.split_off(..size_of::<f32>() + row.len())?.split_first_chunk()?;
            let unit = f32::from_le_bytes(*unit);
            row.iter_mut().zip(bytes).for_each(|(at, &byte)| *at = f32::from(byte as i8) * unit);
        }
        rest.is_empty().then_some(network)
    }

    /// The score of each move: the logarithm of its chance, up to a constant.
    #[simd]
    pub fn scores<S: Simd>(&self, simd: S, description: &Description) -> Vec<f32> {
        let (mut steering, mut scoring) = (Steering::default(), Scoring::default());
        steering.run(simd, self, std::slice::from_ref(description));
        scoring.run(simd, self, description, steering.outputs.row(0));
        scoring.scores
    }
}

#[inline(always)]
fn pass<S: Simd>(simd: S, inputs: &Matrix, layer: &Matrix, outputs: &mut Matrix) {
    outputs.fill(inputs.height(), layer.row(inputs.width()));
    add_product(simd, outputs, inputs.grid(), layer);
}

/// The work on some positions, with a row for each.
#[derive(Debug)]
pub struct Steering {
    /// The rectified sums of the positions' facts.
    pub inputs: Matrix,
    /// The steering.
    pub outputs: Matrix,
}

impl Default for Steering {
    fn default() -> Self {
        Self { inputs: Matrix::new(0, WIDTH), outputs: Matrix::new(0, Self::LAST.end) }
    }
}

impl Steering {
    /// The part that is added to a move's sum.
    pub const SHIFT: Range<usize> = 0..WIDTH;
    /// The part that weighs a move's sum.
    pub const FIRST: Range<usize> = WIDTH..2 * WIDTH;
    /// The part that weighs a move's last layer.
    pub const LAST: Range<usize> = 2 * WIDTH..2 * WIDTH + DEEP;

    /// Works out the steering of each position.
    #[simd]
    pub fn run<S: Simd>(&mut self, simd: S, network: &Network, descriptions: &[Description]) {
        self.inputs.fill(descriptions.len(), &[0.0; WIDTH]);
        for (sum, description) in self.inputs.rows_mut().zip(descriptions) {
            add_rows(simd, sum, &network.facts, description.position());
        }
        self.inputs.rectify();
        pass(simd, &self.inputs, &network.steer, &mut self.outputs);
    }
}

/// The work on one position, with a row for each move.
#[derive(Debug)]
pub struct Scoring {
    pieces: Matrix,
    /// The sums of the moves' facts.
    pub sums: Matrix,
    /// The inputs of each layer, and the output of the last.
    pub stages: [Matrix; 3],
    /// The result.
    pub scores: Vec<f32>,
}

impl Default for Scoring {
    fn default() -> Self {
        let [pieces, sums] = [WIDTH; 2].map(|width| Matrix::new(0, width));
        let stages = [WIDTH, DEEP, DEEP].map(|width| Matrix::new(0, width));
        Self { pieces, sums, stages, scores: Vec::new() }
    }
}

impl Scoring {
    /// Scores the moves of a position with this `steering`.
    #[simd]
    pub fn run<S: Simd>(
        &mut self,
        simd: S,
        network: &Network,
        description: &Description,
        steering: &[f32],
    ) {
        let Self { pieces, sums, stages: [first, second, last], scores } = self;
        pieces.fill(description.pieces().len(), &[0.0; WIDTH]);
        for (sum, facts) in pieces.rows_mut().zip(description.pieces()) {
            add_rows(simd, sum, &network.facts, facts);
        }
        sums.resize(description.moves().len());
        first.fill(sums.height(), &steering[Steering::SHIFT]);
        for (index, (piece, facts)) in description.moves().enumerate() {
            let sum = sums.row_mut(index);
            sum.copy_from_slice(pieces.row(piece));
            add_rows(simd, sum, &network.facts, facts);
            first.row_mut(index).iter_mut().zip(&*sum).for_each(|(shift, sum)| *shift += sum);
        }
        first.rectify();
        pass(simd, first, &network.layers[0], second);
        second.rectify();
        pass(simd, second, &network.layers[1], last);
        last.rectify();
        scores.clear();
        for index in 0..sums.height() {
            let direct = dot(simd, sums.row(index), &steering[Steering::FIRST]);
            scores.push(direct + dot(simd, last.row(index), &steering[Steering::LAST]));
        }
    }
}

/// The exponential of a number up to zero. The system's own differs from machine to machine.
fn exp(power: f64) -> f64 {
    const SQUARINGS: u32 = 12;
    let small = power.max(-80.0) / f64::from(1 << SQUARINGS);
    (0..SQUARINGS).fold(1.0 + small * (1.0 + small / 2.0), |root, _| root * root)
}

/// Turns scores into chances that add up to one.
pub fn softmax(scores: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut chances: Vec<_> = scores.collect();
    let highest = chances.iter().copied().fold(f64::MIN, f64::max);
    chances.iter_mut().for_each(|score| *score = exp(*score - highest));
    let total: f64 = chances.iter().sum();
    chances.iter_mut().for_each(|chance| *chance /= total);
    chances
}
