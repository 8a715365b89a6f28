//! What each field of a game's menu can be set to.

use std::ops::RangeInclusive;

use parlor_base::{BotInfo, BotSpec, Message, message};
use parlor_catalog::{BoardStyle, Listing, Screens, Variant};
use parlor_words::tr;
use serde::{Deserialize, Serialize};

use crate::rating::AUTO;

/// The variants' names are stored, with the choices that each player last made.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Field {
    Players,
    Opponent,
    FirstBot,
    SecondBot,
    Depth,
    Side,
    Clock,
    Rules,
    Opening,
    Odds,
    Width,
    Height,
    Win,
    Mode,
    Level,
    Pace,
}

#[derive(Clone, PartialEq)]
pub(super) struct Choice {
    /// As a [`GameRequest`](crate::GameRequest) takes it; empty for none.
    pub value: String,
    pub shown: String,
    pub detail: String,
}

impl Field {
    pub fn label(self, game: &Listing) -> String {
        match self {
            Self::Players => tr!("field-players"),
            Self::Opponent => tr!("field-opponent"),
            Self::FirstBot => tr!("field-first-bot"),
            Self::SecondBot => tr!("field-second-bot"),
            Self::Depth => tr!("field-depth"),
            Self::Side if has_colours(game) => tr!("field-colour"),
            Self::Side => tr!("field-side"),
            Self::Clock => tr!("field-clock"),
            Self::Rules => tr!("field-rules"),
            Self::Opening => tr!("field-opening"),
            Self::Odds => tr!("field-odds"),
            Self::Width => tr!("field-width"),
            Self::Height => tr!("field-height"),
            Self::Win => tr!("field-win"),
            Self::Mode => tr!("field-mode"),
            Self::Level => tr!("field-level"),
            Self::Pace => tr!("field-pace"),
        }
    }

    /// The value to begin with; where none matches, the first choice.
    pub fn default(self, game: &Listing) -> String {
        match (self, game.sizes) {
            (Self::FirstBot | Self::SecondBot, _) => "best".to_owned(),
            (Self::Width | Self::Height, Some(sizes)) => sizes.usual.to_string(),
            (Self::Win, Some(sizes)) => sizes.win.to_string(),
            (Self::Depth, _) => "3".to_owned(),
            _ => String::new(),
        }
    }
}

pub(super) fn of(field: Field, game: &Listing, auto_level: &BotSpec) -> Vec<Choice> {
    let lengths = 3..=game.sizes.map_or(3, |sizes| sizes.largest);
    match field {
        Field::Players => players(game),
        Field::Side => sides(game),
        Field::Opponent => {
            let auto = Choice { shown: format!("{} ({auto_level})", AUTO.name), ..bot(&AUTO) };
            std::iter::once(auto).chain(game.rules.bots().iter().map(bot)).collect()
        }
        Field::FirstBot | Field::SecondBot => game.rules.bots().iter().map(bot).collect(),
        Field::Depth => numbers(1..=8, &tr!("choice-depth")),
        Field::Width => numbers(lengths, &tr!("choice-width")),
        Field::Height => numbers(lengths, &tr!("choice-height")),
        Field::Win => numbers(lengths, &tr!("choice-win")),
        Field::Level => numbers(1..=15, &tr!("choice-level")),
        Field::Clock => {
            let controls = ["1+0", "3+2", "5+3", "10+0", "15+10", "30+0"];
            let timed = controls.map(|control| (control, message!("choice-clock", control)));
            listed([("", message!("choice-no-clock"))].into_iter().chain(timed))
        }
        Field::Odds => listed([
            ("", message!("choice-no-odds")),
            ("pawn", message!("choice-pawn-odds")),
            ("knight", message!("choice-knight-odds")),
            ("rook", message!("choice-rook-odds")),
            ("queen", message!("choice-queen-odds")),
        ]),
        Field::Pace => listed([
            ("", message!("choice-own-pace")),
            ("400", message!("choice-slow")),
            ("200", message!("choice-easy")),
            ("100", message!("choice-steady")),
            ("50", message!("choice-fast")),
            ("20", message!("choice-very-fast")),
        ]),
        Field::Mode => listed([
            ("marathon", message!("choice-marathon")),
            ("sprint", message!("choice-sprint")),
            ("ultra", message!("choice-ultra")),
            ("cheese", message!("choice-cheese")),
            ("zen", message!("choice-zen")),
            ("versus", message!("choice-versus")),
        ]),
        Field::Rules => variants(&game.variants),
        Field::Opening => variants(&game.opening_rules),
    }
}

fn variants(variants: &[Variant]) -> Vec<Choice> {
    listed(variants.iter().map(|variant| (variant.name, variant.title.clone())))
}

fn has_colours(game: &Listing) -> bool {
    game.screens == Screens::Board(BoardStyle::Chess)
}

fn players(game: &Listing) -> Vec<Choice> {
    let watch = ("watch", message!("choice-watch"));
    match game.screens {
        Screens::Blocks => listed([("one", message!("choice-alone")), watch]),
        Screens::Board(_) => {
            listed([("one", message!("choice-bot")), ("two", message!("choice-two-people")), watch])
        }
    }
}

fn sides(game: &Listing) -> Vec<Choice> {
    let (first, second) = match has_colours(game) {
        true => (message!("choice-white"), message!("choice-black")),
        false => (message!("choice-first"), message!("choice-second")),
    };
    listed([("first", first), ("second", second), ("random", message!("choice-toss"))])
}

fn bot(info: &BotInfo) -> Choice {
    let rated = |rating| tr!("choice-rated-bot", name = info.name, rating);
    Choice {
        value: info.name.to_owned(),
        shown: info.rating.map_or(info.name.to_owned(), rated),
        detail: tr!("choice-bot-detail", about = info.about(), strength = info.strength()),
    }
}

fn numbers(range: RangeInclusive<usize>, detail: &str) -> Vec<Choice> {
    let choice = |value: String| Choice { shown: value.clone(), value, detail: detail.to_owned() };
    range.map(|number| choice(number.to_string())).collect()
}

/// Each value with its words, whose `.detail` says what it means.
fn listed<'a>(rows: impl IntoIterator<Item = (&'a str, Message)>) -> Vec<Choice> {
    let choice = |(value, words): (&str, Message)| Choice {
        value: value.to_owned(),
        shown: words.to_string(),
        detail: tr!("detail-of", thing = words),
    };
    rows.into_iter().map(choice).collect()
}
