//! `parlor GAME review`

mod report;

use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::value_parser;
use parlor_base::{GameKind, Limits, Record, Review, text};
use parlor_play::library::{self, Format, Found, Games, Insights};
use parlor_store::{Filter, GameId, Home, Store};
pub use report::{print_faults, print_insights, title};

use super::play::{self, FrontEndOptions};
use crate::options::{Common, LimitOptions};
use crate::out_file::OutFile;
use crate::output::{progress_bar, say, say_json, usage, warn};
use crate::stream::{self, Refusals};

#[derive(clap::Args, Debug)]
pub struct Options {
    /// A stored game's number, or a file of games: PGN, an export, or - for standard input
    /// [default: the latest game]
    #[arg(value_name = "FILE or ID")]
    source: Option<PathBuf>,
    /// Review the player's latest N games and sum them up; reviews already made are reused
    #[arg(long, value_name = "N", conflicts_with = "source", value_parser = value_parser!(u32).range(1..))]
    last: Option<u32>,
    /// Review afresh even where a review is stored
    #[arg(long)]
    again: bool,
    /// Open a stored game's review on a board, to step through; --window does too
    #[arg(long, conflicts_with_all = ["last", "again", "out", "time", "nodes"])]
    step: bool,
    /// Write the games with their reviews; for chess, as annotated PGN
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace the file of --out if it exists
    #[arg(long, requires = "out")]
    force: bool,
    #[command(flatten)]
    limits: LimitOptions,
}

pub fn run(
    game: GameKind,
    options: &Options,
    front_end: &FrontEndOptions,
    common: &Common,
) -> anyhow::Result<()> {
    let id = options.source.as_deref().and_then(|source| source.to_str()?.parse().ok());
    let file = options.source.as_deref().filter(|_| id.is_none());
    let mut reviewer = Reviewer {
        game,
        limits: Limits { threads: options.limits.threads_or_all(), ..options.limits.limits() },
        out: options.out.as_deref().map(|path| OutFile::create(path, options.force)).transpose()?,
        refusals: Refusals::new(common),
        options,
        common,
    };
    match (file, options.step || front_end.wants_window()) {
        (Some(path), false) => reviewer.review_file(path)?,
        (None, false) => reviewer.review_history(&Store::open(&Home::find()?)?, id)?,
        (None, true) if options.last.is_none() && options.out.is_none() => {
            let (ids, _) = reviewer.chosen_games(&Store::open(&Home::find()?)?, id)?;
            return play::reviewed(ids[0], front_end, common);
        }
        (_, true) => {
            return Err(usage(
                "a board shows one stored game; `parlor history import` stores a file's",
            ));
        }
    }
    reviewer.out.map(OutFile::finish).transpose().context("cannot write the reviewed games")?;
    reviewer.refusals.finish()
}

/// The person whose games are meant: the one named, who is remembered, or else the one remembered.
pub fn chosen_player(
    store: &Store,
    game: Option<GameKind>,
    common: &Common,
) -> anyhow::Result<Option<String>> {
    let has_games = |name: &str| {
        store
            .count(&Filter { game, person: Some(name.to_owned()), ..Filter::default() })
            .map(|count| count > 0)
    };
    let Some(name) = common.player.as_deref().map(str::trim) else {
        for name in library::remembered_player(store)?.into_iter().chain([String::new()]) {
            if has_games(&name)? {
                return Ok(Some(name));
            }
        }
        return Ok(None);
    };
    if !has_games(name)? {
        const RECENT: usize = 200;
        let recent = store.list(&Filter { game, ..Filter::default() }, 0, RECENT)?;
        let names: Vec<&str> =
            recent.iter().flat_map(|game| &game.players).map(|player| player.name()).collect();
        let advice = text::nearest(name, &names)
            .map(|near| format!("did you mean `{}`?", text::excerpt(near)));
        let advice = advice.unwrap_or_else(|| "`parlor history` lists the players".to_owned());
        anyhow::bail!("no stored game has the player `{}`; {advice}", text::excerpt(name));
    }
    library::remember_player(store, name)?;
    Ok(Some(name.to_owned()))
}

struct Reviewer<'a> {
    game: GameKind,
    limits: Limits,
    out: Option<OutFile>,
    refusals: Refusals,
    options: &'a Options,
    common: &'a Common,
}

