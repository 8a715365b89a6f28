//! What every screen draws with: shapes, pictures, text, controls and scrolling.

mod controls;
mod cut;
mod surface;
mod text;

pub(crate) use controls::{Control, Emphasis};
pub(crate) use cut::Cut;
pub(crate) use surface::{Canvas, GAP, PHONE, ROUND, SNUG, TEXT_INSET};
pub(crate) use text::{Face, fonts};
