//! Keys, and what can happen to them.

use std::ops::RangeInclusive;

use crate::Placement;

/// A key, by what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Key {
    /// A column left; it repeats.
    Left,
    /// A column right; it repeats.
    Right,
    /// A row down; it repeats, and never locks.
    SoftDrop,
    /// All the way down, and locks.
    HardDrop,
    /// A quarter turn clockwise, or the next orientation under classic rules.
    Clockwise,
    /// A quarter turn anticlockwise.
    Anticlockwise,
    /// A half turn.
    HalfTurn,
    /// Swaps the piece with the one in hold.
    Hold,
    /// All the way left, for keyboards whose releases cannot be seen.
    LeftWall,
    /// All the way right, likewise.
    RightWall,
    /// All the way down without locking.
    Floor,
    /// Takes back a piece, in zen or without time.
    Undo,
}

impl Key {
    /// Every key.
    pub const ALL: [Self; 12] = [
        Self::Left,
        Self::Right,
        Self::SoftDrop,
        Self::HardDrop,
        Self::Clockwise,
        Self::Anticlockwise,
        Self::HalfTurn,
        Self::Hold,
        Self::LeftWall,
        Self::RightWall,
        Self::Floor,
        Self::Undo,
    ];

    /// The name in records.
    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::SoftDrop => "down",
            Self::HardDrop => "drop",
            Self::Clockwise => "cw",
            Self::Anticlockwise => "ccw",
            Self::HalfTurn => "half",
            Self::Hold => "hold",
            Self::LeftWall => "left-wall",
            Self::RightWall => "right-wall",
            Self::Floor => "floor",
            Self::Undo => "undo",
        }
    }

    /// Whether it goes on acting while it is down.
    pub const fn repeats(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::SoftDrop)
    }
}

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key goes down, and stays down until its release.
    Press(Key),
    /// A key comes up.
    Release(Key),
    /// A key acts once: all that a terminal without key releases can tell.
    Tap(Key),
    /// A tap made by the terminal's own repeat, which finesse does not count against the player.
    Echo(Key),
    /// A key that went down during a countdown, long enough ago to be repeating.
    Charged(Key),
    /// The handling from now on.
    Handling(Handling),
    /// A whole move in a game without time. The position must [allow](crate::Position::allows) it.
    Place(Placement),
    /// The player ends the game.
    Resign,
    /// A bot has failed, and loses.
    Forfeit,
}

/// How held keys act under modern rules, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    /// From pressing left or right to the first repeat.
    pub repeat_delay: u16,
    /// Between repeats; 0 goes to the wall at once.
    pub repeat_rate: u16,
    /// For each row of a soft drop; 0 goes to the floor at once.
    pub soft_drop: u16,
    /// For a piece to fall a row in zen; with 0 it stays where it is.
    pub zen_fall: u16,
}

impl Handling {
    /// What the times for keys may be.
    pub const KEY_TIMES: RangeInclusive<u16> = 0..=1000;
    /// What a [`Handling::zen_fall`] other than 0 may be.
    pub const ZEN_FALLS: RangeInclusive<u16> = 500..=10_000;

    /// Whether every time is within its range.
    pub(super) fn is_valid(self) -> bool {
        let keys = [self.repeat_delay, self.repeat_rate, self.soft_drop];
        keys.iter().all(|time| Self::KEY_TIMES.contains(time))
            && (self.zen_fall == 0 || Self::ZEN_FALLS.contains(&self.zen_fall))
    }

    /// Stored games begin with this, so it cannot change within a rules version.
    pub const USUAL: Self = Self { repeat_delay: 150, repeat_rate: 30, soft_drop: 20, zen_fall: 0 };
}
