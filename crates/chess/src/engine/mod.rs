//! The strong engine and the levels made from it.

pub mod layout;
