//! Fumen: the diagrams that players share as links. Versions 1.15 and 1.10 are read.
//!
//! The data is numbers of a few base-64 digits, least first. Each page has its field as runs of
//! differences from what the page before left, then its piece and flags, then perhaps a comment.

mod album;
mod field;
mod link;
mod pages;
mod quiz;
mod script;
mod writer;

use parlor_base::InputError;

pub use self::album::{read_pages, write_pages};
use self::link::Fumen;
pub use self::link::{continues, has_fumen, is_cut_short};
use self::pages::Page;
pub use self::quiz::Quiz;
pub use self::script::{Script, Step};
pub use self::writer::Writer;
use super::Scene;
use crate::{Piece, Position, Queue, Rules};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// What is added to a difference to make it positive.
const UNCHANGED: u8 = 8;
/// A page's flags, which follow its piece, rotation and place.
const RISES: usize = 1;
const MIRRORS: usize = 2;
const GUIDELINE_COLOURS: usize = 4;
const HAS_COMMENT: usize = 8;
const STAYS_UNLOCKED: usize = 16;
/// Comments are packed four letters to a number, each one of this many from the space on.
const COMMENT_LETTERS: usize = 96;

/// The fumen in `written` alone, so that two copies of it are the same text.
pub fn bare(written: &str) -> Option<String> {
    Some(Fumen::find(written).ok()??.bare())
}

/// The first page of the fumen in `written`, or `None` if there is none in it.
///
/// The pieces come from letters after the fumen, or else a quiz comment, or else the pages.
pub fn read(written: &str, rules: Option<Rules>) -> Result<Option<Scene>, InputError> {
    let Some(fumen) = Fumen::find(written)? else { return Ok(None) };
    let first = fumen.pages().next().expect("a sound fumen has a page");
    let comment = first.comment.as_deref().unwrap_or_default();
    let rules = rules.or(quiz::rules_named(comment)).unwrap_or_default();
    let quiz = Quiz::read_all(comment).map(|mut quizzes| quizzes.pop_front());
    let quiz = if fumen.letters.is_empty() {
        quiz?.unwrap_or_else(|| Quiz { hold: None, pieces: pieces_played(fumen.pages()).into() })
    } else {
        let hold = quiz.ok().flatten().and_then(|quiz| quiz.hold);
        Quiz::new(hold, &fumen.letters)
    };
    let (hold, pieces) = quiz.shown();
    Ok(Some(scene(&first, rules, hold, pieces)))
}

/// Whether a fumen tells of a game that was played, more than it sets a position to play from.
pub fn is_played_out(written: &str) -> bool {
    let Ok(Some(fumen)) = Fumen::find(written) else { return false };
    let has_quiz = fumen
        .pages()
        .next()
        .and_then(|page| page.comment)
        .is_some_and(|comment| comment.starts_with("#Q="));
    let fewest = if has_quiz { 1 } else { Queue::CAPACITY + 2 };
    fumen.pages().last().is_some_and(|last| last.piece.is_none())
        && pieces_played(fumen.pages()).len() >= fewest
}

/// The pieces that lock, and then any that is still on its way when the pages end.
fn pieces_played(pages: impl Iterator<Item = Page>) -> Vec<Piece> {
    let (mut locked, mut on_its_way) = (Vec::new(), None);
    for page in pages.filter(|page| page.piece.is_some()) {
        on_its_way = page.piece.map(|shown| shown.piece());
        locked.extend(on_its_way.take_if(|_| page.locks));
    }
    locked.extend(on_its_way);
    locked
}

fn scene(
    page: &Page,
    rules: Rules,
    hold: Option<Piece>,
    mut pieces: impl Iterator<Item = Piece>,
) -> Scene {
    let (paint, piece) = (page.field.paint(), pieces.next());
    let mut position = Position::new(rules, paint.board(), piece.unwrap_or(Piece::T));
    (position.queue, position.hold) = (pieces.collect(), hold.filter(|_| rules == Rules::Modern));
    Scene { position, paint, names_piece: piece.is_some() }
}

/// A fumen of one page for the position that a record of the first rules began at.
///
/// Those counted the piece of every page, and ended a quiz at its first space.
pub fn from_first_rules(written: &str) -> Option<String> {
    let (fumen, letters) = Fumen::first_word(written)?;
    let first = fumen.pages().next()?;
    let quiz = first.comment.as_deref().and_then(|comment| {
        let (hold, pieces) = comment.strip_prefix("#Q=[")?.split_once("](")?;
        let pieces = pieces.chars().filter(|&c| c != ')').map_while(|c| Piece::from_letter(c).ok());
        Some((hold.parse::<Queue>().ok()?.pop(), pieces.collect()))
    });
    let (hold, quiz) = quiz.unwrap_or((None, Queue::EMPTY));
    let shown = fumen.pages().filter_map(|page| Some(page.piece?.piece())).collect();
    let pieces = [letters, quiz, shown].into_iter().find(|pieces| !pieces.is_empty());
    let quiz = pieces.map(|pieces| Quiz::new(hold, &pieces));
    let mut writer = Writer::new();
    writer.page(
        &first.field.paint(),
        None,
        quiz.map(|quiz| quiz.comment(Rules::Modern)).as_deref(),
    );
    Some(writer.finish())
}

/// Text with `%40`, `%u3000` and the like turned back into letters.
fn unescaped(text: &str) -> String {
    let mut parts = text.split('%');
    let mut plain: Vec<_> = parts.next().unwrap_or_default().encode_utf16().collect();
    for part in parts {
        let code = part
            .strip_prefix('u')
            .map_or(part.split_at_checked(2), |wide| wide.split_at_checked(4));
        let unit = |(code, rest)| Some((u16::from_str_radix(code, 16).ok()?, rest));
        let (unit, rest) = code.and_then(unit).unwrap_or((b'%'.into(), part));
        plain.extend(std::iter::once(unit).chain(rest.encode_utf16()));
    }
    String::from_utf16_lossy(&plain)
}
