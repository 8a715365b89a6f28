//! What the trainers share. `docs/training/` has their commands.

mod adam;
mod checkpoint;
mod progress;

use std::path::Path;

use anyhow::Context;

pub use adam::{Adam, Step, Tuned};
pub use checkpoint::Checkpoint;
pub use progress::Progress;

/// Writes a file so that an interruption leaves the old one or the new one.
pub fn write_whole(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let written = parlor_files::write::replace(path, bytes);
    written.with_context(|| format!("cannot write {}", path.display()))
}
