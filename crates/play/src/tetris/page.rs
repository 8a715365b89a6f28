//! The view of a game of Tetris.

use parlor_base::{GameResult, Participant, Side, text};
use parlor_tetris::Rules;
use parlor_tetris::live::{Live, Mode};

use super::best::Best;
use super::field::{live_field, shape_of};
use super::figures::{exact_time, figures, grouped, split};
use super::flow::TetrisFlow;
use super::settings::{Control, key_names};
use crate::Action;
use crate::activity::{Activity, Page, help_rows};
use crate::context::Context;
use crate::view::{Banner, FieldView, Screen, Sidebar, TetrisView};

const PLACEMENT_HELP: [(&str, &str); 4] = [
    ("3", "Drop the piece flat side down, its leftmost cell in column 3"),
    (
        "right 3, r3",
        "Turn it first: it can point up, right, down or left; I, S and Z lie flat or upright",
    ),
    ("hold r3, Lr3", "Place the held piece instead, or the next one if none is held"),
    ("down 3@2", "Tuck or spin it in, with its lowest cell in row 2 from the floor"),
];

impl TetrisFlow {
    pub(super) fn compose_page(&self, cx: &Context) -> Page {
        let (table, game) = (&self.table, &self.table.game);
        let mut fields = fields(game, table.players(), &table.best);
        let position = game.player(Side::First).position();
        fields[0].suggested =
            self.adviser.suggestion().map(|placement| shape_of(position, placement));
        let view = TetrisView {
            fields,
            banner: self.banner(cx),
            status: self.status(),
            controls: self.controls(false, cx),
            timeline: None,
            running: self.is_timed() && self.clock.is_running() && self.next_deadline(cx).is_some(),
        };
        Page {
            title: title(game),
            screen: Screen::Tetris(Box::new(view)),
            sidebar: Sidebar { notes: self.adviser.notes(), ..Sidebar::default() },
        }
    }

    pub(super) fn help_rows(&self, cx: &Context) -> Vec<(String, String)> {
        if self.awaits_placement() { help_rows(&PLACEMENT_HELP) } else { self.controls(true, cx) }
    }

    /// The keys that move the piece under these rules. The wall and floor keys are listed
    /// where holding a key cannot do their job, or when `all` are wanted.
    fn controls(&self, all: bool, cx: &Context) -> Vec<(String, String)> {
        use Control::*;
        let rules = self.table.game.start().rules;
        let applies = |control: &Control| match control {
            _ if !self.is_timed() || self.table.is_watched() => false,
            Left | Right | HardDrop | TurnRight => true,
            SoftDrop => !matches!(rules, Rules::Research { .. }),
            TurnLeft | HalfTurn | Hold => rules == Rules::Modern,
            LeftWall | RightWall | Floor => rules == Rules::Modern && (all || !cx.key_releases),
            Pause | Restart => false,
        };
        let row = |control: Control| {
            let mut keys = cx.settings.tetris.keys_of(control);
            // Shift on its own is reported only where releases are.
            keys.retain(|&key| cx.key_releases || key != crate::Key::Shift);
            (!keys.is_empty()).then(|| (key_names(&keys, " "), control.label().to_owned()))
        };
        Control::ALL.into_iter().filter(applies).filter_map(row).collect()
    }

    fn status(&self) -> String {
        if !self.table.is_watched() {
            return match self.table.game.player(Side::First).totals().pieces {
                0 if self.awaits_placement() => {
                    "Type a facing and the leftmost column, such as `up 3`; `help` says more."
                        .to_owned()
                }
                _ if !self.is_timed() => String::new(),
                _ => goal(self.table.game.start().mode).to_owned(),
            };
        }
        let mut paces: Vec<_> =
            self.bots.iter().map(|bot| bot.driver.beat_ms().to_string()).collect();
        paces.dedup();
        if self.is_timed() {
            format!("A key every {} ms", paces.join(" and "))
        } else {
            String::new()
        }
    }

