use parlor_base::{Game, InputError, Rng, Setup, TurnGame};
use parlor_mnk::MnkGame;

use super::Opens;

/// Up to this many cells, a second random mark would often lose by force.
const SMALL_BOARD: usize = 36;
const MARKS: usize = 3;
/// The marks fall within this many cells of a random one, and so bear on each other.
const SPREAD: usize = 3;

impl Opens for MnkGame {
    fn varied(&self, mut rng: Rng) -> Self {
        let cells = self.legal_moves();
        let marks = if cells.len() <= SMALL_BOARD { 1 } else { MARKS };
        let mut game = self.clone();
        let Some(&centre) = rng.pick(&cells) else { return game };
        for _ in 0..marks {
            let mut near = game.legal_moves();
            near.retain(|cell| {
                cell.column().abs_diff(centre.column()).max(cell.row().abs_diff(centre.row()))
                    <= SPREAD
            });
            let Some(&cell) = rng.pick(&near) else { break };
            game.play(cell);
        }
        while game.outcome().is_some() && game.undo().is_some() {}
        game
    }

    fn with_position(&self, text: &str) -> Result<Self, InputError> {
        let game = Self::from_setup(&Setup { start: text.to_owned(), ..self.setup() })?;
        let [size, wanted] =
            [&game, self].map(|game| format!("{}x{}", game.rules().width(), game.rules().height()));
        if size != wanted {
            return Err(InputError::new(format!(
                "the position is {size}, not {wanted}; give --size {size}"
            )));
        }
        Ok(game)
    }
}
