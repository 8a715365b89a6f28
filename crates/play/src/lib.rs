//! Parlor's game flow, without a screen: menus, turns, clocks, hints, review and saving.
//!
//! A front end turns input into [`Command`]s for an [`App`], and draws its [`view::View`].

mod action;
mod activity;
mod address;
mod analysis;
mod app;
mod autosave;
mod board;
mod command;
mod context;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod form;
mod history;
mod intake;
mod key;
mod launch;
pub mod library;
mod menu;
mod open;
mod people;
pub mod platform;
mod rating;
mod settings;
mod study;
mod tetris;
mod text_prompt;
mod thinker;
pub mod training;
pub mod transfer;
mod turn;
pub mod view;
pub mod work;

pub use action::Action;
pub use app::App;
pub use command::{Command, Interruption};
#[cfg(not(target_family = "wasm"))]
pub use desktop::Desktop;
pub use key::{Key, Stroke};
pub use launch::{FrontEnd, GameRequest, Launch, Seating, Start, StudyRequest, Subject};
pub use rating::AUTO;
pub use settings::{LanguageChoice, Look, PieceStyle, Theme};
pub use tetris::TetrisScreen;
