//! The lessons and puzzles that come with chess.

use std::borrow::Cow;

use parlor_base::lessons;

/// The lessons in order: each file's name and text.
pub static LESSONS: &[(&str, &str)] = lessons!["lessons":
    "01-board",
    "02-rook",
    "03-bishop",
    "04-queen",
    "05-king",
    "06-knight",
    "07-pawn",
    "08-check",
    "09-checkmate",
    "10-stalemate",
    "11-castling",
    "12-special-pawn-moves",
    "13-worth",
    "14-opening",
    "15-mate-two-rooks",
    "16-mate-queen",
    "17-mate-rook",
    "18-fork",
    "19-pin",
    "20-skewer",
    "21-discovered-attack",
    "22-guards",
    "23-traps",
    "24-mating-patterns",
    "25-pawn-endings",
    "26-rook-endings",
];

/// The puzzles, in lichess's columns. `docs/training/puzzles.md` tells how they are made.
pub fn puzzles() -> Cow<'static, [u8]> {
    parlor_base::shipped!("puzzles.csv")
}
