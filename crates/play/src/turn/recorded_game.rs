//! One game between two sides: the position, the clock and the record, always in step and saved.

use parlor_base::{Ending, GameResult, InputError, Participant, Record, Side, message};
use parlor_catalog::{Bid, Turns};
use parlor_words::tr;

use super::clock::Clock;
use crate::autosave::Autosave;
use crate::context::Context;
use crate::{library, rating};

/// The figure that holds the mover's time when a game with clocks was left.
const CLOCK_LEFT: &str = "clock_ms";

pub(super) struct RecordedGame {
    game: Box<dyn Turns>,
    record: Record,
    clock: Option<Clock>,
    paused: bool,
    /// None for a watched game that the viewer has not asked to keep.
    autosave: Option<Autosave>,
    /// Whether the result may move the player's rating.
    rated: bool,
}

impl RecordedGame {
    /// Sets out the game in `record`. One with clocks that is under way starts paused.
    pub fn new(
        mut record: Record,
        autosave: Option<Autosave>,
        rated: bool,
    ) -> Result<Self, InputError> {
        let game = library::replay(&record)?;
        let mut clock = record.clock.as_deref().and_then(|control| Clock::parse(control).ok());
        if let Some(clock) = &mut clock {
            clock.restore(&record.tree.clock_readings(), game.side_to_move());
            if let Some(left) = record.figures.remove(CLOCK_LEFT) {
                clock.cap(
                    game.side_to_move(),
                    std::time::Duration::from_millis(left.unsigned_abs()),
                );
            }
        }
        if let Some(outcome) = game.outcome() {
            (record.result, record.ending) = (outcome.result(), outcome.reason.code().to_owned());
        }
        let paused =
            clock.is_some() && record.tree.plies() > 0 && record.result == GameResult::Unfinished;
        Ok(Self { game, record, clock, paused, autosave, rated })
    }

    pub fn game(&self) -> &dyn Turns {
        &*self.game
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    pub fn id(&self) -> Option<parlor_store::GameId> {
        self.autosave.as_ref()?.id()
    }

    pub fn is_over(&self) -> bool {
        self.record.result != GameResult::Unfinished
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn is_kept(&self) -> bool {
        self.autosave.is_some()
    }

    pub fn is_person(&self, side: Side) -> bool {
        !matches!(self.record.players.get(side.index()), Some(Participant::Bot(_)))
    }

    /// Plays a legal move, given its code.
    pub fn play(&mut self, code: &str, cx: &mut Context) {
        let (mover, is_timed) = (self.game.side_to_move(), self.game.bargain().is_none());
        if let Err(error) = self.game.play(code) {
            return cx.complain(error);
        }
        let node = self.record.tree.push(code);
        if let Some(clock) = self.clock.as_mut().filter(|_| is_timed) {
            self.record.tree.notes_mut(node).clock =
                Some(clock.press(mover, cx.now).as_millis() as u64);
        }
        match self.game.outcome() {
            Some(outcome) => self.end(outcome.result(), outcome.reason, cx),
            None => {
                self.set_paused(false, cx);
                self.save(cx);
            }
        }
    }

    /// Makes a bid that is open, and says whether the players have changed sides.
    pub fn bid(&mut self, bid: Bid, cx: &mut Context) -> bool {
        let changes_sides = self.game.bid(bid) == Ok(true);
        self.record.players.rotate_left(changes_sides.into());
        self.record.setup = self.game.setup();
        self.set_paused(false, cx);
        self.save(cx);
        changes_sides
    }

    /// Takes back moves until a person's has gone. A finished game stays stored as it ended,
    /// and so does one that would lose notes or variations.
    pub fn undo(&mut self, cx: &mut Context) -> Result<(), InputError> {
        let mut game = self.game.clone();
        loop {
            let undone = game.undo().filter(|_| game.plies() >= self.game.fixed_plies());
            undone.ok_or_else(|| InputError::new(message!("board-nothing-to-undo")))?;
            if self.is_person(game.side_to_act()) {
                break;
            }
        }
        if self.is_over() || self.record.tree.is_annotated_after(game.plies()) {
            self.autosave = Some(Autosave::default());
        }
        self.record.tree.truncate(game.plies());
        (self.record.result, self.record.ending) = (GameResult::Unfinished, String::new());
        if let Some(clock) = &mut self.clock {
            clock.restore(&self.record.tree.clock_readings(), game.side_to_move());
        }
        self.game = game;
        self.record.assisted = true;
        self.set_paused(false, cx);
        self.save(cx);
        Ok(())
    }

    pub fn end(&mut self, result: GameResult, ending: Ending, cx: &mut Context) {
        (self.record.result, self.record.ending) = (result, ending.code().to_owned());
        self.set_paused(false, cx);
        self.save(cx);
        if let Some(rating) =
            self.rated.then(|| rating::record_result(&self.record, self.id(), cx)).flatten()
        {
            let game = parlor_catalog::title(self.record.game).to_string().to_lowercase();
            cx.tell(tr!("board-new-rating", game, rating = rating.round() as i64));
        }
    }

    /// Ends the game if a flag has fallen.
    pub fn check_clock(&mut self, cx: &mut Context) {
        match self.clock.as_ref().and_then(|clock| clock.flagged(cx.now)).map(Side::other) {
            Some(other) if self.game.can_win(other) => {
                self.end(GameResult::won_by(other), Ending::TIMEOUT, cx)
            }
            Some(_) => self.end(GameResult::Draw, Ending::TIMEOUT_DRAW, cx),
            None => {}
        }
    }

    /// The clock starts with the first move, or once the sides are settled.
    pub fn set_paused(&mut self, paused: bool, cx: &Context) {
        self.paused = paused && !self.is_over();
        let has_begun = self.record.tree.plies() > 0 && self.game.bargain().is_none();
        let runs = !self.paused && !self.is_over() && has_begun;
        if let Some(clock) = &mut self.clock {
            self.record.paused |= self.paused && clock.is_running();
            clock.run(runs.then(|| self.game.side_to_move()), cx.now);
        }
    }

    pub fn mark_assisted(&mut self, cx: &mut Context) {
        if !self.is_over() && !std::mem::replace(&mut self.record.assisted, true) {
            self.save(cx);
        }
    }

    /// Stores a watched game, from now on.
    pub fn keep(&mut self, cx: &mut Context) {
        self.autosave.get_or_insert_default().save(&self.record, cx);
    }

    /// Saves the time spent on the move in hand, which would otherwise be given back, and whatever
    /// could not be saved before.
    pub fn leave(&mut self, cx: &mut Context) {
        if let Some(clock) = self.clock.as_ref().filter(|_| !self.is_over()) {
            let left = clock.remaining(self.game.side_to_move(), cx.now);
            self.record.figures.insert(CLOCK_LEFT.to_owned(), left.as_millis() as i64);
            self.save(cx);
        } else if self.autosave.as_ref().is_some_and(Autosave::is_behind) {
            self.save(cx);
        }
    }

    /// A game that nobody has touched is not worth a place in the history.
    fn save(&mut self, cx: &mut Context) {
        let begun = self.record.tree.plies() > 0 || self.is_over() || self.id().is_some();
        if let Some(autosave) = self.autosave.as_mut().filter(|_| begun) {
            autosave.save(&self.record, cx);
        }
    }
}
