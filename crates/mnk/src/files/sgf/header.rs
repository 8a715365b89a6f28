//! Between the properties of a root and the fields of a [`Record`].

use jiff::Timestamp;
use parlor_base::{GameResult, Participant, Record, Remark, Side, TurnGame, message, text};

use super::syntax::{Properties, RawNode, escaped, unescaped};
use crate::files::draft::{self, DATE, RESULT, RULES, UNKNOWN, on_line, remark};
use crate::swap2::Swap2;
use crate::{MnkGame, Rules, notation};

/// SGF's number for gomoku and renju.
pub const GOMOKU: &str = "4";
/// The properties that are a record's tags, and the tags' names.
const TAGS: [(&str, &str); 13] = [
    ("GN", "Name"),
    ("EV", "Event"),
    ("RO", "Round"),
    ("PC", "Site"),
    ("BR", "BlackRank"),
    ("WR", "WhiteRank"),
    ("BT", "BlackTeam"),
    ("WT", "WhiteTeam"),
    ("ON", "Opening"),
    ("AN", "Annotator"),
    ("SO", "Source"),
    ("US", "User"),
    ("CP", "Copyright"),
];
const PLAYERS: [&str; 2] = ["PB", "PW"];
pub const COLOURS: [&str; 2] = ["B", "W"];
/// What may follow `B+` or `W+`, and the ending that it means.
const ENDINGS: [(&str, &str); 3] = [("R", "resignation"), ("T", "timeout"), ("F", "forfeit")];

/// Takes the board and what wins on it out of `root`.
pub fn take_rules(root: &mut RawNode) -> Result<Rules, Remark> {
    let (size, win, usual) = (root.take_text("SZ"), root.take_text("WIN"), Rules::GOMOKU);
    let size = (!size.is_empty()).then(|| notation::read_size(&size.replace(':', "x")));
    let (width, height) =
        size.unwrap_or(Ok((usual.width(), usual.height()))).map_err(on_line(root.line))?;
    let rules = match win.parse() {
        Ok(win) => Rules::new(width, height, win),
        _ if win.is_empty() => draft::usual_rules(width, height),
        _ => {
            return Err(remark(
                root.line,
                message!("sgf-no-number", name = "WIN", value = text::excerpt(&win)),
            ));
        }
    };
    let is_exact = !root.take("EXACT").is_empty();
    rules.map(|rules| rules.with_exact(is_exact)).map_err(on_line(root.line))
}

/// Takes what is known about the game out of `root`. Its moves have led to `end`.
pub fn take_facts(
    root: &mut RawNode,
    record: &mut Record,
    end: &MnkGame,
    warnings: &mut Vec<Remark>,
) {
    for name in ["FF", "CA"] {
        root.take(name);
    }
    let (bots, nameless) = (root.take("BOT"), root.take("NAMELESS"));
    let player = |side: Side| {
        let (name, colour) =
            (root.take_text(PLAYERS[side.index()]), COLOURS[side.index()].to_owned());
        match name {
            _ if nameless.contains(&colour) => Participant::Person(String::new()),
            name if name.is_empty() => Participant::Person(UNKNOWN.to_owned()),
            name if bots.contains(&colour) => Participant::Bot(name),
            name => Participant::Person(name),
        }
    };
    record.players = Side::BOTH.map(player).to_vec();
    let kinds = [crate::TIC_TAC_TOE, crate::GOMOKU];
    let kind = root.take_text("GAME");
    record.game = kinds.into_iter().find(|known| known.as_str() == kind).unwrap_or(record.game);
    record.clock = Some(root.take_text("CLOCK")).filter(|clock| !clock.is_empty());

    let (date, result) = (root.take_text("DT"), root.take_text("RE"));
    record.started = draft::started(&date, &root.take_text("TIME"), root.line, warnings);
    let (stated, ending) = read_result(&result).unwrap_or_else(|| {
        warnings.push(remark(
            root.line,
            message!("sgf-unknown-result", result = text::excerpt(&result)),
        ));
        (GameResult::Unfinished, "")
    });
    let endings = [root.take_text("ENDING"), std::mem::take(&mut record.ending), ending.to_owned()];
    record.ending = endings.into_iter().find(|ending| !ending.is_empty()).unwrap_or_default();
    draft::conclude(record, end, stated, root.line, warnings);

    let mut tags: Vec<_> =
        TAGS.iter().map(|&(name, tag)| (tag.to_owned(), root.take_text(name))).collect();
    tags.extend((stamp(record, "%Y-%m-%d") != date).then(|| (DATE.to_owned(), date)));
    tags.extend((write_result(record) != result).then(|| (RESULT.to_owned(), result)));
    let rules = root.take_text("RU");
    tags.extend(
        (!rules.eq_ignore_ascii_case(end.rules().name())).then(|| (RULES.to_owned(), rules)),
    );
    let others = root.take("TAG").into_iter().map(|tag| unescaped(&tag));
    tags.extend(others.filter_map(|tag| {
        tag.split_once(':').map(|(name, value)| (name.to_owned(), value.to_owned()))
    }));
    tags.retain(|(_, value)| !value.is_empty());
    record.tags = tags;
}

