//! A file that is locked, and that changes only by growing or by being replaced whole.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufReader, BufWriter, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crate::MatchError;
use crate::error::InFile;

/// A plain file that no other match is writing.
#[derive(Debug)]
pub struct OwnFile {
    pub path: PathBuf,
    file: File,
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

    pub fn is_empty(&self) -> bool {
        self.file.metadata().is_ok_and(|file| file.len() == 0)
    }

    /// Reads from the beginning.
    pub fn reader(&self) -> Result<BufReader<&File>, MatchError> {
        (&self.file).rewind().in_file(&self.path)?;
        Ok(BufReader::new(&self.file))
    }

    /// Says where the text begins.
    pub fn append(&mut self, text: io::Result<String>) -> Result<u64, MatchError> {
        let offset = self.file.seek(SeekFrom::End(0)).in_file(&self.path)?;
        text.and_then(|text| self.file.write_all(text.as_bytes())).in_file(&self.path)?;
        Ok(offset)
    }

    /// Puts what `fill` writes in the file's place all at once, or else leaves no trace.
    pub fn rewritten(
        &self,
        fill: impl FnOnce(&mut dyn Write) -> Result<(), MatchError>,
    ) -> Result<Self, MatchError> {
        let draft = Self::open(&self.path.with_added_extension("parlor-draft"))?;
        let replace = || {
            draft.file.set_len(0).in_file(&draft.path)?;
            let mut writer = BufWriter::new(&draft.file);
            fill(&mut writer)?;
            writer.flush().and_then(|()| draft.file.sync_data()).in_file(&draft.path)?;
            fs::rename(&draft.path, &self.path).in_file(&self.path)
        };
        replace().inspect_err(|_| drop(fs::remove_file(&draft.path)))?;
        Ok(Self { path: self.path.clone(), file: draft.file })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rewrite_that_fails_keeps_the_file_and_leaves_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games");
        fs::write(&path, "kept").unwrap();
        let rewritten = OwnFile::open(&path).unwrap().rewritten(|draft| {
            draft.write_all(b"half").unwrap();
            Err(MatchError::Failed("the disk is full".to_owned()))
        });
        assert!(rewritten.is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "kept");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
