//! A piece somewhere on the board: falling, or where it locks.

use crate::shape::Shape;
use crate::{Piece, Rotation};

/// A piece by its centre, as the Tetris Bot Protocol gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    /// Which piece.
    pub piece: Piece,
    /// The way it faces.
    pub rotation: Rotation,
    /// The centre's column.
    pub x: i8,
    /// The centre's row, from the floor.
    pub y: i8,
}

impl Pose {
    /// Its cells as (column, row from the floor).
    #[inline]
    pub(crate) fn cells(self) -> [(i8, i8); 4] {
        Placement::new(self, Spin::None).cells()
    }

    /// The same piece, `right` columns and `up` rows away.
    #[inline]
    #[must_use]
    pub(crate) const fn moved(self, right: i8, up: i8) -> Self {
        Self { x: self.x.saturating_add(right), y: self.y.saturating_add(up), ..self }
    }
}

/// Whether a T was turned into its place, by the three-corner rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Spin {
    /// No spin.
    #[default]
    None,
    /// A T-spin with a front corner open.
    Mini,
    /// A T-spin.
    Full,
}

/// A move: where a piece locks, and with what spin.
///
/// Two placements are equal when their cells and spin are. Hold is implied by the piece placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Placement {
    piece: Piece,
    rotation: Rotation,
    left: i8,
    bottom: i8,
    spin: Spin,
}

impl Placement {
    /// The placement of a piece that locks in `pose`.
    #[inline]
    pub const fn new(pose: Pose, spin: Spin) -> Self {
        let centre = Shape::of(pose.piece, pose.rotation).centre;
        let corner = pose.moved(-centre.0, -centre.1);
        Self::at(pose.piece, pose.rotation, corner.x, corner.y).with_spin(spin)
    }

    /// A placement without spin, by its leftmost column and lowest row.
    #[inline]
    pub(crate) const fn at(piece: Piece, rotation: Rotation, left: i8, bottom: i8) -> Self {
        Self { piece, rotation: piece.same_shape(rotation), left, bottom, spin: Spin::None }
    }

    /// The same cells with another spin.
    #[inline]
    #[must_use]
    pub const fn with_spin(self, spin: Spin) -> Self {
        Self { spin, ..self }
    }

    /// The piece placed.
    pub const fn piece(self) -> Piece {
        self.piece
    }

    /// The way it faces. Of rotations that share a shape, it is the first from north.
    pub const fn rotation(self) -> Rotation {
        self.rotation
    }

    /// Its spin.
    pub const fn spin(self) -> Spin {
        self.spin
    }

    /// Its leftmost column.
    pub const fn left(self) -> i8 {
        self.left
    }

    /// Its lowest row.
    pub const fn bottom(self) -> i8 {
        self.bottom
    }

    /// How many columns it spans.
    pub(crate) const fn width(self) -> i8 {
        self.shape().width
    }

    /// How many rows it spans.
    pub const fn height(self) -> i8 {
        self.shape().height
    }

    /// Its cells as (column, row from the floor).
    #[inline]
    pub fn cells(self) -> [(i8, i8); 4] {
        self.shape().cells.map(|(x, y)| (self.left.wrapping_add(x), self.bottom.wrapping_add(y)))
    }

    /// A pose with these cells.
    pub const fn pose(self) -> Pose {
        let Self { piece, rotation, left, bottom, .. } = self;
        let centre = self.shape().centre;
        Pose { piece, rotation, x: left, y: bottom }.moved(centre.0, centre.1)
    }

    /// Whether the two fill the same cells, whatever their spins.
    pub fn same_cells(self, other: Self) -> bool {
        self.with_spin(other.spin) == other
    }

    const fn shape(self) -> &'static Shape {
        Shape::of(self.piece, self.rotation)
    }
}
