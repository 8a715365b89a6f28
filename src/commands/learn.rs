//! `parlor GAME learn`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Context;
use parlor_catalog::Listing;
use parlor_files::write::{Existing, OutFile};
use parlor_play::Start;
use parlor_play::training::lessons::{self, EXTENSION};

use super::play;
use crate::options::Common;
use crate::output::say;

#[derive(clap::Args, Debug)]
pub struct Options {
    /// Lesson files, or folders of them [default: the lessons that come with the game]
    #[arg(value_name = "FILE or FOLDER")]
    lessons: Vec<PathBuf>,
    /// Write the game's own lessons into this folder, to be changed and used as above
    #[arg(long, value_name = "FOLDER", conflicts_with = "lessons")]
    copy: Option<PathBuf>,
}

pub fn run(game: &Listing, options: &Options, common: &Common) -> anyhow::Result<()> {
    if let Some(folder) = &options.copy {
        return copy(game, folder);
    }
    let files = options.lessons.iter().map(|path| files_in(path)).collect::<Result<Vec<_>, _>>()?;
    play::open(Start::Learn(game.name, files.concat()), common)
}

/// The lessons of a folder in the order of their names, or else the file itself.
fn files_in(path: &Path) -> anyhow::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let entries = path.read_dir().with_context(|| format!("cannot read {}", path.display()))?;
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<anyhow::Result<Vec<_>>>()?;
    files.retain(|file| {
        let is_hidden =
            file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        !is_hidden && lessons::is_lesson(file)
    });
    files.sort();
    anyhow::ensure!(!files.is_empty(), "{} holds no .{EXTENSION} files", path.display());
    Ok(files)
}

fn copy(game: &Listing, folder: &Path) -> anyhow::Result<()> {
    anyhow::ensure!(!game.lessons.is_empty(), "{} comes with no lessons", game.name);
    let path = |name: &str| folder.join(name).with_extension(EXTENSION);
    if let Some(taken) = game.lessons.iter().map(|(name, _)| path(name)).find(|path| path.exists())
    {
        anyhow::bail!("{} exists; name another folder", taken.display());
    }
    let write = |(name, text): (&str, String)| {
        let mut file = OutFile::create(&path(name), Existing::Keep)?;
        file.write_all(text.as_bytes())?;
        file.finish()
    };
    let written =
        std::fs::create_dir_all(folder).and_then(|()| lessons::shipped(game).try_for_each(write));
    written.with_context(|| format!("cannot write to {}", folder.display()))?;
    Ok(say!("Wrote {} lessons to {}", game.lessons.len(), folder.display())?)
}
