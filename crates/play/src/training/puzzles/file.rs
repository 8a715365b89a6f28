//! Files of puzzles: CSV with lichess's columns, EPD, and a game's own formats.

use std::io::BufRead;

use parlor_base::{InputError, Lines, Record, Theme, message, text};
use parlor_catalog::{Listing, StartOptions, Turns};
use parlor_files::Text;

use super::Puzzle;
use crate::library::{self, Clues, Found, Games};
use crate::training::exercise::{Aim, Exercise, line_of};

/// The columns of lichess's database, whose older copies have no heading.
const LICHESS: &str = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes";
/// How much of a file is looked at to tell its format.
const SNIFFED_BYTES: usize = 4096;
const MOST_TITLE_LINES: usize = 5;
const MOST_COLUMNS: usize = 64;

/// A puzzle as it is written, whose position and moves have not been checked.
#[derive(Default)]
pub(super) struct WrittenPuzzle {
    /// Its line; in a file of games, which game it is.
    place: Place,
    position: String,
    rules: Option<String>,
    /// The opponent's move that comes first.
    lead: Option<String>,
    solutions: Vec<String>,
    pub rating: Option<u32>,
    pub themes: Option<Vec<Theme>>,
    record: Option<Box<Record>>,
}

#[derive(Clone, Copy)]
enum Place {
    Line(u64),
    Game(usize),
}

impl Default for Place {
    fn default() -> Self {
        Self::Line(1)
    }
}

/// Each is a puzzle, or why there is none at that place. Nothing follows a failure to read.
pub(super) type WrittenPuzzles<'a> =
    Box<dyn Iterator<Item = Result<WrittenPuzzle, InputError>> + 'a>;

impl WrittenPuzzle {
    /// What tells it from other puzzles, whichever file it comes in.
    pub fn key(&self) -> String {
        format!("puzzle {} {}", self.position, self.lead.as_deref().unwrap_or_default())
    }

    pub fn checked(&self, game: &Listing) -> Result<Puzzle, InputError> {
        self.puzzle(game).map_err(|error| match self.place {
            Place::Line(line) => error.on_line(line),
            Place::Game(number) => message!("training-in-game", number, error).into(),
        })
    }

    fn puzzle(&self, game: &Listing) -> Result<Puzzle, InputError> {
        let mut start = self.start(game)?;
        self.lead.iter().try_for_each(|lead| start.play(lead))?;
        let exercise = Exercise::solved_by(start, self.solutions.iter().map(String::as_str), true)?;
        let themes = self.themes.clone().unwrap_or_else(|| match &exercise.aim {
            Aim::Solve { lines, .. } => {
                line_of(&lines[0]).map(|line| exercise.start.themes_of(&line)).unwrap_or_default()
            }
            _ => Vec::new(),
        });
        Ok(Puzzle { exercise, rating: self.rating, themes })
    }

    fn start(&self, game: &Listing) -> Result<Box<dyn Turns>, InputError> {
        let rules = game.turn_rules()?;
        let Some(record) = &self.record else {
            let (from, named) = (Some(self.position.as_str()), self.rules.as_deref());
            return rules.start(&StartOptions { from, rules: named, ..StartOptions::default() });
        };
        match self.is_from_the_start(game) {
            true => Err(message!("training-whole-game").into()),
            false => rules.set_up(&record.setup),
        }
    }

    /// Whether it begins where every game does, as a repertoire would.
    pub fn is_from_the_start(&self, game: &Listing) -> bool {
        let (Ok(rules), Some(record)) = (game.turn_rules(), &self.record) else { return false };
        let text = |start: Result<Box<dyn Turns>, _>| start.ok().map(|start| start.position_text());
        text(rules.set_up(&record.setup)) == text(rules.start(&StartOptions::default()))
    }
}

