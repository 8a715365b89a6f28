//! Between a game's headers and the fields of a [`Record`].

use jiff::civil::Time;
use jiff::{Timestamp, tz::Offset};
use parlor_base::{
    Ending, GameResult, InputError, Message, Participant, Record, Side, TurnGame, message, text,
};

use super::{clock, date, lexer, result, termination};
use crate::{CHESS, ChessGame, fen};

/// Headers that the fields of a record stand for, in place of its tags.
const HELD_IN_FIELDS: [&str; 4] = ["White", "Black", "SetUp", "FEN"];
/// Names of the standard rules that other programs accept. They refuse a game at odds by its name.
const USUAL_VARIANTS: [&str; 5] = ["Standard", "Chess", "Classical", "Normal", "From Position"];
/// The headers that every game starts with.
const ROSTER: [&str; 4] = ["Event", "Site", "Date", "Round"];
const COLORS: [&str; 2] = ["White", "Black"];
const SECONDS_A_DAY: i64 = 24 * 60 * 60;
const UNKNOWN: &str = "?";

#[derive(Debug, Default)]
pub struct Headers(pub Vec<(String, String)>);

impl Headers {
    pub fn get(&self, name: &str) -> Option<&str> {
        let header = self.0.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
        header.map(|(_, value)| value.as_str())
    }

    /// No name may stand twice, so a second `Annotator` becomes `Annotator2`.
    pub fn spare_name(&self, name: &str) -> String {
        let number = |(own, _): &(String, String)| {
            let (stem, number) = own.split_at_checked(name.len())?;
            number.parse::<u32>().ok().filter(|_| stem.eq_ignore_ascii_case(name))
        };
        format!("{name}{}", self.0.iter().filter_map(number).max().map_or(1, u64::from).max(1) + 1)
    }

    /// The game before its first move; or the header at fault, and why.
    pub fn start(&self) -> Result<ChessGame, (&'static str, InputError)> {
        let rules =
            self.get("Variant").map_or(Ok(None), rules_of).map_err(|fault| ("Variant", fault))?;
        match self.get("FEN").filter(|fen| !fen.is_empty()) {
            None if rules.is_none() => Ok(ChessGame::new()),
            fen => ChessGame::from_fen_with_rules(fen.unwrap_or(fen::START), rules)
                .map_err(|fault| ("FEN", fault)),
        }
    }

