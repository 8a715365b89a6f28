//! Positions and moves as text.

pub(crate) mod fumen;
mod json;
mod moves;

use std::str::FromStr;

use parlor_base::{InputError, text};

use crate::{Paint, Position, ROWS, Rules};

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
        let written = written.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let scene = if written.starts_with('{') {
            json::read(written, rules)?
        } else if let Some(scene) = fumen::read(written, rules.unwrap_or_default())? {
            scene
        } else {
            return Err(InputError::new(format!(
                "`{}` is no Tetris position; give a fumen (v115@…) or JSON such as {}",
                text::excerpt(written),
                json::EXAMPLE
            )));
        };
        let Position { rules, board, .. } = scene.position;
        check_rows(board.height(), rules)?;
        Ok(scene)
    }
}

fn check_rows(rows: usize, rules: Rules) -> Result<(), InputError> {
    let most = if rules == Rules::Modern { ROWS } else { rules.height() };
    if rows > most {
        return Err(InputError::new(format!(
            "the board has {rows} rows; {rules} rules allow {most}"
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

    /// The position as one line of JSON.
    pub fn text(&self) -> String {
        json::write(self)
    }

    /// The position as a fumen of one page, whose quiz comment has the hold and the pieces.
    pub fn fumen(&self, paint: &Paint) -> String {
        let hold = self.hold.map(|piece| piece.to_string()).unwrap_or_default();
        let mut writer = fumen::Writer::new();
        writer.page(paint, None, &format!("#Q=[{hold}]({}){}", self.piece, self.queue));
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
