//! Positions as FEN or EPD, and what is wrong with a bad one.

use parlor_base::{InputError, Message, message, text};
use shakmaty::fen::{Fen, ParseFenError};
use shakmaty::{
    Castles, CastlingMode, Chess, EnPassantMode, FromSetup, PositionError,
    PositionErrorKinds as Kinds, Setup,
};

use crate::link;

pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// With more, a side could have more moves than a list of them has room for.
pub const MOST_PIECES: usize = 22;

/// Reads a position. Castling and en passant rights that the board rules out are dropped.
pub fn read(line: &str, mode: Option<CastlingMode>) -> Result<Chess, InputError> {
    // Word processors and blogs lengthen its hyphens.
    let line = text::typed(line).replace(['–', '—', '−'], "-");
    let line = unwrapped(&line);
    // In addresses and file names, a FEN has `_` for its spaces.
    let spaced =
        |line: &str| if line.contains(' ') { line.to_owned() } else { line.replace('_', " ") };
    let line = &link::fen_in(line).unwrap_or_else(|| Ok(spaced(line)))?;
    let line = if line.eq_ignore_ascii_case("startpos") { START } else { line };
    let fields = fields(line);
    let refuse = |cause: Message| {
        InputError::new(message!("fen-refused", typed = text::excerpt(line), cause))
    };
    check_board(fields.first().unwrap_or(&"")).map_err(refuse)?;
    let fen: Fen = fields.join(" ").parse().map_err(|error| refuse(advice(&error)))?;
    if has_moves(line) {
        return Err(refuse(message!("fen-has-moves")));
    }

    let names_files = fields.get(2).is_some_and(|rights| rights.contains(|c| !"KQkq-".contains(c)));
    // A `KQkq` that even Chess960 cannot bear out was left over, and is no sign of those rules.
    let is_left_over =
        !names_files && Castles::from_setup(fen.as_setup(), CastlingMode::Chess960).is_err();
    let needed =
        if is_left_over { CastlingMode::Standard } else { CastlingMode::detect(fen.as_setup()) };
    if mode == Some(CastlingMode::Standard) && needed.is_chess960() {
        return Err(refuse(message!("fen-needs-960")));
    }
    let implied = if names_files { CastlingMode::Chess960 } else { needed };
    position(fen.into_setup(), mode.unwrap_or(implied))
        .map_err(|kinds| refuse(impossibility(kinds)))
}

/// The FEN of `position`. It has an en passant square only if a pawn can take there.
pub fn write(position: &Chess) -> String {
    Fen::from_position(position, EnPassantMode::Legal).to_string()
}

/// The position of `setup`, if it can be played, whether or not a game could lead to it.
pub fn position(setup: Setup, mode: CastlingMode) -> Result<Chess, Kinds> {
    Chess::from_setup(setup, mode)
        .or_else(PositionError::ignore_invalid_castling_rights)
        .or_else(PositionError::ignore_invalid_ep_square)
        .or_else(PositionError::ignore_impossible_check)
        .or_else(PositionError::ignore_too_much_material)
        .map_err(|error| error.kinds())
}

/// Whether `line` is meant for a position, even if it has a mistake.
pub fn is_meant(line: &str) -> bool {
    let board = unwrapped(line).split([' ', '\t', '_']).next().unwrap_or_default();
    board.chars().all(|c| "pnbrqkPNBRQK12345678/".contains(c)) && board.matches('/').count() > 2
}

/// A position without the quotes and labels that are copied along with it: `[FEN "…"]`, `fen …`.
fn unwrapped(line: &str) -> &str {
    unlabelled(line).trim_matches([' ', '"', '\'', '“', '”', ']'])
}

fn unlabelled(line: &str) -> &str {
    let labels = ["position ", "[FEN ", "FEN:", "FEN ", "Fen:", "fen:", "fen "];
    labels.iter().fold(line, |line, label| line.strip_prefix(label).unwrap_or(line))
}

