//! Parlor's own export: lines of JSON that hold all that is known of each game.
//!
//! The names here are a stored format: see `docs/formats.md`.

use parlor_base::{InputError, Participant, message, text};
use parlor_store::{Dossier, PersonsRating};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::{Found, rules};

const FORMAT: &str = "parlor-export";
const VERSION: u32 = 2;
/// A line holds a game; this is room for the longest game of Tetris with its review.
pub const MAX_LINE_BYTES: usize = 64 << 20;
/// A short value takes far more memory than text, so their number has a limit of its own.
const MAX_VALUES: usize = 3_000_000;
/// More than the rules of chess allow. Tetris has a limit of its own.
const MAX_TURNS: usize = 20_000;

/// The first line.
#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
    /// The name that the user goes by in imported games.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    player: Option<String>,
}

/// The fields that tell what a line is.
#[derive(Deserialize)]
struct Telltales {
    format: Option<IgnoredAny>,
    rating: Option<IgnoredAny>,
}

pub fn header_line(player: Option<String>) -> String {
    line_of(&Header { format: FORMAT.to_owned(), version: VERSION, player })
}

pub fn rating_line(rating: &PersonsRating) -> String {
    line_of(rating)
}

/// A review that would make the line too large to read back is left out: it can be made again.
pub fn game_line(game: &Dossier) -> String {
    let line = line_of(game);
    if line.len() > MAX_LINE_BYTES || line.len() > MAX_VALUES && made_safe(&line).is_err() {
        return line_of(&Dossier { review: None, ..game.clone() });
    }
    line
}

fn line_of(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string") + "\n"
}

/// Whether a text has an export's header.
pub fn has_header(start: &str) -> bool {
    symbols(start).contains(&format!("\"format\":\"{FORMAT}\""))
}

/// Whether a text opens with `{"name":`. A brace alone may open a comment of PGN.
pub fn opens_as_json(start: &str) -> bool {
    let symbols = symbols(start);
    let after_name = symbols.strip_prefix("{\"").and_then(|rest| rest.split_once('"'));
    after_name.is_some_and(|(_, rest)| rest.starts_with(':'))
}

fn symbols(text: &str) -> String {
    text.chars().filter(char::is_ascii_graphic).collect()
}

/// Why a line gives nothing.
pub enum Fault {
    /// The other lines can still be read.
    OfLine(InputError),
    /// It is the header of a file that cannot be read.
    OfFile(InputError),
}

impl From<InputError> for Fault {
    fn from(fault: InputError) -> Self {
        Self::OfLine(fault)
    }
}

/// Reads one line. A game in it has been replayed, and none of its text can steer a terminal.
/// `is_version_1` is what the last header said.
pub fn read_line(line: &str, is_version_1: &mut bool) -> Result<Found, Fault> {
    let line = made_safe(line.trim())?;
    match parse(&line)? {
        Telltales { format: Some(_), .. } => match parse(&line)? {
            Header { format, .. } if format != FORMAT => {
                Err(Fault::OfFile(message!("library-foreign-json").into()))
            }
            Header { version, .. } if version > VERSION => {
                Err(Fault::OfFile(message!("library-newer-export").into()))
            }
            Header { player, version, .. } => {
                *is_version_1 = version == 1;
                Ok(Found::Header(player.as_deref().map(text::printable)))
            }
        },
        Telltales { rating: Some(_), .. } => {
            let mut rating: PersonsRating = parse(&line)?;
            rating.person = text::printable(&rating.person);
            if *is_version_1 {
                rating.rescale();
            }
            Ok(Found::Rating(rating))
        }
        _ => {
            let mut game: Dossier = parse(&line)?;
            drop(line);
            check(&game)?;
            put_names_on_one_line(&mut game);
            if *is_version_1 {
                game.ratings.iter_mut().for_each(PersonsRating::rescale);
            }
            Ok(Found::Game(Box::new(game), Vec::new()))
        }
    }
}

fn parse<T: DeserializeOwned>(line: &str) -> Result<T, InputError> {
    serde_json::from_str(line).map_err(|error| {
        let cause = text::excerpt(&error.to_string().replace(" at line 1 column", " at column"));
        message!("library-not-an-export", cause).into()
    })
}

/// `line` with no control codes in its strings but line breaks, unless it has too many values.
fn made_safe(line: &str) -> Result<String, InputError> {
    let (mut safe, mut rest, mut values) = (String::with_capacity(line.len()), line, 0);
    loop {
        let (between, quoted) = rest.split_at(rest.find('"').unwrap_or(rest.len()));
        values += between.bytes().filter(|byte| b",[{".contains(byte)).count();
        if values > MAX_VALUES {
            return Err(message!("library-too-many-values", most = MAX_VALUES).into());
        }
        safe.push_str(between);
        let mut strings = serde_json::Deserializer::from_str(quoted).into_iter::<String>();
        // The line ends here, or its fault is left for the parser to name.
        let Some(Ok(string)) = strings.next() else { return Ok(safe + quoted) };
        let mut lines = String::with_capacity(string.len());
        string.split('\n').for_each(|line| lines.extend(["\n", &text::printable(line)]));
        safe.push_str(line_of(&&lines[1..]).trim_end());
        rest = &quoted[strings.byte_offset()..];
    }
}

fn put_names_on_one_line(game: &mut Dossier) {
    let players = game.record.players.iter_mut();
    let names = players
        .map(|(Participant::Person(name) | Participant::Bot(name))| name)
        .chain(game.cards.iter_mut().map(|card| &mut card.person))
        .chain(game.ratings.iter_mut().map(|rating| &mut rating.person))
        .chain([&mut game.record.ending]);
    names.for_each(|name| *name = text::printable(name));
}

fn check(Dossier { record, review, cards, .. }: &Dossier) -> Result<(), InputError> {
    let is_in_turns = parlor_catalog::find(record.game)?.is_in_turns();
    if is_in_turns && record.tree.plies() > MAX_TURNS {
        return Err(message!("library-too-many-moves", most = MAX_TURNS).into());
    }
    let plies = rules::move_labels(record)?.len();
    let sides = if is_in_turns { 2..=2 } else { 1..=2 };
    let judged = review.as_ref().map(|review| review.moves.iter().map(|judged| judged.ply));
    if !sides.contains(&record.players.len()) {
        Err(message!("library-players-miscounted").into())
    } else if judged.is_some_and(|judged| !judged.eq(1..=plies)) {
        Err(message!("library-review-mismatch").into())
    } else if cards.iter().any(|card| !(1..=plies).contains(&card.ply)) {
        Err(message!("library-card-mismatch").into())
    } else {
        Ok(())
    }
}