/// The puzzles of `source`, whose format its first line tells.
pub(super) fn entries<'a>(
    source: &'a mut Text,
    clues: Clues,
) -> Result<WrittenPuzzles<'a>, library::Error> {
    let start = source.look_ahead(SNIFFED_BYTES)?.replace('\r', "\n");
    let first = start.lines().find(|line| is_content(line)).unwrap_or_default();
    if let Some(layout) = Columns::find(&start) {
        return Ok(rows(source, layout));
    }
    if start.lines().any(|line| operand(line, "bm").is_some()) && !first.starts_with('[') {
        return Ok(Box::new(lines(source).map(|row| row.map(|(line, row)| of_epd(line, &row)))));
    }
    let games = Games::new(source, clues)?
        .filter(|found| !found.as_ref().is_ok_and(|found| !found.is_game()));
    Ok(Box::new(games.zip(1..).map(|(found, number)| match found {
        Ok(Found::Game(game, _)) => Ok(of_record(number, game.record)),
        Ok(Found::Bad(fault, _)) => Err(fault),
        Ok(_) => unreachable!("only games are left"),
        Err(error) => Err(InputError::new(error.to_string())),
    })))
}

/// The puzzles of a CSV file that a game comes with.
pub(super) fn shipped(bytes: std::borrow::Cow<'static, [u8]>) -> Option<WrittenPuzzles<'static>> {
    let columns = Columns::find(str::from_utf8(&bytes).ok()?)?;
    Some(rows(std::io::Cursor::new(bytes), columns))
}

fn rows<'a>(
    source: impl BufRead + 'a,
    (mut columns, above): (Columns, usize),
) -> WrittenPuzzles<'a> {
    let rows = lines(source).skip(above);
    Box::new(rows.map(move |row| row.and_then(|(line, row)| columns.entry(line, &row))))
}

fn is_content(line: &str) -> bool {
    !line.trim_start().starts_with('#')
        && line.contains(char::is_alphanumeric)
        && !line.starts_with("sep=")
}

fn lines<'a>(
    source: impl BufRead + 'a,
) -> impl Iterator<Item = Result<(u64, String), InputError>> + 'a {
    let numbered = Lines::new(source).map(|line| {
        let line = line.map_err(|cause| InputError::new(cause.to_string()))?;
        line.text.map(|text| (line.number, text)).map_err(|error| error.on_line(line.number))
    });
    numbered.filter(|line| !line.as_ref().is_ok_and(|(_, text)| !is_content(text)))
}

fn of_record(number: usize, record: Record) -> WrittenPuzzle {
    WrittenPuzzle {
        place: Place::Game(number),
        position: record.setup.start.clone(),
        solutions: vec![Vec::from_iter(record.tree.moves()).join(" ")],
        record: Some(Box::new(record)),
        ..WrittenPuzzle::default()
    }
}

/// What follows the operation `name` on a line of EPD.
fn operand<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    line.split(';').find_map(|part| {
        let is_word = |&(at, _): &(usize, &str)| {
            let (before, after) = (&part[..at], &part[at + name.len()..]);
            (at == 0 || before.ends_with(char::is_whitespace))
                && after.starts_with(char::is_whitespace)
                && !before.contains('"')
        };
        part.match_indices(name).find(is_word).map(|(at, _)| part[at + name.len()..].trim())
    })
}

fn of_epd(line: u64, text: &str) -> WrittenPuzzle {
    let best =
        operand(text, "bm").unwrap_or_default().split([' ', ',']).filter(|word| !word.is_empty());
    WrittenPuzzle {
        place: Place::Line(line),
        position: Vec::from_iter(text.split_whitespace().take(4)).join(" "),
        solutions: operand(text, "pv").into_iter().chain(best).map(str::to_owned).collect(),
        ..WrittenPuzzle::default()
    }
}

/// A rating has four digits at most, so a mark after the first and before three more groups thousands.
fn rating(typed: &str) -> Option<u32> {
    let mut digits = text::typed(typed).replace(',', ".");
    if matches!(
        digits.as_bytes(),
        [_, b'.' | b' ' | b'\'', _, _, _] | [_, b'.' | b' ', _, _, _, b'.', ..]
    ) {
        digits.remove(1);
    }
    digits
        .parse()
        .ok()
        .filter(|rating| (0.0..10_000.0).contains(rating))
        .map(|rating: f64| rating.round() as u32)
}

