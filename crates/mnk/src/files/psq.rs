//! Piskvork's `.psq`, in which Gomocup publishes its games.
//!
//! After `Piskvorky 15x15, 11:11, 0` each move is `x,y,milliseconds`, from 1 at the top left. Then
//! come the players' names in a tournament, a code for any failure, and at Gomocup the league.

use std::io::BufRead;

use parlor_base::{Format, GameResult, Passages, Readings, Record, Remark, message, text};

use super::MOST_BYTES;
use super::draft::{self, on_line, remark};
use crate::{MnkGame, notation};

/// Piskvork's saved games.
pub const PSQ: Format = Format { name: "psq", extensions: &["psq"], recognises, read, write: None };

const HEADER: &str = "piskvorky";
const NO_FAILURE: &str = "-1";

fn recognises(start: &str) -> bool {
    start
        .lines()
        .find(|line| !line.trim().is_empty() && !line.starts_with('#'))
        .is_some_and(is_header)
}

fn is_header(line: &str) -> bool {
    line.trim_start().get(..HEADER.len()).is_some_and(|word| word.eq_ignore_ascii_case(HEADER))
}

fn read<'a>(source: Box<dyn BufRead + 'a>) -> Readings<'a> {
    Passages { limit: MOST_BYTES, goes_on: |_, line| !is_header(line) }.read(source, read_game)
}

fn read_game(written: &str, warnings: &mut Vec<Remark>) -> Result<Record, Remark> {
    let mut lines =
        (1..).zip(written.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()).peekable();
    let header = lines.next().map(|(_, line)| line).filter(|line| is_header(line));
    let header = header.ok_or_else(|| remark(1, message!("psq-no-header")))?;
    let fields: Vec<_> = header[HEADER.len()..].split(',').map(str::trim).collect();
    let (width, height) = notation::read_size(fields[0]).map_err(on_line(1))?;
    let rules = draft::usual_rules(width, height).map_err(on_line(1))?;

    let (mut moves, mut times) = (Vec::new(), Vec::new());
    while let Some((line, (x, y, ms))) =
        lines.peek().and_then(|&(line, written)| Some((line, read_move(written)?)))
    {
        let (column, row) = (
            usize::try_from(x.saturating_sub(1)).ok(),
            usize::try_from(y).ok().and_then(|y| height.checked_sub(y)),
        );
        let cell = column.zip(row).and_then(|(column, row)| rules.cell(column, row));
        moves.push((
            line,
            cell.ok_or_else(|| remark(line, message!("psq-off-the-board", x, y, width, height)))?,
        ));
        times.push(ms);
        lines.next();
    }
    let trailer: Vec<_> = lines.collect();
    let is_stray = |&&(_, line): &&(u64, &str)| {
        read_move(line).is_some()
            || line.split_once(',').is_some_and(|(_, rest)| !rest.starts_with(char::is_alphabetic))
    };
    if trailer.iter().any(|line| is_stray(&line)) {
        let (line, written) = trailer[0];
        return Err(remark(line, message!("psq-no-move", written = text::excerpt(written))));
    }

    let is_code = |written: &str| written.parse::<i64>().is_ok();
    let (named, codes) =
        trailer.split_at(trailer.iter().take(2).take_while(|(_, line)| !is_code(line)).count());
    let mut names = [0, 1].map(|seat| named.get(seat).map_or("", |&(_, name)| player(name)));
    // The header ends with the seat that moved first.
    names.rotate_left(usize::from(fields.get(2) == Some(&"1")));
    let league = codes.iter().find_map(|&(line, written)| Some((line, written.split_once(',')?.1)));
    let variant = league.and_then(|(line, name)| draft::named_variant(name, line, warnings));

    let cells: Vec<_> = moves.iter().map(|&(_, cell)| cell).collect();
    let mut game = draft::under_fitting_rules(&MnkGame::new(rules), variant, &cells, warnings)
        .map_err(on_line(1))?;
    let mut record = draft::begun(&game, names);
    draft::play_all(&mut record, &mut game, &moves, warnings)?;
    draft::conclude(&mut record, &game, GameResult::Unfinished, 1, warnings);
    for (node, ms) in
        record.tree.main_line().to_vec().into_iter().zip(times).filter(|&(_, ms)| ms > 0)
    {
        let spent = format!(
            "[%emt {}:{:02}:{:02}.{:03}]",
            ms / 3_600_000,
            ms / 60_000 % 60,
            ms / 1000 % 60,
            ms % 1000
        );
        record.tree.notes_mut(node).comments.push(spent);
    }
    record.tags.extend(league.map(|(_, name)| ("Event".to_owned(), name.to_owned())));
    let codes: Vec<_> = codes.iter().filter(|(_, code)| *code != NO_FAILURE).collect();
    if let Some(&&(line, _)) = codes.first() {
        let codes = codes.iter().map(|(_, code)| *code).collect::<Vec<_>>().join(" ");
        if record.result == GameResult::Unfinished {
            warnings.push(remark(line, message!("psq-undecided", codes = text::excerpt(&codes))));
        }
        record.tags.push(("Piskvork".to_owned(), codes));
    }
    Ok(record)
}

/// A column, a row and the milliseconds spent.
fn read_move(line: &str) -> Option<(i64, i64, i64)> {
    let numbers: Option<Vec<_>> =
        line.split(',').map(|number| number.trim().parse().ok()).collect();
    match numbers?[..] {
        [x, y] => Some((x, y, 0)),
        [x, y, ms] => Some((x, y, ms)),
        _ => None,
    }
}

/// An engine's name without its file's ending.
fn player(file: &str) -> &str {
    let name = file.strip_prefix("pbrain-").unwrap_or(file);
    [".exe", ".zip"].iter().find_map(|ending| name.strip_suffix(ending)).unwrap_or(name)
}
