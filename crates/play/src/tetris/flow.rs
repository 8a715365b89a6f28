//! A game in play: a person's or a bot's, alone or against a bot.

use std::time::Duration;

use parlor_base::{BotError, Side};
use parlor_tetris::live::{Input, Mode};
use parlor_words::tr;
use web_time::Instant;

use super::adviser::Adviser;
use super::bot_seat::BotSeat;
use super::clock::Clock;
use super::field::ANNOUNCED_MS;
use super::hands::Hands;
use super::key_help::Keys;
use super::recorded_game::RecordedGame;
use crate::activity::{Activity, Handled, Page, Prompt, game_is_over, not_a_command};
use crate::context::{Context, YES};
use crate::settings::Control;
use crate::{Action, Command, GameRequest, Interruption, Key, Stroke};

/// How often the figures are refreshed, in milliseconds: in a race, and otherwise.
const TIMER_REFRESH: u64 = 47;
const REFRESH: u64 = 250;

pub(super) struct TetrisFlow {
    /// What a restart starts again.
    pub request: GameRequest,
    pub recorded: RecordedGame,
    pub clock: Clock,
    pub bots: Vec<BotSeat>,
    pub hands: Hands,
    pub adviser: Adviser,
}

impl TetrisFlow {
    pub fn is_timed(&self) -> bool {
        self.recorded.game.start().timed
    }

    /// Whether a person is in the middle of this game.
    pub fn is_playing(&self) -> bool {
        !self.recorded.is_watched() && !self.recorded.is_over()
    }

    pub fn awaits_placement(&self) -> bool {
        self.is_playing() && !self.is_timed() && self.recorded.game.side_to_place() == Side::First
    }

    /// Whether the game would go on, or the player lose time, if left alone.
    pub fn runs_by_itself(&self) -> bool {
        let game = &self.recorded.game;
        let hovers = game.player(Side::First).handling().zen_fall == 0;
        let untroubled = !self.is_timed() || game.start().mode == Mode::Zen && hovers;
        !self.recorded.is_over() && (self.recorded.is_watched() || !untroubled)
    }

    pub fn keys<'a>(&self, cx: &'a Context) -> Keys<'a> {
        let is_steered = self.is_timed() && self.is_playing();
        Keys { rules: is_steered.then_some(self.recorded.game.start().rules), cx }
    }

    pub fn pause(&mut self, cx: &mut Context) {
        self.let_go();
        if !self.runs_by_itself() || self.clock.is_paused() {
            return;
        }
        self.clock.pause();
        self.recorded.save(cx);
    }

    /// Only going on marks a game as paused: one that is ended from a pause gained nothing by it.
    pub fn resume(&mut self, cx: &mut Context) {
        let game = &self.recorded.game;
        if self.is_playing() && game.start().mode != Mode::Zen && game.ms() > 0 {
            self.recorded.mark_paused();
            self.recorded.save(cx);
        }
        if let Adviser::Said(_) = self.adviser {
            self.adviser = Adviser::Silent;
        }
        self.go_on(true, cx);
    }

    /// Starts the clock, after a countdown if a person needs one.
    pub fn go_on(&mut self, counted: bool, cx: &Context) {
        if counted && self.is_playing() && self.runs_by_itself() {
            self.clock.count_down(cx.now);
        } else {
            self.clock.run(cx.now);
        }
        self.apply_handling(cx);
    }

    /// Takes every key as released, since its release may never be seen.
    pub fn let_go(&mut self) {
        self.hands = Hands::default();
        for movement in self.recorded.game.player(Side::First).keys_down() {
            self.recorded.input(Input::Release(movement));
        }
    }

    fn apply_handling(&mut self, cx: &Context) {
        let handling = cx.settings.tetris.handling();
        if self.is_playing()
            && self.is_timed()
            && self.recorded.game.player(Side::First).handling() != handling
        {
            self.recorded.input(Input::Handling(handling));
        }
    }

    /// Plays the bots' keys in the order they fall due, up to the present.
    fn run_in_time(&mut self, cx: &mut Context) {
        let (game, ms) = (&mut self.recorded.game, self.clock.ms());
        while let Some(bot) = (self.bots.iter_mut())
            .filter(|bot| bot.driver.next_key().is_some_and(|due| due <= ms))
            .min_by_key(|bot| bot.driver.next_key())
        {
            bot.driver.press(game);
        }
        game.advance(ms);
        let failure =
            self.bots.iter_mut().find_map(|bot| Some((bot.side, bot.confer(game).err()?)));
        self.settle_failure(failure, cx);
    }

    fn run_without_time(&mut self, cx: &mut Context) {
        let (game, ms) = (&mut self.recorded.game, self.clock.ms());
        let failure =
            self.bots.iter_mut().find_map(|bot| Some((bot.side, bot.place(game, ms).err()?)));
        self.settle_failure(failure, cx);
    }

    fn settle_failure(&mut self, failure: Option<(Side, BotError)>, cx: &mut Context) {
        let Some((side, error)) = failure else { return };
        self.recorded.game.input(self.recorded.game.ms(), side, Input::Forfeit);
        cx.announce_forfeit(self.recorded.players()[side.index()].name(), &error);
    }

    /// When the picture next changes by itself, on the game's clock.
    fn next_change(&self) -> Option<u64> {
        let game = &self.recorded.game;
        if !self.is_timed() {
            return self.bots.iter().filter_map(|bot| bot.turn_due(game)).min();
        }
        let last_lock = game.player(Side::First).last_turn().map(|turn| turn.ms + ANNOUNCED_MS);
        let refresh = match game.start().mode {
            Mode::Zen => last_lock.filter(|&over| over > game.ms()),
            Mode::Sprint | Mode::Cheese => Some(game.ms() + TIMER_REFRESH),
            _ => Some((game.ms() / REFRESH + 1) * REFRESH),
        };
        let keys = self.bots.iter().filter_map(|bot| bot.driver.next_key());
        keys.chain(game.next_event()).chain(refresh).min()
    }
}

