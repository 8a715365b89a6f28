//! A bot that thinks in the background, in ever longer rounds, and always has an answer ready.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use parlor_base::{Analysis, Bot, Limits, Stop};
use parlor_tetris::{Placement, Position};

/// The first round is all that a `suggest` can have to wait for.
const FIRST_ROUND: Duration = Duration::from_micros(500);
const LONGEST_ROUND: Duration = Duration::from_secs(1);
/// The share of the last wait for `suggest` that the second round takes, so as to end just in time.
const SHARE_OF_WAIT: f64 = 0.9;
/// Moves to suggest, in case the front end's rules allow fewer than ours.
const MOVES: usize = 5;

type Answer = Analysis<Placement>;

struct Task {
    position: Position,
    expected_wait: Duration,
    stop: Stop,
    answers: Sender<Answer>,
}

struct Pondering {
    position: Position,
    /// When it began, until the first `suggest`.
    began: Option<Instant>,
    stop: Stop,
    answers: Receiver<Answer>,
    latest: Option<Answer>,
}

impl Drop for Pondering {
    fn drop(&mut self) {
        self.stop.request();
    }
}

/// The handle to the thread, which ends when this is dropped.
pub struct Thinker {
    tasks: Sender<Task>,
    pondering: Option<Pondering>,
    last_wait: Duration,
}

impl Thinker {
    pub fn new(mut bot: Box<dyn Bot<Position>>) -> Self {
        let (tasks, inbox) = mpsc::channel::<Task>();
        thread::spawn(move || inbox.iter().for_each(|task| task.work(&mut *bot)));
        Self { tasks, pondering: None, last_wait: Duration::ZERO }
    }

    /// Turns to `position`, unless it is there already.
    pub fn ponder(&mut self, position: Option<Position>) {
        if self.pondering.as_ref().map(|pondering| pondering.position) == position {
            return;
        }
        self.pondering = position.and_then(|position| {
            let ((sender, answers), stop) = (mpsc::channel(), Stop::default());
            let task = Task {
                position,
                expected_wait: self.last_wait,
                stop: stop.clone(),
                answers: sender,
            };
            self.tasks.send(task).ok()?;
            Some(Pondering { position, began: Some(Instant::now()), stop, answers, latest: None })
        });
    }

    /// The answer of the last round that has ended.
    pub fn answer(&mut self) -> Option<&Answer> {
        let Pondering { began, answers, latest, .. } = self.pondering.as_mut()?;
        self.last_wait = began.take().map_or(self.last_wait, |began| began.elapsed());
        let first = latest.take().or_else(|| answers.recv().ok());
        *latest = answers.try_iter().last().or(first);
        latest.as_ref()
    }
}

impl Task {
    fn work(self, bot: &mut dyn Bot<Position>) {
        let (mut time, mut nodes) = (FIRST_ROUND, None);
        while !self.stop.requested() {
            let limits = Limits { lines: MOVES, stop: self.stop.clone(), ..Limits::time(time) };
            let Ok(answer) = bot.analyze(&self.position, &limits) else { return };
            // A bot that makes no use of more time has said all that it will.
            let is_last =
                time == LONGEST_ROUND || nodes.replace(answer.nodes) == Some(answer.nodes);
            if self.answers.send(answer).is_err() || is_last {
                return;
            }
            time = (2 * time).max(self.expected_wait.mul_f64(SHARE_OF_WAIT)).min(LONGEST_ROUND);
        }
    }
}
