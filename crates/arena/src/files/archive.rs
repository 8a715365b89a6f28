//! Where `--out` keeps games, such that a crash at any moment loses none that had ended.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Seek, SeekFrom, Write};
use std::path::Path;

use parlor_base::GameKind;
use parlor_chess::pgn;

use super::journal::{self, Reader};
use super::own_file::OwnFile;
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
        let first = Self::entries(&self.journal).ok().filter(|_| !self.overwrite)?.next()?.ok()?;
        Some(first.plan.seed)
    }

    /// Counts the games that are there, and mends whatever a crash left half written.
    pub(crate) fn resume(&mut self, standings: &mut Standings) -> Result<(), MatchError> {
        if self.overwrite {
            return self.sort();
        }
        let refuse = |problem: String| MatchError::Failed(format!("{problem}; {OVERWRITE}"));
        let mut entries = Self::entries(&self.journal)?;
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

    fn entries(journal: &OwnFile) -> Result<Reader<BufReader<&File>>, MatchError> {
        (&journal.file).rewind().in_file(&journal.path)?;
        Ok(Reader::new(BufReader::new(&journal.file), &journal.path))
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
