//! Both passes through a strip of the first layer's neurons, and the part of the heads that
//! weighs their products.
//!
//! Nearly all of the time goes on adding rows. So those are small integers in both directions, and
//! are taken one strip at a time, which mostly stays in the cache. The forward pass therefore sees
//! the very weights that the engine will.

use parlor_chess::engine::layout::{
    BUCKETS, DROPPED_BITS, HIDDEN, PRODUCT_ONE, PairWeights, ROW_ONE, SATURATED, TwinTotal,
};
use parlor_simd::prelude::*;
use parlor_simd::rounded;

use crate::batch::Batch;

/// The first half of a strip's columns multiply the second.
pub const COLUMNS: usize = 64;
pub const PRODUCTS: usize = COLUMNS / 2;
/// Each bucket's head has a half for the mover, and one for the opponent.
pub const HALVES: usize = 2 * BUCKETS;

/// A number for each column.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Columns<T>(pub [T; COLUMNS]);

/// The two weights behind each product.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Twins(pub [i16; PRODUCTS]);

/// A number for each hidden number and each product, in one half of a head.
pub type HeadPart = [[f32; PRODUCTS]; HIDDEN];

/// How steeply the loss rises with the hidden numbers of one view's sample.
pub struct Blame {
    pub view: usize,
    pub slopes: [f32; HIDDEN],
    /// And with each of its products, whatever they are weighed by.
    pub cost: f32,
}

/// The gradient of a strip's weights.
pub struct Gradient {
    /// In multiples of `unit`. They saturate, which only clips the gradient.
    pub rows: Vec<Columns<i16>>,
    pub unit: f32,
    pub heads: Vec<HeadPart>,
}

pub struct Strip {
    pub rows: Vec<Twins>,
    pub heads: [[PairWeights; PRODUCTS / 2]; HALVES],
    /// Each view's clipped sums.
    activations: Vec<Columns<u8>>,
    /// What the strip adds to the hidden numbers of each view's sample.
    pub totals: Vec<[i32; HIDDEN]>,
}

impl Strip {
    pub fn blank(rows: usize) -> Self {
        Self {
            rows: vec![Twins([0; PRODUCTS]); rows],
            heads: [[PairWeights([0; 2 * HIDDEN]); PRODUCTS / 2]; HALVES],
            activations: Vec::new(),
            totals: Vec::new(),
        }
    }

    #[simd]
    pub fn forward<S: Simd>(&mut self, simd: S, batch: &Batch) {
        self.activations.resize(batch.views.len(), Columns([0; COLUMNS]));
        self.totals.resize(batch.views.len(), [0; HIDDEN]);
        let results = self.activations.iter_mut().zip(&mut self.totals);
        for (view, (activations, totals)) in batch.views.iter().zip(results) {
            let (rows, mut sums) = (batch.rows(view), TwinTotal::<S, i16x32<S>>::new(simd));
            for &row in rows {
                sums.add(&self.rows[usize::from(row)].0);
            }
            let (one, other) = sums.parted(rows.len() as i16);
            let (one, other) = (one.max(0).min(SATURATED), other.max(0).min(SATURATED));
            one.cast_unsigned()
                .relaxed_narrow(other.cast_unsigned())
                .store_array(&mut activations.0);
            let pairs: i32x16<S> = ((one * other) >> DROPPED_BITS).bitcast();
            let mut total = i32x16::splat(simd, 0);
            for (weights, &pair) in self.heads[usize::from(view.half)].iter().zip(pairs.as_array())
            {
                total += weights.weigh(simd, pair);
            }
            total.store_array(totals);
        }
    }

    /// Adds the gradient over the batch that last went forward. `heads` are the strip's in floats.
    #[simd]
    pub fn backward<S: Simd>(
        &self,
        simd: S,
        batch: &Batch,
        blames: &[Blame],
        heads: &[HeadPart],
        gradient: &mut Gradient,
    ) {
        let scale = 1.0 / (gradient.unit * f32::from(ROW_ONE));
        for blame in blames {
            let (view, active) = (&batch.views[blame.view], &self.activations[blame.view].0);
            let half = usize::from(view.half);
            let of_products =
                through_head(simd, blame, active, &heads[half], &mut gradient.heads[half]);
            let mut of_sums = [[0; PRODUCTS]; 2];
            for at in 0..PRODUCTS {
                let (one, other, slope) =
                    (active[at], active[PRODUCTS + at], of_products[at] * scale);
                of_sums[0][at] =
                    rounded(slope * f32::from(other * u8::from(can_move(one))), STEEPEST);
                of_sums[1][at] =
                    rounded(slope * f32::from(one * u8::from(can_move(other))), STEEPEST);
            }
            let of_sums =
                [i16x32::load_array(simd, of_sums[0]), i16x32::load_array(simd, of_sums[1])];
            for &row in batch.rows(view) {
                let sums = gradient.rows[usize::from(row)].0.as_chunks_mut::<PRODUCTS>().0;
                for (sums, slopes) in sums.iter_mut().zip(of_sums) {
                    i16x32::load_array_ref(simd, sums).saturating_add(slopes).store_array(sums);
                }
            }
        }
    }
}

/// The most that one view adds to a row's gradient.
const STEEPEST: f32 = 8000.0;

/// Adds to the `gradient` of a head's `weights`, and gives that of the products.
#[inline(always)]
fn through_head<S: Simd>(
    simd: S,
    blame: &Blame,
    active: &[u8; COLUMNS],
    weights: &HeadPart,
    gradient: &mut HeadPart,
) -> [f32; PRODUCTS] {
    let (mut products, mut of_products) = ([0.0; PRODUCTS], [0.0; PRODUCTS]);
    for at in 0..PRODUCTS {
        let product = (i16::from(active[at]) * i16::from(active[PRODUCTS + at])) >> DROPPED_BITS;
        products[at] = f32::from(product) / f32::from(PRODUCT_ONE);
    }
    for start in [0, 16] {
        let products = f32x16::from_slice(simd, &products[start..][..16]);
        let mut total = f32x16::splat(simd, blame.cost);
        for hidden in 0..HIDDEN {
            let (slope, sums) = (blame.slopes[hidden], &mut gradient[hidden][start..][..16]);
            total = f32x16::from_slice(simd, &weights[hidden][start..][..16]).mul_add(slope, total);
            products.mul_add(slope, f32x16::from_slice(simd, sums)).store_slice(sums);
        }
        total.store_slice(&mut of_products[start..][..16]);
    }
    of_products
}

/// Whether a clipped sum would follow a small change.
#[inline(always)]
fn can_move(active: u8) -> bool {
    (1..SATURATED as u8).contains(&active)
}
