//! Which games are meant, and in what order. Whatever a person typed is bound, never part of the SQL.

use parlor_base::{GameName, GameResult, Purpose, Side, text};
use rusqlite::Connection;
use rusqlite::types::Value;
use serde::{Deserialize, Serialize};

use crate::columns::{person_key, to_json};
use crate::{GameId, PositionKey, index};

/// Which games are meant. The default is all of them, newest first.
///
/// Text is found anywhere in a field, whatever its case and accents. What asks for an opening or a
/// position is as fresh as the last [`Store::index`](crate::Store::index).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    /// Only this game.
    pub game: Option<GameName>,
    /// Only those this person played, whatever the case of the name. The unnamed player is `""`.
    pub person: Option<String>,
    /// With that person's games go all studies, which are nobody's.
    pub with_studies: bool,
    /// Only those in which that person had this side.
    pub side: Option<Side>,
    /// Only those that went so for that person.
    pub fate: Option<Fate>,
    /// Only this result.
    pub result: Option<GameResult>,
    /// Only finished games, or only unfinished ones.
    pub finished: Option<bool>,
    /// Only imported games, or only those played here.
    pub imported: Option<bool>,
    /// Only records that are kept for one of these; with none, all.
    pub purposes: Vec<Purpose>,
    /// Only games of this bot. Its name alone finds it with any options.
    pub bot: Option<String>,
    /// Only games begun at this time or later.
    pub since: Option<i64>,
    /// Only games begun before this time.
    pub before: Option<i64>,
    /// Only games that have each of these texts in its field.
    pub texts: Vec<(Field, String)>,
    /// Only games of this [family](parlor_base::Opening::family) of openings.
    pub family: Option<String>,
    /// Only games whose main line reaches this position.
    pub position: Option<PositionKey>,
    /// Only these.
    pub ids: Option<Vec<GameId>>,
    /// The order of a list.
    pub sort: Sort,
}

/// How a game went for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Fate {
    Won,
    Drawn,
    Lost,
}

/// Where a text is looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Field {
    /// The name of either player.
    Player,
    /// The name of this side's player.
    PlayerOf(Side),
    /// The opening's code and name.
    Opening,
    /// The event, or the name of a study.
    Event,
    /// The comments, in any variation.
    Comment,
    /// Any of those.
    Any,
}

/// The order of a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sort {
    /// What decides.
    pub by: SortKey,
    /// The other way round.
    pub reversed: bool,
}

/// What a list can be ordered by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum SortKey {
    /// The newest first.
    #[default]
    Date,
    /// As they were stored, or stood in their file.
    Number,
    /// The first side's name.
    Players,
    /// The opening's name.
    Opening,
    /// The first side's wins first.
    Result,
    /// The longest first.
    Length,
}

impl Sort {
    pub(crate) fn sql(self) -> String {
        let (up, down) = if self.reversed { ("DESC", "ASC") } else { ("ASC", "DESC") };
        let first = match self.by {
            SortKey::Date => String::new(),
            SortKey::Number => format!("id {up},"),
            SortKey::Players => format!("(SELECT first FROM texts WHERE id = games.id) {up},"),
            SortKey::Opening => format!("opening {up} NULLS LAST,"),
            SortKey::Result => format!("instr('1-0 1/2-1/2 0-1 over *', result) {up},"),
            SortKey::Length => format!("moves {down},"),
        };
        format!("ORDER BY {first} started {down}, id {down}")
    }
}

/// `FROM` and `WHERE`, with the values to bind.
pub(crate) struct Source {
    pub sql: String,
    pub values: Vec<Value>,
}

impl Source {
    /// Adds a test, in which each `?` stands for the one `value`.
    fn and(&mut self, test: &str, value: Option<impl Into<Value>>) {
        if let Some(value) = value {
            self.values.push(value.into());
            self.sql +=
                &format!(" AND ({})", test.replace('?', &format!("?{}", self.values.len())));
        }
    }
}

