//! Quiz comments, such as `#Q=[S](T)IOL`: the hold, the piece in hand and those to come.

use std::collections::VecDeque;

use parlor_base::{InputError, message, text};

use crate::{Piece, Position, Queue, Rules};

/// So many pieces fit a comment, which has at most 4,095 letters.
const MOST_PIECES: usize = 4000;

/// The pieces that are left to play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Quiz {
    pub hold: Option<Piece>,
    /// The piece in hand first.
    pub pieces: VecDeque<Piece>,
}

impl Quiz {
    pub fn new(hold: Option<Piece>, pieces: &[Piece]) -> Self {
        Self { hold, pieces: pieces.iter().copied().collect() }
    }

    pub fn of(position: &Position) -> Self {
        let pieces = std::iter::once(position.piece).chain(position.queue.iter().copied());
        Self { hold: position.hold, pieces: pieces.collect() }
    }

    /// The quizzes that a comment sets. One after a `;` begins when that before it is used up.
    pub fn read_all(comment: &str) -> Result<VecDeque<Self>, InputError> {
        let comment = text::typed(comment);
        let mut written =
            comment.split(';').map_while(|part| part.trim_start().strip_prefix("#Q="));
        let refusal =
            || InputError::new(message!("fumen-no-quiz", comment = text::excerpt(&comment)));
        let first =
            written.next().map(|first| Self::read(first).ok_or_else(refusal)).transpose()?;
        let all = first.into_iter().chain(written.map_while(Self::read));
        Ok(all.filter(|quiz| !quiz.is_empty()).collect())
    }

    /// Reads `[S](T)IOL`, with any spaces and in either case. A remark may follow it.
    fn read(written: &str) -> Option<Self> {
        let (hold, rest) = written.trim_start().strip_prefix('[')?.split_once(']')?;
        let (piece, rest) = rest.trim_start().strip_prefix('(')?.split_once(')')?;
        let is_gap = |c: char| c.is_whitespace() || c == ',';
        let rest = rest.split(|c: char| !c.is_ascii_alphabetic() && !is_gap(c)).next()?;
        // After pieces in capitals, `is` and `it` are words.
        let is_small = |word: &str| word.contains(char::is_lowercase);
        let may_be_small = is_small(piece) || rest.split(is_gap).next().is_some_and(is_small);
        let words = rest.split(is_gap).take_while(|word| may_be_small || !is_small(word));
        let letters =
            |word: &str| word.chars().map(Piece::from_letter).collect::<Result<Vec<_>, _>>().ok();
        let one = |letter: &str| letter.parse::<Queue>().ok().filter(|one| one.len() <= 1);
        let pieces = one(piece)?.pop().into_iter().chain(words.map_while(letters).flatten());
        Some(Self { hold: one(hold)?.pop(), pieces: pieces.collect() })
    }

    /// The comment that sets it. Fumen has no place for the rules, so any but modern follow it.
    pub fn comment(&self, rules: Rules) -> String {
        let hold = self.hold.map(Piece::letter).into_iter().collect::<String>();
        let pieces: String = self.pieces.iter().map(|piece| piece.letter()).collect();
        let (piece, rest) = pieces.split_at(pieces.len().min(1));
        let rules = match rules {
            Rules::Modern => String::new(),
            Rules::Classic => format!(";{rules}"),
            Rules::Research { height } => format!(";{rules}-{height}"),
        };
        format!("#Q=[{hold}]({piece}){rest}{rules}")
    }

    /// The quiz that begins at the first of `turns` and serves as many as it can, and their number.
    ///
    /// A turn is a position, and the piece that was placed in it.
    pub fn serving(mut turns: impl Iterator<Item = (Position, Piece)>) -> Option<(Self, usize)> {
        let (position, mut placed) = turns.next()?;
        let (mut whole, mut left, mut served) = (Self::of(&position), Self::of(&position), 1);
        for (position, next) in turns {
            let seen = Self::of(&position);
            let follows = left.play(placed)
                && left.hold == seen.hold
                && seen.pieces.iter().take(left.pieces.len()).eq(&left.pieces);
            if !follows || whole.pieces.len() >= MOST_PIECES {
                break;
            }
            whole.pieces.extend(seen.pieces.range(left.pieces.len()..));
            (left, placed, served) = (seen, next, served + 1);
        }
        Some((whole, served))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.hold.is_none() && self.pieces.is_empty()
    }

    /// The hold, and the pieces from the one in hand on. The very last comes out of hold.
    pub(super) fn shown(&self) -> (Option<Piece>, impl Iterator<Item = Piece>) {
        let mut hold = self.hold;
        let last = hold.take_if(|_| self.pieces.is_empty());
        (hold, self.pieces.iter().copied().chain(last))
    }

    /// Uses up `piece`, through hold if need be. False, and no change, if it cannot be had.
    pub(super) fn play(&mut self, piece: Piece) -> bool {
        if self.pieces.front() == Some(&piece) {
            self.pieces.pop_front();
        } else if self.hold == Some(piece) {
            self.hold = self.pieces.pop_front();
        } else if self.hold.is_none() && self.pieces.get(1) == Some(&piece) {
            self.hold = self.pieces.pop_front();
            self.pieces.pop_front();
        } else {
            return false;
        }
        true
    }
}

/// The rules that [`Quiz::comment`] wrote.
pub(super) fn rules_named(comment: &str) -> Option<Rules> {
    let (_, named) = comment.strip_prefix("#Q=")?.split_once(';')?;
    let Some((rules, height)) = named.split_once('-') else { return named.parse().ok() };
    rules.parse::<Rules>().ok()?.with_height(height.parse().ok()?).ok()
}
