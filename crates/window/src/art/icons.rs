//! Line drawings, as SVG path data on a square of 100.

/// A drawing made of round-ended strokes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Icon {
    Left,
    Right,
    First,
    Last,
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
            Self::Cross => "M27 27L73 73M73 27L27 73",
            Self::Nought => "M24 50A26 26 0 0 1 76 50A26 26 0 0 1 24 50Z",
        }
    }

    pub(super) fn stroke_width(self) -> f64 {
        if matches!(self, Self::Cross | Self::Nought) { 12.0 } else { 10.0 }
    }
}