/// How the rows of a CSV file are laid out.
struct Columns {
    splitter: csv_core::Reader,
    names: Vec<String>,
}

impl Columns {
    /// The layout of the table that `start` begins, and how many lines come before its rows.
    fn find(start: &str) -> Option<(Self, usize)> {
        let lines = start.lines().filter(|line| is_content(line)).take(MOST_TITLE_LINES + 1);
        lines.enumerate().find_map(|(above, line)| {
            Self::of(line).map(|(columns, is_heading)| (columns, above + usize::from(is_heading)))
        })
    }

    /// The layout that a first line shows, and whether that line is a heading.
    fn of(first: &str) -> Option<(Self, bool)> {
        let delimiter = [b'\t', b';', b',']
            .into_iter()
            .max_by_key(|&one| first.bytes().filter(|&byte| byte == one).count())?;
        let splitter = csv_core::ReaderBuilder::new().delimiter(delimiter).build();
        let mut columns = Self { splitter, names: Vec::new() };
        let cells = columns.split(&first.to_lowercase());
        let has = |name: &str| cells.iter().any(|cell| cell == name);
        let is_heading = has("moves") && (has("fen") || has("position"));
        let is_lichess_row = cells.len() > 3 && cells[1].matches('/').count() == 7;
        columns.names =
            if is_heading { cells } else { LICHESS.split(',').map(str::to_lowercase).collect() };
        (is_heading || is_lichess_row).then_some((columns, is_heading))
    }

    /// A row is one line, so that a stray quote spoils no other.
    fn split(&mut self, row: &str) -> Vec<String> {
        let (mut bytes, mut ends) = (vec![0; row.len() + 1], [0; MOST_COLUMNS]);
        self.splitter.reset();
        let (.., count) =
            self.splitter.read_record(format!("{row}\n").as_bytes(), &mut bytes, &mut ends);
        let starts = std::iter::once(&0).chain(&ends);
        let cell = |(&start, &end): (&usize, &usize)| {
            String::from_utf8_lossy(&bytes[start..end]).trim().to_owned()
        };
        starts.zip(&ends[..count]).map(cell).collect()
    }

    /// Under `FEN` the first move is the opponent's, as lichess has it; under `Position`, the solver's.
    fn entry(&mut self, line: u64, row: &str) -> Result<WrittenPuzzle, InputError> {
        let cells = self.split(row);
        let cell = |name: &str| {
            let cell = cells.get(self.names.iter().position(|known| known == name)?)?;
            Some(cell.as_str()).filter(|cell| !cell.is_empty())
        };
        let refuse = |cause| InputError::new(cause).on_line(line);
        let (Some(position), Some(moves)) = (cell("fen").or(cell("position")), cell("moves"))
        else {
            return Err(refuse(message!("training-row-incomplete")));
        };
        let (lead, solution) = match cell("fen") {
            Some(_) => {
                moves.split_once(' ').map_or((Some(moves), ""), |(lead, rest)| (Some(lead), rest))
            }
            None => (None, moves),
        };
        let rate = |typed: &str| {
            rating(typed).ok_or_else(|| {
                refuse(message!("training-bad-rating", typed = text::excerpt(typed)))
            })
        };
        let keys = |keys: &str| {
            let keys = text::typed(keys).replace([',', ';'], " ");
            keys.split_whitespace().map(|key| Theme::new(key.to_owned())).collect()
        };
        Ok(WrittenPuzzle {
            place: Place::Line(line),
            position: position.to_owned(),
            rules: cell("rules").map(str::to_owned),
            lead: lead.map(str::to_owned),
            solutions: vec![solution.to_owned()],
            rating: cell("rating").map(rate).transpose()?,
            themes: cell("themes").map(keys),
            record: None,
        })
    }
}
