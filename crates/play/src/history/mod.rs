//! The list of stored games.

mod charts;
mod indexing;
mod openings;
mod transfer;

pub(crate) use indexing::Indexing;
pub(crate) use transfer::{TransferScreen, offer_export};

use std::collections::BTreeSet;

use parlor_base::{GameResult, Purpose, Tree, message, text};
use parlor_store::{Filter, GameId, Sort, SortKey, Summary};
use parlor_words::tr;

use crate::activity::{Activity, Handled, Page, Prompt, not_a_command, on_offer};
use crate::analysis::{Aim, Place, Visit};
use crate::context::{Context, YES, refusal};
use crate::form::stepped;
use crate::view::{Chart, Screen, TableView};
use crate::{Action, Command, Key, Start, library};
use openings::Openings;

/// Games read from the store at a time.
const PAGE: usize = 100;
/// Rows that Page Up and Page Down pass.
const LEAP: isize = 20;
/// What is typed in place of Page Down.
const MORE: &str = "more";

#[derive(Default)]
pub(crate) struct History {
    /// The games that there are to look through.
    scope: Filter,
    /// The search as it was typed.
    query: String,
    /// Both together.
    filter: Filter,
    is_typing: bool,
    total: usize,
    /// Among all the games that match.
    selected: usize,
    /// The games to act on together.
    ticked: BTreeSet<GameId>,
    /// The page that holds the selected game.
    games: Vec<Summary>,
    charts: Vec<Chart>,
    indexing: Indexing,
}

impl History {
    /// A named player sees their own games and all studies; the unnamed one sees everything.
    pub fn own(cx: &mut Context) -> Box<dyn Activity> {
        let person = Some(cx.player.clone()).filter(|name| !name.is_empty());
        Self::boxed(Filter { person, with_studies: true, ..Filter::default() }, cx)
    }

    pub fn boxed(scope: Filter, cx: &mut Context) -> Box<dyn Activity> {
        let mut history = Self { filter: scope.clone(), scope, ..Self::default() };
        history.uncovered(cx);
        Box::new(history)
    }

    fn reload(&mut self, cx: &mut Context) {
        self.total = cx.store.count(&self.filter).unwrap_or_default();
        let is_whole = self.query.is_empty() && self.scope.with_studies;
        self.charts = if is_whole { charts::charts(self.filter.game, cx) } else { Vec::new() };
        self.games.clear();
        self.select(self.selected, cx);
    }

    fn search(&mut self, query: &str, cx: &mut Context) -> Handled {
        let (mut filter, owner) = (self.scope.clone(), library::owner(&cx.store, &cx.player));
        library::search(&mut filter, query, &owner.map_err(refusal)?)?;
        (self.filter, self.query, self.selected) = (filter, query.to_owned(), 0);
        self.is_typing = false;
        // What is out of sight must not be acted on.
        self.ticked.clear();
        self.reload(cx);
        Ok(())
    }

    fn select(&mut self, index: usize, cx: &mut Context) {
        let index = index.min(self.total.saturating_sub(1));
        if self.games.is_empty() || index / PAGE != self.selected / PAGE {
            let page = cx.store.list(&self.filter, index / PAGE * PAGE, PAGE);
            self.games = page.inspect_err(|error| cx.complain(error)).unwrap_or_default();
        }
        self.selected = index;
    }

    fn game(&self) -> Option<&Summary> {
        self.games.get(self.selected % PAGE)
    }

    fn select_id(&mut self, id: GameId, cx: &mut Context) -> Handled {
        let ids = cx.store.ids(&self.filter).map_err(refusal)?;
        let index = ids.iter().position(|&listed| listed == id);
        self.select(index.ok_or_else(|| message!("history-screen-not-listed", id))?, cx);
        Ok(())
    }

    /// The games that are ticked, or else the one at the cursor.
    fn chosen(&self) -> Vec<GameId> {
        match self.ticked.is_empty() {
            true => Vec::from_iter(self.game().map(|game| game.id)),
            false => self.ticked.iter().copied().collect(),
        }
    }

    fn act_on_game(&mut self, action: Action, cx: &mut Context) -> Handled {
        let Some(game) = self.game().cloned() else { return Ok(()) };
        let is_in_play = game.result == GameResult::Unfinished && !game.imported;
        let is_studied = game.purpose != Purpose::Game || self.filter.position.is_some();
        let place = self.filter.position.map_or(Place::After(0), Place::Reaching);
        match action {
            Action::Tick => {
                if !self.ticked.remove(&game.id) {
                    self.ticked.insert(game.id);
                }
                self.select(self.selected + 1, cx);
            }
            Action::Delete => {
                let question = match self.chosen()[..] {
                    [id] => tr!("history-screen-delete", id),
                    ref ids => tr!("history-screen-delete-many", count = ids.len()),
                };
                cx.confirm_loss(action, question);
            }
            Action::Study if self.ticked.len() > 1 => return self.gather(cx),
            Action::Open if is_in_play && !is_studied => cx.open(Start::Resume(game.id)),
            Action::Open if !is_studied => cx.open(Start::Replay(game.id)),
            Action::Open | Action::Study => {
                cx.open(Visit::stored(game.id, Aim::Study).placed(place))
            }
            Action::Review => cx.open(Start::Review(game.id)),
            _ => cx.open(Start::Replay(game.id)),
        }
        Ok(())
    }

