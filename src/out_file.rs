//! The file that `--out` names.

use std::path::Path;
use std::{fs, process};

use anyhow::Context;
use parlor_play::library::OutFile;

/// The exit status that shells give a program ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

/// Starts the file, unless one is there and `force` is not given. Ctrl-C leaves nothing of it.
pub fn create(path: &Path, force: bool) -> anyhow::Result<OutFile> {
    let name = path.display();
    anyhow::ensure!(force || !path.is_file(), "{name} exists; add --force to replace it");
    let partial = OutFile::partial_name(path);
    ctrlc::set_handler(move || {
        let _ = fs::remove_file(&partial);
        process::exit(INTERRUPTED);
    })?;
    OutFile::create(path).with_context(|| format!("cannot write {name}"))
}
