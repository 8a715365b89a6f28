//! The vocabulary that Parlor's games, bots and stores share.
//!
//! A [`Bot`] takes a position of a [`Game`] and [`Limits`], and answers with an [`Analysis`].
//! Games of alternating moves are a [`TurnGame`], and any game played is kept as a [`Record`].

mod analysis;
mod bot;
mod bot_info;
#[doc(hidden)]
pub mod conformance;
mod ending;
mod error;
mod format;
mod game;
mod game_name;
mod hint;
mod lessons;
mod limits;
mod lines;
mod message;
mod opening;
mod passages;
mod purpose;
mod record;
mod review;
mod rng;
pub mod shipped;
mod side;
mod spec;
pub mod text;
mod theme;
mod tree;

pub use analysis::{Analysis, Line, Parley};
pub use bot::{Bot, BotError, RandomBot, Roster};
pub use bot_info::BotInfo;
pub use ending::Ending;
pub use error::InputError;
pub use format::{Format, Reading, Readings, Remark};
pub use game::{Game, Outcome, TurnGame};
pub use game_name::GameName;
pub use hint::Hint;
#[doc(hidden)]
pub use inventory;
pub use limits::{ClockReading, Limits, MAX_THREADS, Stop};
pub use lines::{Lines, MAX_LINE_BYTES, TextLine};
pub use message::{Arg, Declared, Message, ToArg, Wording};
pub use opening::Opening;
pub use passages::Passages;
pub use purpose::Purpose;
pub use record::{GameResult, Participant, Record, Setup};
pub use review::{Coach, JudgedMove, Judgement, Merit, Phase, Review};
pub use rng::Rng;
pub use side::Side;
pub use spec::BotSpec;
pub use theme::{Theme, ThemeInfo};
pub use tree::{Colour, Edit, Node, Notes, Shape, Tree, Verdict};
