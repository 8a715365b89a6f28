//! The view of a game of Tetris.

use parlor_base::{GameResult, Message, Participant, Side, message, text};
use parlor_tetris::Rules;
use parlor_tetris::live::{Live, Mode};
use parlor_words::tr;

use super::best::Best;
use super::field::{live_field, shape_of};
use super::figures::{exact_time, figures, grouped, split};
use super::flow::TetrisFlow;
use crate::activity::{Activity, Page};
use crate::context::Context;
use crate::view::{Banner, FieldView, Screen, Sidebar, TetrisView};
use crate::{Action, Key};

impl TetrisFlow {
    pub(super) fn compose_page(&self, cx: &Context) -> Page {
        let (recorded, game) = (&self.recorded, &self.recorded.game);
        let mut fields = fields(game, recorded.players(), &recorded.best);
        let position = game.player(Side::First).position();
        fields[0].suggested =
            self.adviser.suggestion().map(|placement| shape_of(position, placement));
        let view = TetrisView {
            fields,
            banner: self.banner(cx),
            status: self.status(),
            controls: self.keys(cx).summary(),
            keys: self.keys(cx).all(),
            pad: self.keys(cx).pad(),
            timeline: None,
            running: self.is_timed() && self.clock.is_running() && self.next_deadline(cx).is_some(),
        };
        Page {
            title: title(game),
            screen: Screen::Tetris(Box::new(view)),
            sidebar: Sidebar { notes: self.adviser.notes(), ..Sidebar::default() },
        }
    }

    fn status(&self) -> String {
        let game = &self.recorded.game;
        if self.clock.is_paused() && !self.recorded.is_over() && self.adviser.notes().is_some() {
            tr!("falling-paused")
        } else if !self.is_timed() {
            let is_new = self.awaits_placement() && game.player(Side::First).totals().pieces == 0;
            let advice =
                tr!("falling-first-placement", example = "up 3", help = Action::Help.word());
            if is_new { advice } else { String::new() }
        } else if self.recorded.is_watched() {
            let mut paces: Vec<_> = self.bots.iter().map(|bot| bot.driver.beat_ms()).collect();
            paces.dedup();
            tr!("falling-pace", paces)
        } else {
            tr!("falling-goal", mode = mode_name(game.start().mode))
        }
    }

    fn banner(&self, cx: &Context) -> Option<Banner> {
        if let Some(mut banner) = result(&self.recorded.game, self.recorded.players()) {
            banner.lines.extend(self.standing());
            return Some(banner);
        }
        if let Some((count, _)) = self.clock.count(cx.now) {
            return Some(Banner { heading: count.to_string(), lines: Vec::new() });
        }
        // Advice is read with the field in sight.
        (self.clock.is_paused() && self.adviser.notes().is_none()).then(|| {
            let key = self
                .rebound(Action::Resume, cx)
                .map_or(format!("`{}`", Action::Resume.word()), Key::name);
            Banner { heading: tr!("falling-paused"), lines: vec![tr!("falling-go-on", key)] }
        })
    }

    /// What the finished game did for the player's records.
    fn standing(&self) -> Vec<String> {
        let (recorded, game) = (&self.recorded, &self.recorded.game);
        let score = game.player(Side::First).totals().score;
        let mut lines = Vec::new();
        if game.reached_goal() && self.is_timed() && !recorded.is_watched() {
            let is_best = recorded.best.splits.last().is_none_or(|&best| game.ms() < best);
            lines.extend(split(game, &recorded.best).map(|split| tr!("falling-split", split)));
            match recorded.blemish() {
                Some(blemish) => lines.push(blemish.to_string()),
                None => lines.extend(is_best.then(|| tr!("falling-best-time"))),
            }
        }
        let is_record = recorded.best.is_new() && recorded.best.score == Some(score);
        lines.extend(is_record.then(|| tr!("falling-high-score")));
        lines.extend(
            recorded.rating.map(|rating| tr!("falling-rating", rating = rating.round() as i64)),
        );
        lines
    }
}

/// Each side's field, with its name and figures. `best` is the first side's.
pub(super) fn fields(game: &Live, players: &[Participant], best: &Best) -> Vec<FieldView> {
    let field = |side: Side| FieldView {
        name: players.get(side.index()).map(crate::board::shown_name).unwrap_or_default(),
        figures: figures(
            game,
            side,
            matches!(players.get(side.index()), Some(Participant::Person(_))),
            best,
        ),
        ..live_field(game, side)
    };
    Side::BOTH.into_iter().take(game.players().len()).map(field).collect()
}

pub(super) fn title(game: &Live) -> String {
    let mode = game.start().mode;
    let rules = match game.start().rules {
        Rules::Modern => return tr!("falling-title", variant = mode_name(mode)),
        Rules::Classic => message!("falling-classic"),
        // These are known only by what `--rules` calls them.
        rules => rules.to_string().into(),
    };
    match mode {
        Mode::Marathon => tr!("falling-title", variant = rules),
        _ => tr!("falling-title-with-rules", rules, mode = mode_name(mode)),
    }
}

pub(crate) fn mode_name(mode: Mode) -> Message {
    match mode {
        Mode::Marathon => message!("falling-marathon"),
        Mode::Sprint => message!("falling-sprint"),
        Mode::Ultra => message!("falling-ultra"),
        Mode::Cheese => message!("falling-cheese"),
        Mode::Zen => message!("falling-zen"),
        Mode::Versus => message!("falling-versus"),
    }
}

/// How the game ended, if it has.
pub(super) fn result(game: &Live, players: &[Participant]) -> Option<Banner> {
    let (ending, totals) = (game.ending()?, game.player(Side::First).totals());
    let winner = |side: Side| match players.get(side.index()) {
        Some(Participant::Person(_)) => tr!("falling-you-win"),
        _ if matches!(players.first(), Some(Participant::Person(_))) => tr!("falling-you-lose"),
        Some(bot) if players.first() != players.get(1) => {
            tr!("falling-bot-wins", bot = text::excerpt(bot.name()))
        }
        _ if side == Side::First => tr!("falling-left-wins"),
        _ => tr!("falling-right-wins"),
    };
    let points = tr!("falling-points", count = totals.score, points = grouped(totals.score));
    let by = tr!("falling-won-by", ending = ending.reason);
    let (heading, line) = match ending.result {
        GameResult::FirstWon => (winner(Side::First), by),
        GameResult::SecondWon => (winner(Side::Second), by),
        GameResult::Draw => (tr!("board-draw"), by),
        _ if game.reached_goal() && game.start().timed => {
            (tr!("falling-finished"), exact_time(game.ms()))
        }
        _ if game.reached_goal() => {
            (tr!("falling-finished"), tr!("falling-pieces", count = totals.pieces))
        }
        _ if game.start().mode.time_limit() == Some(game.ms()) => (tr!("falling-time-up"), points),
        _ => (tr!("falling-game-over"), points),
    };
    Some(Banner { heading, lines: vec![line] })
}
