//! Version 1 rated the three lowest chess levels 650, 950 and 1200. They are now 500, 800 and 1100,
//! and a rating that was earned against them moves with them.

use parlor_base::GameName;
use rusqlite::{Connection, params};

use crate::PersonsRating;

const CHESS: GameName = GameName::new("chess");

fn rescaled(rating: f64) -> f64 {
    match rating {
        ..950.0 => rating - 150.0,
        ..1200.0 => 800.0 + (rating - 950.0) * 300.0 / 250.0,
        ..1500.0 => 1100.0 + (rating - 1200.0) * 400.0 / 300.0,
        _ => rating,
    }
}

impl PersonsRating {
    /// Puts a rating from an export of version 1 on the present scale.
    pub fn rescale(&mut self) {
        if self.game == CHESS {
            self.rating = rescaled(self.rating);
        }
    }
}

/// The same for a database of version 1.
pub(crate) fn rescale(db: &Connection) -> rusqlite::Result<()> {
    let mut select = db.prepare("SELECT rowid, rating FROM ratings WHERE game = ?")?;
    let rows = select.query_map([CHESS.as_str()], |row| row.try_into())?;
    for (row, rating) in rows.collect::<Result<Vec<(i64, f64)>, _>>()? {
        db.execute(
            "UPDATE ratings SET rating = ? WHERE rowid = ?",
            params![rescaled(rating), row],
        )?;
    }
    Ok(())
}
