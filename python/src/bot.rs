//! Parlor's own bots, and outside programs, as Python objects.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use parlor_base::{Analysis, BotSpec, Limits, Message, Rng};
use parlor_catalog::{Listing, Player};
use pyo3::prelude::*;

use crate::waiting::patiently;
use crate::{Error, bad_value, position};

const MOST_LINES: usize = 1000;
const MOST_DEPTH: u32 = 200;

/// A bot as the command line names it: "level3", "best", "textbook:depth=4", "exec:stockfish".
///
/// Call it with a position for its move. `time` is in milliseconds. The limits are for each move,
/// and with none it keeps its own pace.
#[pyclass(module = "parlor")]
pub struct Bot {
    spec: BotSpec,
    seed: u64,
    limits: Limits,
    /// Made when it is first shown a position of its game.
    player: Mutex<Option<(&'static Listing, Box<dyn Player>)>>,
}

/// A move and what a bot makes of it.
#[pyclass(module = "parlor", frozen)]
pub struct Line {
    /// The move.
    #[pyo3(get, name = "move")]
    first: String,
    /// The move as a person would write it.
    #[pyo3(get)]
    name: String,
    /// Higher is better for the side to move; in chess, pawns. None if the bot gives no scores.
    #[pyo3(get)]
    score: Option<f64>,
    /// The reason, in a sentence.
    #[pyo3(get)]
    why: Option<String>,
    /// The play expected after the move.
    #[pyo3(get)]
    rest: Vec<String>,
}

#[pymethods]
impl Line {
    fn __repr__(&self) -> String {
        let score = self.score.map(|score| format!(" {score:+.2}")).unwrap_or_default();
        let why = self.why.as_ref().map(|why| format!(": {why}")).unwrap_or_default();
        format!("<Line {}{score}{why}>", self.name)
    }
}

#[pymethods]
impl Bot {
    #[new]
    #[pyo3(signature = (name = "best", *, time = None, nodes = None, depth = None, seed = None))]
    fn new(
        name: &str,
        time: Option<u32>,
        nodes: Option<u64>,
        depth: Option<u32>,
        seed: Option<u64>,
    ) -> PyResult<Self> {
        if time == Some(0)
            || nodes == Some(0)
            || depth.is_some_and(|depth| !(1..=MOST_DEPTH).contains(&depth))
        {
            return Err(bad_value(format!(
                "a limit is at least 1, and depth at most {MOST_DEPTH}"
            )));
        }
        let time = time.map(|ms| Duration::from_millis(ms.into()));
        Ok(Self {
            spec: name.parse().map_err(bad_value)?,
            seed: seed.unwrap_or_else(Rng::fresh_seed),
            limits: Limits { time, nodes, depth, ..Limits::default() },
            player: Default::default(),
        })
    }

    fn __call__(&mut self, position: &Bound<'_, PyAny>) -> PyResult<String> {
        let lines = self.think(position, self.limits.clone())?;
        lines.into_iter().next().map(|line| line.first).ok_or_else(|| bad_value("the game is over"))
    }

    /// The bot's best moves, best first and with reasons; none once the game is over.
    #[pyo3(signature = (position, lines = 3))]
    fn analyze(&mut self, position: &Bound<'_, PyAny>, lines: usize) -> PyResult<Vec<Line>> {
        if !(1..=MOST_LINES).contains(&lines) {
            return Err(bad_value(format!("lines is 1 to {MOST_LINES}")));
        }
        self.think(position, self.limits.clone().explained(lines))
    }

    /// Forgets earlier games, and takes its chances from `seed` from now on.
    fn new_game(&mut self, py: Python<'_>, seed: u64) -> PyResult<()> {
        self.seed = seed;
        let Ok(Some((_, player))) = self.player.get_mut() else { return Ok(()) };
        py.detach(|| player.new_game(seed)).map_err(|error| Error::new_err(error.reason))
    }

    #[getter]
    fn __name__(&self) -> String {
        self.spec.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Bot {}>", self.spec)
    }
}

impl Bot {
    fn think(&mut self, object: &Bound<'_, PyAny>, limits: Limits) -> PyResult<Vec<Line>> {
        let (listing, position) = position::from_python(object)?;
        // A stack that has topped out may still have room for its next piece.
        if object.getattr("is_over")?.is_truthy()? {
            return Ok(Vec::new());
        }
        let slot = self.player.get_mut().unwrap_or_else(PoisonError::into_inner);
        let (_, player) = match slot.take().filter(|(own, _)| own.name == listing.name) {
            Some(kept) => slot.insert(kept),
            None => {
                let player = listing.rules.player(&self.spec, self.seed, &Default::default());
                slot.insert((listing, player.map_err(bad_value)?))
            }
        };
        let limits = Limits { stop: Default::default(), ..limits };
        let thought = patiently(object.py(), &limits.stop, |_working| {
            player.think(&*position, &limits, &mut |_| {})
        })?;
        let Analysis { lines, .. } = thought.map_err(|error| {
            Error::new_err(
                [format!("{} {}", self.spec, error.reason)]
                    .into_iter()
                    .chain(error.last_lines)
                    .collect::<Vec<_>>()
                    .join("\n"),
            )
        })?;
        let line = |line: parlor_base::Line<String>| Line {
            name: position.move_name(&line.first),
            score: line.is_scored.then_some(line.score),
            why: line.why.as_ref().map(Message::to_string),
            first: line.first,
            rest: line.rest,
        };
        Ok(lines.into_iter().map(line).collect())
    }
}
