//! The puzzles of one sitting.

use std::path::Path;

use parlor_base::{InputError, Theme, ThemeInfo, message};
use parlor_catalog::Listing;
use parlor_store::Card;
use parlor_words::tr;

use super::pool::Pool;
use super::screen::PuzzleScreen;
use super::{Deck, Practice, file, mistakes};
use crate::activity::{Activity, Opened};
use crate::context::{Context, refusal};
use crate::library::Clues;
use crate::transfer::Source;
use crate::{Start, open, study};

const SITTING: usize = 20;

#[derive(Default)]
pub(crate) struct Sitting {
    /// The player's own mistakes that are still to come, the next one last.
    waiting: Vec<Card>,
    /// What fills the sitting after those.
    pub(super) pool: Option<Pool>,
    dealt: usize,
    solved: usize,
}

/// The first puzzle that `request` asks for.
pub(crate) fn practice(request: &Practice, cx: &mut Context) -> Opened {
    let games = match request.game {
        Some(name) => vec![parlor_catalog::find(name)?],
        None => parlor_catalog::all(),
    };
    let theme =
        request.theme.as_deref().map(|typed| theme(&games, typed, &request.deck)).transpose()?;
    let shipped = |cx: &Context| {
        let pools = games.iter().filter_map(|game| shipped(game, theme.as_ref(), cx));
        pools.into_iter().find(|pool| pool.len() > 0)
    };
    let (mut waiting, pool) = match (&request.deck, &theme) {
        (Deck::Usual, None) => match mistakes::due(request.game, cx.date(), SITTING, cx)? {
            due if due.is_empty() => (due, shipped(cx)),
            due => (due, None),
        },
        (Deck::Usual, Some(theme)) => {
            let pool = shipped(cx);
            let most = if pool.is_some() { SITTING / 2 } else { SITTING };
            (mistakes::of_theme(request.game, theme, most, cx)?, pool)
        }
        (Deck::Shipped, _) => (Vec::new(), shipped(cx)),
        (Deck::Game(id), _) => (mistakes::of_game(*id, cx)?, None),
        (Deck::Mistakes(moves), _) => {
            (mistakes::listed(&moves[..moves.len().min(SITTING)], cx)?, None)
        }
        (Deck::File(path), _) => match of_file(&games, path, theme.as_ref(), cx)? {
            None => return open::activity(Start::DrillFile(path.clone(), None).into(), cx),
            pool => (Vec::new(), pool),
        },
    };
    waiting.reverse();
    let complaint = pool.as_ref().and_then(Pool::complaint);
    match (Sitting { waiting, pool, ..Sitting::default() }.deal(cx), complaint) {
        (Some(first), complaint) => {
            complaint.into_iter().for_each(|complaint| cx.complain(complaint));
            Ok(first)
        }
        (None, complaint) => Err(complaint.unwrap_or_else(|| nothing_to_deal(request, cx))),
    }
}

/// A file may use keys that no game here knows.
fn theme(games: &[&Listing], typed: &str, deck: &Deck) -> Result<Theme, InputError> {
    let known = Vec::from_iter(games.iter().flat_map(|game| game.rules.themes()));
    match ThemeInfo::find(&known, typed) {
        Err(_) if matches!(deck, Deck::File(_)) => Ok(Theme::new(typed.to_owned())),
        found => found.map(|info| info.theme.clone()),
    }
}

pub(super) fn shipped_entries(game: &Listing) -> Option<file::WrittenPuzzles<'static>> {
    file::shipped(game.puzzles?())
}

fn shipped(game: &'static Listing, theme: Option<&Theme>, cx: &Context) -> Option<Pool> {
    Some(Pool::gather(game, shipped_entries(game)?, theme, true, cx))
}

/// None if the file is a repertoire.
fn of_file(
    games: &[&'static Listing],
    path: &Path,
    theme: Option<&Theme>,
    cx: &Context,
) -> Result<Option<Pool>, InputError> {
    let game = games.iter().find(|game| game.is_in_turns()).unwrap_or(&games[0]);
    game.turn_rules()?;
    let mut text = Source::File(path.to_owned()).open(cx.files())?;
    let entries = file::entries(&mut text, Clues { path: Some(path), game: Some(game.name) });
    let mut entries = entries.map_err(refusal)?.peekable();
    let is_repertoire = matches!(entries.peek(), Some(Ok(first)) if first.is_from_the_start(game));
    Ok((!is_repertoire).then(|| Pool::gather(game, Box::new(entries), theme, false, cx)))
}

fn nothing_to_deal(request: &Practice, cx: &Context) -> InputError {
    InputError::new(match (&request.deck, &request.theme) {
        (_, Some(theme)) => {
            message!("training-none-of-theme", theme = parlor_base::text::excerpt(theme))
        }
        (Deck::File(path), _) => message!("training-none-in-file", path = path.display()),
        (Deck::Game(id), _) => message!("training-none-in-game", id),
        _ => match mistakes::count_due(request.game, i64::MAX, cx) {
            0 => message!("puzzle-none-yet"),
            count => message!("puzzle-none-due", count),
        },
    })
}

impl Sitting {
    /// The next puzzle that can be set up.
    fn deal(&mut self, cx: &mut Context) -> Option<Box<dyn Activity>> {
        while let Some(card) = self.waiting.pop() {
            let Ok(record) = cx.store.load(card.game_id) else { continue };
            let puzzle = match parlor_catalog::find(record.game).is_ok_and(Listing::is_in_turns) {
                true => PuzzleScreen::of_mistake(card, &record, self, cx),
                false => study::TetrisPuzzle::set(card, record, self, cx),
            };
            if puzzle.is_some() {
                return puzzle;
            }
        }
        let pool = self.pool.as_mut().filter(|_| self.dealt < SITTING)?;
        let (game, held) = (pool.game, pool.draw(cx)?);
        Some(PuzzleScreen::of_pool(game, held, self.pass_on()))
    }

    /// Puts the next puzzle in place of the present one, or ends with the tally.
    pub fn go_on(&mut self, cx: &mut Context) {
        match self.deal(cx) {
            Some(puzzle) => cx.replace(puzzle),
            None => {
                cx.tell(tr!("puzzle-tally", solved = self.solved, all = self.dealt));
                cx.back();
            }
        }
    }

    /// Hands the sitting on to a puzzle that has been set.
    pub fn pass_on(&mut self) -> Self {
        self.dealt += 1;
        std::mem::take(self)
    }

    /// Notes the first try at `card`, which decides when it comes back.
    pub fn mark(&mut self, card: &Card, solved: bool, cx: &mut Context) {
        self.count(solved);
        cx.saved(cx.store.update_card(&mistakes::rescheduled(card, solved, cx.date())));
    }

    pub(super) fn count(&mut self, solved: bool) {
        self.solved += usize::from(solved);
    }

    pub fn title(&self) -> String {
        let own = self.dealt + self.waiting.len();
        let all = self.pool.as_ref().map_or(own, |pool| (own + pool.len()).min(SITTING));
        tr!("puzzle-title", number = self.dealt, all)
    }
}
