//! Handing out moves best first, in stages, so that an early cutoff saves generating the rest.

use arrayvec::ArrayVec;
use parlor_simd::prelude::*;
use shakmaty::Role;

use super::history::{Context, History, QuietKey};
use crate::engine::board::{Board, Kind, Move, value};

/// More than any arrangement of pieces has: the most is 288, for a ring of queens.
pub const MOST_MOVES: usize = 320;
/// How much a centipawn of victim counts beside capture history.
const VICTIM_WEIGHT: i32 = 24;
const CHECK_BONUS: i32 = 8000;
/// What a piece earns by leaving the reach of a lesser man, and loses by entering it.
const ESCAPE_BONUS: [i32; 6] = [0, 7000, 7000, 10_000, 14_000, 0];
/// The centipawns that a capture may give up and still be tried early.
const EVEN_ENOUGH: i32 = 40;
/// The capture history that excuses one centipawn more.
pub const RECORD_PER_CENTIPAWN: i32 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Remembered,
    GenerateNoisy,
    GoodNoisy,
    Killer,
    GenerateQuiet,
    Quiet,
    BadNoisy,
}

/// A rank in the high half and a move in the low half.
#[derive(Clone, Copy)]
struct Ranked(i32);

impl Ranked {
    /// The low bits of a rank that do not fit.
    const DROPPED: i32 = 2;

    #[inline(always)]
    fn new(played: Move, rank: i32) -> Self {
        Self((rank >> Self::DROPPED) << 16 | i32::from(Move::to_bits(Some(played))))
    }

    #[inline(always)]
    fn played(self) -> Option<Move> {
        Move::from_bits(self.0 as u16)
    }
}

pub struct Picker {
    stage: Stage,
    remembered: Option<Move>,
    killer: Option<Move>,
    /// `None` once quiet moves are not wanted.
    context: Option<Context>,
    /// If set, just the captures that win this much are wanted.
    least_gain: Option<i32>,
    waiting: ArrayVec<Ranked, MOST_MOVES>,
    losing: ArrayVec<Move, 32>,
}

impl Picker {
    /// Every move: the table's, winning captures, the killer, quiet moves, losing captures.
    #[inline(always)]
    pub fn all(remembered: Option<Move>, killer: Option<Move>, context: Context) -> Self {
        Self { killer, context: Some(context), least_gain: None, ..Self::noisy(remembered, 0) }
    }

    /// The table's move, then the captures that win at least `least_gain`.
    #[inline(always)]
    pub fn noisy(remembered: Option<Move>, least_gain: i32) -> Self {
        Self {
            stage: Stage::Remembered,
            remembered,
            killer: None,
            context: None,
            least_gain: Some(least_gain),
            waiting: ArrayVec::new(),
            losing: ArrayVec::new(),
        }
    }

    pub fn skip_quiet_moves(&mut self) {
        self.context = None;
    }

    /// The next legal move.
    #[inline(always)]
    pub fn next<S: Simd>(&mut self, simd: S, board: &Board, history: &History) -> Option<Move> {
        loop {
            let played = self.candidate(simd, board, history)?;
            if board.is_legal(played) {
                return Some(played);
            }
        }
    }

    #[simd]
    fn candidate<S: Simd>(&mut self, simd: S, board: &Board, history: &History) -> Option<Move> {
        loop {
            let (found, next_stage) = match (self.stage, &self.context) {
                (Stage::Remembered, _) => (
                    self.remembered.filter(|&played| board.is_candidate(played)),
                    Stage::GenerateNoisy,
                ),
                (Stage::GenerateNoisy, _) => {
                    self.generate_noisy(simd, board, history);
                    (None, Stage::GoodNoisy)
                }
                (Stage::GoodNoisy, _) => match self.best_winning(board, history) {
                    None => (None, Stage::Killer),
                    found => return found,
                },
                (Stage::BadNoisy, _) | (_, None) => return self.losing.pop_at(0),
                (Stage::Killer, _) => {
                    self.killer = self.killer.filter(|&killer| {
                        Some(killer) != self.remembered
                            && !board.is_noisy(killer)
                            && board.is_candidate(killer)
                    });
                    (self.killer, Stage::GenerateQuiet)
                }
                (Stage::GenerateQuiet, &Some(context)) => {
                    self.generate_quiet(simd, board, history, &context);
                    (None, Stage::Quiet)
                }
                (Stage::Quiet, _) => match self.take_best() {
                    None => (None, Stage::BadNoisy),
                    found if found == self.remembered || found == self.killer => continue,
                    found => return found,
                },
            };
            self.stage = next_stage;
            if found.is_some() {
                return found;
            }
        }
    }

    #[simd]
    fn generate_noisy<S: Simd>(&mut self, simd: S, board: &Board, history: &History) {
        board.noisy_moves(
            #[inline(always)]
            |played| {
                let queens = played.kind() == Kind::Promotion(Role::Queen);
                let gain =
                    board.victim(played).map_or(0, value) + i32::from(queens) * value(Role::Queen);
                self.offer(played, VICTIM_WEIGHT * gain + history.noisy(board, played));
            },
        );
    }

    #[simd]
    fn generate_quiet<S: Simd>(
        &mut self,
        simd: S,
        board: &Board,
        history: &History,
        context: &Context,
    ) {
        let checking = board.checking_squares().map(|squares| squares & !context.threats.all);
        let perilous = context.threats.by_lesser();
        board.quiet_moves(
            #[inline(always)]
            |played| {
                let role = board.mover(played).role as usize - 1;
                let checks = i32::from(checking[role].contains(played.to()));
                let peril = |square| i32::from(perilous[role].contains(square));
                let escapes = peril(played.from()) - peril(played.to());
                let key = QuietKey::new(board, played, &context.threats);
                let record = history.quiet(key, context) + history.among_pawns(key);
                self.offer(played, record + checks * CHECK_BONUS + escapes * ESCAPE_BONUS[role]);
            },
        );
    }

    #[inline(always)]
    fn offer(&mut self, played: Move, rank: i32) {
        self.waiting.push(Ranked::new(played, rank));
    }

    /// The best capture that does not lose material, putting aside those that do.
    #[inline(always)]
    fn best_winning(&mut self, board: &Board, history: &History) -> Option<Move> {
        loop {
            let played = self.take_best()?;
            if Some(played) == self.remembered {
                continue;
            }
            let allowance = || EVEN_ENOUGH + history.noisy(board, played) / RECORD_PER_CENTIPAWN;
            let least_gain = self.least_gain.unwrap_or_else(|| -allowance());
            if board.wins_at_least(played, least_gain)
                || self.least_gain.is_none() && self.losing.try_push(played).is_err()
            {
                return Some(played);
            }
        }
    }

    #[inline(always)]
    fn take_best(&mut self) -> Option<Move> {
        // With the index in the low bits, the largest is found without a branch.
        let keyed = self.waiting.iter().zip(0..).map(|(ranked, index)| ranked.0 & !0xffff | index);
        self.waiting.swap_remove((keyed.max()? & 0xffff) as usize).played()
    }
}
