//! The flow of Tetris, which runs on time; or, line by line, a placement a line.

mod actions;
mod adviser;
mod best;
mod bot_seat;
mod clock;
mod field;
mod figures;
mod flow;
mod hands;
mod key_help;
mod page;
mod seating;
mod settings;
mod settings_menu;
mod table;
mod viewer;

pub(crate) use field::{field_of, shape_of};
pub(crate) use seating::{resume, start};
pub(crate) use settings::TetrisSettings;
pub(crate) use settings_menu::settings_menu;
pub(crate) use viewer::replay;

use parlor_base::{BotInfo, Game};
use parlor_tetris::Position;

/// The modes of the modern rules, as `--mode` names them, each with a sentence for the menu.
pub(crate) const MODES: [(&str, &str); 6] = [
    ("marathon", "Clear lines as the pieces fall ever faster"),
    ("sprint", "Clear 40 lines as quickly as you can"),
    ("ultra", "Score as much as you can in two minutes"),
    ("cheese", "Dig through rows of garbage"),
    ("zen", "No hurry and no end, with undo"),
    ("versus", "Send garbage to a bot until one of you tops out"),
];

pub(crate) fn roster() -> Vec<BotInfo> {
    Position::bots()
}
