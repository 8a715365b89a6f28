//! The sums last made from each viewpoint. When a king changes zone, they spare adding up every
//! feature again: only those that have changed since are.

use parlor_simd::prelude::*;

use super::difference::Difference;
use super::kernel::Sums;
use super::weights::{SHAPE, Weights};
use crate::engine::layout::{Scene, Viewpoint};

pub struct Cache {
    remembered: Vec<(Scene, Sums)>,
    difference: Difference,
}

impl Cache {
    pub fn new() -> Self {
        let remembered = vec![(Scene::BLANK, Sums::ZERO); SHAPE.zones() * Viewpoint::PER_ZONE];
        Self { remembered, difference: Difference::default() }
    }

    /// Makes `sums` those of `scene`, as seen from `view`.
    #[simd]
    pub fn refresh<S: Simd>(
        &mut self,
        simd: S,
        weights: &'static Weights,
        view: Viewpoint,
        scene: &Scene,
        sums: &mut Sums,
    ) {
        let (last_scene, last_sums) = &mut self.remembered[view.index()];
        self.difference.find(simd, last_scene, scene);
        self.difference.apply(simd, weights, view, last_sums, sums);
        last_scene.clone_from(scene);
        last_sums.clone_from(sums);
    }
}
