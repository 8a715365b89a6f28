//! A bot at the board, with its limits and its clock.

use std::time::{Duration, Instant};

use parlor_base::{Analysis, Bot, BotError, Limits, Stop};
use parlor_protocol::host::{AnyBot, Hosted, NotReady};

use super::Abort;
use crate::clock::Clock;
use crate::{Entrant, Plan, Thinking};

/// Why a bot's turn gave no move.
pub enum Miss {
    Fault(BotError),
    FlagFell(BotError),
    Abort(Abort),
}

/// One side of one game.
pub struct Seat<'a, G: Hosted> {
    entrant: &'a Entrant,
    bot: &'a mut AnyBot<G>,
    limits: Limits,
    clock: Option<Clock>,
    thinking: Thinking,
    /// The seed of the new game, until the bot has been told of it.
    untold: Option<u64>,
}

impl<'a, G: Hosted> Seat<'a, G> {
    pub fn new(
        plan: &'a Plan,
        place: usize,
        bot: &'a mut AnyBot<G>,
        seed: u64,
        stop: &Stop,
    ) -> Self {
        let entrant = &plan.bots[place];
        let margin = Duration::from_millis(plan.margin_ms);
        Self {
            entrant,
            bot,
            limits: Limits {
                threads: entrant.threads,
                stop: stop.clone(),
                ..entrant.pace.limits()
            },
            clock: entrant.pace.clock.map(|control| Clock::new(control, margin)),
            thinking: Thinking::default(),
            untold: Some(seed),
        }
    }

    pub fn entrant(&self) -> &Entrant {
        self.entrant
    }

    /// The time on the clock, if there is one.
    pub fn remaining(&self) -> Option<Duration> {
        self.clock.map(|clock| clock.remaining())
    }

    /// The time taken, where it matters. Elsewhere it would only make equal games differ.
    pub fn thinking(&self) -> Option<Thinking> {
        self.entrant.pace.is_timed().then_some(self.thinking)
    }

    /// The bot's answer. Only its thinking is charged to its clock.
    pub fn ask(
        &mut self,
        position: &G,
        opponent_remaining: Option<Duration>,
    ) -> Result<Analysis<G::Move>, Miss> {
        self.limits.clock = self.clock.map(|clock| clock.reading(opponent_remaining));
        let answer = self.get_ready(position).and_then(|()| self.think(position));
        // An answer that was cut short is not the move that the bot would have played.
        if self.limits.stop.requested() { Err(Miss::Abort(Abort::Stopped)) } else { answer }
    }

    fn get_ready(&mut self, position: &G) -> Result<(), Miss> {
        if let Some(seed) = self.untold.take() {
            self.bot.new_game(seed).map_err(Miss::Fault)?;
        }
        self.bot.get_ready(position, &self.limits).map_err(|not_ready| match not_ready {
            NotReady::Failed(error) => Miss::Fault(error),
            NotReady::Unfit(error) => self.unfit(&error),
        })
    }

    fn think(&mut self, position: &G) -> Result<Analysis<G::Move>, Miss> {
        let began = Instant::now();
        let answer = self.bot.analyze(position, &self.limits);
        let spent = began.elapsed();
        let analysis = answer.map_err(|error| match self.bot.is_built_in() {
            true => self.unfit(&error),
            false => Miss::Fault(error),
        })?;
        self.thinking += Thinking { moves: 1, microseconds: spent.as_micros() as u64 };
        if let Some(Err(overdrawn)) = self.clock.as_mut().map(|clock| clock.charge(spent)) {
            let reason = format!("ran out of time by {} ms", overdrawn.as_millis());
            return Err(Miss::FlagFell(BotError::new(reason)));
        }
        Ok(analysis)
    }

    fn unfit(&self, error: &BotError) -> Miss {
        Miss::Abort(Abort::Unfit(format!("{}: {error}", self.entrant.name)))
    }
}
