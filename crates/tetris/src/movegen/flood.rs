//! The search itself. A piece's place is the bottom left corner of the box around it, so
//! rotations of one shape share their places.

use super::Placements;
use super::band::Band;
use super::map::Map;
use crate::Rotation::{East, North, South, West};
use crate::shape::Shape;
use crate::srs::{KICKS, T_CORNERS, kick};
use crate::{Board, Piece, Placement, Rotation, Spin, WIDTH};

/// The highest stack that one band can search: a kick into the stack starts at most three rows
/// above its top row.
pub const LOW_STACK: usize = 13;

/// Searches a stack no higher than [`LOW_STACK`], over which a piece can turn and move freely.
#[inline(always)]
pub fn from_sky<B: Band>(board: &Board, piece: Piece) -> Flood<B, 1> {
    let mut flood = Flood::new(board, piece);
    for rotation in 0..4 {
        let mut shadow = Map::full() - flood.free[rotation];
        for rows in [1, 2, 4, 8] {
            shadow = shadow | shadow.moved(0, -rows);
        }
        flood.reached[rotation] = Map::full() - shadow;
    }
    flood.run([true; 4]);
    flood
}

/// Searches any stack, from where the piece appears.
#[inline(always)]
pub fn from_spawn<B: Band>(board: &Board, piece: Piece) -> Flood<B, 3> {
    let mut flood = Flood::new(board, piece);
    if let Some(pose) = board.spawn(piece) {
        let place = Placement::new(pose, Spin::None);
        let mut columns = [0; WIDTH];
        columns[place.left() as usize] = 1 << place.bottom();
        flood.reached[North.index()] = Map::from_columns(&columns);
        flood.run([true, false, false, false]);
    }
    flood
}

/// Maps of places, one for each rotation.
pub struct Flood<B, const N: usize> {
    piece: Piece,
    air: Map<B, N>,
    /// Where the piece fits.
    free: [Map<B, N>; 4],
    reached: [Map<B, N>; 4],
}

impl<B: Band, const N: usize> Flood<B, N> {
    #[inline(always)]
    fn new(board: &Board, piece: Piece) -> Self {
        let air = Map::full() - Map::from_columns(board.columns());
        let free = [
            Self::fitting(air, piece, North),
            Self::fitting(air, piece, East),
            Self::fitting(air, piece, South),
            Self::fitting(air, piece, West),
        ];
        Self { piece, air, free, reached: [Map::empty(); 4] }
    }

    #[inline(always)]
    fn fitting(air: Map<B, N>, piece: Piece, rotation: Rotation) -> Map<B, N> {
        let [a, b, c, d] = Shape::of(piece, piece.same_shape(rotation)).cells;
        air.seen_at(a.0, a.1)
            & air.seen_at(b.0, b.1)
            & air.seen_at(c.0, c.1)
            & air.seen_at(d.0, d.1)
    }

    /// Spreads from the `pending` rotations until nothing more can matter.
    #[inline(always)]
    fn run(&mut self, mut pending: [bool; 4]) {
        // Any turn at all may be a spin, so then the search must be complete.
        let exhaustive = self.piece == Piece::T && self.has_spin_slot();
        if !exhaustive && self.has_every_rest() {
            return;
        }
        while pending != [false; 4] {
            self.slide(North, pending);
            self.slide(East, pending);
            self.slide(South, pending);
            self.slide(West, pending);
            if self.piece == Piece::O || !exhaustive && self.has_every_rest() {
                return;
            }
            pending =
                [self.turn_to(North), self.turn_to(East), self.turn_to(South), self.turn_to(West)];
        }
    }

    /// Adds all that moving left, right and down reaches.
    #[inline(always)]
    fn slide(&mut self, rotation: Rotation, pending: [bool; 4]) {
        let index = rotation.index();
        if !pending[index] || self.piece == Piece::O && rotation != North {
            return;
        }
        loop {
            let here = self.reached[index];
            let near = here.moved(-1, 0) | here.moved(1, 0) | here.moved(0, -1);
            let new = (near & self.free[index]) - here;
            if new.is_empty() {
                return;
            }
            self.reached[index] = here | new;
        }
    }

    /// Adds all that a quarter turn into `to` reaches, and tells whether any of it is new.
    #[inline(always)]
    fn turn_to(&mut self, to: Rotation) -> bool {
        let new = self.turns_into(to).0 - self.reached[to.index()];
        self.reached[to.index()] = self.reached[to.index()] | new;
        !new.is_empty()
    }

