//! What a move or a line does: pure functions of the board, which bots and the review share.
//!
//! What one move does is read from a [`Step`], and so can be asked of any move of a line. What
//! comes of it is read from the whole [`Continuation`]. Every finding is a message that holds its
//! squares, whether or not its words name them, so that it can be counted, stored and drawn.

mod continuation;
pub mod devices;
pub mod features;
mod man;
pub mod mate;
pub mod material;
pub mod means;
pub(crate) mod plans;
pub mod reasons;
pub mod safety;
pub mod tactics;
mod theme;
pub mod themes;
pub mod threats;

pub use continuation::{Continuation, Step};
pub use man::Man;
pub use theme::ChessTheme;

/// See [`Coach::explain`](parlor_base::Coach::explain).
pub fn explain(game: &crate::ChessGame, line: &mut parlor_base::Line<shakmaty::Move>) {
    let played_out = Continuation::of(game, line);
    let find = if line.is_scored { themes::themes } else { themes::themes_of_whole };
    line.themes = find(&played_out).into_iter().map(Into::into).collect();
    line.why = line.why.take().or_else(|| reasons::reason(&played_out).map(Into::into));
}
