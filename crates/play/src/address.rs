//! Names for screens, by which a link or a browser's history leads back to one.
//!
//! `docs/browser.md` lists them.

use parlor_base::{GameName, GameResult, InputError, Purpose, message, text};
use parlor_catalog::{Listing, Screens, Turns};
use parlor_store::GameId;

use crate::context::{Context, Destination, refusal};
use crate::form::Menu;
use crate::training::{Deck, Practice};
use crate::{Start, StudyRequest, Subject, TetrisScreen, menu};

pub(crate) const HISTORY: &str = "history";
pub(crate) const SETTINGS: &str = "settings";

/// A stored game that is being played.
pub(crate) fn of_game(id: GameId) -> String {
    format!("game/{id}")
}

/// A stored game or study on the analysis board.
pub(crate) fn of_study(id: GameId) -> String {
    format!("study/{id}")
}

/// A position on the analysis board, whatever is stored.
pub(crate) fn of_position(game: GameName, position: &dyn Turns) -> String {
    let (setup, text) = (position.setup(), position.position_text().replace(' ', "_"));
    let win = setup.options.get("win").map(|win| format!("&win={win}")).unwrap_or_default();
    format!("{game}/position/{text}?rules={}{win}", setup.rules)
}

/// Where `address` leads.
pub(crate) fn destination(address: &str, cx: &mut Context) -> Result<Destination, InputError> {
    let unknown = || InputError::new(message!("flow-no-address", address = text::excerpt(address)));
    let (first, rest) = address.split_once('/').unwrap_or((address, ""));
    let id = || rest.parse::<GameId>().map_err(|_| unknown());
    Ok(match first {
        HISTORY => Start::History.into(),
        SETTINGS => Menu::boxed(menu::SettingsForm, cx).into(),
        "game" => carried_on(id()?, cx)?.into(),
        "study" => {
            let game = cx.store.summary(id()?).map_err(refusal)?.game;
            Start::Study(Box::new(StudyRequest::new(game, Subject::Stored(id()?)))).into()
        }
        name => {
            let mut games = parlor_catalog::all().into_iter();
            let game = games.find(|game| game.name.as_str() == name).ok_or_else(unknown)?;
            within(game, rest, cx)?.ok_or_else(unknown)?
        }
    })
}

fn carried_on(id: GameId, cx: &Context) -> Result<Start, InputError> {
    let record = cx.store.load(id).map_err(refusal)?;
    let goes_on = record.result == GameResult::Unfinished && record.purpose() == Purpose::Game;
    Ok(if goes_on { Start::Resume(id) } else { Start::Replay(id) })
}

fn within(
    game: &'static Listing,
    address: &str,
    cx: &mut Context,
) -> Result<Option<Destination>, InputError> {
    let falls = game.screens == Screens::Blocks;
    let start = match address.split_once('/').unwrap_or((address, "")) {
        ("", _) => return Ok(Some(Menu::boxed(menu::GameForm::new(game, cx), cx).into())),
        ("play", _) => menu::GameForm::new(game, cx).game_as_set()?,
        ("learn", _) if falls => Start::Tetris(TetrisScreen::Lessons),
        ("learn", _) => Start::Learn(game.name, Vec::new()),
        ("puzzles", _) if falls => Start::Tetris(TetrisScreen::Drills),
        ("puzzles", _) => {
            Start::Puzzles(Practice { game: Some(game.name), theme: None, deck: Deck::Shipped })
        }
        ("report", _) => Start::Report(game.name),
        ("position", text) if falls => {
            Start::Tetris(TetrisScreen::Sandbox(Some(text.to_owned()).filter(|it| !it.is_empty())))
        }
        ("position", text) => Start::Study(Box::new(study(game.name, text))),
        _ => return Ok(None),
    };
    Ok(Some(start.into()))
}

fn study(game: GameName, address: &str) -> StudyRequest {
    let (text, options) = address.split_once('?').unwrap_or((address, ""));
    let option = |name: &str| options.split('&').find_map(|option| option.strip_prefix(name));
    let position = Some(text.replace('_', " ")).filter(|text| !text.is_empty());
    StudyRequest {
        rules: option("rules=").map(str::to_owned),
        win: option("win=").and_then(|win| win.parse().ok()),
        ..StudyRequest::new(game, Subject::Position(position))
    }
}
