//! One puzzle on a board.

use parlor_base::Record;
use parlor_catalog::Listing;
use parlor_store::Card;
use parlor_words::tr;

use super::pool::Held;
use super::{Sitting, mistakes};
use crate::activity::{Activity, Handled, Page, Prompt};
use crate::context::Context;
use crate::study::verdict_on;
use crate::training::attempt::Attempt;
use crate::view::Notes;
use crate::{Action, Command, Key};

pub(super) struct PuzzleScreen {
    sitting: Sitting,
    attempt: Attempt,
    /// Until the first try, which alone counts.
    unmarked: Option<Origin>,
    task: Notes,
    /// What is told once it is over.
    moral: Vec<String>,
}

enum Origin {
    Mistake(Card),
    Pool(Held),
}

impl PuzzleScreen {
    pub fn of_mistake(
        card: Card,
        record: &Record,
        sitting: &mut Sitting,
        cx: &Context,
    ) -> Option<Box<dyn Activity>> {
        let mistake = mistakes::verdict(&card, cx)?;
        let exercise = mistakes::exercise(record, &mistake)?;
        let played = exercise.start.move_name(&mistake.played);
        let task =
            tr!("puzzle-task", id = card.game_id, verdict = verdict_on(&played, mistake.judgement));
        Some(Box::new(Self {
            sitting: sitting.pass_on(),
            attempt: Attempt::new(record.game, exercise, Vec::new()),
            unmarked: Some(Origin::Mistake(card)),
            task: Notes { heading: tr!("puzzle-heading"), text: vec![task], ..Notes::default() },
            moral: mistake.why.iter().map(|why| tr!("puzzle-lesson", played, why)).collect(),
        }))
    }

    pub fn of_pool(game: &Listing, held: Held, sitting: Sitting) -> Box<dyn Activity> {
        let (exercise, known) = (held.puzzle.exercise.clone(), game.rules.themes());
        let side = exercise.start.side_name(exercise.solver());
        let shown = known.iter().filter(|info| info.theme.is_among(&held.puzzle.themes));
        let themes = Vec::from_iter(shown.map(|info| info.name.clone()));
        let rated = held.puzzle.rating.map(|rating| tr!("training-rated", rating));
        let moral =
            (!themes.is_empty()).then(|| tr!("training-themes", themes)).into_iter().chain(rated);
        Box::new(Self {
            sitting,
            attempt: Attempt::new(game.name, exercise, Vec::new()),
            task: Notes { heading: tr!("training-find-best", side), ..Notes::default() },
            moral: moral.collect(),
            unmarked: Some(Origin::Pool(held)),
        })
    }

    fn mark(&mut self, cx: &mut Context) {
        let Some(solved) = self.attempt.score() else { return };
        match self.unmarked.take() {
            Some(Origin::Mistake(card)) => self.sitting.mark(&card, solved, cx),
            Some(Origin::Pool(held)) => {
                self.sitting.count(solved);
                let change =
                    self.sitting.pool.as_ref().and_then(|pool| pool.mark(&held, solved, cx));
                self.moral.extend(change.map(|(before, after)| {
                    let change = format!("{:+}", after.round() as i64 - before.round() as i64);
                    tr!("training-own-rating", rating = after.round() as i64, change)
                }));
            }
            None => {}
        }
    }
}

impl Activity for PuzzleScreen {
    fn page(&self, cx: &Context) -> Page {
        let moral = if self.attempt.is_over() { self.moral.clone() } else { Vec::new() };
        self.attempt.page(self.sitting.title(), self.task.clone(), moral, cx)
    }

    fn actions(&self, _: &Context) -> Vec<Action> {
        let mut actions = self.attempt.actions();
        actions.insert(if self.attempt.is_over() { 0 } else { actions.len() }, Action::NextPuzzle);
        actions
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        match action {
            Action::NextPuzzle => self.sitting.go_on(cx),
            _ => self.attempt.act(action, cx),
        }
        self.mark(cx);
        Ok(())
    }

    fn handle(&mut self, command: Command, cx: &mut Context) -> Handled {
        match command {
            Command::Key(Key::Enter, _) | Command::Line(_) if self.attempt.is_over() => {
                self.sitting.go_on(cx)
            }
            _ => self.attempt.handle(&command, cx)?,
        }
        self.mark(cx);
        Ok(())
    }

    fn prompt(&self, _: &Context) -> Option<Prompt> {
        self.attempt.prompt()
    }

    fn help(&self, cx: &Context) -> Vec<(String, String)> {
        self.attempt.help(cx)
    }

    fn tick(&mut self, cx: &mut Context) {
        self.attempt.tick(cx);
        self.mark(cx);
    }

    fn is_busy(&self) -> bool {
        self.attempt.is_busy()
    }
}
