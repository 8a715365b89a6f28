//! The embedded weights.

use std::array::from_fn;
use std::sync::LazyLock;

use crate::engine::layout::{BUCKETS, FEATURES, HEADER, WEIGHTS, WIDTH};

/// A file of another shape does not compile.
static FILE: &[u8; HEADER.len() + 2 * WEIGHTS] = include_bytes!(env!("NETWORK_FILE"));

pub static NETWORK: LazyLock<Weights> = LazyLock::new(Weights::embedded);

/// A value for each neuron of one side.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row(pub [i16; WIDTH]);

pub struct Weights {
    pub features: Vec<Row>,
    pub biases: Row,
    /// For each bucket, the weights of the mover's neurons and of the opponent's.
    pub outputs: Vec<[Row; 2]>,
    pub output_biases: [i16; BUCKETS],
}

impl Weights {
    fn embedded() -> Self {
        let body = FILE.strip_prefix(HEADER).expect("the embedded network has this format");
        let (rows, output_biases) = body.as_chunks::<2>().0.as_chunks::<WIDTH>();
        let row = |index: usize| Row(rows[index].map(i16::from_le_bytes));
        let output = |bucket| from_fn(|side| row(FEATURES + 1 + 2 * bucket + side));
        Self {
            features: (0..FEATURES).map(row).collect(),
            biases: row(FEATURES),
            outputs: (0..BUCKETS).map(output).collect(),
            output_biases: from_fn(|bucket| i16::from_le_bytes(output_biases[bucket])),
        }
    }
}
