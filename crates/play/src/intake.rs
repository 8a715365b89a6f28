//! What is pasted, dropped or named: a position to play from, a game to show, or many to list.

use std::path::Path;

use parlor_base::{GameName, InputError, Purpose, Side, Stop, message};
use parlor_words::tr;

use crate::activity::{Handled, Opened};
use crate::analysis::{Aim, Drill};
use crate::context::{Context, refusal};
use crate::history::TransferScreen;
use crate::library::{self, Found, Games, ImportCounts, ImportEvent};
use crate::training::{Deck, Practice, lessons};
use crate::transfer::Source;
use crate::{GameRequest, Start, open};

/// Takes in a file of games, or deals from a table of puzzles.
pub(crate) fn file(path: &Path, cx: &mut Context) -> Handled {
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv")) {
        cx.open(Start::Puzzles(Practice { deck: Deck::File(path.into()), ..Practice::default() }));
        return Ok(());
    }
    if lessons::is_lesson(path) {
        return Err(message!("lesson-opened-elsewhere").into());
    }
    opened(Source::File(path.to_owned()), Aim::Replay, cx).map(|games| cx.open(games))
}

/// Starts a game from a pasted position, or takes in pasted games.
pub(crate) fn pasted(text: &str, cx: &mut Context) -> Handled {
    let Some(kind) = game_of_position(text) else {
        return opened(Source::Pasted(text.to_owned()), Aim::Replay, cx)
            .map(|games| cx.open(games));
    };
    let request = GameRequest { from: Some(text.to_owned()), ..GameRequest::new(kind) };
    cx.open(Start::Game(Box::new(request)));
    Ok(())
}

/// The game that `text` looks like a position of; that game then says what is wrong with it.
fn game_of_position(text: &str) -> Option<GameName> {
    // The first games claim the most that is not theirs.
    let claimant = parlor_catalog::all().into_iter().rfind(|game| (game.recognises_position)(text));
    claimant.map(|game| game.name)
}

/// Stores the games of `source`. One is shown, and more are listed.
pub(crate) fn opened(source: Source, aim: Aim, cx: &mut Context) -> Opened {
    let (mut text, mut found, mut games) = (source.open(cx.files())?, Vec::new(), 0);
    for item in Games::new(&mut text, source.clues()).map_err(refusal)? {
        let item = item.map_err(refusal)?;
        games += usize::from(item.is_game());
        found.push(item);
        if games > 1 {
            return TransferScreen::listing(source, cx);
        }
    }
    let (mut remarks, mut stored) =
        (Vec::from_iter(text.note()), Err(message!("transfer-nothing").into()));
    let mut hear = |event| match event {
        ImportEvent::Stored(id) => stored = Ok(id),
        ImportEvent::Refused(error) => stored = Err::<_, InputError>(error),
        ImportEvent::Warning(doubt) => remarks.push(doubt.to_string()),
        ImportEvent::Progress(_) => {}
    };
    let (stop, mut counts) = (Stop::default(), ImportCounts::default());
    library::import(&cx.store, found.into_iter().map(Ok), &stop, &mut counts, &mut hear)
        .map_err(refusal)?;
    if let Some(remarks) =
        remarks.into_iter().reduce(|first, second| tr!("transfer-and", first, second))
    {
        cx.tell(remarks);
    }
    open::stored(stored?, aim, cx)
}

/// Drills the repertoire in a file, which need not be stored.
pub(crate) fn drilled(path: &Path, side: Option<Side>, cx: &mut Context) -> Opened {
    let (source, mut studies) = (Source::File(path.to_owned()), Vec::<parlor_base::Record>::new());
    for item in Games::new(&mut source.open(cx.files())?, source.clues()).map_err(refusal)? {
        match item.map_err(refusal)? {
            Found::Game(game, _)
                if studies.first().is_none_or(|first| first.game == game.record.game) =>
            {
                studies.push(game.record);
            }
            Found::Bad(error, _) => return Err(error),
            _ => {}
        }
    }
    let stated = studies.iter().find_map(|study| match study.purpose() {
        Purpose::Repertoire(side) => Some(side),
        _ => None,
    });
    Drill::of_studies(studies, side.or(stated), cx)
}
