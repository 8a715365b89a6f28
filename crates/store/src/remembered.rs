//! Small things kept from one run to the next.

use rusqlite::{Connection, OptionalExtension, params};

use crate::columns::person_key;
use crate::{Store, StoreError};

impl Store {
    /// Everyone named who has played here or been added, in order.
    ///
    /// An import adds only those whose own games, cards or ratings an export brings back.
    pub fn people(&self) -> Result<Vec<String>, StoreError> {
        self.read(|db| {
            let mut select = db.prepare("SELECT name FROM people ORDER BY person")?;
            select.query_map([], |row| row.get(0))?.collect()
        })
    }

    /// Makes a person known before they have played.
    pub fn add_person(&self, name: &str) -> Result<(), StoreError> {
        self.write(|db| add_person(db, name))
    }

    /// Keeps `value` under `key`.
    pub fn remember(&self, key: &str, value: &str) -> Result<(), StoreError> {
        let insert = "INSERT OR REPLACE INTO remembered (key, value) VALUES (?, ?)";
        self.write(|db| db.execute(insert, [key, value]).map(drop))
    }

    /// What was last kept under `key`.
    pub fn recall(&self, key: &str) -> Result<Option<String>, StoreError> {
        let select = "SELECT value FROM remembered WHERE key = ?";
        self.read(|db| db.query_row(select, [key], |row| row.get(0)).optional())
    }
}

pub(crate) fn add_person(db: &Connection, name: &str) -> rusqlite::Result<()> {
    if !name.is_empty() {
        db.prepare_cached("INSERT OR IGNORE INTO people (person, name) VALUES (?, ?)")?
            .execute(params![person_key(name), name])?;
    }
    Ok(())
}
