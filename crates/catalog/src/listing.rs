//! What the list says of one game.

use std::borrow::Cow;

use parlor_base::{BotSpec, Format, GameName, InputError, Message, Record, Remark, message};

use crate::board_game::BoardGame;
use crate::diagram::BoardStyle;
use crate::rules::{BoardRules, Rules, StartOptions, TurnRules};

/// One game. [`Listing::of_turns`] fills in all that a plain game needs.
pub struct Listing {
    /// What the command line, JSON and records call it.
    pub name: GameName,
    /// What a heading calls it.
    pub title: Message,
    /// A line that tempts one to play.
    pub invitation: Message,
    /// How to write a position to start from.
    pub position_advice: Message,
    /// Whether a pasted text is meant as one of its positions, right or wrong.
    pub recognises_position: fn(&str) -> bool,
    /// How a position may run over several lines of a stream.
    pub wrapping: Option<Wrapping>,
    /// Its positions, bots and coach.
    pub rules: Box<dyn Rules>,
    /// The values of `--rules` that a menu offers, the usual one first.
    pub variants: Vec<Variant>,
    /// The values of `--opening`, if it applies, the usual one first.
    pub opening_rules: Vec<Variant>,
    /// How it is played and shown.
    pub screens: Screens,
    /// The boards that `--size` and `--win` choose among, if they apply.
    pub sizes: Option<BoardSizes>,
    /// Whether `--odds` applies.
    pub takes_odds: bool,
    /// Whether people play it on a clock so often that its menu offers one.
    pub offers_clock: bool,
    /// Whether its bots' scores are pawns, for which matches have usual figures to adjudicate by.
    pub scores_in_pawns: bool,
    /// Whether its levels' ratings are on a scale that people are rated on too.
    pub has_rated_people: bool,
    /// The files that its field keeps games in. The first that can be written is the usual one.
    pub formats: &'static [Format],
    /// The file that its field's match programs write, and take openings from.
    pub match_format: Option<&'static MatchFormat>,
    /// The lessons of a game of turns, in order: each file's name and text.
    pub lessons: &'static [(&'static str, &'static str)],
    /// The puzzles of a game of turns, as a CSV file.
    pub puzzles: Option<fn() -> Cow<'static, [u8]>>,
    /// A fixed piece of work for its `best` bot, which gives the nodes searched.
    pub bench: Option<fn() -> u64>,
}

/// The file of games that a field's match programs share. Its games have PGN's tags.
#[derive(Debug)]
pub struct MatchFormat {
    /// How it is read.
    pub format: Format,
    /// Gives one game's text.
    pub write: fn(&Record) -> Result<String, InputError>,
    /// About how many games a text has, at a glance, if it is such a file.
    pub count_games: fn(&[u8]) -> Option<usize>,
    /// Whether a warning means that the moves may not be those that were meant.
    pub doubts_the_moves: fn(&Remark) -> bool,
}

/// One set of rules to choose.
pub struct Variant {
    /// As `--rules` takes it.
    pub name: &'static str,
    /// As a menu shows it. The message's `.detail` says what sets it apart.
    pub title: Message,
}

impl Variant {
    pub(crate) fn new(name: &'static str, title: Message) -> Self {
        Self { name, title }
    }
}

/// How a game's positions run over several lines.
#[derive(Clone, Copy)]
pub struct Wrapping {
    /// Whether the line given second may be more of the position given first.
    pub goes_on: fn(&str, &str) -> bool,
    /// Whether a position surely needs more.
    pub is_cut_short: fn(&str) -> bool,
}

/// Which screens a game uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screens {
    /// Turns at a board, which usually looks like this.
    Board(BoardStyle),
    /// Falling blocks, with modes and levels.
    Blocks,
}

/// The boards of a game whose size is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardSizes {
    /// The width and the height unless told otherwise.
    pub usual: usize,
    /// How long a line wins unless told otherwise.
    pub win: usize,
    /// The most columns or rows.
    pub largest: usize,
}

impl Listing {
    /// A game of turns whose first position is what `start` makes of the options.
    pub fn of_turns<G: BoardGame>(
        name: GameName,
        title: Message,
        start: fn(&StartOptions) -> Result<G, InputError>,
    ) -> Self {
        Self::new(name, title, Box::new(BoardRules { start }), Screens::Board(BoardStyle::Marks))
    }

    pub(crate) fn new(
        name: GameName,
        title: Message,
        rules: Box<dyn Rules>,
        screens: Screens,
    ) -> Self {
        Self {
            name,
            title,
            invitation: message!("game-invitation"),
            position_advice: message!("game-position-advice"),
            recognises_position: |_| false,
            wrapping: None,
            rules,
            variants: Vec::new(),
            opening_rules: Vec::new(),
            screens,
            sizes: None,
            takes_odds: false,
            offers_clock: false,
            scores_in_pawns: false,
            has_rated_people: false,
            formats: &[],
            match_format: None,
            lessons: &[],
            puzzles: None,
            bench: None,
        }
    }

    /// Whether two sides take turns at a board.
    pub fn is_in_turns(&self) -> bool {
        self.rules.in_turns().is_some()
    }

    /// The rules of a game that has to be one of turns.
    pub fn turn_rules(&self) -> Result<&dyn TurnRules, InputError> {
        let refusal = || message!("game-not-in-turns", game = self.title).into();
        self.rules.in_turns().ok_or_else(refusal)
    }

    /// The rating of `level1` to `level8`: as measured, or else a place on the ladder.
    pub fn level_rating(&self, level: u8) -> f64 {
        const FOOT: f64 = 600.0;
        const RUNG: f64 = 200.0;
        let mut bots = self.rules.bots().into_iter();
        let own = bots.find(|bot| BotSpec::named(bot.name).level() == Some(level));
        let measured = own.and_then(|bot| bot.rating);
        measured.map_or(FOOT + RUNG * (f64::from(level) - 1.0), f64::from)
    }

    /// Whether `--rules name` chooses one of its variants.
    pub fn has_variant(&self, name: &str) -> bool {
        self.variants.iter().any(|variant| variant.name == name)
    }

    /// Whether the two differ only in their defaults, so that each can open the other's games.
    pub fn is_akin_to(&self, other: &Self) -> bool {
        (*self.rules).type_id() == (*other.rules).type_id()
    }

    /// Refuses options that are wrong whatever position comes with them.
    pub fn check(&self, options: &StartOptions) -> Result<(), InputError> {
        let largest = self.sizes.map(|sizes| format!("{0}x{0}", sizes.largest));
        let size = options.size.or(largest.as_deref());
        self.rules.position(&StartOptions { size, from: None, ..*options }).map(drop)
    }
}

impl std::fmt::Debug for Listing {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.name.fmt(f)
    }
}
