//! Any bot by its name: built in, or an outside program.
//!
//! An outside program starts when it is first asked for a move, and ends, with all that it has
//! started, when its bot is dropped. One that fails is started afresh for the next request.

mod command;
mod family;
mod gomocup;
mod inbox;
mod link;
mod options;
mod outside;
mod pipe;
mod tbp;
mod transcript;
mod uci;

use parlor_base::{Analysis, Bot, BotError, BotSpec, Game, InputError, Limits};

use command::CommandLine;
pub use options::{HostOptions, Log};
use outside::{NewClient, Outside};

/// Makes the bot that `spec` names. Neither this nor [`Bot::new_game`] waits for a program to start.
///
/// ```
/// use parlor_protocol::host::{HostOptions, open_bot};
///
/// let missing = "exec:no-such-engine".parse().unwrap();
/// assert!(open_bot::<parlor_chess::ChessGame>(&missing, 1, &HostOptions::default()).is_err());
/// ```
pub fn open_bot<G: Hosted>(
    spec: &BotSpec,
    seed: u64,
    options: &HostOptions,
) -> Result<Box<dyn Bot<G>>, InputError> {
    Ok(Box::new(AnyBot::open(spec, seed, options)?))
}

/// A game whose field has a protocol for `exec:` bots.
pub trait Hosted: Game {
    /// UCI, TBP or Gomocup.
    const PROTOCOL: Protocol<Self>;

    /// The line that a `pipe:` bot is sent.
    fn pipe_line(&self) -> String {
        self.position_text()
    }
}

/// The means to talk to an `exec:` bot of the game `G`.
pub struct Protocol<G: Game>(NewClient<G>);

impl Hosted for parlor_chess::ChessGame {
    const PROTOCOL: Protocol<Self> = Protocol(|| Box::<uci::UciClient>::default());
}

impl Hosted for parlor_mnk::MnkGame {
    const PROTOCOL: Protocol<Self> = Protocol(|| Box::<gomocup::GomocupClient>::default());
}

impl Hosted for parlor_tetris::Position {
    const PROTOCOL: Protocol<Self> = Protocol(|| Box::<tbp::TbpClient>::default());

    /// With the legal `moves` added, since kicks and tucks are too much to ask of a first bot.
    fn pipe_line(&self) -> String {
        let moves: Vec<_> = self.placements().into_iter().map(|legal| self.code(legal)).collect();
        let text = self.position_text();
        format!(r#"{},"moves":[{}]}}"#, text.strip_suffix('}').unwrap_or(&text), moves.join(","))
    }
}

/// What [`open_bot`] makes, for a referee who must keep a program's start off its clock.
pub struct AnyBot<G: Game>(Kind<G>);

enum Kind<G: Game> {
    BuiltIn(Box<dyn Bot<G>>),
    Outside(Box<Outside<G>>),
}

/// Why a bot cannot be asked for a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotReady {
    /// It crashed or hung, and may do better next time.
    Failed(BotError),
    /// It cannot be run, or refuses these rules or options.
    Unfit(BotError),
}

impl<G: Hosted> AnyBot<G> {
    /// See [`open_bot`].
    pub fn open(spec: &BotSpec, seed: u64, options: &HostOptions) -> Result<Self, InputError> {
        let Some(command) = spec.command() else {
            return Ok(Self(Kind::BuiltIn(G::bot(spec, seed)?)));
        };
        let new_client: NewClient<G> = match spec.name() {
            "pipe" => || Box::<pipe::PipeClient>::default(),
            _ => G::PROTOCOL.0,
        };
        let outside = Outside::new(CommandLine::parse(command)?, options.clone(), seed, new_client);
        Ok(Self(Kind::Outside(Box::new(outside))))
    }

    /// Whether it is one of Parlor's own.
    pub fn is_built_in(&self) -> bool {
        matches!(self.0, Kind::BuiltIn(_))
    }

    /// Waits until only thinking is left to do about `position`, or until the limits' stop flag.
    pub fn get_ready(&mut self, position: &G, limits: &Limits) -> Result<(), NotReady> {
        match &mut self.0 {
            Kind::BuiltIn(_) => Ok(()),
            Kind::Outside(outside) => outside.get_ready(position, limits),
        }
    }
}

impl<G: Game> Bot<G> for AnyBot<G> {
    fn think(
        &mut self,
        position: &G,
        limits: &Limits,
        progress: &mut dyn FnMut(&Analysis<G::Move>),
    ) -> Result<Analysis<G::Move>, BotError> {
        match &mut self.0 {
            Kind::BuiltIn(bot) => bot.think(position, limits, progress),
            Kind::Outside(outside) => outside.think(position, limits, progress),
        }
    }

    fn new_game(&mut self, seed: u64) -> Result<(), BotError> {
        match &mut self.0 {
            Kind::BuiltIn(bot) => bot.new_game(seed),
            Kind::Outside(outside) => {
                outside.new_game(seed);
                Ok(())
            }
        }
    }
}
