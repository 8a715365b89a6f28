//! The rules, notation, textbook bot and coach, through the crate's public interface.

mod coach;
mod pgn;
mod rules;
mod textbook;
mod typed;

use std::path::PathBuf;

use parlor_base::{Game, TurnGame};
use parlor_chess::ChessGame;

/// The game from `fen` after the moves in `moves`.
fn game(fen: &str, moves: &str) -> ChessGame {
    let mut game = ChessGame::from_fen(fen).unwrap();
    moves.split_whitespace().for_each(|typed| game.play(game.parse_move(typed).unwrap()));
    game
}

fn public_data(path: &str) -> PathBuf {
    let folder = std::env::var_os("PARLOR_TEST_DATA").expect("PARLOR_TEST_DATA names a folder");
    PathBuf::from(folder).join(path)
}

/// `sample` with a few bytes dropped, changed, or copied from elsewhere in it.
fn damaged(sample: &str, seed: u64) -> Vec<u8> {
    let mut rng = parlor_base::Rng::new(seed);
    let mut bytes = sample.as_bytes().to_vec();
    for _ in 0..=rng.below(4) {
        let at = rng.below(bytes.len());
        match rng.below(4) {
            0 if bytes.len() > 1 => drop(bytes.remove(at)),
            1 => bytes[at] = rng.next_u64() as u8,
            2 => bytes.truncate(at + 1),
            _ => bytes.insert(at, *rng.pick(sample.as_bytes()).unwrap()),
        }
    }
    bytes
}
