//! Positions to learn from.

use parlor_base::{Side, TurnGame};
use parlor_mnk::training::{self, opposite_patterns, pattern_windows};

use crate::games::ScoredGame;

/// How much of a position's target is that of the next position; the rest is its own score.
const HINDSIGHT: f32 = 0.8;
/// Scores beyond this are forced wins.
const FORCED: f32 = 100.0;

pub struct Sample {
    pub mover: Side,
    /// The patterns of each point as the mover sees them, the choices first and the best foremost.
    pub points: Box<[[u16; 4]]>,
    /// How many points the move was chosen among; 0 if the choice teaches nothing.
    pub choices: usize,
    /// The mover's chance of winning, with a draw as a half.
    pub target: f32,
}

pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The mover's chance of winning before each move that was searched. Later searches know more
/// than its own, and are less a matter of luck than the result.
fn targets(ScoredGame { game, scores }: &ScoredGame) -> Vec<Option<f32>> {
    let last_mover = game.side_to_move().other();
    let result = game.outcome().and_then(|outcome| outcome.result().points(last_mover));
    let mut later = result.unwrap_or(0.5) as f32;
    let target = |score: f32| {
        let hindsight = if score.abs() > FORCED { 0.0 } else { HINDSIGHT };
        let target = hindsight * later + (1.0 - hindsight) * sigmoid(score);
        later = 1.0 - target;
        target
    };
    let mut targets: Vec<_> =
        scores.iter().rev().map_while(|&score| score).map(target).map(Some).collect();
    targets.resize(scores.len(), None);
    targets.reverse();
    targets
}

pub fn from_games(games: &[ScoredGame]) -> Vec<Sample> {
    let (opposite, windows) = (opposite_patterns(), pattern_windows());
    let mut samples = Vec::new();
    for scored @ ScoredGame { game, scores } in games {
        let targets = targets(scored);
        for (ply, inputs) in training::inputs(game).into_iter().enumerate() {
            let (Some(inputs), Some(score), Some(target)) = (inputs, scores[ply], targets[ply])
            else {
                continue;
            };
            let mover = Side::BOTH[ply % 2];
            // In a lost position every move is as bad as the next.
            let choices = if score < -FORCED { 0 } else { inputs.choices };
            let has_marks =
                |point: &[u16; 4]| point.iter().any(|&line| windows[usize::from(line)].is_some());
            let kept = inputs
                .points
                .iter()
                .enumerate()
                .filter(|&(index, point)| index < choices || has_marks(point));
            let view =
                |line: u16| if mover == Side::First { line } else { opposite[usize::from(line)] };
            samples.push(Sample {
                mover,
                points: kept.map(|(_, point)| point.map(view)).collect(),
                choices,
                target,
            });
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use parlor_base::Game;
    use parlor_mnk::{MnkGame, Rules};

    use super::*;

    #[test]
    fn a_forced_win_colours_the_targets_before_it_less_and_less() {
        let mut game = MnkGame::new(Rules::GOMOKU);
        (0..4).for_each(|_| game.play(game.legal_moves()[0]));
        let scores = vec![None, Some(0.0), Some(0.0), Some(990.0)];
        let percent = |target: f32| (100.0 * target).round() as u8;
        let targets = targets(&ScoredGame { game, scores });
        let percents: Vec<_> = targets.into_iter().map(|target| target.map(percent)).collect();
        assert_eq!(percents, [None, Some(82), Some(10), Some(100)]);
    }
}
