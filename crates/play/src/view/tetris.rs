use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Key;
pub use crate::settings::Control;

/// One Tetris field, or two in versus.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TetrisView {
    /// The player's field first.
    pub fields: Vec<FieldView>,
    /// Words over the fields: the countdown, a pause, the result.
    pub banner: Option<Banner>,
    /// One line about the game as a whole: the goal, the watched pace, the replay's speed.
    pub status: String,
    /// The keys that move the piece, each with what it does.
    pub controls: Vec<(Vec<Key>, String)>,
    /// Every key that moves the piece, so that one pressed with Shift can be told from another.
    pub keys: Vec<Key>,
    /// The controls for fingers, each with its name and the key that it stands for.
    pub pad: Vec<(Control, String, Key)>,
    /// In a replay, how many of how many pieces have been placed.
    /// A click on its bar sends [`Command::Seek`](crate::Command::Seek).
    pub timeline: Option<(usize, usize)>,
    /// Time is running, so that effects are worth drawing at the display's rate.
    pub running: bool,
}

/// Words over the fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Banner {
    /// Large: `3`, `Paused`, `Game over`.
    pub heading: String,
    /// Small, a line each.
    pub lines: Vec<String>,
}

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the pieces are named by their letters")]
pub enum Block {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
    /// Garbage, or a cell whose piece is not known.
    Garbage,
}

/// A piece somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    /// Which piece.
    pub block: Block,
    /// On a field, x from the left and y from the top of [`FieldView::rows`], negative above it.
    /// In the hold or the queue, from the top left of the piece's own bounds.
    pub cells: [(i8, i8); 4],
}

/// Rows that were just cleared. They are already gone from the field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cleared {
    /// Where they were, from the top.
    pub rows: Vec<usize>,
    /// How long ago.
    pub age: Duration,
}

/// One player's field.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FieldView {
    /// Who plays it.
    pub name: String,
    /// The rows inside the walls, from the top: 20 unless the rules say otherwise.
    pub rows: Vec<[Option<Block>; 10]>,
    /// The falling piece. Draw what room allows of its cells above the field.
    pub falling: Option<Shape>,
    /// Where it would land.
    pub ghost: Option<Shape>,
    /// A hint, a drill's next piece, or the better placement in a review.
    pub suggested: Option<Shape>,
    /// Pieces still to be placed, to draw faintly under the rest.
    pub guide: Vec<Shape>,
    /// The cells that a verdict speaks of, filled or not.
    pub marks: Vec<(i8, i8)>,
    /// The cell that keys would paint.
    pub cursor: Option<(i8, i8)>,
    /// A press on a cell sends [`Command::Touch`](crate::Command::Touch), with row 0 on the floor,
    /// and sweeping on from there [`Command::Drag`](crate::Command::Drag).
    pub is_paintable: bool,
    /// The rules have a hold.
    pub has_hold: bool,
    /// The held piece.
    pub hold: Option<Shape>,
    /// The hold cannot be used until the next piece.
    pub hold_spent: bool,
    /// The next pieces.
    pub queue: Vec<Shape>,
    /// Rows of garbage waiting, where garbage can come.
    pub garbage: Option<u32>,
    /// Named figures, the one that the mode is about first: `("Score", "1,200")`.
    pub figures: Vec<(String, String)>,
    /// What was just achieved, a line each: `T-spin double`, `Back-to-back`.
    pub announcement: Vec<String>,
    /// The latest clear, for an effect.
    pub cleared: Option<Cleared>,
    /// The stack is near the top.
    pub in_danger: bool,
    /// This field has topped out.
    pub topped_out: bool,
}
