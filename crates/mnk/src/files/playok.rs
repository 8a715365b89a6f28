//! PlayOK's text: headers as in PGN, then `1. h8 i9 2. j8 white 3. -- i8`.
//!
//! The two seats take turns. In a swap opening a turn may be the choice of a colour, or `--` for
//! none, so the seat called Black need not end up with the black stones.

use std::io::BufRead;

use parlor_base::{Format, GameResult, Passages, Readings, Record, Remark, message, text};

use super::MOST_BYTES;
use super::draft::{self, DATE, RESULT, on_line, remark};
use crate::rules::Variant;
use crate::swap2::Swap2;
use crate::written::{Written, unnumbered};
use crate::{Cell, MnkGame, Rules, notation};

/// The text of a game on PlayOK, or its numbered moves alone.
pub const PLAYOK: Format =
    Format { name: "playok", extensions: &[], recognises, read, write: None };

/// PlayOK's number for gomoku, which `GameType` gives before the size of the board.
const GOMOKU: &str = "61";
const NO_STONE: [&str; 3] = ["--", "black", "white"];

fn recognises(start: &str) -> bool {
    let mut lines = start.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
    let mut headers = std::iter::from_fn(|| lines.next_if(|line| read_header(line).is_some()))
        .filter_map(read_header);
    if let Some((_, kind)) = headers.find(|(name, _)| name.eq_ignore_ascii_case("GameType")) {
        return kind.split(',').next() == Some(GOMOKU);
    }
    let Some(first) = lines.next().filter(|line| line.starts_with("1.")) else { return false };
    let stones =
        turns(first).filter(|turn| !NO_STONE.contains(turn) && draft::read_result(turn).is_none());
    let stones = Written::read(&stones.collect::<Vec<_>>().join(" "));
    stones.is_ok_and(|stones| stones.is_unmistakable() && !stones.could_be_squares())
}

fn read<'a>(source: Box<dyn BufRead + 'a>) -> Readings<'a> {
    let goes_on = |begun: &str, line: &str| {
        let last = begun.trim_end().lines().next_back().unwrap_or_default();
        read_header(last).is_some() || !line.starts_with('[') && !line.starts_with("1.")
    };
    Passages { limit: MOST_BYTES, goes_on }.read(source, read_game)
}

fn read_header(line: &str) -> Option<(&str, &str)> {
    let (name, value) =
        line.trim().strip_prefix('[')?.strip_suffix(']')?.trim().split_once(char::is_whitespace)?;
    Some((name, value.trim().trim_matches(['"', '“', '”'])))
}

/// The words of a line, without the numbers of its moves.
fn turns(line: &str) -> impl Iterator<Item = &str> {
    line.split_whitespace().map(unnumbered).filter(|turn| !turn.is_empty())
}

struct Headers<'a>(Vec<(u64, &'a str, &'a str)>);

impl<'a> Headers<'a> {
    /// Takes a header out, with its line.
    fn take(&mut self, name: &str) -> (u64, &'a str) {
        let place = self.0.iter().position(|(_, own, _)| own.eq_ignore_ascii_case(name));
        place.map(|place| self.0.remove(place)).map_or((1, ""), |(line, _, value)| (line, value))
    }
}

fn read_game(written: &str, warnings: &mut Vec<Remark>) -> Result<Record, Remark> {
    let lines = || (1..).zip(written.lines());
    let mut headers = Headers(
        lines()
            .filter_map(|(line, written)| {
                read_header(written).map(|(name, value)| (line, name, value))
            })
            .collect(),
    );
    let (rules, named) = match headers.take("GameType") {
        (_, "") => (Rules::GOMOKU, None),
        (line, kind) => (rules_of(kind, line)?, Some(Variant::Exact)),
    };
    let (mut moves, mut seats_changed, mut ended) = (Vec::<(u64, Cell)>::new(), false, None);
    let mut swap2 = None;
    let body = lines().filter(|(_, written)| read_header(written).is_none());
    let body = body.flat_map(|(line, written)| turns(written).map(move |turn| (line, turn)));
    for (index, (line, turn)) in body.enumerate() {
        if let Some(result) = draft::read_result(turn) {
            ended = Some((line, result));
        } else if !NO_STONE.iter().any(|word| word.eq_ignore_ascii_case(turn)) {
            seats_changed = (index - moves.len()) % 2 == 1;
            let cell = notation::read_cell(turn, rules);
            moves
                .push((line, cell.map_err(|fault| on_line(line)(fault.on_move(moves.len() + 1)))?));
        } else if turn != NO_STONE[0] {
            swap2 = Swap2::settled(moves.len());
        }
    }

    let (line, header) = headers.take(RESULT);
    let results = [ended, draft::read_result(header).map(|result| (line, result))];
    let mut results =
        results.into_iter().flatten().filter(|&(_, result)| result != GameResult::Unfinished);
    let (line, stated) = results.next().unwrap_or((line, GameResult::Unfinished));
    if let Some((_, other)) = results.find(|&(_, other)| other != stated) {
        warnings.push(remark(
            line,
            message!("playok-results-differ", header = other.code(), stated = stated.code()),
        ));
    }
    let stated = match stated {
        GameResult::FirstWon if seats_changed => GameResult::SecondWon,
        GameResult::SecondWon if seats_changed => GameResult::FirstWon,
        stated => stated,
    };
    let mut names = ["Black", "White"].map(|seat| headers.take(seat).1);
    names.rotate_left(usize::from(seats_changed));

    let cells: Vec<_> = moves.iter().map(|&(_, cell)| cell).collect();
    let mut game = draft::under_fitting_rules(&MnkGame::new(rules), named, &cells, warnings)
        .and_then(|start| start.with_swap2(swap2))
        .map_err(on_line(1))?;
    let mut record = draft::begun(&game, names);
    draft::play_all(&mut record, &mut game, &moves, warnings)?;
    draft::conclude(&mut record, &game, stated, line, warnings);
    let (line, date) = headers.take(DATE);
    record.started = draft::started(date, headers.take("Time").1, line, warnings);
    let tag = |&(_, name, value): &(_, &str, &str)| {
        let colour = [("Black", "White"), ("White", "Black")].into_iter().filter(|_| seats_changed);
        let name = colour
            .filter_map(|(seat, colour)| Some(colour.to_owned() + name.strip_prefix(seat)?))
            .next()
            .unwrap_or(name.to_owned());
        (name, value.to_owned())
    };
    record.tags =
        headers.0.iter().filter(|(_, _, value)| !["", "?", "-"].contains(value)).map(tag).collect();
    record.tags.extend(
        (record.started == 0 && date.contains(|c: char| c.is_alphanumeric()))
            .then(|| (DATE.to_owned(), date.to_owned())),
    );
    Ok(record)
}

fn rules_of(kind: &str, line: u64) -> Result<Rules, Remark> {
    let mut numbers = kind.split(',').map(str::trim);
    if numbers.next() != Some(GOMOKU) {
        return Err(remark(line, message!("playok-other-game", kind = text::excerpt(kind))));
    }
    let size = notation::read_size(numbers.next().unwrap_or("15"));
    size.and_then(|(width, height)| draft::usual_rules(width, height)).map_err(on_line(line))
}
