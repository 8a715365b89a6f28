//! Line drawings, as SVG path data on a square of 100.

/// A drawing made of round-ended strokes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Icon {
    Left,
    Right,
    First,
    Last,
    Down,
    Drop,
    Clockwise,
    Anticlockwise,
    HalfTurn,
    Swap,
    Cross,
    Nought,
}

impl Icon {
    pub(super) fn path(self) -> &'static str {
        match self {
            Self::Left => "M60 26L36 50L60 74",
            Self::Right => "M40 26L64 50L40 74",
            Self::First => "M30 26V74M72 26L48 50L72 74",
            Self::Last => "M70 26V74M28 26L52 50L28 74",
            Self::Down => "M26 40L50 64L74 40",
            Self::Drop => "M50 20V60M30 42L50 62L70 42M26 80H74",
            Self::Clockwise => "M74 62A27 27 0 1 1 72 35M76 16V37H55",
            Self::Anticlockwise => "M26 62A27 27 0 1 0 28 35M24 16V37H45",
            Self::HalfTurn => "M26 76V46A22 22 0 0 1 70 46V74M55 61L70 76L85 61",
            Self::Swap => "M24 36H74M60 21L76 36L60 51M76 66H26M40 51L24 66L40 81",
            Self::Cross => "M27 27L73 73M73 27L27 73",
            Self::Nought => "M24 50A26 26 0 0 1 76 50A26 26 0 0 1 24 50Z",
        }
    }

    pub(super) fn stroke_width(self) -> f64 {
        if matches!(self, Self::Cross | Self::Nought) { 12.0 } else { 10.0 }
    }
}
