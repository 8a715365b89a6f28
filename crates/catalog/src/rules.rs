//! What can be asked of a game before there is a position.

use std::any::Any;

use parlor_base::{
    BotInfo, BotSpec, InputError, Limits, Record, Review, Setup, Side, ThemeInfo, message,
};
use parlor_protocol::host::HostOptions;

use crate::board_game::BoardGame;
use crate::coded::WrittenPosition;
use crate::dealt;
use crate::duel::{Duel, DuelOptions};
use crate::player::{self, Player};
use crate::position::Position;
use crate::turns::{NumberedMove, Turns, erased};

/// What chooses a first position, as the options of the same names do. Each has a default.
#[derive(Clone, Copy, Debug, Default)]
#[expect(missing_docs, reason = "the command line's help describes them")]
pub struct StartOptions<'a> {
    pub rules: Option<&'a str>,
    pub from: Option<&'a str>,
    pub size: Option<&'a str>,
    pub win: Option<usize>,
    pub odds: Option<&'a str>,
    pub opening: Option<&'a str>,
}

/// A move's number as it is written before the move, `12.` or `12...`, and its name.
pub type MoveLabel = (String, String);

/// The positions, bots and coach of one game.
pub trait Rules: Any + Send + Sync {
    /// The position that `options` ask for.
    fn position(&self, options: &StartOptions) -> Result<Box<dyn Position>, InputError>;

    /// The reverse of [`Position::written`].
    fn read(&self, written: &WrittenPosition) -> Result<Box<dyn Position>, InputError>;

    /// The built-in bots, as lists show them.
    fn bots(&self) -> Vec<BotInfo>;

    /// The themes of its lines, verdicts and puzzles.
    fn themes(&self) -> Vec<ThemeInfo>;

    /// The rules that a bot was written for, where they are not the usual ones.
    fn home_rules(&self, _bot: &BotSpec) -> Option<&'static str> {
        None
    }

    /// The name of the protocol that its `exec:` bots speak, if its field has one.
    fn protocol(&self) -> Option<&'static str>;

    /// The built-in or outside bot that `spec` names. No program is started until it is needed.
    fn player(
        &self,
        spec: &BotSpec,
        seed: u64,
        host: &HostOptions,
    ) -> Result<Box<dyn Player>, InputError>;

    /// Plays on from the usual start with the moves that `choose` gives, until it gives none.
    fn play_out(
        &self,
        seed: u64,
        choose: &mut dyn FnMut(&dyn Position) -> Option<String>,
    ) -> Result<(), InputError>;

    /// See [`Coach::review`](parlor_base::Coach::review).
    fn review(
        &self,
        record: &Record,
        limits: &Limits,
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Result<Option<Review>, InputError>;

    /// The moves that a review judges. It replays the game, so it refuses one that breaks the rules.
    fn move_labels(&self, record: &Record) -> Result<Vec<MoveLabel>, InputError>;

    /// The last position, as rows from the top with a character for each cell.
    fn final_board(&self, record: &Record) -> Result<Vec<String>, InputError>;

    /// How two bots meet, if not in turns.
    fn duel(&self, _options: &DuelOptions) -> Result<Box<dyn Duel>, InputError> {
        Err(message!("game-has-no-matches").into())
    }

    /// The rest of what a game of turns can do, if this is one.
    fn in_turns(&self) -> Option<&dyn TurnRules> {
        None
    }
}

/// The ways to come by a game of turns.
pub trait TurnRules {
    /// The position that `options` ask for.
    fn start(&self, options: &StartOptions) -> Result<Box<dyn Turns>, InputError>;

    /// The same for a person who has `own_side`, after any shuffling or handicap.
    fn deal(
        &self,
        options: &StartOptions,
        own_side: Side,
        seed: u64,
    ) -> Result<Box<dyn Turns>, InputError>;

    /// The game before its first move.
    fn set_up(&self, setup: &Setup) -> Result<Box<dyn Turns>, InputError>;

    /// The game that `record` holds, with every move checked and played.
    fn replay(&self, record: &Record) -> Result<Box<dyn Turns>, InputError>;
}

/// The rules of any [`BoardGame`].
pub(crate) struct BoardRules<G> {
    pub start: fn(&StartOptions) -> Result<G, InputError>,
}

impl<G: BoardGame> Rules for BoardRules<G> {
    fn position(&self, options: &StartOptions) -> Result<Box<dyn Position>, InputError> {
        Ok(self.start(options)?)
    }

    fn read(&self, written: &WrittenPosition) -> Result<Box<dyn Position>, InputError> {
        let mut game = self.set_up(&written.setup)?;
        written.moves.iter().try_for_each(|code| game.play(code))?;
        Ok(game)
    }

    fn bots(&self) -> Vec<BotInfo> {
        G::bots()
    }

    fn themes(&self) -> Vec<ThemeInfo> {
        G::themes()
    }

    fn protocol(&self) -> Option<&'static str> {
        G::PROTOCOL.name
    }

    fn player(
        &self,
        spec: &BotSpec,
        seed: u64,
        host: &HostOptions,
    ) -> Result<Box<dyn Player>, InputError> {
        player::open::<G>(spec, seed, host)
    }

    fn play_out(
        &self,
        _: u64,
        choose: &mut dyn FnMut(&dyn Position) -> Option<String>,
    ) -> Result<(), InputError> {
        let mut game = self.start(&StartOptions::default())?;
        while let Some(code) = choose(&*game) {
            game.play(&code)?;
        }
        Ok(())
    }

    fn review(
        &self,
        record: &Record,
        limits: &Limits,
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Result<Option<Review>, InputError> {
        let review = |record: &Record| G::review(record, limits, progress);
        match dealt::dealt_plies(record) {
            0 => review(record),
            _ => dealt::review_the_rest(&*self.replay(record)?, record, review),
        }
    }

    fn move_labels(&self, record: &Record) -> Result<Vec<MoveLabel>, InputError> {
        let label =
            |NumberedMove { number, side, name }| (NumberedMove::dotted(number, side), name);
        Ok(self.replay(record)?.numbered_moves().into_iter().map(label).collect())
    }

    fn final_board(&self, record: &Record) -> Result<Vec<String>, InputError> {
        Ok(self.replay(record)?.diagram().rows())
    }

    fn in_turns(&self) -> Option<&dyn TurnRules> {
        Some(self)
    }
}

impl<G: BoardGame> TurnRules for BoardRules<G> {
    fn start(&self, options: &StartOptions) -> Result<Box<dyn Turns>, InputError> {
        (self.start)(options).map(erased)
    }

    fn deal(
        &self,
        options: &StartOptions,
        own_side: Side,
        seed: u64,
    ) -> Result<Box<dyn Turns>, InputError> {
        G::dealt(options, own_side, seed).unwrap_or_else(|| (self.start)(options)).map(erased)
    }

    fn set_up(&self, setup: &Setup) -> Result<Box<dyn Turns>, InputError> {
        G::from_setup(setup).map(erased)
    }

    fn replay(&self, record: &Record) -> Result<Box<dyn Turns>, InputError> {
        G::from_record(record).map(erased)
    }
}
