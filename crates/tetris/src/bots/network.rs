//! The small network behind `best`: looked-up rows, summed, then two dense layers.
//!
//! A position is a few dozen *inputs*, each the number of a row, and a row is one or more
//! *blocks* of weights. There is no fused or reordered arithmetic, so every processor gives the
//! same answer.

use parlor_base::{InputError, message};
use parlor_simd::prelude::*;

/// The weights in one block of a row.
pub const BLOCK: usize = 32;
/// Units in the second layer.
pub const HIDDEN: usize = 16;
/// What a unit lets through of a negative sum.
pub const LEAK: f32 = 1.0 / (1 << LEAK_SHIFT) as f32;

const LEAK_SHIFT: u32 = 3;
/// Rows are whole numbers of this many parts of one.
const PARTS: f32 = 1024.0;
const HEADER: &[u8] = b"Parlor Tetris network 1\n";

/// The weights from one block's units to the second layer.
pub type Spokes = [[f32; HIDDEN]; BLOCK];

/// The layers after the sum.
#[derive(Clone, Debug, PartialEq)]
pub struct Dense {
    /// To the second layer, from each block.
    pub hidden: Vec<Spokes>,
    /// From the second layer to the answer.
    pub output: [f32; HIDDEN],
}

impl Dense {
    /// Layers that answer nothing, for rows of so many `blocks`.
    pub fn zero(blocks: usize) -> Self {
        Self { hidden: vec![[[0.0; HIDDEN]; BLOCK]; blocks], output: [0.0; HIDDEN] }
    }

    /// Every weight, in the order of the file.
    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        self.hidden.as_flattened_mut().as_flattened_mut().iter_mut().chain(&mut self.output)
    }

    /// What the `units` of one block add to the second layer.
    #[inline(always)]
    pub fn share<S: Simd>(simd: S, spokes: &Spokes, units: &[f32; BLOCK]) -> f32x16<S> {
        // Four running sums, because one would wait on each addition.
        let mut sums = [f32x16::splat(simd, 0.0); 4];
        for (units, rows) in units.as_chunks::<4>().0.iter().zip(spokes.as_chunks::<4>().0) {
            for part in 0..4 {
                sums[part] += f32x16::load_array_ref(simd, &rows[part]) * units[part];
            }
        }
        (sums[0] + sums[1]) + (sums[2] + sums[3])
    }

    /// The network's answer, from the sum of every block's [share](Dense::share).
    #[inline(always)]
    pub fn answer<S: Simd>(&self, layer: f32x16<S>) -> f32 {
        Self::dot(activate(layer), &self.output)
    }

    /// The sum of products, added in the same order at every width.
    #[inline(always)]
    pub fn dot<S: Simd>(first: f32x16<S>, second: &[f32; HIDDEN]) -> f32 {
        let (low, high) = (first * f32x16::load_array_ref(first.simd, second)).split();
        let (low, high) = (low + high).split();
        let [a, b, c, d] = *(low + high);
        (a + c) + (b + d)
    }
}

/// The leaky rectifier of both layers.
#[inline(always)]
pub fn activate<S: Simd>(sums: f32x16<S>) -> f32x16<S> {
    sums.max(sums * LEAK)
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
struct Block([i16; BLOCK]);

/// Weights that turn a position's inputs into one number.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    /// The blocks of each row in turn.
    blocks: Vec<Block>,
    dense: Dense,
}

impl Network {
    /// Rounds the weights that training made: the blocks of each row in turn, and the rest.
    pub fn new(blocks: &[[f32; BLOCK]], dense: Dense) -> Self {
        let round = |weight: f32| (weight * PARTS + 0.5f32.copysign(weight)) as i16;
        Self { blocks: blocks.iter().map(|block| Block(block.map(round))).collect(), dense }
    }

    /// The weights as [`Network::new`] takes them.
    pub fn weights(self) -> (Vec<[f32; BLOCK]>, Dense) {
        let unround = |weight| f32::from(weight) / PARTS;
        (self.blocks.iter().map(|block| block.0.map(unround)).collect(), self.dense)
    }

    /// Reads a weights file, which must have `rows` rows. Its length tells how wide they are.
    pub fn from_bytes(bytes: &[u8], rows: usize) -> Result<Self, InputError> {
        const OUTPUT_BYTES: usize = size_of::<[f32; HIDDEN]>();
        let body = bytes.strip_prefix(HEADER);
        let body = body.ok_or_else(|| InputError::new(message!("tetris-network-unknown")))?;
        let for_each_block = size_of::<Spokes>() + rows * size_of::<Block>();
        let width = body.len() / for_each_block;
        if width == 0 || body.len() % for_each_block != OUTPUT_BYTES {
            return Err(InputError::new(message!("tetris-network-damaged", rows)));
        }
        let (dense_bytes, row_bytes) = body.split_at(width * size_of::<Spokes>() + OUTPUT_BYTES);
        let mut dense = Dense::zero(width);
        for (weight, &bytes) in dense.weights().zip(dense_bytes.as_chunks().0) {
            *weight = f32::from_le_bytes(bytes);
        }
        let blocks = row_bytes.as_chunks().0.as_chunks::<BLOCK>().0.iter();
        Ok(Self {
            blocks: blocks.map(|block| Block(block.map(i16::from_le_bytes))).collect(),
            dense,
        })
    }

