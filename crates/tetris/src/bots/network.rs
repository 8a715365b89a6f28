//! The small network behind `best`: looked-up rows, summed, then two dense layers.
//!
//! A position is a few dozen *inputs*, each the number of a row. There is no fused or reordered
//! arithmetic, so every processor gives the same answer.

use parlor_base::InputError;

/// The length of a looked-up row.
pub const ROW: usize = 32;
/// Units in the second layer.
pub const HIDDEN: usize = 16;
/// What a unit lets through of a negative sum.
pub const LEAK: f32 = 1.0 / (1 << LEAK_SHIFT) as f32;

const LEAK_SHIFT: u32 = 3;
/// Rows are whole numbers of this many parts of one.
const PARTS: f32 = 1024.0;
const HEADER: &[u8] = b"Parlor Tetris network 1\n";
const DENSE_BYTES: usize = size_of::<Dense>();

/// The layers after the sum.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dense {
    /// From each summed unit to the second layer.
    pub hidden: [[f32; HIDDEN]; ROW],
    /// From the second layer to the answer.
    pub output: [f32; HIDDEN],
}

impl Dense {
    /// Layers that answer nothing.
    pub const ZERO: Self = Self { hidden: [[0.0; HIDDEN]; ROW], output: [0.0; HIDDEN] };

    /// Every weight, in the order of the file.
    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        self.hidden.as_flattened_mut().iter_mut().chain(&mut self.output)
    }

    /// The second layer before its activation.
    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "with iterators it is not vectorised")]
    pub fn second_layer(&self, units: &[f32; ROW]) -> [f32; HIDDEN] {
        // Four running sums, because one would wait on each addition.
        let mut sums = [[0.0; HIDDEN]; 4];
        for first in (0..ROW).step_by(4) {
            for part in 0..4 {
                for to in 0..HIDDEN {
                    sums[part][to] += units[first + part] * self.hidden[first + part][to];
                }
            }
        }
        let mut layer = [0.0; HIDDEN];
        for to in 0..HIDDEN {
            layer[to] = (sums[0][to] + sums[1][to]) + (sums[2][to] + sums[3][to]);
        }
        layer
    }

    /// The network's answer, from what [`Dense::second_layer`] gave.
    #[inline(always)]
    pub fn answer(&self, layer: &[f32; HIDDEN]) -> f32 {
        let mut units = *layer;
        for unit in &mut units {
            *unit = activate(*unit);
        }
        Self::dot(&units, &self.output)
    }

    /// The sum of products, added in an order that suits vector registers.
    #[inline(always)]
    pub fn dot(first: &[f32; HIDDEN], second: &[f32; HIDDEN]) -> f32 {
        let mut terms = [0.0; HIDDEN];
        for unit in 0..HIDDEN {
            terms[unit] = first[unit] * second[unit];
        }
        for half in [8, 4, 2, 1] {
            for unit in 0..half {
                terms[unit] += terms[unit + half];
            }
        }
        terms[0]
    }
}

/// The leaky rectifier of both layers.
#[inline(always)]
pub fn activate(sum: f32) -> f32 {
    if sum > sum * LEAK { sum } else { sum * LEAK }
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
struct Row([i16; ROW]);

impl Row {
    #[inline(always)]
    fn add_to(&self, sums: &mut [i16; ROW]) {
        for (sum, weight) in sums.iter_mut().zip(self.0) {
            *sum = sum.wrapping_add(weight);
        }
    }
}

/// Weights that turn a position's inputs into one number.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    rows: Vec<Row>,
    dense: Dense,
}

impl Network {
    /// Rounds the weights that training made.
    pub fn new<'a>(rows: impl Iterator<Item = &'a [f32; ROW]>, dense: Dense) -> Self {
        let round = |weight: f32| (weight * PARTS + 0.5f32.copysign(weight)) as i16;
        Self { rows: rows.map(|row| Row(row.map(round))).collect(), dense }
    }

    /// The weights as [`Network::new`] takes them.
    pub fn weights(&self) -> (Vec<[f32; ROW]>, Dense) {
        let rows = self.rows.iter().map(|row| row.0.map(|weight| f32::from(weight) / PARTS));
        (rows.collect(), self.dense)
    }

    /// Reads a weights file, which must have `rows` rows.
    pub fn from_bytes(bytes: &[u8], rows: usize) -> Result<Self, InputError> {
        let body = bytes.strip_prefix(HEADER);
        let body = body.ok_or_else(|| InputError::new("not a Tetris network of version 1"))?;
        if body.len() != DENSE_BYTES + rows * size_of::<Row>() {
            return Err(InputError::new(format!("not a whole network of {rows} rows")));
        }
        let (dense_bytes, row_bytes) = body.split_at(DENSE_BYTES);
        let mut dense = Dense::ZERO;
        for (weight, &bytes) in dense.weights().zip(dense_bytes.as_chunks().0) {
            *weight = f32::from_le_bytes(bytes);
        }
        let rows = row_bytes.as_chunks().0.as_chunks::<ROW>().0;
        Ok(Self { rows: rows.iter().map(|row| Row(row.map(i16::from_le_bytes))).collect(), dense })
    }

    /// Reads weights that are part of the program.
    pub(super) fn shipped(bytes: &[u8], rows: usize) -> Self {
        Self::from_bytes(bytes, rows).expect("the shipped weights fit the inputs")
    }

    /// The weights file: a header line, the dense layers, then the rows, all little-endian.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = HEADER.to_vec();
        bytes.extend({ self.dense }.weights().flat_map(|weight| weight.to_le_bytes()));
        bytes.extend(self.rows.iter().flat_map(|row| row.0).flat_map(i16::to_le_bytes));
        bytes
    }

    /// The answer for one position, whose inputs are those of its `board` and some `others`.
    #[inline(always)]
    pub(super) fn evaluate(&self, board: impl Iterator<Item = u32>, others: &[u32]) -> f32 {
        // Plain loops: a chained iterator is not inlined, and so misses the wide instructions.
        let mut sums = [0i16; ROW];
        for input in board {
            self.rows[input as usize].add_to(&mut sums);
        }
        for &input in others {
            self.rows[input as usize].add_to(&mut sums);
        }
        let mut units = [0.0; ROW];
        for unit in 0..ROW {
            units[unit] = f32::from(sums[unit].max(sums[unit] >> LEAK_SHIFT));
        }
        self.dense.answer(&self.dense.second_layer(&units)) / PARTS
    }
}

/// A position's inputs as training keeps them.
pub fn collect<const N: usize>(mut inputs: impl Iterator<Item = u32>) -> [u16; N] {
    std::array::from_fn(|_| inputs.next().expect("a position has all its inputs") as u16)
}
