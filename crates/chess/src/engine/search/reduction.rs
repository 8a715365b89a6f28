//! Late move reductions: the later a move is sorted, the less deeply it is searched at first.

use std::array::from_fn;
use std::sync::LazyLock;

use super::Searcher;
use super::candidate::Candidate;
use super::learning::Standing;
use super::node::{Expect, Node};
use crate::engine::board::Board;
use crate::engine::transpositions::Bound;

/// Reductions are summed in fractions of a ply.
pub const PLY: i32 = 1024;

/// Natural logarithms in 32nds, so that the product of two is in fractions of a ply.
static LOGARITHMS: LazyLock<[i32; 64]> =
    LazyLock::new(|| from_fn(|number| (32.0 * (number.max(1) as f64).ln()).round() as i32));

impl Candidate {
    /// About how deep the move would be searched.
    #[inline(always)]
    pub fn likely_depth(&self, node: &Node) -> i32 {
        (node.query.depth - self.reduction / PLY).max(0)
    }
}

impl Searcher<'_> {
    /// The reduction that follows from the depth, a move's place and its record.
    #[inline(always)]
    pub(super) fn usual_reduction(&self, depth: i32, number: i32, quiet: bool, record: i32) -> i32 {
        let logarithm = |number: i32| LOGARITHMS[number.clamp(0, 63) as usize];
        let (lateness, tuning) = (logarithm(depth) * logarithm(number), &self.tuning);
        let usual = if quiet {
            lateness * tuning.quiet_lateness / 360 + tuning.quiet_reduction
        } else {
            lateness * tuning.noisy_lateness / 360 - tuning.noisy_relief
        };
        usual - record * tuning.record_relief / 10_000
    }

    /// The fractions of a ply to take off the first search of a move that leads to `after`.
    #[inline(always)]
    pub(super) fn reduction(
        &mut self,
        node: &Node,
        candidate: &Candidate,
        standing: &Standing,
        after: &Board,
    ) -> i32 {
        let capture_expected = node.known.best.is_some_and(|best| node.board.is_noisy(best));
        let refuted = self.frame(node.query.ply + 1).cutoffs > 3;
        let is_killer = self.frame(node.query.ply).killer == Some(candidate.played);
        let is_well_known = node.known.was_pv && node.known.depth >= node.query.depth;
        let was_good = node.known.was_pv
            && node.known.bound != Bound::None
            && node.known.score > standing.alpha;
        let expects_cutoff = node.query.expect == Expect::Cutoff;
        let tuning = &self.tuning;
        let adjustments = [
            (!node.query.is_principal(), tuning.side_line_reduction),
            (expects_cutoff, tuning.cutoff_reduction),
            (expects_cutoff && node.known.best.is_none(), tuning.unguided_reduction),
            (standing.best.is_some() && node.query.ply > 0, tuning.satisfied_reduction),
            (capture_expected && candidate.quiet.is_some(), tuning.capture_expected_reduction),
            (refuted, tuning.refuted_reduction),
            (node.known.was_pv, -tuning.was_principal_relief),
            (is_well_known, -tuning.well_known_relief),
            (was_good, -tuning.was_good_relief),
            (node.improving, -tuning.improving_relief),
            (after.in_check(), -tuning.check_relief),
            (is_killer, -tuning.killer_relief),
        ];
        let adjustment: i32 =
            adjustments.iter().map(|&(applies, by)| i32::from(applies) * by).sum();
        candidate.reduction + adjustment - node.doubt() * tuning.doubt_relief / 100
    }
}
