//! Gathers tokens into games.

use std::io::{self, BufRead};

use parlor_base::Record;

use super::Error;
use super::draft::Draft;
use super::lexer::{Lexer, Placed};

/// The games of a PGN source in any common encoding, read one at a time.
///
/// A record holds the main line with its comments and clock readings; variations are skipped.
#[derive(Debug)]
pub struct Reader<R> {
    /// Gone once the source has ended or failed.
    lexer: Option<Lexer<R>>,
    /// The token that showed the last game to be over by starting the next.
    held: Option<Placed>,
    games: u64,
    notice: Option<String>,
}

impl<R: BufRead> Reader<R> {
    /// Reads games from `source`.
    pub fn new(source: R) -> Self {
        Self { lexer: Some(Lexer::new(source)), held: None, games: 0, notice: None }
    }

    /// What to tell a person about the game just read: that it may not be whole.
    pub fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }

    fn next_game(&mut self) -> Result<Option<Record>, Error> {
        let (draft, ends_the_source) = loop {
            match self.next_draft()? {
                (draft, ends_the_source) if !draft.is_void() => break (draft, ends_the_source),
                (_, true) => return Ok(None),
                (_, false) => {}
            }
        };
        self.games += 1;
        let (game, notice) = (self.games, draft.notice(ends_the_source));
        let record = draft.finish().map_err(|(line, cause)| Error::Game { game, line, cause })?;
        self.notice = notice.map(|(line, notice)| format!("game {game}, line {line}: {notice}"));
        Ok(Some(record))
    }

    /// The tokens up to a result or the next game, and whether the source ended before either.
    fn next_draft(&mut self) -> io::Result<(Draft, bool)> {
        let mut draft = Draft::default();
        let Some(mut lexer) = self.lexer.take() else { return Ok((draft, true)) };
        while !draft.has_result() || lexer.at_comment() {
            let next =
                self.held.take().map_or_else(|| lexer.next_token(), |held| Ok(Some(held)))?;
            let Some(placed) = next else { return Ok((draft, true)) };
            if draft.is_ended_by(&placed) {
                self.held = Some(placed);
                break;
            }
            draft.accept(placed);
        }
        self.lexer = Some(lexer);
        Ok((draft, false))
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.notice = None;
        self.next_game().transpose()
    }
}
