//! A bounded choice of puzzles from a source of any size, and what a player has done with them.

use std::collections::{BTreeMap, HashMap};

use parlor_base::{InputError, Rng, Theme, message};
use parlor_catalog::Listing;
use parlor_store::Progress;
use serde::{Deserialize, Serialize};

use super::Puzzle;
use super::file::WrittenPuzzles;
use super::rating::PuzzleRating;
use crate::context::Context;

/// Puzzles are held by bands of rating this wide, and so many in each.
const BAND: u32 = 100;
const MOST_IN_A_BAND: usize = 40;
/// So many at the start of a file are all checked; later ones, only if they are to be dealt.
const ALWAYS_CHECKED: usize = 5_000;
/// After so many new puzzles of the theme, the rest of a file adds nothing to the choice.
const ENOUGH_READ: usize = 50_000;
const FAULTS_TOLD: usize = 5;
/// How far from the player's rating a puzzle is looked for, as a standard deviation.
const SPREAD: f64 = 75.0;
const MISSED_RETURNS_AFTER: i64 = 24 * 60 * 60;

#[derive(Serialize, Deserialize)]
struct Tried {
    solved: bool,
}

pub(super) struct Held {
    pub puzzle: Puzzle,
    key: String,
    /// Only the first meeting with a puzzle is rated.
    is_new: bool,
}

pub(super) struct Pool {
    pub game: &'static Listing,
    held: Vec<Held>,
    /// The first few places that could not be read, and how many there were.
    faults: Vec<InputError>,
    fault_count: usize,
}

impl Pool {
    /// Puzzles that the player has not solved; or if there are none, those that they have.
    pub fn gather(
        game: &'static Listing,
        entries: WrittenPuzzles,
        theme: Option<&Theme>,
        is_trusted: bool,
        cx: &Context,
    ) -> Self {
        let tried =
            cx.store.progress::<Tried>(&cx.player, game.name, "puzzle ").unwrap_or_default();
        let due: HashMap<_, _> = tried.into_iter().map(|tried| (tried.key, tried.due)).collect();
        let mut pool = Self { game, held: Vec::new(), faults: Vec::new(), fault_count: 0 };
        let (mut bands, mut resting, mut open) = (BTreeMap::<_, usize>::new(), Vec::new(), 0);
        let lacks_theme = |written: &[Theme]| theme.is_some_and(|theme| !theme.is_among(written));
        for (index, entry) in entries.enumerate() {
            let Some(entry) = pool.unless_faulty(entry) else { continue };
            let key = entry.key();
            let is_open = due.get(&key).is_none_or(|due| due.is_some_and(|due| due <= cx.date()));
            let count =
                bands.entry((is_open, entry.rating.map(|rating| rating / BAND))).or_default();
            let fits = !entry.themes.as_deref().is_some_and(lacks_theme);
            let is_wanted = fits && *count < MOST_IN_A_BAND;
            open += usize::from(fits && is_open);
            if (is_wanted || !is_trusted && index < ALWAYS_CHECKED)
                && let Some(puzzle) = pool.unless_faulty(entry.checked(game))
                && is_wanted
                && !lacks_theme(&puzzle.themes)
            {
                *count += 1;
                let held = Held { puzzle, is_new: !due.contains_key(&key), key };
                if is_open { &mut pool.held } else { &mut resting }.push(held);
            }
            if open >= ENOUGH_READ && !pool.held.is_empty() {
                break;
            }
        }
        if pool.held.is_empty() {
            pool.held = resting;
        }
        pool
    }

    fn unless_faulty<T>(&mut self, read: Result<T, InputError>) -> Option<T> {
        read.map_err(|fault| {
            self.fault_count += 1;
            self.faults.extend((self.fault_count <= FAULTS_TOLD).then_some(fault));
        })
        .ok()
    }

    /// What could not be read, if anything.
    pub fn complaint(&self) -> Option<InputError> {
        let join = |first, second| message!("two-clauses", first, second);
        let faults = self.faults.iter().map(|fault| fault.message().clone()).reduce(join)?;
        Some(message!("training-unread-puzzles", count = self.fault_count, faults).into())
    }

    pub fn len(&self) -> usize {
        self.held.len()
    }

    /// The one that best suits the player's rating. Those without one keep their order.
    pub fn draw(&mut self, cx: &mut Context) -> Option<Held> {
        let own = PuzzleRating::of(self.game.name, cx).rating;
        let aim = own + SPREAD * Rng::new(cx.seed()).normal();
        let distance =
            |held: &Held| held.puzzle.rating.map_or(0, |rating| rating.abs_diff(aim as u32));
        let index = (0..self.held.len()).min_by_key(|&index| distance(&self.held[index]))?;
        Some(self.held.remove(index))
    }

    /// Notes the first try at a puzzle, and gives the player's rating before and after, if it counts.
    pub fn mark(&self, held: &Held, solved: bool, cx: &mut Context) -> Option<(f64, f64)> {
        let due = (!solved).then(|| cx.date() + MISSED_RETURNS_AFTER);
        let progress = Progress { key: held.key.clone(), due, state: Tried { solved } };
        cx.saved(cx.store.save_progress(&cx.player, self.game.name, &progress));
        let before = PuzzleRating::of(self.game.name, cx);
        let after = before.after(held.puzzle.rating.filter(|_| held.is_new)?.into(), solved);
        after.save(self.game.name, cx);
        Some((before.rating, after.rating))
    }
}
