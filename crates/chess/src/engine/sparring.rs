//! The engine as its trainer uses it: a game of very short searches, which tell what they scored.

use shakmaty::{ByColor, ByRole, Chess, Color, Position, Role};
use web_time::Instant;

use super::board::{Board, Kind, Move};
use super::pace::Pace;
use super::request::Request;
use super::search::{Experience, Root, RootMove, Searcher, Shared};
use super::transpositions::Transpositions;

/// A position that a search has scored.
#[derive(Clone, Copy)]
pub struct Leaf {
    pub(super) board: Board,
    /// The mover's static score.
    pub score: i32,
}

impl Leaf {
    /// Whether the mover is not in check, and can win nothing by a capture or a promotion.
    pub fn is_quiet(&self) -> bool {
        let board = &self.board;
        let wins = |played: Move| match played.kind() {
            Kind::Promotion(Role::Queen) => {
                board.victim(played).is_some() || !board.threats().all.contains(played.to())
            }
            _ => board.wins_at_least(played, 1),
        };
        let mut quiet = !board.in_check();
        board.noisy_moves(|played| quiet = quiet && !(wins(played) && board.is_legal(played)));
        quiet
    }

    /// Where the pieces stand, and who moves.
    pub fn placed(&self) -> (shakmaty::Board, Color) {
        let roles = ByRole::new_with(|role| self.board.role(role));
        let colors = ByColor::new_with(|color| self.board.side(color));
        let pieces = shakmaty::Board::try_from_bitboards(roles, colors);
        (pieces.expect("the search keeps its board whole"), self.board.turn)
    }
}

/// A game, and an engine that plays both sides.
pub struct Sparring {
    table: Transpositions,
    experience: Experience,
    game: Vec<(Chess, Board)>,
}

impl Default for Sparring {
    fn default() -> Self {
        let table = Transpositions::new(1).expect("there is a megabyte of memory");
        let mut sparring = Self { table, experience: Experience::new(), game: Vec::new() };
        sparring.start(Chess::new());
        sparring
    }
}

impl Sparring {
    /// Begins a game.
    pub fn start(&mut self, position: Chess) {
        self.game.clear();
        self.arrive(position);
    }

    /// Where the game stands.
    pub fn position(&self) -> &Chess {
        &self.present().0
    }

    /// The present position, with the score that it is given.
    pub fn as_leaf(&self, score: i32) -> Leaf {
        Leaf { board: self.present().1, score }
    }

    /// Plays a legal move.
    pub fn play(&mut self, played: shakmaty::Move) {
        let mut position = self.position().clone();
        position.play_unchecked(played);
        self.arrive(position);
    }

    /// Takes the last move back, if there is one.
    pub fn take_back(&mut self) {
        self.game.truncate((self.game.len() - 1).max(1));
    }

    /// The best of `moves` and its score. The positions scored on the way are added to `leaves`.
    pub fn choose(
        &mut self,
        moves: &[shakmaty::Move],
        request: &Request,
        leaves: &mut Vec<Leaf>,
    ) -> Option<(shakmaty::Move, i32)> {
        moves.first()?;
        let board = self.present().1;
        let first = self.game.len().saturating_sub(usize::from(board.reversible_plies) + 1);
        let game_keys = self.game[first..].iter().map(|(_, board)| board.keys.whole).collect();
        self.table.next_generation();
        let shared = Shared::new(&self.table, game_keys);
        let choices = moves.iter().map(|&played| RootMove::new(Move::of(played), None));
        let root = Root::new(board, choices.collect(), 1);
        let pace = Pace::new(request, Instant::now());
        self.experience.leaves = Some(std::mem::take(leaves));
        let found = Searcher::new(&shared, &mut self.experience, root, Some(pace)).run(&mut |_| {});
        *leaves = self.experience.leaves.take()?;
        let best = found.lines.first()?;
        let first = best.line()[0];
        let played = moves.iter().find(|&&played| Move::of(played) == first)?;
        Some((*played, best.best_known_score()))
    }

    fn present(&self) -> &(Chess, Board) {
        self.game.last().expect("a game has a first position")
    }

    fn arrive(&mut self, position: Chess) {
        let board = Board::new(&position);
        self.game.push((position, board));
    }
}
