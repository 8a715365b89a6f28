//! A file of openings.

use std::io::{self, BufRead};
use std::path::Path;

use parlor_base::{InputError, Lines, Reading, Remark, Rng, text};
use parlor_catalog::{Listing, MatchFormat, Turns};
use parlor_files::{Encoding, Text};

use crate::error::{InFile, MatchError};

const MAX_BYTES: u64 = 256 << 20;
const MAX_OPENINGS: usize = 4_000_000;
const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x0100_0000_01b3;

pub struct Book {
    openings: Vec<Opening>,
    /// Of the openings, not of the file, so that it survives another encoding.
    checksum: u64,
    /// How the file was read, if not as plain UTF-8.
    pub note: Option<String>,
}

struct Opening {
    position: Box<str>,
    /// Their codes, a line each: a book may be large.
    moves: Box<str>,
}

impl Book {
    pub fn read(
        listing: &Listing,
        start: &dyn Turns,
        path: &Path,
        encoding: Option<Encoding>,
    ) -> Result<Self, MatchError> {
        let mut file = Text::open(path, encoding).in_file(path)?;
        // Read whole, since it may be a pipe and its format shows only in its text.
        let text = file.read_whole(MAX_BYTES).in_file(path)?;
        let note = file.note().map(|note| format!("{}: {note}", path.display()));
        Ok(Self { note, ..Self::of(listing, start, text.as_bytes()).in_file(path)? })
    }

    fn of(listing: &Listing, start: &dyn Turns, bytes: &[u8]) -> io::Result<Self> {
        let mut book = Self { openings: Vec::new(), checksum: FNV_OFFSET, note: None };
        // Counting takes a moment, where playing through so many would take minutes.
        let games =
            listing.match_format.and_then(|format| Some((format, (format.count_games)(bytes)?)));
        let lines = bytes.split(|&byte| byte == b'\n' || byte == b'\r').map(<[u8]>::trim_ascii);
        let mut listed = lines.filter(|line| line.first().is_some_and(|&first| first != b'#'));
        match games {
            Some((format, ..=MAX_OPENINGS)) => book.read_games(listing, format, bytes)?,
            None if listed.nth(MAX_OPENINGS).is_none() => book.read_lines(start, bytes)?,
            _ => return Err(io::Error::other(too_many())),
        }
        if book.openings.is_empty() {
            return Err(io::Error::other(
                "it holds no opening; write a position or some moves a line",
            ));
        }
        Ok(book)
    }

    /// Takes the end of each game.
    fn read_games(&mut self, listing: &Listing, kind: &MatchFormat, file: &[u8]) -> io::Result<()> {
        for reading in (kind.format.read)(Box::new(file)) {
            let Reading { number, record, warnings, .. } = reading?;
            let doubt = warnings.into_iter().find(kind.doubts_the_moves);
            let record = doubt.map_or(record, Err).map_err(|Remark { line, cause }| {
                io::Error::other(format!("game {number}, line {line}: {cause}"))
            })?;
            let added = listing.turn_rules().and_then(|rules| self.add(rules.replay(&record)?));
            added.map_err(|error| io::Error::other(format!("game {number}: {error}")))?;
        }
        Ok(())
    }

    /// Takes a position or a list of moves from each line that is not blank or a `#` comment.
    fn read_lines(&mut self, start: &dyn Turns, file: impl BufRead) -> io::Result<()> {
        for line in Lines::new(file) {
            let line = line?;
            let added = line.text.and_then(|typed| match text::typed(&typed).as_str() {
                typed if typed.is_empty() || typed.starts_with('#') => Ok(()),
                typed if typed.contains('/') => self.add(start.with_position(typed)?),
                typed => self.add(after_moves(start, typed)?),
            });
            added.map_err(|error| io::Error::other(error.on_line(line.number)))?;
        }
        Ok(())
    }

