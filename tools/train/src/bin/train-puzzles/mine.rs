//! Finds puzzles in games between the levels. A slip is taken back, so that a game stays level
//! and offers many.

use std::io::Write;

use anyhow::Context;
use parlor_base::{Bot, BotSpec, Game, Limits, Line, Rng, Roster, TurnGame};
use parlor_chess::ChessGame;
use shakmaty::{Move, Position};

/// The effort that spots a slip, and the one that works out a solution before it is checked.
const GLANCE_NODES: u64 = 1_500;
const DRAFT_NODES: u64 = 8_000;
/// In pawns: the least that a solution must win by, and the most that any other move may.
const WINNING: f64 = 2.0;
const UNCLEAR: f64 = 1.2;
const LEAST_MARGIN: f64 = 2.2;
const MATING: f64 = 900.0;
const MATE_IN_ONE: f64 = 998.0;
const RANDOM_PLIES: usize = 2;
const LONGEST_GAME: usize = 120;
const LONGEST_SOLUTION: usize = 9;

#[derive(clap::Args)]
pub struct Mine {
    /// The number of the first game, which is also its seed
    #[arg(long, default_value_t = 0)]
    first: u64,
    /// How many games to play
    #[arg(long)]
    games: u64,
    /// The search that checks each move of a solution against the second best
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
}

impl Mine {
    /// Prints `game-ply,FEN,moves` for each puzzle, the first move being the slip.
    pub fn run(&self) -> anyhow::Result<()> {
        let mut judge = Judge(ChessGame::bot(&"best:hash=4".parse()?, 0)?);
        (self.first..self.first + self.games).try_for_each(|seed| self.play(seed, &mut judge))
    }

    fn play(&self, seed: u64, judge: &mut Judge) -> anyhow::Result<()> {
        let (mut rng, mut game) = (Rng::new(seed), ChessGame::new());
        let level = *rng.pick(&["level2", "level3"]).context("a level")?;
        let mut player = ChessGame::bot(&BotSpec::named(level), seed)?;
        judge.0.new_game(0)?;
        let mut sound = judge.lines(&game, GLANCE_NODES, 1)?.remove(0);
        while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
            let played = match game.moves().len() < RANDOM_PLIES {
                true => rng.pick(&game.legal_moves()).copied(),
                false => player.analyze(&game, &Limits::default())?.best().copied(),
            };
            let played = played.context("a game that is not over has a move")?;
            let (fen, slip) = (game.position_text(), game.move_code(played));
            let mut bare = ChessGame::from_fen(&fen)?;
            game.play(played);
            bare.play(played);
            let Some(mut glance) = judge.lines(&game, GLANCE_NODES, 1)?.pop() else { break };
            let is_slip = glance.score >= WINNING && glance.score + sound.score >= LEAST_MARGIN;
            if is_slip
                && let Some(solution) = judge.draft(&bare)?
                && judge.holds(&bare, &solution, self.nodes)?
            {
                let codes = Vec::from_iter(solution.iter().map(|&step| game.move_code(step)));
                let ply = game.moves().len();
                writeln!(std::io::stdout(), "{seed}-{ply},{fen},{slip} {}", codes.join(" "))?;
            }
            if glance.score > UNCLEAR && played != sound.first {
                game.undo();
                game.play(sound.first);
                let Some(again) = judge.lines(&game, GLANCE_NODES, 1)?.pop() else { break };
                glance = again;
            }
            sound = glance;
            if sound.score.abs() > 2.0 * WINNING {
                break;
            }
        }
        Ok(())
    }
}

struct Judge(Box<dyn Bot<ChessGame>>);

impl Judge {
    fn lines(
        &mut self,
        game: &ChessGame,
        nodes: u64,
        lines: usize,
    ) -> anyhow::Result<Vec<Line<Move>>> {
        Ok(self.0.analyze(game, &Limits { lines, ..Limits::nodes(nodes) })?.lines)
    }

    /// The line of the only move that wins, if there is just one. Any mate in one will do.
    fn only_win(&mut self, game: &ChessGame, nodes: u64) -> anyhow::Result<Option<Line<Move>>> {
        let mut lines = self.lines(game, nodes, 2)?.into_iter();
        let (best, second) = (lines.next(), lines.next().map_or(f64::MIN, |line| line.score));
        let is_under_way = game.moves().len() > 1;
        Ok(best.filter(|best| match best.score >= MATING {
            true => {
                is_under_way && best.score >= MATE_IN_ONE
                    || second < if is_under_way { MATING } else { WINNING }
            }
            false => {
                best.score >= WINNING && second <= UNCLEAR && best.score - second >= LEAST_MARGIN
            }
        }))
    }

    /// The only moves in a row, up to a mate or to the last capture or promotion among them.
    fn draft(&mut self, start: &ChessGame) -> anyhow::Result<Option<Vec<Move>>> {
        let (mut game, mut is_mating) = (start.clone(), false);
        while game.moves().len() <= LONGEST_SOLUTION
            && let Some(line) = self.only_win(&game, DRAFT_NODES)?
        {
            is_mating = line.score >= MATING;
            game.play(line.first);
            let Some(answer) = self.lines(&game, DRAFT_NODES / 2, 1)?.pop() else { break };
            game.play(answer.first);
        }
        let mut solution = game.moves()[1..].to_vec();
        if is_mating {
            return Ok(game.position().is_checkmate().then_some(solution));
        }
        while solution.len() % 2 == 0 && !solution.is_empty()
            || solution.last().is_some_and(|last| !last.is_conversion())
        {
            solution.pop();
        }
        Ok((solution.len() >= 3 && start.legal_moves().len() > 1).then_some(solution))
    }

    fn holds(&mut self, start: &ChessGame, solution: &[Move], nodes: u64) -> anyhow::Result<bool> {
        let mut game = start.clone();
        for pair in solution.chunks(2) {
            let mut next = game.clone();
            pair.iter().for_each(|&played| next.play(played));
            let needs_no_check = next.position().is_checkmate() && game.moves().len() > 1;
            if !needs_no_check
                && self.only_win(&game, nodes)?.is_none_or(|line| line.first != pair[0])
            {
                return Ok(false);
            }
            game = next;
        }
        Ok(true)
    }
}
