//! A game of chess: its positions so far, and how the rules end it.

use parlor_base::{Ending, Game, InputError, Message, Outcome, Setup, Side, TurnGame, message};
use shakmaty::san::SanPlus;
use shakmaty::{CastlingMode, Chess, Color, Move, Position};

use crate::{ending, fen, typed, words};

const RULES_VERSION: u32 = 1;
const FIFTY_MOVES: u32 = 100;
const SEVENTY_FIVE_MOVES: u32 = 150;

/// A game of standard chess or Chess960, from its first position to its present one.
#[derive(Clone, Debug)]
pub struct ChessGame {
    /// One more than `moves`.
    positions: Vec<Chess>,
    moves: Vec<Move>,
}

impl ChessGame {
    /// The names of the rules, as [`Setup::rules`] holds them.
    pub const RULES: [&str; 2] = ["standard", "chess960"];

    /// A standard game before its first move.
    pub fn new() -> Self {
        Self::from_position(Chess::new())
    }

    /// A game that starts at `position`.
    pub(crate) fn from_position(position: Chess) -> Self {
        Self { positions: vec![position], moves: Vec::new() }
    }

    /// Reads a FEN, an EPD line or `startpos`. Its castling rights tell whether it is Chess960.
    pub fn from_fen(text: &str) -> Result<Self, InputError> {
        Self::from_fen_with_rules(text, None)
    }

    /// [`ChessGame::from_fen`] under one of [`ChessGame::RULES`], if any is named.
    pub fn from_fen_with_rules(text: &str, rules: Option<&str>) -> Result<Self, InputError> {
        let mode = rules.map(castling_mode).transpose()?;
        fen::read(text, mode).map(Self::from_position)
    }

    /// The present position.
    pub fn position(&self) -> &Chess {
        &self.positions[self.moves.len()]
    }

    /// Every position of the game: the first, then the one after each move.
    pub fn positions(&self) -> &[Chess] {
        &self.positions
    }

    /// How castling works and is written.
    pub fn castling_mode(&self) -> CastlingMode {
        self.position().castles().mode()
    }

    /// How often the present position has stood on the board, this time included.
    fn repetitions(&self) -> usize {
        let present = self.position();
        let since_progress = (present.halfmoves() as usize).saturating_add(1);
        let same_turn = self.positions.iter().rev().take(since_progress).step_by(2);
        same_turn.filter(|&earlier| earlier == present).count()
    }

    /// The number of the move to come, as a score sheet has it: `12.` or `12...`.
    pub fn move_number(&self) -> String {
        move_number(self.position())
    }

    /// The game after `plies` moves, begun only as far back as can bear on what happens next.
    /// However long the game is, this is cheap to copy.
    pub(crate) fn recent(&self, plies: usize) -> Self {
        let first = plies.saturating_sub(SEVENTY_FIVE_MOVES as usize);
        let (positions, moves) = (&self.positions[first..=plies], &self.moves[first..plies]);
        Self { positions: positions.to_vec(), moves: moves.to_vec() }
    }

    fn automatic_draw(&self) -> Option<Ending> {
        if self.position().is_insufficient_material() {
            Some(ending::INSUFFICIENT_MATERIAL)
        } else if self.position().halfmoves() >= SEVENTY_FIVE_MOVES {
            Some(ending::SEVENTY_FIVE_MOVES)
        } else {
            (self.repetitions() >= 5).then_some(ending::FIVEFOLD_REPETITION)
        }
    }
}

impl Default for ChessGame {
    fn default() -> Self {
        Self::new()
    }
}

impl Game for ChessGame {
    type Move = Move;

    fn legal_moves(&self) -> Vec<Move> {
        match self.automatic_draw() {
            Some(_) => Vec::new(),
            None => self.position().legal_moves().to_vec(),
        }
    }

    fn position_text(&self) -> String {
        fen::write(self.position())
    }

    fn move_code(&self, played: Move) -> String {
        played.to_uci(self.castling_mode()).to_string()
    }

