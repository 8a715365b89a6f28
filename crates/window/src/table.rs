//! The history: rows to pick from, under their charts.

use eframe::egui::{Align2, Rect, Role, vec2};
use parlor_play::Command;
use parlor_play::view::{TableView, View};

use crate::canvas::{Canvas, Control, Cut, Face, GAP, SNUG};
use crate::chart;
use crate::chrome::{self, Toolbar};

const WIDEST: f32 = 1040.0;
const CHART_HEIGHT: f32 = 140.0;
const ROW_HEIGHT: f32 = 34.0;
const INSET: f32 = 6.0;
/// Cut any shorter, a column would say nothing.
const NARROWEST_CUT: f32 = 96.0;

struct Column {
    width: f32,
    align: Align2,
}

pub(crate) fn show(
    canvas: &mut Canvas,
    body: Rect,
    view: &View,
    table: &TableView,
    toolbar: &Toolbar,
) {
    let palette = canvas.palette;
    let mut page = body.narrowed_to(WIDEST);
    if let Some(entry) = &view.entry {
        chrome::entry(canvas, page.cut_top(chrome::ENTRY_HEIGHT), entry, true);
        page.cut_top(GAP);
    }
    chrome::notice(canvas, &mut page, view.notice.as_ref());
    if !table.charts.is_empty() && page.height() > 2.5 * CHART_HEIGHT {
        let places = page.cut_top(CHART_HEIGHT).columns(table.charts.len(), GAP);
        table
            .charts
            .iter()
            .zip(places)
            .for_each(|(values, place)| chart::progress(canvas, place, values));
        page.cut_top(GAP);
    }
    canvas.panel(page);
    let mut inside = page.shrink(INSET);
    if table.rows.is_empty() {
        inside.cut_top(inside.height() * 0.42);
        let place =
            canvas.paragraph(&mut inside, Face::BODY.set(&table.caption, palette.muted).centred());
        return canvas.announce(place, "caption", &table.caption);
    }
    let caption = inside.cut_top(ROW_HEIGHT).shrink2(vec2(GAP, 0.0));
    canvas.line(caption, Align2::LEFT_CENTER, Face::STRONG.set(&table.caption, palette.text));
    canvas.announce(caption, "caption", &table.caption);

    let columns = columns(canvas, table, inside.width());
    for (heading, (place, align)) in table.columns.iter().zip(cells(inside.cut_top(28.0), &columns))
    {
        canvas.line(place, align, Face::LABEL.set(&heading.to_uppercase(), palette.muted));
    }
    canvas.rule(inside.cut_top(INSET));
    canvas.scrolling(inside, "rows", |canvas, list| {
        for index in 0..table.rows.len() {
            let place = list.cut_top(canvas.target(ROW_HEIGHT));
            if index == table.selected {
                canvas.follow(place, (index, table.rows.len()));
            }
            if index == table.selected || canvas.ui.is_rect_visible(place) {
                row(
                    canvas,
                    place,
                    table,
                    index,
                    &columns,
                    !toolbar.has_focus() && view.entry.is_none(),
                );
            }
        }
    });
}

/// One click puts the cursor on a row, for the buttons to act on; another opens it.
fn row(
    canvas: &mut Canvas,
    place: Rect,
    table: &TableView,
    index: usize,
    columns: &[Column],
    has_keyboard: bool,
) {
    let palette = canvas.palette;
    let selected = index == table.selected;
    let named = table.columns.iter().zip(&table.rows[index]).filter(|(_, cell)| !cell.is_empty());
    let label =
        named.map(|(heading, cell)| format!("{heading} {cell}")).collect::<Vec<_>>().join(", ");
    let control =
        Control::new(("row", index), &label).role(Role::ListItem).focused(selected && has_keyboard);
    let response = canvas.control(place, &control);
    if selected {
        canvas.fill(place, SNUG, palette.selection);
    } else if canvas.points_at(&response) {
        canvas.fill(place, SNUG, palette.raised);
    }
    for (cell, (place, align)) in table.rows[index].iter().zip(cells(place, columns)) {
        canvas.line(place, align, Face::BODY.set(cell, palette.text));
    }
    if response.clicked() {
        canvas.send(if selected { Command::Choose(index) } else { Command::Highlight(index) });
    }
}

fn cells(mut row: Rect, columns: &[Column]) -> impl Iterator<Item = (Rect, Align2)> {
    columns
        .iter()
        .map(move |column| (row.cut_left(column.width).shrink2(vec2(GAP, 0.0)), column.align))
}

/// Gives each column what its longest cell needs. Spare room is shared; a lack is borne by the widest,
/// and then by leaving out the last.
fn columns(canvas: &Canvas, table: &TableView, room: f32) -> Vec<Column> {
    let column = |(index, heading): (usize, &String)| {
        let cells = || table.rows.iter().filter_map(|row| row.get(index));
        let longest = cells()
            .max_by_key(|cell| cell.len())
            .map_or(0.0, |cell| canvas.width_of(cell, Face::BODY));
        let is_number =
            |cell: &String| cell.chars().all(|c| c.is_ascii_digit() || ",.:%+".contains(c));
        Column {
            width: longest.max(canvas.width_of(&heading.to_uppercase(), Face::LABEL)) + 2.5 * GAP,
            align: if index > 0 && cells().all(is_number) {
                Align2::RIGHT_CENTER
            } else {
                Align2::LEFT_CENTER
            },
        }
    };
    let mut columns: Vec<_> = table.columns.iter().enumerate().map(column).collect();
    let total = |columns: &[Column], cap: f32| {
        columns.iter().map(|column| column.width.min(cap)).sum::<f32>()
    };
    while columns.len() > 1 && total(&columns, NARROWEST_CUT) > room {
        columns.pop();
    }
    let cap = (0..=room as u32)
        .rev()
        .step_by(4)
        .map(|cap| cap as f32)
        .find(|&cap| total(&columns, cap) <= room);
    let cap = cap.unwrap_or_default();
    let spare = (room - total(&columns, cap)) / columns.len() as f32;
    columns.iter_mut().for_each(|column| column.width = column.width.min(cap) + spare);
    columns
}
