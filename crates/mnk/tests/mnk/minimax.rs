//! Plain minimax with no shortcut but a memo, to check the solver and the search against.

use std::collections::HashMap;

use parlor_base::{Game, TurnGame};
use parlor_mnk::{Cell, MnkGame, Value};

const WIN: i32 = 1000;

/// The value of each legal move.
pub fn move_values(game: &MnkGame) -> Vec<(Cell, Value)> {
    let cells = game.legal_moves();
    let mut search = Minimax { game: game.clone(), cells: cells.clone(), known: HashMap::new() };
    let value = |(index, cell)| {
        let score = search.move_score(index, 0);
        let moves = ((WIN - score.abs() + 1) / 2) as u8;
        (cell, [Value::Loss(moves), Value::Draw, Value::Win(moves)][(score.signum() + 1) as usize])
    };
    cells.into_iter().enumerate().map(value).collect()
}

/// Higher is better.
pub fn merit(value: Value) -> i32 {
    match value {
        Value::Win(moves) => WIN - i32::from(moves),
        Value::Draw => 0,
        Value::Loss(moves) => i32::from(moves) - WIN,
    }
}

struct Minimax {
    game: MnkGame,
    cells: Vec<Cell>,
    /// By the marks added since the start, two bits for each of `cells`.
    known: HashMap<u64, i32>,
}

impl Minimax {
    /// [`WIN`] less the plies to a win, 0 for a draw, or the same below zero for a loss.
    fn move_score(&mut self, index: usize, marks: u64) -> i32 {
        let marks = marks | 1 << (2 * index + self.game.side_to_move().index());
        if let Some(&score) = self.known.get(&marks) {
            return score;
        }
        self.game.play(self.cells[index]);
        let score = if self.game.winning_line().is_empty() {
            let free = (0..self.cells.len()).filter(|index| marks >> (2 * index) & 3 == 0);
            let reply = free.map(|index| self.move_score(index, marks)).max().unwrap_or(0);
            reply.signum() - reply
        } else {
            WIN - 1
        };
        self.game.undo();
        self.known.insert(marks, score);
        score
    }
}
