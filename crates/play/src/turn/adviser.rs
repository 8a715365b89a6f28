//! The coach during play: hints, and the reasons for a bot's move.

use std::time::Duration;

use parlor_base::{BotSpec, Limits, Line, Stop};

use super::opponent::Decision;
use crate::board::BoardGame;
use crate::view::{Arrow, ArrowMeaning, BoardView, Cell, CellValue, Notes};
use crate::worker::{Job, Waker, finished};

const HINT_TIME: Duration = Duration::from_millis(500);
const WHY_TIME: Duration = Duration::from_millis(700);
const CANDIDATES: usize = 3;

/// Words, and the marks on the board that go with them.
#[derive(Clone, Default)]
struct Advice {
    notes: Notes,
    arrows: Vec<Arrow>,
    values: Vec<(Cell, CellValue)>,
}

/// Advice about the present position, shown a stage at a time.
#[derive(Default)]
pub(super) struct Adviser {
    job: Option<Job<Vec<Advice>>>,
    stages: Vec<Advice>,
    stage: usize,
    is_hint: bool,
}

impl Adviser {
    /// First what to look at; asked again, the move.
    pub fn hint<G: BoardGame>(&mut self, game: &G, waker: &Waker) {
        if self.is_hint {
            self.stage = 1;
            return;
        }
        let game = game.clone();
        *self = Self {
            job: Some(Job::spawn(waker, move |stop, _| hint_stages(&game, stop))),
            is_hint: true,
            ..Self::default()
        };
    }

    pub fn why<G: BoardGame>(&mut self, decision: Decision<G>, waker: &Waker) {
        *self = Self {
            job: Some(Job::spawn(waker, move |stop, _| vec![reasons(&decision, stop)])),
            ..Self::default()
        };
    }

    pub fn list_moves<G: BoardGame>(&mut self, game: &G) {
        let mut names: Vec<_> =
            game.legal_moves().into_iter().map(|played| game.move_name(played)).collect();
        names.sort();
        let notes = Notes {
            heading: "Legal moves".to_owned(),
            text: vec![names.join(" ")],
            ..Notes::default()
        };
        *self = Self { stages: vec![Advice { notes, ..Advice::default() }], ..Self::default() };
    }

    pub fn tick(&mut self) {
        if let Some(stages) = finished(&mut self.job) {
            self.stages = stages;
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Marks the advice on `board`, and gives its words.
    pub fn show(&self, board: &mut BoardView) -> Option<Notes> {
        if self.is_busy() {
            return Some(Notes {
                heading: "Looking".to_owned(),
                provisional: true,
                ..Notes::default()
            });
        }
        let advice = self.stages.get(self.stage)?;
        board.arrows.extend(&advice.arrows);
        for &(cell, value) in &advice.values {
            board.square_mut(cell).value = Some(value);
        }
        Some(advice.notes.clone())
    }
}

fn lines_of<G: BoardGame>(bot: &BotSpec, game: &G, limits: &Limits) -> Vec<Line<G::Move>> {
    let analysis = G::bot(bot, 0).ok().and_then(|mut bot| bot.analyze(game, limits).ok());
    analysis.map(|analysis| analysis.lines).unwrap_or_default()
}

fn hint_stages<G: BoardGame>(game: &G, stop: Stop) -> Vec<Advice> {
    let limits = Limits { stop, ..Limits::time(HINT_TIME).explained(1) };
    let Some(best) = lines_of(&BotSpec::named("best"), game, &limits).into_iter().next() else {
        return Vec::new();
    };
    let heading = "Hint".to_owned();
    let text = vec![game.nudge(best.first), "Ask again for the move.".to_owned()];
    let nudge = Advice {
        notes: Notes { heading: heading.clone(), text, ..Notes::default() },
        ..Advice::default()
    };
    let answer = Advice {
        notes: Notes { heading, candidates: vec![game.candidate(&best)], ..Notes::default() },
        arrows: game.line_arrows(best.moves().copied()),
        values: game.cell_values(&limits),
    };
    vec![nudge, answer]
}

/// The move as the bot saw it, then what a second look by the same bot ranks beside it.
fn reasons<G: BoardGame>(decision: &Decision<G>, stop: Stop) -> Advice {
    let Decision { bot, position, line, .. } = decision;
    let limits = Limits { stop, ..Limits::time(WHY_TIME).explained(CANDIDATES) };
    let others =
        lines_of(bot, position, &limits).into_iter().filter(|other| other.first != line.first);
    let lines: Vec<_> = std::iter::once(line.clone()).chain(others).take(CANDIDATES).collect();
    let notes = Notes {
        heading: format!("Why {} played {}", bot.name(), position.move_name(line.first)),
        candidates: lines.iter().map(|line| position.candidate(line)).collect(),
        ..Notes::default()
    };
    let arrows =
        lines[1..].iter().map(|other| position.arrow(other.first, ArrowMeaning::Other)).collect();
    Advice { notes, arrows, values: Vec::new() }
}
