//! The games in a file, whichever format it has.

use std::cell::RefCell;
use std::io::{self, BufReader, Cursor, Read};
use std::path::Path;
use std::rc::Rc;

use parlor_base::{Format, GameName, InputError, Lines, Reading, Remark, TextLine, message, text};
use parlor_files::Text;
use parlor_store::{Dossier, PersonsRating};

use super::archive::{self, Fault};
use super::{Error, FileFormat, formats};

/// How much of a source is looked at to tell its format.
const SNIFFED_BYTES: u64 = 4096;

/// What a file holds, read one item at a time. An error ends them.
pub struct Games<'a> {
    format: FileFormat,
    /// Those of one file; a zip file may hold many, each in a format of its own.
    items: Items<'a>,
    source: Shared<'a>,
    game: Option<GameName>,
}

type Items<'a> = Box<dyn Iterator<Item = Result<Found, Error>> + 'a>;

/// The text, which the reader of each of its files has in turn.
#[derive(Clone)]
struct Shared<'a>(Rc<RefCell<&'a mut Text>>);

impl Read for Shared<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        self.0.borrow_mut().read(into)
    }
}

/// What is known of a source besides its text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clues<'a> {
    /// The name of its file.
    pub path: Option<&'a Path>,
    /// The game that the user takes it to hold.
    pub game: Option<GameName>,
}

/// What [`Games`] comes upon.
#[derive(Debug)]
pub enum Found {
    /// A sound game, and what was dropped from it or is doubtful, each with its line.
    Game(Box<Dossier>, Vec<InputError>),
    /// A bad game: its line and the cause, and its text unless that is too large to hold.
    Bad(InputError, Option<String>),
    /// The first line of an export, with the name that the user goes by in imported games.
    Header(Option<String>),
    /// A rating whose game was deleted.
    Rating(PersonsRating),
}

impl Found {
    /// Whether it is a game, sound or bad.
    pub fn is_game(&self) -> bool {
        matches!(self, Self::Game(..) | Self::Bad(..))
    }

    /// Its text in another file, if one of that `format` can hold what came from a `source`.
    pub fn text(&self, source: FileFormat, format: FileFormat) -> Option<String> {
        match self {
            Self::Game(game, _) => format.text(game).ok(),
            _ if source != format => None,
            Self::Bad(_, text) => text.clone(),
            Self::Header(player) => Some(archive::header_line(player.clone())),
            Self::Rating(rating) => Some(archive::rating_line(rating)),
        }
    }

    /// With its remarks naming the file in a zip file that it came from.
    fn in_file(self, name: &str, keeps_text: bool) -> Self {
        let named = |cause| message!("library-in-file", name = text::excerpt(name), cause).into();
        match self {
            Self::Game(game, doubts) => Self::Game(game, doubts.into_iter().map(named).collect()),
            Self::Bad(fault, text) => Self::Bad(named(fault), text.filter(|_| keeps_text)),
            other => other,
        }
    }
}

impl<'a> Games<'a> {
    /// Tells the format of `source` from its start, and from `clues` where that leaves doubt.
    pub fn new(source: &'a mut Text, clues: Clues) -> Result<Self, Error> {
        source.part_files();
        let source = Shared(Rc::new(RefCell::new(source)));
        let (format, items) = loop {
            match source.file(clues, None)? {
                Some(file) => break file,
                None if source.0.borrow_mut().next_file()? => {}
                None => break (FileFormat::Parlor, Box::new(std::iter::empty()) as Items),
            }
        };
        Ok(Self { format, items, source, game: clues.game })
    }

