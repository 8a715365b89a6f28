//! Why a line is good, in words that complete "this move …".

use parlor_base::{Analysis, Bot, BotError, Limits, Line, TurnGame};
use shakmaty::{Bitboard, Board, CastlingSide, Chess, Move, Position, Rank, Role, Square};

use super::material::{self, Gain, exchange_gain, value};
use super::score;
use super::tactics::{self, Threat};
use crate::ChessGame;
use crate::game::after;
use crate::words::role_name;

/// Material counts as won only if the score is within this many pawns of the material lead;
/// otherwise the opponent has something in return.
const COMPENSATION: f64 = 2.0;
/// A lead that no compensation explains away.
const WINNING: f64 = 2.0;

/// A bot whose lines get reasons when those are asked for.
pub struct Explained(pub Box<dyn Bot<ChessGame>>);

impl Bot<ChessGame> for Explained {
    fn think(
        &mut self,
        game: &ChessGame,
        limits: &Limits,
        progress: &mut dyn FnMut(&Analysis<Move>),
    ) -> Result<Analysis<Move>, BotError> {
        let mut analysis = self.0.think(game, limits, progress)?;
        for line in analysis.lines.iter_mut().filter(|line| limits.reasons && line.why.is_none()) {
            line.why = reason(game, line);
        }
        Ok(analysis)
    }

    fn new_game(&mut self, seed: u64) -> Result<(), BotError> {
        self.0.new_game(seed)
    }
}

/// The weightiest true thing to say of `line`.
pub fn reason(game: &ChessGame, line: &Line<Move>) -> Option<String> {
    let (position, first) = (game.position(), line.first);
    if let Some(moves) = score::mate_in(-line.score) {
        return Some(format!("allows mate in {moves}"));
    }
    tactical_reason(game, line)
        .or_else(|| restitution(game, line))
        .or_else(|| capture(position, first))
        .or_else(|| defence(position, first))
        .or_else(|| attack(position, first))
        .or_else(|| plan(position, first))
}

/// What `line` forces: the end of the game, material, or a tactical pattern.
pub fn tactical_reason(game: &ChessGame, line: &Line<Move>) -> Option<String> {
    let (position, first) = (game.position(), line.first);
    let mut next = game.clone();
    next.play(first);
    if let Some(outcome) = next.outcome() {
        let is_mate = outcome.winner.is_some();
        return Some(if is_mate {
            "gives checkmate".into()
        } else {
            format!("draws by {}", outcome.reason)
        });
    }
    let motif = tactics::motif(position, first);
    if let Some(moves) = score::mate_in(line.score) {
        return Some(format!("forces mate in {moves}"));
    }
    if let Some(ground) = next.claimable_draw() {
        return Some(format!("reaches a draw that can be claimed, by {ground}"));
    }
    if let Some(role) = first.promotion() {
        return Some(format!("promotes to a {}", role_name(role)));
    }
    let is_safe = exchange_gain(next.position(), first.to()) == 0;
    match (motif, sound_gain(game, line)) {
        (Some(motif), Some(Gain::Won(what))) if !first.is_capture() => {
            Some(format!("{motif}, winning {what}"))
        }
        (Some(motif), Some(Gain::Won(what))) if is_safe => Some(format!("{motif} and wins {what}")),
        (_, Some(Gain::Won(what))) => Some(format!("wins {what}")),
        (motif, _) => motif.filter(|_| is_safe).map(|motif| motif.to_string()),
    }
}

/// The material that `line` takes, if its score bears that out.
pub fn sound_gain(game: &ChessGame, line: &Line<Move>) -> Option<Gain> {
    let (gain, lead) = material::gain(game, &line.moves().copied().collect::<Vec<_>>())?;
    (line.score >= WINNING.min(f64::from(lead) - COMPENSATION)).then_some(gain)
}

/// Whether `played` takes the piece that has just taken.
pub fn is_recapture(game: &ChessGame, played: Move) -> bool {
    game.moves().last().is_some_and(|last| last.is_capture() && last.to() == played.to())
}

fn restitution(game: &ChessGame, line: &Line<Move>) -> Option<String> {
    if is_recapture(game, line.first) {
        return Some(format!("recaptures on {}", line.first.to()));
    }
    matches!(sound_gain(game, line), Some(Gain::Regained)).then(|| "wins back material".to_owned())
}

fn capture(position: &Chess, played: Move) -> Option<String> {
    let (taker, taken, to) = (played.role(), played.capture()?, played.to());
    let is_trade = taker != Role::Pawn
        && value(taker) == value(taken)
        && exchange_gain(&after(position, played), to) >= value(taker);
    Some(match (is_trade, role_name(taker), role_name(taken)) {
        (true, ours, theirs) if ours == theirs => format!("offers to trade {ours}s"),
        (true, ours, theirs) => format!("offers a {ours} for a {theirs}"),
        (false, _, theirs) if played.is_en_passant() => format!("takes a {theirs} en passant"),
        (false, _, theirs) => format!("takes the {theirs} on {to}"),
    })
}

