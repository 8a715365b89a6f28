//! The lessons and puzzles that come with tic-tac-toe and gomoku.

use std::borrow::Cow;

use parlor_base::lessons;

/// The lessons of tic-tac-toe in order: each file's name and text.
pub static TIC_TAC_TOE_LESSONS: &[(&str, &str)] = lessons!["lessons/tictactoe":
    "01-three-in-a-row",
    "02-block",
    "03-fork",
    "04-whole-game",
];

/// Likewise for gomoku.
pub static GOMOKU_LESSONS: &[(&str, &str)] = lessons!["lessons/gomoku":
    "01-five",
    "02-open-three",
    "03-double-threats",
    "04-four-three",
    "05-chains",
    "06-renju",
];

/// Gomoku's puzzles as CSV. `docs/training/gomoku.md` tells how they are made.
pub fn gomoku_puzzles() -> Cow<'static, [u8]> {
    parlor_base::shipped!("puzzles.csv")
}