/// The fields of a FEN, or the first four of an EPD line and the counters among its operations.
fn fields(line: &str) -> Vec<&str> {
    let head = line.split(';').next().unwrap_or_default();
    let mut fields: Vec<&str> = head.split_whitespace().take(6).collect();
    let is_operation = |word: &&str| word.starts_with(char::is_alphabetic);
    if fields.get(4).is_none_or(is_operation) && fields.len() >= 4 {
        let operand = |opcode| {
            let mut words = line.split([' ', '\t', ';']).filter(|word| !word.is_empty());
            words.find(|&word| word == opcode).and_then(|_| words.next())
        };
        fields.truncate(4);
        fields.extend([operand("hmvc").unwrap_or("0"), operand("fmvn").unwrap_or("1")]);
    }
    fields
}

/// What follows the position on its line: an EPD's operations, such as `bm Qg6; id "WAC.001";`.
pub fn operations(line: &str) -> &str {
    let mut rest = unlabelled(line.trim());
    for field in 0..6 {
        let end = rest.find(|c: char| c.is_whitespace() || c == ';').unwrap_or(rest.len());
        if field < 4 || rest[..end].parse::<u32>().is_ok() {
            rest = rest[end..].trim_start();
        }
    }
    Some(rest).filter(|rest| rest.contains(char::is_alphabetic)).unwrap_or_default()
}

/// Whether a FEN goes on as in UCI's `position fen … moves e2e4`, and so means a later position.
fn has_moves(line: &str) -> bool {
    let is_counter = |word: &&str| word.parse::<u32>().is_ok();
    let mut rest = line.split_whitespace().skip(4).skip_while(is_counter);
    rest.next() == Some("moves") && rest.next().is_some()
}

fn check_board(board: &str) -> Result<(), Message> {
    let ranks: Vec<&str> = board.split('/').collect();
    match ranks.len() {
        8 => {}
        1 => return Err(message!("fen-no-board", start = START)),
        count => return Err(message!("fen-ranks", count)),
    }
    for (number, rank) in (1..=8).rev().zip(ranks) {
        let mut squares = 0;
        for symbol in rank.chars() {
            squares += match symbol.to_digit(10) {
                Some(empty @ 1..) => empty,
                None if "pnbrqkPNBRQK".contains(symbol) => 1,
                _ => return Err(message!("fen-no-piece", symbol)),
            };
        }
        if squares != 8 {
            return Err(message!("fen-rank-width", number, squares));
        }
    }
    let pieces = [char::is_uppercase, char::is_lowercase].map(|own| board.matches(own).count());
    if pieces.into_iter().any(|count| count > MOST_PIECES) {
        return Err(message!("fen-too-many-men", most_pieces = MOST_PIECES));
    }
    Ok(())
}

pub fn impossibility(kinds: Kinds) -> Message {
    match kinds {
        _ if kinds.contains(Kinds::MISSING_KING) => message!("fen-no-king"),
        _ if kinds.contains(Kinds::TOO_MANY_KINGS) => message!("fen-kings"),
        _ if kinds.contains(Kinds::PAWNS_ON_BACKRANK) => message!("fen-pawn-on-end-rank"),
        _ if kinds.contains(Kinds::OPPOSITE_CHECK) => message!("fen-wrong-check"),
        _ => message!("fen-impossible"),
    }
}

fn advice(error: &ParseFenError) -> Message {
    match error {
        ParseFenError::InvalidTurn => message!("fen-turn"),
        ParseFenError::InvalidCastling => message!("fen-castling"),
        ParseFenError::InvalidEpSquare => message!("fen-en-passant"),
        ParseFenError::InvalidHalfmoveClock => message!("fen-halfmoves"),
        ParseFenError::InvalidFullmoves => message!("fen-fullmoves"),
        _ => message!("fen-fields"),
    }
}
