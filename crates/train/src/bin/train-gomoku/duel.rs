//! A match between two networks, to see whether a new one is worth shipping.

use std::fmt;

use parlor_base::{Rng, Side, TurnGame};
use parlor_mnk::training::{Network, Player};
use parlor_mnk::{MnkGame, Rules, balanced_opening};

use crate::games::LONGEST_GAME;

/// The challenger's share of the points from one opening, played from both sides.
pub fn pair(challenger: &Network, holder: &Network, nodes: u64, rng: &mut Rng) -> f64 {
    let mut start = MnkGame::new(Rules::new(15, 15, 5).expect("the board is valid"));
    balanced_opening(&start, rng.next_u64()).into_iter().for_each(|cell| start.play(cell));
    let seed = rng.next_u64();
    let points = Side::BOTH.map(|side| {
        let mut players = [challenger, holder].map(|network| Player::new(network, seed));
        let mut game = start.clone();
        while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
            let player = &mut players[usize::from(game.side_to_move() != side)];
            game.play(player.choose(&game, nodes).first);
        }
        game.outcome().and_then(|outcome| outcome.result().points(side)).unwrap_or(0.5)
    });
    (points[0] + points[1]) / 2.0
}

/// The shares of two pairs or more.
pub struct Score(pub Vec<f64>);

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let pairs = self.0.len() as f64;
        let mean = self.0.iter().sum::<f64>() / pairs;
        let squares: f64 = self.0.iter().map(|share| (share - mean).powi(2)).sum();
        let margin = 1.96 * (squares / (pairs - 1.0) / pairs).sqrt();
        write!(f, "{:.1}% ± {:.1} in {pairs} pairs", 100.0 * mean, 100.0 * margin)
    }
}

#[cfg(test)]
mod tests {
    use parlor_mnk::training::Weights;

    use super::*;

    #[test]
    fn a_network_shares_a_pair_with_itself() {
        let network = Network::new(&Weights::zeros());
        assert_eq!(pair(&network, &network, 50, &mut Rng::new(1)), 0.5);
    }

    #[test]
    fn a_score_has_its_interval() {
        assert_eq!(Score(vec![1.0, 0.5, 0.5, 1.0]).to_string(), "75.0% ± 28.3 in 4 pairs");
    }
}
