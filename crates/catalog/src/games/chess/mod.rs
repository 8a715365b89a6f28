//! Chess and Chess960.

mod arranging;
mod habits;
mod openings;

use std::cmp::Reverse;

use parlor_base::{Coach, Game, InputError, Message, Opening, Rng, Side, TurnGame, message};
use parlor_chess::engine::Score;
use parlor_chess::shakmaty::zobrist::Zobrist64;
use parlor_chess::shakmaty::{self, EnPassantMode, Move, Position, Square};
use parlor_chess::{CHESS, ChessGame, color_of, side_of};

use crate::arrangement::{Arrangement, Right};
use crate::board_game::{BoardGame, Dealt};
use crate::diagram::{BoardStyle, Cell, Diagram, Man, Role};
use crate::habits::Trial;
use crate::listing::{Listing, Screens, Variant};
use crate::rules::StartOptions;

pub(super) fn listing() -> Listing {
    Listing {
        invitation: message!("game-chess-invitation"),
        position_advice: message!("game-chess-position-advice"),
        recognises_position: parlor_chess::is_position,
        variants: vec![
            Variant::new("standard", message!("variant-standard")),
            Variant::new("chess960", message!("variant-chess960")),
        ],
        screens: Screens::Board(BoardStyle::Chess),
        takes_odds: true,
        offers_clock: true,
        scores_in_pawns: true,
        has_rated_people: true,
        formats: parlor_chess::FORMATS,
        match_format: Some(&openings::PGN),
        lessons: parlor_chess::LESSONS,
        puzzles: Some(parlor_chess::puzzles),
        bench: Some(parlor_chess::engine::bench),
        ..Listing::of_turns(CHESS, message!("game-chess"), start)
    }
}

fn start(options: &StartOptions) -> Result<ChessGame, InputError> {
    let text = options.from.unwrap_or("startpos");
    let is_move_list = |text| {
        moves_in(text).next().is_some_and(|first| ChessGame::new().parse_move(first).is_ok())
    };
    // An EPD line's operations may hold any words.
    let (position, moves) = match text.split_once(" moves ").filter(|_| !text.contains([';', '"']))
    {
        Some(parts) => parts,
        None if !text.contains('/') && is_move_list(text) => ("startpos", text),
        None => (text, ""),
    };
    let mut game = ChessGame::from_fen_with_rules(position, options.rules)?;
    for (typed, ply) in moves_in(moves).zip(1..) {
        game.play(game.parse_move(typed).map_err(|error| error.on_move(ply))?);
    }
    Ok(game)
}

/// The moves of a list, without their numbers.
fn moves_in(list: &str) -> impl Iterator<Item = &str> {
    let words = list.split_whitespace().map(|word| match word.split_once('.') {
        Some((number, rest)) if number.parse::<u32>().is_ok() => rest.trim_start_matches('.'),
        _ => word,
    });
    words.filter(|word| !word.is_empty())
}

fn deal(options: &StartOptions, own_side: Side, seed: u64) -> Dealt<ChessGame> {
    let game = match options.from.map(|text| text.trim().parse()) {
        Some(Ok(number)) => ChessGame::chess960(number)?,
        // A new game begins where any moves given end.
        Some(Err(_)) => {
            start(options).and_then(|game| game.with_position(&game.position_text()))?
        }
        None => match start(options)? {
            game if game.castling_mode().is_chess960() => ChessGame::chess960_from_seed(seed),
            game => game,
        },
    };
    match options.odds {
        Some(odds) => game.with_odds(own_side.other(), odds.parse()?),
        None => Ok(game),
    }
}

impl BoardGame for ChessGame {
    const MEN_MOVE: bool = true;

    fn diagram(&self) -> Diagram {
        let position = self.position();
        let men = position.board().into_iter().map(|(square, piece)| {
            (cell(square), Man { side: side_of(piece.color), role: role(piece.role) })
        });
        let king = position.board().king_of(position.turn());
        let slides = self.moves().last().map(|&played| slides(played)).unwrap_or_default();
        Diagram {
            check: king.filter(|_| position.is_check()).map(cell),
            last_move: slides.first().map(|&(from, to)| vec![from, to]).unwrap_or_default(),
            slides,
            ..Diagram::new(BoardStyle::Chess, 8, 8, men.collect())
        }
    }

    fn gestures(&self, played: Move) -> Vec<(Cell, Cell)> {
        let carried = slides(played)[0];
        match played {
            // There the king's own step may be no step at all, or also an ordinary move.
            Move::Castle { king, rook } if self.castling_mode().is_chess960() => {
                vec![(cell(king), cell(rook))]
            }
            Move::Castle { king, rook } => vec![carried, (cell(king), cell(rook))],
            _ => vec![carried],
        }
    }

    fn promotion(played: Move) -> Option<Role> {
        played.promotion().map(role)
    }

    fn evaluation_text(&self, score: f64) -> Message {
        self.score_text(score)
    }

