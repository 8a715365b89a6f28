//! The replay viewer: pause, step, seek and take over.

use std::time::Duration;

use parlor_base::{Record, message};
use parlor_store::GameId;
use parlor_tetris::live::{Live, Replay};
use parlor_words::tr;
use web_time::Instant;

use super::best::Best;
use super::copy::copy_position;
use super::{page, seating};
use crate::activity::{Activity, Handled, Opened, Page, not_a_command, on_offer};
use crate::context::{Context, Copied, Destination};
use crate::view::{Screen, TetrisView};
use crate::{Action, Command, Interruption, Key};

/// The slowest and the fastest speed.
const SPEEDS: (f64, f64) = (0.125, 16.0);
/// The shortest and the longest wait between frames.
const FRAMES: (Duration, Duration) = (Duration::from_millis(16), Duration::from_millis(100));
/// The pieces that PgUp and PgDn jump.
const JUMP: usize = 10;

/// The replay of `record`, which is stored as game `id` if it has one, from so many pieces in.
pub(crate) fn replay(
    record: Record,
    id: Option<GameId>,
    pieces: usize,
    cx: &mut Context,
) -> Opened {
    let replay = Replay::of(&record)?;
    let mut viewer =
        Viewer { game: replay.after_pieces(pieces), replay, record, id, playing: None, speed: 1.0 };
    if pieces == 0 && !cx.is_plain() {
        viewer.play(cx.now);
    }
    Ok(Box::new(viewer))
}

struct Viewer {
    record: Record,
    id: Option<GameId>,
    replay: Replay,
    /// The moment shown.
    game: Live,
    /// When playing began, and the game's time then.
    playing: Option<(Instant, u64)>,
    speed: f64,
}

impl Viewer {
    fn pieces(&self) -> usize {
        self.replay.pieces_in(&self.game)
    }

    fn play(&mut self, now: Instant) {
        self.playing = Some((now, self.game.ms()));
    }

    fn seek(&mut self, pieces: usize) {
        self.game = self.replay.after_pieces(pieces);
        self.playing = None;
    }

    fn toggle(&mut self, now: Instant) {
        if self.playing.take().is_none() {
            if self.replay.next_event(&self.game).is_none() {
                self.seek(0);
            }
            self.play(now);
        }
    }
}

impl Activity for Viewer {
    fn page(&self, _: &Context) -> Page {
        let (pieces, all) = (self.pieces(), self.replay.turns().len());
        let status = match self.playing {
            Some(_) => tr!("falling-replay-playing", pieces, all, speed = self.speed.to_string()),
            None => tr!("falling-replay-stopped", pieces, all),
        };
        let view = TetrisView {
            fields: page::fields(&self.game, &self.record.players, &Best::default()),
            banner: page::result(&self.game, &self.record.players),
            status,
            controls: Vec::new(),
            pad: Vec::new(),
            keys: Vec::new(),
            timeline: Some((pieces, all)),
            running: self.playing.is_some(),
        };
        Page::new(
            tr!("falling-title-of-replay", title = page::title(&self.game)),
            Screen::Tetris(Box::new(view)),
        )
    }

    fn actions(&self, cx: &Context) -> Vec<Action> {
        use Action::*;
        let in_time = !cx.is_plain();
        on_offer(&[
            (Pause, self.playing.is_some()),
            (Resume, in_time && self.playing.is_none()),
            (Previous, true),
            (Next, true),
            (TakeOver, self.game.ending().is_none()),
            (Faster, in_time),
            (Slower, in_time),
            (Review, self.replay.turns().len() > 0),
            (First, true),
            (Last, true),
            (CopyPosition, true),
            (CopyGame, true),
        ])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        match action {
            Action::Pause | Action::Resume => self.toggle(cx.now),
            Action::Previous => self.seek(self.pieces().saturating_sub(1)),
            Action::Next => self.seek(self.pieces() + 1),
            Action::First => self.seek(0),
            Action::Last => self.seek(usize::MAX),
            Action::Faster | Action::Slower => {
                let factor = if action == Action::Faster { 2.0 } else { 0.5 };
                self.speed = (self.speed * factor).clamp(SPEEDS.0, SPEEDS.1);
                self.play(cx.now);
            }
            Action::TakeOver => {
                seating::take_over(&self.game, &self.record, cx).map(|game| cx.open(game))?
            }
            Action::Review => cx.replace(Destination::Review(self.record.clone().into(), self.id)),
            Action::CopyPosition => copy_position(&self.game, cx),
            Action::CopyGame => cx.copy(Copied::Fumen, self.replay.fumen()),
            _ => {}
        }
        Ok(())
    }

    fn handle(&mut self, command: Command, cx: &mut Context) -> Handled {
        match command {
            Command::Seek(pieces) => self.seek(pieces),
            Command::Key(Key::Char(' '), _) => self.toggle(cx.now),
            Command::Key(Key::PageUp | Key::Up, _) => self.seek(self.pieces().saturating_sub(JUMP)),
            Command::Key(Key::PageDown | Key::Down, _) => self.seek(self.pieces() + JUMP),
            Command::Line(line) if line.is_empty() => self.seek(self.pieces() + 1),
            Command::Line(line) => {
                let pieces = line.parse().map_err(|_| not_a_command(&line, &self.actions(cx)))?;
                let all = self.replay.turns().len();
                if pieces > all {
                    return Err(message!("falling-replay-too-far", count = all).into());
                }
                self.seek(pieces);
            }
            _ => {}
        }
        Ok(())
    }

    fn help(&self, cx: &Context) -> Vec<(String, String)> {
        match cx.is_plain() {
            true => vec![
                ("12".to_owned(), tr!("falling-help-seek")),
                (Key::Enter.name(), tr!("falling-help-step")),
            ],
            false => vec![
                (Key::Char(' ').name(), tr!("falling-help-play")),
                (Key::names(&[Key::PageUp, Key::PageDown]), tr!("falling-help-jump")),
            ],
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let Some((since, from)) = self.playing else { return };
        let elapsed = (cx.now - since).mul_f64(self.speed).as_millis() as u64;
        self.replay.play_on(&mut self.game, from + elapsed);
        if self.replay.next_event(&self.game).is_none() {
            self.playing = None;
        }
    }

    fn next_deadline(&self, cx: &Context) -> Option<Instant> {
        let due = self.playing.and_then(|_| self.replay.next_event(&self.game))?;
        let wait = Duration::from_millis(due.saturating_sub(self.game.ms())).div_f64(self.speed);
        Some(cx.now + wait.clamp(FRAMES.0, FRAMES.1))
    }

    fn interrupt(&mut self, why: Interruption, _: &mut Context) {
        if why != Interruption::FocusLost {
            self.playing = None;
        }
    }

    fn covered(&mut self, _: &mut Context) {
        self.playing = None;
    }
}
