//! The weights of a strip as floats, which take the small steps that its integers cannot.

use std::array::from_fn;

use parlor_chess::engine::layout::{
    HEAD_ONE, HIDDEN, MARK_FEATURES, PIECE_FEATURES, Parts, ROW_ONE, twins,
};
use parlor_simd::prelude::*;
use parlor_simd::rounded;
use parlor_train::{Step, Tuned};

use crate::batch::Batch;
use crate::strip::{Blame, COLUMNS, Columns, Gradient, HALVES, PRODUCTS, Strip};

const LARGEST_IN_ROW: f32 = i8::MAX as f32;
const LARGEST_IN_HEAD: f32 = 4.0 * HEAD_ONE as f32;
/// The unit of the gradient is steered so that its largest sum comes to about this.
const USUAL_PEAK: i16 = 24_000;

/// How far one step moves each kind of weight.
#[derive(Clone, Copy)]
pub struct Steps {
    pub heads: Step,
    /// Those of what all zones share, and of the other rows. Without them only the heads move.
    pub rows: Option<[Step; 2]>,
}

/// A piece's weight is the sum of two: one that all zones share and that so learns from every
/// sample, and the zone's own.
pub struct Learner {
    pub strip: Strip,
    /// The rows of the marks, and the zones' own.
    rows: Tuned,
    shared: Tuned,
    heads: Tuned,
    pub gradient: Gradient,
}

/// Where the columns of the `index`th strip are in a row of this `width`.
pub fn columns(index: usize, width: usize) -> [usize; COLUMNS] {
    from_fn(|column| column / PRODUCTS * width / 2 + index * PRODUCTS + column % PRODUCTS)
}

impl Learner {
    /// The `index`th strip of `network`.
    pub fn new(network: &Parts, index: usize) -> Self {
        let (shape, columns) = (network.shape, columns(index, network.shape.width));
        let weight = |byte: u8| f32::from(byte.cast_signed()) / f32::from(ROW_ONE);
        let read = |row: &[u8]| columns.map(|column| weight(row[column]));
        let mut rows: Vec<_> = network.rows.chunks(shape.width).flat_map(read).collect();
        let zones = &mut rows[MARK_FEATURES * COLUMNS..];
        let length = PIECE_FEATURES * COLUMNS;
        let mean = |at| zones[at..].iter().step_by(length).sum::<f32>() / shape.zones() as f32;
        let shared: Vec<_> = (0..length).map(mean).collect();
        zones.iter_mut().zip(shared.iter().cycle()).for_each(|(own, shared)| *own -= shared);

        let mut heads = Vec::new();
        for half in network.heads.chunks(shape.width / 4) {
            for hidden in 0..HIDDEN {
                let weight = |&at: &usize| half[at / 2].0[2 * hidden + at % 2];
                let weights = columns[..PRODUCTS].iter().map(weight);
                heads.extend(weights.map(|weight| f32::from(weight) / f32::from(HEAD_ONE)));
            }
        }
        let gradient = Gradient {
            rows: vec![Columns([0; COLUMNS]); shape.rows()],
            unit: 1e-4,
            heads: vec![Default::default(); HALVES],
        };
        let [rows, shared, heads] = [rows, shared, heads].map(Tuned::new);
        let mut learner = Self { strip: Strip::blank(shape.rows()), rows, shared, heads, gradient };
        (0..shape.rows()).for_each(|row| learner.quantise_row(row));
        learner.quantise_heads();
        learner
    }

    /// Adds the gradient over the batch that last went forward.
    pub fn blame<S: Simd>(&mut self, simd: S, batch: &Batch, blames: &[Blame]) {
        let heads = self.heads.weights.as_chunks().0.as_chunks().0;
        self.strip.backward(simd, batch, blames, heads, &mut self.gradient);
    }

    /// Takes a step against the gradient, and clears that.
    #[simd]
    pub fn descend<S: Simd>(&mut self, _: S, steps: Steps) {
        let of_heads = self.gradient.heads.as_flattened_mut().as_flattened_mut();
        self.heads.descend(0, of_heads, steps.heads);
        self.quantise_heads();
        let Some([shared, own]) = steps.rows else {
            return self.gradient.rows.fill(Columns([0; COLUMNS]));
        };
        let (unit, mut peak) = (self.gradient.unit, 0);
        for piece in 0..PIECE_FEATURES {
            let mut slopes = [0.0; COLUMNS];
            for sums in self.gradient.rows[MARK_FEATURES + piece..].iter().step_by(PIECE_FEATURES) {
                for (slope, &sum) in slopes.iter_mut().zip(&sums.0) {
                    *slope += f32::from(sum) * unit;
                }
            }
            self.shared.descend(piece * COLUMNS, &mut slopes, shared);
        }
        for row in 0..self.gradient.rows.len() {
            let sums = std::mem::replace(&mut self.gradient.rows[row].0, [0; COLUMNS]);
            let mut slopes = [0.0; COLUMNS];
            for column in 0..COLUMNS {
                slopes[column] = f32::from(sums[column]) * unit;
                peak = peak.max(sums[column].saturating_abs());
            }
            self.rows.descend(row * COLUMNS, &mut slopes, own);
            self.quantise_row(row);
        }
        self.gradient.unit *= if peak > USUAL_PEAK { 1.1 } else { 0.95 };
    }

    /// A weight that the integers cannot hold is drawn back, so that it can return at once.
    #[inline(always)]
    fn quantise_row(&mut self, row: usize) {
        let shared = match row.checked_sub(MARK_FEATURES) {
            Some(piece) => &self.shared.weights.as_chunks().0[piece % PIECE_FEATURES],
            None => &[0.0; COLUMNS],
        };
        let own = &mut self.rows.weights.as_chunks_mut::<COLUMNS>().0[row];
        let mut integers = [0; COLUMNS];
        for column in 0..COLUMNS {
            let weight = own[column] + shared[column];
            own[column] -= weight - weight.clamp(-1.0, 1.0);
            integers[column] = rounded(weight * f32::from(ROW_ONE), LARGEST_IN_ROW) as i8;
        }
        for (at, both) in self.strip.rows[row].0.iter_mut().enumerate() {
            *both = twins(integers[at], integers[PRODUCTS + at]);
        }
    }

    fn quantise_heads(&mut self) {
        for (at, weight) in self.heads.weights.iter().enumerate() {
            let (half, hidden, product) =
                (at / PRODUCTS / HIDDEN, at / PRODUCTS % HIDDEN, at % PRODUCTS);
            self.strip.heads[half][product / 2].0[2 * hidden + product % 2] =
                rounded(weight * f32::from(HEAD_ONE), LARGEST_IN_HEAD);
        }
    }
}
