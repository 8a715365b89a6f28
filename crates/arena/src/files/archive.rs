//! Where `--out` keeps games, such that a crash at any moment loses none that had ended.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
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
        let is_missing = !path.exists();
        let pgn = (game == GameKind::Chess).then(|| OwnFile::open(path)).transpose()?;
        let journal = OwnFile::open(&journal::beside(path, game))?;
        // Deleting the PGN is how people ask to start again, but only a journal goes with it.
        let overwrite = force
            || (is_missing && Self::entries(&journal)?.next().is_some_and(|first| first.is_ok()));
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
        if let Some(pgn) = &self.pgn {
            // A crash leaves the PGN in the journal's order, or else sorted a step ahead of it.
            let mut as_written: Vec<_> = self.offsets.values().collect();
            as_written.sort_unstable();
            if !self.accounts_for(pgn, as_written)?
                && !self.accounts_for(pgn, self.offsets.values())?
            {
                let path = pgn.path.display();
                return Err(refuse(format!("{path} holds text that this match did not write")));
            }
        }
        self.sort()
    }

    /// Whether `pgn` is just the games at `offsets`, perhaps cut short.
    fn accounts_for<'a>(
        &self,
        pgn: &OwnFile,
        offsets: impl IntoIterator<Item = &'a u64>,
    ) -> Result<bool, MatchError> {
        let (mut rest, mut agrees) = (pgn.reader()?, true);
        self.each_line(offsets, |line| {
            let (own, mut found) = (pgn_of_line(line)?, Vec::new());
            (&mut rest).take(own.len() as u64).read_to_end(&mut found)?;
            agrees &= own.as_bytes().starts_with(&found);
            Ok(())
        })?;
        Ok(agrees && rest.fill_buf().in_file(&pgn.path)?.is_empty())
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
        if let Some(pgn) = &self.pgn {
            self.pgn = Some(pgn.rewritten(|sorted| {
                self.each_line(self.offsets.values(), |line| {
                    sorted.write_all(pgn_of_line(line)?.as_bytes())
                })
            })?);
        }
        let (mut offsets, mut length) = (Vec::new(), 0);
        self.journal = self.journal.rewritten(|sorted| {
            self.each_line(self.offsets.values(), |line| {
                offsets.push(length);
                length += line.len() as u64 + 1;
                sorted.write_all(&[line, b"\n"].concat())
            })
        })?;
        self.offsets.values_mut().zip(offsets).for_each(|(offset, new)| *offset = new);
        Ok(())
    }

    fn entries(journal: &OwnFile) -> Result<Reader<BufReader<&File>>, MatchError> {
        Ok(Reader::new(journal.reader()?, &journal.path))
    }

    fn each_line<'a>(
        &self,
        offsets: impl IntoIterator<Item = &'a u64>,
        mut take: impl FnMut(&[u8]) -> io::Result<()>,
    ) -> Result<(), MatchError> {
        let mut reader = self.journal.reader()?;
        let pass_on = |&offset| {
            let mut line = Vec::new();
            reader.seek(SeekFrom::Start(offset))?;
            reader.read_until(b'\n', &mut line)?;
            take(line.trim_ascii())
        };
        offsets.into_iter().try_for_each(pass_on).in_file(&self.journal.path)
    }
}

impl Drop for Archive {
    fn drop(&mut self) {
        for file in self.pgn.iter().chain([&self.journal]) {
            if file.is_empty() {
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
