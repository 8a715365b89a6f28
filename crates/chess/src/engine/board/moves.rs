//! Moves in the 16 bits that the hash table can spare.

use std::num::NonZeroU16;

use shakmaty::{Role, Square};

/// A move's squares and kind. Castling is written as the king taking its rook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(NonZeroU16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plain,
    Castle,
    EnPassant,
    Promotion(Role),
}

impl Move {
    #[inline(always)]
    pub fn new(from: Square, to: Square, kind: Kind) -> Self {
        let kind = match kind {
            Kind::Plain => 1,
            Kind::Promotion(role) => role as u16,
            Kind::Castle => 6,
            Kind::EnPassant => 7,
        };
        let bits = kind << 12 | (from as u16) << 6 | to as u16;
        Self(NonZeroU16::new(bits).expect("no kind is zero"))
    }

    #[inline(always)]
    pub fn from(self) -> Square {
        Square::new(u32::from(self.0.get() >> 6 & 63))
    }

    #[inline(always)]
    pub fn to(self) -> Square {
        Square::new(u32::from(self.0.get() & 63))
    }

    #[inline(always)]
    pub fn kind(self) -> Kind {
        match self.0.get() >> 12 {
            ..=1 => Kind::Plain,
            code @ 2..=5 => Kind::Promotion(Role::ALL[usize::from(code) - 1]),
            6 => Kind::Castle,
            _ => Kind::EnPassant,
        }
    }

    /// A number below 4096 for the pair of squares.
    #[inline(always)]
    pub fn squares(self) -> usize {
        usize::from(self.0.get() & 0xfff)
    }

    pub fn to_bits(played: Option<Self>) -> u16 {
        played.map_or(0, |played| played.0.get())
    }

    pub fn from_bits(bits: u16) -> Option<Self> {
        NonZeroU16::new(bits).map(Self)
    }

    /// The same move as one of the rules'.
    pub fn of(played: shakmaty::Move) -> Self {
        let kind = match played {
            shakmaty::Move::Castle { .. } => Kind::Castle,
            shakmaty::Move::EnPassant { .. } => Kind::EnPassant,
            _ => played.promotion().map_or(Kind::Plain, Kind::Promotion),
        };
        Self::new(played.from().unwrap_or(played.to()), played.to(), kind)
    }
}
