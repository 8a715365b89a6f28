//! Reviews as people and scripts read them, for both `review` and `history`.

mod game;
mod insights;

pub use game::{json, print_faults, title};
pub use insights::print_insights;
