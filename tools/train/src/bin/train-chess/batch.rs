//! A batch of samples as the network sees it: two views of each, sorted so that those which read
//! the same weights come together.

use std::ops::Range;

use parlor_chess::engine::layout::{Features, Scene, Shape, bucket};
use parlor_simd::prelude::*;
use shakmaty::Color;

use crate::sample::Sample;

/// A sample as one side sees it.
#[derive(Clone, PartialEq, Eq)]
pub struct View {
    zone: u8,
    /// Which half of which bucket's head weighs it.
    pub half: u8,
    pub sample: u32,
    rows: Range<u32>,
}

#[derive(Default)]
pub struct Batch {
    pub views: Vec<View>,
    /// The rows of each view in turn.
    rows: Vec<u16>,
    unsorted: Vec<u16>,
}

impl Batch {
    /// Takes `samples` in place of the last ones.
    #[simd]
    pub fn fill<S: Simd>(&mut self, simd: S, shape: &Shape, samples: &[Sample]) {
        self.views.clear();
        self.unsorted.clear();
        let (mut scene, mut features) = (Scene::BLANK, Features::new());
        for (sample, index) in samples.iter().zip(0..) {
            scene.men = sample.men();
            scene.survey(simd);
            features.clear();
            scene.list_beyond(simd, &Scene::BLANK, &mut features);
            for (side, color) in [Color::White, Color::Black].into_iter().enumerate() {
                let (view, start) =
                    (shape.viewpoint(color, sample.kings[side]), self.unsorted.len());
                self.unsorted.extend(features.iter().map(|&feature| view.row(feature) as u16));
                self.views.push(View {
                    zone: view.zone() as u8,
                    half: (2 * bucket(sample.occupied().count()) + side) as u8,
                    sample: index,
                    rows: start as u32..self.unsorted.len() as u32,
                });
            }
        }
        self.sort();
    }

    /// Views of one length follow each other too, so that the processor can predict their loops.
    fn sort(&mut self) {
        let order = |view: &View| [view.zone, view.half, view.rows.len() as u8, 0];
        self.views.sort_unstable_by_key(|view| u32::from_be_bytes(order(view)));
        self.rows.clear();
        for View { rows, .. } in &mut self.views {
            let start = self.rows.len() as u32;
            self.rows.extend(&self.unsorted[rows.start as usize..rows.end as usize]);
            *rows = start..self.rows.len() as u32;
        }
    }

    #[inline(always)]
    pub fn rows(&self, view: &View) -> &[u16] {
        &self.rows[view.rows.start as usize..view.rows.end as usize]
    }
}
