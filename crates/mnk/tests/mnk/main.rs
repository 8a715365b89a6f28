//! The m,n,k games, through their public interface.

mod rules;
mod textbook;

use parlor_base::{Bot, BotSpec, Game, GameKind};
use parlor_mnk::{GameOptions, MnkGame};

fn position(text: &str, win: usize) -> MnkGame {
    let options = GameOptions { position: Some(text), win: Some(win), ..GameOptions::default() };
    MnkGame::from_options(GameKind::TicTacToe, &options).unwrap()
}

fn bot(name: &str, seed: u64) -> Box<dyn Bot<MnkGame>> {
    MnkGame::bot(&BotSpec::named(name), seed).unwrap()
}

/// The position, the textbook's move, the value and the moves that keep it.
fn textbook_cases() -> impl Iterator<Item = [&'static str; 4]> {
    let cases = include_str!("tictactoe.tsv").lines().skip(1);
    cases.map(|case| case.split('\t').collect::<Vec<_>>().try_into().unwrap())
}