impl Filter {
    /// Whether it leaves out any game at all.
    pub fn is_narrowing(&self) -> bool {
        *self != Self { sort: self.sort, with_studies: self.with_studies, ..Self::default() }
    }

    pub(crate) fn source(&self, db: &Connection) -> rusqlite::Result<Source> {
        // Studies and games played here are few beside a large import. The other index holds most
        // columns tested.
        let only_studies = !self.purposes.is_empty() && !self.purposes.contains(&Purpose::Game);
        let sql = match self.imported {
            None if only_studies => "FROM games INDEXED BY studies WHERE purpose != 'game'",
            Some(false) => "FROM games INDEXED BY games_played_here WHERE imported = 0",
            Some(true) => "FROM games INDEXED BY games_by_time WHERE imported = 1",
            None => "FROM games INDEXED BY games_by_time WHERE true",
        };
        let mut source = Source { sql: sql.to_owned(), values: Vec::new() };
        source.and("game = ?", self.game.map(|game| game.as_str().to_owned()));
        source.and(&self.persons_test(), self.person.as_deref().map(person_key));
        source.and("result = ?", self.result.map(|result| result.code().to_owned()));
        source.and("(result != '*') = ?", self.finished);
        source.and("instr(opening || ':', ? || ':') = 1", self.family.clone());
        source.and("started >= ?", self.since);
        source.and("started < ? AND started != 0", self.before);
        source.and(
            "(first_person IS NULL OR second_person IS NULL) AND EXISTS (SELECT 1
                FROM json_each(players) WHERE instr(lower(value ->> 'bot') || ':', lower(?) || ':') = 1)",
            self.bot.clone(),
        );
        for (field, words) in &self.texts {
            let test = field.columns().iter().map(|column| format!("instr({column}, ?)"));
            let test = test.collect::<Vec<_>>().join(" OR ");
            let test = format!("+id IN (SELECT id FROM texts WHERE {test})");
            source.and(&test, Some(text::folded(words)));
        }
        let purposes = Some(&self.purposes).filter(|purposes| !purposes.is_empty());
        let purposes = purposes.map(to_json).transpose()?;
        source.and("+purpose IN (SELECT value FROM json_each(?))", purposes);
        let reaching = self.position.map(|key| index::games_reaching(db, key)).transpose()?;
        for ids in [&self.ids, &reaching].into_iter().flatten() {
            source.and("+id IN (SELECT value FROM json_each(?))", Some(to_json(ids)?));
        }
        Ok(source)
    }

    fn persons_test(&self) -> String {
        let as_side = |side: Side| {
            let column = ["first_person", "second_person"][side.index()];
            let result = self.fate.map(|fate| match fate {
                Fate::Won => GameResult::won_by(side),
                Fate::Drawn => GameResult::Draw,
                Fate::Lost => GameResult::won_by(side.other()),
            });
            let result = result.map(|result| format!(" AND result = '{}'", result.code()));
            format!("{column} = ?{}", result.unwrap_or_default())
        };
        let sides = Side::BOTH.into_iter().filter(|&side| self.side.is_none_or(|own| own == side));
        let studies = "id IN (SELECT id FROM games INDEXED BY studies WHERE purpose != 'game')";
        let has_studies = self.with_studies && self.side.is_none() && self.fate.is_none();
        sides
            .map(as_side)
            .chain(has_studies.then(|| format!("+{studies}")))
            .collect::<Vec<_>>()
            .join(" OR ")
    }
}

impl Field {
    fn columns(self) -> &'static [&'static str] {
        match self {
            Self::Player => &["first", "second"],
            Self::PlayerOf(Side::First) => &["first"],
            Self::PlayerOf(Side::Second) => &["second"],
            Self::Opening => &["texts.opening"],
            Self::Event => &["event"],
            Self::Comment => &["comments"],
            Self::Any => &["first", "second", "texts.opening", "event", "comments"],
        }
    }
}
