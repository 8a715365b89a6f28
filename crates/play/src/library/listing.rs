//! A stored game as a row of a list.

use jiff::Timestamp;
use jiff::civil::Time;
use jiff::tz::TimeZone;
use parlor_base::{GameResult, text};
use parlor_store::Summary;

use crate::board::shown_name;

/// The headings of a [`row`].
pub const COLUMNS: [&str; 6] = ["No.", "Date", "Game", "Players", "Result", "Notes"];
/// Rules that go without saying.
const USUAL_RULES: [&str; 2] = ["standard", "freestyle"];

/// What a list shows of `game`, in short printable cells.
pub fn row(game: &Summary) -> [String; 6] {
    let variant = [game.mode.as_str(), &game.rules]
        .into_iter()
        .find(|name| !name.is_empty() && !USUAL_RULES.contains(name));
    let players: Vec<_> = game.players.iter().map(shown_name).collect();
    let result = match (game.result, game.figures.get("score")) {
        (GameResult::Unfinished, _) => "unfinished".to_owned(),
        (GameResult::Over, Some(score)) => format!("{score} points"),
        (result, _) => result.to_string(),
    };
    let notes = [
        (game.ending.as_str(), !game.ending.is_empty()),
        ("assisted", game.assisted),
        ("reviewed", game.reviewed),
    ];
    let notes: Vec<_> = notes.iter().filter_map(|&(note, holds)| holds.then_some(note)).collect();
    let cells = [
        game.id.to_string(),
        date(game.started),
        format!("{} {}", game.game.title(), variant.unwrap_or_default()),
        players.join(" v "),
        result,
        notes.join(", "),
    ];
    cells.map(|cell| text::excerpt(cell.trim_end()))
}

/// The day on which a game `started`; empty if that is unknown.
pub fn date(started: i64) -> String {
    date_in(TimeZone::system(), started)
}

/// Midnight UTC is a file's bare date, which no time zone moves, and on the first of January it
/// may stand for a bare year.
fn date_in(zone: TimeZone, started: i64) -> String {
    let Some(moment) = Timestamp::from_second(started).ok().filter(|_| started != 0) else {
        return String::new();
    };
    match moment.to_zoned_datetime(TimeZone::UTC) {
        utc if utc.time() != Time::MIN => moment.to_zoned_datetime(zone).date().to_string(),
        utc if utc.date() == utc.date().first_of_year() => utc.year().to_string(),
        utc => utc.date().to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_time_of_day_is_moved_by_the_time_zone() {
        let (new_year, march_9) = (1_704_067_200, 1_709_942_400);
        let in_the_west = |started| date_in(TimeZone::fixed(jiff::tz::offset(-8)), started);
        assert_eq!(
            [0, new_year, march_9, march_9 + 60].map(in_the_west),
            ["", "2024", "2024-03-09", "2024-03-08"]
        );
    }
}
