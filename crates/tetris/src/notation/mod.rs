//! Positions and moves as text.

pub(crate) mod fumen;
mod json;
mod moves;

use std::str::FromStr;

use parlor_base::{InputError, message, text};

use crate::{Paint, Position, ROWS, Rules};

/// How far into a link its fumen may start.
const LONGEST_ADDRESS: usize = 500;

/// A position as someone wrote it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scene {
    pub position: Position,
    pub paint: Paint,
    /// A fumen may show a board and no piece. The position then has a T.
    pub names_piece: bool,
}

impl Scene {
    pub fn parse(written: &str, rules: Option<Rules>) -> Result<Self, InputError> {
        let written = written.trim_matches(is_blank);
        let scene = if is_json(written) {
            json::read(written, rules)?
        } else if let Some(scene) = fumen::read(written, rules)? {
            scene
        } else {
            return Err(InputError::new(message!(
                "tetris-no-position",
                typed = text::excerpt(written),
                example = json::EXAMPLE
            )));
        };
        let Position { rules, board, .. } = scene.position;
        check_rows(board.height(), rules)?;
        Ok(scene)
    }
}

/// Whether `written` begins as a position in JSON does. Any other is a fumen.
pub(crate) fn is_json(written: &str) -> bool {
    written.trim_start_matches(is_blank).starts_with('{')
}

fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{feff}'
}

fn check_rows(rows: usize, rules: Rules) -> Result<(), InputError> {
    let most = if rules == Rules::Modern { ROWS } else { rules.height() };
    if rows > most {
        return Err(InputError::new(message!(
            "tetris-board-too-high",
            rows,
            rules = rules.name(),
            most
        )));
    }
    Ok(())
}

impl Position {
    /// Reads JSON, a fumen, or a link with a fumen in it.
    ///
    /// Without `rules` it takes those that the JSON names, or else classic if an orientation is
    /// given, or else modern.
    ///
    /// ```
    /// use parlor_tetris::Position;
    ///
    /// let position = Position::parse(r#"{"board": ["XXXXXXXXX."], "piece": "I"}"#, None)?;
    /// let upright = position.parse_placement("upright 9")?;
    /// assert_eq!(position.code(upright), "[[9,16],[9,17],[9,18],[9,19]]");
    /// # Ok::<(), parlor_base::InputError>(())
    /// ```
    pub fn parse(written: &str, rules: Option<Rules>) -> Result<Self, InputError> {
        Ok(Scene::parse(written, rules)?.position)
    }

    /// Whether `line` could be more of a position that began above it, as when a forum has
    /// broken a fumen, or JSON has a row to a line.
    pub fn goes_on(begun: &str, line: &str) -> bool {
        match is_json(begun) {
            true => line.trim_start().starts_with(['"', '[', ']', '}', ',']),
            false => {
                fumen::continues(line)
                    && fumen::has_fumen(&begun[..begun.floor_char_boundary(LONGEST_ADDRESS)])
            }
        }
    }

    /// Whether `written` is the start of a position, and surely not all of it.
    pub fn is_cut_short(written: &str) -> bool {
        match is_json(written) {
            true => serde_json::from_str::<serde::de::IgnoredAny>(written)
                .is_err_and(|error| error.is_eof()),
            false => fumen::is_cut_short(written),
        }
    }

    /// The position as one line of JSON.
    pub fn text(&self) -> String {
        json::write(self)
    }

    /// The position as a fumen of one page, whose quiz comment has the hold and the pieces.
    pub fn fumen(&self, paint: &Paint) -> String {
        let mut writer = fumen::Writer::new();
        writer.page(paint, None, Some(&fumen::Quiz::of(self).comment(self.rules)));
        writer.finish()
    }

    /// The rows that [`Position::text`] writes: the board's height, or more if the stack is higher.
    fn text_rows(&self) -> usize {
        self.rules.height().max(self.board.height()).max(self.written_rows.into())
    }
}

impl FromStr for Position {
    type Err = InputError;

    fn from_str(written: &str) -> Result<Self, InputError> {
        Self::parse(written, None)
    }
}
