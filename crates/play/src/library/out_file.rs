//! A file of results that never costs the user an existing one.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

/// A file that takes its name only once it is whole.
#[derive(Debug)]
pub struct OutFile {
    writer: BufWriter<File>,
    /// The name being written and the name to take; a device or a pipe is written directly.
    renaming: Option<(PathBuf, PathBuf)>,
}

impl OutFile {
    /// Starts the file that is to be called `path`.
    pub fn create(path: &Path) -> io::Result<Self> {
        let renaming = (path.is_file() || !path.exists())
            .then(|| (Self::partial_name(path), behind_links(path)));
        let written = renaming.as_ref().map_or(path, |(partial, _)| partial);
        Ok(Self { writer: BufWriter::new(File::create(written)?), renaming })
    }

    /// Where the file for `path` is written until it is whole. Dropping it removes what is there.
    pub fn partial_name(path: &Path) -> PathBuf {
        behind_links(path).with_added_extension(format!("{}.part", std::process::id()))
    }

    /// Gives it its name, in place of any file that has it.
    pub fn finish(mut self) -> io::Result<()> {
        self.writer.flush()?;
        let Some((partial, whole)) = &self.renaming else { return Ok(()) };
        self.writer.get_ref().sync_all()?;
        fs::rename(partial, whole)
    }
}

fn behind_links(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

impl Write for OutFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl Drop for OutFile {
    fn drop(&mut self) {
        if let Some((partial, _)) = &self.renaming {
            // After `finish` there is nothing to remove.
            let _ = fs::remove_file(partial);
        }
    }
}
