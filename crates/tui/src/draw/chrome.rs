//! What surrounds every screen: the title above, and the prompt, messages and keys below.

use parlor_play::view::{Button, Entry, Screen, View};
use parlor_play::{Action, Command, Key};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::painter::{Painter, centred, inset, take_bottom, take_left, take_top};
use super::text::{self, columns, wrap};

const HEADER_ROWS: u16 = 1;
const FOOTER_ROWS: u16 = 2;
const GAP: u16 = 2;

/// The room that is left for the screen itself.
pub(super) fn body(mut screen: Rect) -> Rect {
    take_top(&mut screen, HEADER_ROWS);
    take_bottom(&mut screen, FOOTER_ROWS);
    screen
}

pub(super) fn header(painter: &mut Painter, view: &View) {
    let (palette, row) = (painter.palette, inset(painter.area(), 1));
    if !matches!(&view.screen, Screen::Menu(menu) if menu.is_home) {
        painter.line(row, view.title.as_str().fg(palette.accent).bold());
    }
}

pub(super) fn footer(painter: &mut Painter, view: &View) {
    let (palette, mut above) = (painter.palette, painter.area());
    keys(painter, take_bottom(&mut above, 1), &view.buttons);
    let mut row = inset(take_bottom(&mut above, 1), 1);
    if let Some(entry) = &view.entry {
        prompt(painter, &mut row, entry);
    }
    let (message, colour) = match (&view.notice, &view.warning) {
        (Some(notice), _) => {
            (&notice.text, if notice.is_error { palette.bad } else { palette.text })
        }
        (None, Some(warning)) => return warn(painter, warning),
        (None, None) => return,
    };
    if text::width(message) <= row.width {
        painter.fill(row, Style::new());
        painter.line(row, Line::styled(message, colour).right_aligned());
    } else {
        // Too long for its place, it covers the foot of the screen until the next key.
        let lines = wrap(message, inset(above, 1).width, colour);
        let area = take_bottom(&mut above, columns(lines.len()));
        painter.panel(area);
        painter.lines(inset(area, 1), lines);
    }
}

/// A lasting trouble stays beside the title, where it hides nothing.
fn warn(painter: &mut Painter, warning: &str) {
    let mut row = inset(painter.area(), 1);
    let title_room = row.width / 4;
    take_left(&mut row, title_room);
    painter.line(row, Line::styled(warning, painter.palette.bad).right_aligned());
}

/// Draws the line being typed, and cuts it off `row`.
fn prompt(painter: &mut Painter, row: &mut Rect, entry: &Entry) {
    let palette = painter.palette;
    let label = format!("{} › ", entry.prompt);
    let typed = text::tail(&entry.text, row.width.saturating_sub(text::width(&label) + 1));
    let line = Line::from_iter([label.fg(palette.muted), typed.bold()]);
    let used = columns(line.width());
    painter.fill(*row, Style::new());
    painter.caret = Some(Position::new(row.x + used.min(row.width), row.y));
    painter.line(take_left(row, used + GAP), line);
}

fn keys(painter: &mut Painter, bar: Rect, buttons: &[Button]) {
    painter.panel(bar);
    let mut room = inset(bar, 1);
    let (help, others): (Vec<&Button>, _) = buttons.iter().partition(|b| b.action == Action::Help);
    for button in help {
        let label = label(painter, button);
        let width = columns(label.width()).min(room.width);
        let area = Rect { x: room.right() - width, width, ..room };
        painter.line(area, label);
        painter.on_click(area, Command::Do(button.action));
        room.width -= width;
    }
    for button in others {
        let label = label(painter, button);
        let width = columns(label.width()) + GAP;
        if width <= room.width {
            let area = take_left(&mut room, width);
            painter.line(area, label);
            painter.on_click(area, Command::Do(button.action));
        }
    }
}

fn label(painter: &Painter, button: &Button) -> Line<'static> {
    let key = match button.key {
        Key::Ctrl(letter) => format!("^{}", letter.to_ascii_uppercase()),
        key => key.to_string(),
    };
    Line::from_iter(keyed(painter, &key, button.label))
}

/// A key and what it does, with arrows for the cursor keys.
pub(super) fn keyed(painter: &Painter, keys: &str, meaning: &str) -> [Span<'static>; 2] {
    const ARROWS: [(Key, &str); 4] =
        [(Key::Left, "←"), (Key::Right, "→"), (Key::Up, "↑"), (Key::Down, "↓")];
    let arrows = ARROWS.iter().filter(|_| !painter.is_ascii());
    let keys =
        arrows.fold(keys.to_owned(), |keys, (key, arrow)| keys.replace(&key.to_string(), arrow));
    [keys.fg(painter.palette.accent).bold(), format!(" {meaning}").fg(painter.palette.muted)]
}

pub(super) fn ask_for_room(painter: &mut Painter, body: Size) {
    let area = painter.area();
    let (width, height) = (body.width, body.height + HEADER_ROWS + FOOTER_ROWS);
    let mut lines = wrap("Too small", area.width, Style::new().fg(painter.palette.accent).bold());
    let advice = format!("Enlarge the terminal to {width}×{height}, or use --plain.");
    lines.extend(wrap(&advice, area.width, painter.palette.text));
    let area = centred(area, area.width, columns(lines.len()));
    painter.lines(area, lines.into_iter().map(Line::centered));
}
