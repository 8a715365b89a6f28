//! Parlor's Tetris bots for any program that speaks the Tetris Bot Protocol.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use parlor_base::{BotSpec, Game, Rng};
use parlor_protocol::tbp_server;
use parlor_tetris::Position;

/// Parlor's Tetris bot, speaking the Tetris Bot Protocol on standard input and output.
#[derive(Parser)]
#[command(name = "parlor-tbp", version)]
struct Options {
    /// Which bot plays; `parlor tetris bots` lists them
    #[arg(long, value_name = "B", default_value = "best")]
    bot: BotSpec,
    /// Make the bot's random choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn main() -> ExitCode {
    let Options { bot: spec, seed } = Options::parse();
    let (problem, status) = match Position::bot(&spec, seed.unwrap_or_else(Rng::fresh_seed)) {
        Ok(bot) => match tbp_server::serve(bot, &spec, io::stdin().lock(), io::stdout().lock()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => (error.to_string(), 1),
            _ => return ExitCode::SUCCESS,
        },
        Err(error) => (error.to_string(), 2),
    };
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "parlor-tbp: {problem}");
    ExitCode::from(status)
}
