//! Writing what the engine says.

use std::fmt::Display;
use std::io::Write;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use parlor_base::{Analysis, Game, text};
use parlor_chess::ChessGame;
use parlor_chess::engine::{Report, Score};
use parlor_chess::shakmaty::{Move, Position};

/// The output, which the reader and the search share a line at a time.
pub struct Voice<'a>(Mutex<&'a mut (dyn Write + Send)>);

impl<'a> Voice<'a> {
    pub fn new(output: &'a mut (dyn Write + Send)) -> Self {
        Self(Mutex::new(output))
    }

    pub fn say(&self, line: impl Display) {
        let mut output = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // A GUI that has gone has closed the input too, and that ends the program.
        let _ = output.write_all(format!("{line}\n").as_bytes()).and_then(|()| output.flush());
    }

    pub fn note(&self, message: impl Display) {
        self.say(format_args!("info string {}", text::printable(&message.to_string())));
    }

    /// An `info` line for each of the engine's lines.
    pub fn report(&self, game: &ChessGame, report: &Report, show_chances: bool) {
        for (line, number) in report.lines.iter().zip(1..) {
            self.say(format_args!(
                "info depth {} seldepth {} multipv {number} score {} {} hashfull {} tbhits {} pv {}",
                report.depth,
                report.selective_depth,
                score(line.score, show_chances),
                effort(report.nodes, report.elapsed),
                report.hash_fullness,
                report.tablebase_hits,
                codes(game, &line.moves),
            ));
        }
    }

    /// An `info` line for each line of a simpler bot.
    pub fn analysis(&self, game: &ChessGame, analysis: &Analysis<Move>, elapsed: Duration) {
        for (line, number) in analysis.lines.iter().zip(1..) {
            self.say(format_args!(
                "info depth {} multipv {number} score {} {} pv {}",
                analysis.depth,
                score(Score::from_pawns(line.score), false),
                effort(analysis.nodes, elapsed),
                codes(game, line.moves()),
            ));
        }
    }

    /// The `info` line for a position with no legal move.
    pub fn game_over(&self, game: &ChessGame) {
        let unit = if game.position().is_check() { "mate" } else { "cp" };
        self.say(format_args!("info depth 0 score {unit} 0"));
    }
}

/// The `bestmove` line for the first moves of `expected`.
pub fn best_move(game: &ChessGame, expected: &[Move]) -> String {
    match *expected {
        [] => "bestmove 0000".to_owned(),
        [best] => format!("bestmove {}", game.move_code(best)),
        [best, reply, ..] => {
            format!("bestmove {} ponder {}", game.move_code(best), game.move_code(reply))
        }
    }
}

pub fn nodes_a_second(nodes: u64, elapsed: Duration) -> u128 {
    u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1)
}

fn effort(nodes: u64, elapsed: Duration) -> String {
    format!("nodes {nodes} nps {} time {}", nodes_a_second(nodes, elapsed), elapsed.as_millis())
}

fn score(score: Score, show_chances: bool) -> String {
    let value = match score.moves_to_mate() {
        Some(moves) => format!("mate {moves}"),
        None => format!("cp {}", score.centipawns()),
    };
    let [won, drawn, lost] = score.win_draw_loss();
    if show_chances { format!("{value} wdl {won} {drawn} {lost}") } else { value }
}

fn codes<'a>(game: &ChessGame, moves: impl IntoIterator<Item = &'a Move>) -> String {
    moves.into_iter().map(|&played| game.move_code(played)).collect::<Vec<_>>().join(" ")
}
