//! Parlor's game flow, without a screen: menus, turns, clocks, hints, review and saving.
//!
//! A front end turns input into [`Command`]s for an [`App`], and draws its [`view::View`].

mod action;
mod activity;
mod app;
mod autosave;
mod board;
mod command;
mod context;
mod history;
mod intake;
mod key;
mod launch;
pub mod library;
mod menu;
mod open;
mod rating;
mod settings;
mod study;
mod tetris;
mod thinker;
mod turn;
pub mod view;
mod worker;

pub use action::Action;
pub use app::App;
pub use command::{Command, Interruption};
pub use key::{Key, Stroke};
pub use launch::{FrontEnd, GameRequest, Launch, Seating, Start};
pub use rating::{AUTO, level_rating};
pub use settings::{Look, PieceStyle, Theme};
