//! What the program was started to do.

use std::path::PathBuf;
use std::time::Duration;

use parlor_base::{BotSpec, GameName, Limits, Side};

/// The kind of front end, which decides little: line by line, nothing runs on time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FrontEnd {
    /// Line by line.
    #[default]
    Plain,
    /// Full screen in a terminal.
    Terminal,
    /// A desktop window.
    Window,
    /// The same drawing, in a browser's tab.
    Browser,
}

impl FrontEnd {
    /// Whether it draws in pixels, and has a pointer and sounds.
    pub(crate) fn is_graphical(self) -> bool {
        matches!(self, Self::Window | Self::Browser)
    }
}

/// How to start an [`App`](crate::App). Fill it with `..Launch::default()`.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// Who will draw it.
    pub front_end: FrontEnd,
    /// The first screen.
    pub start: Start,
    /// Who is playing, in place of whoever played last.
    pub player: Option<String>,
    /// In a browser, the language that the link asks for in place of the settings'.
    pub language: Option<parlor_words::Language>,
    /// The first game's seed, from which later games' follow.
    pub seed: Option<u64>,
}

/// The first screen.
#[derive(Clone, Debug, Default)]
pub enum Start {
    /// The menu.
    #[default]
    Menu,
    /// A new game.
    Game(Box<GameRequest>),
    /// A stored game, carried on.
    Resume(i64),
    /// A stored game, gone through again.
    Replay(i64),
    /// A stored game, judged.
    Review(i64),
    /// The analysis board.
    Study(Box<StudyRequest>),
    /// The stored repertoires' moves, in one game or in all.
    Drill(Option<GameName>),
    /// The moves of the repertoire in a file, and whose it is if the user said.
    DrillFile(PathBuf, Option<Side>),
    /// Puzzles: those that are due, or those of a chosen theme or source.
    Puzzles(crate::training::Practice),
    /// The lessons in these files, or without any those of the game.
    Learn(GameName, Vec<std::path::PathBuf>),
    /// What the player should work on in a game.
    Report(GameName),
    /// The list of stored games.
    History,
    /// Tetris's drills, lessons or sandbox.
    Tetris(crate::TetrisScreen),
}

/// The analysis board as the command line or the menu asks for it.
#[derive(Clone, Debug)]
pub struct StudyRequest {
    /// Which game.
    pub game: GameName,
    /// What is on the board.
    pub subject: Subject,
    /// Whose lines are shown, in place of the strongest bot's.
    pub engine: Option<BotSpec>,
    /// As `--rules`.
    pub rules: Option<String>,
    /// As `--size`.
    pub size: Option<String>,
    /// As `--win`.
    pub win: Option<usize>,
}

/// What is to be studied.
#[derive(Clone, Debug)]
pub enum Subject {
    /// A new study, from this position or the start.
    Position(Option<String>),
    /// A stored game or study.
    Stored(i64),
    /// The games of a file, which are stored first.
    File(PathBuf),
}

impl StudyRequest {
    /// `subject` with every default.
    pub fn new(game: GameName, subject: Subject) -> Self {
        Self { game, subject, engine: None, rules: None, size: None, win: None }
    }
}

/// Who sits at the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    /// The player, on this side if one was chosen; a bot on the other, if the game has another.
    Player(Option<Side>),
    /// Two people at one keyboard.
    TwoPlayers,
    /// Bots alone.
    Watch,
}

/// A game as the command line or the menu asks for it. What is left out takes its default.
#[derive(Clone, Debug)]
pub struct GameRequest {
    /// Which game.
    pub game: GameName,
    /// Who plays.
    pub seating: Seating,
    /// The opponent, or the watched bots in order.
    pub bots: Vec<BotSpec>,
    /// The bots' limits for each move.
    pub limits: Limits,
    /// As `--rules`.
    pub rules: Option<String>,
    /// The first position, as `--from`.
    pub from: Option<String>,
    /// The time between a watched bot's moves, or between a Tetris bot's keys.
    pub pace: Option<Duration>,
    /// The board of an m,n,k game, as `--size`.
    pub size: Option<String>,
    /// The line length of an m,n,k game.
    pub win: Option<usize>,
    /// The time control, as `--clock`.
    pub clock: Option<String>,
    /// The piece that the player's chess opponent starts without, as `--odds`.
    pub odds: Option<String>,
    /// How the sides are settled, as `--opening`.
    pub opening: Option<String>,
    /// The Tetris mode, as `--mode`.
    pub mode: Option<String>,
    /// The Tetris level to start at.
    pub level: Option<u32>,
}

impl GameRequest {
    /// `game` with every default.
    pub fn new(game: GameName) -> Self {
        Self {
            game,
            seating: Seating::Player(None),
            bots: Vec::new(),
            limits: Limits::default(),
            rules: None,
            from: None,
            pace: None,
            size: None,
            win: None,
            clock: None,
            odds: None,
            opening: None,
            mode: None,
            level: None,
        }
    }
}
