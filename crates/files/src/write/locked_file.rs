//! A file that one program keeps for a long time, such as a match's journal.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::{Draft, target};

/// A plain file that no other Parlor is writing, and that only grows or is replaced whole.
#[derive(Debug)]
pub struct LockedFile {
    path: PathBuf,
    file: File,
    /// One that was made here is removed again if nothing was written to it.
    is_new: bool,
}

impl LockedFile {
    /// Opens or makes the file. If another has it, the error is [`io::ErrorKind::WouldBlock`].
    pub fn open(path: &Path) -> io::Result<Self> {
        let path = target::plain(path)?;
        let is_new = !path.exists();
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
        lock(&file)?;
        Ok(Self { path, file, is_new })
    }

    /// Where it is, behind any links.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether it holds no bytes.
    pub fn is_empty(&self) -> bool {
        self.file.metadata().is_ok_and(|file| file.len() == 0)
    }

    /// Reads from the beginning.
    pub fn reader(&self) -> io::Result<BufReader<&File>> {
        (&self.file).rewind()?;
        Ok(BufReader::new(&self.file))
    }

    /// Adds to the end, and says where `bytes` begin.
    pub fn append(&mut self, bytes: &[u8]) -> io::Result<u64> {
        let offset = self.file.seek(SeekFrom::End(0))?;
        self.file.write_all(bytes)?;
        Ok(offset)
    }

    /// Puts what `fill` writes in the file's place all at once, or else leaves no trace.
    ///
    /// `fill` is lent the file as it was.
    pub fn rewrite(
        &mut self,
        fill: impl FnOnce(&Self, &mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut draft = Draft::beside(&self.path)?;
        lock(draft.file())?;
        fill(self, &mut draft)?;
        if cfg!(windows) {
            // There, only some file systems replace a file that is open.
            self.file = draft.file().try_clone()?;
        }
        self.file = draft.publish()?;
        Ok(())
    }
}

impl Drop for LockedFile {
    fn drop(&mut self) {
        if self.is_new && self.is_empty() {
            // An empty file that stays does no harm.
            let _ = fs::remove_file(&self.path);
        }
    }
}

fn lock(file: &File) -> io::Result<()> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            Err(io::Error::new(io::ErrorKind::WouldBlock, "another program is writing it"))
        }
        // Some network file systems have no locks, which is no reason to refuse them.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(()),
    }
}
