//! `--out` and `--force` on the command line.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, process};

use anyhow::{Context, bail};
use parlor_files::write::{Existing, OutFile};

/// The exit status that shells give a program ended by Ctrl-C.
const INTERRUPTED: i32 = 130;
/// How long Ctrl-C waits for the file to open, which a pipe with no reader never does.
const PATIENCE: Duration = Duration::from_secs(2);

/// Starts the file, unless one is there and `force` is not given. Ctrl-C leaves nothing of it.
pub fn create(path: &Path, force: bool) -> anyhow::Result<OutFile> {
    // The handler comes first and waits for the draft's name, so that no moment is unguarded.
    let (started, drafts) = mpsc::channel::<PathBuf>();
    ctrlc::set_handler(move || {
        let _ = drafts.recv_timeout(PATIENCE).map(fs::remove_file);
        process::exit(INTERRUPTED);
    })?;
    let name = path.display();
    let file = match OutFile::create(path, Existing::replace_if(force)) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{name} exists; add --force to replace it")
        }
        file => file.with_context(|| format!("cannot write {name}"))?,
    };
    if let Some(draft) = file.draft_path() {
        started.send(draft.to_owned())?;
    }
    Ok(file)
}
