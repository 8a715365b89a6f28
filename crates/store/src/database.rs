//! Opening the file, and the one way in for reading and for writing.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

use parlor_base::Rng;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, Transaction, TransactionBehavior};

use crate::schema::{self, Contents};
use crate::{Home, StoreError};

/// Short waits, unlike SQLite's growing ones, find the gaps between an import's batches.
const LOCK_POLL: Duration = Duration::from_millis(2);
const LOCK_POLLS: u32 = 5_000;
/// A file up to this size is checked whole on opening. Damage to a larger one shows on use.
const CHECKED_WHOLE_BYTES: u64 = 2 << 20;

/// The database of games. A thread that wants its own opens another.
#[derive(Debug)]
pub struct Store {
    db: Connection,
    path: PathBuf,
    /// `None` in memory and in a browser, where no other program can see it.
    home: Option<Home>,
    /// Once damage has shown, nothing more is written.
    damaged: Cell<bool>,
}

impl Store {
    /// Opens the database, creating it or bringing it up to date.
    ///
    /// One that is damaged, read-only or newer than this program is refused and left untouched.
    pub fn open(home: &Home) -> Result<Self, StoreError> {
        let path = home.database();
        fs::create_dir_all(home.data()).map_err(|error| StoreError::from_io(&error, &path))?;
        let file = fs::metadata(&path).ok();
        if file.as_ref().is_some_and(|file| file.permissions().readonly()) {
            return Err(StoreError::ReadOnly(path));
        }
        let (bytes, start) = (file.map_or(0, |file| file.len()), Instant::now());
        // Version 1 kept a write-ahead log. To end one takes the only connection, and copies that
        // waited for that with theirs open would wait for each other.
        loop {
            match Self::try_open(path.clone(), Some(home.clone()), bytes) {
                Err(StoreError::Busy(_)) if start.elapsed() < LOCK_POLL * LOCK_POLLS => {
                    thread::sleep(LOCK_POLL * (1 + Rng::new(Rng::fresh_seed()).below(25) as u32));
                }
                opened => return opened,
            }
        }
    }

    /// [`Store::open`] for a database that only SQLite can reach, as in a browser.
    pub fn open_alone(name: &str) -> Result<Self, StoreError> {
        Self::try_open(name.into(), None, u64::MAX)
    }

    fn try_open(path: PathBuf, home: Option<Home>, bytes: u64) -> Result<Self, StoreError> {
        let db = connect(&path).map_err(|error| StoreError::from_sqlite(&error, &path))?;
        let store = Self { db, path, home, damaged: Cell::new(false) };
        let contents = store.vet(bytes)?;
        store.read(prepare_for_writing)?;
        if contents != Contents::Current {
            store.write(schema::migrate)?;
        }
        Ok(store)
    }

    /// An empty store that is gone when dropped: for playing on unsaved.
    pub fn in_memory() -> Self {
        let open = || -> rusqlite::Result<Connection> {
            let db = Connection::open_in_memory()?;
            db.pragma_update(None, "foreign_keys", true)?;
            schema::migrate(&db)?;
            Ok(db)
        };
        let db = open().expect("the schema is valid");
        Self { db, path: ":memory:".into(), home: None, damaged: Cell::new(false) }
    }

    /// Where it lives; `None` in memory and in a browser.
    pub fn home(&self) -> Option<&Home> {
        self.home.as_ref()
    }

    /// Decides, without writing, whether the file may be used.
    fn vet(&self, bytes: u64) -> Result<Contents, StoreError> {
        let (contents, read_only) = self.read(|db| {
            db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
            Ok((schema::inspect(db)?, db.is_readonly(rusqlite::MAIN_DB)?))
        })?;
        let check = |db: &Connection| {
            db.query_row("PRAGMA quick_check(1)", [], |row| Ok(row.get_ref(0)?.as_str()? == "ok"))
        };
        match contents {
            Contents::Newer => Err(StoreError::Newer(self.path())),
            Contents::Foreign => Err(StoreError::Damaged(self.path())),
            _ if read_only => Err(StoreError::ReadOnly(self.path())),
            _ if bytes <= CHECKED_WHOLE_BYTES && !self.read(check)? => {
                Err(StoreError::Damaged(self.path()))
            }
            _ => Ok(contents),
        }
    }

    pub(crate) fn path(&self) -> PathBuf {
        self.path.clone()
    }

    pub(crate) fn read<T>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        query(&self.db).map_err(|error| {
            let error = StoreError::from_sqlite(&error, &self.path());
            self.damaged.set(self.damaged.get() || matches!(error, StoreError::Damaged(_)));
            error
        })
    }

    /// Until this is committed or dropped, all reading sees one moment, and nobody can write.
    pub(crate) fn read_together(&self) -> Result<Transaction<'_>, StoreError> {
        self.read(|_| self.db.unchecked_transaction())
    }

    /// Makes all of `change` or none of it.
    pub(crate) fn write<T>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        if self.damaged.get() {
            return Err(StoreError::Damaged(self.path()));
        }
        self.read(|db| {
            let transaction = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
            let answer = change(&transaction)?;
            transaction.commit()?;
            Ok(answer)
        })
    }
}

fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let mut db = Connection::open(path)?;
    db.busy_handler(Some(wait_for_lock))?;
    Ok(db)
}

fn wait_for_lock(polls: i32) -> bool {
    thread::sleep(LOCK_POLL);
    polls.unsigned_abs() < LOCK_POLLS
}

fn prepare_for_writing(db: &Connection) -> rusqlite::Result<()> {
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    // A rollback journal works on a network file system and in a browser, as a write-ahead log does
    // not. The cache holds a whole batch of an import, so that readers wait only for its commit.
    db.execute_batch(
        "PRAGMA journal_mode = DELETE; PRAGMA foreign_keys = ON; PRAGMA cache_size = -16384",
    )
}

#[cfg(test)]
mod tests {
    use parlor_base::{GameName, Record, Setup};

    use super::*;

    #[test]
    fn a_full_disk_loses_nothing_and_saving_resumes_when_there_is_room() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&Home::at(&folder)).unwrap();
        let short = Record::new(GameName::new("chess"), Setup::default(), Vec::new());
        let long = Record { tree: std::iter::repeat_n("e2e4", 50_000).collect(), ..short.clone() };
        let id = store.insert(&short).unwrap();

        // SQLite reports reaching this limit exactly as it reports a full disk.
        store.db.pragma_update(None, "max_page_count", 1).unwrap();
        assert!(matches!(store.update(id, &long), Err(StoreError::Full(_))));
        assert!(matches!(store.import(std::slice::from_ref(&long)), Err(StoreError::Full(_))));
        assert_eq!(store.load(id).unwrap(), short);
        assert_eq!(store.count(&crate::Filter::default()).unwrap(), 1);

        store.db.pragma_update(None, "max_page_count", 10_000).unwrap();
        store.update(id, &long).unwrap();
        assert_eq!(store.load(id).unwrap(), long);
    }
}
