//! `parlor history list` and `parlor history show`

use parlor_base::{Record, text};
use parlor_play::library;
use parlor_store::{GameId, Sort};
use serde_json::json;

use super::History;
use crate::output::{say, say_json, warn};
use crate::report;
use crate::table::TextTable;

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
                let mut table = TextTable::new(library::columns().each_ref().map(String::as_str));
                games.iter().for_each(|game| table.row(library::row(game)));
                say!("{table}")?;
            }
        }
        match total {
            _ if self.common.json => {}
            0 if self.filter.is_narrowing() => warn("no games match"),
            0 => warn("no games; play one, or bring some with `parlor history import`"),
            _ if shown < total => {
                let end = if self.filter.sort == Sort::default() { "latest" } else { "first" };
                warn(format_args!("the {end} {shown} of {total}; --last N shows more"))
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
        say!("{}", report::title(Some(id), &record))?;
        say!("{}\n", text::printable(&particulars(&record)))?;
        print_moves(&record)?;
        for row in parlor_catalog::find(record.game)?.rules.final_board(&record)? {
            say!("{}", row.chars().flat_map(|cell| [' ', cell]).collect::<String>())?;
        }
        say!()?;
        match review {
            Some(review) => report::print_faults(&record, &review),
            None => Ok(say!("To judge its moves: parlor {} review {id}", record.game)?),
        }
    }
}

fn particulars(record: &Record) -> String {
    let mut facts = vec![
        parlor_catalog::title(record.game).to_string(),
        format!("{} rules", record.setup.rules),
    ];
    facts.extend((record.started != 0).then(|| library::date(record.started)));
    facts.extend(record.clock.iter().map(|clock| format!("clock {clock}")));
    facts.extend(record.setup.options.iter().map(|(name, value)| format!("{name} {value}")));
    facts.extend(record.figures.iter().map(|(name, figure)| format!("{name} {figure}")));
    facts.extend(record.assisted.then(|| "assisted".to_owned()));
    let named = record.tags.iter().filter(|(name, _)| SHOWN_TAGS.contains(&name.as_str()));
    facts.extend(named.map(|(_, value)| value.clone()));
    let opening = library::opening(record).filter(|_| record.tag("Opening").is_none());
    facts.extend(opening.map(|opening| opening.to_string()));
    facts.join(", ")
}

fn print_moves(record: &Record) -> anyhow::Result<()> {
    let is_in_turns = parlor_catalog::find(record.game)?.is_in_turns();
    let mut line = String::new();
    for (index, (number, name)) in library::move_labels(record)?.into_iter().enumerate() {
        let is_reply = index > 0 && number.ends_with("...") || !is_in_turns;
        let written = if is_reply { name } else { format!("{number} {name}") };
        if line.len() + written.len() > LINE_WIDTH {
            say!("{}", std::mem::take(&mut line).trim_end())?;
        }
        line.extend([&written, " "]);
    }
    Ok(say!("{}\n", line.trim_end())?)
}
