//! A report on the screen: each weakness is a row that deals its puzzles.

use std::io::Write;

use parlor_base::{GameName, InputError, Message, message};
use parlor_words::{say, tr};

use super::{Report, Weakness};
use crate::activity::{Activity, Handled, Opened, Page};
use crate::context::{Context, refusal};
use crate::form::{Form, Menu};
use crate::text_prompt::{TextPrompt, typed_path};
use crate::training::{Deck, Practice};
use crate::view::{Chart, MenuItem, Screen, TableView};
use crate::{Command, Key, Start};

/// The report of the player, under whichever of their names has most reviewed games.
pub(crate) fn open(game: GameName, cx: &mut Context) -> Opened {
    let reports = cx.own_names().into_iter().map(|name| Report::of(&cx.store, game, &name));
    let reports = reports.collect::<Result<Vec<_>, _>>().map_err(refusal)?;
    let report =
        reports.into_iter().filter(|report| report.games > 0).max_by_key(|report| report.games);
    let report = report.ok_or_else(|| InputError::new(message!("report-no-reviews")))?;
    cx.tell(joined(&report.basis()));
    Ok(Menu::boxed(Overview(report), cx))
}

fn joined(sentences: &[Message]) -> String {
    Vec::from_iter(sentences.iter().map(say)).join(" ")
}

struct Overview(Report);

#[derive(Clone, Copy)]
enum Row {
    Weakness(usize),
    Example(usize, usize),
    Figures,
    Save,
}

impl Form for Overview {
    type Row = Row;

    fn title(&self) -> String {
        say(&self.0.title())
    }

    fn rows(&self, _: &Context) -> Vec<(Row, MenuItem)> {
        let mut rows = Vec::new();
        for (index, weakness) in self.0.weaknesses.iter().enumerate() {
            let Weakness { name, count, games, advice, trend, examples, .. } = weakness;
            let item = MenuItem::link(
                tr!("report-practise", name),
                joined(&[advice.clone(), trend.clone()]),
            );
            let value = Some(tr!("report-in-short", count, games));
            rows.push((Row::Weakness(index), MenuItem { value, ..item }.in_new_group()));
            rows.extend(examples.iter().enumerate().map(|(number, example)| {
                let why = example.why.as_ref().map(say).unwrap_or_default();
                (Row::Example(index, number), MenuItem::link(format!("  {}", example.heading), why))
            }));
        }
        rows.push((Row::Figures, MenuItem::of(message!("report-figures")).in_new_group()));
        rows.push((Row::Save, MenuItem::of(message!("report-save"))));
        rows
    }

    fn activate(&mut self, row: Row, _: i32, cx: &mut Context) -> Handled {
        match row {
            Row::Weakness(index) => {
                cx.open(Start::Puzzles(self.0.practice(index).unwrap_or_default()))
            }
            Row::Example(index, number) => {
                let example = &self.0.weaknesses[index].examples[number];
                let deck = Deck::Mistakes(vec![(example.game_id, example.ply)]);
                cx.open(Start::Puzzles(Practice { deck, ..Practice::default() }));
            }
            Row::Figures => cx.open(
                Box::new(Figures { report: self.0.clone(), selected: 0 }) as Box<dyn Activity>
            ),
            Row::Save => cx.open(save_prompt(self.0.html())),
        }
        Ok(())
    }
}

fn save_prompt(page: String) -> Box<dyn Activity> {
    let advice = tr!("detail-of", thing = message!("report-save"));
    TextPrompt::boxed(tr!("report-save"), tr!("transfer-file"), advice, move |typed, cx| {
        let mut path = typed_path(typed);
        if path.extension().is_none() {
            path.set_extension("html");
        }
        let write = || {
            let mut file = cx.files().create(&path)?;
            file.write_all(page.as_bytes())?;
            file.finish()
        };
        write().map_err(|cause| {
            message!("transfer-cannot-open", path = path.display(), cause = cause.to_string())
        })?;
        cx.tell(tr!("report-saved", path = path.display()));
        Ok(())
    })
}

/// The tables, one beneath the other, under a chart of each weakness.
struct Figures {
    report: Report,
    selected: usize,
}

impl Figures {
    fn lines(&self) -> Vec<Vec<String>> {
        let tables = self.report.tables.iter();
        let lines = tables.flat_map(|table| {
            [&[][..], &table.columns[..]].into_iter().chain(table.rows.iter().map(|row| &row[..]))
        });
        lines.skip(1).map(|line| line.iter().map(say).collect()).collect()
    }
}

impl Activity for Figures {
    fn page(&self, _: &Context) -> Page {
        let mut lines = self.lines().into_iter();
        let charted = self.report.weaknesses.iter().filter(|weakness| !weakness.series.is_empty());
        let chart = |weakness: &Weakness| Chart {
            title: tr!("report-chart", name = weakness.name),
            values: weakness.series.clone(),
        };
        let table = TableView {
            caption: joined(&self.report.basis()),
            columns: lines.next().unwrap_or_default(),
            rows: lines.collect(),
            selected: self.selected,
            charts: charted.map(chart).collect(),
        };
        Page::new(say(&self.report.title()), Screen::Table(table))
    }

    fn handle(&mut self, command: Command, _: &mut Context) -> Handled {
        const PAGE: usize = 20;
        let wanted = match command {
            Command::Highlight(row) => row,
            Command::Key(Key::Up | Key::Char('k'), _) => self.selected.saturating_sub(1),
            Command::Key(Key::Down | Key::Char('j'), _) => self.selected + 1,
            Command::Key(Key::PageUp | Key::Home, _) => 0,
            Command::Key(Key::PageDown | Key::End, _) | Command::Line(_) => self.selected + PAGE,
            _ => self.selected,
        };
        self.selected = wanted.min(self.lines().len().saturating_sub(2));
        Ok(())
    }
}
