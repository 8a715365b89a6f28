//! Stored games as rows and charts.

use parlor_base::{GameKind, GameResult, Participant, text};
use parlor_store::{Filter, Summary};

use crate::context::Context;
use crate::rating;
use crate::view::Chart;

pub(super) const COLUMNS: [&str; 6] = ["No.", "Date", "Game", "Players", "Result", "Notes"];
const CHARTED_GAMES: usize = 200;

pub(super) fn row(game: &Summary) -> Vec<String> {
    let started = jiff::Timestamp::from_second(game.started).ok().filter(|_| game.started != 0);
    let date =
        started.map(|time| time.to_zoned_datetime(jiff::tz::TimeZone::system()).date().to_string());
    let variant = [game.mode.as_str(), &game.rules]
        .into_iter()
        .find(|name| !["", "standard", "freestyle"].contains(name));
    let players: Vec<_> = game.players.iter().map(Participant::name).collect();
    let result = match (game.result, game.figures.get("score")) {
        (GameResult::Unfinished, _) => "unfinished".to_owned(),
        (GameResult::Over, Some(score)) => format!("{score} points"),
        (result, _) => result.to_string(),
    };
    let marks =
        [(game.ending.as_str(), true), ("assisted", game.assisted), ("reviewed", game.reviewed)];
    let notes: Vec<_> = marks
        .into_iter()
        .filter(|&(mark, holds)| holds && !mark.is_empty())
        .map(|(mark, _)| mark)
        .collect();
    let title = format!("{} {}", game.game.title(), variant.unwrap_or_default());
    let cells = [
        game.id.to_string(),
        date.unwrap_or_default(),
        title,
        players.join(" v "),
        result,
        notes.join(", "),
    ];
    cells.iter().map(|cell| text::excerpt(cell.trim_end())).collect()
}

/// The player's results and rating over time, in `game` or else in the one last played.
pub(super) fn charts(game: Option<GameKind>, cx: &Context) -> Vec<Chart> {
    let finished = |game, name: &str| {
        let filter = Filter {
            game,
            person: Some(name.to_owned()),
            finished: Some(true),
            ..Filter::default()
        };
        let games = cx.store.list(&filter, 0, CHARTED_GAMES).unwrap_or_default();
        games.into_iter().rev().map(|game| (game, name.to_lowercase())).collect::<Vec<_>>()
    };
    let own_games = |game| {
        let mut games: Vec<_> =
            cx.own_names().iter().flat_map(|name| finished(game, name)).collect();
        games.sort_by_key(|(game, _)| game.started);
        games
    };
    let Some(game) = game.or_else(|| Some(own_games(None).last()?.0.game)) else {
        return Vec::new();
    };
    let games = own_games(Some(game));
    let points: Vec<_> = games.iter().filter_map(|(game, name)| points(game, name)).collect();
    let count = |wanted: f64| points.iter().filter(|&&points| points == wanted).count();
    let lead = points.iter().scan(0.0, |lead, points| {
        *lead += 2.0 * points - 1.0;
        Some(*lead)
    });
    let ratings = rating::history(game, cx);
    let scores: Vec<_> =
        games.iter().filter_map(|(game, _)| Some(*game.figures.get("score")? as f64)).collect();
    let title = game.title();
    let charts = [
        Chart {
            title: format!(
                "{title}: {} won, {} drawn, {} lost",
                count(1.0),
                count(0.5),
                count(0.0)
            ),
            values: std::iter::once(0.0).chain(lead).collect(),
        },
        Chart {
            title: format!("{title} rating: {:.0}", ratings.last().unwrap_or(&0.0)),
            values: ratings,
        },
        Chart {
            title: format!("{title} score: {:.0}", scores.last().unwrap_or(&0.0)),
            values: scores,
        },
    ];
    charts.into_iter().filter(|chart| chart.values.len() > 1).collect()
}

fn points(game: &Summary, name: &str) -> Option<f64> {
    let is_own = |player: &Participant| matches!(player, Participant::Person(own) if own.to_lowercase() == name);
    game.result.points(*parlor_base::Side::BOTH.get(game.players.iter().position(is_own)?)?)
}
