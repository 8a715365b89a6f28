//! What to show: plain data that holds meanings, never colours or positions on a screen.

mod board;
mod panel;
mod sidebar;
mod tetris;

pub use board::*;
pub use panel::*;
pub use sidebar::*;
pub use tetris::*;

use serde::{Deserialize, Serialize};

use crate::{Action, Key, Look};

/// Everything on the screen at one moment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// Where the player is: `Chess`, `Tetris · sprint`, `History`.
    pub title: String,
    /// The main part.
    pub screen: Screen,
    /// What stands beside a board or a field.
    pub sidebar: Sidebar,
    /// What can be done now, the most useful first. Show as many as fit, and always `Help`.
    pub buttons: Vec<Button>,
    /// The answer to the last command.
    pub notice: Option<Notice>,
    /// A lasting trouble, such as games not being saved.
    pub warning: Option<String>,
    /// The line being typed, where typing is expected.
    pub entry: Option<TypedLine>,
    /// A question or a page that covers the rest until it is answered.
    pub dialog: Option<Dialog>,
    /// A bot or the coach is at work, and the view will change without any input.
    pub busy: bool,
    /// How the player wants things drawn.
    pub look: Look,
}

/// The main part of a view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Screen {
    /// A list of choices and settings.
    Menu(MenuView),
    /// Chess or an m,n,k game: in play, under review or as a puzzle.
    Board(Box<BoardScreen>),
    /// Tetris: in play, replayed, under review or as a puzzle.
    Tetris(Box<TetrisView>),
    /// The history, its openings or a report's figures.
    Table(TableView),
}

/// An action on offer. A click sends [`Command::Do`](crate::Command::Do).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Button {
    /// What it does.
    pub action: Action,
    /// What to call it.
    pub label: String,
    /// The key that does the same just now.
    pub key: Key,
}

/// A short message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notice {
    /// The message.
    pub text: String,
    /// It says why a command was refused.
    pub is_error: bool,
}

/// A line of typing. The flow edits it from [`Command::Key`](crate::Command::Key).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TypedLine {
    /// What is asked for: `Your move`, `Name`.
    pub prompt: String,
    /// What has been typed so far.
    pub text: String,
    /// It is a move or a command, which can as well be pointed at.
    pub is_move: bool,
}

/// A question, or the help page. [`Command::Choose`](crate::Command::Choose) answers it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dialog {
    /// The question or heading.
    pub title: String,
    /// Keys or words, each with what it does.
    pub table: Vec<(String, String)>,
    /// The answers, side by side.
    pub choices: Vec<String>,
    /// The answer that Enter gives.
    pub selected: usize,
}

/// A menu or a form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MenuView {
    /// This is the first screen, which deserves the logo.
    pub is_home: bool,
    /// A picture of the game that the whole menu is about, if there is one.
    pub emblem: Option<Emblem>,
    /// The next key pressed is to be bound to a Tetris control, so send it as on [`Screen::Tetris`].
    pub awaits_key: bool,
    /// The rows, which may be more than fit.
    pub items: Vec<MenuItem>,
    /// The row that has the cursor.
    pub selected: usize,
}

/// A row of a menu.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MenuItem {
    /// Its name.
    pub label: String,
    /// Its present value, if it has one.
    pub value: Option<String>,
    /// [`Command::Adjust`](crate::Command::Adjust) steps through its values.
    pub adjustable: bool,
    /// It has two values, and this says whether it is on.
    pub switched: Option<bool>,
    /// A sentence about it, to show at least while it is selected.
    pub detail: String,
    /// A picture of the game that it leads to.
    pub emblem: Option<Emblem>,
    /// Screens behind it that a pointer can reach at once, by
    /// [`Command::Shortcut`](crate::Command::Shortcut).
    pub shortcuts: Vec<String>,
    /// It is what most people came for: `Play`, `Carry on`.
    pub primary: bool,
    /// It begins a new group, so space may go above it.
    pub starts_group: bool,
}

/// What stands for a game in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Emblem {
    /// A few men on a board of this style.
    Board(BoardStyle),
    /// Falling blocks.
    Blocks,
}

/// Rows to pick from, under an optional chart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TableView {
    /// What the rows are; with no rows, why there are none.
    pub caption: String,
    /// The columns' headings.
    pub columns: Vec<String>,
    /// The rows, which may be more than fit.
    pub rows: Vec<Vec<String>>,
    /// The row that has the cursor.
    pub selected: usize,
    /// Charts of the same games, to stand side by side.
    pub charts: Vec<Chart>,
}

/// A line chart over games, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    /// What is charted, and its latest value.
    pub title: String,
    /// At least two values.
    pub values: Vec<f64>,
}
