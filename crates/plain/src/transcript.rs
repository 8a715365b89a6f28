//! Turns a series of views into running text, by saying only what has changed.

use parlor_play::view::{
    BoardScreen, Candidate, MenuView, Notes, Screen, TableView, TetrisView, View,
};

use crate::picture;

#[derive(Default)]
pub(crate) struct Transcript {
    warning: String,
    notice: String,
    title: String,
    narration: String,
    picture: String,
    status: String,
    notes: String,
    line_entered: bool,
}

impl Transcript {
    /// A line has been entered: its answer is news even if it was given before.
    pub fn turn_page(&mut self) {
        self.notice.clear();
        self.line_entered = true;
    }

    /// What `view` has to say that has not been said; whole lines.
    pub fn news(&mut self, view: &View) -> String {
        let refused = view.notice.as_ref().is_some_and(|notice| notice.is_error);
        if std::mem::take(&mut self.line_entered) && !refused {
            self.notes.clear();
        }
        let mut news = String::new();
        let mut say = |said: &mut String, text: String| {
            let is_new = *said != text;
            if is_new && !text.is_empty() {
                news += &text;
                news.push('\n');
            }
            *said = text;
            is_new
        };
        say(
            &mut self.warning,
            view.warning.as_ref().map(|warning| format!("Warning: {warning}")).unwrap_or_default(),
        );
        let notice = view
            .notice
            .as_ref()
            .map(|notice| format!("{}{}", if refused { "Error: " } else { "" }, notice.text));
        if let Some(dialog) = &view.dialog {
            say(&mut self.notice, notice.unwrap_or_default());
            let rows =
                dialog.table.iter().map(|(words, effect)| vec![words.clone(), effect.clone()]);
            return news
                + &dialog.text.iter().map(|text| format!("{text}\n")).collect::<String>()
                + &aligned(rows.collect());
        }
        let (narration, picture, status) = match &view.screen {
            Screen::Menu(menu) => (String::new(), listed(menu), String::new()),
            Screen::Table(table) => (String::new(), tabulated(table), String::new()),
            Screen::Board(screen) => {
                (screen.narration.clone(), picture::board(&screen.board), screen.status.clone())
            }
            Screen::Tetris(tetris) => {
                (String::new(), picture::fields(tetris), tetris_status(tetris))
            }
        };
        say(&mut self.title, heading(view));
        say(&mut self.narration, narration);
        if say(&mut self.picture, picture) {
            self.status.clear();
            if let Screen::Board(screen) = &view.screen {
                say(&mut String::new(), readings(screen));
            }
        }
        say(&mut self.status, status);
        say(
            &mut self.notes,
            view.sidebar
                .notes
                .as_ref()
                .filter(|notes| !notes.provisional)
                .map(spoken)
                .unwrap_or_default(),
        );
        say(&mut self.notice, notice.unwrap_or_default());
        news
    }
}

fn heading(view: &View) -> String {
    let Screen::Board(screen) = &view.screen else { return view.title.clone() };
    let [first, second] =
        screen.seats.each_ref().map(|seat| format!("{} ({})", seat.name, seat.side_name));
    let rules = if screen.rules.is_empty() { String::new() } else { format!(" {}.", screen.rules) };
    format!("{}: {first} against {second}.{rules} Type help for the commands.", view.title)
}

/// The clocks, if there are any.
fn readings(screen: &BoardScreen) -> String {
    let clocks = screen
        .seats
        .iter()
        .filter_map(|seat| Some(format!("{} {}", seat.side_name, seat.clock_text()?)));
    clocks.collect::<Vec<_>>().join(", ")
}

fn tetris_status(tetris: &TetrisView) -> String {
    let banner = tetris
        .banner
        .iter()
        .flat_map(|banner| std::iter::once(&banner.heading).chain(&banner.lines));
    let lines: Vec<_> = std::iter::once(&tetris.status)
        .chain(banner)
        .filter(|line| !line.is_empty())
        .cloned()
        .collect();
    lines.join("\n")
}

fn listed(menu: &MenuView) -> String {
    let rows = menu.items.iter().zip(1..).map(|(item, number)| {
        let value = item.value.as_ref().map(|value| format!(": {value}")).unwrap_or_default();
        vec![format!("{number}."), format!("{}{value}", item.label), item.detail.clone()]
    });
    aligned(rows.collect()).trim_end().to_owned()
}

fn tabulated(table: &TableView) -> String {
    const SHOWN: usize = 20;
    let mut rows =
        vec![std::iter::once("").chain(table.columns.iter().copied()).map(str::to_owned).collect()];
    for (index, row) in
        table.rows.iter().enumerate().skip(table.selected / SHOWN * SHOWN).take(SHOWN)
    {
        let cursor = if index == table.selected { ">" } else { "" };
        rows.push(std::iter::once(cursor.to_owned()).chain(row.iter().cloned()).collect());
    }
    let charts: String = table.charts.iter().map(|chart| format!("{}\n", chart.title)).collect();
    let rows = if table.rows.is_empty() { String::new() } else { aligned(rows) };
    format!("{charts}{rows}{}", table.caption)
}

fn spoken(notes: &Notes) -> String {
    let candidate = |Candidate { name, score, line, why }: &Candidate| {
        let why = if why.is_empty() { String::new() } else { format!(": {why}") };
        let line = if line.is_empty() { String::new() } else { format!("; then {line}") };
        format!("  {name} ({score}){why}{line}")
    };
    let text = notes.text.iter().map(|paragraph| format!("  {paragraph}"));
    let lines: Vec<_> = std::iter::once(notes.heading.clone())
        .chain(text)
        .chain(notes.candidates.iter().map(candidate))
        .collect();
    lines.join("\n")
}

/// Rows as lines, with their columns lined up.
fn aligned(rows: Vec<Vec<String>>) -> String {
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| cell.chars().count())
            .max()
            .unwrap_or(0)
    };
    let line = |row: &Vec<String>| {
        let cells =
            row.iter().enumerate().map(|(column, cell)| format!("  {cell:0$}", width(column)));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
