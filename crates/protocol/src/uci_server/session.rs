//! The conversation with a GUI. It never waits for the bot, so `stop` is always heard at once.

use std::sync::mpsc::{Sender, channel};

use parlor_base::{Stop, text};
use parlor_chess::ChessGame;

use super::command::{Command, Go, read_position};
use super::options::{OPTIONS, Settings};
use super::voice::Voice;
use super::worker::{Job, Search};
use crate::{AUTHOR, VERSION};

/// The handles on a search that may not have answered yet.
struct Pending {
    stop: Stop,
    ponder_hit: Option<Stop>,
    /// Holds the answer back for as long as it is kept.
    hold: Option<Sender<()>>,
    infinite: bool,
    endless: bool,
    answered: Stop,
}

pub struct Session<'a> {
    voice: &'a Voice<'a>,
    /// `None` once the worker has been told that no more are coming.
    jobs: Option<Sender<Job>>,
    settings: Settings,
    game: Option<ChessGame>,
    pending: Vec<Pending>,
}

impl<'a> Session<'a> {
    pub fn new(voice: &'a Voice<'a>, jobs: Sender<Job>) -> Self {
        let game = Some(ChessGame::new());
        Self { voice, jobs: Some(jobs), settings: Settings::default(), game, pending: Vec::new() }
    }

    /// Acts on a line, and returns whether to go on.
    pub fn hear(&mut self, line: &str) -> bool {
        self.pending.retain(|search| !search.answered.requested());
        let voice = self.voice;
        let words: Vec<_> = line.split_whitespace().collect();
        match Command::find(&words) {
            Some(Command::Uci) => self.introduce(),
            Some(Command::IsReady) if self.is_searching() => voice.say("readyok"),
            Some(Command::IsReady) => self.queue(Job::AnswerReady),
            Some(Command::SetOption(words)) => match self.settings.set(words) {
                Ok(upkeep) => upkeep.into_iter().for_each(|upkeep| self.queue(Job::Upkeep(upkeep))),
                Err(error) => voice.note(error),
            },
            Some(Command::NewGame) => self.queue(Job::NewGame),
            Some(Command::Position(words)) => {
                self.game =
                    read_position(words, self.settings.chess960, &mut |error| voice.note(error));
            }
            Some(Command::Go(words)) => self.go(words),
            Some(Command::Stop) => self.stop(|_| true),
            Some(Command::PonderHit) => self.ponder_hit(),
            Some(Command::Bench) => self.queue(Job::Bench),
            Some(Command::Quit) => return false,
            None if !words.is_empty() => {
                voice.note(format_args!("unknown command `{}`", text::excerpt(line)))
            }
            None | Some(Command::Ignored) => {}
        }
        true
    }

    /// Stops what only a command could have stopped, and lets the worker leave when it is done.
    pub fn wind_down(&mut self) {
        self.stop(|search| search.endless);
        self.jobs = None;
    }

    fn introduce(&self) {
        self.voice.say(format_args!("id name Parlor {VERSION}"));
        self.voice.say(format_args!("id author {AUTHOR}"));
        OPTIONS.iter().for_each(|option| self.voice.say(option));
        self.voice.say("uciok");
    }

    fn is_searching(&self) -> bool {
        self.pending.iter().any(|search| !search.stop.requested())
    }

    fn queue(&self, job: Job) {
        if self.jobs.as_ref().is_some_and(|jobs| jobs.send(job).is_err()) {
            self.voice.note("the search has crashed; restart the engine");
        }
    }

    fn go(&mut self, words: &[&str]) {
        self.stop(|search| search.endless);
        let (settings, game) = (self.settings, self.game.clone());
        let go = Go::read(words, game.as_ref().unwrap_or(&ChessGame::new()), &mut |error| {
            self.voice.note(error)
        });
        let endless = go.is_endless();
        let Go { mut request, infinite, ponder } = go;
        request.overhead = settings.overhead;
        request.ponder_hit = ponder.then(Stop::default);
        let limits = &mut request.limits;
        (limits.threads, limits.lines) = (settings.threads as usize, settings.lines as usize);
        limits.time = limits.time.map(|time| time - settings.overhead.min(time / 20));
        let (holder, hold) = channel();
        let answered = Stop::default();
        self.pending.push(Pending {
            stop: limits.stop.clone(),
            ponder_hit: request.ponder_hit.clone(),
            hold: (infinite || ponder).then_some(holder),
            infinite,
            endless,
            answered: answered.clone(),
        });
        self.queue(Job::Search(Box::new(Search { game, request, settings, hold, answered })));
    }

    fn ponder_hit(&mut self) {
        for search in &mut self.pending {
            if let Some(hit) = search.ponder_hit.take().filter(|_| !search.infinite) {
                hit.request();
                (search.hold, search.endless) = (None, false);
            }
        }
    }

    fn stop(&mut self, wanted: impl Fn(&Pending) -> bool) {
        for search in self.pending.iter_mut().filter(|search| wanted(search)) {
            search.stop.request();
            search.hold = None;
        }
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        self.stop(|_| true);
    }
}
