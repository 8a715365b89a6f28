//! The embedded weights. The engine is compiled for their shape.

use std::array::from_fn;
use std::sync::LazyLock;

use shakmaty::{Piece, Square};

use crate::engine::layout::{BUCKETS, EMBEDDED, FEATURES, Packed, Shape, Viewpoint};

pub const SHAPE: Shape = Shape::of(EMBEDDED).expect("the embedded file is a network").0;
pub const WIDTH: usize = SHAPE.width;

pub static NETWORK: LazyLock<Weights> = LazyLock::new(Weights::embedded);

/// A value for each neuron of one side.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row(pub [i16; WIDTH]);

pub struct Weights {
    /// By zone, then by feature.
    pub features: Vec<Row>,
    pub biases: Row,
    /// For each bucket, the weights of the mover's neurons and of the opponent's.
    pub outputs: Vec<[Row; 2]>,
    pub output_biases: [i16; BUCKETS],
}

impl Weights {
    fn embedded() -> Self {
        let file = cfg_select! {
            target_family = "wasm" => &parlor_base::shipped!("src/engine/network/weights.bin"),
            _ => EMBEDDED,
        };
        let (_, mut packed) = Shape::of(file).expect("the embedded file is a network");
        let mut features = Vec::with_capacity(SHAPE.zones() * FEATURES);
        parlor_simd::prefer_huge_pages(features.spare_capacity_mut());
        features.resize_with(SHAPE.zones() * FEATURES, || Row(next(&mut packed)));
        Self {
            features,
            biases: Row(next(&mut packed)),
            outputs: (0..BUCKETS).map(|_| from_fn(|_| Row(next(&mut packed)))).collect(),
            output_biases: next(&mut packed),
        }
    }

    #[inline(always)]
    pub fn row(&self, view: Viewpoint, piece: Piece, square: Square) -> &Row {
        &self.features[view.zone() * FEATURES + view.feature(piece, square)]
    }
}

fn next<const N: usize>(packed: &mut Packed) -> [i16; N] {
    let mut weights = [0; N];
    packed.fill(&mut weights).expect("the embedded network is whole");
    weights
}
