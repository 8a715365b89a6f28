//! Move strings, a game to a line: `h8i9j8`.

use std::io::BufRead;

use parlor_base::{
    Format, GameResult, InputError, Passages, Readings, Record, Remark, TurnGame, message,
};

use super::MOST_BYTES;
use super::draft::{self, on_line, remark};
use crate::written::Written;
use crate::{GameOptions, MAX_SIDE, MnkGame, SWAP2};

/// A game to a line, as `h8i9j8`, after its board and rules if they are unusual.
///
/// A position's rows read as a game not yet begun.
pub const MOVES: Format =
    Format { name: "moves", extensions: &["moves"], recognises, read, write: Some(write) };

fn recognises(start: &str) -> bool {
    let mut lines =
        start.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let Some(first) = lines.next().filter(|line| !line.starts_with("1.")) else { return false };
    let opening = lines
        .next()
        .filter(|_| is_one_move(first))
        .map_or(first.to_owned(), |second| format!("{first} {second}"));
    Written::read(split_result(&opening).0).is_ok_and(|written| written.is_unmistakable())
}

fn is_one_move(line: &str) -> bool {
    line.len() < 12
        && Written::read(line)
            .is_ok_and(|written| written.moves.len() == 1 && !written.names_board())
}

fn split_result(line: &str) -> (&str, GameResult) {
    let last = line.trim_end().rsplit_once(char::is_whitespace);
    last.and_then(|(moves, last)| Some((moves, draft::read_result(last)?)))
        .unwrap_or((line, GameResult::Unfinished))
}

fn read<'a>(source: Box<dyn BufRead + 'a>) -> Readings<'a> {
    let goes_on = |begun: &str, line: &str| {
        (is_one_move(line) || draft::read_result(line.trim()).is_some())
            && begun.lines().next().is_some_and(is_one_move)
    };
    Passages { limit: MOST_BYTES, goes_on }.read(source, read_game)
}

fn read_game(line: &str, warnings: &mut Vec<Remark>) -> Result<Record, Remark> {
    let (line, stated) = split_result(line);
    let written = Written::read(line).map_err(on_line(1))?;
    let rules = written.likely_rules();
    let start = written.start(&GameOptions::default(), rules).map_err(on_line(1))?;
    let cells = written.cells(start.rules()).map_err(on_line(1))?;
    if !written.names_board() && rules.width() == MAX_SIDE {
        warnings.push(remark(1, message!("mnk-file-largest-board")));
    }
    let game = match written.rules {
        Some(_) => start,
        None => draft::under_fitting_rules(&start, None, &cells, warnings).map_err(on_line(1))?,
    };
    let mut game = game.with_swap2(written.swap2).map_err(on_line(1))?;
    let mut record = draft::begun(&game, ["", ""]);
    let moves: Vec<_> = cells.into_iter().map(|cell| (1, cell)).collect();
    draft::play_all(&mut record, &mut game, &moves, warnings)?;
    draft::conclude(&mut record, &game, stated, 1, warnings);
    Ok(record)
}

fn write(record: &Record) -> Result<String, InputError> {
    let (start, end) = (MnkGame::from_setup(&record.setup)?, MnkGame::from_record(record)?);
    let moves: String = end.moves().iter().map(ToString::to_string).collect();
    let is_implied = |moves: &str| {
        let read = Written::read(moves).ok().filter(Written::is_unmistakable);
        let rules =
            read.map(|written| written.likely_rules()).filter(|rules| rules.width() < MAX_SIDE);
        rules.is_some_and(|rules| start == MnkGame::new(rules))
    };
    let rules = start.rules();
    let board = match start.is_blank() {
        _ if is_implied(&moves) => String::new(),
        true => format!("{}x{}{}", rules.width(), rules.height(), rules.unusual_words()),
        false => start.position_with_rules(),
    };
    let is_told = end.outcome().is_some()
        || matches!(record.result, GameResult::Unfinished | GameResult::Over);
    let swap2 = start.swap2.map(|swap2| format!("{SWAP2}={}", swap2.code())).unwrap_or_default();
    let words = [board.as_str(), &swap2, &moves, if is_told { "" } else { record.result.code() }];
    Ok(words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ") + "\n")
}
