//! `parlor history list` and `parlor history show`

use jiff::{Timestamp, tz::TimeZone};
use parlor_base::{GameKind, Record, text};
use parlor_play::library;
use parlor_store::{GameId, Summary};
use serde_json::json;

use super::History;
use crate::commands::review;
use crate::output::{say, say_json, warn};
use crate::table::Table;

/// A person is shown this many games unless more are asked for; a script gets them all.
const LISTED: usize = 20;
/// Games read from the store at a time.
const PAGE: usize = 5_000;
const SHOWN_TAGS: [&str; 3] = ["Event", "Site", "Opening"];
const LINE_WIDTH: usize = 80;

impl History<'_> {
    pub(super) fn list(&self) -> anyhow::Result<()> {
        let total = self.store.count(&self.filter)?;
        let shown = total.min(self.last.unwrap_or(if self.common.json { total } else { LISTED }));
        for offset in (0..shown).step_by(PAGE) {
            let games = self.store.list(&self.filter, offset, PAGE.min(shown - offset))?;
            if self.common.json {
                games.iter().try_for_each(say_json)?;
            } else {
                say!("{}", table(&games))?;
            }
        }
        match total {
            _ if self.common.json => {}
            0 => warn("no games; play one, or bring some with `parlor history import`"),
            _ if shown < total => {
                warn(format_args!("the latest {shown} of {total}; --last N shows more"))
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn show(&self, id: GameId) -> anyhow::Result<()> {
        let (record, review) = (self.store.load(id)?, self.store.review(id)?);
        if self.common.json {
            let mut shown = json!(record);
            (shown["id"], shown["review"]) = (json!(id), json!(review));
            return say_json(&shown);
        }
        say!("{}", review::title(Some(id), &record))?;
        say!("{}\n", text::printable(&particulars(&record, self.store.summary(id)?.imported)))?;
        print_moves(&record)?;
        say!("{}\n", library::final_board(&record)?.join("\n"))?;
        match review {
            Some(review) => review::print_faults(&record, &review),
            None => Ok(say!("To judge its moves: parlor {} review {id}", record.game)?),
        }
    }
}

fn table(games: &[Summary]) -> Table<6> {
    let mut table = Table::new(["Id", "Date", "Game", "Players", "Result", "Notes"]);
    for game in games {
        let players: Vec<String> =
            game.players.iter().map(|player| text::excerpt(player.name())).collect();
        let figure = |name| game.figures.get(name).map(|figure| format!("{name} {figure}"));
        let flags = [(game.assisted, "assisted"), (game.reviewed, "reviewed")];
        let flags =
            flags.into_iter().filter(|(is_set, _)| *is_set).map(|(_, flag)| flag.to_owned());
        let notes =
            [game.mode.clone(), game.ending.clone()].into_iter().filter(|note| !note.is_empty());
        let notes: Vec<String> =
            notes.chain(figure("score")).chain(figure("lines")).chain(flags).collect();
        let (id, kind, result) =
            (game.id.to_string(), game.game.to_string(), game.result.to_string());
        table.row([
            id,
            date(game.started, game.imported),
            kind,
            players.join(" v "),
            result,
            notes.join(", "),
        ]);
    }
    table
}

/// A file's date has no time zone, and its first of January may stand for an unknown day.
fn date(started: i64, is_from_file: bool) -> String {
    let Some(moment) = Timestamp::from_second(started).ok().filter(|_| started != 0) else {
        return "?".to_owned();
    };
    let zone = if is_from_file { TimeZone::UTC } else { TimeZone::system() };
    match moment.to_zoned_datetime(zone).date() {
        date if is_from_file && date == date.first_of_year() => date.year().to_string(),
        date => date.to_string(),
    }
}

fn particulars(record: &Record, is_from_file: bool) -> String {
    let mut facts = vec![record.game.title().to_owned(), format!("{} rules", record.setup.rules)];
    facts.extend((record.started != 0).then(|| date(record.started, is_from_file)));
    facts.extend(record.clock.iter().map(|clock| format!("clock {clock}")));
    facts.extend(record.setup.options.iter().map(|(name, value)| format!("{name} {value}")));
    facts.extend(record.figures.iter().map(|(name, figure)| format!("{name} {figure}")));
    facts.extend(record.assisted.then(|| "assisted".to_owned()));
    let named = record.tags.iter().filter(|(name, _)| SHOWN_TAGS.contains(&name.as_str()));
    facts.extend(named.map(|(_, value)| value.clone()));
    facts.join(", ")
}

fn print_moves(record: &Record) -> anyhow::Result<()> {
    let mut line = String::new();
    for (index, (number, name)) in library::move_labels(record)?.into_iter().enumerate() {
        let is_reply = index > 0 && number.ends_with("...") || record.game == GameKind::Tetris;
        let written = if is_reply { name } else { format!("{number} {name}") };
        if line.len() + written.len() > LINE_WIDTH {
            say!("{}", std::mem::take(&mut line).trim_end())?;
        }
        line.extend([&written, " "]);
    }
    Ok(say!("{}\n", line.trim_end())?)
}
