//! Choosing what to practise in one game.

use std::path::Path;

use parlor_base::{GameName, ThemeInfo, message};
use parlor_catalog::Listing;
use parlor_words::tr;

use super::rating::PuzzleRating;
use super::sitting::shipped_entries;
use super::{Deck, Practice, count_due};
use crate::Start;
use crate::activity::{Handled, Opened};
use crate::context::Context;
use crate::form::Form;
use crate::text_prompt::ask_for_file;
use crate::view::MenuItem;

/// A theme with fewer puzzles is not worth a row.
const FEWEST: usize = 5;

pub(crate) struct PuzzleMenu {
    game: &'static Listing,
    /// With how many of the game's puzzles have each, the commonest first.
    themes: Vec<(ThemeInfo, usize)>,
    rating: f64,
    due: usize,
}

#[derive(Clone, Copy)]
pub(crate) enum Row {
    Mixed,
    Own,
    File,
    Theme(usize),
}

impl PuzzleMenu {
    pub fn new(game: &'static Listing) -> Self {
        let entries = shipped_entries(game).into_iter().flatten().flatten();
        let used = Vec::from_iter(entries.flat_map(|entry| entry.themes.unwrap_or_default()));
        let counted = |info: ThemeInfo| {
            let count = used.iter().filter(|&theme| *theme == info.theme).count();
            (count >= FEWEST).then_some((info, count))
        };
        let mut themes = Vec::from_iter(game.rules.themes().into_iter().filter_map(counted));
        themes.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        Self { game, themes, rating: 0.0, due: 0 }
    }
}

fn from_file(game: Option<GameName>, path: &Path, cx: &mut Context) -> Opened {
    crate::training::practice(&Practice { game, theme: None, deck: Deck::File(path.into()) }, cx)
}

impl Form for PuzzleMenu {
    type Row = Row;

    fn title(&self) -> String {
        tr!("training-puzzles-title", game = self.game.title)
    }

    fn game(&self) -> Option<GameName> {
        Some(self.game.name)
    }

    fn rows(&self, _: &Context) -> Vec<(Row, MenuItem)> {
        let rating = Some(tr!("training-rating", rating = self.rating.round() as i64));
        let mixed = MenuItem { value: rating, ..MenuItem::of(message!("training-mixed")) };
        let due = Some(tr!("menu-puzzles-due", count = self.due));
        let fixed = [
            self.game.puzzles.is_some().then(|| (Row::Mixed, mixed.made_primary())),
            (self.due > 0).then(|| {
                (Row::Own, MenuItem { value: due, ..MenuItem::of(message!("training-own")) })
            }),
            Some((Row::File, MenuItem::of(message!("training-from-file")))),
        ];
        let themes = self.themes.iter().enumerate().map(|(index, (info, count))| {
            let item =
                MenuItem::link(tr!("capitalised", words = info.name), info.advice().to_string());
            (
                Row::Theme(index),
                MenuItem { value: Some(count.to_string()), starts_group: index == 0, ..item },
            )
        });
        fixed.into_iter().flatten().chain(themes).collect()
    }

    fn activate(&mut self, row: Row, _: i32, cx: &mut Context) -> Handled {
        let game = Some(self.game.name);
        let start = |deck, theme| Start::Puzzles(Practice { game, theme, deck });
        match row {
            Row::Mixed => cx.open(start(Deck::Shipped, None)),
            Row::Own => cx.open(start(Deck::Usual, None)),
            Row::Theme(index) => {
                cx.open(start(Deck::Usual, Some(self.themes[index].0.theme.key().to_owned())))
            }
            Row::File => ask_for_file(message!("training-from-file"), cx, move |path, cx| {
                from_file(game, path, cx)
            }),
        }
        Ok(())
    }

    fn take_file(&self, path: &Path, cx: &mut Context) -> Option<Handled> {
        Some(from_file(Some(self.game.name), path, cx).map(|puzzles| cx.open(puzzles)))
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.rating = PuzzleRating::of(self.game.name, cx).rating;
        self.due = count_due(Some(self.game.name), cx.date(), cx);
    }
}