    fn move_name(&self, played: Move) -> String {
        SanPlus::from_move(self.position().clone(), played).to_string()
    }

    /// Recorded games and other programs play on past automatic draws, so those refuse no move.
    fn parse_move(&self, text: &str) -> Result<Move, InputError> {
        typed::read_move(self.position(), text)
    }
}

impl TurnGame for ChessGame {
    fn from_setup(setup: &Setup) -> Result<Self, InputError> {
        if setup.rules_version > RULES_VERSION {
            return Err(InputError::new(message!("rules-are-newer")));
        }
        let start = if setup.start.is_empty() { fen::START } else { &setup.start };
        Self::from_fen_with_rules(start, Some(setup.rules.as_str()).filter(|name| !name.is_empty()))
    }

    fn setup(&self) -> Setup {
        Setup {
            rules: Self::RULES[usize::from(self.castling_mode().is_chess960())].to_owned(),
            rules_version: RULES_VERSION,
            start: fen::write(&self.positions[0]),
            ..Setup::default()
        }
    }

    fn side_to_move(&self) -> Side {
        side_of(self.position().turn())
    }

    fn side_name(side: Side) -> Message {
        words::color(color_of(side))
    }

    fn play(&mut self, played: Move) {
        self.positions.push(after(self.position(), played));
        self.moves.push(played);
    }

    fn undo(&mut self) -> Option<Move> {
        let played = self.moves.pop()?;
        self.positions.pop();
        Some(played)
    }

    fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn outcome(&self) -> Option<Outcome> {
        let drawn = |reason| Outcome { winner: None, reason };
        if !self.position().legal_moves().is_empty() {
            self.automatic_draw().map(drawn)
        } else if self.position().is_check() {
            Some(Outcome { winner: Some(self.side_to_move().other()), reason: ending::CHECKMATE })
        } else {
            Some(drawn(ending::STALEMATE))
        }
    }

    fn claimable_draw(&self) -> Option<Ending> {
        let ground = if self.repetitions() >= 3 {
            Some(ending::THREEFOLD_REPETITION)
        } else {
            (self.position().halfmoves() >= FIFTY_MOVES).then_some(ending::FIFTY_MOVES)
        };
        ground.filter(|_| self.outcome().is_none())
    }

    fn can_win(&self, side: Side) -> bool {
        !self.position().has_insufficient_material(color_of(side))
    }
}

/// The side that plays `color`.
pub fn side_of(color: Color) -> Side {
    color.fold_wb(Side::First, Side::Second)
}

/// The colour that `side` plays.
pub fn color_of(side: Side) -> Color {
    Color::from_white(side == Side::First)
}

/// The position that a legal move leads to.
pub(crate) fn after(position: &Chess, played: Move) -> Chess {
    let mut next = position.clone();
    next.play_unchecked(played);
    next
}

/// The number of the move to come: `12.` or `12...`.
pub(crate) fn move_number(position: &Chess) -> String {
    format!("{}{}", position.fullmoves(), position.turn().fold_wb(".", "..."))
}

fn castling_mode(rules: &str) -> Result<CastlingMode, InputError> {
    match rules.trim().to_lowercase().as_str() {
        "standard" => Ok(CastlingMode::Standard),
        "chess960" | "960" => Ok(CastlingMode::Chess960),
        _ => Err(InputError::unknown(message!("kind-chess-rules"), rules, &ChessGame::RULES)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_recent_part_of_a_game_does_not_grow_with_it_and_still_knows_its_draws() {
        let mut game = ChessGame::new();
        for typed in ["Nf3", "Nf6", "Ng1", "Ng8"].into_iter().cycle().take(2_000) {
            game.play(game.parse_move(typed).unwrap());
        }
        assert_eq!(game.recent(200).moves().len(), game.recent(2_000).moves().len());
        assert_eq!(game.recent(2_000).outcome(), game.outcome());
        assert_eq!(game.recent(8).claimable_draw(), Some(ending::THREEFOLD_REPETITION));
    }
}
