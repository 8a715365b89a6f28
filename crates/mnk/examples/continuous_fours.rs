//! Measures how soon `best` finds long wins by continuous fours.
//!
//! The puzzles come from a plain search that shares nothing with the engine: crosses are added at
//! random, and whenever they have a win, it is noted and then spoiled with a nought.

use std::collections::{BTreeMap, HashSet};
use std::time::{Duration, Instant};

use parlor_base::{BotSpec, Game, Limits, Rng, Side};
use parlor_mnk::{Cell, MnkGame, Rules};

const SIDE: usize = 15;
const BOARDS: u64 = 150;
const CROSSES: usize = 50;
/// The lengths of the wins that are measured, in the winner's moves.
const LENGTHS: std::ops::RangeInclusive<usize> = 8..=15;
/// The plain search gives up on a position after so many others.
const PATIENCE: usize = 3_000;
const TIME: Duration = Duration::from_millis(100);

type Marks = [Option<Side>; SIDE * SIDE];

struct Puzzles {
    windows: Vec<[usize; 5]>,
    marks: Marks,
}

impl Puzzles {
    fn new() -> Self {
        let window = |first: usize, (right, down): (isize, usize)| {
            let column = (first % SIDE).checked_add_signed(4 * right)?;
            let at = |step: usize| {
                (first + step * down * SIDE).wrapping_add_signed(step as isize * right)
            };
            (column < SIDE && first / SIDE + 4 * down < SIDE).then(|| std::array::from_fn(at))
        };
        let from = |first| [(1, 0), (0, 1), (1, 1), (-1, 1)].map(|way| window(first, way));
        Self { windows: (0..SIDE * SIDE).flat_map(from).flatten().collect(), marks: [None; _] }
    }

    /// The empty cells of the windows that hold `count` marks of `side` and no others.
    fn gaps(&self, side: Side, count: usize) -> Vec<usize> {
        let mut gaps = Vec::new();
        for window in &self.windows {
            let marked = |mark| window.iter().filter(|&&cell| self.marks[cell] == mark).count();
            if marked(Some(side)) == count && marked(None) == 5 - count {
                gaps.extend(window.iter().filter(|&&cell| self.marks[cell].is_none()));
            }
        }
        gaps.sort_unstable();
        gaps.dedup();
        gaps
    }

    /// The first move of a win by fours in at most `moves` moves, where X has no four yet.
    fn win(&mut self, moves: usize, seen: &mut HashSet<Marks>) -> Option<usize> {
        if moves < 2 || seen.len() > PATIENCE || !seen.insert(self.marks) {
            return None;
        }
        let blocks = self.gaps(Side::Second, 4);
        let mut fours = self.gaps(Side::First, 3);
        fours.retain(|&four| blocks.iter().all(|&block| block == four));
        fours.into_iter().find(|&four| {
            self.with(four, Side::First, |board| match board.gaps(Side::First, 4)[..] {
                [block] => {
                    board.with(block, Side::Second, |board| board.win(moves - 1, seen).is_some())
                }
                _ => true,
            })
        })
    }

    fn with(&mut self, cell: usize, side: Side, look: impl FnOnce(&mut Self) -> bool) -> bool {
        self.marks[cell] = Some(side);
        let found = look(self);
        self.marks[cell] = None;
        found
    }

    /// The first move and the length of the shortest win that the plain search finds.
    fn shortest_win(&mut self) -> Option<(usize, usize)> {
        self.win(*LENGTHS.end(), &mut HashSet::new())?;
        (2..=*LENGTHS.end()).find_map(|moves| Some((self.win(moves, &mut HashSet::new())?, moves)))
    }

    /// Marks a cell unless it is taken or the mark would make a four.
    fn add(&mut self, cell: usize, side: Side) -> bool {
        let fits = self.marks[cell].is_none() && !self.gaps(side, 3).contains(&cell);
        self.marks[cell] = if fits { Some(side) } else { self.marks[cell] };
        fits
    }

    fn game(&self) -> MnkGame {
        let cell = |index: usize| Cell::new(index % SIDE, index / SIDE);
        let marks = (0..).zip(self.marks).filter_map(|(index, mark)| Some((cell(index), mark?)));
        MnkGame::from_marks(Rules::GOMOKU, marks, Side::First).expect("nobody has five")
    }
}

/// Each puzzle that one board yields, with the length of its win.
fn puzzles(rng: &mut Rng) -> Vec<(usize, MnkGame)> {
    let (mut board, mut found) = (Puzzles::new(), Vec::new());
    for _ in 0..CROSSES {
        board.add(rng.below(SIDE * SIDE), Side::First);
        while let Some((first, moves)) = board.shortest_win() {
            found.extend(LENGTHS.contains(&moves).then(|| (moves, board.game())));
            if !board.add(first, Side::Second) {
                return found;
            }
        }
    }
    found
}

fn main() {
    let mut results = BTreeMap::<usize, Vec<_>>::new();
    for (moves, game) in (0..BOARDS).flat_map(|board| puzzles(&mut Rng::stream(1, board))) {
        let mut bot = MnkGame::bot(&BotSpec::named("best"), 0).expect("it is built in");
        let started = Instant::now();
        let analysis = bot.analyze(&game, &Limits::time(TIME)).expect("it always answers");
        let is_won = analysis.lines[0].score > 500.0;
        results.entry(moves).or_default().push((is_won, started.elapsed(), analysis.nodes));
    }
    for (moves, results) in results {
        let won = results.iter().filter(|result| result.0).count();
        let slowest = results.iter().map(|result| result.1).max().unwrap_or_default();
        let nodes = results.iter().map(|result| result.2).max().unwrap_or_default();
        println!(
            "{moves} moves: {won} of {} found, at most {slowest:.1?} and {nodes} nodes",
            results.len()
        );
    }
}
