//! The shape of the network, its weights in real numbers, and their file.

use parlor_base::{InputError, message};

use super::lines::PATTERNS;
use crate::Rules;

/// The features of a point as one side sees it.
pub const HALF: usize = 32;
/// The features of a point as both sides see it.
pub const FEATURES: usize = 2 * HALF;
/// The size of the hidden layer.
pub const HIDDEN: usize = 32;
/// What the total of the features is multiplied by on its way to the hidden layer.
pub const POOL_SCALE: f32 = 0.125;

/// A feature at its ceiling. The total over the largest board fits in 16 bits.
pub(super) const ONE: i16 = 160;
/// The whole number that stands for a weight of 1 in the file, outside the rows.
pub(super) const FILE_ONE: f32 = 1024.0;
const MAGIC: &[u8] = b"parlor gomoku network 2\n";

/// One side's part of a network, in real numbers: how it sees a point, and how it judges when it is
/// to move. Wherever there are two halves, its own view comes first.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    /// For each pattern, with the side's own marks taken for X's. A pattern without marks has zeros.
    pub rows: Vec<[f32; HALF]>,
    /// Added to each point's rows. None is above zero, so a lonely point has no features.
    pub bias: [f32; HALF],
    /// From a point's features to the log-odds of moving there: what each hidden unit adds to the
    /// weights, and last what they start from.
    pub policy: [[f32; FEATURES]; HIDDEN + 1],
    /// From each total feature to the hidden layer, and last the layer's biases.
    pub hidden: [[f32; HIDDEN]; FEATURES + 1],
    /// From the hidden layer to the log-odds of winning.
    pub output: [f32; HIDDEN],
}

impl Weights {
    /// All zeros.
    pub fn zeros() -> Self {
        Self {
            rows: vec![[0.0; HALF]; PATTERNS],
            bias: [0.0; HALF],
            policy: [[0.0; FEATURES]; HIDDEN + 1],
            hidden: [[0.0; HIDDEN]; FEATURES + 1],
            output: [0.0; HIDDEN],
        }
    }

    /// Each run of weights in the order of the file, with the whole number that stands for 1.
    fn parts(&mut self) -> [(&mut [f32], f32); 5] {
        [
            (self.rows.as_flattened_mut(), ONE.into()),
            (&mut self.bias, ONE.into()),
            (self.policy.as_flattened_mut(), FILE_ONE),
            (self.hidden.as_flattened_mut(), FILE_ONE),
            (&mut self.output, FILE_ONE),
        ]
    }
}

/// A network: the weights of X and of O. They are the same unless the rules tell the two apart.
#[derive(Clone, Debug, PartialEq)]
pub struct Sides(pub [Weights; 2]);

impl Sides {
    /// The same weights for both.
    pub fn alike(weights: Weights) -> Self {
        Self([weights.clone(), weights])
    }

    /// The weights that the bots have under `rules`.
    pub fn shipped(rules: Rules) -> Self {
        let file = match rules.is_renju() {
            true => parlor_base::shipped!("weights/renju.bin"),
            false => parlor_base::shipped!("weights/gomoku.bin"),
        };
        Self::from_bytes(&file).expect("the shipped weights are whole")
    }

    /// The weights file: a line that names its version, then 16-bit little-endian numbers for X,
    /// and for O if they differ.
    pub fn into_bytes(mut self) -> Vec<u8> {
        let (mut bytes, sides) = (MAGIC.to_vec(), if self.0[0] == self.0[1] { 1 } else { 2 });
        for (weights, one) in self.0[..sides].iter_mut().flat_map(Weights::parts) {
            bytes.extend(weights.iter().flat_map(|weight| whole(weight * one).to_le_bytes()));
        }
        bytes
    }

    /// Reads what [`Sides::into_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, InputError> {
        let mut read = Self::alike(Weights::zeros());
        let one_side = 2 * read.0[0].parts().iter().map(|part| part.0.len()).sum::<usize>();
        let is_whole = |numbers: &&[u8]| [one_side, 2 * one_side].contains(&numbers.len());
        let numbers = bytes.strip_prefix(MAGIC).filter(is_whole);
        let numbers = numbers.ok_or_else(|| InputError::new(message!("mnk-network-damaged")))?;
        let mut numbers =
            numbers.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).cycle();
        for (weights, one) in read.0.iter_mut().flat_map(Weights::parts) {
            weights
                .iter_mut()
                .zip(&mut numbers)
                .for_each(|(weight, number)| *weight = f32::from(number) / one);
        }
        Ok(read)
    }
}

pub(super) fn whole(number: f32) -> i16 {
    number.round() as i16
}

#[cfg(test)]
mod tests {
    use parlor_base::Rng;

    use super::*;

    #[test]
    fn a_file_is_read_back_the_same_or_refused() {
        let (shipped, mut rng) = (include_bytes!("../../weights/gomoku.bin"), Rng::new(1));
        for case in 0..12 {
            let mut bytes = shipped.to_vec();
            match case % 3 {
                0 => bytes[MAGIC.len() + rng.below(1000)] ^= 0x55,
                1 => bytes[rng.below(MAGIC.len())] ^= 1,
                _ => bytes.truncate(rng.below(shipped.len())),
            }
            let read = Sides::from_bytes(&bytes).ok().map(Sides::into_bytes);
            assert!(read == (case % 3 == 0).then_some(bytes), "case {case}");
        }
    }
}
