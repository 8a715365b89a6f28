//! The options that search the history, and `parlor history openings`.

use std::ops::ControlFlow;

use clap::Args;
use parlor_play::library::{self, OpeningScore};
use parlor_store::{Filter, Store};
use parlor_words::tr;
use serde_json::json;

use super::History;
use crate::output::{progress_bar, say, say_json, usage, warn};
use crate::table::TextTable;

// No field may be named as one of a game's own options, to which clap would pass its value.
#[derive(Args, Debug)]
#[command(next_help_heading = "Search")]
pub struct Search {
    /// Words in any field, and KEY:VALUE, as typed on the History screen
    #[arg(long, global = true, value_name = "WORDS", allow_hyphen_values = true)]
    search: Option<String>,
    /// Part of either player's name
    #[arg(long, global = true, value_name = "TEXT", visible_alias = "opponent")]
    name: Option<String>,
    /// Only games of this bot
    #[arg(long = "bot", global = true, value_name = "B")]
    of_bot: Option<String>,
    /// Only games in which you, or --player, moved first
    #[arg(long = "first", global = true, visible_alias = "white")]
    as_first: bool,
    /// Only games in which you, or --player, moved second
    #[arg(long = "second", global = true, visible_alias = "black", conflicts_with = "as_first")]
    as_second: bool,
    /// Part of an opening's ECO code or name
    #[arg(long, global = true, value_name = "TEXT")]
    opening: Option<String>,
    /// Part of the event, or of a study's name
    #[arg(long, global = true, value_name = "TEXT")]
    event: Option<String>,
    /// Words in a comment
    #[arg(long, global = true, value_name = "TEXT", allow_hyphen_values = true)]
    comment: Option<String>,
    /// From this year, month or day on: 2024, 2024-03 or 2024-03-09
    #[arg(long, global = true, value_name = "DATE")]
    since: Option<String>,
    /// Up to the end of this year, month or day
    #[arg(long, global = true, value_name = "DATE")]
    until: Option<String>,
    /// Only games that reach this position
    #[arg(long, global = true, value_name = "POSITION")]
    position: Option<String>,
}

impl Search {
    /// Leaves in `filter` only the games that these options ask for.
    pub fn narrow(&self, filter: &mut Filter, store: &Store) -> anyhow::Result<()> {
        let side = (self.as_first || self.as_second).then_some(if self.as_first {
            "first"
        } else {
            "second"
        });
        let given = [
            ("player", self.name.as_deref()),
            ("bot", self.of_bot.as_deref()),
            ("side", side),
            ("opening", self.opening.as_deref()),
            ("event", self.event.as_deref()),
            ("comment", self.comment.as_deref()),
            ("since", self.since.as_deref()),
            ("until", self.until.as_deref()),
            ("position", self.position.as_deref()),
        ];
        let needs_owner = side.is_some() || self.search.is_some();
        let owner = if needs_owner { library::owner(store, "")? } else { String::new() };
        for (key, value) in given.into_iter().filter_map(|(key, value)| Some((key, value?))) {
            library::narrow(filter, key, value, &owner).map_err(usage)?;
        }
        library::search(filter, self.search.as_deref().unwrap_or_default(), &owner).map_err(usage)
    }
}

/// Indexes what is new. If the store cannot be written, what it has is still worth reading.
pub fn catch_up(store: &Store) {
    let bar = progress_bar(None);
    let indexed = library::index(store, &mut |count| {
        bar.set_message(tr!("transfer-indexing", count));
        ControlFlow::Continue(())
    });
    bar.finish_and_clear();
    if let Err(cause) = indexed {
        warn(tr!("search-index-behind", cause = cause.to_string()));
    }
}

impl History<'_> {
    pub(super) fn openings(&mut self) -> anyhow::Result<()> {
        let person =
            library::owner(&self.store, self.filter.person.as_deref().unwrap_or_default())?;
        if self.last.is_some() {
            self.filter.person = Some(person.clone());
            self.filter.ids = Some(self.many(&[])?);
        }
        let scores = OpeningScore::all(&self.store, &self.filter, &person)?;
        if self.common.json {
            return scores.iter().try_for_each(|score| {
                say_json(&json!({
                    "game": score.game, "player": person, "opening": score.family, "side": score.side,
                    "games": score.tally.games(), "wins": score.wins(), "draws": score.tally.draws,
                    "losses": score.losses(),
                }))
            });
        }
        anyhow::ensure!(!scores.is_empty(), tr!("openings-say-whose", option = "--player"));
        let mut table = TextTable::new(OpeningScore::columns().each_ref().map(String::as_str));
        scores.iter().for_each(|score| table.row(score.row()));
        Ok(say!("{table}")?)
    }
}
