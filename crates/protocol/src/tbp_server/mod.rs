//! The Tetris bot behind the Tetris Bot Protocol.