impl Activity for TetrisFlow {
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

    fn answered(&mut self, about: Action, choice: usize, _: &mut Context) -> Handled {
        if (about, choice) == (Action::Resign, YES) {
            self.resign();
        }
        Ok(())
    }

    fn handle(&mut self, command: Command, _: &mut Context) -> Handled {
        match command {
            Command::Line(line) if self.awaits_placement() => {
                let position = self.recorded.game.player(Side::First).position();
                let code = position.record_code(position.parse_placement(&line)?);
                self.adviser = Adviser::Silent;
                self.recorded.game.place(&code)
            }
            Command::Line(_) if self.recorded.is_over() => Err(game_is_over()),
            Command::Line(line) => Err(not_a_command(&line, &self.offered())),
            _ => Ok(()),
        }
    }

    fn intercept(&mut self, key: Key, stroke: Stroke, cx: &mut Context) -> bool {
        let movement = cx.settings.tetris.control_of(key).and_then(Control::movement);
        let Some(movement) = movement.filter(|_| self.is_timed() && !self.recorded.is_watched())
        else {
            return false;
        };
        let input = self.hands.stroke(key, movement, stroke, cx);
        if let Some(input) = input.filter(|_| self.clock.is_running()) {
            self.recorded.input(input);
        }
        true
    }

    fn rebound(&self, action: Action, cx: &Context) -> Option<Key> {
        self.keys(cx).rebound(action).filter(|_| self.is_timed())
    }

    fn prompt(&self, _: &Context) -> Option<Prompt> {
        self.awaits_placement().then_some(Prompt::Move(tr!("falling-your-placement")))
    }

    fn help(&self, cx: &Context) -> Vec<(String, String)> {
        if self.is_playing() { self.keys(cx).help() } else { Vec::new() }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(start) = self.clock.finish_countdown(cx.now) {
            let delay = Duration::from_millis(cx.settings.tetris.handling().repeat_delay.into());
            self.hands
                .at_start(start, delay)
                .into_iter()
                .for_each(|input| self.recorded.input(input));
        }
        if self.clock.is_running() && !self.recorded.is_over() {
            self.clock.tick(cx.now);
            if self.is_timed() { self.run_in_time(cx) } else { self.run_without_time(cx) }
        }
        if self.recorded.is_over() {
            self.bots.iter_mut().for_each(BotSeat::cancel);
        }
        self.adviser.tick(self.recorded.game.player(Side::First).position());
        self.recorded.follow(cx);
    }

    fn next_deadline(&self, cx: &Context) -> Option<Instant> {
        let counting = self.clock.count(cx.now).map(|(_, change)| change);
        counting
            .or_else(|| self.clock.when(self.next_change()?))
            .filter(|_| !self.recorded.is_over())
    }

    fn is_busy(&self) -> bool {
        let bots_at_work = match self.is_timed() {
            true => self.bots.iter().any(BotSeat::is_thinking),
            false => !self.recorded.is_over() && !self.awaits_placement(),
        };
        self.adviser.is_busy() || bots_at_work && self.clock.is_running()
    }

    fn interrupt(&mut self, why: Interruption, cx: &mut Context) {
        // Bots need no keyboard, and may be watched from beside another window.
        if why != Interruption::FocusLost || !self.recorded.is_watched() {
            self.pause(cx);
        }
    }

    fn covered(&mut self, cx: &mut Context) {
        self.pause(cx);
    }

    fn uncovered(&mut self, cx: &mut Context) {
        if self.clock.is_running() {
            self.apply_handling(cx);
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        self.recorded.leave(cx);
    }
}