    /// Reads weights that are part of the program.
    pub(super) fn shipped(bytes: &[u8], rows: usize) -> Self {
        Self::from_bytes(bytes, rows).expect("the shipped weights fit the inputs")
    }

    /// The weights file: a header line, the dense layers, then the rows, all little-endian.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = HEADER.to_vec();
        bytes.extend(self.dense.clone().weights().flat_map(|weight| weight.to_le_bytes()));
        bytes.extend(self.blocks.iter().flat_map(|block| block.0).flat_map(i16::to_le_bytes));
        bytes
    }

    /// The answer for one position, whose inputs are those of its `board` and some `others`.
    #[inline(always)]
    pub(super) fn evaluate<S: Simd>(
        &self,
        simd: S,
        board: impl Iterator<Item = u32> + Clone,
        others: &[u32],
    ) -> f32 {
        let (width, mut layer) = (self.dense.hidden.len(), f32x16::splat(simd, 0.0));
        for (block, spokes) in self.dense.hidden.iter().enumerate() {
            // Two loops: a chained iterator is not inlined, and so misses the wide instructions.
            let (blocks, mut sums) = (&self.blocks[block..], i16x32::splat(simd, 0));
            for input in board.clone() {
                sums += i16x32::load_array_ref(simd, &blocks[input as usize * width].0);
            }
            for &input in others {
                sums += i16x32::load_array_ref(simd, &blocks[input as usize * width].0);
            }
            let (low, high) = sums.max(sums >> LEAK_SHIFT).widen();
            let mut units = [0.0; BLOCK];
            low.to_float::<f32x16<S>>().store_slice(&mut units[..BLOCK / 2]);
            high.to_float::<f32x16<S>>().store_slice(&mut units[BLOCK / 2..]);
            layer += Dense::share(simd, spokes, &units);
        }
        self.dense.answer(layer) / PARTS
    }
}

/// A position's inputs as training keeps them.
pub fn collect<const N: usize>(mut inputs: impl Iterator<Item = u32>) -> [u16; N] {
    std::array::from_fn(|_| inputs.next().expect("a position has all its inputs") as u16)
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use parlor_base::Rng;

    use super::*;

    fn plain_answer(Network { blocks, dense }: &Network, inputs: &[u32]) -> f32 {
        let width = dense.hidden.len();
        let unit = |block: usize, at: usize| {
            let weight = |&input: &u32| blocks[input as usize * width + block].0[at];
            let sum: i16 = inputs.iter().map(weight).sum();
            f32::from(sum.max(sum >> LEAK_SHIFT))
        };
        let mut terms: [f32; HIDDEN] = from_fn(|to| {
            let share = |block: usize| {
                let product = |from: usize| unit(block, from) * dense.hidden[block][from][to];
                let [a, b, c, d] =
                    from_fn(|part| (part..BLOCK).step_by(4).map(product).sum::<f32>());
                (a + b) + (c + d)
            };
            let sum: f32 = (0..width).map(share).sum();
            sum.max(sum * LEAK) * dense.output[to]
        });
        for half in [8, 4, 2, 1] {
            (0..half).for_each(|at| terms[at] += terms[at + half]);
        }
        terms[0] / PARTS
    }

    #[test]
    fn the_vectors_match_the_plain_twin_at_every_level() {
        let (mut rng, mut dense) = (Rng::new(1), Dense::zero(3));
        dense.weights().for_each(|weight| *weight = rng.normal() as f32);
        let blocks: [[f32; BLOCK]; 3 * 50] = from_fn(|_| from_fn(|_| rng.normal() as f32));
        let network = Network::new(&blocks, dense);
        assert_eq!(Network::from_bytes(&network.to_bytes(), 50).unwrap(), network);
        for level in parlor_simd::levels().repeat(100) {
            let inputs: [u32; 9] = from_fn(|_| rng.below(50) as u32);
            let (board, others) = (inputs[..6].iter().copied(), &inputs[6..]);
            let answer = dispatch!(level, simd => network.evaluate(simd, board, others));
            assert_eq!(answer, plain_answer(&network, &inputs), "{level:?}");
        }
    }
}
