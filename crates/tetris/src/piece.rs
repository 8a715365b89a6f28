//! The seven pieces and the four ways they face.

use std::fmt;

use parlor_base::{Arg, InputError, ToArg, message};

/// A tetromino.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[expect(missing_docs, reason = "each is named after its shape")]
pub enum Piece {
    I,
    O,
    T,
    L,
    J,
    S,
    Z,
}

impl Piece {
    /// Every piece.
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::L, Self::J, Self::S, Self::Z];

    /// Its place in [`Piece::ALL`], for arrays with an entry a piece.
    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    /// Its capital letter.
    pub const fn letter(self) -> char {
        b"IOTLJSZ"[self.index()] as char
    }

    /// The piece that a letter of either case names.
    pub fn from_letter(letter: char) -> Result<Self, InputError> {
        let named =
            Self::ALL.into_iter().find(|piece| piece.letter().eq_ignore_ascii_case(&letter));
        named.ok_or_else(|| InputError::new(message!("tetris-no-piece", letter)))
    }

    /// Its mirror image.
    #[must_use]
    pub const fn mirrored(self) -> Self {
        match self {
            Self::L => Self::J,
            Self::J => Self::L,
            Self::S => Self::Z,
            Self::Z => Self::S,
            Self::I | Self::O | Self::T => self,
        }
    }

    /// The rotations that differ in shape: one for O, two for I, S and Z, four for the rest.
    pub(crate) const fn distinct_rotations(self) -> &'static [Rotation] {
        match self {
            Self::O => &[Rotation::North],
            Self::I | Self::S | Self::Z => &[Rotation::North, Rotation::East],
            Self::T | Self::L | Self::J => &Rotation::ALL,
        }
    }

    /// The one of [`Piece::distinct_rotations`] that has the shape of `rotation`.
    pub(crate) const fn same_shape(self, rotation: Rotation) -> Rotation {
        Rotation::ALL[rotation.index() & (self.distinct_rotations().len() - 1)]
    }
}

impl ToArg for Piece {
    fn to_arg(&self) -> Arg {
        Arg::Text(self.to_string())
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// The way a piece faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Rotation {
    /// As it appears under modern rules: flat side down.
    North,
    /// A quarter turn clockwise.
    East,
    /// Upside down.
    South,
    /// A quarter turn anticlockwise.
    West,
}

impl Rotation {
    /// Every rotation, clockwise.
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The clockwise quarter turns from north.
    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    /// The rotation after some clockwise quarter turns.
    #[must_use]
    pub(crate) const fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self.index() + quarters) % 4]
    }
}
