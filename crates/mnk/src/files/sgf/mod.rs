//! The Smart Game Format, version 4: a collection of trees, whose nodes hold properties.
//!
//! What SGF has no property for is written in private ones, whose names are longer than two letters.

mod collection;
mod header;
mod notes;
mod reader;
mod syntax;
mod writer;

use std::io::BufRead;

use parlor_base::{Format, Reading, Readings, Tree, message};

use self::collection::{Collection, Cut};
use super::draft::remark;

/// SGF, for gomoku and every other m,n,k game.
pub const SGF: Format =
    Format { name: "sgf", extensions: &["sgf"], recognises, read, write: Some(writer::write) };

/// A game opens with `(;`, at the start or after some lines of a letter.
fn recognises(start: &str) -> bool {
    start.match_indices('(').any(|(at, _)| {
        let Some(node) = start[at + 1..].trim_start().strip_prefix(';') else { return false };
        let (before, value) = (
            start[..at].trim_end_matches([' ', '\t']),
            node.trim_start_matches(|c: char| {
                c.is_ascii_alphabetic() || c.is_whitespace() || c == ';'
            }),
        );
        before.trim().is_empty()
            || before.ends_with(['\n', '\r']) && value.starts_with('[') && !before.contains("\"]")
    })
}

fn read<'a>(source: Box<dyn BufRead + 'a>) -> Readings<'a> {
    Box::new((1..).zip(Collection::new(source)).map(|(number, cut)| {
        let Cut { line, text, stray } = cut?;
        let mut warnings = Vec::new();
        let mut record = match &text {
            Ok(text) => {
                syntax::parse(text, line).and_then(|nodes| reader::record(nodes, &mut warnings))
            }
            Err(cause) => Err(remark(line, cause.clone())),
        };
        let words = stray.as_ref().map_or("".into(), |stray| String::from_utf8_lossy(&stray.text));
        if let (Some(stray), Ok(record)) = (&stray, &mut record) {
            record.tree.notes_mut(Tree::ROOT).comments.extend(notes::paragraphs(&words));
            warnings.push(remark(stray.line, message!("sgf-stray-text")));
        }
        let refused_text = text.ok().filter(|_| record.is_err()).map(|text| text + &words + "\n");
        Ok(Reading { number, record, warnings, refused_text })
    }))
}
