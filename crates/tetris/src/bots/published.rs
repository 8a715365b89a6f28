//! The controllers of the literature: the placement with the best weighted sum of features.

use parlor_base::{Analysis, Limits, Line};
use parlor_simd::prelude::*;

use super::Ranker;
use super::drops::Drops;
use super::stack::Stack;
use super::weights::Weights;
use crate::{Placement, Position, Rules};

/// A controller with one of the published sets of weights.
pub struct Published {
    weights: Weights,
    drops: Drops,
}

impl Published {
    pub fn new(weights: Weights) -> Self {
        Self { weights, drops: Drops::new() }
    }

    /// Some legal placements from best to worst.
    pub fn order(&mut self, position: &Position, placements: &[Placement]) -> Vec<Line<Placement>> {
        let mut lines = Vec::with_capacity(placements.len());
        for some in placements.chunks(Drops::MOST) {
            fastest!(simd => {
                self.drops.rank_these(simd, &Stack::of(position), some, &self.weights);
                self.take(simd, Drops::MOST, &mut lines);
            });
        }
        lines.sort_by(|a, b| b.score.total_cmp(&a.score));
        lines
    }

    #[simd]
    fn take<S: Simd>(&mut self, simd: S, count: usize, lines: &mut Vec<Line<Placement>>) {
        for _ in 0..count {
            let Some(drop) = self.drops.take_best(simd) else { break };
            let score = f64::from(drop.score) / f64::from(Weights::PARTS);
            lines.push(Line::new(self.drops.placement(drop), score));
        }
    }
}

impl Ranker for Published {
    fn rank(&mut self, position: &Position, limits: &Limits) -> Analysis<Placement> {
        let mut lines = Vec::with_capacity(1);
        if let Rules::Research { .. } = position.rules {
            fastest!(simd => {
                self.drops.rank(simd, &Stack::of(position), position.piece, &self.weights);
                self.take(simd, limits.lines.max(1), &mut lines);
            });
        } else {
            lines = self.order(position, &super::straight_drops(position));
        }
        Analysis { nodes: lines.len() as u64, lines, depth: 1 }
    }
}
