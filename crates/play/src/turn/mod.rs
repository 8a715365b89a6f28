//! The flow of a game in turns, between people and bots in any mix.

mod actions;
mod adviser;
mod bidding;
mod clock;
mod evaluator;
mod opponent;
mod page;
mod pondering;
mod recorded_game;
mod seating;

pub(crate) use evaluator::evaluation;
pub(crate) use seating::{resume, start, take_over};

use std::time::Duration;

use parlor_base::{BotError, BotSpec, Ending, GameResult, Limits, Parley, Side};
use parlor_words::tr;
use web_time::Instant;

use crate::activity::{Activity, Handled, Page, Prompt, game_is_over, not_a_command};
use crate::board::Picker;
use crate::context::Context;
use crate::view::Cell;
use crate::{Action, Command, GameRequest, Interruption, Key, Stroke};
use adviser::Adviser;
use evaluator::Evaluator;
use opponent::{Decision, Opponent};
use pondering::Pondering;
use recorded_game::RecordedGame;

/// A reply that came sooner would hide the move that it answers.
const REPLY_PACE: Duration = Duration::from_millis(350);

/// A move that the player made before their turn.
enum Premove {
    Pointed(Cell, Cell),
    Typed(String),
}

struct TurnFlow {
    /// What `new` starts again.
    request: GameRequest,
    recorded: RecordedGame,
    bots: [Option<Opponent>; 2],
    last_decision: Option<Decision>,
    picker: Picker,
    premove: Option<Premove>,
    adviser: Adviser,
    evaluator: Evaluator,
    /// How many moves the board shows, while the player looks back.
    looking_back: Option<usize>,
    flipped: bool,
    /// The least time between a watched game's moves.
    pace: Duration,
}

impl TurnFlow {
    /// The side that the keyboard plays just now; none when watching.
    fn own_side(&self) -> Option<Side> {
        let mover = self.recorded.game().side_to_act();
        [mover, mover.other()].into_iter().find(|&side| self.recorded.is_person(side))
    }

    fn is_own_turn(&self) -> bool {
        !self.recorded.is_over() && self.own_side() == Some(self.recorded.game().side_to_act())
    }

    fn bot_at_work(&self) -> Option<&Opponent> {
        self.bots.iter().flatten().find(|bot| bot.is_at_work())
    }

    /// Drops all that was about the position before a move, an undo or the end.
    fn position_changed(&mut self) {
        self.bots.iter_mut().flatten().for_each(Opponent::cancel);
        self.adviser = Adviser::default();
        self.looking_back = None;
    }

    fn play(&mut self, played: &str, cx: &mut Context) {
        if cx.settings.coach.evaluation_bar && self.is_own_turn() {
            self.recorded.mark_assisted(cx);
        }
        self.position_changed();
        self.recorded.play(played, cx);
    }

    fn end(&mut self, result: GameResult, ending: Ending, cx: &mut Context) {
        self.position_changed();
        self.recorded.end(result, ending, cx);
    }

    fn set_paused(&mut self, paused: bool, cx: &Context) {
        if paused {
            self.bots.iter_mut().flatten().for_each(Opponent::cancel);
        }
        self.recorded.set_paused(paused, cx);
    }

    fn stop_clock(&mut self, cx: &Context) {
        if self.recorded.clock().is_some_and(clock::Clock::is_running) {
            self.set_paused(true, cx);
        }
    }

