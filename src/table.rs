//! Text in aligned columns.

use std::fmt;

use parlor_base::text;
use unicode_width::UnicodeWidthStr;

/// Rows under a heading. A column that holds only numbers is aligned to the right.
pub struct Table<const COLUMNS: usize>(Vec<[String; COLUMNS]>);

impl<const COLUMNS: usize> Table<COLUMNS> {
    pub fn new(heading: [&str; COLUMNS]) -> Self {
        Self(vec![heading.map(str::to_owned)])
    }

    /// Adds a row, less anything in it that could steer a terminal.
    pub fn row(&mut self, cells: [impl AsRef<str>; COLUMNS]) {
        self.0.push(cells.map(|cell| text::printable(cell.as_ref())));
    }
}

impl<const COLUMNS: usize> fmt::Display for Table<COLUMNS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_number =
            |cell: &str| cell.chars().all(|c| c.is_ascii_digit() || "+-.,%".contains(c));
        let layout: [(usize, bool); COLUMNS] = std::array::from_fn(|column| {
            let cells = self.0.iter().map(|row| row[column].as_str());
            (cells.clone().map(str::width).max().unwrap_or(0), cells.skip(1).all(is_number))
        });
        let aligned = |(cell, (width, to_right)): (&String, (usize, bool))| {
            let padding = " ".repeat(width - cell.width());
            if to_right { format!("{padding}{cell}  ") } else { format!("{cell}{padding}  ") }
        };
        let line = |row: &[String; COLUMNS]| {
            row.iter().zip(layout).map(aligned).collect::<String>().trim_end().to_owned()
        };
        f.write_str(&self.0.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}
