//! The chess engine behind UCI.
