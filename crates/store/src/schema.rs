//! The tables, and the steps that bring an older database up to them.

use rusqlite::Connection;

/// Marks a SQLite file as Parlor's: `PRLR`.
const APPLICATION_ID: u32 = u32::from_be_bytes(*b"PRLR");

/// Step `n` turns version `n` into version `n + 1`. A released step is never edited.
const MIGRATIONS: [&str; 2] = [include_str!("migrations/1.sql"), include_str!("migrations/2.sql")];

/// What a SQLite file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contents {
    Current,
    /// An earlier version; an empty file is version 0.
    Older(usize),
    Newer,
    /// Some other program's tables.
    Foreign,
}

pub(crate) fn inspect(db: &Connection) -> rusqlite::Result<Contents> {
    // One statement, so that another copy cannot create the tables between the three readings.
    let (application, version, tables): (i64, i64, i64) = db.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    Ok(match usize::try_from(version) {
        Ok(0) if tables == 0 => Contents::Older(0),
        _ if application != i64::from(APPLICATION_ID) => Contents::Foreign,
        Ok(version) if version == MIGRATIONS.len() => Contents::Current,
        Ok(version) if version < MIGRATIONS.len() => Contents::Older(version),
        _ => Contents::Newer,
    })
}

/// Runs the steps that are missing. The caller holds the write lock.
pub(crate) fn migrate(db: &Connection) -> rusqlite::Result<()> {
    let Contents::Older(version) = inspect(db)? else { return Ok(()) };
    for step in &MIGRATIONS[version..] {
        db.execute_batch(step)?;
    }
    if version == 1 {
        crate::rescale::rescale(db)?;
    }
    crate::games::renew(db)?;
    db.pragma_update(None, "application_id", APPLICATION_ID)?;
    db.pragma_update(None, "user_version", MIGRATIONS.len() as i64)
}
