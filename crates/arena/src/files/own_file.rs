//! A file that is locked, and that changes only by growing or by being replaced whole.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crate::MatchError;
use crate::error::InFile;

/// A plain file that no other match is writing.
#[derive(Debug)]
pub struct OwnFile {
    pub path: PathBuf,
    pub file: File,
}

impl OwnFile {
    pub fn open(path: &Path) -> Result<Self, MatchError> {
        if path.exists() && !path.is_file() {
            return Err(MatchError::in_file(
                path,
                "--out needs a plain file, so that the match can resume",
            ));
        }
        let mut options = File::options();
        let file =
            options.read(true).write(true).create(true).truncate(false).open(path).in_file(path)?;
        // Some network file systems have no locks, which is no reason to refuse them.
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(MatchError::in_file(
                path,
                "another match is writing it; give each its own --out",
            ));
        }
        let path =
            if path.is_symlink() { path.canonicalize().in_file(path)? } else { path.to_owned() };
        Ok(Self { path, file })
    }

    pub fn length(&self) -> Result<u64, MatchError> {
        Ok(self.file.metadata().in_file(&self.path)?.len())
    }

    /// Says where the text begins.
    pub fn append(&mut self, text: io::Result<String>) -> Result<u64, MatchError> {
        let offset = self.file.seek(SeekFrom::End(0)).in_file(&self.path)?;
        text.and_then(|text| self.file.write_all(text.as_bytes())).in_file(&self.path)?;
        Ok(offset)
    }

    pub fn replacement(&self) -> Result<Replacement, MatchError> {
        let draft = Self::open(&self.path.with_added_extension("parlor-draft"))?;
        draft.file.set_len(0).in_file(&draft.path)?;
        Ok(Replacement {
            writer: BufWriter::new(draft.file),
            draft: draft.path,
            path: self.path.clone(),
        })
    }
}

/// New contents that take a file's place all at once.
pub struct Replacement {
    pub writer: BufWriter<File>,
    draft: PathBuf,
    path: PathBuf,
}

impl Replacement {
    pub fn commit(self) -> Result<OwnFile, MatchError> {
        let file = self.writer.into_inner().in_file(&self.draft)?;
        file.sync_data().and_then(|()| fs::rename(&self.draft, &self.path)).in_file(&self.path)?;
        Ok(OwnFile { path: self.path, file })
    }
}
