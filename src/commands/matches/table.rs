//! Results as rows of text.

use parlor_arena::Tally;
use unicode_width::UnicodeWidthStr;

/// The headings of rows made by [`row`].
pub fn headings(first: &str) -> Vec<String> {
    [first, "Won", "Drawn", "Lost", "Score", "Elo (95%)"].map(str::to_owned).into()
}

pub fn row(name: String, tally: &Tally) -> Vec<String> {
    let [wins, draws, losses] = tally.results().map(|count| count.to_string());
    let score = tally.score().map(|score| format!("{:.1}%", 100.0 * score));
    vec![name, wins, draws, losses, or_dash(score), or_dash(elo_text(tally))]
}

pub fn or_dash(cell: Option<String>) -> String {
    cell.unwrap_or_else(|| "-".to_owned())
}

pub fn elo_text(tally: &Tally) -> Option<String> {
    tally.elo().map(|elo| format!("{:+} ± {:.0}", elo.lead.round() as i64, elo.error))
}

/// Names to the left and figures to the right.
pub fn aligned(rows: &[Vec<String>]) -> String {
    let width =
        |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or_default();
    let widths: Vec<_> = (0..rows[0].len()).map(width).collect();
    let padded = |(column, cell): (usize, &String)| {
        let gap = " ".repeat(widths[column] - cell.width());
        if column == 0 { format!("{cell}{gap}") } else { format!("  {gap}{cell}") }
    };
    rows.iter().map(|row| row.iter().enumerate().map(padded).collect::<String>() + "\n").collect()
}
