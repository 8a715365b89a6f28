//! The escape sequences that turn one frame into the next.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use super::abilities::Colours;

/// Asks the terminal to show the frame all at once.
const BEGIN: &str = "\x1b[?2026h";
const END: &str = "\x1b[0m\x1b[?2026l";

/// Keeps the pawn from being drawn as an emoji.
const TEXT_PRESENTATION: char = '\u{fe0e}';
const MODIFIERS: [(Modifier, &str); 3] =
    [(Modifier::BOLD, ";1"), (Modifier::UNDERLINED, ";4"), (Modifier::REVERSED, ";7")];

/// Writes every cell if `old` is missing. The screen is never cleared, so nothing flickers.
pub(super) fn frame(
    old: Option<&Buffer>,
    new: &Buffer,
    caret: Option<Position>,
    colours: Colours,
) -> String {
    let old = old.filter(|old| old.area == new.area);
    let mut pen = Pen { out: BEGIN.into(), at: None, style: None, colours };
    for y in 0..new.area.height {
        let (mut x, mut stale_until) = (0, 0);
        while x < new.area.width {
            let cell = &new[(x, y)];
            if x < stale_until || old.is_none_or(|old| old[(x, y)] != *cell) {
                pen.write(Position::new(x, y), cell);
                // Writing over half of a wide character spoils its other half.
                let last = (x + width(cell)).min(new.area.width) - 1;
                stale_until = last + old.map_or(1, |old| width(&old[(last, y)]));
            }
            x += width(cell);
        }
    }
    if let Some(caret) = caret {
        // Hidden, it still tells an input method where to open.
        pen.go_to(caret);
    }
    pen.out + END
}

fn width(cell: &Cell) -> u16 {
    let symbol = cell.symbol();
    if is_narrow(symbol) { 1 } else { symbol.width().max(1) as u16 }
}

/// ASCII, lines and blocks, which every terminal draws one cell wide.
fn is_narrow(symbol: &str) -> bool {
    symbol.chars().all(|c| c.is_ascii() || ('─'..='▟').contains(&c))
}

struct Pen {
    out: String,
    at: Option<Position>,
    style: Option<(Color, Color, Modifier)>,
    colours: Colours,
}

impl Pen {
    fn write(&mut self, at: Position, cell: &Cell) {
        self.go_to(at);
        self.set_style(cell);
        let symbol = cell.symbol();
        self.out += symbol;
        if symbol == "♟" {
            self.out.push(TEXT_PRESENTATION);
        }
        // Terminals disagree on the width of other symbols, so the next cell is addressed afresh.
        self.at = is_narrow(symbol).then_some(Position::new(at.x + 1, at.y));
    }

    fn go_to(&mut self, to: Position) {
        if self.at != Some(to) {
            self.out += &format!("\x1b[{};{}H", to.y + 1, to.x + 1);
        }
    }

    fn set_style(&mut self, cell: &Cell) {
        const FOREGROUND: u8 = 30;
        const BACKGROUND: u8 = 40;
        let style = (cell.fg, cell.bg, cell.modifier);
        let kept = match self.style.replace(style) {
            Some(old) if old == style => return,
            Some((fg, bg, modifier)) if modifier == cell.modifier => Some((fg, bg)),
            _ => None,
        };
        let mut codes = String::new();
        if kept.is_none() {
            codes += ";0";
            codes.extend(MODIFIERS.iter().filter(|(m, _)| cell.modifier.contains(*m)).map(|m| m.1));
        }
        let (fg, bg) = kept.unwrap_or_default();
        for (old, new, layer) in [(fg, cell.fg, FOREGROUND), (bg, cell.bg, BACKGROUND)] {
            if old != new {
                codes += &self.colour_code(new, layer);
            }
        }
        self.out.extend(["\x1b[", &codes[1..], "m"]);
    }

    fn colour_code(&self, colour: Color, layer: u8) -> String {
        const BRIGHT: u8 = 60;
        let extended = layer + 8;
        match colour {
            Color::Rgb(r, g, b) if self.colours == Colours::True => {
                format!(";{extended};2;{r};{g};{b}")
            }
            Color::Rgb(r, g, b) => format!(";{extended};5;{}", nearest_indexed([r, g, b])),
            Color::Indexed(index @ 0..8) => format!(";{}", layer + index),
            Color::Indexed(index) => format!(";{}", layer + BRIGHT + index % 8),
            _ => format!(";{}", layer + 9),
        }
    }
}

/// The nearest of the 256-colour palette's cube and greys.
fn nearest_indexed(colour: [u8; 3]) -> u8 {
    const CUBE: u8 = 16;
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    const GREYS: u8 = 232;
    let step = |level: u8| (0..6).min_by_key(|&step| LEVELS[step].abs_diff(level)).unwrap_or(0);
    let distance = |other: [u8; 3]| -> u32 {
        colour.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    let steps = colour.map(step);
    let mean = colour.map(u32::from).iter().sum::<u32>() / 3;
    let grey = (mean.saturating_sub(3) / 10).min(23) as u8;
    if distance([8 + 10 * grey; 3]) < distance(steps.map(|step| LEVELS[step])) {
        GREYS + grey
    } else {
        CUBE + (36 * steps[0] + 6 * steps[1] + steps[2]) as u8
    }
}

#[cfg(test)]
mod tests {
    use parlor_base::Rng;
    use ratatui::layout::Rect;
    use ratatui::style::Style;

    use super::*;

    fn emulator() -> vt100::Parser {
        vt100::Parser::new(3.try_into().unwrap(), 12.try_into().unwrap(), 0)
    }

    fn scribble(rng: &mut Rng) -> Buffer {
        let mut cells = Buffer::empty(Rect::new(0, 0, 12, 3));
        for y in 0..3 {
            let text: String =
                (0..12).map(|_| rng.pick(&['a', ' ', '▄', '棋', '♞']).unwrap()).collect();
            cells.set_string(0, y, text, Style::new().bg(Color::Indexed(rng.below(2) as u8 * 9)));
        }
        cells
    }

    #[test]
    fn a_terminal_that_follows_the_changes_shows_each_frame() {
        let (mut rng, mut terminal, mut old) = (Rng::new(1), emulator(), None);
        let caret = Some(Position::ORIGIN);
        for _ in 0..200 {
            let new = scribble(&mut rng);
            terminal.process(frame(old.as_ref(), &new, caret, Colours::Sixteen).as_bytes());
            let mut fresh = emulator();
            fresh.process(frame(None, &new, caret, Colours::Sixteen).as_bytes());
            assert_eq!(terminal.screen().contents_formatted(), fresh.screen().contents_formatted());
            assert_eq!(terminal.screen().cell(1, 0).unwrap().contents(), new[(0, 1)].symbol());
            old = Some(new);
        }
    }

    #[test]
    fn an_underline_reaches_the_terminal_and_ends_with_its_cell() {
        let (mut cells, mut terminal) = (Buffer::with_lines(["12"]), emulator());
        cells[(0, 0)].modifier = Modifier::UNDERLINED;
        terminal.process(frame(None, &cells, None, Colours::None).as_bytes());
        let underlined = [0, 1].map(|x| terminal.screen().cell(0, x).unwrap().underline());
        assert_eq!(underlined, [true, false]);
    }

    #[test]
    fn what_follows_a_pawn_is_placed_whatever_its_width() {
        let sent = frame(None, &Buffer::with_lines(["♟x"]), None, Colours::None);
        assert!(sent.contains("♟\u{fe0e}\x1b[1;2Hx"), "{sent:?}");
    }
}
