//! Learning from games already played: replay, review and practice.

mod board_review;
mod judging;
mod practice;
mod puzzle;
mod tetris_puzzle;
mod tetris_review;

pub(crate) use board_review::BoardReview;
pub(crate) use practice::{count_due, practice};
pub(crate) use tetris_review::TetrisReview;
