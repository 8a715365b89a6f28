//! `parlor` and `parlor GAME`, and the way into a front end for every command that opens a screen.

use std::io::{self, BufReader, IsTerminal};
use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use parlor_base::{BotSpec, Side};
use parlor_catalog::{Listing, Screens};
use parlor_plain::{Console, Source};
use parlor_play::{App, Desktop, FrontEnd, GameRequest, Launch, Seating, Start};
use parlor_protocol::host::HostOptions;

use crate::options::{Common, LimitOptions, RuleOptions};
use crate::output::usage;
use crate::outside::OutsideOptions;

#[derive(Args, Debug, Default, PartialEq)]
pub struct Options {
    /// The opponent [default: auto]; with --watch, once for each side [default: best]
    #[arg(long, value_name = "B")]
    bot: Vec<BotSpec>,
    #[command(flatten)]
    seating: SeatingOptions,
    /// Start from a position: a FEN or a Chess960 number, rows such as X../.O./..., or a fumen
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
    #[command(flatten)]
    rules: RuleOptions,
    /// Gomoku: free, or swap2, in which the first player lays three stones and the other picks a side
    #[arg(long, value_name = "RULE")]
    opening: Option<String>,
    /// Chess with the back rank shuffled; short for --rules chess960
    #[arg(long, conflicts_with = "rules")]
    chess960: bool,
    /// Minutes for each side, plus seconds added a move, as in 5+3 (not Tetris)
    #[arg(long, value_name = "M+S")]
    clock: Option<String>,
    /// Chess: your opponent starts without a pawn, knight, rook or queen
    #[arg(long, value_name = "PIECE")]
    odds: Option<String>,
    /// Tetris: marathon, sprint, ultra, cheese, zen or versus
    #[arg(long)]
    mode: Option<String>,
    /// Tetris: the level to start at
    #[arg(long, value_name = "N")]
    level: Option<u32>,
    /// Milliseconds between a watched bot's moves (without --clock), or between a Tetris bot's keys
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(..=60_000))]
    pace: Option<u64>,
    #[command(flatten)]
    limits: LimitOptions,
    #[command(flatten)]
    outside: OutsideOptions,
}

#[derive(Args, Debug, Default, PartialEq)]
#[group(multiple = false)]
struct SeatingOptions {
    /// Move first, as White or X
    #[arg(long, visible_alias = "white")]
    first: bool,
    /// Move second, as Black or O
    #[arg(long, visible_alias = "black")]
    second: bool,
    /// Two people take turns at one keyboard (not Tetris)
    #[arg(long, conflicts_with = "bot")]
    two_players: bool,
    /// Let bots play while you watch
    #[arg(long)]
    watch: bool,
}

/// Opens any screen but a new game's.
pub fn open(start: Start, common: &Common) -> anyhow::Result<()> {
    launch(start, HostOptions::default(), common)
}

pub fn game(game: &Listing, options: Options, common: &Common) -> anyhow::Result<()> {
    options.check_fit(game)?;
    let host = options.outside.host_options()?;
    let request = GameRequest {
        game: game.name,
        seating: options.seating.seating(),
        bots: options.bot,
        limits: options.limits.limits(),
        rules: options.rules.rules.or(options.chess960.then(|| "chess960".to_owned())),
        from: options.from,
        pace: options.pace.map(Duration::from_millis),
        size: options.rules.size,
        win: options.rules.win,
        clock: options.clock,
        odds: options.odds,
        opening: options.opening,
        mode: options.mode,
        level: options.level,
    };
    launch(Start::Game(Box::new(request)), host, common)
}

impl Options {
    /// Refuses an option that would be silently ignored.
    fn check_fit(&self, game: &Listing) -> anyhow::Result<()> {
        let falls = game.screens == Screens::Blocks;
        let options = [
            ("--chess960", self.chess960, game.has_variant("chess960")),
            ("--odds", self.odds.is_some(), game.takes_odds),
            ("--opening", self.opening.is_some(), !game.opening_rules.is_empty()),
            ("--clock", self.clock.is_some(), game.is_in_turns()),
            ("--two-players", self.seating.two_players, game.is_in_turns()),
            ("--mode", self.mode.is_some(), falls),
            ("--level", self.level.is_some(), falls),
            ("--size", self.rules.size.is_some(), game.sizes.is_some()),
            ("--win", self.rules.win.is_some(), game.sizes.is_some()),
        ];
        if let Some((option, ..)) = options.into_iter().find(|&(_, given, fits)| given && !fits) {
            return Err(usage(format!("{option} does not apply to {}", game.name)));
        }
        match self.bot.len() {
            0 | 1 => Ok(()),
            2 if self.seating.watch => Ok(()),
            _ => Err(usage("give --bot once, or twice with --watch; `match` takes more")),
        }
    }
}

impl SeatingOptions {
    fn seating(&self) -> Seating {
        match self {
            Self { first: true, .. } => Seating::Player(Some(Side::First)),
            Self { second: true, .. } => Seating::Player(Some(Side::Second)),
            Self { two_players: true, .. } => Seating::TwoPlayers,
            Self { watch: true, .. } => Seating::Watch,
            _ => Seating::Player(None),
        }
    }
}

fn front_end(common: &Common) -> FrontEnd {
    let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    if common.window {
        FrontEnd::Window
    } else if common.plain || dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        FrontEnd::Plain
    } else {
        FrontEnd::Terminal
    }
}

pub fn launch(start: Start, host: HostOptions, common: &Common) -> anyhow::Result<()> {
    let front_end = front_end(common);
    let is_new_game = matches!(start, Start::Game(_));
    let launch = Launch {
        front_end,
        player: common.player.clone(),
        seed: common.seed,
        start,
        ..Launch::default()
    };
    let desktop = Desktop::new(host);
    common.lang.unwrap_or_else(|| desktop.language()).adopt();
    let app = App::new(launch, desktop, Instant::now())
        .map_err(|error| if is_new_game { usage(error) } else { error.into() })?;
    match front_end {
        FrontEnd::Plain => plain(app),
        FrontEnd::Terminal => Ok(parlor_tui::run(app)?),
        FrontEnd::Window | FrontEnd::Browser => window(app),
    }
}

fn plain(app: App) -> anyhow::Result<()> {
    let source = if io::stdin().is_terminal() { Source::Keyboard } else { Source::Script };
    let console = Console::new(BufReader::new(io::stdin()), source);
    ctrlc::set_handler(console.interrupter())?;
    Ok(console.run(app, io::stdout().lock())?)
}

#[cfg(feature = "window")]
fn window(app: App) -> anyhow::Result<()> {
    Ok(parlor_window::run(app)?)
}

#[cfg(not(feature = "window"))]
fn window(_: App) -> anyhow::Result<()> {
    anyhow::bail!("this build has no window; leave out --window to play in the terminal")
}
