//! A fumen as pages to leaf through, with their comments.

use parlor_base::{InputError, message, text};

use super::link::Fumen;
use super::{Quiz, Writer};
use crate::sandbox::Page;
use crate::{Piece, Placement, Queue, Rules};

/// Where no quiz gives them, a page's pieces are those that lock from there on.
fn locked_from(pages: &[Page]) -> Queue {
    pages
        .iter()
        .filter(|page| page.locks)
        .filter_map(|page| page.placement)
        .map(Placement::piece)
        .collect()
}

fn placed(page: &Page) -> Option<Piece> {
    page.placement.filter(|_| page.locks).map(Placement::piece)
}

/// At least one page, and at most `most`.
pub fn read_pages(written: &str, most: usize) -> Result<Vec<Page>, InputError> {
    let fumen = Fumen::find(written)?.ok_or(message!("fumen-missing"))?;
    let mut quiz = Some(Quiz::new(None, &fumen.letters));
    quiz.take_if(|quiz| quiz.is_empty());
    let (mut pages, mut without_quiz, mut comment) = (Vec::new(), Vec::new(), String::new());
    for read in fumen.pages() {
        if pages.len() == most {
            return Err(message!("sandbox-too-many-pages", most).into());
        }
        if let Some(new) = read.comment {
            if let Some(set) = Quiz::read_all(&new).ok().filter(|_| new.starts_with("#Q=")) {
                let is_overruled = pages.is_empty() && quiz.is_some();
                quiz = quiz
                    .filter(|_| is_overruled)
                    .or(set.into_iter().next())
                    .or(Some(Quiz::default()));
            }
            let is_quiz = |part: &&str| part.starts_with("#Q=") && Quiz::read_all(part).is_ok();
            let words = new.split(';').skip_while(is_quiz);
            comment = text::printable(&words.collect::<Vec<_>>().join(";"));
        }
        let mut page = Page::of(read.field.paint());
        (page.placement, page.locks, page.comment) = (read.piece, read.locks, comment.clone());
        match &mut quiz {
            Some(quiz) => {
                (page.hold, page.pieces) = (quiz.hold, quiz.pieces.iter().copied().collect());
                placed(&page).map(|piece| quiz.play(piece));
            }
            None => without_quiz.push(pages.len()),
        }
        pages.push(page);
    }
    for index in without_quiz {
        pages[index].pieces = locked_from(&pages[index..]);
    }
    Ok(pages)
}

/// A quiz is written only where a reader would take the pieces to be others.
pub fn write_pages(pages: &[Page]) -> String {
    let (mut writer, mut quiz, mut comment) = (Writer::new(), None::<Quiz>, "");
    for (index, page) in pages.iter().enumerate() {
        let own = Quiz::new(page.hold, &page.pieces);
        let is_implied = match &quiz {
            // Such words can be read only behind a sound quiz.
            _ if Quiz::read_all(&page.comment).is_err() => false,
            Some(quiz) => *quiz == own && page.comment == comment,
            None => page.hold.is_none() && page.pieces == locked_from(&pages[index..]),
        };
        let written = match &page.comment {
            words if is_implied => (words != comment).then(|| words.clone()),
            words if words.is_empty() => Some(own.comment(Rules::Modern)),
            words => Some(format!("{};{words}", own.comment(Rules::Modern))),
        };
        (quiz, comment) = (if is_implied { quiz } else { Some(own) }, &page.comment);
        quiz.as_mut().zip(placed(page)).map(|(quiz, piece)| quiz.play(piece));
        writer.page_with(&page.paint, page.placement, page.locks, written.as_deref());
    }
    writer.finish()
}