    fn add(&mut self, mut game: Box<dyn Turns>) -> Result<(), InputError> {
        if let Some(outcome) = game.outcome() {
            return Err(InputError::new(format!(
                "the game is already over, by {}",
                outcome.reason.message()
            )));
        }
        if self.openings.len() == MAX_OPENINGS {
            return Err(too_many());
        }
        let end = game.position_text();
        let mix = |sum: u64, byte: u8| (sum ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
        self.checksum = end.bytes().fold(self.checksum, mix);
        let mut moves: Vec<_> = std::iter::from_fn(|| game.undo()).collect();
        moves.reverse();
        let moves = moves.join("\n").into();
        self.openings.push(Opening { position: game.position_text().into(), moves });
        Ok(())
    }

    pub fn description(&self) -> String {
        format!(
            "{} with checksum {:016x}",
            text::counted(self.openings.len(), "opening"),
            self.checksum
        )
    }

    /// The openings come in an order that follows from `seed`, each once before any comes again.
    pub fn opening(&self, start: &dyn Turns, seed: u64, round: u64) -> Box<dyn Turns> {
        let count = self.openings.len();
        let mut rng = Rng::new(seed);
        let (first, mut stride) = (rng.below(count), 1 + rng.below(count));
        while !are_coprime(stride, count) {
            stride += 1;
        }
        let place = (first as u64 + round * stride as u64) % count as u64;
        let opening = &self.openings[place as usize];
        let replayed = start.with_position(&opening.position).and_then(|mut game| {
            opening.moves.lines().try_for_each(|code| game.play(code)).map(|()| game)
        });
        replayed.expect("a game reads what it wrote")
    }
}

fn too_many() -> InputError {
    InputError::new(format!("a file may hold {MAX_OPENINGS} openings, and this has more"))
}

fn are_coprime(one: usize, other: usize) -> bool {
    if other == 0 { one == 1 } else { are_coprime(other, one % other) }
}

fn after_moves(start: &dyn Turns, typed: &str) -> Result<Box<dyn Turns>, InputError> {
    let mut game = start.boxed();
    start.moves_on_line(typed)?.iter().try_for_each(|name| game.play(name))?;
    Ok(game)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use parlor_base::conformance::damaged;
    use parlor_catalog::StartOptions;

    use super::*;

    const LINES: &str =
        "# no Réti\r\ne4 e5 Nf3\r\n\r\n4k3/8/8/8/8/8/4P3/4K3 w - - id \"ending\";\r\n";
    const PGN: &str =
        "[Event \"é\"]\n\n1. e4 e5 2. Nf3 *\n\n[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n\n*\n";

    type Start = (&'static Listing, Box<dyn Turns>);

    fn start(game: &str, size: Option<&str>) -> Start {
        let listing = parlor_catalog::named(game).unwrap();
        let options = StartOptions { size, ..StartOptions::default() };
        (listing, listing.turn_rules().unwrap().start(&options).unwrap())
    }

    fn positions((listing, start): &Start, file: &[u8]) -> io::Result<Vec<String>> {
        let (start, text) = (&**start, Text::of_bytes(file, None)?.read_whole(MAX_BYTES)?);
        let book = Book::of(listing, start, text.as_bytes())?;
        let rounds = 0..book.openings.len() as u64;
        let mut texts: Vec<_> =
            rounds.map(|round| book.opening(start, 1, round).position_text()).collect();
        texts.sort();
        Ok(texts)
    }

    fn in_each_encoding(file: &str) -> [Vec<u8>; 4] {
        let marked = format!("\u{feff}{file}");
        [
            file.into(),
            file.chars().map(|latin_1| latin_1 as u8).collect(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.into(),
        ]
    }

    #[test]
    fn moves_positions_and_pgn_are_all_read() {
        for file in [LINES, PGN].into_iter().flat_map(in_each_encoding) {
            assert_eq!(
                positions(&start("chess", None), &file).unwrap(),
                [
                    "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
                    "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2"
                ]
            );
        }
    }

    #[test]
    fn each_seed_takes_every_opening_once_in_an_order_of_its_own() {
        let (listing, board) = start("tictactoe", None);
        let book = Book::of(listing, &*board, b"a1\na2\na3\nb1\nb2\nb3").unwrap();
        let opening = |seed, round| book.opening(&*board, seed, round).position_text();
        for seed in 0..20 {
            assert_eq!((0..6).map(|round| opening(seed, round)).collect::<HashSet<_>>().len(), 6);
        }
        assert_eq!((0..40).map(|seed| opening(seed, 0)).collect::<HashSet<_>>().len(), 6);
    }

    #[test]
    fn gomoku_books_are_read_in_each_notation() {
        let board = start("gomoku", Some("5x5"));
        for file in ["c3 d5, a2", "C3d5a2", "0,0, 1,-2, -2,1", "...O./...../..X../X..../....."] {
            assert_eq!(
                positions(&board, file.as_bytes()).unwrap(),
                ["...O./...../..X../X..../....."]
            );
        }
        for file in ["0,0, 1", "0,9", "-9,0", "c3d", "99999999999999999999,0"] {
            assert!(positions(&board, file.as_bytes()).is_err(), "{file}");
        }
    }

    #[test]
    fn an_offset_that_is_off_the_board_is_named() {
        let error = positions(&start("gomoku", None), b"0,0, 8,-2, 1,1").unwrap_err();
        assert!(
            error.to_string().starts_with("line 1: the offset 8,-2 is off the board"),
            "{error}"
        );
    }

    #[test]
    fn too_many_openings_are_refused_before_the_first_is_read() {
        for (illegal, legal) in [("e5\n", "e4\n"), ("1.e5 *\n", "1.e4 *\n"), ("1.e5\n", "1.e4\n")] {
            let file = illegal.to_owned() + &legal.repeat(MAX_OPENINGS);
            let error = positions(&start("chess", None), file.as_bytes()).unwrap_err();
            assert!(error.to_string().contains("may hold 4000000"), "{error}");
        }
    }

    #[test]
    fn a_bad_opening_is_refused_by_its_line() {
        let board = start("tictactoe", None);
        for file in ["b2\nb2 b2", "b2\nXXX/OO./...", "b2\n..../..../..../...."] {
            let error = positions(&board, file.as_bytes()).unwrap_err().to_string();
            assert!(error.starts_with("line 2: "), "{error}");
        }
        assert!(positions(&board, b"# nothing\n").is_err());
    }

    fn assert_damage_is_refused_or_harmless(start: &Start, file: &str) {
        for seed in 0..300 {
            for text in positions(start, &damaged(file, seed)).unwrap_or_default() {
                assert!(!start.1.with_position(&text).unwrap().legal_moves().is_empty());
            }
        }
    }

    #[test]
    fn a_damaged_file_is_refused_or_gives_playable_openings() {
        assert_damage_is_refused_or_harmless(&start("chess", None), LINES);
        assert_damage_is_refused_or_harmless(&start("chess", None), PGN);
        let gomoku = "c3d5a2\n0,0, 1,-2\n...O./...../..X../X..../.....";
        assert_damage_is_refused_or_harmless(&start("gomoku", Some("5x5")), gomoku);
    }
}
