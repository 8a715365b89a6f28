//! Every way to drop a piece straight down, scored side by side.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use parlor_simd::prelude::*;

use super::features::Features;
use super::lanes::{LANES, Lanes};
use super::stack::{Stack, height};
use super::weights::Weights;
use crate::shape::TALLEST_PIECE;
use crate::{Piece, Placement, Rotation, WIDTH};

/// A piece has at most 34 drops.
const BATCHES: usize = 3;
/// The low bits of a key say which drop it is, so that the first of equals is the greatest.
const INDEX_BITS: u32 = 6;
const LAST_INDEX: i32 = (1 << INDEX_BITS) - 1;
const NO_KEY: i32 = i32::MIN;
/// Higher than any board.
const OUT_OF_REACH: u16 = 64;

/// Sixteen placements.
#[repr(align(32))]
pub(super) struct Batch {
    /// Their cells, with the lowest at bit 0.
    cells: [[u16; LANES]; WIDTH],
    /// How far each column's lowest cell is above the piece's.
    pub undersides: [[u16; LANES]; WIDTH],
    /// How many rows each spans.
    pub spans: [u16; LANES],
    /// The lowest that each may lie.
    pub bottoms: [u16; LANES],
    pub placements: [Placement; LANES],
}

const UNUSED: Placement = Placement::at(Piece::O, Rotation::North, 0, 0);

pub(super) static DROPS: LazyLock<[Vec<Batch>; 7]> = LazyLock::new(|| {
    Piece::ALL.map(|piece| {
        let along_floor = |&rotation| {
            let at = move |left| Placement::at(piece, rotation, left, 0);
            (0..=WIDTH as i8 - at(0).width()).map(at)
        };
        let all: Vec<_> = piece.distinct_rotations().iter().flat_map(along_floor).collect();
        all.chunks(LANES).map(Batch::falling).collect()
    })
});

impl Batch {
    /// Pieces that lock just where they are.
    pub fn fixed(placements: &[Placement]) -> Self {
        let mut batch = Self {
            cells: [[0; LANES]; WIDTH],
            undersides: [[OUT_OF_REACH; LANES]; WIDTH],
            spans: [OUT_OF_REACH; LANES],
            bottoms: [0; LANES],
            placements: [UNUSED; LANES],
        };
        for (lane, &placement) in placements.iter().enumerate() {
            batch.placements[lane] = placement;
            batch.spans[lane] = placement.height() as u16;
            batch.bottoms[lane] = placement.bottom() as u16;
            for (x, y) in placement.cells() {
                batch.cells[x as usize][lane] |= 1 << (y - placement.bottom());
            }
        }
        batch
    }

    /// Pieces that come to rest on the stack.
    fn falling(placements: &[Placement]) -> Self {
        let mut batch = Self::fixed(placements);
        let underside =
            |cells: u16| if cells == 0 { OUT_OF_REACH } else { cells.trailing_zeros() as u16 };
        batch.undersides = batch.cells.map(|column| column.map(underside));
        batch
    }
}

/// The placements that fit under the ceiling, to be taken best first.
#[repr(C, align(64))]
pub struct Drops {
    keys: [[i32; LANES]; BATCHES],
    stacks: [[[u32; LANES]; WIDTH]; BATCHES],
    lines: [[u32; LANES]; BATCHES],
    bottoms: [[u32; LANES]; BATCHES],
    placements: [[Placement; LANES]; BATCHES],
    /// This key and all greater ones are gone.
    taken: i32,
}

/// One of [`Drops`].
#[derive(Clone, Copy, Debug)]
pub struct Drop {
    index: usize,
    /// In [`Weights::PARTS`] of a point.
    pub score: i32,
}

impl Drop {
    /// Its score on the published scale.
    #[inline]
    pub fn points(self) -> f32 {
        self.score as f32 / Weights::PARTS as f32
    }
}

impl Drops {
    /// The most placements that [`Drops::rank_these`] takes.
    pub const MOST: usize = 2 * LANES;

    pub const fn new() -> Self {
        Self {
            keys: [[NO_KEY; LANES]; BATCHES],
            stacks: [[[0; LANES]; WIDTH]; BATCHES],
            lines: [[0; LANES]; BATCHES],
            bottoms: [[0; LANES]; BATCHES],
            placements: [[UNUSED; LANES]; BATCHES],
            taken: i32::MAX,
        }
    }

    /// Starts afresh with the straight drops of `piece` on `stack`.
    pub fn rank<S: Simd>(&mut self, simd: S, stack: &Stack, piece: Piece, weights: &Weights) {
        self.rank_batches(simd, stack, &DROPS[piece.index()], weights);
    }

    /// Starts afresh with legal placements of any kind.
    pub fn rank_these<S: Simd>(
        &mut self,
        simd: S,
        stack: &Stack,
        placements: &[Placement],
        weights: &Weights,
    ) {
        let batches: ArrayVec<_, BATCHES> = placements.chunks(LANES).map(Batch::fixed).collect();
        self.rank_batches(simd, stack, &batches, weights);
    }

