//! `parlor chess perft`

use std::time::Instant;

use clap::value_parser;
use parlor_base::Game;
use parlor_chess::{ChessGame, MAX_PERFT_DEPTH, perft};
use serde_json::json;

use super::bench::report_speed;
use crate::options::Common;
use crate::output::{say, say_json};

#[derive(clap::Args, Debug)]
pub struct Options {
    /// A FEN or EPD line [default: the starting position]
    position: Vec<String>,
    /// How many half-moves to count
    #[arg(long, value_name = "D", value_parser = value_parser!(u32).range(0..=i64::from(MAX_PERFT_DEPTH)))]
    depth: u32,
    /// Also give the count after each first move
    #[arg(long)]
    divide: bool,
    /// The rules, where the position's castling rights leave them open
    #[arg(long, value_name = "R", value_parser = ChessGame::RULES)]
    rules: Option<String>,
}

pub fn run(options: &Options, common: &Common) -> anyhow::Result<()> {
    let fen =
        if options.position.is_empty() { "startpos".into() } else { options.position.join(" ") };
    let game = ChessGame::from_fen_with_rules(&fen, options.rules.as_deref())?;
    let started = Instant::now();
    let mut total = u64::from(options.depth == 0);
    for (first, nodes) in perft(&game, options.depth) {
        total += nodes;
        match (options.divide, common.json) {
            (true, true) => say_json(&json!({"move": game.move_code(first), "nodes": nodes}))?,
            (true, false) => say!("{}: {nodes}", game.move_code(first))?,
            (false, _) => {}
        }
    }
    report_speed(total, started, common)
}
