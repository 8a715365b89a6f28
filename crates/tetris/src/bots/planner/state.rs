//! What a search keeps of a position, and how a placement changes it.

use parlor_simd::prelude::*;

use super::{DISCOUNT, Goal};
use crate::bots::stack::height;
use crate::garbage::MOST_AT_ONCE;
use crate::{Board, Piece, Placement, Placements, Rules, Streak, VISIBLE_ROWS, WIDTH};

/// The value of having dug through all the garbage.
pub(super) const DUG_OUT: f32 = 35.0;
/// The reward of a sprint for a line.
pub const SPRINT_LINE: f32 = 2.0;
/// And for a placement that needs the slow soft drop.
const SPRINT_TUCK: f32 = -1.0;
/// The rows that a stack may reach with nothing to fear from an opponent.
const SAFE_HEIGHT: f32 = 10.0;
/// The lines of attack that a piece costs, for the square of the rows beyond those.
const EXPOSURE: f32 = 0.015;

/// A board between two pieces.
///
/// An empty hold offers the same choices as one with the first piece in it, so there is always a
/// spare piece, and each move places either that or the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    /// A mask for each column, with the floor at bit 0.
    pub columns: [u32; WIDTH],
    /// The piece that can be placed instead of the next.
    pub spare: Piece,
    /// Back-to-back and combo.
    pub streak: Streak,
    /// How many of the lowest rows are garbage to dig through.
    pub cheese: u8,
    /// The rows of garbage known to be waiting.
    pub waiting: u8,
}

/// A placement and what comes of it.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// The move.
    pub(super) placement: Placement,
    /// What it earns at once.
    pub reward: f32,
    /// What it leaves.
    pub state: State,
}

impl State {
    /// An empty board.
    pub fn new(spare: Piece) -> Self {
        Self { columns: [0; WIDTH], spare, streak: Streak::default(), cheese: 0, waiting: 0 }
    }

    /// The rows up to the highest cell.
    #[inline(always)]
    pub fn height(&self) -> u32 {
        height(self.columns.iter().fold(0, |all, column| all | column))
    }

    /// Whether the stack has grown into the place where pieces appear.
    #[inline(always)]
    pub fn is_lost(&self) -> bool {
        self.middle() >> VISIBLE_ROWS != 0
    }

    /// The rows that have a cell where pieces appear.
    #[inline(always)]
    fn middle(&self) -> u32 {
        self.columns[3] | self.columns[4] | self.columns[5]
    }

    /// What it costs to stand this high for one piece. Most games are lost to a burst of attacks,
    /// which comes without warning, and the middle is where it kills.
    #[inline(always)]
    fn exposure(&self) -> f32 {
        let rows = (self.height() + height(self.middle())) as f32 / 2.0;
        EXPOSURE * (rows - SAFE_HEIGHT).max(0.0).powi(2)
    }

    /// Pushes the stack up by at most eight `rows`, full but for the column `hole`.
    #[inline]
    pub fn add_garbage(&mut self, rows: u8, hole: usize) {
        for (x, column) in self.columns.iter_mut().enumerate() {
            *column = *column << rows | if x == hole { 0 } else { (1 << rows) - 1 };
        }
    }

    /// Adds to `steps` every placement of `next` and of the spare piece that does not lock out.
    #[inline(always)]
    pub fn expand<S: Simd>(&self, simd: S, next: Piece, goal: Goal, steps: &mut Vec<Step>) {
        let (board, mut placements) =
            (Board::from_columns(self.columns.map(u64::from)), Placements::new());
        let choices = [(next, self.spare), (self.spare, next)];
        for &(piece, spare) in &choices[usize::from(next == self.spare)..] {
            board.reachable_in(simd, piece, &mut placements);
            for &placement in &placements {
                if !Rules::Modern.locks_out(placement) {
                    steps.push(self.step(placement, spare, goal));
                }
            }
        }
    }

    /// Plays `placement`, which leaves `spare` for later.
    #[inline(always)]
    pub(super) fn step(&self, placement: Placement, spare: Piece, goal: Goal) -> Step {
        let mut state = Self { spare, ..*self };
        let mut roofs = 0;
        for (x, y) in placement.cells() {
            roofs |= self.columns[x as usize] >> y;
            state.columns[x as usize] |= 1 << y;
        }
        let lines = state.clear_rows();
        let clear = state.streak.record(lines, placement.spin(), lines > 0 && state.height() == 0);
        let attack = if lines == 0 { 0 } else { clear.attack() };
        if state.waiting > 0 {
            state.trade_garbage(lines, attack);
        }
        let reward = match goal {
            Goal::Attack => f32::from(attack) - state.exposure(),
            Goal::Score => attack.into(),
            Goal::Sprint => {
                SPRINT_LINE * f32::from(lines) + if roofs == 0 { 0.0 } else { SPRINT_TUCK }
            }
            Goal::Dig if self.cheese == 0 => DUG_OUT * (1.0 - DISCOUNT),
            Goal::Dig => 0.0,
        };
        Step { placement, reward, state }
    }

    #[inline(always)]
    fn clear_rows(&mut self) -> u8 {
        let mut full = self.columns.iter().fold(u32::MAX, |all, column| all & column);
        let lines = full.count_ones() as u8;
        while full != 0 {
            let row = height(full) - 1;
            let below = (1 << row) - 1;
            self.columns
                .iter_mut()
                .for_each(|column| *column = *column & below | *column >> 1 & !below);
            self.cheese -= u8::from(row < self.cheese.into());
            full &= below;
        }
        lines
    }

    /// The hole of waiting garbage is unknown, so it is taken to be where it is hardest to reach.
    fn trade_garbage(&mut self, lines: u8, attack: u8) {
        self.waiting = self.waiting.saturating_sub(attack);
        if lines == 0 {
            let rows = self.waiting.min(MOST_AT_ONCE);
            self.add_garbage(rows, (0..WIDTH).max_by_key(|&x| self.columns[x]).unwrap_or(0));
            self.waiting -= rows;
        }
    }

    /// A number that differs, all but certainly, between states of one search.
    #[inline(always)]
    pub(super) fn key(&self) -> u64 {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let Streak { back_to_back, combo } = self.streak;
        let rest = [self.spare as u8, back_to_back.into(), combo, self.waiting];
        let mut key = u64::from(u32::from_le_bytes(rest)).wrapping_mul(ODD);
        for &[left, right] in self.columns.as_chunks().0 {
            key = (key.rotate_left(29) ^ (u64::from(left) << 32 | u64::from(right)))
                .wrapping_mul(ODD);
        }
        key ^ key >> 32
    }
}
