//! The weights that the controllers of the literature give to nine features.

use super::features::Features;
use super::lanes::{LANES, Lanes};

/// Hundredths for landing height, eroded cells, row transitions, column transitions, holes, wells,
/// hole depth, rows with a hole and diversity.
///
/// From Scherrer, Ghavamzadeh, Gabillon, Lesner and Geist, JMLR 16 (2015).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights([i32; 9]);

impl Weights {
    pub const DELLACHERIE: Self = Self([-100, 100, -100, -100, -400, -100, 0, 0, 0]);
    pub const BCTS: Self = Self([-1263, 660, -922, -1977, -1308, -1049, -161, -2404, 0]);
    pub const DT10: Self = Self([-218, 242, -217, -331, 95, -222, -81, -965, 127]);
    pub const DT20: Self = Self([-268, 138, -241, -632, 203, -271, -43, -948, 89]);

    /// Scores count this many parts of a point: hundredths, halved for the landing height's sake.
    pub const PARTS: i32 = 200;

    /// The score of each placement, given twice its landing height.
    #[inline(always)]
    pub fn score<L: Lanes>(&self, landing: L, eroded: L, features: &Features<L>) -> [i32; LANES] {
        let terms = [
            landing,
            eroded << 1,
            features.row_transitions << 1,
            features.column_transitions << 1,
            features.holes << 1,
            features.wells << 1,
            features.hole_depth << 1,
            features.holed_rows << 1,
            features.diversity << 1,
        ];
        let mut scores = [0; LANES];
        for (term, weight) in terms.into_iter().zip(self.0) {
            let term = term.store();
            for lane in 0..LANES {
                scores[lane] += term[lane] as i32 * weight;
            }
        }
        scores
    }
}
