//! The Tetris bots.