    /// Takes up the next file of a zip file, if there is one.
    fn next_file(&mut self) -> Result<bool, Error> {
        let clues = Clues { path: None, game: self.game };
        while self.source.0.borrow_mut().next_file()? {
            if let Some((_, items)) = self.source.file(clues, Some(self.format))? {
                self.items = items;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The format that the source is read as; of a zip file, that of its first games.
    pub fn format(&self) -> FileFormat {
        self.format
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Found, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(found) = self.items.next() {
                return Some(found);
            }
            match self.next_file() {
                Ok(true) => {}
                ended => return ended.err().map(Err),
            }
        }
    }
}

impl<'a> Shared<'a> {
    /// The format and the items of the present file, unless it is only a zip file's `README`.
    fn file(
        &self,
        clues: Clues,
        first_format: Option<FileFormat>,
    ) -> io::Result<Option<(FileFormat, Items<'a>)>> {
        let name = self.0.borrow().file_name().map(str::to_owned);
        let clues = Clues { path: name.as_deref().map(Path::new).or(clues.path), ..clues };
        let mut start = Vec::new();
        let sniffed = self.clone().take(SNIFFED_BYTES).read_to_end(&mut start)?;
        let lines = String::from_utf8_lossy(&start).replace("\r\n", "\n").replace('\r', "\n");
        let (format, has_signs) = likeliest(&lines, clues);
        if name.is_some() && !has_signs {
            self.0.borrow_mut().pass_over_file();
            return Ok(None);
        }
        // A terminal reports the end of pasted text only once, so it must not be read again.
        let rest = if (sniffed as u64) < SNIFFED_BYTES { 0 } else { u64::MAX };
        let source = Cursor::new(start).chain(BufReader::new(self.clone().take(rest)));
        let items: Items = match format {
            FileFormat::Parlor => {
                let mut is_version_1 = false;
                let lines = Lines::with_limit(source, archive::MAX_LINE_BYTES);
                Box::new(lines.filter_map(move |line| match line {
                    Ok(line) => of_line(line, &mut is_version_1),
                    Err(fault) => Some(Err(fault.into())),
                }))
            }
            FileFormat::Native(format) => {
                let readings = (format.read)(Box::new(source));
                Box::new(readings.map(|reading| Ok(of_reading(reading?))))
            }
        };
        let Some(name) = name else { return Ok(Some((format, items))) };
        let is_like_first = first_format.is_none_or(|first| first == format);
        Ok(Some((
            format,
            Box::new(items.map(move |found| Ok(found?.in_file(&name, is_like_first)))),
        )))
    }
}

/// The format, and whether anything speaks for it.
///
/// Formats can look alike, as PGN and PlayOK's text do, so one that gives a game comes first.
fn likeliest(start: &str, clues: Clues) -> (FileFormat, bool) {
    let ending = clues.path.map(formats::extension).unwrap_or_default();
    let of_game = clues.game.map(formats::of_game).unwrap_or_default();
    let gives_a_game = |format: &Format| {
        let mut readings = (format.read)(Box::new(start.as_bytes()));
        readings.any(|reading| reading.is_ok_and(|reading| reading.record.is_ok()))
    };
    let is_json = archive::opens_as_json(start);
    let signs = |(index, format): (i32, &'static Format)| {
        let is_named = format.extensions.contains(&ending.as_str());
        let is_expected = of_game.iter().any(|own| own.name == format.name);
        let is_recognised = (format.recognises)(start);
        let is_worth_trying = is_recognised || !is_json && (is_named || is_expected);
        let is_read = is_worth_trying && gives_a_game(format);
        // The first games' formats are the commonest, and claim the most that is not theirs.
        let rank = if is_recognised { (true, index) } else { (format.write.is_some(), -index) };
        ((is_read, is_read && is_recognised, is_named, is_expected, is_recognised, rank), format)
    };
    match (0..).zip(formats::all()).map(signs).max_by_key(|&(signs, _)| signs) {
        Some(((is_read, _, is_named, _, is_recognised, _), format))
            if !archive::has_header(start) && (is_read || !is_json) =>
        {
            (FileFormat::Native(format), is_read || is_named || is_recognised)
        }
        _ => (FileFormat::Parlor, true),
    }
}

fn of_reading(Reading { number, record, warnings, refused_text }: Reading) -> Found {
    let placed = |Remark { line, cause }| message!("library-in-game", number, line, cause).into();
    match record {
        Ok(mut record) => {
            super::index::drop_opening_tags(&mut record);
            Found::Game(Box::new(record.into()), warnings.into_iter().map(placed).collect())
        }
        Err(fault) => Found::Bad(placed(fault), refused_text),
    }
}

fn of_line(
    TextLine { number, text }: TextLine,
    is_version_1: &mut bool,
) -> Option<Result<Found, Error>> {
    let text = match text {
        Ok(text) if text.trim().is_empty() => return None,
        Ok(text) => text,
        Err(fault) => return Some(Ok(Found::Bad(fault.on_line(number), None))),
    };
    Some(match archive::read_line(&text, is_version_1) {
        Ok(found) => Ok(found),
        Err(Fault::OfLine(fault)) => Ok(Found::Bad(fault.on_line(number), Some(text + "\n"))),
        Err(Fault::OfFile(fault)) => Err(fault.on_line(number).into()),
    })
}
