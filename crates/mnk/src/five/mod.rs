//! The board for five in a row: line patterns, threats and network features, kept move by move.

mod lines;
mod network;
mod tactics;
mod threat;

use parlor_base::TurnGame;

use self::lines::{Meaning, REACH};
pub use self::lines::{PATTERNS, opposite_patterns, pattern_windows};
use self::network::Vector;
pub use self::network::{FEATURES, HALF, HIDDEN, Network, POOL_SCALE, Weights};
use self::threat::{Shapes, THREATS, Threat};
use crate::cell::DIRECTIONS;
use crate::search::board::{
    Board, Candidate, Candidates, Fours, POINTS, Point, Points, Tactics, mark_key, point_of, step,
};
use crate::search::score::Score;
use crate::{Cell, MnkGame, Rules, cpu};

/// All that is known of a point. It stands still while the point is marked.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
struct Site {
    lines: [u32; 4],
    patterns: [u16; 4],
    shapes: [Shapes; 2],
    threats: [Threat; 2],
    is_free: bool,
}

/// What is copied for each move, to be had back when it is undone.
#[derive(Clone, Copy, Debug, Default)]
struct Frame {
    /// The total of the free points' features.
    pool: Vector,
    /// For each side, the free points where it would make a threat.
    sharp: [Points; 2],
    /// The points near any mark, free or not.
    near: Points,
    /// For each side, how many points would make each threat.
    counts: [[u16; THREATS]; 2],
    key: u64,
    last: Point,
    journal_length: usize,
}

pub(crate) struct FiveBoard<'a> {
    network: &'a Network,
    meanings: &'static [Meaning],
    exact: bool,
    sites: Box<[Site; POINTS]>,
    /// Where the first mark may go.
    middle: Points,
    free: Points,
    mover: usize,
    now: Frame,
    past: Vec<Frame>,
    /// Each site as it was before a move changed it.
    journal: Vec<(Point, Site)>,
}

impl<'a> FiveBoard<'a> {
    pub fn suits(rules: Rules) -> bool {
        rules.win() == lines::WIN
    }

    pub fn new(game: &MnkGame, network: &'a Network) -> Self {
        let rules = game.rules();
        let mut board = Self {
            network,
            meanings: lines::meanings(rules.is_exact()),
            exact: rules.is_exact(),
            sites: Box::new([Site::default(); POINTS]),
            middle: rules
                .cells()
                .filter(|cell| cell.distance(rules.centre()) <= 1)
                .map(point_of)
                .collect(),
            free: rules.cells().map(point_of).collect(),
            mover: 0,
            now: Frame::default(),
            past: Vec::new(),
            journal: Vec::new(),
        };
        rules.cells().for_each(|cell| board.add_site(rules, cell));
        for (cell, side) in game.marks() {
            board.mover = side.index();
            board.play(point_of(cell));
        }
        board.mover = game.side_to_move().index();
        board
    }

    fn add_site(&mut self, rules: Rules, cell: Cell) {
        let site = &mut self.sites[point_of(cell)];
        site.is_free = true;
        for (index, direction) in DIRECTIONS.into_iter().enumerate() {
            let room = |sign| {
                (1..=REACH).filter_map(|steps| rules.step(cell, direction, sign * steps)).count()
            };
            site.lines[index] = lines::empty_line([room(-1), room(1)]);
            site.patterns[index] = self.meanings[site.lines[index] as usize].pattern;
        }
    }

    /// The four patterns of a free point.
    pub fn patterns(&self, point: Point) -> [u16; 4] {
        self.sites[point].patterns
    }

