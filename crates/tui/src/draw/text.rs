//! Measuring, wrapping and simplifying words.

use ratatui::style::Style;
use ratatui::text::Line;
use unicode_normalization::UnicodeNormalization;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// A count of rows or columns, as the screen measures them.
pub(super) fn columns(count: usize) -> u16 {
    const BEYOND_ANY_SCREEN: usize = 4096;
    count.min(BEYOND_ANY_SCREEN) as u16
}

pub(super) fn width(text: &str) -> u16 {
    columns(text.width())
}

pub(super) fn widest<'a>(texts: impl IntoIterator<Item = &'a str>) -> u16 {
    texts.into_iter().map(width).max().unwrap_or(0)
}

/// Breaks `text` between words, and within a word only if it is wider than `room`.
pub(super) fn wrap(text: &str, room: u16, style: impl Into<Style>) -> Vec<Line<'static>> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if width(line) + 1 + width(word) <= room => line.extend([" ", word]),
            _ => lines.extend(pieces(word, room)),
        }
    }
    let style = style.into();
    lines.into_iter().map(|line| Line::styled(line, style)).collect()
}

fn pieces(word: &str, room: u16) -> Vec<String> {
    let (mut pieces, mut piece, mut used) = (Vec::new(), String::new(), 0);
    for letter in word.chars() {
        let needed = letter.width().unwrap_or(0);
        if used + needed > usize::from(room) && used > 0 {
            pieces.push(std::mem::take(&mut piece));
            used = 0;
        }
        piece.push(letter);
        used += needed;
    }
    pieces.push(piece);
    pieces
}

/// The end of `text` that fits in `room`.
pub(super) fn tail(text: &str, room: u16) -> &str {
    let starts = text.char_indices().rev().map(|(start, _)| &text[start..]);
    starts.take_while(|tail| width(tail) <= room).last().unwrap_or("")
}

/// The ASCII character most like `symbol`.
pub(super) fn ascii(symbol: &str) -> char {
    const LIKENESSES: [(&str, char); 14] = [
        ("─━–—−·", '-'),
        ("│▌▏", '|'),
        ("┌┐└┘├┤┬┴┼╭╮╰╯±", '+'),
        ("█▇▆▅▄", '#'),
        ("▁▂▃", '_'),
        ("←‹◂", '<'),
        ("→›▸", '>'),
        ("↑", '^'),
        ("↓", 'v'),
        ("•●", '*'),
        ("×", 'x'),
        ("½", '='),
        ("‘’", '\''),
        ("“”", '"'),
    ];
    let like = LIKENESSES.iter().find(|(symbols, _)| symbols.contains(symbol));
    like.map(|&(_, ascii)| ascii).or_else(|| symbol.nfkd().find(char::is_ascii)).unwrap_or('?')
}