    /// Opens one study with the moves and notes of all the ticked games.
    fn gather(&self, cx: &mut Context) -> Handled {
        const MOST: usize = 1000;
        if self.ticked.len() > MOST {
            return Err(message!("history-screen-too-many", most = MOST).into());
        }
        let mut records = self.ticked.iter().map(|&id| cx.store.load(id).map_err(refusal));
        let mut study = records.next().ok_or(message!("transfer-nothing"))??.to_study();
        for record in records {
            let record = record?;
            if (record.game, &record.setup) != (study.game, &study.setup) {
                return Err(message!("history-screen-unlike-starts").into());
            }
            study.tree.absorb(&record.tree);
        }
        for node in Vec::from_iter(study.tree.descendants(Tree::ROOT)) {
            if study.tree.notes(node).clock.is_some() {
                study.tree.notes_mut(node).clock = None;
            }
        }
        cx.open(Visit::of(study, None, Aim::Study));
        Ok(())
    }

    fn caption(&self) -> String {
        let Filter { game, result, sort, .. } = self.filter;
        let only = [
            self.scope.person.clone().filter(|name| !name.is_empty()),
            game.map(|game| parlor_catalog::title(game).to_string()),
            result.map(|result| tr!("history-screen-only-result", result = result.to_string())),
            self.scope.family.clone(),
            self.scope.position.map(|_| tr!("history-screen-only-position")),
            Some(text::excerpt(&self.query)).filter(|query| !query.is_empty()),
            (sort != Sort::default())
                .then(|| tr!("history-screen-sorted", by = sort_name(sort.by))),
            (!self.ticked.is_empty())
                .then(|| tr!("history-screen-ticked", count = self.ticked.len())),
            self.indexing.status(),
        ];
        let only: Vec<_> = only.into_iter().flatten().collect();
        let (number, all) = (self.selected + 1, self.total);
        match (all, only.is_empty()) {
            _ if self.is_typing => tr!("history-screen-search-advice", keys = library::SEARCH_KEYS),
            (0, true) => tr!("history-screen-empty"),
            (0, false) => tr!("history-screen-empty-filtered", only),
            (_, true) => tr!("history-screen-place", number, all),
            (_, false) => tr!("history-screen-place-filtered", number, all, only),
        }
    }
}

impl Activity for History {
    fn address(&self) -> Option<String> {
        Some(crate::address::HISTORY.to_owned())
    }

    fn page(&self, _: &Context) -> Page {
        let row = |game: &Summary| {
            let mut row = Vec::from(library::row(game));
            row[0].insert_str(0, if self.ticked.contains(&game.id) { "• " } else { "" });
            row
        };
        let mut columns = Vec::from(library::columns());
        let mut rows: Vec<_> = self.games.iter().map(row).collect();
        // A column that says nothing only takes room from the others.
        for column in (0..columns.len()).rev() {
            let is_game = columns[column] == tr!("library-column-game");
            let is_alike =
                is_game && rows.len() > 1 && rows.iter().all(|row| row[column] == rows[0][column]);
            if is_alike || rows.iter().all(|row| row[column].is_empty()) {
                columns.remove(column);
                rows.iter_mut().for_each(|row| _ = row.remove(column));
            }
        }
        let (caption, charts) = (self.caption(), self.charts.clone());
        let table = TableView { caption, columns, rows, selected: self.selected % PAGE, charts };
        Page::new(tr!("history-screen-title"), Screen::Table(table))
    }

