//! The position in a link to an analysis board or editor, as lichess and chess.com make them.

use parlor_base::{InputError, message, text};
use percent_encoding::percent_decode_str;
use shakmaty::{Chess, Position};

use crate::{fen, typed};

/// The FEN that `text` shows, if it is a link at all.
pub fn fen_in(text: &str) -> Option<Result<String, InputError>> {
    let starts = ["https://", "http://", "www.", "lichess.org/"];
    starts.iter().any(|start| text.starts_with(start)).then(|| read(text))
}

fn read(link: &str) -> Result<String, InputError> {
    let decoded = |part: &str| {
        percent_decode_str(&part.replace('+', " ")).decode_utf8_lossy().replace('_', " ")
    };
    let refusal = || message!("link-no-position", link = text::excerpt(link)).into();
    let (address, fragment) = link.split_once('#').unwrap_or((link, ""));
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    if let Some(fen) = query.split('&').find_map(|pair| pair.strip_prefix("fen=")) {
        return Ok(decoded(fen));
    }
    let page = ["/analysis/", "/editor/"].into_iter().find_map(|page| path.split_once(page));
    let rest = decoded(page.ok_or_else(refusal)?.1);
    match rest.split_once('/').ok_or_else(refusal)? {
        ("pgn", moves) => after_moves(moves, fragment.parse().unwrap_or(usize::MAX)),
        ("standard" | "fromPosition" | "chess960", fen) => Ok(fen.to_owned()),
        (rank, _) if rank.chars().all(|c| "pnbrqkPNBRQK12345678".contains(c)) => Ok(rest),
        _ => Err(refusal()),
    }
}

fn after_moves(moves: &str, plies: usize) -> Result<String, InputError> {
    let is_move = |word: &&str| !word.chars().all(|c| c.is_ascii_digit() || c == '.');
    let mut position = Chess::new();
    for written in moves.split_whitespace().filter(is_move).take(plies) {
        position.play_unchecked(typed::read_move(&position, written)?);
    }
    Ok(fen::write(&position))
}
