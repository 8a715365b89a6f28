//! Trains the gomoku weights.

fn main() {}
