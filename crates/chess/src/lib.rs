//! Parlor's chess: rules, notation and bots.
//!
//! ```
//! use parlor_base::{Game, TurnGame};
//! use parlor_chess::ChessGame;
//!
//! let mut game = ChessGame::new();
//! for typed in ["f3", "e7e5", "g2-g4", "qh4"] {
//!     game.play(game.parse_move(typed)?);
//! }
//! assert_eq!(game.outcome().unwrap().reason, parlor_chess::ending::CHECKMATE);
//! # Ok::<(), parlor_base::InputError>(())
//! ```

mod arranging;
mod bots;
mod coach;
pub mod ending;
pub mod engine;
mod fen;
mod fen_file;
mod game;
pub mod human;
mod link;
mod motifs;
pub mod opening;
mod perft;
pub mod pgn;
mod shifts;
mod start;
mod textbook;
mod training;
mod typed;
mod words;

pub use fen_file::is_position;
pub use game::{ChessGame, color_of, side_of};
pub use perft::{MAX_PERFT_DEPTH, perft};
pub use shakmaty;
pub use start::Odds;
pub use training::{LESSONS, puzzles};

/// The files of chess. PGN takes much for its own, so it is to be tried after every other format.
pub static FORMATS: &[parlor_base::Format] = &[fen_file::FEN, pgn::FORMAT];

/// The name of the game, Chess960 included.
pub const CHESS: parlor_base::GameName = parlor_base::GameName::new("chess");
