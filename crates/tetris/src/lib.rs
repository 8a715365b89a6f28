//! Parlor's Tetris: rules, the live game and bots.

pub mod bots;