    /// Plays the move of a bot that has one ready.
    fn collect_bot_move(&mut self, cx: &mut Context) {
        let mover = self.recorded.game().side_to_act();
        let bot = self.bots[mover.index()].as_mut();
        match bot.and_then(|bot| bot.decision(self.recorded.game(), cx.now)) {
            Some(Ok(decision)) if decision.line.parley == Some(Parley::Resign) => {
                self.premove = None;
                self.end(GameResult::won_by(mover.other()), Ending::RESIGNATION, cx)
            }
            Some(Ok(decision)) if let Some(bid) = decision.bid() => self.bid(bid, cx),
            Some(Ok(decision)) => {
                let looking_back = self.looking_back;
                self.play(&decision.line.first, cx);
                self.looking_back = looking_back;
                self.last_decision =
                    Some(decision).filter(|made| made.position.bargain().is_none());
                self.play_premove(cx);
                if let Some(bot) = self.draw_offerer() {
                    cx.tell(tr!("people-draw-offer", bot = bot.name()));
                }
            }
            Some(Err(error)) => self.forfeit(mover, &error, cx),
            None => {}
        }
    }

    /// The bot whose last move came with the offer of a draw, while that still stands.
    fn draw_offerer(&self) -> Option<&BotSpec> {
        let decision = self.last_decision.as_ref().filter(|_| self.is_own_turn())?;
        (decision.line.parley == Some(Parley::OfferDraw)).then_some(&decision.bot)
    }

    /// Sets the bot to move thinking, unless it already is.
    fn prompt_bot(&mut self, cx: &Context) {
        let (game, clock) = (self.recorded.game(), self.recorded.clock());
        let pace = match self.own_side() {
            _ if clock.is_some() => Duration::ZERO,
            None => self.pace,
            Some(_) if cx.is_plain() => Duration::ZERO,
            Some(_) => REPLY_PACE,
        };
        let is_awaited = self.own_side().is_some() && !cx.is_plain();
        let may_move =
            !self.recorded.is_over() && !self.recorded.is_paused() && cx.question.is_none();
        if let Some(bot) = self.bots[game.side_to_act().index()]
            .as_mut()
            .filter(|bot| may_move && !bot.is_at_work())
        {
            let clock = clock.map(|clock| clock.reading(game.side_to_act(), cx.now));
            bot.ask(game, Limits { clock, ..self.request.limits.clone() }, cx.now + pace);
            if is_awaited {
                bot.ponder(cx.now, Pondering::new(clock, game.move_number()));
            }
        }
    }

    fn forfeit(&mut self, side: Side, error: &BotError, cx: &mut Context) {
        self.end(GameResult::won_by(side.other()), Ending::FORFEIT, cx);
        let side = self.recorded.game().side_name(side);
        cx.announce_forfeit(&tr!("board-bot-of-side", side), error);
    }

    fn play_premove(&mut self, cx: &mut Context) {
        let game = self.recorded.game();
        let played =
            match self.premove.take().filter(|_| self.is_own_turn() && game.bargain().is_none()) {
                Some(Premove::Pointed(from, to)) => {
                    let played =
                        Picker::moves(game, (from, to)).first().map(|played| played.code.clone());
                    if played.is_none() {
                        cx.complain(Picker::refusal(game, (from, to)));
                    }
                    played
                }
                Some(Premove::Typed(line)) => {
                    game.parse_move(&line).inspect_err(|error| cx.complain(error)).ok()
                }
                None => None,
            };
        if let Some(played) = played {
            self.picker.put_down();
            self.play(&played, cx);
        }
    }

    fn look_at(&mut self, plies: usize) {
        self.looking_back = Some(plies).filter(|&plies| plies < self.recorded.game().plies());
    }

    fn plies_shown(&self) -> usize {
        self.looking_back.unwrap_or(self.recorded.game().plies())
    }

    fn take_move_input(&mut self, side: Side, command: Command, cx: &mut Context) -> Handled {
        if self.looking_back.take().is_some() && !matches!(command, Command::Line(_)) {
            return Ok(());
        }
        let game = self.recorded.game();
        if self.is_own_turn() {
            let picked = self.picker.pick(game, &command, self.flipped);
            if picked != Ok(None) {
                self.refuse_move_for_bid()?;
            }
            if let Some(played) = picked? {
                self.play(&played, cx);
            }
        } else if let Command::Line(line) = command {
            cx.tell(tr!("board-premove", typed = parlor_base::text::excerpt(&line)));
            self.premove = Some(Premove::Typed(line));
        } else {
            let gesture = self.picker.gesture(game, side, &command, self.flipped);
            self.premove =
                gesture.filter(|_| game.men_move()).map(|(from, to)| Premove::Pointed(from, to));
        }
        Ok(())
    }
}

