//! Parlor in pixels: in a desktop window, or on a browser's page.
//!
//! It turns input into [`Command`](parlor_play::Command)s and [`View`](parlor_play::view::View)s
//! into pixels. Everything that happens in a game is decided by [`parlor_play::App`].

mod art;
mod board;
mod canvas;
mod chart;
mod chrome;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod keyboard;
mod menu;
mod palette;
mod scene;
mod sidebar;
mod sound;
mod table;
#[cfg(test)]
mod tests;
mod tetris;
mod window;

#[cfg(not(target_family = "wasm"))]
pub use desktop::{Error, Local, run};
pub use eframe::egui;
pub use sound::Sound;
pub use window::{Host, Window};
