//! The flow of Tetris, which runs on time.

mod field;

pub(crate) use field::{field_of, shape_of};

use parlor_base::{BotInfo, InputError, Record};
use parlor_store::GameId;
use serde::{Deserialize, Serialize};

use crate::GameRequest;
use crate::activity::Activity;
use crate::context::Context;

/// The modes of the modern rules, as `--mode` names them, each with a sentence for the menu.
pub(crate) const MODES: [(&str, &str); 6] = [
    ("marathon", "Clear lines as the pieces fall ever faster"),
    ("sprint", "Clear 40 lines as quickly as you can"),
    ("ultra", "Score as much as you can in two minutes"),
    ("cheese", "Dig through rows of garbage"),
    ("zen", "No hurry and no end, with undo"),
    ("versus", "Send garbage to a bot until one of you tops out"),
];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct TetrisSettings {}

pub(crate) fn roster() -> Vec<BotInfo> {
    Vec::new()
}

/// A new game.
pub(crate) fn start(_: &GameRequest, _: &mut Context) -> Result<Box<dyn Activity>, InputError> {
    Err(InputError::new("Tetris is not built yet"))
}

/// An unfinished stored game, carried on.
pub(crate) fn resume(_: GameId, _: &mut Context) -> Result<Box<dyn Activity>, InputError> {
    Err(InputError::new("Tetris is not built yet"))
}

/// The replay viewer.
pub(crate) fn replay(
    _: Record,
    _: Option<GameId>,
    _pieces: usize,
    _: &mut Context,
) -> Result<Box<dyn Activity>, InputError> {
    Err(InputError::new("Tetris is not built yet"))
}

/// The menu of keys and handling.
pub(crate) fn settings_menu(_: &mut Context) -> Result<Box<dyn Activity>, InputError> {
    Err(InputError::new("Tetris is not built yet"))
}
