//! A mistake in Tetris, dealt back under the player's own keys.

use parlor_base::{Game, JudgedMove, Judgement, Limits, Line, Record};
use parlor_catalog::Typed;
use parlor_store::Card;
use parlor_tetris::live::{Replay, Turn};
use parlor_tetris::{Paint, Position};
use parlor_words::tr;
use web_time::Instant;

use super::judging::verdict_on;
use crate::activity::{Activity, Handled, Page, Prompt};
use crate::context::Context;
use crate::platform::Job;
use crate::tetris::{self, Steered, Steering};
use crate::training::Sitting;
use crate::view::{FieldView, Notes, Screen, Sidebar};
use crate::work::{Answer, Task};
use crate::{Action, Command, Interruption, Key, Stroke};

/// One piece to place. After each try it is back at the top.
pub(crate) struct TetrisPuzzle {
    sitting: Sitting,
    /// Until the first try, which alone counts.
    card: Option<Card>,
    record: Record,
    position: Typed<Position>,
    paint: Paint,
    steering: Steering,
    /// The review's verdict on the move played in the game.
    mistake: JudgedMove,
    played: String,
    best: String,
    /// The move tried, while a worker judges it.
    judge: Option<(String, Box<dyn Job<Answer>>)>,
    notes: Notes,
    answer: Option<String>,
}

impl TetrisPuzzle {
    pub fn set(
        card: Card,
        record: Record,
        sitting: &mut Sitting,
        cx: &Context,
    ) -> Option<Box<dyn Activity>> {
        let review = cx.store.review(card.game_id).ok()??;
        let mistake = review.moves.into_iter().find(|judged| judged.ply == card.ply)?;
        let Turn { position, paint, .. } =
            *Replay::of(&record).ok()?.turns().nth(card.ply.checked_sub(1)?)?;
        let coded: &dyn parlor_catalog::Position = &Typed(position);
        let best = coded.parse_move(&mistake.best).ok()?;
        let played = coded.parse_move(&mistake.played).ok()?;
        let notes = Notes {
            heading: tr!("puzzle-heading"),
            text: vec![tr!(
                "puzzle-task",
                id = card.game_id,
                verdict = verdict_on(&coded.move_name(&played), mistake.judgement)
            )],
            ..Notes::default()
        };
        let (sitting, card) = (sitting.pass_on(), Some(card));
        Some(Box::new(Self {
            sitting,
            card,
            record,
            position: Typed(position),
            paint,
            steering: Steering::new(&position, &paint, cx),
            mistake,
            played,
            best,
            judge: None,
            notes,
            answer: None,
        }))
    }

    /// The position, taking moves by their codes.
    fn coded(&self) -> &dyn parlor_catalog::Position {
        &self.position
    }

    fn field(&self, cx: &Context) -> FieldView {
        let position = &self.position.0;
        match self.answer.as_deref().and_then(|code| position.parse_move(code).ok()) {
            Some(answer) => FieldView {
                suggested: Some(tetris::shape_of(position, answer)),
                ..tetris::field_of(position, &self.paint)
            },
            None => self.steering.field(cx),
        }
    }

    fn mark(&mut self, solved: bool, cx: &mut Context) {
        if let Some(card) = self.card.take() {
            self.sitting.mark(&card, solved, cx);
        }
    }

    fn attempt(&mut self, played: String, cx: &mut Context) {
        // The review has judged these two, and a second opinion must not contradict it.
        if played == self.best {
            self.conclude(played, Judgement::Best, cx);
        } else if played == self.played {
            self.conclude(played, self.mistake.judgement, cx);
        } else {
            let task = Task::Judge {
                position: self.coded().written(),
                played: played.clone(),
                setup: self.record.setup.clone(),
            };
            self.judge = Some((played, cx.start(self.record.game, task, Limits::default())));
        }
    }

    fn conclude(&mut self, played: String, judgement: Judgement, cx: &mut Context) {
        let solved = !judgement.is_fault();
        self.mark(solved, cx);
        let verdict = verdict_on(&self.coded().move_name(&played), judgement);
        self.answer = solved.then_some(played);
        self.notes = Notes {
            heading: if solved { tr!("puzzle-solved", verdict) } else { verdict.to_string() },
            judgement: Some(judgement),
            text: if solved { self.lesson() } else { vec![tr!("puzzle-try-again")] },
            ..Notes::default()
        };
    }

