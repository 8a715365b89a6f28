//! The board for five in a row: line patterns, threats and network features, kept move by move.

mod forbidden;
mod lines;
mod network;
mod tactics;
mod threat;
mod weights;

use parlor_base::TurnGame;
use parlor_simd::prelude::*;

use self::lines::{Meaning, NEIGHBOURS, Neighbour, REACH};
pub use self::lines::{PATTERNS, opposite_patterns, pattern_windows};
use self::network::Lanes;
pub use self::network::Network;
pub(crate) use self::tactics::in_line_with;
use self::threat::{Shapes, THREATS, Threat};
pub use self::weights::{FEATURES, HALF, HIDDEN, POOL_SCALE, Sides, Weights};
use crate::cell::DIRECTIONS;
use crate::rules::Variant;
use crate::search::board::{
    Board, Candidate, Candidates, Fours, POINTS, Point, Points, Tactics, mark_key, point_of,
    shifted,
};
use crate::search::score::Score;
use crate::set::Set;
use crate::{Cell, MnkGame, Rules};

/// All that is known of a point. It stands still while the point is marked.
#[derive(Clone, Copy, Debug, Default)]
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
    pool: Lanes,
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
    rules: Rules,
    sites: Box<[Site; POINTS]>,
    /// Where the first mark may go.
    middle: Points,
    free: Points,
    /// The first side's marks.
    crosses: Points,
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
            meanings: lines::meanings(rules.variant()),
            rules,
            sites: Box::new([Site::default(); POINTS]),
            middle: rules
                .cells()
                .filter(|cell| cell.distance(rules.centre()) <= 1)
                .map(point_of)
                .collect(),
            free: rules.cells().map(point_of).collect(),
            crosses: Points::EMPTY,
            mover: 0,
            now: Frame::default(),
            past: Vec::new(),
            journal: Vec::new(),
        };
        rules.cells().for_each(|cell| board.add_site(rules, cell));
        for (cell, side) in game.marks() {
            board.mover = side.index();
            fastest!(simd => board.play(simd, point_of(cell)));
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
    fn mark<S: Simd, const SCORED: bool>(&mut self, simd: S, marked: Point) {
        let Self { network, meanings, mover, .. } = *self;
        let exact = self.rules.variant() != Variant::Freestyle;
        let Self { sites, now, journal, .. } = self;
        let sites = &mut **sites;
        self.past.push(*now);
        (now.last, now.journal_length) = (marked, journal.len());
        now.key ^= mark_key(marked, mover);
        now.near |= tactics::NEAR[marked];
        self.free.remove(marked);
        self.crosses.set(marked, mover == 0);
        self.mover = 1 - mover;

        let site = &mut sites[marked];
        journal.push((marked, *site));
        site.is_free = false;
        now.change_threats(marked, site.threats, [Threat::Nothing; 2]);
        let mut pool = now.pool;
        if SCORED {
            network.withdraw(simd, &mut pool, &site.patterns);
        }
        for neighbour in free_neighbours(sites, marked, exact).members() {
            let Neighbour { direction, offset, gain } = NEIGHBOURS[neighbour];
            let (direction, point) = (usize::from(direction) % 4, shifted(marked, offset.into()));
            let site = &mut sites[point];
            journal.push((point, *site));
            site.lines[direction] += gain << mover;
            let Meaning { pattern, shapes } = meanings[site.lines[direction] as usize];
            if SCORED {
                network.change(
                    simd,
                    &mut pool,
                    &site.patterns,
                    [site.patterns[direction], pattern],
                );
            }
            site.patterns[direction] = pattern;
            site.shapes = [
                site.shapes[0].with(direction, shapes[0]),
                site.shapes[1].with(direction, shapes[1]),
            ];
            let threats = [site.shapes[0].threat(), site.shapes[1].threat()];
            now.change_threats(point, std::mem::replace(&mut site.threats, threats), threats);
        }
        if SCORED {
            now.pool = pool;
        }
    }
}

/// Which of the [`NEIGHBOURS`] of a point a mark there affects, found without a branch for each.
#[inline(always)]
fn free_neighbours(sites: &[Site; POINTS], point: Point, exact: bool) -> Set<1> {
    let free_among = |neighbours: &[Neighbour]| {
        let is_free =
            |neighbour: &Neighbour| sites[shifted(point, neighbour.offset.into())].is_free;
        neighbours.iter().rev().fold(0, |bits, neighbour| bits << 1 | u64::from(is_free(neighbour)))
    };
    let (near, fifth) = NEIGHBOURS.split_at(8 * REACH as usize);
    Set::from_bits(free_among(near) | if exact { free_among(fifth) << near.len() } else { 0 })
}

