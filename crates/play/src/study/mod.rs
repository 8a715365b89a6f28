//! Learning from games already played: the judging of any game, and Tetris's review and puzzles.

mod judging;
mod tetris_puzzle;
mod tetris_review;

pub(crate) use judging::{Judging, verdict_on};
pub(crate) use tetris_puzzle::TetrisPuzzle;
pub(crate) use tetris_review::TetrisReview;
