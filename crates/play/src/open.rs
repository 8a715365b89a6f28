//! The ways into each activity, whichever the game.

use parlor_base::{GameResult, Purpose, Record, message};
use parlor_catalog::{Screens, find};
use parlor_store::GameId;

use crate::activity::Opened;
use crate::analysis::{self, Aim, Drill, Visit};
use crate::context::{Context, Destination, refusal};
use crate::form::Menu;
use crate::history::History;
use crate::menu::Home;
use crate::study::TetrisReview;
use crate::{GameRequest, Start, intake, tetris, training, turn};

/// The activity at `destination`.
pub(crate) fn activity(destination: Destination, cx: &mut Context) -> Opened {
    match destination {
        Destination::Start(Start::Menu) => Ok(Menu::boxed(Home::default(), cx)),
        Destination::Start(Start::Game(request)) => game(&request, cx),
        Destination::Start(Start::Resume(id)) => resume(id, cx),
        Destination::Start(Start::Replay(id)) => stored(id, Aim::Replay, cx),
        Destination::Start(Start::Review(id)) => {
            review(cx.store.load(id).map_err(refusal)?, Some(id), cx)
        }
        Destination::Start(Start::Tetris(screen)) => tetris::open(screen, cx),
        Destination::Start(Start::Puzzles(request)) => training::practice(&request, cx),
        Destination::Start(Start::Learn(game, files)) => training::lessons::open(game, &files, cx),
        Destination::Start(Start::Report(game)) => training::report::open(game, cx),
        Destination::Start(Start::Study(request)) => analysis::requested(&request, cx),
        Destination::Start(Start::Drill(game)) => Drill::of_stored(game, cx),
        Destination::Start(Start::DrillFile(path, side)) => intake::drilled(&path, side, cx),
        Destination::Start(Start::History) => Ok(History::own(cx)),
        Destination::History(filter) => Ok(History::boxed(*filter, cx)),
        Destination::Board(visit) => visit.open(cx),
        Destination::Review(record, id) => review(*record, id, cx),
        Destination::Ready(activity) => Ok(activity),
    }
}

fn game(request: &GameRequest, cx: &mut Context) -> Opened {
    match find(request.game)?.screens {
        Screens::Board(_) => turn::start(request, cx),
        Screens::Blocks => tetris::start(request, cx),
    }
}

fn resume(id: GameId, cx: &mut Context) -> Opened {
    let stored = cx.store.summary(id).map_err(refusal)?;
    match find(stored.game)?.screens {
        _ if stored.result != GameResult::Unfinished => {
            Err(message!("flow-game-is-finished", id).into())
        }
        // As a game, a study would lose its variations and notes to the first undo.
        Screens::Board(_) if stored.purpose != Purpose::Game => {
            Visit::stored(id, Aim::Study).open(cx)
        }
        Screens::Board(_) => turn::resume(id, cx),
        Screens::Blocks => tetris::resume(id, cx),
    }
}

/// A stored game, to go through.
pub(crate) fn stored(id: GameId, aim: Aim, cx: &mut Context) -> Opened {
    match find(cx.store.summary(id).map_err(refusal)?.game)?.screens {
        Screens::Board(_) => Visit::stored(id, aim).open(cx),
        Screens::Blocks => tetris::replay(cx.store.load(id).map_err(refusal)?, Some(id), 0, cx),
    }
}

/// The review of `record`, which is stored as game `id` if it has one.
fn review(record: Record, id: Option<GameId>, cx: &mut Context) -> Opened {
    match find(record.game)?.screens {
        Screens::Board(_) => Visit::of(record, id, Aim::Review).open(cx),
        Screens::Blocks => TetrisReview::open(record, id, cx),
    }
}
