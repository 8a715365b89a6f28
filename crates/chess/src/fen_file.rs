//! Files of positions, as "Copy position" gives them.

use std::io::BufRead;

use parlor_base::{Format, Participant, Passages, Readings, Record, Remark, Tree, TurnGame, text};

use crate::{CHESS, ChessGame, fen};

/// FEN or EPD, a position to a line. Each reads as a game not yet begun, with any operations as its comment.
pub const FEN: Format =
    Format { name: "fen", extensions: &["fen", "epd"], recognises, read, write: None };

/// Whether pasted `text` is one position to play from, sound or not, and not a game or several.
pub fn is_position(text: &str) -> bool {
    recognises(text) && written_lines(text).count() == 1
}

fn written_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn recognises(start: &str) -> bool {
    let mut lines = written_lines(start);
    let first = lines.next().unwrap_or_default();
    // With more to follow, `[FEN "…"]` is the header of a game.
    fen::is_meant(first) && (!first.starts_with('[') || lines.next().is_none())
}

fn read<'a>(source: Box<dyn BufRead + 'a>) -> Readings<'a> {
    Passages { limit: 1 << 16, goes_on: |_, _| false }.read(source, |fen, _| {
        let game = ChessGame::from_fen_with_rules(fen.trim(), None)
            .map_err(|cause| Remark { line: 1, cause })?;
        let mut record = Record::new(CHESS, game.setup(), vec![Participant::Person("?".into()); 2]);
        let operations = text::printable(fen::operations(fen));
        if !operations.is_empty() {
            record.tree.notes_mut(Tree::ROOT).comments.push(operations);
        }
        Ok(Record {
            result: game.outcome().map_or(record.result, |outcome| outcome.result()),
            ..record
        })
    })
}
