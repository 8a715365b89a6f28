//! Making positions: the engine plays itself with very short searches, and some of the
//! positions that those score are kept. So the network learns on what a search will ask it.

use parlor_base::{Limits, Rng};
use parlor_chess::engine::Request;
use parlor_chess::engine::layout::PAWN;
use parlor_chess::engine::sparring::{Leaf, Sparring};
use shakmaty::{Board, Color, Move, Position};

use crate::openings::opening;

/// The nodes of a move vary from game to game, between this and three times as many.
const LEAST_NODES: f64 = 40.0;
/// The share of scored positions that is kept, if they are quiet and level. With more, the network
/// learns the games by heart.
const KEPT: f64 = 0.2;
/// Positions with a winning capture are kept this much as often: a search relies on their score less.
const UNQUIET: f64 = 0.12;
/// Positions this lopsided teach less, and half as many are kept.
const LOPSIDED: i32 = 3 * PAWN;
/// In these first plies half of the quiet moves are overlooked, which varies the openings.
const OPENING_PLIES: u32 = 10;
/// A game ends after this many plies without a capture or a pawn move.
const STALLED_PLIES: u32 = 30;
/// A move that turns out this much worse than it looked is usually taken back.
const BLUNDER: i32 = 3 * PAWN / 2;
const MOST_TAKEBACKS: usize = 3;

/// A move that was played, its score, and the moves that were taken back before it.
struct Choice {
    played: Move,
    score: i32,
    refuted: Vec<Move>,
}

pub struct Games {
    sparring: Sparring,
    rng: Rng,
    leaves: Vec<Leaf>,
    kept: Vec<(Board, Color)>,
}

impl Games {
    pub fn new(rng: Rng) -> Self {
        Self { sparring: Sparring::default(), rng, leaves: Vec::new(), kept: Vec::new() }
    }

    /// At least `count` positions, in the order in which they arose.
    pub fn positions(&mut self, count: usize) -> Vec<(Board, Color)> {
        while self.kept.len() < count {
            self.play();
        }
        std::mem::take(&mut self.kept)
    }

    fn play(&mut self) {
        let nodes = LEAST_NODES * 3_f64.powf(self.rng.unit());
        let request = Request::new(Limits::nodes(nodes as u64));
        let comfortable_lead = (f64::from(4 * PAWN) * self.rng.unit()) as i32;
        self.sparring.start(opening(&mut self.rng));
        let (mut last, mut refuted) = (None::<Choice>, Vec::new());
        while self.sparring.position().halfmoves() < STALLED_PLIES {
            let careless = last.as_ref().is_some_and(|last| -last.score > comfortable_lead);
            let moves = self.noticed_moves(&refuted, careless);
            let choice = self.sparring.choose(&moves, &request, &mut self.leaves);
            self.keep_some_leaves();
            let Some((played, score)) = choice else { return };
            if let Some(last) = last.take()
                && score > PAWN.max(BLUNDER - last.score)
                && last.refuted.len() < MOST_TAKEBACKS
                && self.rng.chance(0.9)
            {
                self.sparring.take_back();
                refuted = [last.refuted, vec![last.played]].concat();
                continue;
            }
            self.sparring.play(played);
            last = Some(Choice { played, score, refuted: std::mem::take(&mut refuted) });
            let decided = score.abs() > 2 * LOPSIDED && self.rng.chance(0.15);
            if decided || self.sparring.position().is_insufficient_material() {
                return;
            }
        }
    }

    /// Overlooking moves gives variety, keeps a game alive when the leader does it, and moves it
    /// on when it stalls.
    fn noticed_moves(&mut self, refuted: &[Move], careless: bool) -> Vec<Move> {
        let position = self.sparring.position();
        let opening = position.fullmoves().get() <= OPENING_PLIES / 2;
        let usual = if opening || careless { 0.5 } else { 0.05 };
        let impatience = f64::from(position.halfmoves()) / f64::from(2 * STALLED_PLIES);
        let legal = position.legal_moves();
        let mut noticed = legal.to_vec();
        noticed.retain(|played| {
            let chance = if played.is_zeroing() { usual } else { impatience.max(usual) };
            let obvious = played.is_conversion() || played.is_castle() || position.is_check();
            !refuted.contains(played) && (obvious || !self.rng.chance(chance))
        });
        if noticed.is_empty() { legal.to_vec() } else { noticed }
    }

    fn keep_some_leaves(&mut self) {
        for leaf in self.leaves.drain(..) {
            let balance = 1.0 / (1.0 + (f64::from(leaf.score) / f64::from(LOPSIDED)).powi(2));
            if self.rng.chance(KEPT * balance.max(0.15))
                && (self.rng.chance(UNQUIET) || leaf.is_quiet())
            {
                self.kept.push(leaf.placed());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_positions_follow_from_the_seed_and_cover_every_phase() {
        let positions = Games::new(Rng::new(1)).positions(30_000);
        assert!(positions.starts_with(&Games::new(Rng::new(1)).positions(1)));
        for men in [3..=8, 9..=16, 17..=24, 25..=32] {
            let has = |(board, _): &&(Board, _)| men.contains(&board.occupied().count());
            assert!(positions.iter().filter(has).count() > positions.len() / 20, "{men:?}");
        }
    }
}
