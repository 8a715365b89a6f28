//! What a UCI engine says while it searches.

use std::collections::BTreeMap;
use std::str::FromStr;

use parlor_base::{Analysis, Line};
use parlor_chess::ChessGame;
use parlor_chess::shakmaty::uci::UciMove;
use parlor_chess::shakmaty::{Chess, Move, Position};

use crate::host::outside::Progress;

/// The score of a mate, less the plies to it.
const MATE: f64 = 999.0;
/// Centipawn scores and mate distances are kept within these, so that the two never meet.
const MOST_PAWNS: f64 = 400.0;
const MOST_MATE_PLIES: f64 = 500.0;

/// The `info` lines of one search, gathered.
pub struct Search<'a> {
    root: &'a Chess,
    lines_wanted: usize,
    /// By their `multipv` number.
    lines: BTreeMap<usize, Line<Move>>,
    depth: u32,
    nodes: u64,
}

impl<'a> Search<'a> {
    pub fn new(game: &'a ChessGame, lines_wanted: usize) -> Self {
        let lines_wanted = lines_wanted.max(1);
        Self { root: game.position(), lines_wanted, lines: BTreeMap::new(), depth: 0, nodes: 0 }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Takes in one line, and returns the move that it names if it ends the search.
    pub fn read(&mut self, line: &str, progress: Progress<ChessGame>) -> Option<String> {
        let words: Vec<_> = line.split_whitespace().take_while(|&word| word != "string").collect();
        match words.as_slice() {
            ["bestmove", rest @ ..] => return Some(rest.first().copied().unwrap_or("").to_owned()),
            ["info", fields @ ..] if self.read_info(fields) => progress(&self.analysis()),
            _ => {}
        }
        None
    }

    /// The final answer, which leads with `best` whatever the last `info` said.
    pub fn concluded_with(self, best: Move) -> Analysis<Move> {
        let mut analysis = self.analysis();
        let lines = &mut analysis.lines;
        let chosen = match lines.iter().position(|line| line.first == best) {
            Some(place) => lines.remove(place),
            None => Line::new(best, lines.first().map_or(0.0, |line| line.score)),
        };
        lines.insert(0, chosen);
        lines.truncate(self.lines_wanted);
        analysis
    }

    /// Whether the fields held a line of play.
    fn read_info(&mut self, fields: &[&str]) -> bool {
        self.nodes = field(fields, "nodes").unwrap_or(self.nodes);
        let rank = field(fields, "multipv").unwrap_or(1);
        let Some(score) = score(fields).filter(|_| rank <= self.lines_wanted) else { return false };
        let mut moves = self.variation(fields).into_iter();
        let Some(first) = moves.next() else { return false };
        self.lines.insert(rank, Line { rest: moves.collect(), ..Line::new(first, score) });
        if rank <= 1 {
            self.depth = field(fields, "depth").unwrap_or(self.depth);
        }
        true
    }

    /// The `pv`, as far as it is legal.
    fn variation(&self, fields: &[&str]) -> Vec<Move> {
        let mut position = self.root.clone();
        let play = |code: &&str| {
            let played = code.parse::<UciMove>().ok()?.to_move(&position).ok()?;
            position.play_unchecked(played);
            Some(played)
        };
        fields.iter().skip_while(|&&word| word != "pv").skip(1).map_while(play).collect()
    }

    fn analysis(&self) -> Analysis<Move> {
        let mut lines: Vec<Line<Move>> = Vec::new();
        for line in self.lines.values() {
            // Halfway through a depth, a move that has risen still holds its old rank too.
            if lines.iter().all(|better| better.first != line.first) {
                lines.push(line.clone());
            }
        }
        Analysis { lines, depth: self.depth, nodes: self.nodes }
    }
}

fn field<T: FromStr>(fields: &[&str], name: &str) -> Option<T> {
    fields.windows(2).find(|pair| pair[0] == name)?[1].parse().ok()
}

fn score(fields: &[&str]) -> Option<f64> {
    let Some(moves) = field::<i32>(fields, "mate").map(f64::from) else {
        let pawns = f64::from(field::<i32>(fields, "cp")?) / 100.0;
        return Some(pawns.clamp(-MOST_PAWNS, MOST_PAWNS));
    };
    let (sign, plies) = if moves > 0.0 { (1.0, 2.0 * moves - 1.0) } else { (-1.0, -2.0 * moves) };
    Some(sign * (MATE - plies.min(MOST_MATE_PLIES)))
}

#[cfg(test)]
mod tests {
    use parlor_base::{Game, Rng};

    use super::*;

    const TALK: &str = "info depth 3 multipv 1 score cp 31 nodes 90 pv e2e4 e7e5 e1e8 g1f3
info depth 3 multipv 2 score mate -2 nodes 120 pv f2f3 e7e5
info string nodes 7 score cp 900 pv a2a3
info depth 4 currmove d2d4 currmovenumber 2
bestmove e2e4 ponder e7e5";

    #[test]
    fn info_lines_become_ranked_lines() {
        let game = ChessGame::new();
        let (mut search, mut reports) = (Search::new(&game, 2), 0);
        let answer = TALK.lines().find_map(|line| search.read(line, &mut |_| reports += 1));
        let analysis = search.concluded_with(game.parse_move(&answer.unwrap()).unwrap());
        let lines: Vec<_> = (analysis.lines.iter())
            .map(|line| (game.move_code(line.first), line.rest.len(), line.score))
            .collect();
        assert_eq!(lines, [("e2e4".into(), 1, 0.31), ("f2f3".into(), 1, -995.0)]);
        assert_eq!((analysis.depth, analysis.nodes, reports), (3, 120, 2));
        assert_eq!(score(&["score", "mate", "1"]), Some(998.0));
    }

    #[test]
    fn damaged_lines_leave_a_sound_analysis() {
        let (game, mut rng) = (ChessGame::new(), Rng::new(1));
        let words: Vec<_> = TALK
            .split_whitespace()
            .chain(["0", "-2147483648", "99999999999", "é", "0000"])
            .collect();
        for _ in 0..500 {
            let mut search = Search::new(&game, 2);
            for line in TALK.lines() {
                let mut line: Vec<_> = line.split(' ').collect();
                let place = rng.below(line.len());
                line[place] = rng.pick(&words).unwrap();
                search.read(&line.join(" "), &mut |_| {});
            }
            let analysis = search.concluded_with(game.legal_moves()[0]);
            assert!((1..=2).contains(&analysis.lines.len()));
            for line in analysis.lines {
                assert!(game.legal_moves().contains(&line.first) && line.score.abs() <= MATE);
            }
        }
    }
}
