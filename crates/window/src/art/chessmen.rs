//! The chessmen, as SVG path data on a square of 100.

use parlor_play::view::Role;

/// A part of a chessman. Parts are drawn in order, so later ones cover earlier ones.
pub(crate) enum Part {
    /// Turned on a lathe: the right half of its profile, from the axis down to the axis.
    Turned(&'static str),
    /// Carved freehand: its whole outline.
    Carved(&'static str),
    /// A ball: its centre and radius.
    Ball(f64, f64, f64),
    /// Lines cut into the surface.
    Groove(&'static str),
    /// A small shape in a contrasting colour: an eye, a nostril.
    Inlay(&'static str),
}

use Part::{Ball, Carved, Groove, Inlay, Turned};

const FOOT: Part = Turned("M50 79H71C77 79 80 82.5 80 87Q80 89.5 77.5 89.5H50");
const RING: Part = Turned("M50 72.5H68C73 72.5 73 79 68 79H50");

const PAWN: &[Part] = &[
    Turned("M50 49H57C57 62 61 72 68 79H50"),
    Turned("M50 78H66C72 78 75 82 75 87Q75 89.5 72.5 89.5H50"),
    Turned("M50 42H58C63 43.5 66 46 66 49Q66 51.5 63 51.5H50"),
    Ball(50.0, 31.0, 13.0),
];

const KNIGHT: &[Part] = &[
    Carved("M50 18C70 17 83 35 81 55C80.5 63 77 69 72 74H55Z"),
    Groove("M61 25L64.5 22M67.5 32.5L72 30.5M71.5 42L77 41M73 52L78 52.5M72 61.5L76 63"),
    Carved(
        "M32 74C31 64 39 59 44.5 53.5C46.5 51.5 47.5 49.5 47.5 47.5\
         C43 51 38 50.5 34.5 52.5C31.5 54.5 30 58.5 26.5 59.5\
         C24.5 60 23 59 22.5 57.5C18.5 58 14.5 55 14.5 51\
         C14.5 47 21 40 25 33.5C27 29 29.5 25 35.5 21.5L35 10.5C39.5 12 43 15 45 18.5\
         L49.5 9.5C52.5 13 54 17 54 21.5C68 28 74 49 67.5 74Z",
    ),
    Groove("M47.5 47.5C51 44.5 52.5 40.5 52 36.5M22.5 57.5L27.5 52.5"),
    Inlay("M31 35C31.5 31.5 34.5 29.5 38.5 30C38 33.5 35 35.5 31 35Z"),
    Inlay("M19 50.5C18.5 48.5 20.5 46.5 22.5 47C23 49 21 51 19 50.5Z"),
    FOOT,
    RING,
];

const BISHOP: &[Part] = &[
    Turned("M50 58H58C58 65 61 70 65 74H50"),
    Carved(
        "M50 18Q53.5 20.3 56.5 23L48 40.5L53.5 43L62 28.3C66 32.8 69 37.7 69 43\
         C69 49 65 53 60 56H40C35 53 31 49 31 43C31 33 41 24 50 18Z",
    ),
    Ball(50.0, 14.5, 5.0),
    Turned("M50 55H63C68 55 68 61.5 63 61.5H50"),
    FOOT,
    RING,
];

const ROOK: &[Part] = &[
    Turned("M50 38H63.5C63.5 52 64.5 64 67.5 74H50"),
    Turned("M50 16H56V24.5H62.5V16H73V32L64.5 40H50"),
    Groove("M32 32H68"),
    FOOT,
    RING,
];

const QUEEN: &[Part] = &[
    Turned("M50 17L56.5 44L68 21.5L68.5 47L84 31C79 44 72 56 68 66H50"),
    Ball(50.0, 14.5, 5.0),
    Ball(31.5, 19.0, 4.7),
    Ball(68.5, 19.0, 4.7),
    Ball(15.0, 29.0, 4.4),
    Ball(85.0, 29.0, 4.4),
    Turned("M50 62C57 62 64 63 69 64.5L67 74H50"),
    FOOT,
    RING,
];

const KING: &[Part] = &[
    Turned("M50 7H53.5V13H60V20H53.5V30H50"),
    Turned("M50 42C55 35 62 31.5 69 31.5C78 31.5 84 37.5 84 45C84 54 74 59 68 66H50"),
    Turned("M50 26.5C55.5 26.5 59 30.5 59 36C59 44 53.5 52 52.5 64H50"),
    Turned("M50 62C57 62 64 63 69 64.5L67 74H50"),
    FOOT,
    RING,
];

/// The parts of a chessman; a mark has none.
pub(crate) fn parts(role: Role) -> &'static [Part] {
    match role {
        Role::Pawn => PAWN,
        Role::Knight => KNIGHT,
        Role::Bishop => BISHOP,
        Role::Rook => ROOK,
        Role::Queen => QUEEN,
        Role::King => KING,
        Role::Mark => &[],
    }
}
