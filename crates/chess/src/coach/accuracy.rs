//! A side's accuracy over a game, by lichess's published formula.

use parlor_base::{JudgedMove, Side};

/// The mean of two means of the moves' accuracies: one weighted toward the sharp parts of the
/// game, and the harmonic one, which a few bad moves pull down.
pub fn accuracy(moves: &[JudgedMove], side: Side) -> Option<f64> {
    let for_white = |judged: &JudgedMove, standing: f64| match judged.side {
        Side::First => standing,
        Side::Second => 100.0 - standing,
    };
    let first = moves.first().map(|judged| for_white(judged, judged.before));
    let later = moves.iter().map(|judged| for_white(judged, judged.after));
    let swing: Vec<f64> = first.into_iter().chain(later).collect();
    let window = (moves.len() / 10).clamp(2, 8);

    let (mut count, mut weighted, mut weights, mut reciprocals) = (0.0, 0.0, 0.0, 0.0);
    for (index, judged) in moves.iter().enumerate().filter(|(_, judged)| judged.side == side) {
        let accuracy = move_accuracy(judged.before - judged.after);
        let start = (index + 2).saturating_sub(window);
        let weight = deviation(&swing[start..start + window]).clamp(0.5, 12.0);
        count += 1.0;
        weighted += weight * accuracy;
        weights += weight;
        reciprocals += accuracy.max(1.0).recip();
    }
    (count > 0.0).then(|| f64::midpoint(weighted / weights, count / reciprocals).min(100.0))
}

fn move_accuracy(drop: f64) -> f64 {
    const ALLOWANCE_FOR_SEARCH_ERROR: f64 = 1.0;
    let accuracy = 103.1668 * (-0.04354 * drop).exp() - 3.1669;
    (accuracy + ALLOWANCE_FOR_SEARCH_ERROR).clamp(0.0, 100.0)
}

fn deviation(values: &[f64]) -> f64 {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / count).sqrt()
}
