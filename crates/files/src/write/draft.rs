//! A file that takes another's place all at once.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::target::folder;

/// Removes itself unless it is published or kept.
pub(super) struct Draft {
    writer: BufWriter<File>,
    path: TempPath,
    pub target: PathBuf,
}

impl Draft {
    /// Starts a file with the owner and mode of `target`, in the same folder.
    pub fn beside(target: &Path) -> io::Result<Self> {
        let old = fs::metadata(target).ok();
        let mut options = File::options();
        options.read(true).write(true).create_new(true);
        #[cfg(unix)]
        if old.is_some() {
            // Nobody else may open it before it has the old file's mode.
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        let (file, path) = tempfile::Builder::new()
            .prefix("parlor-")
            .suffix(".part")
            .make_in(folder(target), |path| options.open(path))?
            .into_parts();
        if let Some(old) = old {
            // Only root may give a file away, and FAT has neither owners nor modes.
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                let _ = fchown(&file, None, Some(old.gid()));
                let _ = fchown(&file, Some(old.uid()), None);
            }
            let _ = file.set_permissions(old.permissions());
        }
        Ok(Self { writer: BufWriter::new(file), path, target: target.to_owned() })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn file(&self) -> &File {
        self.writer.get_ref()
    }

    /// Gives it the target's name, once it is on the disk.
    pub fn publish(mut self) -> io::Result<File> {
        let file = self.writer.into_inner()?;
        file.sync_all()?;
        // On Windows, `TempPath::persist` cannot replace a file that another program has open.
        fs::rename(&self.path, &self.target)?;
        self.path.disable_cleanup(true);
        Ok(file)
    }

    /// Leaves it under its own name.
    pub fn keep(mut self) -> io::Result<PathBuf> {
        self.writer.flush()?;
        Ok(self.path.keep()?)
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