    #[simd]
    fn rank_batches<S: Simd>(
        &mut self,
        simd: S,
        stack: &Stack,
        batches: &[Batch],
        weights: &Weights,
    ) {
        let highest = stack.rows.min(stack.height() + TALLEST_PIECE as u32);
        if highest < u16::BITS {
            self.rank_in::<u16x16<S>>(simd, stack, batches, weights);
        } else {
            self.rank_tall(simd, stack, batches, weights);
        }
    }

    #[simd]
    #[cold]
    fn rank_tall<S: Simd>(&mut self, simd: S, stack: &Stack, batches: &[Batch], weights: &Weights) {
        self.rank_in::<u32x16<S>>(simd, stack, batches, weights);
    }

    #[inline(always)]
    fn rank_in<L: Lanes>(
        &mut self,
        simd: L::Token,
        stack: &Stack,
        batches: &[Batch],
        weights: &Weights,
    ) {
        (self.keys, self.taken) = ([[NO_KEY; LANES]; BATCHES], i32::MAX);
        let (mut columns, mut heights) = ([L::all(simd, 0); WIDTH], [L::all(simd, 0); WIDTH]);
        for x in 0..WIDTH {
            (columns[x], heights[x]) =
                (L::all(simd, stack.columns[x]), L::all(simd, height(stack.columns[x])));
        }
        for (number, batch) in batches.iter().enumerate() {
            let mut bottom = L::load(simd, &batch.bottoms);
            for (&height, underside) in heights.iter().zip(&batch.undersides) {
                bottom = bottom.greater(height - L::load(simd, underside));
            }
            let top = bottom + L::load(simd, &batch.spans);
            let mut stacks = columns;
            let (lines, eroded) = lock(&mut stacks, batch, bottom);
            let features = Features::of(&stacks, stack.rows);
            let scores = weights.score(bottom + top - L::all(simd, 1), eroded, &features);
            let tops = top.store();
            for lane in 0..LANES {
                let key = scores[lane] << INDEX_BITS | LAST_INDEX ^ (number * LANES + lane) as i32;
                self.keys[number][lane] = if tops[lane] <= stack.rows { key } else { NO_KEY };
            }
            for (stored, column) in self.stacks[number].iter_mut().zip(stacks) {
                *stored = column.store();
            }
            self.lines[number] = lines.store();
            self.bottoms[number] = bottom.store();
            self.placements[number] = batch.placements;
        }
    }

    /// Removes the best drop that is left.
    #[inline(always)]
    pub fn take_best<S: Simd>(&mut self, simd: S) -> Option<Drop> {
        // Measured from the last key taken, lesser keys wrap round to the top, in their order.
        let mut distances = u32x16::splat(simd, 0);
        for keys in &self.keys {
            distances = distances
                .max((i32x16::load_array_ref(simd, keys) - self.taken).bitcast::<u32x16<S>>());
        }
        let best = self.taken.wrapping_add(distances.reduce_max() as i32);
        self.taken = best.max(NO_KEY + 1);
        let index = (!best & LAST_INDEX) as usize;
        (best != NO_KEY).then_some(Drop { index, score: best >> INDEX_BITS })
    }

    /// The columns that a drop leaves.
    #[inline(always)]
    pub fn columns(&self, drop: Drop) -> [u32; WIDTH] {
        std::array::from_fn(|x| self.stacks[drop.index / LANES][x][drop.index % LANES])
    }

    /// The rows that a drop clears.
    #[inline(always)]
    pub fn lines(&self, drop: Drop) -> u8 {
        self.lines.as_flattened()[drop.index] as u8
    }

    /// Where a drop locks.
    #[inline(always)]
    pub fn placement(&self, drop: Drop) -> Placement {
        let given = self.placements.as_flattened()[drop.index];
        let bottom = self.bottoms.as_flattened()[drop.index] as i8;
        Placement::at(given.piece(), given.rotation(), given.left(), bottom).with_spin(given.spin())
    }
}

/// Locks the pieces and clears full rows. Gives their count, and that times the piece's cells there.
#[inline(always)]
pub(super) fn lock<L: Lanes>(stacks: &mut [L; WIDTH], batch: &Batch, bottom: L) -> (L, L) {
    let simd = bottom.simd();
    let (lift, mut pieces, mut full) = (bottom.power(), *stacks, L::all(simd, u32::MAX));
    for x in 0..WIDTH {
        pieces[x] = L::load(simd, &batch.cells[x]) * lift;
        stacks[x] = stacks[x] | pieces[x];
        full = full & stacks[x];
    }
    let (lines, mut cleared_cells) = (full.count(), L::all(simd, 0));
    if full.any() {
        for piece in pieces {
            cleared_cells = cleared_cells + (piece & full).count();
        }
    }
    while full.any() {
        let below = full.lowest() - L::all(simd, 1);
        for column in stacks.iter_mut() {
            *column = (*column & below) | (*column >> 1).without(below);
        }
        full = (full >> 1).without(below);
    }
    (lines, lines * cleared_cells)
}
