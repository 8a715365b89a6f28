//! Where `--out` keeps games, such that a crash at any moment loses none that had ended.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, BufWriter, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use parlor_base::GameKind;
use parlor_chess::pgn;

use super::journal::{self, Reader};
use crate::error::InFile;
use crate::{MatchError, Plan, PlayedGame, Standings};

const OVERWRITE: &str = "choose another --out, or overwrite it with --force";

/// The files of one match. The journal is the truth, and the PGN is made from it.
#[derive(Debug)]
pub struct Archive {
    journal: OwnFile,
    pgn: Option<OwnFile>,
    /// Where each game's line begins in the journal, by the game's number.
    offsets: BTreeMap<u64, u64>,
    /// Whether what the files hold is to be dropped when the match begins.
    overwrite: bool,
}

impl Archive {
    /// Takes the files for `--out path`, changing nothing in them yet.
    pub fn open(path: &Path, game: GameKind, force: bool) -> Result<Self, MatchError> {
        // Deleting the games is how people ask to start again.
        let overwrite = force || !path.exists();
        let pgn = (game == GameKind::Chess).then(|| OwnFile::open(path)).transpose()?;
        let journal = OwnFile::open(&journal::beside(path, game))?;
        Ok(Self { journal, pgn, offsets: BTreeMap::new(), overwrite })
    }

    /// The seed of the match that the files hold.
    pub fn seed(&self) -> Option<u64> {
        let first = self.journal.entries().ok().filter(|_| !self.overwrite)?.next()?.ok()?;
        Some(first.plan.seed)
    }

    /// Counts the games that are there, and mends whatever a crash left half written.
    pub(crate) fn resume(&mut self, standings: &mut Standings) -> Result<(), MatchError> {
        if self.overwrite {
            return self.sort();
        }
        let refuse = |problem: String| MatchError::Failed(format!("{problem}; {OVERWRITE}"));
        let mut entries = self.journal.entries()?;
        while let Some(entry) = entries.next() {
            let entry = entry.map_err(|error| refuse(error.to_string()))?;
            if let Some(difference) = entry.plan.difference(standings.plan()) {
                let path = self.pgn.as_ref().unwrap_or(&self.journal).path.display();
                return Err(refuse(format!("{path} holds another match, where {difference}")));
            }
            self.offsets.entry(entry.game.number).or_insert(entries.offset);
            standings.add(&entry.game);
        }
        if let Some(file) = &self.pgn {
            let mut own_length = 0;
            self.each_line(|line| pgn_of_line(line).map(|text| own_length += text.len() as u64))?;
            if file.length()? > own_length {
                return Err(refuse(format!(
                    "{} holds text that this match did not write",
                    file.path.display()
                )));
            }
        }
        self.sort()
    }

    /// Writes a game, unless it is there already.
    pub(crate) fn add(&mut self, plan: &Plan, game: &PlayedGame) -> Result<(), MatchError> {
        if !self.offsets.contains_key(&game.number) {
            let offset = self.journal.append(journal::line(plan, game))?;
            self.offsets.insert(game.number, offset);
            self.pgn.as_mut().map(|file| file.append(pgn_of(game))).transpose()?;
        }
        Ok(())
    }

    /// Writes the files again with the games in their order.
    pub(crate) fn sort(&mut self) -> Result<(), MatchError> {
        if let Some(file) = &self.pgn {
            let mut sorted = file.replacement()?;
            self.each_line(|line| sorted.writer.write_all(pgn_of_line(line)?.as_bytes()))?;
            self.pgn = Some(sorted.commit()?);
        }
        let mut sorted = self.journal.replacement()?;
        let (mut offsets, mut length) = (Vec::new(), 0);
        self.each_line(|line| {
            offsets.push(length);
            length += line.len() as u64 + 1;
            sorted.writer.write_all(&[line, b"\n"].concat())
        })?;
        self.journal = sorted.commit()?;
        self.offsets.values_mut().zip(offsets).for_each(|(offset, new)| *offset = new);
        Ok(())
    }

    fn each_line(&self, mut take: impl FnMut(&[u8]) -> io::Result<()>) -> Result<(), MatchError> {
        let mut reader = BufReader::new(&self.journal.file);
        let pass_on = |&offset| {
            let mut line = Vec::new();
            reader.seek(SeekFrom::Start(offset))?;
            reader.read_until(b'\n', &mut line)?;
            take(line.trim_ascii())
        };
        self.offsets.values().try_for_each(pass_on).in_file(&self.journal.path)
    }
}

impl Drop for Archive {
    fn drop(&mut self) {
        for file in self.pgn.iter().chain([&self.journal]) {
            if file.length().is_ok_and(|length| length == 0) {
                // An empty file that stays does no harm.
                let _ = fs::remove_file(&file.path);
            }
        }
    }
}

fn pgn_of(game: &PlayedGame) -> io::Result<String> {
    pgn::write(&game.record, None).map_err(io::Error::other)
}

fn pgn_of_line(line: &[u8]) -> io::Result<String> {
    pgn_of(&journal::parse(line).map_err(io::Error::other)?.game)
}

/// A plain file that no other match is writing.
#[derive(Debug)]
struct OwnFile {
    path: PathBuf,
    file: File,
}

impl OwnFile {
    fn open(path: &Path) -> Result<Self, MatchError> {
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

    fn length(&self) -> Result<u64, MatchError> {
        Ok(self.file.metadata().in_file(&self.path)?.len())
    }

    fn entries(&self) -> Result<Reader<BufReader<&File>>, MatchError> {
        (&self.file).rewind().in_file(&self.path)?;
        Ok(Reader::new(BufReader::new(&self.file), &self.path))
    }

    /// Says where the text begins.
    fn append(&mut self, text: io::Result<String>) -> Result<u64, MatchError> {
        let offset = self.file.seek(SeekFrom::End(0)).in_file(&self.path)?;
        text.and_then(|text| self.file.write_all(text.as_bytes())).in_file(&self.path)?;
        Ok(offset)
    }

    fn replacement(&self) -> Result<Replacement, MatchError> {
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
struct Replacement {
    writer: BufWriter<File>,
    draft: PathBuf,
    path: PathBuf,
}

impl Replacement {
    fn commit(self) -> Result<OwnFile, MatchError> {
        let file = self.writer.into_inner().in_file(&self.draft)?;
        file.sync_data().and_then(|()| fs::rename(&self.draft, &self.path)).in_file(&self.path)?;
        Ok(OwnFile { path: self.path, file })
    }
}
