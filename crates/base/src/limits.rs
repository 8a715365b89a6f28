use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// The most threads that a bot or a command may be given.
pub const MAX_THREADS: usize = 256;

/// A request to stop, shared by all its clones.
#[derive(Clone, Debug, Default)]
pub struct Stop {
    level: Arc<AtomicU8>,
    watch: Option<fn(&Self)>,
}

impl Stop {
    const HURRIED: u8 = 1;
    const URGENT: u8 = 2;

    /// For a thread that shares no memory: whenever it is asked, `watch` first looks for a request.
    pub fn watched(watch: fn(&Self)) -> Self {
        Self { watch: Some(watch), ..Self::default() }
    }

    /// Asks whoever holds a clone to finish with what it has.
    pub fn request(&self) {
        self.level.store(Self::URGENT, Ordering::Relaxed);
    }

    /// The same, except that a bot which has no answer before it is done may go on to the end.
    pub fn hurry(&self) {
        self.level.fetch_max(Self::HURRIED, Ordering::Relaxed);
    }

    /// Whether stopping has been asked for, in either way.
    #[inline]
    pub fn requested(&self) -> bool {
        self.level() >= Self::HURRIED
    }

    /// Whether it was by [`Stop::request`].
    pub fn is_urgent(&self) -> bool {
        self.level() == Self::URGENT
    }

    #[inline]
    fn level(&self) -> u8 {
        self.watch.inspect(|watch| watch(self));
        self.level.load(Ordering::Relaxed)
    }
}

/// A game clock as the side to move sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClockReading {
    /// The mover's time.
    pub remaining: Duration,
    /// The other side's time.
    pub opponent_remaining: Duration,
    /// Added after each move.
    pub increment: Duration,
    /// Moves until more time is added, where the time control has such a stage.
    pub moves_to_go: Option<u32>,
}

/// How long a bot may think and what is wanted of it. The first limit reached ends the search.
///
/// With no limit set, a bot keeps its own pace, which for `best` is at most about a second.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// Time for this move.
    pub time: Option<Duration>,
    /// Nodes for this move. On one thread the answer is then the same on any machine.
    pub nodes: Option<u64>,
    /// Depth in plies or pieces.
    pub depth: Option<u32>,
    /// A clock that the bot shares out by itself.
    pub clock: Option<ClockReading>,
    /// How many of the best moves are wanted.
    pub lines: usize,
    /// Whether each line should carry a reason.
    pub reasons: bool,
    /// Whether the lines are only to be read, so that a model of people ranks in place of drawing.
    pub is_survey: bool,
    /// Threads that the bot may use.
    pub threads: usize,
    /// Ends the search early; the bot still answers with a legal move.
    #[serde(skip)]
    pub stop: Stop,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: None,
            nodes: None,
            depth: None,
            clock: None,
            lines: 1,
            reasons: false,
            is_survey: false,
            threads: 1,
            stop: Stop::default(),
        }
    }
}

impl Limits {
    /// A limit on time alone.
    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }

    /// A limit on nodes alone.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// The same limits, asking for the best `lines` moves with a reason each.
    #[must_use]
    pub fn explained(self, lines: usize) -> Self {
        Self { lines, reasons: true, ..self }
    }

    /// Whether the pace is left to the bot.
    pub fn is_unset(&self) -> bool {
        self.time.is_none() && self.nodes.is_none() && self.depth.is_none() && self.clock.is_none()
    }
}
