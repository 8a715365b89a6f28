//! Going from the sums of one board to those of another.

use parlor_simd::prelude::*;

use super::kernel::Sums;
use super::weights::{Row, Weights};
use crate::engine::layout::{Features, Scene, Viewpoint};

/// The twins that the processor fetches at a time.
const CACHE_LINE: usize = 32;

/// The features that one scene has gained and lost since another.
#[derive(Default)]
pub struct Difference {
    gained: Features,
    lost: Features,
    /// Room for their rows.
    rows: Vec<&'static Row>,
}

impl Difference {
    #[inline(always)]
    pub fn find<S: Simd>(&mut self, simd: S, before: &Scene, after: &Scene) {
        self.gained.clear();
        self.lost.clear();
        after.list_beyond(simd, before, &mut self.gained);
        before.list_beyond(simd, after, &mut self.lost);
    }

    /// Makes the sums `after` from those `before`, which are both as seen from `view`.
    #[inline(always)]
    pub fn apply<S: Simd>(
        &mut self,
        simd: S,
        weights: &'static Weights,
        view: Viewpoint,
        before: &Sums,
        after: &mut Sums,
    ) {
        let row = |&feature| &weights.rows[view.row(feature)];
        self.rows.clear();
        self.rows.extend(self.gained.iter().map(row));
        self.rows.extend(self.lost.iter().map(row));
        for row in &self.rows {
            row.0.as_chunks::<CACHE_LINE>().0.iter().for_each(parlor_simd::prefetch);
        }
        let (added, taken) = self.rows.split_at(self.gained.len());
        after.combine(simd, before, added, taken);
    }
}
