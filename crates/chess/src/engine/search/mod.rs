//! The search. One [`Searcher`] runs on each thread, and they meet only in [`Shared`].
//!
//! Read it from the top down: `deepening` searches ever deeper, `node` searches one position,
//! `moves` goes through its moves, and `quiescence` plays out the captures at the end of a line.
//! `pruning`, `extension` and `reduction` decide what gets less effort and what gets more.

mod candidate;
mod correction;
mod deepening;
mod extension;
mod history;
mod learning;
mod mate;
mod moves;
mod node;
mod picker;
mod pruning;
mod quiescence;
mod reduction;
mod repetition;
mod root;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use arrayvec::ArrayVec;
use parlor_simd::prelude::*;
use shakmaty::Square;

use super::board::{Board, Move};
use super::endings::is_hunt;
use super::evaluation::{self, LARGEST};
use super::network::Network;
use super::pace::Pace;
use super::score::MAX_PLY;
use super::sparring::Leaf;
use super::tablebase::Tablebases;
use super::transpositions::Transpositions;
use super::tuning::Tuning;
use candidate::Candidate;
use correction::Corrections;
use history::{Earlier, History, LOOKS_BACK, NO_TRACE};
pub use root::{Found, Root, RootMove};

/// The nodes between looks at the clock: about half a millisecond.
const POLL_NODES: u64 = 1024;
/// Blank frames before the root's, so that looking back needs no test.
const LOOKBACK: usize = 7;

/// A limit was reached, and the unfinished part of the search means nothing.
struct Stopped;

type Searched = Result<i32, Stopped>;

/// What the threads of one search share.
pub struct Shared<'a> {
    pub table: &'a Transpositions,
    /// The tablebases, if they are to be probed inside the tree.
    pub tablebases: Option<&'a Tablebases>,
    pub tuning: Tuning,
    /// The keys of the game's positions since its last irreversible move, ending with the root's.
    pub game_keys: Vec<u64>,
    pub finished: AtomicBool,
    pub nodes: AtomicU64,
    pub tablebase_hits: AtomicU64,
}

impl<'a> Shared<'a> {
    /// The start of a search without tablebases.
    pub fn new(table: &'a Transpositions, game_keys: Vec<u64>) -> Self {
        let (tuning, finished, nodes, tablebase_hits) = Default::default();
        Self { table, tablebases: None, tuning, game_keys, finished, nodes, tablebase_hits }
    }
}

/// What one thread learns and keeps from move to move.
pub struct Experience {
    history: History,
    corrections: Corrections,
    pub network: Network,
    /// Collects the positions that are scored, for training.
    pub leaves: Option<Vec<Leaf>>,
}

impl Experience {
    pub fn new() -> Self {
        Self {
            history: History::new(),
            corrections: Corrections::new(),
            network: Network::new(),
            leaves: None,
        }
    }
}

/// One ply of the line being searched.
#[derive(Clone, Default)]
struct Frame {
    /// The corrected static score, unless in check.
    evaluation: Option<i32>,
    /// Where the move being searched lands; `None` for a pass.
    target: Option<Square>,
    trace: usize,
    /// What is known of that move, if it is one of a node's full list.
    candidate: Option<Candidate>,
    /// Whether the position has been on a principal variation.
    was_pv: bool,
    /// The plies by which that move's search was reduced.
    reduction: i32,
    /// The last quiet move that cut off at this ply.
    killer: Option<Move>,
    /// Cutoffs at this ply under the present grandparent.
    cutoffs: u32,
}

pub struct Searcher<'a> {
    shared: &'a Shared<'a>,
    /// A copy, since the other threads keep writing next to the shared one.
    tuning: Tuning,
    experience: &'a mut Experience,
    /// Only the main thread has one. The others run until it has finished.
    pace: Option<Pace>,
    root: Root,
    frames: Vec<Frame>,
    /// The best line from each ply.
    lines: Vec<ArrayVec<Move, MAX_PLY>>,
    keys: Vec<u64>,
    iteration: i32,
    deepest_ply: usize,
    /// No pass is tried before this ply, while one is being verified.
    first_pass_ply: usize,
    /// The length of mate that the exact search tries next, and the moves that it has made.
    mate_moves: u32,
    mate_steps: u64,
    nodes: u64,
    shared_nodes: u64,
    next_poll: u64,
}

