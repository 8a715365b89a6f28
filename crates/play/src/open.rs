//! The ways into each activity, and the one place that tells the games apart.

use std::io::{BufRead, Cursor};
use std::path::Path;

use parlor_base::{GameKind, GameResult, InputError, Record};
use parlor_chess::ChessGame;
use parlor_mnk::MnkGame;
use parlor_store::{GameId, Imported};

use crate::activity::{Activity, Handled};
use crate::context::{Context, refusal};
use crate::history::{History, Transfer, read_file};
use crate::library::{Found, Games};
use crate::menu::{Home, Menu};
use crate::study::{self, BoardReview, TetrisReview};
use crate::{GameRequest, Start, tetris, turn};

pub(crate) type Opened = Result<Box<dyn Activity>, InputError>;

/// The menu, and above it whatever was asked for.
pub(crate) fn first_screens(
    start: Start,
    cx: &mut Context,
) -> Result<Vec<Box<dyn Activity>>, InputError> {
    let asked_for = match start {
        Start::Menu => None,
        Start::Game(request) => Some(game(&request, cx)?),
        Start::Resume(id) => Some(resume(id, cx)?),
        Start::Replay(id) => Some(replay(id, cx)?),
        Start::Review(id) => Some(stored_review(id, cx)?),
        Start::Practice(game) => Some(study::practice(game, cx)?),
        Start::History => Some(History::boxed(cx)),
    };
    Ok(std::iter::once(Menu::boxed(Home::default(), cx)).chain(asked_for).collect())
}

pub(crate) fn game(request: &GameRequest, cx: &mut Context) -> Opened {
    match request.game {
        GameKind::Chess => turn::start::<ChessGame>(request, cx),
        GameKind::Tetris => tetris::start(request, cx),
        GameKind::TicTacToe | GameKind::Gomoku => turn::start::<MnkGame>(request, cx),
    }
}

pub(crate) fn resume(id: GameId, cx: &mut Context) -> Opened {
    let stored = cx.store.summary(id).map_err(refusal)?;
    match stored.game {
        _ if stored.result != GameResult::Unfinished => {
            Err(InputError::new(format!("game {id} is finished; it can be replayed or reviewed")))
        }
        GameKind::Chess => turn::resume::<ChessGame>(id, cx),
        GameKind::Tetris => tetris::resume(id, cx),
        GameKind::TicTacToe | GameKind::Gomoku => turn::resume::<MnkGame>(id, cx),
    }
}

pub(crate) fn replay(id: GameId, cx: &mut Context) -> Opened {
    let record = cx.store.load(id).map_err(refusal)?;
    match record.game {
        GameKind::Chess => BoardReview::<ChessGame>::open(record, Some(id), false, cx),
        GameKind::Tetris => tetris::replay(record, Some(id), 0, cx),
        GameKind::TicTacToe | GameKind::Gomoku => {
            BoardReview::<MnkGame>::open(record, Some(id), false, cx)
        }
    }
}

/// The review of `record`, which is stored as game `id` if it has one.
pub(crate) fn review(record: Record, id: Option<GameId>, cx: &mut Context) -> Opened {
    match record.game {
        GameKind::Chess => BoardReview::<ChessGame>::open(record, id, true, cx),
        GameKind::Tetris => TetrisReview::open(record, id, cx),
        GameKind::TicTacToe | GameKind::Gomoku => {
            BoardReview::<MnkGame>::open(record, id, true, cx)
        }
    }
}

pub(crate) fn stored_review(id: GameId, cx: &mut Context) -> Opened {
    review(cx.store.load(id).map_err(refusal)?, Some(id), cx)
}

/// Takes in a file of games.
pub(crate) fn file(path: &Path, cx: &mut Context) -> Handled {
    games(|| read_file(path), cx).map(|activity| cx.open(activity))
}

/// Starts a game from a pasted position, or takes in pasted games.
pub(crate) fn pasted(text: &str, cx: &mut Context) -> Handled {
    let activity = match game_of_position(text) {
        Some(kind) => {
            game(&GameRequest { from: Some(text.to_owned()), ..GameRequest::new(kind) }, cx)?
        }
        None => games(|| Ok(Cursor::new(text.to_owned())), cx)?,
    };
    cx.open(activity);
    Ok(())
}

/// The game that `text` looks like a position of; that game then says what is wrong with it.
fn game_of_position(text: &str) -> Option<GameKind> {
    const SMALLEST_GOMOKU_BOARD: usize = 9;
    let rows: Vec<_> = text.split_whitespace().next()?.split('/').collect();
    let only = |allowed: &str| {
        rows.len() > 1 && rows.iter().all(|row| row.chars().all(|c| allowed.contains(c)))
    };
    if text.contains("115@") || (text.starts_with('{') && text.contains("\"board\"")) {
        Some(GameKind::Tetris)
    } else if only("XOxo.") {
        Some(if rows.len() < SMALLEST_GOMOKU_BOARD {
            GameKind::TicTacToe
        } else {
            GameKind::Gomoku
        })
    } else {
        only("pnbrqkPNBRQK12345678").then_some(GameKind::Chess)
    }
}

/// One game is stored and shown; more are imported.
fn games<R: BufRead + Send + 'static>(
    read: impl Fn() -> Result<R, InputError>,
    cx: &mut Context,
) -> Opened {
    let found: Vec<_> =
        Games::new(read()?).map_err(refusal)?.take(2).collect::<Result<_, _>>().map_err(refusal)?;
    match &found[..] {
        [] => Err(InputError::new("that holds no game or position")),
        [Found::Bad(error)] => Err(error.clone()),
        [Found::Game(record, _)] => {
            let stored = cx.store.import(std::slice::from_ref(record)).map_err(refusal)?;
            let (Imported::Added(id) | Imported::Duplicate(id)) = stored[0];
            replay(id, cx)
        }
        _ => Transfer::import(read()?, cx),
    }
}
