//! What all the formats do alike on the way from a game's text to its record.

use jiff::civil::{Date, Time};
use jiff::tz::Offset;
use parlor_base::{
    GameResult, InputError, Message, Participant, Record, Remark, TurnGame, message, text,
};

use crate::ending::FORBIDDEN_MOVE;
use crate::rules::Variant;
use crate::{Cell, MnkGame, Rules};

/// The name of a player whom a file does not name.
pub const UNKNOWN: &str = "?";
/// The tags that keep what a file said, where a record's fields do not say just that.
pub const DATE: &str = "Date";
pub const RESULT: &str = "Result";
pub const RULES: &str = "Rules";

pub fn remark(line: u64, cause: Message) -> Remark {
    Remark { line, cause: InputError::new(cause) }
}

pub fn on_line(line: u64) -> impl Fn(InputError) -> Remark {
    move |cause| Remark { line, cause }
}

/// The rules that a file names, by their name or their number in the Gomocup protocol.
pub fn named_variant(name: &str, line: u64, warnings: &mut Vec<Remark>) -> Option<Variant> {
    let lower = name.trim().to_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| lower.contains(word));
    if has(&["renju", "rif", "soosyrv", "taraguchi", "yamaguchi"]) || lower == "2" || lower == "4" {
        return Some(Variant::Renju);
    } else if has(&["free", "fastgame"]) || lower == "0" {
        return Some(Variant::Freestyle);
    } else if has(&["standard", "exact"]) || lower == "1" {
        return Some(Variant::Exact);
    } else if !lower.is_empty() && !has(&["gomoku", "swap"]) {
        warnings.push(remark(line, message!("mnk-file-other-rules", name = text::excerpt(name))));
    }
    None
}

/// `start` under the rules that a file has `named`, or else under its own, unless the moves show
/// them to be others: by going on past an overline, or past a forbidden move.
pub fn under_fitting_rules(
    start: &MnkGame,
    named: Option<Variant>,
    moves: &[Cell],
    warnings: &mut Vec<Remark>,
) -> Result<MnkGame, InputError> {
    let under = |variant| {
        MnkGame::from_marks(start.rules().under(variant)?, start.marks(), start.side_to_move())
    };
    let start = under(named.unwrap_or(start.rules().variant()))?;
    let mut game = start.clone();
    for &cell in moves {
        if !game.winning_line().is_empty() || game.check_move(cell).is_err() {
            break;
        }
        game.play(cell);
    }
    let rest = &moves[game.moves().len()..];
    let is_overline = game.winning_line().len() > game.rules().win();
    match rest {
        [_, ..] if is_overline && named.is_none() && !game.rules().is_renju() => {
            under(Variant::Exact)
        }
        &[cell, _, ..] if game.winning_line().is_empty() && is_foul(&game, cell) => {
            let number = game.moves().len() + 1;
            warnings.push(remark(1, message!("mnk-file-past-forbidden", number, cell)));
            under_fitting_rules(&under(Variant::Freestyle)?, None, moves, warnings)
        }
        _ => Ok(start),
    }
}

/// Whether `cell` is empty, and yet the side to move may not mark it.
pub fn is_foul(game: &MnkGame, cell: Cell) -> bool {
    game.check_free(cell).is_ok() && !game.allows(cell)
}

/// Ends a game that X lost by its last move, which was forbidden and so cannot be played here.
pub fn lose_by_foul(record: &mut Record) {
    (record.result, record.ending) = (GameResult::SecondWon, FORBIDDEN_MOVE.code().to_owned());
}

/// Five in a row, or on a board too small for that, its longer side.
pub fn usual_rules(width: usize, height: usize) -> Result<Rules, InputError> {
    Rules::new(width, height, Rules::GOMOKU.win().min(width.max(height)))
}

/// The record of a game that has no moves yet.
pub fn begun(start: &MnkGame, names: [&str; 2]) -> Record {
    let person =
        |name: &str| Participant::Person(if name.is_empty() { UNKNOWN } else { name }.to_owned());
    Record::new(start.rules().kind(), start.setup(), names.map(person).to_vec())
}

/// Plays `moves`, each with its line, into `record`. Any that follow the end become a comment,
/// as does a last one that is forbidden.
pub fn play_all(
    record: &mut Record,
    game: &mut MnkGame,
    moves: &[(u64, Cell)],
    warnings: &mut Vec<Remark>,
) -> Result<(), Remark> {
    for (index, &(line, cell)) in moves.iter().enumerate() {
        if game.outcome().is_some() {
            let rest: Vec<_> = moves[index..].iter().map(|(_, cell)| cell.to_string()).collect();
            record.tree.notes_mut(record.tree.end()).comments.push(rest.join(" "));
            warnings.push(remark(line, message!("mnk-file-rest-is-comment", number = index)));
            break;
        }
        if is_foul(game, cell) && index + 1 == moves.len() {
            record.tree.notes_mut(record.tree.end()).comments.push(cell.to_string());
            lose_by_foul(record);
            break;
        }
        game.check_move(cell).map_err(|fault| on_line(line)(fault.on_move(index + 1)))?;
        game.play(cell);
        record.tree.push(&cell.to_string());
    }
    Ok(())
}

/// Sets the result: what the board shows, or else what the file has `stated`.
pub fn conclude(
    record: &mut Record,
    end: &MnkGame,
    stated: GameResult,
    line: u64,
    warnings: &mut Vec<Remark>,
) {
    match end.outcome() {
        Some(outcome) => {
            (record.result, record.ending) = (outcome.result(), outcome.reason.code().to_owned());
        }
        None if record.ending == FORBIDDEN_MOVE.code() => lose_by_foul(record),
        None => record.result = stated,
    }
    if stated != GameResult::Unfinished && stated != record.result {
        warnings.push(remark(
            line,
            message!(
                "mnk-file-result-differs",
                stated = stated.code(),
                shown = record.result.code()
            ),
        ));
    }
}

/// A result as PGN writes it.
pub fn read_result(written: &str) -> Option<GameResult> {
    let written = written.replace(['–', '—', ':'], "-").replace("0.5", "1/2").replace('½', "1/2");
    GameResult::ALL
        .into_iter()
        .find(|&result| result != GameResult::Over && result.code() == written)
}

/// When a game began, in seconds since 1970; 0 if unknown. A month or day left out is the first.
pub fn started(date: &str, time: &str, line: u64, warnings: &mut Vec<Remark>) -> i64 {
    let numbers = date.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    let numbers: Vec<_> = numbers.take(3).collect();
    let day = |year: &str, month: &str, day: &str| {
        Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()
    };
    let read = match numbers[..] {
        [] => return 0,
        [year, ref rest @ ..] if year.len() == 4 => {
            day(year, rest.first().unwrap_or(&"1"), rest.get(1).unwrap_or(&"1"))
        }
        [first, second, year] if year.len() == 4 => {
            match (day(year, second, first), day(year, first, second)) {
                (Some(one), Some(other)) if one != other && !date.contains('.') => None,
                (day_first, month_first) => day_first.or(month_first),
            }
        }
        _ => None,
    };
    let moment = read.and_then(|date| {
        Offset::UTC.to_timestamp(date.to_datetime(time.parse().unwrap_or(Time::MIN))).ok()
    });
    if moment.is_none() {
        warnings.push(remark(line, message!("mnk-file-doubtful-date", date = text::excerpt(date))));
    }
    moment.map_or(0, jiff::Timestamp::as_second)
}
