//! Trains the tetris weights.

fn main() {}
