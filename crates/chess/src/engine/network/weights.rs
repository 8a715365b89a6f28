//! The embedded weights. The engine is compiled for their shape.

use std::array::from_fn;
use std::sync::LazyLock;

use crate::engine::layout::{EMBEDDED, PairWeights, Parts, Shape, Tail, twins};

pub const SHAPE: Shape = Shape::of(EMBEDDED).expect("the embedded file is a network").0;
pub const WIDTH: usize = SHAPE.width;
/// The pairs of products, both sides' together.
pub const PAIRS: usize = WIDTH / 2;

pub static NETWORK: LazyLock<Weights> = LazyLock::new(Weights::embedded);

/// What a feature adds to each sum of one side, as twins.
#[repr(align(64))]
pub struct Row(pub [i16; WIDTH / 2]);

pub struct Weights {
    pub rows: Vec<Row>,
    heads: Vec<PairWeights>,
    pub tails: Vec<Tail>,
}

impl Weights {
    fn embedded() -> Self {
        let file = cfg_select! {
            target_family = "wasm" => &parlor_base::shipped!("src/engine/network/weights.bin"),
            _ => EMBEDDED,
        };
        let parts = Parts::of(file).expect("the embedded network is whole");
        let mut rows = Vec::with_capacity(SHAPE.rows());
        parlor_simd::prefer_huge_pages(rows.spare_capacity_mut());
        let row = |bytes: &[u8; WIDTH]| {
            Row(from_fn(|at| twins(bytes[at].cast_signed(), bytes[WIDTH / 2 + at].cast_signed())))
        };
        rows.extend(parts.rows.as_chunks().0.iter().map(row));
        Self { rows, heads: parts.heads, tails: parts.tails }
    }

    #[inline(always)]
    pub fn head(&self, bucket: usize) -> &[PairWeights; PAIRS] {
        &self.heads.as_chunks().0[bucket]
    }
}
