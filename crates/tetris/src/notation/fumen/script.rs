//! A fumen as a game: each page whose piece locks is a turn.

use std::collections::VecDeque;

use parlor_base::{InputError, message};

use super::field::Field;
use super::link::Fumen;
use super::quiz::{self, Quiz};
use crate::{Paint, Piece, Placement, Queue, Rules};

/// The most pieces in a game, which is what a record holds.
const MOST_PIECES: usize = 499_999;

/// The turns of a fumen.
#[derive(Debug, PartialEq, Eq)]
pub struct Script {
    /// One for each piece that locks, and then one for what they leave.
    pub steps: Vec<Step>,
}

/// What a player saw, and what was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    field: Field,
    pub hold: Option<Piece>,
    /// The piece in hand and the previews, as far as the fumen tells them.
    pub pieces: Queue,
    /// Without any spin, which a fumen does not tell.
    pub placement: Option<Placement>,
}

impl Step {
    pub fn paint(&self) -> Paint {
        self.field.paint()
    }
}

impl Script {
    /// A quiz gives the hold and the queue. Without one, pieces come in the order of their pages.
    pub fn read(written: &str) -> Result<Self, InputError> {
        let fumen =
            Fumen::find(written)?.ok_or_else(|| InputError::new(message!("fumen-missing")))?;
        let comment = fumen.pages().next().and_then(|page| page.comment).unwrap_or_default();
        let rules = quiz::rules_named(&comment).unwrap_or_default();
        let locked = fumen.pages().filter(|page| page.locks).filter_map(|page| page.piece);
        let locked: Vec<_> = locked.map(Placement::piece).collect();
        if locked.len() > MOST_PIECES {
            return Err(InputError::new(message!("fumen-too-long", most = MOST_PIECES)));
        }
        let step = |field, quiz: &Quiz, placement| {
            let (hold, pieces) = quiz.shown();
            Step { field, hold, pieces: pieces.take(1 + rules.previews()).collect(), placement }
        };
        let mut quiz = Quiz::new(None, &fumen.letters);
        let (mut pages, mut steps, mut later) = (fumen.pages(), Vec::new(), VecDeque::new());
        for (number, page) in (1_usize..).zip(pages.by_ref()) {
            if let Some(comment) = page.comment.filter(|_| fumen.letters.is_empty()) {
                (quiz, later) = (Quiz::default(), Quiz::read_all(&comment).unwrap_or_default());
            }
            if quiz.is_empty() {
                quiz = later.pop_front().unwrap_or_default();
            }
            let Some(placement) = page.piece.filter(|_| page.locks) else { continue };
            if !page.field.has_room_for(placement) {
                let piece = placement.piece();
                return Err(InputError::new(message!(
                    "fumen-no-room",
                    piece = piece.letter(),
                    page = number
                )));
            }
            let (seen, piece) = (step(page.field, &quiz, Some(placement)), placement.piece());
            let is_offered = rules == Rules::Modern || quiz.pieces.front() == Some(&piece);
            steps.push(if is_offered && quiz.play(piece) {
                seen
            } else {
                let to_come = locked[steps.len()..].iter().take(1 + rules.previews());
                Step { hold: None, pieces: to_come.copied().collect(), ..seen }
            });
        }
        steps.push(step(pages.field, &quiz, None));
        Ok(Self { steps })
    }
}
