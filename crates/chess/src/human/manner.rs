//! How players of each rating come to a move. `docs/benchmarks/people.md` has the games behind it.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Manner {
    /// Above 1, unlikely moves come to mind more often than the model says, as a beginner's do.
    pub temperature: f64,
    /// How many times a move comes to mind. The same one may come again.
    pub ideas: f64,
    /// The search that is spent on comparing them.
    pub nodes: f64,
    /// An idea that is worse by this many pawns is chosen e times less often.
    pub vagueness: f64,
    /// The chance of knowing how to go on when only the opponent's king is left.
    pub technique: f64,
    /// The score, in pawns against, at which the game is given up.
    pub despair: f64,
}

/// A rating, and the fields of its [`Manner`].
#[rustfmt::skip]
const MANNERS: [(u32, [f64; 6]); 10] = [
    (400, [1.85, 1.0, 50.0, 2.0, 0.2, 14.0]),
    (500, [1.63, 1.0, 50.0, 2.0, 0.3, 13.0]),
    (800, [1.18, 1.0, 50.0, 2.0, 0.5, 12.0]),
    (900, [1.02, 1.0, 50.0, 2.0, 0.6, 11.0]),
    (1200, [0.95, 1.05, 100.0, 1.2, 0.9, 10.0]),
    (1500, [0.95, 1.6, 200.0, 0.8, 1.0, 6.5]),
    (1750, [1.0, 2.9, 400.0, 0.6, 1.0, 4.0]),
    (2050, [1.05, 5.7, 1100.0, 0.34, 1.0, 3.5]),
    (2300, [1.1, 12.0, 3000.0, 0.17, 1.0, 3.5]),
    (2600, [1.1, 24.0, 8000.0, 0.07, 1.0, 3.5]),
];

impl Manner {
    pub fn of(rating: u32) -> Self {
        let above = MANNERS.iter().position(|&(listed, _)| listed >= rating);
        let above = above.unwrap_or(MANNERS.len() - 1).max(1);
        let ((low, weaker), (high, stronger)) = (MANNERS[above - 1], MANNERS[above]);
        let share = f64::from(rating.clamp(low, high) - low) / f64::from(high - low);
        let [temperature, ideas, nodes, vagueness, technique, despair] =
            std::array::from_fn(|at| weaker[at] + (stronger[at] - weaker[at]) * share);
        Self { temperature, ideas, nodes, vagueness, technique, despair }
    }
}
