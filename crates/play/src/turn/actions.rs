//! What can be asked for during a game in turns, and what it does.

use std::time::Duration;

use parlor_base::{Ending, GameResult, InputError, message};
use parlor_words::tr;

use super::{TurnFlow, seating};
use crate::activity::{Handled, on_offer};
use crate::analysis::{Aim, Place, Visit};
use crate::context::{Context, Copied, Destination, YES};
use crate::view::BoardStyle;
use crate::{Action, GameRequest, Seating, library, rating};

const PACES: (Duration, Duration) = (Duration::from_millis(25), Duration::from_millis(6400));

impl TurnFlow {
    pub(super) fn offered(&self) -> Vec<Action> {
        use Action::*;
        let recorded = &self.recorded;
        let (over, watching) = (recorded.is_over(), self.own_side().is_none());
        let (playing, moved) = (!over && !watching, recorded.game().plies() > 0);
        let can_pause = !over && (watching || recorded.clock().is_some());
        let has_stones = recorded.game().diagram().style == BoardStyle::Stones;
        let usual = on_offer(&[
            (Resume, recorded.is_paused()),
            (Review, over && moved),
            (New, over),
            (Hint, self.is_own_turn() && recorded.game().bargain().is_none()),
            (MoveNow, playing && !self.is_own_turn()),
            (Undo, !watching && (!over || recorded.game().outcome().is_some())),
            (Pause, can_pause && !recorded.is_paused()),
            (Faster, watching && !over),
            (Slower, watching && !over),
            (Why, self.bots.iter().any(Option::is_some)),
            (Keep, !recorded.is_kept()),
            (New, !over),
            (Resign, playing),
            (Draw, playing && recorded.game().men_move()),
            (Flip, recorded.game().men_move()),
            (Numbers, has_stones),
            (EvaluationBar, true),
            (Moves, self.is_own_turn()),
            (Study, true),
            (CopyPosition, true),
            (CopyGame, true),
        ]);
        self.open_bids().map(|(action, _)| action).chain(usual).collect()
    }

