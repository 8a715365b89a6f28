//! Singular extensions: a move that is much better than all the others is searched deeper.

use parlor_simd::prelude::*;

use super::node::{Expect, Node, Query};
use super::{Searcher, Stopped};
use crate::engine::board::Move;
use crate::engine::score::is_proven;
use crate::engine::transpositions::Bound;

const LEAST_DEPTH: i32 = 6;

pub enum Extension {
    /// Plies to add, or to take away.
    By(i32),
    /// Another move reaches beta too, so the node can return this score.
    MultiCut(i32),
}

impl Searcher<'_> {
    #[inline(always)]
    pub(super) fn extension<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        played: Move,
    ) -> Result<Extension, Stopped> {
        let Node { known, query, .. } = *node;
        let has_done_well = known.best == Some(played)
            && (1..2 * self.iteration as usize).contains(&query.ply)
            && known.depth >= query.depth - 3
            && matches!(known.bound, Bound::AtLeast | Bound::Exact)
            && !is_proven(known.score);
        match query.depth {
            _ if !has_done_well => Ok(Extension::By(0)),
            ..LEAST_DEPTH => Ok(Extension::By(self.looks_singular(node).into())),
            _ => self.compare_with_others(simd, node, played),
        }
    }

    /// Near the leaves a guess must do: few moves can cut off from a poor position.
    #[inline(always)]
    fn looks_singular(&self, node: &Node) -> bool {
        let poor = node.query.alpha - self.tuning.lone_hope_margin;
        node.query.expect == Expect::Cutoff && node.evaluation.is_some_and(|now| now <= poor)
    }

    fn compare_with_others<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        played: Move,
    ) -> Result<Extension, Stopped> {
        let Node { known, query, .. } = *node;
        let once_principal = known.was_pv && !query.is_principal();
        let margin = self.tuning.singular_margin * (1 + i32::from(once_principal));
        let bar = known.score - query.depth * margin / 16;
        let expect = if query.is_principal() { Expect::Failure } else { query.expect };
        let test = Query::reaches(bar, (query.depth - 1) / 2, query.ply, expect);
        let others =
            self.search_moves(simd, &Node { query: test, excluded: Some(played), ..*node })?;
        Ok(if others < bar {
            let gap = bar - others - i32::from(query.is_principal()) * self.tuning.principal_margin;
            let double = gap > self.tuning.double_margin;
            let triple = double && gap > self.tuning.triple_margin && !node.board.is_noisy(played);
            Extension::By(1 + i32::from(double) + i32::from(triple))
        } else if others >= query.beta && !is_proven(others) && !query.is_principal() {
            Extension::MultiCut(others)
        } else if known.score >= query.beta || query.expect == Expect::Cutoff {
            Extension::By(-2)
        } else {
            Extension::By(0)
        })
    }
}