    /// The record of `game` but for its moves, which ended with `mark`; and each header in doubt.
    pub fn record(
        &self,
        game: &ChessGame,
        mark: Option<&str>,
    ) -> (Record, Vec<(&'static str, Message)>) {
        let players = Side::BOTH.map(|side| self.player(side)).to_vec();
        let mut record = Record::new(CHESS, game.setup(), players);
        let has_ruled = termination::is_ruling(self);
        let settled = result::settle(self.get("Result"), mark, game.outcome(), has_ruled);
        record.result = settled.stated.result;
        let ending = match settled.outcome {
            Some(outcome) => Some(outcome.reason),
            None if settled.stated.is_forfeit => Some(Ending::FORFEIT),
            None => termination::ending(self),
        };
        record.ending = ending.as_ref().map_or("", Ending::code).to_owned();
        record.clock = self.get("TimeControl").and_then(clock::in_minutes);
        let mut doubts: Vec<_> =
            settled.doubts.into_iter().map(|doubt| ("Result", doubt)).collect();

        let mut tags = Self(self.0.clone());
        record.started = tags.read_dates(&mut doubts).unwrap_or(0);
        tags.0.retain(|(name, _)| !name.eq_ignore_ascii_case("Result"));
        if let Some(variant) = tags.get("Variant").filter(|name| !is_usual(name)).map(str::to_owned)
        {
            tags.0.retain(|(name, _)| !name.eq_ignore_ascii_case("Variant"));
            tags.add(
                "OriginalVariant",
                Some(variant).filter(|name| !name.is_empty() && rules_of(name) == Ok(None)),
            );
        }
        if game.castling_mode().is_chess960() {
            tags.0.retain(|(name, _)| !name.eq_ignore_ascii_case("Variant"));
        }
        // With only what the fields do not imply, in one order, a game that is written and read
        // again has the same record.
        let implied = Self::of(&record, game);
        tags.0.retain(|(name, value)| !is_held_in_fields(name) && implied.get(name) != Some(value));
        tags.add("Result", settled.unusual);
        tags.0.sort_by_key(|(name, _)| {
            ROSTER.iter().position(|first| first == name).unwrap_or(ROSTER.len())
        });
        (Record { tags: tags.0, ..record }, doubts)
    }

    fn player(&self, side: Side) -> Participant {
        let color = COLORS[side.index()];
        let name = self.get(color).filter(|name| !name.is_empty()).unwrap_or(UNKNOWN).to_owned();
        let nameless = Participant::Person(String::new());
        match self.get(&format!("{color}Type")) {
            Some("program") => Participant::Bot(name),
            Some("human") if name == nameless.name() => nameless,
            _ => Participant::Person(name),
        }
    }

    /// When the game started. Whole dates are put into the standard's form.
    fn read_dates(&mut self, doubts: &mut Vec<(&'static str, Message)>) -> Option<i64> {
        let [utc, local] = ["UTCDate", "Date"].map(|name| {
            let (_, written) = self.0.iter_mut().find(|(own, _)| own.eq_ignore_ascii_case(name))?;
            let (day, doubt) = date::read(written);
            doubts.extend(doubt.map(|doubt| (name, doubt)));
            if date::is_complete(written) {
                *written = date::standard(day?);
            }
            day
        });
        let date = utc.or(local)?;
        let time = self.get("UTCTime").and_then(|time| time.parse().ok());
        let moment = Offset::UTC.to_timestamp(date.to_datetime(time.unwrap_or(Time::MIN)));
        moment.ok().map(Timestamp::as_second)
    }

    /// The headers for `record`: the standard seven first, and no name twice.
    pub fn of(record: &Record, game: &ChessGame) -> Self {
        let started = Timestamp::from_second(record.started).ok().filter(|_| record.started != 0);
        let stamp = |format| started.map(|moment| moment.strftime(format).to_string());
        let player = |side: Side| record.players.get(side.index());
        let name = |side| player(side).map_or(UNKNOWN, Participant::name);

        let mut tags = Self::default();
        for (name, value) in &record.tags {
            let is_usable = lexer::is_header_name(name) && !is_held_in_fields(name);
            tags.add(name, Some(value).filter(|_| is_usable));
        }
        let mut headers = Self::default();
        headers.add("Event", tags.get("Event").or(Some(UNKNOWN)));
        headers.add("Site", tags.get("Site").or(Some(UNKNOWN)));
        headers
            .add("Date", tags.get("Date").or(stamp("%Y.%m.%d").as_deref()).or(Some("????.??.??")));
        headers.add("Round", tags.get("Round").or(Some(UNKNOWN)));
        headers.add("White", Some(name(Side::First)));
        headers.add("Black", Some(name(Side::Second)));
        let has_no_code = result_code(record.result) == "*";
        headers.add(
            "Result",
            tags.get("Result").filter(|_| has_no_code).or(Some(result_code(record.result))),
        );
        headers.add_start(game);
        tags.0.retain(|(name, value)| !name.eq_ignore_ascii_case("Variant") || is_usual(value));
        tags.0.iter().for_each(|(name, value)| headers.add(name, Some(value)));
        if record.started % SECONDS_A_DAY != 0 {
            headers.add("UTCDate", stamp("%Y.%m.%d"));
            headers.add("UTCTime", stamp("%H:%M:%S"));
        }
        for side in Side::BOTH {
            headers.add(&format!("{}Type", COLORS[side.index()]), player(side).and_then(type_of));
        }
        headers.add("TimeControl", record.clock.as_deref().and_then(clock::in_seconds));
        if let Some(ending) = Ending::read(&record.ending).filter(|_| !has_no_code) {
            termination::add(&mut headers, &ending);
        }
        headers
    }

    fn add_start(&mut self, game: &ChessGame) {
        let (fen, is_chess960) = (game.setup().start, game.castling_mode().is_chess960());
        self.add("Variant", is_chess960.then_some("Chess960"));
        if is_chess960 || fen != fen::START {
            self.add("SetUp", Some("1"));
            self.add("FEN", Some(fen));
        }
    }

    /// Adds a header, unless it has no value or is there already.
    pub fn add(&mut self, name: &str, value: Option<impl AsRef<str>>) {
        if let Some(value) = value.filter(|_| self.get(name).is_none()) {
            self.0.push((name.to_owned(), text::printable(value.as_ref())));
        }
    }
}

fn is_held_in_fields(name: &str) -> bool {
    HELD_IN_FIELDS.iter().any(|held| held.eq_ignore_ascii_case(name))
}

fn is_usual(variant: &str) -> bool {
    USUAL_VARIANTS.iter().any(|usual| usual.eq_ignore_ascii_case(variant))
}

/// The rules that a `Variant` header demands, if it demands any.
fn rules_of(variant: &str) -> Result<Option<&'static str>, InputError> {
    let squeezed: String = variant.chars().filter(char::is_ascii_alphanumeric).collect();
    match squeezed.to_lowercase().as_str() {
        "" | "standard" | "chess" | "normal" | "classical" | "fromposition" | "setup" => Ok(None),
        name if ["odds", "handicap", "thematic"].iter().any(|kind| name.contains(kind)) => Ok(None),
        "chess960" | "960" | "frc" | "fischerandom" | "fischerrandom" | "fischerrandomchess"
        | "freestyle" | "freestylechess" | "wildfr" => Ok(Some("chess960")),
        _ => Err(message!("pgn-variant", variant = text::excerpt(variant)).into()),
    }
}

pub fn result_code(result: GameResult) -> &'static str {
    if result == GameResult::Over { "*" } else { result.code() }
}

fn type_of(player: &Participant) -> Option<&'static str> {
    match player {
        Participant::Bot(_) => Some("program"),
        Participant::Person(name) => name.is_empty().then_some("human"),
    }
}
