//! Portable Game Notation, read as people have it and written as the standard asks.
//!
//! ```
//! use parlor_chess::pgn;
//!
//! let reading = pgn::Reader::new("1. f3 e5 2. g4?? (2. e4) Dh4#".as_bytes()).next().unwrap()?;
//! let record = reading.record.unwrap();
//! assert!(record.tree.moves().eq(["f2f3", "e7e5", "g2g4", "d8h4"]));
//! assert!(pgn::write(&record)?.ends_with("1. f3 e5 2. g4 $4 ( 2. e4 ) 2... Qh4# 0-1\n\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod builder;
mod clock;
mod comments;
mod date;
mod headers;
mod letters;
mod lexer;
mod marks;
mod movetext;
mod reader;
mod result;
mod sheet;
mod symbols;
mod termination;
mod writer;

use parlor_base::{Format, InputError, Remark};
pub use reader::Reader;
pub use writer::write;

/// PGN, as import, export and review use it.
pub const FORMAT: Format = Format {
    name: "pgn",
    extensions: &["pgn"],
    recognises: reader::recognises,
    read: |source| Box::new(Reader::new(source)),
    write: Some(write),
};

/// The most half-moves in a game's main line; the rules allow about 17,700.
const MAX_PLIES: usize = 20_000;
/// The most text that one game, and so one line, may have.
const MAX_GAME_BYTES: usize = 4 << 20;
/// How many warnings one game gets, before one that says that there are more.
const MAX_WARNINGS: usize = 20;

/// Whether a warning means that the moves may not be those that were meant.
pub fn doubts_the_moves(warning: &Remark) -> bool {
    ["pgn-two-readings", "pgn-set-aside", "pgn-pass", "pgn-number-skips", "pgn-cut-short"]
        .contains(&&*warning.cause.message().key)
}

fn remark(line: u64, cause: impl Into<InputError>) -> Remark {
    Remark { line, cause: cause.into() }
}