impl<'a> Searcher<'a> {
    pub fn new(
        shared: &'a Shared<'a>,
        experience: &'a mut Experience,
        root: Root,
        pace: Option<Pace>,
    ) -> Self {
        let blank = Frame { trace: NO_TRACE, ..Frame::default() };
        Self {
            shared,
            tuning: shared.tuning,
            experience,
            pace,
            root,
            frames: vec![blank; LOOKBACK + MAX_PLY + 2],
            lines: vec![ArrayVec::new(); MAX_PLY + 1],
            keys: shared.game_keys.clone(),
            iteration: 0,
            deepest_ply: 0,
            first_pass_ply: 0,
            mate_moves: 2,
            mate_steps: 0,
            nodes: 0,
            shared_nodes: 0,
            next_poll: POLL_NODES,
        }
    }

    #[inline(always)]
    fn frame(&mut self, ply: usize) -> &mut Frame {
        &mut self.frames[LOOKBACK + ply]
    }

    #[inline(always)]
    fn frame_before(&self, ply: usize, plies: usize) -> &Frame {
        &self.frames[LOOKBACK + ply - plies]
    }

    #[inline(always)]
    fn earlier(&self, ply: usize) -> Earlier {
        LOOKS_BACK.map(|plies| self.frame_before(ply, plies).trace)
    }

    /// Starts fetching the table's entry for the position after a move, which is slow to come.
    #[inline(always)]
    fn anticipate(&self, board: &Board, played: Move) {
        self.shared.table.prefetch(board.likely_key_after(played));
    }

    /// Plays a move, runs `search` on the board after it, and takes it back.
    #[inline(always)]
    fn with_move(
        &mut self,
        board: &Board,
        ply: usize,
        played: Move,
        candidate: Option<Candidate>,
        search: impl FnOnce(&mut Self, &Board) -> Searched,
    ) -> Searched {
        if self.nodes >= self.next_poll {
            self.poll()?;
        }
        self.nodes += 1;
        let frame = self.frame(ply);
        (frame.target, frame.candidate) = (Some(played.to()), candidate);
        frame.trace = history::trace(board, played);
        let mut after = *board;
        after.play(played);
        self.experience.corrections.prefetch(&after, self.earlier(ply + 1));
        self.experience.network.push(&after);
        self.keys.push(after.keys.whole);
        let score = search(self, &after);
        self.keys.pop();
        self.experience.network.pop();
        score
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Stopped> {
        let total = self.share_nodes();
        let allowed = match &mut self.pace {
            Some(pace) => pace.nodes_allowed(total, self.iteration),
            None if self.shared.finished.load(Relaxed) => 0,
            None => POLL_NODES,
        };
        self.next_poll = self.nodes + allowed.min(POLL_NODES);
        if allowed == 0 { Err(Stopped) } else { Ok(()) }
    }

    /// Adds this thread's new nodes to the shared count, and returns that.
    fn share_nodes(&mut self) -> u64 {
        let new = self.nodes - std::mem::replace(&mut self.shared_nodes, self.nodes);
        self.shared.nodes.fetch_add(new, Relaxed) + new
    }

    #[inline(always)]
    fn evaluate<S: Simd>(&mut self, simd: S, board: &Board) -> i32 {
        let score = evaluation::evaluate(simd, board, &mut self.experience.network);
        if let Some(leaves) = &mut self.experience.leaves {
            leaves.push(Leaf { board: *board, score });
        }
        score
    }

    /// A static score faded towards the fifty-move draw, and corrected by experience.
    #[inline(always)]
    fn corrected(&self, board: &Board, ply: usize, evaluation: i32) -> i32 {
        const FADE_PLIES: i32 = 256;
        if is_hunt(board) {
            return evaluation;
        }
        let faded = evaluation * (FADE_PLIES - i32::from(board.halfmoves)) / FADE_PLIES;
        let correction = self.experience.corrections.get(board, self.earlier(ply), &self.tuning);
        (faded + correction).clamp(-LARGEST, LARGEST)
    }

    /// Makes the best line from `ply` be `played` and the best line after it.
    fn extend_line(&mut self, ply: usize, played: Move) {
        if let [line, rest, ..] = &mut self.lines[ply..] {
            line.clear();
            line.push(played);
            line.extend(rest.iter().copied());
        }
    }
}
