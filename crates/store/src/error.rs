use std::path::{Path, PathBuf};
use std::{fmt, io};

use parlor_base::message;
use rusqlite::ErrorCode;

use crate::GameId;

/// Why the database could not be used. Each message says what to do about it.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    /// The platform has no folder for this user.
    NoHome,
    /// The file is no database of Parlor's, or part of it cannot be read.
    Damaged(PathBuf),
    /// The file or its folder may not be written.
    ReadOnly(PathBuf),
    /// A later version of Parlor wrote the file.
    Newer(PathBuf),
    /// The disk has no room.
    Full(PathBuf),
    /// Another program has been writing for a long time.
    Busy(PathBuf),
    /// No game has this number.
    NoSuchGame(GameId),
    /// The browser gives the page nowhere to keep files.
    Withheld,
    /// Anything else, in the system's words.
    Other(PathBuf, String),
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoHome => message!("store-no-home"),
            Self::Damaged(path) => message!("store-damaged", path = path.display()),
            Self::ReadOnly(path) => message!("store-read-only", path = path.display()),
            Self::Newer(path) => message!("store-newer", path = path.display()),
            Self::Full(path) => message!("store-full", path = path.display()),
            Self::Busy(path) => message!("store-busy", path = path.display()),
            Self::NoSuchGame(id) => message!("store-no-such-game", id = id.to_string()),
            Self::Withheld => message!("store-withheld"),
            Self::Other(path, cause) => message!("store-other", path = path.display(), cause),
        }
        .fmt(f)
    }
}

impl StoreError {
    pub(crate) fn from_sqlite(error: &rusqlite::Error, path: &Path) -> Self {
        let path = path.to_owned();
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged(path),
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => Self::ReadOnly(path),
            Some(ErrorCode::DiskFull) => Self::Full(path),
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy(path),
            _ if matches!(error, rusqlite::Error::FromSqlConversionFailure(..)) => {
                Self::Damaged(path)
            }
            _ => Self::Other(path, error.to_string()),
        }
    }

    pub(crate) fn from_io(error: &io::Error, path: &Path) -> Self {
        use io::ErrorKind::{PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull};
        let path = path.to_owned();
        match error.kind() {
            PermissionDenied | ReadOnlyFilesystem => Self::ReadOnly(path),
            StorageFull | QuotaExceeded => Self::Full(path),
            _ => Self::Other(path, error.to_string()),
        }
    }
}
