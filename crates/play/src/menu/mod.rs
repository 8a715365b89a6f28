//! The menus: the first screen, and those that it leads to.

mod choices;
mod game;
mod home;
mod players;
mod settings;

pub(crate) use game::GameForm;
pub(crate) use home::Home;
pub(crate) use settings::SettingsForm;
