//! The search itself. A piece's place is the bottom left corner of the box around it, so
//! rotations of one shape share their places.

use arrayvec::ArrayVec;
use parlor_simd::prelude::*;

use super::band::BAND_ROWS;
use super::map::{Map, Offset};
use crate::shape::Shape;
use crate::srs::{KICKS, T_CORNERS, kick};
use crate::{Board, Piece, Placement, Rotation, Spin, WIDTH};

/// The placements of one piece. It has room for the worst board and never allocates.
pub(crate) type Placements = ArrayVec<Placement, 1024>;

/// The highest stack that one band can search: a kick into the stack starts at most three rows
/// above its top row.
const ONE_BAND: usize = 13;
/// The highest stack over which a piece that has just appeared can turn and move freely.
const OPEN_SKY: usize = 17;

/// How each kick moves a piece's place: by piece, by the rotation turned into, and by whether that
/// is from a quarter turn clockwise or anticlockwise of it.
static KICKS_INTO: [[[[Offset; KICKS]; 2]; 4]; 7] = {
    let mut table = [[[[Offset::new(0, 0); KICKS]; 2]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 * 2 * KICKS {
        let (attempt, way) = (index % KICKS, index / KICKS % 2);
        let (to, piece) = (Rotation::ALL[index / KICKS / 2 % 4], Piece::ALL[index / KICKS / 8]);
        let from = to.turned(1 + 2 * way);
        let (before, after) = (Shape::of(piece, from).centre, Shape::of(piece, to).centre);
        let (right, up) = kick(piece, from, to, attempt);
        table[piece.index()][to.index()][way][attempt] =
            Offset::new(right + before.0 - after.0, up + before.1 - after.1);
        index += 1;
    }
    table
};

/// A loop over the rotations, written out. With the piece known too, every move is a constant.
macro_rules! for_each {
    ($rotation:ident => $body:block) => {
        for_each!($rotation in North East South West => $body)
    };
    ($rotation:ident in $($name:ident)+ => $body:block) => {
        $({
            let $rotation = Rotation::$name;
            $body
        })+
    };
}

/// Counts the placements, and lists them too if given a list.
#[inline(always)]
pub fn generate<S: Simd>(
    simd: S,
    board: &Board,
    piece: Piece,
    list: Option<&mut Placements>,
) -> u32 {
    if board.height() > ONE_BAND {
        return on_high_stack(simd, board, piece, list);
    }
    let stack = Map::from_columns(simd, board.columns());
    match piece.index() {
        0 => on_low_stack::<S, 0>(simd, stack, list),
        1 => on_low_stack::<S, 1>(simd, stack, list),
        2 => on_low_stack::<S, 2>(simd, stack, list),
        3 => on_low_stack::<S, 3>(simd, stack, list),
        4 => on_low_stack::<S, 4>(simd, stack, list),
        5 => on_low_stack::<S, 5>(simd, stack, list),
        _ => on_low_stack::<S, 6>(simd, stack, list),
    }
}

/// The usual case, which is compiled for each piece.
#[simd]
fn on_low_stack<S: Simd, const PIECE: usize>(
    simd: S,
    stack: Map<S, 1>,
    list: Option<&mut Placements>,
) -> u32 {
    let mut flood = Flood::new(simd, stack, Piece::ALL[PIECE]);
    flood.fall_from_sky();
    flood.finish(list)
}

#[simd]
fn on_high_stack<S: Simd>(
    simd: S,
    board: &Board,
    piece: Piece,
    list: Option<&mut Placements>,
) -> u32 {
    let mut flood = Flood::<S, 3>::new(simd, Map::from_columns(simd, board.columns()), piece);
    if board.height() <= OPEN_SKY {
        flood.fall_from_sky();
    }
    if let Some(pose) = board.spawn(piece) {
        flood.start_at(Placement::new(pose, Spin::None));
    }
    flood.finish(list)
}

/// Maps of places, one for each rotation.
#[derive(Clone, Copy)]
struct Flood<S: Simd, const N: usize> {
    simd: S,
    piece: Piece,
    air: Map<S, N>,
    /// Where the piece fits.
    free: [Map<S, N>; 4],
    reached: [Map<S, N>; 4],
}

impl<S: Simd, const N: usize> Flood<S, N> {
    #[inline(always)]
    fn new(simd: S, stack: Map<S, N>, piece: Piece) -> Self {
        let air = Map::full(simd) - stack;
        let to_the_right = [stack, stack.sideways(-1), stack.sideways(-2), stack.sideways(-3)];
        let mut free = [air; 4];
        for_each!(rotation => {
            let shape = Shape::of(piece, rotation);
            let mut blocked = Map::empty(simd);
            for (x, y) in shape.cells {
                blocked = blocked | to_the_right[x as usize % 4].lowered(y as u32, false);
            }
            free[rotation.index()] = Map::room_for(simd, shape.width) - blocked;
        });
        Self { simd, piece, air, free, reached: [Map::empty(simd); 4] }
    }

    /// Adds all that falling straight from [`OPEN_SKY`] reaches.
    #[inline(always)]
    fn fall_from_sky(&mut self) {
        let sky = Map::from_columns(self.simd, &[1 << OPEN_SKY.min(N * BAND_ROWS - 1); WIDTH]);
        for rotation in 0..4 {
            self.reached[rotation] = sky.fallen(self.free[rotation]);
        }
    }

    #[inline(always)]
    fn start_at(&mut self, place: Placement) {
        let mut columns = [0; WIDTH];
        columns[place.left() as usize] = 1 << place.bottom();
        let rotation = place.rotation().index();
        self.reached[rotation] = self.reached[rotation] | Map::from_columns(self.simd, &columns);
    }

    /// Spreads until nothing more can matter, and reports as [`generate`] does.
    #[inline(always)]
    fn finish(&mut self, mut list: Option<&mut Placements>) -> u32 {
        // Any turn at all may end in a spin, so with a slot for one the search must be complete.
        let spins = list.is_some() && self.piece == Piece::T && self.has_spin_slot();
        let turns = self.piece != Piece::O;
        // Two steps settle most stacks, and cost less than a guess that the processor gets wrong.
        self.slide();
        self.slide();
        while spins || !self.has_every_rest() {
            while self.slide() {}
            if !turns || !spins && self.has_every_rest() || !self.turn() {
                break;
            }
        }
        let mut found = [Map::empty(self.simd); 4];
        for_each!(rotation => {
            if rotation.index() < self.piece.distinct_rotations().len() {
                found[rotation.index()] = self.rests(rotation) & self.reached_as(rotation);
            }
        });
        if let Some(list) = &mut list {
            // Only this copy is indexed by a variable, so the original can stay in registers.
            let done = *self;
            for &rotation in self.piece.distinct_rotations() {
                let spun =
                    if spins { done.list_spins(rotation, list) } else { Map::empty(self.simd) };
                done.list(found[rotation.index()] - spun, rotation, Spin::None, list);
            }
        }
        Map::count(&found)
    }

    /// Adds what one step left or right and then a fall reach, and tells whether any of it is new.
    #[inline(always)]
    fn slide(&mut self) -> bool {
        let mut new = Map::empty(self.simd);
        for rotation in 0..4 {
            let here = self.reached[rotation];
            let near = (here | here.sideways(-1) | here.sideways(1)).fallen(self.free[rotation]);
            (new, self.reached[rotation]) = (new | (near - here), near);
        }
        !new.is_empty()
    }

    /// Adds what quarter turns reach, and tells whether any of it is new.
    #[inline(always)]
    fn turn(&mut self) -> bool {
        let mut new = Map::empty(self.simd);
        for_each!(to => {
            let gained = self.turns_into(to).0 - self.reached[to.index()];
            (new, self.reached[to.index()]) = (new | gained, self.reached[to.index()] | gained);
        });
        !new.is_empty()
    }

    /// Where quarter turns into `to` end: all of them, and those that took the last kick.
    #[inline(always)]
    fn turns_into(&self, to: Rotation) -> (Map<S, N>, Map<S, N>) {
        let [first, second] = [self.turns(to, 0), self.turns(to, 1)];
        (first.0 | second.0, first.1 | second.1)
    }

    /// The same for one of the two ways to turn.
    #[inline(always)]
    fn turns(&self, to: Rotation, way: usize) -> (Map<S, N>, Map<S, N>) {
        let (free, mut trying) =
            (self.free[to.index()], self.reached[to.turned(1 + 2 * way).index()]);
        let (mut all, mut landed) = (Map::empty(self.simd), Map::empty(self.simd));
        for kick in &KICKS_INTO[self.piece.index()][to.index()][way] {
            landed = trying.moved(kick);
            (all, trying) = (all | landed, trying - free.seen_at(kick));
        }
        (all & free, landed & free)
    }

    /// Where the piece fits and cannot fall.
    #[inline(always)]
    fn rests(&self, rotation: Rotation) -> Map<S, N> {
        self.free[rotation.index()] - self.free[rotation.index()].raised(1)
    }

    /// The places reached in `rotation` or, if it has the same shape, in the opposite one.
    #[inline(always)]
    fn reached_as(&self, rotation: Rotation) -> Map<S, N> {
        // An index that depended on the piece would keep all of `self` in memory.
        let [own, opposite] =
            [self.reached[rotation.index()], self.reached[rotation.turned(2).index()]];
        if self.piece.distinct_rotations().len() == 2 { own | opposite } else { own }
    }

    #[inline(always)]
    fn has_every_rest(&self) -> bool {
        let mut missing = Map::empty(self.simd);
        for_each!(rotation => {
            missing = missing | (self.rests(rotation) - self.reached_as(rotation));
        });
        missing.is_empty()
    }

    /// The resting places of a T with three corners filled, and the places with both front ones
    /// filled.
    #[inline(always)]
    fn spin_slots(&self, rotation: Rotation) -> (Map<S, N>, Map<S, N>) {
        let centre = Shape::of(Piece::T, rotation).centre;
        let mut open = [Map::empty(self.simd); 4];
        for (corner, open) in open.iter_mut().enumerate() {
            let (right, up) = T_CORNERS[rotation.turned(corner).index()];
            *open = self.air.seen_at(&Offset::new(centre.0 + right, centre.1 + up));
        }
        let (in_front, behind) = (open[0] | open[1], open[2] | open[3]);
        let two_open = (open[0] & open[1]) | (open[2] & open[3]) | (in_front & behind);
        (self.rests(rotation) - two_open, Map::full(self.simd) - in_front)
    }

    #[inline(always)]
    fn has_spin_slot(&self) -> bool {
        let mut slots = Map::empty(self.simd);
        for_each!(rotation => {
            slots = slots | self.spin_slots(rotation).0;
        });
        !slots.is_empty()
    }

    /// Lists the T-spins in `rotation`, and returns their places.
    #[inline(always)]
    fn list_spins(&self, rotation: Rotation, list: &mut Placements) -> Map<S, N> {
        let (slots, front_filled) = self.spin_slots(rotation);
        if (slots & self.reached[rotation.index()]).is_empty() {
            return Map::empty(self.simd);
        }
        let (turned, by_last_kick) = self.turns_into(rotation);
        let (spins, full) = (slots & turned, front_filled | by_last_kick);
        for (places, spin) in [(spins & full, Spin::Full), (spins - full, Spin::Mini)] {
            self.list(places, rotation, spin, list);
        }
        spins
    }

    #[inline(always)]
    fn list(&self, places: Map<S, N>, rotation: Rotation, spin: Spin, list: &mut Placements) {
        let piece = self.piece;
        places.for_each(|x, y| list.push(Placement::at(piece, rotation, x, y).with_spin(spin)));
    }
}
