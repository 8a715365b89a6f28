use parlor_base::Colour;
use serde::{Deserialize, Serialize};

use crate::view::Cell;
use crate::{Action, Key, Stroke};

/// Something that the player did. Any command is safe at any time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// A key. The flow decides whether it is typing, a shortcut or a Tetris control.
    Key(Key, Stroke),
    /// A whole typed line: a move, an action's word, a menu row's number or name, an answer.
    Line(String),
    /// Pasted text: a position, a fumen or a game to open, or else typing.
    Paste(String),
    /// A file of games, dropped on the window.
    OpenFile(std::path::PathBuf),
    /// A screen, by the name that a link has for it.
    OpenAddress(String),
    /// Closes screens until only so many stand above the first.
    Unwind(usize),
    /// The whole of the line being typed, from a field that does its own editing.
    Typed(String),
    /// A button.
    Do(Action),
    /// A click on a cell: picks a man up, puts it down, or places a mark.
    Touch(Cell),
    /// A man dragged from one cell to another.
    Drag(Cell, Cell),
    /// A click on a menu row, a table row, a dialog's answer or a promotion's choice.
    Choose(usize),
    /// A click on one of a menu row's [shortcuts](crate::view::MenuItem::shortcuts).
    Shortcut(usize, usize),
    /// Puts the cursor on a menu row or a table row.
    Highlight(usize),
    /// Steps a menu row's value forward (+1) or back (-1).
    Adjust(usize, i32),
    /// Shows the game after this many moves or pieces.
    Seek(usize),
    /// A click on a move of an outline, with its [place](crate::view::OutlinedMove::place).
    Visit(usize),
    /// A click on one of the engine's lines, counted from 0.
    Follow(usize),
    /// An arrow drawn from one cell to another, or with both alike a circle.
    Draw(Cell, Cell, Colour),
    /// The player cannot attend just now, so whatever runs on time pauses.
    Interrupt(Interruption),
    /// Whether [`Stroke::Release`] will be reported. Until told, the flow assumes not.
    KeyReleases(bool),
    /// Save and leave: Ctrl-C, end of input, a hang-up or the window's close button.
    Exit,
}

impl Command {
    /// A drag with the second button, whose colour the keys held choose.
    pub fn drawn(from: Cell, to: Cell, shift: bool, alt: bool) -> Self {
        let colour = match (shift, alt) {
            (false, false) => Colour::Green,
            (true, false) => Colour::Red,
            (false, true) => Colour::Blue,
            (true, true) => Colour::Yellow,
        };
        Self::Draw(from, to, colour)
    }
}

/// Why the player cannot attend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Interruption {
    /// Another window has the keyboard. Chess clocks run on.
    FocusLost,
    /// The screen is too small to draw on.
    TooSmall,
    /// The program was suspended or stalled, or the machine slept.
    Stalled,
}
