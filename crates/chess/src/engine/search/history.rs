//! Which moves have worked lately: the statistics behind move ordering, reductions and pruning.

use crate::engine::board::{Board, Move, Threats, placement};

/// The placements of a piece on a square.
const PLACEMENTS: usize = 12 * 64;
/// The [`trace`] of a pass, or of a move before the root.
pub const NO_TRACE: usize = 2 * PLACEMENTS;
/// How many plies back the moves are that a move's record depends on.
pub const LOOKS_BACK: [usize; 4] = [1, 2, 4, 6];
const LIMIT: i32 = 16_384;
/// Pawn structures share this many records.
const STRUCTURES: usize = 512;

/// The traces of the moves that [`LOOKS_BACK`] names.
pub type Earlier = [usize; LOOKS_BACK.len()];

/// A running score that moves less the nearer it is to its limit.
#[derive(Clone, Copy, Default)]
pub struct Tally<const LIMIT: i32>(i16);

impl<const LIMIT: i32> Tally<LIMIT> {
    #[inline(always)]
    pub fn get(self) -> i32 {
        self.0.into()
    }

    #[inline(always)]
    pub fn add(&mut self, bonus: i32) {
        self.0 += (bonus - self.get() * bonus.abs() / LIMIT) as i16;
    }
}

/// What a quiet move's record depends on, beside the move itself.
#[derive(Clone, Copy)]
pub struct Context {
    pub threats: Threats,
    pub earlier: Earlier,
}

/// Where a quiet move's records are kept.
#[derive(Clone, Copy)]
pub struct QuietKey {
    /// The colour, the two squares, and whether each is under attack.
    route: usize,
    placement: usize,
    structure: usize,
}

impl QuietKey {
    #[inline(always)]
    pub fn new(board: &Board, played: Move, threats: &Threats) -> Self {
        let attacked = |square| usize::from(threats.all.contains(square));
        let situation =
            board.turn as usize * 4 + attacked(played.from()) * 2 + attacked(played.to());
        Self {
            route: played.squares() * 8 + situation,
            placement: placed(board, played),
            structure: board.keys.pawns as usize % STRUCTURES,
        }
    }
}

/// The placement that a move makes.
#[inline(always)]
fn placed(board: &Board, played: Move) -> usize {
    placement(board.mover(played), played.to())
}

/// What later moves know a move by: its placement, and whether it captured.
#[inline(always)]
pub fn trace(board: &Board, played: Move) -> usize {
    placed(board, played) + usize::from(board.role_at(played.to()).is_some()) * PLACEMENTS
}

pub struct History {
    routes: Vec<Tally<LIMIT>>,
    /// By an earlier move's trace, then by placement.
    continuations: Vec<[Tally<LIMIT>; PLACEMENTS]>,
    /// By the pawns on the board, then by placement.
    structures: Vec<[Tally<LIMIT>; PLACEMENTS]>,
    /// By placement, then by victim.
    captures: Vec<[Tally<LIMIT>; 8]>,
}

impl History {
    pub fn new() -> Self {
        Self {
            routes: vec![Tally::default(); 64 * 64 * 8],
            continuations: vec![[Tally::default(); PLACEMENTS]; NO_TRACE + 1],
            structures: vec![[Tally::default(); PLACEMENTS]; STRUCTURES],
            captures: vec![Default::default(); PLACEMENTS],
        }
    }

    #[inline(always)]
    pub fn quiet(&self, key: QuietKey, context: &Context) -> i32 {
        let [reply, follow_up, plan, old_plan] =
            context.earlier.map(|earlier| self.continuations[earlier][key.placement].get());
        self.routes[key.route].get() + reply + follow_up + (2 * plan + old_plan) / 4
    }

    /// How the move has done among the same pawns. That orders moves, but is too thin to prune by.
    #[inline(always)]
    pub fn among_pawns(&self, key: QuietKey) -> i32 {
        self.structures[key.structure][key.placement].get()
    }

    pub fn reward_quiet(&mut self, key: QuietKey, earlier: Earlier, bonus: i32) {
        self.reward_route(key, bonus);
        self.structures[key.structure][key.placement].add(bonus);
        self.reward_continuations(key, earlier, bonus);
    }

    pub fn reward_continuations(&mut self, key: QuietKey, earlier: Earlier, bonus: i32) {
        for earlier in earlier.into_iter().filter(|&earlier| earlier != NO_TRACE) {
            self.continuations[earlier][key.placement].add(bonus);
        }
    }

    pub fn reward_route(&mut self, key: QuietKey, bonus: i32) {
        self.routes[key.route].add(bonus);
    }

    #[inline(always)]
    pub fn noisy(&self, board: &Board, played: Move) -> i32 {
        self.captures[placed(board, played)][victim_index(board, played)].get()
    }

    pub fn reward_noisy(&mut self, board: &Board, played: Move, bonus: i32) {
        self.captures[placed(board, played)][victim_index(board, played)].add(bonus);
    }
}

#[inline(always)]
fn victim_index(board: &Board, played: Move) -> usize {
    board.victim(played).map_or(0, |role| role as usize)
}