fn defence(position: &Chess, played: Move) -> Option<String> {
    if position.is_check() {
        let how =
            if played.role() == Role::King { "steps out of check" } else { "blocks the check" };
        return Some(how.to_owned());
    }
    // A check only puts the threat off.
    let next = Some(after(position, played)).filter(|next| !next.is_check())?;
    match tactics::threat(position)? {
        Threat::Mate(square) => {
            tactics::mate_in_one(&next).is_none().then(|| format!("stops the mate on {square}"))
        }
        Threat::Capture(square, role) if played.from() == Some(square) => {
            (exchange_gain(&next, played.to()) == 0)
                .then(|| format!("moves the attacked {} to safety", role_name(role)))
        }
        Threat::Capture(square, role) => (exchange_gain(&next, square) == 0 && !played.is_castle())
            .then(|| format!("protects the {} on {square}", role_name(role))),
    }
}

fn attack(position: &Chess, played: Move) -> Option<String> {
    let next = after(position, played);
    if next.is_check() {
        return Some("gives check".to_owned());
    }
    match tactics::threat(&next)? {
        Threat::Mate(square) => Some(format!("threatens mate on {square}")),
        Threat::Capture(square, role) => (exchange_gain(position, square) == 0)
            .then(|| format!("threatens to take the {} on {square}", role_name(role))),
    }
}

/// What a quiet move does for the position.
fn plan(position: &Chess, played: Move) -> Option<String> {
    let (board, us, from, to) = (position.board(), position.turn(), played.from()?, played.to());
    let file = Bitboard::from_file(to.file());
    let to_centre =
        |square: Square| Bitboard::CENTER.into_iter().map(|centre| centre.distance(square)).min();
    let words = match played.role() {
        _ if played.castling_side() == Some(CastlingSide::KingSide) => "castles kingside".into(),
        _ if played.is_castle() => "castles queenside".into(),
        role @ (Role::Knight | Role::Bishop)
            if from.rank() == us.backrank() && board.queens().any() =>
        {
            format!("develops the {}", role_name(role))
        }
        Role::Pawn if is_passed(position, to) => "advances a passed pawn".into(),
        Role::Pawn if Bitboard::CENTER.contains(to) => "puts a pawn in the centre".into(),
        Role::Pawn if frees_a_bishop(position, played) => "opens a diagonal for the bishop".into(),
        Role::Rook if from.file() != to.file() && file.is_disjoint(board.pawns()) => {
            format!("puts the rook on the open {}-file", to.file())
        }
        Role::Rook if from.rank() != to.rank() && to.rank() == us.relative_rank(Rank::Seventh) => {
            "brings the rook to the seventh rank".into()
        }
        Role::Knight if Bitboard::CENTER.contains(to) => "centralises the knight".into(),
        Role::King if board.queens().is_empty() && to_centre(to) < to_centre(from) => {
            "brings the king toward the centre".into()
        }
        _ => return None,
    };
    Some(words)
}

fn is_passed(position: &Chess, pawn: Square) -> bool {
    let us = position.turn();
    let is_in_the_way = |other: Square| {
        other.file().distance(pawn.file()) <= 1
            && us.relative_rank(other.rank()) > us.relative_rank(pawn.rank())
    };
    !position.their(Role::Pawn).into_iter().any(is_in_the_way)
}

fn frees_a_bishop(position: &Chess, played: Move) -> bool {
    let next = after(position, played);
    let reach = |board: &Board, bishop| board.attacks_from(bishop).count();
    let at_home = position.our(Role::Bishop) & position.turn().backrank();
    at_home.into_iter().any(|bishop| reach(next.board(), bishop) > reach(position.board(), bishop))
}

#[cfg(test)]
mod tests {
    use parlor_base::Game;

    use super::*;

    /// The reason for the last of `moves`, in a line that goes no further and scores level.
    fn reason_for(fen: &str, moves: &str) -> Option<String> {
        let mut game = ChessGame::from_fen(fen).unwrap();
        moves.split(' ').for_each(|typed| game.play(game.parse_move(typed).unwrap()));
        let last = game.undo().unwrap();
        reason(&game, &Line::new(last, 0.0))
    }

    #[test]
    fn a_move_that_wins_nothing_is_read_off_the_board() {
        for (moves, why) in [
            ("e4", "puts a pawn in the centre"),
            ("g3", "opens a diagonal for the bishop"),
            ("Nf3", "develops the knight"),
            ("e4 e5 Nf3", "threatens to take the pawn on e5"),
            ("e4 e5 Nf3 Nc6", "protects the pawn on e5"),
            ("e4 Nf6 e5 Nd5", "moves the attacked knight to safety"),
            ("e4 e5 Bc4 Nc6 Qh5", "threatens mate on f7"),
            ("e4 e5 Bc4 Nc6 Qh5 g6", "stops the mate on f7"),
            ("d4 d5 c4 e6 Nc3 Nf6 Bg5", "pins the knight to the queen"),
            ("e4 e5 Nf3 Nf6 Nxe5 Nxe4 Qe2 Nf6 Nf3", "uncovers a check"),
            ("g3 g6 Bg2 Bg7 Nf3 Nf6 O-O", "castles kingside"),
            ("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "offers a bishop for a knight"),
        ] {
            assert_eq!(reason_for("startpos", moves).as_deref(), Some(why), "{moves}");
        }
    }

    #[test]
    fn nothing_is_made_up() {
        assert_eq!(reason_for("startpos", "h3"), None);
        let forker_is_lost = "rb2k3/8/8/3N4/8/8/8/4K3 w - -";
        assert_eq!(reason_for(forker_is_lost, "Nc7").as_deref(), Some("gives check"));
    }
}
