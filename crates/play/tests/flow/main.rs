//! Scripted games through the flow, as any front end would drive it.

mod addresses;
mod analysis;
mod bench;
mod clocks;
mod gomoku;
mod language;
mod menus;
mod people;
mod pointing;
mod random_commands;
mod ratings;
mod remote;
mod saving;
mod seams;
mod study;
mod tetris;
mod tetris_training;
mod training;
mod turns;