    fn lesson(&self) -> Vec<String> {
        let played = self.coded().move_name(&self.played);
        self.mistake.why.iter().map(|why| tr!("puzzle-lesson", played, why)).collect()
    }
}

impl Activity for TetrisPuzzle {
    fn page(&self, cx: &Context) -> Page {
        let judging =
            Notes { heading: tr!("puzzle-judging"), provisional: true, ..Notes::default() };
        Page {
            title: self.sitting.title(),
            screen: Screen::Tetris(Box::new(self.steering.view(self.field(cx), cx))),
            sidebar: Sidebar {
                notes: Some(if self.is_busy() { judging } else { self.notes.clone() }),
                ..Sidebar::default()
            },
        }
    }

    fn actions(&self, _: &Context) -> Vec<Action> {
        match self.answer {
            Some(_) => vec![Action::NextPuzzle],
            None => vec![Action::Hint, Action::Reveal, Action::NextPuzzle],
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        self.judge = None;
        if action == Action::NextPuzzle {
            self.sitting.go_on(cx);
            return Ok(());
        }
        self.mark(false, cx);
        self.answer = (action == Action::Reveal).then(|| self.best.clone());
        let (heading, text) = match &self.answer {
            Some(best) => {
                (tr!("puzzle-answer", best = self.coded().move_name(best)), self.lesson())
            }
            None => (
                tr!("advice-hint"),
                Vec::from_iter(
                    self.coded()
                        .hints(&Line::unscored(self.best.clone()))
                        .iter()
                        .map(|hint| hint.words.to_string()),
                ),
            ),
        };
        self.notes = Notes { heading, text, ..Notes::default() };
        Ok(())
    }

    fn handle(&mut self, command: Command, cx: &mut Context) -> Handled {
        match (&self.answer, &command) {
            (Some(_), Command::Key(Key::Enter, _) | Command::Line(_)) => self.sitting.go_on(cx),
            (None, Command::Line(line)) => {
                let played = self.coded().parse_move(line)?;
                self.attempt(played, cx);
            }
            _ => {}
        }
        Ok(())
    }

    fn intercept(&mut self, key: Key, stroke: Stroke, cx: &mut Context) -> bool {
        match self.steering.stroke(key, stroke, cx) {
            Steered::Ignored => return false,
            Steered::Moved => {}
            Steered::Locked(_) if self.answer.is_some() => self.sitting.go_on(cx),
            Steered::Locked(turn) => {
                self.steering.set(&self.position.0, &self.paint);
                let played = self.position.0.record_code(turn.lock.placement);
                self.attempt(played, cx);
            }
        }
        true
    }

    fn rebound(&self, action: Action, cx: &Context) -> Option<Key> {
        self.steering.keys(cx).rebound(action)
    }

    fn next_deadline(&self, _: &Context) -> Option<Instant> {
        self.steering.next_deadline()
    }

    fn prompt(&self, cx: &Context) -> Option<Prompt> {
        (self.answer.is_none() && cx.is_plain()).then(|| Prompt::Move(tr!("board-your-move")))
    }

    fn help(&self, cx: &Context) -> Vec<(String, String)> {
        self.steering.keys(cx).help()
    }

    fn tick(&mut self, cx: &mut Context) {
        self.steering.tick(cx);
        let Some((played, answer)) =
            self.judge.as_mut().and_then(|(played, job)| Some((played.clone(), job.poll()?)))
        else {
            return;
        };
        self.judge = None;
        match answer {
            Answer::Judged(judged) => self.conclude(played, judged.judgement, cx),
            Answer::Refused(error) => cx.complain(error),
            _ => {}
        }
    }

    fn is_busy(&self) -> bool {
        self.judge.is_some()
    }

    fn interrupt(&mut self, _: Interruption, cx: &mut Context) {
        self.steering.let_go(cx);
    }

    fn covered(&mut self, cx: &mut Context) {
        self.steering.let_go(cx);
    }
}