    /// Marks a point, and brings the features up to date if `SCORED`.
    #[inline(always)]
    fn mark<const SCORED: bool>(&mut self, point: Point) {
        self.past.push(self.now);
        (self.now.last, self.now.journal_length) = (point, self.journal.len());
        self.now.key ^= mark_key(point, self.mover);
        self.now.near |= tactics::NEAR[point];
        self.free.remove(point);
        let site = self.sites[point % POINTS];
        self.journal.push((point, site));
        self.sites[point % POINTS].is_free = false;
        for side in 0..2 {
            self.now.change_threat(point, side, site.threats[side], Threat::Nothing);
        }
        let mut pool = self.now.pool;
        if SCORED {
            pool = pool.minus(&self.network.sum(site.patterns).clipped());
        }
        let reach = REACH + isize::from(self.exact);
        for direction in 0..4 {
            for distance in 1..reach + 1 {
                self.tell::<SCORED>(point, direction, distance, &mut pool);
                self.tell::<SCORED>(point, direction, -distance, &mut pool);
            }
        }
        self.now.pool = pool;
        self.mover = 1 - self.mover;
    }

    /// Tells the point `steps` away, if it is free, of the new mark at `marked`.
    #[inline(always)]
    fn tell<const SCORED: bool>(
        &mut self,
        marked: Point,
        direction: usize,
        steps: isize,
        pool: &mut Vector,
    ) {
        let point = step(marked, direction, steps);
        let site = &mut self.sites[point];
        if !site.is_free {
            return;
        }
        self.journal.push((point, *site));
        site.lines[direction] += lines::gain(-steps, self.mover);
        let meaning = self.meanings[site.lines[direction] as usize];
        if SCORED {
            let before = self.network.sum(site.patterns);
            let rest = before.minus(self.network.row(site.patterns[direction]));
            *pool = pool
                .minus(&before.clipped())
                .plus(&rest.plus(self.network.row(meaning.pattern)).clipped());
        }
        site.patterns[direction] = meaning.pattern;
        for side in 0..2 {
            site.shapes[side] = site.shapes[side].with(direction, meaning.shapes[side]);
            let threat = site.shapes[side].threat();
            self.now.change_threat(
                point,
                side,
                std::mem::replace(&mut site.threats[side], threat),
                threat,
            );
        }
    }
}

impl Frame {
    #[inline(always)]
    fn change_threat(&mut self, point: Point, side: usize, old: Threat, new: Threat) {
        if old == new {
            return;
        }
        let counts = &mut self.counts[side];
        counts[old as usize] = counts[old as usize].wrapping_sub(1);
        counts[new as usize] = counts[new as usize].wrapping_add(1);
        match new {
            Threat::Nothing => self.sharp[side].remove(point),
            _ => self.sharp[side].insert(point),
        }
    }
}

impl Board for FiveBoard<'_> {
    fn key(&self) -> u64 {
        self.now.key ^ mark_key(POINTS, self.mover)
    }

    fn play(&mut self, point: Point) {
        cpu::fastest(
            #[inline(always)]
            || self.mark::<true>(point),
        );
    }

    fn play_threat(&mut self, point: Point) {
        cpu::fastest(
            #[inline(always)]
            || self.mark::<false>(point),
        );
    }

    fn undo(&mut self) {
        cpu::fastest(
            #[inline(always)]
            || {
                let changes = self.journal.drain(self.now.journal_length..);
                changes.for_each(|(point, site)| self.sites[point % POINTS] = site);
                self.free.insert(self.now.last);
                self.mover = 1 - self.mover;
                self.now = self.past.pop().unwrap_or_default();
            },
        );
    }

    #[inline]
    fn tactics(&self) -> Tactics {
        self.read_threats()
    }

    #[inline]
    fn fours(&self, which: Fours) -> Points {
        self.find_fours(which)
    }

    fn sensible_moves(&self) -> Points {
        self.near_marks()
    }

    fn defences(&self) -> Points {
        self.find_defences()
    }

    fn weigh(&self, moves: Points, candidates: &mut Candidates) {
        cpu::fastest(
            #[inline(always)]
            || {
                for point in moves.members() {
                    let promise = self.network.promise(self.sites[point].patterns, self.mover);
                    candidates.push(Candidate::new(point, promise));
                }
            },
        );
    }

    fn evaluate(&self) -> Score {
        cpu::fastest(
            #[inline(always)]
            || self.network.evaluate(&self.now.pool, self.mover),
        )
    }
}