    fn link(&self) -> Option<String> {
        let rules = self.setup().rules;
        Some(format!(
            "https://lichess.org/analysis/{rules}/{}",
            self.position_text().replace(' ', "_")
        ))
    }

    /// Polyglot's hash, which is a standard and so never changes.
    fn position_key(&self) -> u64 {
        self.position().zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0
    }

    fn opening(&self) -> Option<Opening> {
        parlor_chess::opening::of_game(self)
    }

    fn passed(&self) -> Result<Self, InputError> {
        self.after_pass()
    }

    const ROLES: &[Role] =
        &[Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];

    fn rights(&self, arrangement: &Arrangement) -> Vec<Right> {
        arranging::rights(self, arrangement)
    }

    fn held_rights(&self) -> Vec<Cell> {
        arranging::held_rights(self)
    }

    fn arranged(&self, arrangement: &Arrangement) -> Result<Self, InputError> {
        arranging::arranged(self, arrangement)
    }

    fn move_examples(&self) -> Message {
        "e4, Nf3, g1f3, O-O".into()
    }

    fn rules_in_words(&self) -> Option<Message> {
        self.castling_mode().is_chess960().then(|| message!("game-chess960-castling"))
    }

    fn move_number(&self) -> usize {
        self.position().fullmoves().get() as usize
    }

    fn material(&self, side: Side) -> (Vec<Man>, u32) {
        let moves = self.moves().iter().zip(self.positions());
        let own_moves = moves.filter(|(_, before)| before.turn() == color_of(side));
        let mut taken: Vec<_> = own_moves.filter_map(|(played, _)| played.capture()).collect();
        taken.sort_by_key(|&taken| Reverse(taken));
        let total = |side| {
            let pieces = self.position().board().into_iter().map(|(_, piece)| piece);
            pieces
                .filter(|piece| piece.color == color_of(side))
                .map(|piece| pawns_worth(piece.role))
                .sum::<u32>()
        };
        let captured = taken.into_iter().map(|taken| Man { side: side.other(), role: role(taken) });
        (captured.collect(), total(side).saturating_sub(total(side.other())))
    }

    fn dealt(options: &StartOptions, own_side: Side, seed: u64) -> Option<Dealt<Self>> {
        Some(deal(options, own_side, seed))
    }

    fn own_trials(&self, played: Move) -> Vec<Trial> {
        habits::trials(self.position(), played)
    }

    fn varied(&self, rng: Rng) -> Self {
        openings::varied(self, rng)
    }

    fn balanced(&self, rng: Rng) -> Self {
        openings::balanced(self, rng)
    }

    fn with_position(&self, text: &str) -> Result<Self, InputError> {
        Self::from_fen_with_rules(text, self.castling_mode().is_chess960().then_some("chess960"))
    }

    /// Plies to mate, as in `+M1`, or else pawns.
    fn score_comment(score: f64) -> String {
        let sign = if score < 0.0 { '-' } else { '+' };
        match Score::from_pawns(score).moves_to_mate() {
            Some(moves) => format!("{sign}M{}", 2 * moves.abs() - i32::from(moves > 0)),
            None => format!("{score:+.2}"),
        }
    }
}

/// The men that a move carries: the king first, in castling.
fn slides(played: Move) -> Vec<(Cell, Cell)> {
    let (from, to) = (played.from().unwrap_or(played.to()), played.to());
    match played.castling_side() {
        Some(wing) => {
            let on_rank = |file| cell(Square::from_coords(file, from.rank()));
            vec![
                (cell(from), on_rank(wing.king_to_file())),
                (cell(to), on_rank(wing.rook_to_file())),
            ]
        }
        None => vec![(cell(from), cell(to))],
    }
}

fn cell(square: Square) -> Cell {
    Cell { column: square.file().into(), row: square.rank().into() }
}

fn role(role: shakmaty::Role) -> Role {
    match role {
        shakmaty::Role::Pawn => Role::Pawn,
        shakmaty::Role::Knight => Role::Knight,
        shakmaty::Role::Bishop => Role::Bishop,
        shakmaty::Role::Rook => Role::Rook,
        shakmaty::Role::Queen => Role::Queen,
        shakmaty::Role::King => Role::King,
    }
}

fn pawns_worth(role: shakmaty::Role) -> u32 {
    *shakmaty::ByRole { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 }.get(role)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_may_be_given_by_the_moves_that_lead_to_it() {
        let read = |text| start(&StartOptions { from: Some(text), ..StartOptions::default() });
        let wanted = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
        let after_e4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1 moves e7e5";
        for text in ["startpos moves e2e4 e7e5", "e4 e5", "1.e4 1... e5", after_e4] {
            assert_eq!(read(text).unwrap().position_text(), wanted);
        }
        assert!(read("e4 e4").is_err() && read("1.").is_err());
    }

    #[test]
    fn a_mate_is_written_in_plies() {
        let written = [998.0, 996.0, -997.0, 0.314].map(ChessGame::score_comment);
        assert_eq!(written, ["+M1", "+M3", "-M2", "+0.31"]);
    }
}