    pub(super) fn perform(&mut self, action: Action, cx: &mut Context) -> Handled {
        match action {
            Action::New => self.start_again(cx)?,
            Action::Undo => self.undo(cx)?,
            Action::Hint => {
                self.looking_back = None;
                self.recorded.mark_assisted(cx);
                self.adviser.hint(self.request.game, self.recorded.game(), cx);
            }
            Action::Why => self.explain(cx)?,
            Action::Moves => self.adviser.list_moves(self.recorded.game()),
            Action::Draw => self.offer_draw(cx),
            Action::Resign if cx.is_plain() => self.take_answer(action, YES, cx)?,
            Action::Resign => cx.confirm(action, tr!("board-resign")),
            Action::MoveNow => self.bots.iter_mut().flatten().for_each(|bot| bot.hurry(cx.now)),
            _ if let Some((_, bid)) = self.open_bids().find(|open| open.0 == action) => {
                self.bid(bid, cx)
            }
            Action::Flip => self.flipped = !self.flipped,
            Action::EvaluationBar => {
                let shown = !cx.settings.coach.evaluation_bar;
                cx.change_settings(|settings| settings.coach.evaluation_bar = shown);
                self.evaluator = super::Evaluator::new();
                if shown && self.own_side().is_some() {
                    self.recorded.mark_assisted(cx);
                }
            }
            Action::Pause | Action::Resume => self.set_paused(action == Action::Pause, cx),
            Action::Faster | Action::Slower => {
                let factor = if action == Action::Faster { 0.5 } else { 2.0 };
                self.pace = self.pace.mul_f64(factor).clamp(PACES.0, PACES.1);
                cx.tell(tr!("board-pace", ms = self.pace.as_millis()));
            }
            Action::Keep => {
                self.recorded.keep(cx);
                cx.tell(tr!("flow-kept"));
            }
            Action::CopyPosition => cx.copy(
                Copied::Position,
                self.recorded.game().rewound(self.plies_shown()).copied_position(),
            ),
            Action::CopyGame => {
                cx.copy(Copied::Game, library::copied_game(self.recorded.record())?)
            }
            Action::Study => {
                if self.own_side().is_some() {
                    self.recorded.mark_assisted(cx);
                }
                let game =
                    Visit::of(self.recorded.record().clone(), self.recorded.id(), Aim::Study);
                cx.open(game.placed(Place::After(self.plies_shown())));
            }
            Action::Review => cx.open(Destination::Review(
                self.recorded.record().clone().into(),
                self.recorded.id(),
            )),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn take_answer(
        &mut self,
        about: Action,
        choice: usize,
        cx: &mut Context,
    ) -> Handled {
        let Some(side) = self.own_side().filter(|_| !self.recorded.is_over()) else {
            return Ok(());
        };
        match (about, choice) {
            (Action::Resign, YES) if !self.recorded.game().can_win(side.other()) => {
                self.end(GameResult::Draw, Ending::RESIGNATION_DRAW, cx)
            }
            (Action::Resign, YES) => {
                self.end(GameResult::won_by(side.other()), Ending::RESIGNATION, cx)
            }
            (Action::Draw, YES) => self.end(GameResult::Draw, Ending::AGREEMENT, cx),
            (Action::Draw, _) => cx.tell(tr!("board-draw-declined")),
            // The question was how well the player plays.
            (Action::New, _) if !cx.is_plain() => {
                rating::take_word(self.request.game, choice, cx);
                let game =
                    seating::start_with_seed(&self.request, self.recorded.record().seed, cx)?;
                // If the answer could not be stored, it would be asked for without end.
                cx.question = None;
                cx.replace(game);
            }
            // The question was whether to move first.
            (Action::New, YES) => {}
            (Action::New, _) => {
                let request = GameRequest {
                    seating: Seating::Player(Some(side.other())),
                    ..self.request.clone()
                };
                let game = seating::start_with_seed(&request, self.recorded.record().seed, cx)?;
                cx.replace(game);
            }
            _ => {}
        }
        Ok(())
    }

    fn start_again(&mut self, cx: &mut Context) -> Handled {
        let game = seating::start(&self.request, cx)?;
        if let Some(id) = self.recorded.id().filter(|_| !self.recorded.is_over()) {
            cx.tell(tr!("board-unfinished-kept", id));
        }
        cx.replace(game);
        Ok(())
    }

    fn undo(&mut self, cx: &mut Context) -> Handled {
        self.recorded.undo(cx)?;
        self.position_changed();
        self.picker.put_down();
        (self.premove, self.last_decision) = (None, None);
        cx.tell(tr!("board-taken-back"));
        Ok(())
    }

    fn explain(&mut self, cx: &mut Context) -> Handled {
        let decision = self
            .last_decision
            .clone()
            .ok_or_else(|| InputError::new(message!("board-nothing-to-explain")))?;
        if self.own_side().is_none() {
            self.set_paused(true, cx);
        }
        self.looking_back = None;
        self.adviser.why(self.request.game, decision, cx);
        Ok(())
    }

    fn offer_draw(&mut self, cx: &mut Context) {
        let game = self.recorded.game();
        if let Some(ground) = game.claimable_draw() {
            self.end(GameResult::Draw, ground, cx);
        } else if self.bots.iter().all(Option::is_none) {
            let offerer = game.side_to_move();
            let (offerer, other) = (game.side_name(offerer), game.side_name(offerer.other()));
            cx.confirm(Action::Draw, tr!("board-draw-offer", offerer, other));
        } else if self.draw_offerer().is_some() || self.bot_would_draw() {
            self.end(GameResult::Draw, Ending::AGREEMENT, cx);
        } else {
            cx.tell(tr!("board-bot-declines"));
        }
    }

    /// A bot takes a draw when it stands clearly worse, or no better once the opening is past.
    fn bot_would_draw(&self) -> bool {
        const OPENING_MOVES: usize = 20;
        const CLEARLY_WORSE: f64 = 35.0;
        const NO_BETTER: f64 = 52.0;
        self.last_decision.as_ref().is_some_and(|decision| {
            let bar = if decision.position.move_number() > OPENING_MOVES {
                NO_BETTER
            } else {
                CLEARLY_WORSE
            };
            decision.line.is_scored && decision.position.standing(decision.line.score) < bar
        })
    }
}