fn read_result(written: &str) -> Option<(GameResult, &'static str)> {
    let upper = written.to_uppercase().replace(' ', "");
    let (winner, how) = upper.split_once('+').unwrap_or((&upper, ""));
    let ending =
        ENDINGS.iter().find(|(letter, _)| how.starts_with(letter)).map_or("", |(_, ending)| ending);
    match winner {
        "B" | "BLACK" => Some((GameResult::FirstWon, ending)),
        "W" | "WHITE" => Some((GameResult::SecondWon, ending)),
        "0" | "D" | "DRAW" | "JIGO" => Some((GameResult::Draw, "")),
        "" | "?" | "VOID" => Some((GameResult::Unfinished, "")),
        _ => Some((draft::read_result(winner)?, "")),
    }
}

fn write_result(record: &Record) -> String {
    let how = ENDINGS
        .iter()
        .find(|(_, ending)| *ending == record.ending)
        .map_or("", |(letter, _)| letter);
    match record.result {
        GameResult::FirstWon => format!("B+{how}"),
        GameResult::SecondWon => format!("W+{how}"),
        GameResult::Draw => "0".to_owned(),
        GameResult::Over | GameResult::Unfinished => String::new(),
    }
}

fn stamp(record: &Record, format: &str) -> String {
    let started = Timestamp::from_second(record.started).ok().filter(|_| record.started != 0);
    started.map(|moment| moment.strftime(format).to_string()).unwrap_or_default()
}

/// The root's properties for the fields of `record`, whose moves lead to `end`.
pub fn write(record: &Record, end: &MnkGame) -> Properties {
    let (rules, mut tags) = (end.rules(), record.tags.clone());
    let mut take = |name: &str, fits: &dyn Fn(&str) -> bool| {
        let place = tags.iter().position(|(own, value)| own == name && fits(value));
        place.map(|place| tags.remove(place).1)
    };
    let size = match (rules.width(), rules.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    };
    let named_rules = take(RULES, &|_| true);
    let is_exact = rules.is_exact() && named_rules.is_some();
    let mut all =
        vec![("FF", "4".into()), ("GM", GOMOKU.into()), ("CA", "UTF-8".into()), ("SZ", size)];
    all.push(("RU", named_rules.unwrap_or(rules.name().to_owned())));
    for (side, player) in Side::BOTH.into_iter().zip(&record.players) {
        all.extend(
            (player.name() != UNKNOWN).then(|| (PLAYERS[side.index()], player.name().to_owned())),
        );
        match player {
            Participant::Bot(_) => all.push(("BOT", COLOURS[side.index()].into())),
            Participant::Person(name) if name.is_empty() => {
                all.push(("NAMELESS", COLOURS[side.index()].into()))
            }
            Participant::Person(_) => {}
        }
    }
    all.push(("DT", take(DATE, &|_| true).unwrap_or(stamp(record, "%Y-%m-%d"))));
    let agrees = |written: &str| {
        read_result(written).map_or(GameResult::Unfinished, |read| read.0) == record.result
    };
    let result = take(RESULT, &agrees).unwrap_or(write_result(record));
    let is_told =
        end.outcome().is_some() || read_result(&result).is_some_and(|read| read.1 == record.ending);
    all.push(("RE", result));
    all.extend(TAGS.iter().filter_map(|&(name, tag)| Some((name, take(tag, &|_| true)?))));

    let private = [
        (
            "WIN",
            draft::usual_rules(rules.width(), rules.height())
                .is_ok_and(|usual| usual.win() != rules.win()),
            rules.win().to_string(),
        ),
        ("EXACT", is_exact, "1".into()),
        ("SWAP", true, end.swap2.map(Swap2::code).unwrap_or_default()),
        ("GAME", record.game != rules.kind(), record.game.as_str().into()),
        ("TIME", stamp(record, "%T") != "00:00:00", stamp(record, "%T")),
        ("CLOCK", true, record.clock.clone().unwrap_or_default()),
        ("ENDING", !is_told, record.ending.clone()),
    ];
    all.extend(
        private
            .into_iter()
            .filter(|(_, is_needed, _)| *is_needed)
            .map(|(name, _, value)| (name, value)),
    );
    all.extend(tags.iter().map(|(name, value)| ("TAG", format!("{name}:{value}"))));
    all.into_iter()
        .filter(|(_, value)| !value.is_empty())
        .map(|(name, value)| (name.to_owned(), escaped(&value)))
        .collect()
}
