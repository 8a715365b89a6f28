//! Drills and lessons. Each deals an [`Exercise`], and an [`Attempt`] judges the pieces as they lock.
//!
//! ```
//! use parlor_base::Rng;
//! use parlor_tetris::live::{Handling, Input, Pad};
//! use parlor_tetris::training::{Attempt, Puzzle};
//!
//! let puzzle = Puzzle::PerfectClear.deal(2, &mut Rng::new(1));
//! let mut pad = Pad::new(&puzzle.position, &puzzle.paint, Handling::USUAL);
//! let mut attempt = Attempt::new(&puzzle);
//! for &placement in &puzzle.solution {
//!     let turn = pad.input(Input::Place(placement)).unwrap();
//!     attempt.follow(&turn, pad.position().as_ref());
//! }
//! assert_eq!(attempt.result, Some(Ok(())));
//! ```

mod aim;
mod build;
mod exercise;
mod file;
mod finesse;
mod lesson;
mod opener;
mod progress;
mod puzzles;

pub use aim::Aim;
pub(crate) use build::read_picture;
pub use exercise::{Attempt, Exercise, Miss};
pub use file::MOST_FILE_BYTES;
pub use finesse::Finesse;
pub use lesson::Lesson;
pub use opener::Opener;
pub use progress::{Progress, Tally};
pub use puzzles::Puzzle;
