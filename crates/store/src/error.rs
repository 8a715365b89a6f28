use std::io;
use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

use crate::GameId;

/// Why the database could not be used. Each message says what to do about it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    /// The platform has no folder for this user.
    #[error("there is no home folder to keep games in; name one with PARLOR_HOME")]
    NoHome,
    /// The file is no database of Parlor's, or part of it cannot be read.
    #[error("{} is damaged and was left untouched; move it away to start a new one", .0.display())]
    Damaged(PathBuf),
    /// The file or its folder may not be written.
    #[error("{} is read-only; make it and its folder writable, or set PARLOR_HOME", .0.display())]
    ReadOnly(PathBuf),
    /// A later version of Parlor wrote the file.
    #[error("{} is from a newer Parlor and was left untouched; upgrade to use it", .0.display())]
    Newer(PathBuf),
    /// The disk has no room.
    #[error("the disk that holds {} is full; free some space", .0.display())]
    Full(PathBuf),
    /// Another program has been writing for a long time.
    #[error("another program keeps {} locked; close it or try again", .0.display())]
    Busy(PathBuf),
    /// No game has this number.
    #[error("there is no game {0}; `parlor history` lists them")]
    NoSuchGame(GameId),
    /// Anything else, in the system's words.
    #[error("cannot use {}: {}", .0.display(), .1)]
    Other(PathBuf, String),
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
