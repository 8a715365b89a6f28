//! The tree of commands.

use clap::{Args, Parser, Subcommand};
use parlor_base::GameKind;
use parlor_play::Start;

use crate::commands::{
    analyze, bench, bots, chess_perft, history, manual, matches, play, rate, review, scores, sim,
    solve, tetris_perft,
};
use crate::options::Common;
use crate::output::usage;

/// Chess, Tetris and tic-tac-toe up to gomoku, with computer players.
///
/// Without a command, opens the menu.
#[derive(Parser, Debug)]
#[command(name = "parlor", version, propagate_version = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand, Debug)]
enum Command {
    /// Play chess
    Chess(Box<GameArgs<ChessCommand>>),
    /// Play Tetris
    Tetris(Box<GameArgs<TetrisCommand>>),
    /// Play tic-tac-toe, on any board up to 20x20
    Tictactoe(Box<GameArgs<MnkCommand>>),
    /// Play gomoku: five in a row on 15x15
    Gomoku(Box<GameArgs<MnkCommand>>),
    /// Solve your own mistakes again, as puzzles
    Practice {
        /// Only this game's puzzles: chess, tetris, tictactoe or gomoku
        game: Option<GameKind>,
    },
    /// List, show, resume, export, import and delete stored games
    History(history::Options),
    /// Show best results and ratings
    Scores(scores::Options),
    /// Print a shell's completions, or the man page
    Manual(manual::Options),
}

#[derive(Args, Debug)]
struct GameArgs<C: Subcommand> {
    #[command(subcommand)]
    command: Option<C>,
    #[command(flatten)]
    play: play::Options,
}

#[derive(Subcommand, Debug)]
enum SharedCommand {
    /// List the bots: how each thinks and how strong it is
    Bots,
    /// Rank the moves of a position, with reasons
    Analyze(analyze::Options),
    /// Judge every move of a game
    Review(review::Options),
    /// Let bots play each other
    Match(Box<matches::Options>),
    /// Find where a bot stands on the ladder of levels
    Rate(rate::Options),
    /// Do a fixed piece of work and report the speed
    Bench(bench::Options),
}

#[derive(Subcommand, Debug)]
enum ChessCommand {
    #[command(flatten)]
    Shared(Box<SharedCommand>),
    /// Count move sequences
    Perft(chess_perft::Options),
}

#[derive(Subcommand, Debug)]
enum TetrisCommand {
    #[command(flatten)]
    Shared(Box<SharedCommand>),
    /// Count placement sequences
    Perft(tetris_perft::Options),
    /// Play solo games at full speed
    Sim(Box<sim::Options>),
}

#[derive(Subcommand, Debug)]
enum MnkCommand {
    #[command(flatten)]
    Shared(Box<SharedCommand>),
    /// Prove the value of a board or a position under perfect play
    Solve(solve::Options),
}

impl Cli {
    /// Does what the command line asks.
    pub fn run(self) -> anyhow::Result<()> {
        let common = &self.common;
        let Some(command) = self.command else { return play::open(Start::Menu, common) };
        match command {
            Command::Chess(args) => args.run(GameKind::Chess, common, chess),
            Command::Tetris(args) => args.run(GameKind::Tetris, common, tetris),
            Command::Tictactoe(args) => args.run(GameKind::TicTacToe, common, mnk),
            Command::Gomoku(args) => args.run(GameKind::Gomoku, common, mnk),
            Command::Practice { game } => play::open(Start::Practice(game), common),
            Command::History(options) => history::run(options, common),
            Command::Scores(options) => scores::run(&options, common),
            Command::Manual(options) => manual::run(&options),
        }
    }
}

impl<C: Subcommand> GameArgs<C> {
    fn run(
        self,
        game: GameKind,
        common: &Common,
        run_command: fn(C, GameKind, &Common) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        match self.command {
            Some(_) if self.play != play::Options::default() => {
                Err(usage("a command's options go after its name, as in `analyze --bot best`"))
            }
            Some(command) => run_command(command, game, common),
            None => play::game(game, self.play, common),
        }
    }
}

fn shared(command: SharedCommand, game: GameKind, common: &Common) -> anyhow::Result<()> {
    match command {
        SharedCommand::Bots => bots::run(game, common),
        SharedCommand::Analyze(options) => analyze::run(game, &options, common),
        SharedCommand::Review(options) => review::run(game, &options, common),
        SharedCommand::Match(options) => matches::run(game, &options, common),
        SharedCommand::Rate(options) => rate::run(game, &options, common),
        SharedCommand::Bench(options) => bench::run(game, &options, common),
    }
}

fn chess(command: ChessCommand, game: GameKind, common: &Common) -> anyhow::Result<()> {
    match command {
        ChessCommand::Shared(command) => shared(*command, game, common),
        ChessCommand::Perft(options) => chess_perft::run(&options, common),
    }
}

fn tetris(command: TetrisCommand, game: GameKind, common: &Common) -> anyhow::Result<()> {
    match command {
        TetrisCommand::Shared(command) => shared(*command, game, common),
        TetrisCommand::Perft(options) => tetris_perft::run(&options, common),
        TetrisCommand::Sim(options) => sim::run(&options, common),
    }
}

fn mnk(command: MnkCommand, game: GameKind, common: &Common) -> anyhow::Result<()> {
    match command {
        MnkCommand::Shared(command) => shared(*command, game, common),
        MnkCommand::Solve(options) => solve::run(game, &options, common),
    }
}
