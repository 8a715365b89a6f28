//! Area charts, in eighths of a row.

use parlor_play::Command;
use parlor_play::view::{Chart, Sidebar};
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::painter::{Painter, take_bottom, take_left, take_top};
use super::text::widest;
use crate::palette::mix;

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// Fills a column from the bottom, by `share` of its height.
pub(super) fn bar(painter: &mut Painter, column: Rect, share: f64, style: Style) {
    let eighths = (share.clamp(0.0, 1.0) * f64::from(column.height) * 8.0).round() as usize;
    for (below, y) in (column.top()..column.bottom()).rev().enumerate() {
        let filled = eighths.saturating_sub(8 * below).min(8);
        // A background leaves no seams between rows, as a font's full block may.
        let (symbol, style) = match style.fg {
            Some(ink) if filled == 8 && painter.palette.blends() && painter.has_pixels() => {
                (" ", style.bg(ink))
            }
            _ => (EIGHTHS[filled], style),
        };
        painter.put((column.x, y), &symbol.repeat(column.width.into()), style);
    }
}

/// Where column `x` of `area` falls among `count` evenly spaced points.
fn place(area: Rect, x: u16, count: usize) -> f64 {
    f64::from(x - area.x) / f64::from(area.width.max(2) - 1) * count.saturating_sub(1) as f64
}

fn interpolate(values: &[f64], place: f64) -> f64 {
    let value = |at: f64| values.get(at as usize).or(values.last()).copied().unwrap_or_default();
    value(place.floor()) + (value(place.ceil()) - value(place.floor())) * place.fract()
}

/// A game's swing, over a row that marks its faults and the move on the board.
pub(super) fn swing(painter: &mut Painter, mut area: Rect, sidebar: &Sidebar) {
    let (palette, count, whole) = (painter.palette, sidebar.graph.len(), area);
    let ruler = take_bottom(&mut area, 1);
    let column_of = |point: usize| {
        let share = point.min(count - 1) as f64 / (count.max(2) - 1) as f64;
        area.x + (share * f64::from(area.width.saturating_sub(1))).round() as u16
    };
    for column in area.columns() {
        let place = place(area, column.x, count);
        let style = if column.x == column_of(sidebar.shown) {
            Style::new().fg(palette.accent).bg(mix(palette.raised, palette.accent, 0.3))
        } else {
            standing_style(painter)
        };
        bar(painter, column, interpolate(&sidebar.graph, place) / 100.0, style);
        painter.on_click(
            Rect { height: whole.height, ..column },
            Command::Seek(place.round() as usize),
        );
    }
    let mut faults: Vec<_> = (sidebar.moves.iter().zip(1..))
        .filter_map(|(listed, point)| Some((listed.judgement.filter(|j| j.is_fault())?, point)))
        .collect();
    faults.sort();
    for (judgement, point) in faults {
        painter.put((column_of(point), ruler.y), "•", palette.judgement(Some(judgement)));
    }
    painter.put((column_of(sidebar.shown), ruler.y), "↑", Style::new().fg(palette.accent).bold());
}

/// The first side's colour rising against the second's.
pub(super) fn standing_style(painter: &Painter) -> Style {
    let [first, second] = painter.palette.board.standing;
    Style::new().fg(first).bg(second)
}

/// A figure over games, with its highest and lowest values beside it.
pub(super) fn history(painter: &mut Painter, mut area: Rect, chart: &Chart) {
    /// The lowest value still shows as a sliver.
    const FLOOR: f64 = 0.08;
    let palette = painter.palette;
    painter.line(take_top(&mut area, 1), chart.title.as_str().bold());
    let low = chart.values.iter().copied().fold(f64::INFINITY, f64::min);
    let high = chart.values.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    let labels = [high, low].map(|value| format!("{value:.0} "));
    let mut axis = take_left(&mut area, widest(labels.iter().map(String::as_str)));
    for (row, label) in [take_top(&mut axis, 1), take_bottom(&mut axis, 1)].into_iter().zip(labels)
    {
        painter.line(row, Line::styled(label, palette.muted).right_aligned());
    }
    let style = Style::new().fg(mix(palette.panel, palette.doubtful, 0.8)).bg(palette.panel);
    for column in area.columns() {
        let value = interpolate(&chart.values, place(area, column.x, chart.values.len()));
        let share = if high > low { (value - low) / (high - low) } else { 0.5 };
        bar(painter, column, FLOOR + (1.0 - FLOOR) * share, style);
    }
}
