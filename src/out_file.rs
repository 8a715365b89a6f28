//! A file of results that never costs the user an existing one.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

/// A file that takes its name only once it is whole.
pub struct OutFile {
    writer: BufWriter<File>,
    /// The name being written and the name to take; a device or a pipe is written directly.
    renaming: Option<(PathBuf, PathBuf)>,
}

impl OutFile {
    /// Refuses a `path` that holds a file, unless `force` is given.
    pub fn create(path: &Path, force: bool) -> anyhow::Result<Self> {
        anyhow::ensure!(
            force || !path.is_file(),
            "{} exists; add --force to replace it",
            path.display()
        );
        let renaming = (path.is_file() || !path.exists()).then(|| {
            let whole = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
            (whole.with_added_extension(format!("{}.part", std::process::id())), whole)
        });
        let written = renaming.as_ref().map_or(path, |(partial, _)| partial);
        let file =
            File::create(written).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self { writer: BufWriter::new(file), renaming })
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.writer.flush()?;
        let Some((partial, whole)) = &self.renaming else { return Ok(()) };
        self.writer.get_ref().sync_all()?;
        fs::rename(partial, whole)
    }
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
