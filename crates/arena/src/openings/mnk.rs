use parlor_base::{Game, InputError, Rng, Setup, TurnGame};
use parlor_mnk::{MnkGame, Rules, balanced_opening};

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

    fn balanced(&self, mut rng: Rng) -> Self {
        let mut game = self.clone();
        balanced_opening(self, rng.next_u64()).into_iter().for_each(|cell| game.play(cell));
        game
    }

    /// Gomoku books run the cells together, `h8h9i9`, or give them from the centre, `0,0, 0,-1`.
    fn listed_moves(&self, line: &str) -> Vec<String> {
        let mut spaced = String::new();
        for symbol in line.chars() {
            match symbol {
                ',' | ';' => spaced.push(' '),
                letter if letter.is_alphabetic() => spaced.extend([' ', letter]),
                other => spaced.push(other),
            }
        }
        let words: Vec<_> = spaced.split_whitespace().collect();
        let offsets = line.contains(',').then(|| from_centre(&words, self.rules())).flatten();
        offsets.unwrap_or_else(|| words.into_iter().map(str::to_owned).collect())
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

/// The names of the cells that `numbers` give in pairs, right and down from the centre.
fn from_centre(numbers: &[&str], rules: Rules) -> Option<Vec<String>> {
    let name = |pair: &[&str]| {
        let column = (rules.width() / 2).checked_add_signed(pair[0].parse().ok()?)?;
        let from_top = (rules.height() / 2).checked_add_signed(pair.get(1)?.parse().ok()?)?;
        Some(rules.cell(column, (rules.height() - 1).checked_sub(from_top)?)?.to_string())
    };
    numbers.chunks(2).map(name).collect()
}
