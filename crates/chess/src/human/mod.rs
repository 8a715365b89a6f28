//! Playing as people do. `docs/chess-people.md` tells how.
//!
//! ```
//! use parlor_base::Game;
//!
//! let game = parlor_chess::ChessGame::new();
//! let (likeliest, chance) = parlor_chess::human::chances(&game, 1200)[0];
//! assert_eq!(game.move_name(likeliest), "e4");
//! assert!(chance > 0.4);
//! ```

mod manner;
// Public only for the trainer.
#[doc(hidden)]
pub mod model;
mod parley;
mod play;

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use parlor_base::{BotInfo, Line, TurnGame};
use parlor_simd::prelude::*;
use shakmaty::{Move, Position};

use crate::ChessGame;
use model::{Description, Foresight, Moment, Network, softmax};
pub(crate) use parley::parley;
pub(crate) use play::{play, survey};

/// The lichess ratings that can be played at.
pub const RATINGS: RangeInclusive<u32> = 400..=2600;
pub(crate) const USUAL_RATING: u32 = 1500;
pub(crate) const INFO: BotInfo = BotInfo::new("human", "chess-bot-human");

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(&parlor_base::shipped!("src/human/weights.bin"))
        .expect("the weights fit the facts")
});

/// Every legal move with the chance that a person of this `rating` plays it, the likeliest first.
///
/// The moves that led to the position count, so give the game and not only its last position.
pub fn chances(game: &ChessGame, rating: u32) -> Vec<(Move, f64)> {
    let (moves, scores) = scores(game, rating);
    let mut chances: Vec<_> = moves.into_iter().zip(softmax(scores.into_iter())).collect();
    chances.sort_by(|one, other| other.1.total_cmp(&one.1));
    chances
}

/// Tells each of `lines` how likely a player of this `rating` is to choose it.
pub(crate) fn add_chances(game: &ChessGame, rating: u32, lines: &mut [Line<Move>]) {
    let chances = chances(game, rating);
    for line in lines {
        line.chance = chances.iter().find(|likely| likely.0 == line.first).map(|found| found.1);
    }
}

/// The legal moves, and for each the logarithm of its chance, up to a constant.
fn scores(game: &ChessGame, rating: u32) -> (Vec<Move>, Vec<f64>) {
    let moves = game.position().legal_moves().to_vec();
    let rating = rating.min(*RATINGS.end());
    let moment =
        Moment { positions: game.positions(), moves: game.moves(), rating, is_hurried: false };
    let mut description = Description::default();
    description.fill(&moment, &moves, &Foresight::of(game.position(), &moves));
    let scores = fastest!(simd => NETWORK.scores(simd, &description));
    (moves, scores.into_iter().map(f64::from).collect())
}

#[cfg(test)]
mod tests {
    use parlor_base::Game;

    use super::*;

    #[test]
    fn every_processor_gives_the_same_scores() {
        let mut game = ChessGame::new();
        for typed in "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3".split(' ') {
            game.play(game.parse_move(typed).unwrap());
        }
        let moves = game.position().legal_moves();
        let (positions, played) = (game.positions(), game.moves());
        let moment = Moment { positions, moves: played, rating: 1800, is_hurried: false };
        let mut description = Description::default();
        description.fill(&moment, &moves, &Foresight::of(game.position(), &moves));
        let expected = scores(&game, 1800).1;
        for level in parlor_simd::levels() {
            let found = dispatch!(level, simd => NETWORK.scores(simd, &description));
            assert_eq!(found.into_iter().map(f64::from).collect::<Vec<_>>(), expected);
        }
    }
}
