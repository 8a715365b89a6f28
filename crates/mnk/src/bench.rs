//! A fixed piece of work, whose node count changes only when the bots do.

use parlor_base::{Game, Limits, TurnGame};

use crate::bots::Best;
use crate::{MnkGame, Rules, solve};

const GOMOKU_OPENINGS: [&str; 6] = [
    "h8 h9 j10 g7",
    "c3 e4 d6 f3 b5",
    "h2 j3 g5 f3 k5 h4",
    "m13 k12 l10",
    "h8 i9 f8 g8 g9 i7 f10 e11",
    "b8 d9 c11 e7 d6 c7 f9",
];
const GOMOKU_DEPTH: u32 = 10;
/// The width, height and length of line of each board that is solved.
const SOLVED_BOARDS: [(usize, usize, usize); 5] =
    [(3, 3, 3), (4, 4, 4), (5, 5, 4), (6, 5, 4), (7, 4, 4)];
const SOLVER_BYTES: usize = 64 << 20;

/// Solves some small boards and searches some gomoku openings. Gives the nodes that it took.
pub fn bench() -> u64 {
    let solved = SOLVED_BOARDS.map(|(width, height, win)| {
        let game = MnkGame::new(Rules::new(width, height, win).expect("the boards are valid"));
        solve(&game, &Limits::default(), SOLVER_BYTES, |_| {}).nodes
    });
    let searched = GOMOKU_OPENINGS.map(|opening| {
        let mut game = MnkGame::new(Rules::GOMOKU);
        for name in opening.split(' ') {
            game.play(game.parse_move(name).expect("the openings are legal"));
        }
        let limits = Limits { depth: Some(GOMOKU_DEPTH), ..Limits::default() };
        Best::new(0).rank(&game, &limits, &mut |_| {}).nodes
    });
    solved.iter().chain(&searched).sum()
}
