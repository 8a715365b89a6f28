//! Parlor's chess: rules, notation and bots.

pub mod engine;
