//! A bot that thinks while the screen stays alive.

use std::sync::{Arc, Mutex, PoisonError};

use parlor_base::{Analysis, Bot, BotError, Game, Limits};

use crate::worker::{Job, Waker, finished};

pub(crate) type Answer<G> = Result<Analysis<<G as Game>::Move>, BotError>;

/// A bot and the one question that it is working on.
pub(crate) struct Thinker<G: Game> {
    job: Option<Job<Answer<G>, Analysis<G::Move>>>,
    bot: Arc<Mutex<Box<dyn Bot<G>>>>,
    so_far: Option<Analysis<G::Move>>,
}

impl<G: Game> Thinker<G> {
    pub fn new(bot: Box<dyn Bot<G>>) -> Self {
        Self { job: None, bot: Arc::new(Mutex::new(bot)), so_far: None }
    }

    /// Sets the bot to work on `position`, in place of any earlier question.
    pub fn ask(&mut self, position: G, limits: Limits, waker: &Waker) {
        self.cancel();
        let bot = self.bot.clone();
        self.job = Some(Job::spawn(waker, move |stop, progress| {
            let mut bot = bot.lock().unwrap_or_else(PoisonError::into_inner);
            bot.think(&position, &Limits { stop, ..limits }, &mut |so_far| {
                progress.post(so_far.clone())
            })
        }));
    }

    /// Withdraws the question; its answer will never be seen.
    pub fn cancel(&mut self) {
        self.job = None;
        self.so_far = None;
    }

    /// Asks for the best move found so far.
    pub fn hurry(&self) {
        self.job.iter().for_each(Job::hurry);
    }

    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }

    /// The answer, once, when it is ready.
    pub fn poll(&mut self) -> Option<Answer<G>> {
        if let Some(so_far) = self.job.as_ref()?.progress() {
            self.so_far = Some(so_far);
        }
        finished(&mut self.job).inspect(|_| self.so_far = None)
    }

    /// The bot's provisional answer, as of the last poll.
    pub fn so_far(&self) -> Option<&Analysis<G::Move>> {
        self.so_far.as_ref()
    }
}
