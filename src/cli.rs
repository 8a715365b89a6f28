//! The tree of commands.

use clap::{Args, Parser, Subcommand};
use parlor_base::GameKind;

use crate::commands::{
    analyze, bench, bots, chess_perft, history, manual, matches, play, rate, review, scores, sim,
    solve, tetris_perft,
};
use crate::options::Common;

/// Chess, Tetris and tic-tac-toe up to gomoku, with computer players.
///
/// Without a command, opens the menu.
#[derive(Parser, Debug)]
#[command(name = "parlor", version, propagate_version = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    front_end: play::FrontEndOptions,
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
    Practice(play::PracticeOptions),
    /// List, show, resume, export, import and delete stored games
    History(history::Options),
    /// Show best results and ratings
    Scores(scores::Options),
    /// Print a shell's completions, or the man page
    Manual(manual::Options),
}

#[derive(Args, Debug)]
#[command(args_conflicts_with_subcommands = true)]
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
    Shared(SharedCommand),
    /// Count move sequences
    Perft(chess_perft::Options),
}

#[derive(Subcommand, Debug)]
enum TetrisCommand {
    #[command(flatten)]
    Shared(SharedCommand),
    /// Count placement sequences
    Perft(tetris_perft::Options),
    /// Play solo games at full speed
    Sim(sim::Options),
}

#[derive(Subcommand, Debug)]
enum MnkCommand {
    #[command(flatten)]
    Shared(SharedCommand),
    /// Prove the value of a board or a position under perfect play
    Solve(solve::Options),
}

impl Cli {
    /// Does what the command line asks.
    pub fn run(self) -> anyhow::Result<()> {
        let common = &self.common;
        match self.command {
            None => play::menu(&self.front_end, common),
            Some(Command::Chess(args)) => args.run(GameKind::Chess, &self.front_end, common),
            Some(Command::Tetris(args)) => args.run(GameKind::Tetris, &self.front_end, common),
            Some(Command::Tictactoe(args)) => {
                args.run(GameKind::TicTacToe, &self.front_end, common)
            }
            Some(Command::Gomoku(args)) => args.run(GameKind::Gomoku, &self.front_end, common),
            Some(Command::Practice(options)) => play::practice(&options, &self.front_end, common),
            Some(Command::History(options)) => history::run(options, &self.front_end, common),
            Some(Command::Scores(options)) => scores::run(&options, common),
            Some(Command::Manual(options)) => manual::run(&options),
        }
    }
}

trait GameCommand: Subcommand {
    fn run(
        self,
        game: GameKind,
        front_end: &play::FrontEndOptions,
        common: &Common,
    ) -> anyhow::Result<()>;
}

impl<C: GameCommand> GameArgs<C> {
    fn run(
        self,
        game: GameKind,
        front_end: &play::FrontEndOptions,
        common: &Common,
    ) -> anyhow::Result<()> {
        match self.command {
            Some(command) => command.run(game, front_end, common),
            None => play::game(game, self.play, front_end, common),
        }
    }
}

impl GameCommand for SharedCommand {
    fn run(
        self,
        game: GameKind,
        front_end: &play::FrontEndOptions,
        common: &Common,
    ) -> anyhow::Result<()> {
        match self {
            Self::Bots => bots::run(game, common),
            Self::Analyze(options) => analyze::run(game, &options, common),
            Self::Review(options) => review::run(game, &options, front_end, common),
            Self::Match(options) => matches::run(game, &options, common),
            Self::Rate(options) => rate::run(game, &options, common),
            Self::Bench(options) => bench::run(game, &options, common),
        }
    }
}

impl GameCommand for ChessCommand {
    fn run(
        self,
        game: GameKind,
        front_end: &play::FrontEndOptions,
        common: &Common,
    ) -> anyhow::Result<()> {
        match self {
            Self::Shared(command) => command.run(game, front_end, common),
            Self::Perft(options) => chess_perft::run(&options, common),
        }
    }
}

impl GameCommand for TetrisCommand {
    fn run(
        self,
        game: GameKind,
        front_end: &play::FrontEndOptions,
        common: &Common,
    ) -> anyhow::Result<()> {
        match self {
            Self::Shared(command) => command.run(game, front_end, common),
            Self::Perft(options) => tetris_perft::run(&options, common),
            Self::Sim(options) => sim::run(&options, common),
        }
    }
}

impl GameCommand for MnkCommand {
    fn run(
        self,
        game: GameKind,
        front_end: &play::FrontEndOptions,
        common: &Common,
    ) -> anyhow::Result<()> {
        match self {
            Self::Shared(command) => command.run(game, front_end, common),
            Self::Solve(options) => solve::run(game, &options, common),
        }
    }
}
