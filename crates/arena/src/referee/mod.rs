//! Playing one game.

mod adjudication;
mod seat;
mod tetris;
mod turns;

use parlor_base::{BotError, GameResult, Side};
use parlor_protocol::host::Hosted;

pub use adjudication::{Adjudication, DrawRule, ResignRule};
pub(crate) use seat::Seat;
pub(crate) use tetris::TetrisReferee;

use crate::schedule::Fixture;
use crate::{Forfeit, Plan, PlayedGame};

/// The rules of one kind of game, as a match applies them.
pub(crate) trait Referee: Sync {
    /// What the bots are shown.
    type Position: Hosted;

    /// Plays a game, writing its setup and moves into `played`.
    fn play(
        &self,
        plan: &Plan,
        fixture: &Fixture,
        seats: &mut [Seat<Self::Position>; 2],
        played: &mut PlayedGame,
    ) -> Result<Ending, Abort>;
}

/// How a game ended.
pub(crate) struct Ending {
    pub result: GameResult,
    /// Completes "White wins by …" or "Drawn by …".
    pub reason: &'static str,
    pub forfeits: Vec<Forfeit>,
}

impl Ending {
    fn new(winner: Option<Side>, reason: &'static str) -> Self {
        let result = winner.map_or(GameResult::Draw, GameResult::won_by);
        Self { result, reason, forfeits: Vec::new() }
    }

    fn forfeited(side: Side, error: BotError) -> Self {
        let forfeit = Forfeit { side, reason: error.reason, last_lines: error.last_lines };
        Self { forfeits: vec![forfeit], ..Self::new(Some(side.other()), "forfeit") }
    }
}

/// Why a game has no result.
pub(crate) enum Abort {
    /// The match is being stopped.
    Stopped,
    /// A bot can play no game of this match; the text names it and says why.
    Unfit(String),
}