    fn banner(&self, cx: &Context) -> Option<Banner> {
        if let Some(mut banner) = result(&self.table.game, self.table.players()) {
            banner.lines.extend(self.standing());
            return Some(banner);
        }
        if let Some((count, _)) = self.clock.count(cx.now) {
            return Some(Banner { heading: count.to_string(), lines: Vec::new() });
        }
        // The reasons for a placement are read with the field in sight.
        (self.clock.is_paused() && self.adviser.notes().is_none()).then(|| {
            let key = self
                .rebound(Action::Resume, cx)
                .map_or("`resume`".to_owned(), |key| key.to_string());
            Banner { heading: "Paused".to_owned(), lines: vec![format!("{key} to go on")] }
        })
    }

    /// What the finished game did for the player's records.
    fn standing(&self) -> Vec<String> {
        let (table, game) = (&self.table, &self.table.game);
        let mut lines = Vec::new();
        if game.reached_goal() && self.is_timed() && !table.is_watched() {
            let is_best = table.best.splits.last().is_none_or(|&best| game.ms() < best);
            lines.extend(split(game, &table.best).map(|split| format!("{split} on your best")));
            match table.blemish() {
                Some(blemish) => lines.push(format!("Listed as {blemish}")),
                None => lines.extend(is_best.then(|| "New best time".to_owned())),
            }
        }
        lines.extend(table.has_high_score().then(|| "New high score".to_owned()));
        lines.extend(table.rating.map(|rating| format!("Your rating: {rating:.0}")));
        lines
    }
}

/// Each side's field, with its name and figures. `best` is the first side's.
pub(super) fn fields(game: &Live, players: &[Participant], best: &Best) -> Vec<FieldView> {
    let field = |side: Side| FieldView {
        name: players
            .get(side.index())
            .map(|player| text::excerpt(player.name()))
            .unwrap_or_default(),
        figures: figures(game, side, best),
        ..live_field(game, side)
    };
    Side::BOTH.into_iter().take(game.players().len()).map(field).collect()
}

pub(super) fn title(game: &Live) -> String {
    match (game.start().rules, game.start().mode) {
        (Rules::Modern, mode) => format!("Tetris · {mode}"),
        (rules, Mode::Marathon) => format!("Tetris · {rules}"),
        (rules, mode) => format!("Tetris · {rules} {mode}"),
    }
}

fn goal(mode: Mode) -> &'static str {
    match mode {
        Mode::Marathon => "Last as long as you can",
        _ => super::MODES
            .iter()
            .find(|(name, _)| *name == mode.name())
            .map_or("", |(_, about)| about),
    }
}

/// How the game ended, if it has.
pub(super) fn result(game: &Live, players: &[Participant]) -> Option<Banner> {
    let (ending, totals) = (game.ending()?, game.player(Side::First).totals());
    let winner = |side: Side| match players.get(side.index()) {
        Some(Participant::Person(_)) => "You win".to_owned(),
        _ if matches!(players.first(), Some(Participant::Person(_))) => "You lose".to_owned(),
        _ => format!("{} wins", ["Left", "Right"][side.index()]),
    };
    let points = format!("{} points", grouped(totals.score));
    let (heading, line) = match ending.result {
        GameResult::FirstWon => (winner(Side::First), format!("by {}", ending.reason)),
        GameResult::SecondWon => (winner(Side::Second), format!("by {}", ending.reason)),
        GameResult::Draw => ("A draw".to_owned(), format!("by {}", ending.reason)),
        _ if game.reached_goal() && game.start().timed => {
            ("Finished".to_owned(), exact_time(game.ms()))
        }
        _ if game.reached_goal() => ("Finished".to_owned(), format!("{} pieces", totals.pieces)),
        _ if game.start().mode.time_limit() == Some(game.ms()) => ("Time is up".to_owned(), points),
        _ => ("Game over".to_owned(), points),
    };
    Some(Banner { heading, lines: vec![line] })
}