    /// Where quarter turns into `to` end: all of them, and those that took the last kick.
    #[inline(always)]
    fn turns_into(&self, to: Rotation) -> (Map<B, N>, Map<B, N>) {
        let (clockwise, anticlockwise) =
            (self.turns(to.turned(3), to), self.turns(to.turned(1), to));
        (clockwise.0 | anticlockwise.0, clockwise.1 | anticlockwise.1)
    }

    #[inline(always)]
    fn turns(&self, from: Rotation, to: Rotation) -> (Map<B, N>, Map<B, N>) {
        let (before, after) =
            (Shape::of(self.piece, from).centre, Shape::of(self.piece, to).centre);
        let mut trying = self.reached[from.index()];
        let (mut all, mut latest) = (Map::empty(), Map::empty());
        for attempt in 0..KICKS {
            let (right, up) = kick(self.piece, from, to, attempt);
            let (right, up) = (right + before.0 - after.0, up + before.1 - after.1);
            let fitting = trying & self.free[to.index()].seen_at(right, up);
            latest = fitting.moved(right, up);
            (all, trying) = (all | latest, trying - fitting);
        }
        (all, latest)
    }

    /// Where the piece fits and cannot fall.
    #[inline(always)]
    fn rests(&self, rotation: Rotation) -> Map<B, N> {
        self.free[rotation.index()] - self.free[rotation.index()].moved(0, 1)
    }

    /// The places reached in any rotation that has the shape of `rotation`.
    #[inline(always)]
    fn reached_as(&self, rotation: Rotation) -> Map<B, N> {
        match self.piece {
            Piece::O => self.reached[North.index()],
            Piece::I | Piece::S | Piece::Z => {
                self.reached[rotation.index()] | self.reached[rotation.turned(2).index()]
            }
            Piece::T | Piece::L | Piece::J => self.reached[rotation.index()],
        }
    }

    #[inline(always)]
    fn has_every_rest(&self) -> bool {
        let mut missing = Map::empty();
        for rotation in Rotation::ALL {
            missing = missing | (self.rests(rotation) - self.reached_as(rotation));
        }
        missing.is_empty()
    }

    /// The resting places of a T with three corners filled, and the places with both front ones filled.
    #[inline(always)]
    fn spin_slots(&self, rotation: Rotation) -> (Map<B, N>, Map<B, N>) {
        let (left, right) = (self.open_corner(rotation, 0), self.open_corner(rotation, 1));
        let (behind_right, behind_left) =
            (self.open_corner(rotation, 2), self.open_corner(rotation, 3));
        let two_open = (left & right)
            | (behind_left & behind_right)
            | ((left | right) & (behind_left | behind_right));
        (self.rests(rotation) - two_open, Map::full() - (left | right))
    }

    /// Where a T has a corner open, counting clockwise from its front left one.
    #[inline(always)]
    fn open_corner(&self, rotation: Rotation, corner: usize) -> Map<B, N> {
        let centre = Shape::of(Piece::T, rotation).centre;
        let (right, up) = T_CORNERS[rotation.turned(corner).index()];
        self.air.seen_at(centre.0 + right, centre.1 + up)
    }

    #[inline(always)]
    fn has_spin_slot(&self) -> bool {
        let upright = self.spin_slots(East).0 | self.spin_slots(West).0;
        !(upright | self.spin_slots(North).0 | self.spin_slots(South).0).is_empty()
    }

    /// Counts the placements found, and lists them too if given a list.
    #[inline(always)]
    pub fn report(&self, mut list: Option<&mut Placements>) -> u32 {
        let mut count = 0;
        for &rotation in self.piece.distinct_rotations() {
            let found = self.rests(rotation) & self.reached_as(rotation);
            count += found.count();
            if let Some(list) = &mut list {
                self.list(found, rotation, list);
            }
        }
        count
    }

    #[inline(always)]
    fn list(&self, found: Map<B, N>, rotation: Rotation, list: &mut Placements) {
        let mut plain = found;
        if self.piece == Piece::T {
            let (slots, front_filled) = self.spin_slots(rotation);
            if !(slots & found).is_empty() {
                let (turned, by_last_kick) = self.turns_into(rotation);
                let (spins, full) = (slots & turned, front_filled | by_last_kick);
                self.add(spins & full, rotation, Spin::Full, list);
                self.add(spins - full, rotation, Spin::Mini, list);
                plain = found - spins;
            }
        }
        self.add(plain, rotation, Spin::None, list);
    }

    #[inline(always)]
    fn add(&self, places: Map<B, N>, rotation: Rotation, spin: Spin, list: &mut Placements) {
        let piece = self.piece;
        places.for_each(|x, y| list.push(Placement::at(piece, rotation, x, y).with_spin(spin)));
    }
}
