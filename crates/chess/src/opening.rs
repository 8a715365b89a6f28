//! The names of openings, by position, so that transpositions count.
//!
//! They are lichess's, which are in the public domain, as the `esca` crate carries them.

use parlor_base::Opening;
use shakmaty::{Chess, Position};

use crate::{ChessGame, fen};

/// The longest named line has 36, and this leaves room for a repetition on the way.
const DEEPEST_PLY: usize = 40;

/// The name of this very position.
pub fn of_position(position: &Chess) -> Option<Opening> {
    if position.castles().mode().is_chess960() {
        return None;
    }
    let found = esca::openings::lookup(&esca::Position::from_fen(&fen::write(position)).ok()?)?;
    Some(Opening { eco: found.eco.to_owned(), name: found.name.to_owned() })
}

/// The name of the last position of `game` that has one.
pub fn of_game(game: &ChessGame) -> Option<Opening> {
    game.positions().iter().take(DEEPEST_PLY + 1).rev().find_map(of_position)
}

#[cfg(test)]
mod tests {
    use parlor_base::{Game, TurnGame};

    use super::*;

    fn named(moves: &str) -> Option<String> {
        let mut game = ChessGame::new();
        for typed in moves.split_whitespace() {
            game.play(game.parse_move(typed).unwrap());
        }
        of_game(&game).map(|opening| opening.to_string())
    }

    #[test]
    fn a_game_has_the_name_of_its_last_named_position_however_it_got_there() {
        assert_eq!(named(""), None);
        for moves in ["e4 e5 Nf3 Nc6 Bb5", "Nf3 Nc6 e4 e5 Bb5", "e4 e5 Nf3 Nc6 Bb5 h5 a3"] {
            assert_eq!(named(moves).unwrap(), "C60 Ruy Lopez");
        }
    }

    #[test]
    fn a_right_to_take_en_passant_does_not_hide_the_name() {
        assert!(named("e4 e5 f4 exf4 Nf3 g5 Bc4 g4 O-O").unwrap().contains("Muzio"));
        assert!(named("e4 d5 exd5 c5").unwrap().contains("Scandinavian"));
        assert!(named("d4 Nf6 c4 c5 d5 e5").unwrap().contains("Czech Benoni"));
    }
}