impl Activity for TurnFlow {
    fn address(&self) -> Option<String> {
        let anew = || format!("{}/play", self.request.game);
        Some(self.recorded.id().map_or_else(anew, crate::address::of_game))
    }

    fn page(&self, cx: &Context) -> Page {
        self.compose_page(cx)
    }

    fn actions(&self, _: &Context) -> Vec<Action> {
        self.offered()
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        self.perform(action, cx)
    }

    fn answered(&mut self, about: Action, choice: usize, cx: &mut Context) -> Handled {
        self.take_answer(about, choice, cx)
    }

    fn handle(&mut self, command: Command, cx: &mut Context) -> Handled {
        let shown = self.plies_shown();
        match (command, self.own_side().filter(|_| !self.recorded.is_over())) {
            (Command::Seek(plies), _) => self.look_at(plies),
            (Command::Key(Key::PageUp, _), _) | (Command::Key(Key::Left, _), None) => {
                self.look_at(shown.saturating_sub(1))
            }
            (Command::Key(Key::PageDown, _), _) | (Command::Key(Key::Right, _), None) => {
                self.look_at(shown + 1)
            }
            (Command::Key(Key::Home, _), _) => self.look_at(0),
            (Command::Key(Key::End, _), _) => self.looking_back = None,
            (Command::Highlight(_), _) => {}
            (command, Some(side)) => return self.take_move_input(side, command, cx),
            (Command::Line(_), None) if self.recorded.is_over() => {
                return Err(game_is_over());
            }
            (Command::Line(line), None) => return Err(not_a_command(&line, &self.offered())),
            _ => {}
        }
        Ok(())
    }

    fn intercept(&mut self, key: Key, stroke: Stroke, _: &mut Context) -> bool {
        (key, stroke) == (Key::Escape, Stroke::Press)
            && (self.picker.put_down() | self.premove.take().is_some())
    }

    fn prompt(&self, _: &Context) -> Option<Prompt> {
        self.own_side()
            .filter(|_| !self.recorded.is_over())
            .map(|_| Prompt::Move(tr!("board-your-move")))
    }

    fn help(&self, cx: &Context) -> Vec<(String, String)> {
        let moving = self.prompt(cx).map(|_| Picker::help(self.recorded.game(), cx.front_end));
        let mut rows = moving.unwrap_or_default();
        if !cx.is_plain() {
            rows.push((Key::names(&[Key::PageUp, Key::PageDown]), tr!("board-help-look-back")));
        }
        rows
    }

    fn tick(&mut self, cx: &mut Context) {
        let was_over = self.recorded.is_over();
        self.recorded.check_clock(cx);
        if self.recorded.is_over() && !was_over {
            self.position_changed();
        }
        self.collect_bot_move(cx);
        self.prompt_bot(cx);
        self.adviser.tick();
        if cx.settings.coach.evaluation_bar {
            self.evaluator.follow(self.request.game, self.recorded.game(), cx);
        }
    }

    fn next_deadline(&self, cx: &Context) -> Option<Instant> {
        let clock = self.recorded.clock().and_then(|clock| clock.next_change(cx.now));
        self.bots.iter().flatten().filter_map(Opponent::next_deadline).chain(clock).min()
    }

    fn is_busy(&self) -> bool {
        self.bot_at_work().is_some() || self.adviser.is_busy() || self.evaluator.is_busy()
    }

    fn interrupt(&mut self, why: Interruption, cx: &mut Context) {
        if why != Interruption::FocusLost {
            self.stop_clock(cx);
        }
    }

    fn covered(&mut self, cx: &mut Context) {
        self.stop_clock(cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.recorded.leave(cx);
    }
}
