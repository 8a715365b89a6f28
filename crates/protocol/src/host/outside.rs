//! An outside program as a bot: when it is started, and what happens when it fails.

use std::time::Duration;

use parlor_base::{Analysis, BotError, Game, Limits, Line};

use super::command::CommandLine;
use super::link::{Break, Link, Wait};
use super::{HostOptions, NotReady};

/// The time for a move when the limits leave the pace to the bot.
pub const OWN_PACE: Duration = Duration::from_secs(1);
/// How long a caller who has raised the stop flag is kept waiting for the program's own move.
pub const STOP_GRACE: Duration = Duration::from_millis(250);
/// No engine is so slow that a node takes longer than this.
const SLOWEST_NODE: Duration = Duration::from_micros(100);

/// Receives provisional answers.
pub type Progress<'a, G> = &'a mut dyn FnMut(&Analysis<<G as Game>::Move>);

/// What is asked of a program.
pub struct Request<'a, G> {
    pub position: &'a G,
    pub limits: &'a Limits,
    pub options: &'a HostOptions,
}

impl<G: Game> Request<'_, G> {
    /// The wait for a program to start, or to set up a game.
    pub fn setting_up(&self) -> Wait<'_> {
        self.wait(self.options.timeout.saturating_mul(2))
    }

    /// The wait for a move that should take `thinking`.
    pub fn overrunning(&self, thinking: Duration) -> Wait<'_> {
        self.wait(thinking.saturating_add(self.options.timeout))
    }

    pub fn wait(&self, length: Duration) -> Wait<'_> {
        Wait::new(length, &self.limits.stop)
    }

    /// The longest that the limits let a move take, if they say.
    pub fn longest_think(&self) -> Option<Duration> {
        let Limits { time, clock, nodes, .. } = *self.limits;
        // Were a few nodes given only a few milliseconds, a busy machine would change the games.
        let by_nodes = nodes.map(|nodes| {
            SLOWEST_NODE.saturating_mul(nodes.try_into().unwrap_or(u32::MAX)).max(OWN_PACE)
        });
        [time, clock.map(|clock| clock.remaining)].into_iter().flatten().min().or(by_nodes)
    }

    /// The legal move that the program means by `answer`.
    pub fn legal_move(&self, answer: &str) -> Result<G::Move, Break> {
        self.position.parse_move(answer).map_err(|why| self.illegal(&why.to_string()))
    }

    /// `why` names the move and what is wrong with it.
    pub fn illegal(&self, why: &str) -> Break {
        Break::Fault(format!(
            "made an illegal move: {why}; the position was {}",
            self.position.position_text()
        ))
    }

    /// Refuses engine options, for a protocol that has none.
    pub fn refuse_options(&self, protocol: &str) -> Result<(), Break> {
        let Some((name, _)) = self.options.engine_options.first() else { return Ok(()) };
        Err(Break::Unfit(format!(
            "cannot be given the option `{name}`: {protocol} has none, so use its command line"
        )))
    }
}

/// The host's half of a protocol. A value lasts as long as one run of the program.
pub trait Client<G: Game>: Send {
    /// Does whatever must precede the request and is no thinking: greetings, options, a new game.
    fn prepare(&mut self, link: &mut Link, request: &Request<G>) -> Result<(), Break>;

    /// Gets a legal move.
    fn ask(
        &mut self,
        link: &mut Link,
        request: &Request<G>,
        progress: Progress<G>,
    ) -> Result<Analysis<G::Move>, Break>;

    /// Notes that another game begins. False if only a restart can make the program forget.
    fn new_game(&mut self) -> bool;

    /// The line that asks the program to exit.
    fn farewell(&self) -> Option<&'static str>;
}

/// Makes a protocol's client for a program that has just started.
pub type NewClient<G> = fn() -> Box<dyn Client<G>>;

/// A program that is started when first needed, and again after any failure.
pub struct Outside<G: Game> {
    command: CommandLine,
    options: HostOptions,
    seed: u64,
    new_client: NewClient<G>,
    running: Option<(Link, Box<dyn Client<G>>)>,
}

impl<G: Game> Outside<G> {
    pub fn new(
        command: CommandLine,
        options: HostOptions,
        seed: u64,
        new_client: NewClient<G>,
    ) -> Self {
        Self { command, options, seed, new_client, running: None }
    }

    pub fn get_ready(&mut self, position: &G, limits: &Limits) -> Result<(), NotReady> {
        self.converse(position, limits, |_, _, _| Ok(())).map(drop)
    }

    pub fn think(
        &mut self,
        position: &G,
        limits: &Limits,
        progress: Progress<G>,
    ) -> Result<Analysis<G::Move>, BotError> {
        let Some(&any_move) = position.legal_moves().first() else {
            return Ok(Analysis::of(Vec::new()));
        };
        let answer = self.converse(position, limits, |client, link, request| {
            client.ask(link, request, progress)
        });
        let answer = answer.map_err(|(NotReady::Failed(error) | NotReady::Unfit(error))| error)?;
        Ok(answer.unwrap_or_else(|| {
            let why = limits.reasons.then(|| "stopped before the program answered".to_owned());
            Analysis::of(vec![Line { why, ..Line::new(any_move, 0.0) }])
        }))
    }

    pub fn new_game(&mut self, seed: u64) {
        self.seed = seed;
        if self.running.as_mut().is_some_and(|(_, client)| !client.new_game()) {
            self.close();
        }
    }

    /// What `talk` gets from the prepared program; nothing if it was stopped first.
    fn converse<T>(
        &mut self,
        position: &G,
        limits: &Limits,
        talk: impl FnOnce(&mut dyn Client<G>, &mut Link, &Request<G>) -> Result<T, Break>,
    ) -> Result<Option<T>, NotReady> {
        let (mut link, mut client) = match self.running.take() {
            Some(running) => running,
            None => (self.start().map_err(NotReady::Unfit)?, (self.new_client)()),
        };
        let request = Request { position, limits, options: &self.options };
        let prepared = client.prepare(&mut link, &request);
        // After a break the program may still answer the old question, so it is never asked another.
        match prepared.and_then(|()| talk(client.as_mut(), &mut link, &request)) {
            Ok(answer) => {
                self.running = Some((link, client));
                Ok(Some(answer))
            }
            Err(Break::Stopped) => Ok(None),
            Err(Break::Fault(reason)) => Err(NotReady::Failed(link.abandon(&reason))),
            Err(Break::Unfit(reason)) => {
                Err(NotReady::Unfit(BotError::new(link.abandon(&reason).reason)))
            }
        }
    }

    fn start(&self) -> Result<Link, BotError> {
        let mut command = self.command.piped();
        command.env("PARLOR_SEED", self.seed.to_string());
        Link::start(command, &self.command.name(), self.options.log.clone()).map_err(|error| {
            BotError::new(format!(
                "cannot be started: {error}; if it is a script, name its interpreter, as in `python3 bot.py`"
            ))
        })
    }

    fn close(&mut self) {
        if let Some((link, client)) = self.running.take() {
            link.part(client.farewell());
        }
    }
}

impl<G: Game> Drop for Outside<G> {
    fn drop(&mut self) {
        self.close();
    }
}