impl Reviewer<'_> {
    fn review_file(&mut self, path: &Path) -> anyhow::Result<()> {
        let mut games = 0;
        for found in Games::new(stream::open(path, "the game")?)? {
            games += 1;
            match found? {
                Found::Bad(fault) => self.refusals.report(fault)?,
                Found::Game(record, notice) => {
                    self.check_kind(&record)?;
                    notice.into_iter().for_each(warn);
                    if let Some(review) = self.judge(&record, &format!("game {games}"))? {
                        self.present(None, &record, &review)?;
                    }
                }
            }
        }
        anyhow::ensure!(games > 0, "there is no game in {}", path.display());
        Ok(())
    }

    fn review_history(&mut self, store: &Store, id: Option<GameId>) -> anyhow::Result<()> {
        let (ids, player) = self.chosen_games(store, id)?;
        let mut cards = 0;
        for (index, &id) in ids.iter().enumerate() {
            let record = store.load(id)?;
            self.check_kind(&record)?;
            let may_reuse = self.limits.is_unset() && !self.options.again;
            let review = match store.review(id)?.filter(|_| may_reuse) {
                None => {
                    self.judge(&record, &format!("game {id}, {} of {}", index + 1, ids.len()))?
                }
                stored => stored,
            };
            if let Some(review) = review {
                cards += library::keep_review(store, id, &record, &review)?;
                self.present(Some(id), &record, &review)?;
            }
        }
        match player {
            _ if self.common.json => return Ok(()),
            _ if self.options.last.is_none() => {}
            Some(player) => print_insights(&Insights::of(store, &ids, &player)?)?,
            None => warn("for a summary and practice, say once who you are: --player NAME"),
        }
        if cards > 0 {
            say!("Added {} to `parlor practice`.", text::counted(cards, "puzzle"))?;
        }
        Ok(())
    }

    /// Game `id`, or else the latest that have any moves; and the player that they were chosen for.
    fn chosen_games(
        &self,
        store: &Store,
        id: Option<GameId>,
    ) -> anyhow::Result<(Vec<GameId>, Option<String>)> {
        let is_personal = self.options.last.is_some() || self.common.player.is_some();
        let player =
            if is_personal { chosen_player(store, Some(self.game), self.common)? } else { None };
        if let Some(id) = id {
            return Ok((vec![store.summary(id)?.id], player));
        }
        let filter = Filter { game: Some(self.game), person: player.clone(), ..Filter::default() };
        let has_moves = |&id: &GameId| !store.summary(id).is_ok_and(|game| game.moves == 0);
        let wanted = self.options.last.unwrap_or(1) as usize;
        let ids: Vec<GameId> =
            store.ids(&filter)?.into_iter().filter(has_moves).take(wanted).collect();
        let game = self.game;
        anyhow::ensure!(
            !ids.is_empty(),
            "no {game} game is stored yet; play one, import some, or name a file"
        );
        Ok((ids, player))
    }

    fn check_kind(&self, record: &Record) -> anyhow::Result<()> {
        let is_mnk = |game| matches!(game, GameKind::TicTacToe | GameKind::Gomoku);
        if record.game == self.game || is_mnk(record.game) && is_mnk(self.game) {
            return Ok(());
        }
        Err(usage(format!("that is a game of {0}; use `parlor {0} review`", record.game)))
    }

    /// Reviews one game under a progress bar, or reports why it cannot.
    fn judge(&mut self, record: &Record, label: &str) -> anyhow::Result<Option<Review>> {
        let bar = progress_bar(Some(0)).with_message(label.to_owned());
        let reviewed = library::review(record, &self.limits, &|done, total| {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
        });
        bar.finish_and_clear();
        reviewed.or_else(|fault| self.refusals.report(format!("{label}: {fault}")).map(|()| None))
    }

    fn present(
        &mut self,
        id: Option<GameId>,
        record: &Record,
        review: &Review,
    ) -> anyhow::Result<()> {
        if let Some(out) = &mut self.out {
            let format = if self.game == GameKind::Chess { Format::Pgn } else { Format::Parlor };
            library::write_game(record, Some(review), format, out)?;
        }
        if self.common.json {
            return say_json(&report::json(id, record, review)?);
        }
        say!("{}", title(id, record))?;
        print_faults(record, review)?;
        Ok(say!()?)
    }
}
