//! Trains the chess weights.

fn main() {}
