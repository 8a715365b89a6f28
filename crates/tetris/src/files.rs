//! Files of fumens.

use std::io::BufRead;

use parlor_base::{Format, InputError, Participant, Passages, Readings, Record, Remark, message};

use crate::live::{Live, Replay};
use crate::notation::fumen::{has_fumen, is_played_out};
use crate::notation::is_json;
use crate::{Position, TETRIS};

/// Room for the longest game that a record holds.
const MOST_BYTES: usize = 4 << 20;

/// The files of Tetris.
pub static FORMATS: &[Format] = &[FUMEN];

/// A game to a line and a page to a piece. A position, also in JSON, reads as a game not yet begun.
pub const FUMEN: Format =
    Format { name: "fumen", extensions: &["fumen"], recognises, read, write: Some(write) };

/// Whether pasted `text` is one position to play from, and not a game or several.
pub fn is_position(text: &str) -> bool {
    let is_one = text.lines().filter(|line| has_fumen(line) || line.starts_with('{')).count() == 1;
    recognises(text) && is_one && !is_played_out(text)
}

/// Whether `text` holds a fumen or begins as JSON does, however many pages or faults it has.
pub fn has_position(text: &str) -> bool {
    has_fumen(text) || is_json(text)
}

fn recognises(start: &str) -> bool {
    let mut lines =
        start.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    match lines.next().unwrap_or_default() {
        // An export may hold such a position too, with its quotes escaped.
        first if is_json(first) => start.contains("\"board\"") && !start.contains("\"setup\""),
        // A post may lead up to one. PGN and SGF may quote one.
        first => has_fumen(start) && !first.starts_with("(;") && !first.ends_with("\"]"),
    }
}

fn read<'a>(source: Box<dyn BufRead + 'a>) -> Readings<'a> {
    Passages { limit: MOST_BYTES, goes_on: Position::goes_on }.read(source, |written, _| {
        let game =
            Live::from_notation(written.trim()).map_err(|cause| Remark { line: 1, cause })?;
        // The pieces were chosen, not dealt, so it sets no high score.
        Ok(Record { assisted: true, ..game.record(vec![Participant::Person("?".into())]) })
    })
}

fn write(record: &Record) -> Result<String, InputError> {
    if record.game != TETRIS {
        return Err(InputError::new(message!("fumen-holds-only", game = record.game.as_str())));
    }
    Ok(Replay::of(record)?.fumen() + "\n")
}