    fn actions(&self, _: &Context) -> Vec<Action> {
        use Action::*;
        let (any, game) =
            (self.game().is_some(), self.game().map(|game| parlor_catalog::find(game.game)));
        let is_in_turns = game.is_some_and(|game| game.is_ok_and(|game| game.is_in_turns()));
        let offers = [
            (Open, any),
            (Import, !any),
            (Search, true),
            (Review, any),
            (Study, is_in_turns),
            (Openings, any),
            (Replay, any),
            (Filter, true),
            (FilterResult, true),
            (Sort, any),
            (Tick, any),
            (TickAll, any),
            (Delete, any),
            (Import, any),
            (Export, any),
        ];
        if self.is_typing { Vec::new() } else { on_offer(&offers) }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        match action {
            Action::Filter => {
                self.scope.game = next_filter(&parlor_catalog::names(), self.scope.game)
            }
            Action::FilterResult => {
                self.scope.result = next_filter(&GameResult::ALL, self.scope.result)
            }
            Action::Sort => {
                self.scope.sort.by =
                    stepped(&library::SORT_KEYS.map(|(_, key)| key), &self.scope.sort.by, 1);
            }
            Action::Search => (self.is_typing, cx.draft) = (true, Some(self.query.clone())),
            Action::TickAll if self.ticked.len() == self.total => self.ticked.clear(),
            Action::TickAll => {
                self.ticked = cx.store.ids(&self.filter).map_err(refusal)?.into_iter().collect()
            }
            Action::Openings => {
                let openings = Openings::boxed(self.filter.clone(), cx)?;
                cx.open(openings);
            }
            Action::Import if cx.pick_file() => {}
            Action::Import => cx.open(transfer::import_prompt()),
            Action::Export if self.ticked.is_empty() => offer_export(self.filter.clone(), cx),
            Action::Export => {
                offer_export(Filter { ids: Some(self.chosen()), ..Filter::default() }, cx)
            }
            _ => return self.act_on_game(action, cx),
        }
        match action {
            Action::Filter | Action::FilterResult | Action::Sort => {
                self.search(&self.query.clone(), cx)
            }
            _ => Ok(()),
        }
    }

    fn answered(&mut self, _: Action, choice: usize, cx: &mut Context) -> Handled {
        if choice == YES {
            let ids = self.chosen();
            let count = cx.store.delete(&ids).map_err(refusal)?;
            cx.tell(match ids[..] {
                [id] => tr!("history-screen-deleted", id),
                _ => tr!("history-screen-deleted-many", count),
            });
            self.ticked.clear();
            self.reload(cx);
        }
        Ok(())
    }

    fn handle(&mut self, command: Command, cx: &mut Context) -> Handled {
        let first_row = self.selected / PAGE * PAGE;
        let index = match command {
            Command::Line(query) if self.is_typing => return self.search(&query, cx),
            _ if self.is_typing => return Ok(()),
            Command::Highlight(row) if row < self.games.len() => first_row + row,
            Command::Choose(row) if row < self.games.len() => {
                self.select(first_row + row, cx);
                return self.act_on_game(Action::Open, cx);
            }
            Command::Key(key, _) => steered(self.selected, key),
            Command::Line(line) if line == MORE => steered(self.selected, Key::PageDown),
            Command::Line(line) => {
                return match (line.split_once(' '), line.parse()) {
                    (Some((word, query)), _) if word == Action::Search.word() => {
                        self.search(query, cx)
                    }
                    (_, Ok(id)) => self.select_id(id, cx),
                    _ => Err(not_a_command(&line, &self.actions(cx))),
                };
            }
            _ => return Ok(()),
        };
        self.select(index, cx);
        Ok(())
    }

    fn step_back(&mut self, cx: &mut Context) -> bool {
        std::mem::take(&mut self.is_typing)
            || !std::mem::take(&mut self.ticked).is_empty()
            || !self.query.is_empty() && self.search("", cx).is_ok()
    }

    fn prompt(&self, _: &Context) -> Option<Prompt> {
        self.is_typing.then(|| Prompt::Text(Action::Search.label()))
    }

    fn help(&self, cx: &Context) -> Vec<(String, String)> {
        match cx.is_plain() {
            true => vec![
                ("12".to_owned(), tr!("history-screen-help-number")),
                (MORE.to_owned(), tr!("history-screen-help-more")),
            ],
            false => vec![(Key::names(&[Key::Up, Key::Down]), tr!("history-screen-help-move"))],
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.indexing.has_just_ended(cx) {
            self.reload(cx);
        }
    }

    fn is_busy(&self) -> bool {
        self.indexing.status().is_some()
    }

    fn uncovered(&mut self, cx: &mut Context) {
        self.indexing = Indexing::begin(cx);
        self.reload(cx);
    }
}

/// The row to which `key` takes a list's cursor, perhaps past the last.
fn steered(row: usize, key: Key) -> usize {
    row.saturating_add_signed(match key {
        Key::Up | Key::Char('k') => -1,
        Key::Down | Key::Char('j') => 1,
        Key::PageUp => -LEAP,
        Key::PageDown => LEAP,
        Key::Home => isize::MIN,
        Key::End => isize::MAX,
        _ => 0,
    })
}

fn sort_name(key: SortKey) -> String {
    match key {
        SortKey::Date => tr!("library-column-date"),
        SortKey::Number => tr!("library-column-number"),
        SortKey::Players => tr!("library-column-players"),
        SortKey::Opening => tr!("library-column-opening"),
        SortKey::Result => tr!("library-column-result"),
        SortKey::Length => tr!("history-screen-length"),
    }
}

/// Each of `options` in turn, and then none.
fn next_filter<T: Copy + PartialEq>(options: &[T], present: Option<T>) -> Option<T> {
    let options: Vec<_> = std::iter::once(None).chain(options.iter().copied().map(Some)).collect();
    stepped(&options, &present, 1)
}