impl Frame {
    #[inline(always)]
    fn change_threats(&mut self, point: Point, old: [Threat; 2], new: [Threat; 2]) {
        if old == new {
            return;
        }
        for (side, counts) in self.counts.iter_mut().enumerate() {
            let (old, new) = (old[side] as usize, new[side] as usize);
            counts[old] = counts[old].wrapping_sub(1);
            counts[new] = counts[new].wrapping_add(1);
            self.sharp[side].set(point, new != Threat::Nothing as usize);
        }
    }
}

impl Board for FiveBoard<'_> {
    fn marks_key(&self) -> u64 {
        self.now.key
    }

    fn mover(&self) -> usize {
        self.mover
    }

    #[simd]
    fn play<S: Simd>(&mut self, simd: S, point: Point) {
        self.mark::<S, true>(simd, point);
    }

    #[simd]
    fn play_threat<S: Simd>(&mut self, simd: S, point: Point) {
        self.mark::<S, false>(simd, point);
    }

    #[simd]
    fn undo<S: Simd>(&mut self, _: S) {
        let changes = self.journal.drain(self.now.journal_length..);
        let sites = &mut *self.sites;
        changes.for_each(|(point, site)| sites[point % POINTS] = site);
        self.free.insert(self.now.last);
        self.crosses.remove(self.now.last);
        self.mover = 1 - self.mover;
        self.now = self.past.pop().unwrap_or_default();
    }

    #[inline]
    fn tactics(&self) -> Tactics {
        self.read_threats()
    }

    #[inline]
    fn fours(&self, which: Fours) -> Points {
        self.legal(self.find_fours(which))
    }

    fn sensible_moves(&self) -> Points {
        let near = self.legal(self.near_marks());
        if near.is_empty() { self.legal(self.free) } else { near }
    }

    fn defences(&self) -> Points {
        self.find_defences().map_or_else(|| self.sensible_moves(), |moves| self.legal(moves))
    }

    #[simd]
    fn weigh<S: Simd>(&self, simd: S, moves: Points, candidates: &mut Candidates) {
        let Self { network, mover, .. } = *self;
        let (sites, policy) = (&*self.sites, network.policy(simd, &self.now.pool, mover));
        for point in moves.members() {
            let promise = network.promise(simd, &sites[point].patterns, &policy);
            candidates.push(Candidate::new(point, promise));
        }
    }

    #[simd]
    fn evaluate<S: Simd>(&self, simd: S) -> Score {
        self.network.evaluate(simd, &self.now.pool, self.mover)
    }
}

#[cfg(test)]
mod tests {
    use parlor_base::{Game, Rng, Side};

    use super::*;
    use crate::search::board::cell_at;
    use crate::shape::Surroundings;

    fn check(board: &FiveBoard, game: &MnkGame) {
        let mut pool = Lanes::default();
        for point in board.free.members() {
            let site = board.sites[point];
            let features = board.network.plain_features(&site.patterns);
            pool.0.iter_mut().zip(features).for_each(|(total, feature)| *total += feature);
            for (index, direction) in DIRECTIONS.into_iter().enumerate() {
                for side in Side::BOTH {
                    let line = Surroundings::of(game, cell_at(point), direction, side);
                    let shape = line.shape(lines::WIN, game.rules().is_exact_for(side));
                    assert_eq!(site.shapes[side.index()].along(index), shape);
                }
            }
        }
        if game.outcome().is_none() {
            assert_eq!(
                board.legal(board.free),
                game.legal_moves().into_iter().map(point_of).collect()
            );
        }
        let fresh = FiveBoard::new(game, board.network);
        assert_eq!(board.now.pool, pool);
        assert_eq!((board.now.sharp, board.now.counts), (fresh.now.sharp, fresh.now.counts));
        assert_eq!((board.key(), board.now.pool), (fresh.key(), fresh.now.pool));
    }

    #[test]
    fn what_is_kept_move_by_move_equals_what_is_worked_out_afresh() {
        let mut rng = Rng::new(1);
        let boards = [(9, 7, "freestyle"), (8, 9, "exact"), (20, 3, "exact"), (2, 20, "freestyle")];
        for (width, height, name) in boards.into_iter().chain([(10, 9, "renju"); 6]) {
            let mut game = MnkGame::new(Rules::new(width, height, 5).unwrap().named(name).unwrap());
            let mut board = FiveBoard::new(&game, Network::shipped(game.rules()));
            while let Some(&cell) = rng.pick(&game.legal_moves()) {
                if rng.chance(0.25) && game.undo().is_some() {
                    fastest!(simd => board.undo(simd));
                } else {
                    game.play(cell);
                    fastest!(simd => board.play(simd, point_of(cell)));
                }
                check(&board, &game);
            }
        }
    }
}
