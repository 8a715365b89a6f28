//! The Super Rotation System: where a turning piece tries to go.

use crate::{Piece, Rotation};

/// How many places a quarter turn tries.
pub(crate) const KICKS: usize = 5;

type Offsets = [[(i8, i8); KICKS]; 4];

const I_OFFSETS: Offsets = [
    [(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
    [(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
    [(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
    [(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
];
const O_OFFSETS: Offsets = [[(0, 0); KICKS], [(0, -1); KICKS], [(-1, -1); KICKS], [(-1, 0); KICKS]];
const OTHER_OFFSETS: Offsets = [
    [(0, 0); KICKS],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0); KICKS],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];

/// How far the centre moves on the given try of a turn. The first try is the turn in place.
#[inline(always)]
pub(crate) const fn kick(piece: Piece, from: Rotation, to: Rotation, attempt: usize) -> (i8, i8) {
    let offsets = match piece {
        Piece::I => &I_OFFSETS,
        Piece::O => &O_OFFSETS,
        _ => &OTHER_OFFSETS,
    };
    let (from, to) = (offsets[from.index()][attempt], offsets[to.index()][attempt]);
    (from.0 - to.0, from.1 - to.1)
}

/// The corners around a T's centre, clockwise. Facing rotation `r`, the two in front of it are
/// `r` and the next.
pub(crate) const T_CORNERS: [(i8, i8); 4] = [(-1, 1), (1, 1), (1, -1), (-1, -1)];
