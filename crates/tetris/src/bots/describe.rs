//! The inputs of sixteen boards, as a network takes them: each is the number of a row of weights.

use super::lanes::{LANES, Lanes};
use crate::WIDTH;

/// The columns of sixteen boards.
pub type Boards = [[u16; LANES]; WIDTH];

/// The columns of `boards` in lanes.
#[inline(always)]
pub fn load<L: Lanes>(simd: L::Token, boards: &Boards) -> [L; WIDTH] {
    let mut stacks = [L::all(simd, 0); WIDTH];
    for (stack, board) in stacks.iter_mut().zip(boards) {
        *stack = L::load(simd, board);
    }
    stacks
}

/// `N` inputs for each of sixteen boards.
#[repr(align(32))]
pub struct Described<const N: usize> {
    inputs: [[u32; LANES]; N],
}

impl<const N: usize> Described<N> {
    pub const fn new() -> Self {
        Self { inputs: [[0; LANES]; N] }
    }

    /// Starts to replace the inputs.
    #[inline(always)]
    pub fn writer(&mut self) -> Writer<'_> {
        Writer { inputs: &mut self.inputs, filled: 0, rows: 0 }
    }

    /// The inputs of one of the boards.
    #[inline(always)]
    pub fn of_lane(&self, lane: usize) -> impl Iterator<Item = u32> + Clone {
        self.inputs.iter().map(move |all| all[lane % LANES])
    }
}

/// Lists inputs, giving each kind rows of its own.
pub struct Writer<'a> {
    inputs: &'a mut [[u32; LANES]],
    filled: usize,
    rows: u32,
}

impl Writer<'_> {
    /// Adds an input whose `value` is below `values`.
    #[inline(always)]
    pub fn add<L: Lanes>(&mut self, value: L, values: u32) {
        self.inputs[self.filled] = (value + L::all(value.simd(), self.rows)).store();
        self.filled += 1;
        self.rows += values;
    }

    /// Adds an input that has the same rows as the next one.
    #[inline(always)]
    pub fn share<L: Lanes>(&mut self, value: L) {
        self.add(value, 0);
    }

    /// Ends a run of shared inputs, whose values are below `values`.
    #[inline(always)]
    pub fn reserve(&mut self, values: u32) {
        self.rows += values;
    }

    /// Adds each run of three steps between neighbouring `heights`.
    #[inline(always)]
    pub fn steps<L: Lanes>(&mut self, heights: &[L; WIDTH]) {
        const STEEPEST: i32 = 3;
        const STEPS: u32 = 2 * STEEPEST as u32 + 1;
        let simd = heights[0].simd();
        let (mut steps, radix) = (*heights, L::all(simd, STEPS));
        for x in 0..WIDTH - 1 {
            steps[x] = (heights[x + 1] - heights[x]).bucket(-STEEPEST, STEEPEST);
        }
        for x in 0..WIDTH - 3 {
            self.add((steps[x] * radix + steps[x + 1]) * radix + steps[x + 2], STEPS.pow(3));
        }
    }

    /// Adds rows `y` and `y + 1`: how full each is and how many of its gaps are covered, then
    /// their very cells. The two share those patterns, which halves what must be learnt.
    #[inline(always)]
    pub fn two_rows<L: Lanes>(&mut self, stacks: &[L; WIDTH], holes: &[L; WIDTH], y: u32) {
        const COUNTS: u32 = (WIDTH as u32 + 1) << 2;
        let simd = stacks[0].simd();
        let (mut cells, one) = ([L::all(simd, 0); 2], L::all(simd, 1));
        for (y, cells) in (y..).zip(&mut cells) {
            let mut covered = L::all(simd, 0);
            for x in 0..WIDTH {
                *cells = *cells + *cells + (stacks[x] >> y & one);
                covered = covered + (holes[x] >> y & one);
            }
            self.add(cells.count() << 2 | covered.bucket(0, 3), COUNTS);
        }
        self.share(cells[0]);
        self.add(cells[1], 1 << WIDTH);
    }

    /// The rows that a network needs for all the inputs.
    #[inline(always)]
    pub fn finish(self) -> u32 {
        debug_assert_eq!(self.filled, self.inputs.len());
        self.rows
    }
}
