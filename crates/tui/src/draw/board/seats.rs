//! A player's card: name, clock and captures.

use std::time::Duration;

use parlor_base::Side;
use parlor_play::view::{BoardScreen, BoardStyle, Seat};
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::marks;
use crate::art::{Canvas, Patch, lettering};
use crate::draw::painter::{Painter, centred, inset, take_top};
use crate::draw::text::{self, columns};
use crate::palette::Tones;

const SHORT_OF_TIME: Duration = Duration::from_secs(10);
/// A card this high has a large clock.
const LARGE: u16 = 4;

/// How high each card is in a sidebar of `height` rows.
pub(super) fn rows(painter: &Painter, screen: &BoardScreen, height: u16) -> u16 {
    match height {
        32.. if painter.has_pixels() && screen.board.style == BoardStyle::Chess => LARGE,
        32.. if screen.seats[0].clock.is_some() => LARGE,
        32.. => 3,
        14.. if screen.board.style == BoardStyle::Chess => 2,
        _ => 1,
    }
}

pub(super) fn draw(painter: &mut Painter, card: Rect, screen: &BoardScreen, side: usize) {
    let (palette, seat, style) = (painter.palette, &screen.seats[side], screen.board.style);
    painter.panel(card);
    if seat.to_move && painter.has_pixels() {
        painter.fill(Rect { width: 1, ..card }, Style::new().bg(palette.accent));
    } else if seat.to_move {
        painter.line(centred(card, card.width, 1), "▸".fg(palette.accent));
    }
    let mut room = centred(inset(card, 2), card.width, 2 - card.height % 2);
    let clock_width = clock(painter, inset(card, 1), seat);
    room.width = room.width.saturating_sub(clock_width);

    let side_colour = if style == BoardStyle::Marks { palette.marks[side] } else { palette.muted };
    // The sides of gomoku are called X and O, so each shows its stone.
    let stone = (style == BoardStyle::Stones && painter.has_pixels()).then(|| {
        let ink = marks::ink(&palette, style, Side::BOTH[side]);
        [" ● ".fg(ink).bg(palette.board.wood), " ".into()]
    });
    let name = [
        seat.name.as_str().bold(),
        format!("  {}", seat.side_name).fg(side_colour),
        format!("  {}", seat.detail).trim_end().to_owned().fg(palette.muted),
    ];
    painter.line(take_top(&mut room, 1), Line::from_iter(stone.into_iter().flatten().chain(name)));

    let spaced = columns(2 * seat.captured.len() + 4) <= room.width && painter.has_pixels();
    let mut captured = String::new();
    for &man in &seat.captured {
        captured.push(marks::symbol(painter, style, man));
        captured.extend(spaced.then_some(' '));
    }
    let lead = if seat.lead > 0 { format!(" +{}", seat.lead) } else { String::new() };
    painter.line(room, Line::from_iter([captured.fg(palette.muted), lead.fg(palette.good)]));
}

/// Draws the clock at the right of `area`, and says how wide it is.
fn clock(painter: &mut Painter, area: Rect, seat: &Seat) -> u16 {
    let (palette, Some(time)) = (painter.palette, seat.clock_text()) else { return 0 };
    let colour = match seat.to_move {
        _ if seat.clock.is_some_and(|left| left < SHORT_OF_TIME) => palette.bad,
        true => palette.accent,
        false if area.height >= LARGE && !palette.blends() => palette.faint,
        false => palette.muted,
    };
    let large = lettering(&time).filter(|digits| digits.width() <= i32::from(area.width) / 2);
    if let Some(digits) = large.filter(|_| area.height >= LARGE && painter.has_pixels()) {
        let width = digits.width() as u16 + 1;
        let area = Rect { x: area.right() - width, width, ..area };
        let (mut canvas, corner) = (Canvas::new(area, palette.panel), Patch::of(area));
        canvas.sprite(
            &digits,
            (corner.x, corner.y + 1),
            1,
            Tones { body: colour, ..Tones::default() },
        );
        painter.show(&canvas);
        return width;
    }
    let style = if seat.to_move {
        palette.filled(colour)
    } else {
        Style::new().fg(colour).bg(palette.raised)
    };
    painter.line(
        centred(area, area.width, 2),
        Line::styled(format!(" {time} "), style).right_aligned(),
    );
    text::width(&time) + 2
}
