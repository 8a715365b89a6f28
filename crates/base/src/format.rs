//! A kind of file that games are kept in.

use std::io::{self, BufRead};

use crate::{InputError, Record};

/// A file format, as import, export, review and paste use it.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    /// As `--format` names it: `pgn`.
    pub name: &'static str,
    /// The endings of file names that ask for it, without the dot.
    pub extensions: &'static [&'static str],
    /// Whether a text whose first few kilobytes are these is in this format.
    pub recognises: fn(&str) -> bool,
    /// Reads UTF-8 text.
    pub read: for<'a> fn(Box<dyn BufRead + 'a>) -> Readings<'a>,
    /// Absent where the format is only read.
    pub write: Option<Writer>,
}

/// Gives one game's text, ending so that another may follow it.
pub type Writer = fn(&Record) -> Result<String, InputError>;

/// The games of a file, one at a time. Nothing follows an error of the source.
pub type Readings<'a> = Box<dyn Iterator<Item = io::Result<Reading>> + 'a>;

/// What became of one game of a file.
#[derive(Debug)]
pub struct Reading {
    /// The game's place in the file, from 1.
    pub number: u64,
    /// The game, or why it cannot be read.
    pub record: Result<Record, Remark>,
    /// What was dropped or is doubtful.
    pub warnings: Vec<Remark>,
    /// A refused game as it stood in the file, unless it is too large to hold.
    pub refused_text: Option<String>,
}

/// Something wrong at a place in a file.
#[derive(Debug)]
pub struct Remark {
    /// Counted from 1.
    pub line: u64,
    /// What is wrong.
    pub cause: InputError,
}
