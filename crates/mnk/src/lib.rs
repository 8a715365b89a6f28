//! Parlor's tic-tac-toe and gomoku: rules, solver and bots.
//!
//! Both are m,n,k games: two sides take turns to mark a board of m by n cells, and the first to
//! have k in a row wins.
//!
//! ```
//! use parlor_base::{Game, TurnGame};
//! use parlor_mnk::{GameOptions, MnkGame};
//!
//! let options = GameOptions { position: Some("XX./OO./..."), ..GameOptions::default() };
//! let mut game = MnkGame::from_options(parlor_mnk::TIC_TAC_TOE, &options)?;
//! game.play(game.parse_move("c3")?);
//! assert_eq!(game.outcome().unwrap().reason.code(), "three in a row");
//! # Ok::<(), parlor_base::InputError>(())
//! ```

mod bench;
mod bots;
mod budget;
mod cell;
mod coach;
mod courses;
mod ending;
mod engine;
mod files;
mod five;
mod forcing;
mod game;
mod motifs;
mod notation;
mod openings;
mod renju;
mod rules;
mod search;
mod set;
mod shape;
mod solver;
mod swap2;
#[doc(hidden)]
pub mod training;
mod value;
mod windows;
mod written;

pub use bench::bench;
pub use cell::{Cell, MAX_SIDE};
pub use courses::{GOMOKU_LESSONS, TIC_TAC_TOE_LESSONS, gomoku_puzzles};
pub use files::{FORMATS, MOVES, SGF};
pub use forcing::{Attack, Finding, ForcedWin, forced_win};
pub use game::MnkGame;
pub use openings::balanced_opening;
pub use renju::Foul;
pub use rules::Rules;
pub use solver::{Solution, cell_values, solve};
pub use swap2::{Choice, FREE_OPENING, SWAP2, Swap2Turn};
pub use value::Value;
pub use written::{GameOptions, game_of_position};

/// The name of the game that is 3×3 unless told otherwise.
pub const TIC_TAC_TOE: parlor_base::GameName = parlor_base::GameName::new("tictactoe");
/// The name of the game that is five in a row on 15×15 unless told otherwise.
pub const GOMOKU: parlor_base::GameName = parlor_base::GameName::new("gomoku");
