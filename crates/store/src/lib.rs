//! Parlor's database of games and its settings file.
