//! Reading what a GUI sends.

use std::time::Duration;

use parlor_base::{ClockReading, InputError, Limits, TurnGame, text};
use parlor_chess::ChessGame;
use parlor_chess::engine::Request;
use parlor_chess::shakmaty::uci::UciMove;
use parlor_chess::shakmaty::{Move, Position};

/// The time for a move when only the opponent's clock is given.
const WITHOUT_A_CLOCK: Duration = Duration::from_secs(1);
/// Passes the turn, as a GUI's analysis board may ask.
const NULL_MOVE: &str = "0000";
const GO_WORDS: [&str; 12] = [
    "searchmoves",
    "ponder",
    "wtime",
    "btime",
    "winc",
    "binc",
    "movestogo",
    "depth",
    "nodes",
    "mate",
    "movetime",
    "infinite",
];

pub enum Command<'a> {
    Uci,
    IsReady,
    SetOption(&'a [&'a str]),
    NewGame,
    Position(&'a [&'a str]),
    Go(&'a [&'a str]),
    Stop,
    PonderHit,
    Bench,
    Quit,
    /// Part of the protocol, but of no use to this engine.
    Ignored,
}

impl<'a> Command<'a> {
    /// The first command among `words`. The protocol has unknown words before it skipped.
    pub fn find(words: &'a [&'a str]) -> Option<Self> {
        words.iter().enumerate().find_map(|(index, &word)| {
            let rest = &words[index + 1..];
            Some(match word {
                "uci" => Self::Uci,
                "isready" => Self::IsReady,
                "setoption" => Self::SetOption(rest),
                "ucinewgame" => Self::NewGame,
                "position" => Self::Position(rest),
                "go" => Self::Go(rest),
                "stop" => Self::Stop,
                "ponderhit" => Self::PonderHit,
                "bench" => Self::Bench,
                "quit" => Self::Quit,
                "debug" | "register" => Self::Ignored,
                _ => return None,
            })
        })
    }
}

/// The words before `keyword`, and those after it.
pub fn split_at<'a>(words: &'a [&'a str], keyword: &str) -> (&'a [&'a str], &'a [&'a str]) {
    match words.iter().position(|&word| word == keyword) {
        Some(index) => (&words[..index], &words[index + 1..]),
        None => (words, &[]),
    }
}

/// The game that a `position` command describes, as far as its moves are legal.
pub fn read_position(
    words: &[&str],
    chess960: bool,
    warn: &mut impl FnMut(InputError),
) -> Option<ChessGame> {
    let (start, moves) = split_at(words, "moves");
    let start = match start {
        ["startpos"] => Ok("startpos".to_owned()),
        ["fen", fields @ ..] => Ok(fields.join(" ")),
        _ => Err(InputError::new("`position` takes `startpos` or `fen FEN`, and then `moves`")),
    };
    let rules = chess960.then_some("chess960");
    let game = start.and_then(|start| ChessGame::from_fen_with_rules(&start, rules));
    let mut game = game.map_err(&mut *warn).ok()?;
    for &code in moves {
        if code == NULL_MOVE
            && let Ok(passed) = game.after_pass()
        {
            game = passed;
            continue;
        }
        match read_move(&game, code) {
            Ok(played) => game.play(played),
            Err(error) => {
                warn(InputError::new(format!("{error}; it and the moves after it are left out")));
                break;
            }
        }
    }
    Some(game)
}

fn read_move(game: &ChessGame, code: &str) -> Result<Move, InputError> {
    let written = code.to_ascii_lowercase().parse::<UciMove>().ok();
    written.and_then(|written| written.to_move(game.position()).ok()).ok_or_else(|| {
        InputError::new(format!(
            "`{}` is no legal move at {}",
            text::excerpt(code),
            game.move_number()
        ))
    })
}

/// A `go` command.
pub struct Go {
    pub request: Request,
    pub infinite: bool,
    pub ponder: bool,
}

impl Go {
    /// Reads all that it can, since a GUI is owed a move whatever it sent.
    pub fn read(words: &[&str], game: &ChessGame, warn: &mut impl FnMut(InputError)) -> Self {
        let mut number = |name| {
            read_number(words, name).unwrap_or_else(|error| {
                warn(error);
                None
            })
        };
        let small = |number: u64| u32::try_from(number).unwrap_or(u32::MAX).max(1);
        let mut request = Request::new(Limits {
            nodes: number("nodes"),
            depth: number("depth").map(small),
            ..Limits::default()
        });
        request.mate = number("mate").map(small);
        let moves_to_go = number("movestogo").filter(|&moves| moves > 0).map(small);
        let [white, black, white_gain, black_gain, move_time] =
            ["wtime", "btime", "winc", "binc", "movetime"]
                .map(|name| number(name).map(Duration::from_millis));
        let (ours, theirs, gain) =
            game.position().turn().fold_wb((white, black, white_gain), (black, white, black_gain));
        let infinite = words.contains(&"infinite");
        if !infinite {
            request.limits.clock = ours.map(|remaining| ClockReading {
                remaining,
                opponent_remaining: theirs.unwrap_or(remaining),
                increment: gain.unwrap_or_default(),
                moves_to_go,
            });
            let guess =
                theirs.filter(|_| ours.is_none()).map(|theirs| WITHOUT_A_CLOCK.min(theirs / 20));
            request.limits.time = move_time.or(guess);
        }
        for code in
            split_at(words, "searchmoves").1.iter().take_while(|word| !GO_WORDS.contains(word))
        {
            request.only.extend(read_move(game, code).map_err(&mut *warn));
        }
        Self { request, infinite, ponder: words.contains(&"ponder") }
    }

    /// Whether only a command can be counted on to end the search.
    pub fn is_endless(&self) -> bool {
        self.infinite
            || self.ponder
            || self.request.limits.is_unset() && self.request.mate.is_none()
    }
}

/// The number after `name`, if that is there. Clocks can run below zero, which counts as zero.
fn read_number(words: &[&str], name: &str) -> Result<Option<u64>, InputError> {
    if !words.contains(&name) {
        return Ok(None);
    }
    let word = split_at(words, name).1.first().copied().unwrap_or_default();
    match word.parse::<f64>() {
        Ok(number) if number.is_finite() => Ok(Some(number as u64)),
        _ => {
            Err(InputError::new(format!("`{name}` needs a number, not `{}`", text::excerpt(word))))
        }
    }
}
