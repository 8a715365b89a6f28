//! The weightiest true thing to say of a line.

use parlor_base::{Ending, Message, TurnGame, messages};
use shakmaty::san::SanPlus;
use shakmaty::{Position, Role, Square};

use super::mate::{self, mate_in};
use super::material::{self, Loot, exchange_gain, value};
use super::means::{Means, means};
use super::plans::{Plan, plan};
use super::tactics::{Motif, motifs};
use super::threats::{Defence, Threat, defence, threat};
use super::{Continuation, Step};

messages! {
    /// Why a line is good.
    pub enum Reason {
        Checkmates = "chess-checkmates",
        ForcesMate { moves: u32 } = "chess-forces-mate",
        MatesByThreat { square: Square, moves: u32 } = "chess-mates-by-threat",
        AllowsMate { moves: u32 } = "chess-allows-mate",
        Draws { ending: Ending } = "chess-draws",
        ReachesClaim { ending: Ending } = "chess-reaches-claim",
        Promotes { piece: Role } = "chess-promotes",
        Pattern { motif: Motif } = "chess-pattern",
        ForcesNamedMate { moves: u32, pattern: Message } = "chess-forces-named-mate",
        PatternThatWins { motif: Means, loot: Loot } = "chess-pattern-that-wins",
        PatternWithCapture { motif: Means, loot: Loot } = "chess-pattern-with-capture",
        Combination { loot: Loot, key: SanPlus, motif: Means } = "chess-combination",
        Wins { loot: Loot } = "chess-wins",
        Recaptures { square: Square } = "chess-recaptures",
        WinsBack = "chess-wins-back",
        OffersTrade { piece: Role } = "chess-offers-trade",
        OffersSwap { given: Role, taken: Role } = "chess-offers-swap",
        TakesEnPassant = "chess-takes-en-passant",
        Takes { piece: Role, square: Square } = "chess-takes",
        Defends { defence: Defence } = "chess-defends",
        Checks = "chess-checks",
        ThreatensMate { square: Square } = "chess-threatens-mate",
        Threatens { piece: Role, square: Square } = "chess-threatens",
        Improves { plan: Plan } = "chess-improves",
    }
}

impl Reason {
    /// Whether the move makes a threat that has to be met.
    pub(crate) fn is_forcing(&self) -> bool {
        matches!(self, Self::Pattern { .. } | Self::ThreatensMate { .. } | Self::Threatens { .. })
    }
}

/// Why `line` is played, if the board shows it.
pub fn reason(line: &Continuation) -> Option<Reason> {
    if let Some(moves) = mate_in(-line.score) {
        return Some(Reason::AllowsMate { moves });
    }
    let first = line.first();
    tactical_reason(line)
        .or_else(|| restitution(line))
        .or_else(|| capture(first))
        .or_else(|| defence(first).map(|defence| Reason::Defends { defence }))
        .or_else(|| attack(first))
        .or_else(|| plan(first).map(|plan| Reason::Improves { plan }))
}

/// What `line` forces: the end of the game, material, or a tactical pattern.
pub fn tactical_reason(line: &Continuation) -> Option<Reason> {
    let (first, next) = (line.first(), line.after_first());
    if let Some(outcome) = next.outcome() {
        let drawn = Reason::Draws { ending: outcome.reason };
        return Some(if outcome.winner.is_some() { Reason::Checkmates } else { drawn });
    }
    if line.telling_mate().is_some() {
        return mating(line);
    }
    if let Some(ending) = next.claimable_draw() {
        return Some(Reason::ReachesClaim { ending });
    }
    if let Some(piece) = first.played.promotion() {
        return Some(Reason::Promotes { piece });
    }
    let Some((loot, plies)) = material::gain(line).and_then(|gain| Some((gain.loot?, gain.plies)))
    else {
        // A threat of mate that can be met at no cost forces nothing.
        let forces = |motif: &Motif| {
            !matches!(motif, Motif::MateThreat { .. })
                && exchange_gain(first.after, first.to()) == 0
        };
        return motifs(first)
            .into_iter()
            .next()
            .filter(forces)
            .map(|motif| Reason::Pattern { motif });
    };
    Some(winning(&Vec::from_iter(line.steps().take(plies)), loot))
}

/// How `line` forces mate, however far off.
pub fn mating(line: &Continuation) -> Option<Reason> {
    let (moves, after) = (line.mate_in()?, line.first().after);
    Some(match line.steps().last().and_then(|last| mate::pattern(last.after)) {
        _ if after.is_checkmate() => Reason::Checkmates,
        Some(pattern) => Reason::ForcesNamedMate { moves, pattern: pattern.name() },
        None if let Some(Threat::Mate(mating)) = threat(after) => {
            Reason::MatesByThreat { square: mating.to(), moves }
        }
        None => Reason::ForcesMate { moves },
    })
}

/// How `steps` win their `loot`.
pub fn winning(steps: &[Step], loot: Loot) -> Reason {
    match means(steps) {
        Some((0, motif)) if steps[0].played.is_capture() => {
            Reason::PatternWithCapture { motif, loot }
        }
        Some((0, motif)) => Reason::PatternThatWins { motif, loot },
        Some((index, motif)) => Reason::Combination { loot, key: steps[index].name(), motif },
        None => Reason::Wins { loot },
    }
}

/// How many moves of `line` it takes until its point is plain, if it mates or wins material.
pub fn plies_to_point(line: &Continuation) -> Option<usize> {
    match line.telling_mate() {
        Some(_) => Some(line.steps().count()),
        None => material::gain(line).map(|gain| gain.plies),
    }
}

fn restitution(line: &Continuation) -> Option<Reason> {
    if line.is_recapture() {
        return Some(Reason::Recaptures { square: line.first().played.to() });
    }
    material::gain(line).filter(|gain| gain.loot.is_none()).map(|_| Reason::WinsBack)
}

fn capture(Step { played, after, .. }: Step) -> Option<Reason> {
    let (taker, taken, to) = (played.role(), played.capture()?, played.to());
    let is_trade = taker != Role::Pawn
        && value(taker) == value(taken)
        && exchange_gain(after, to) >= value(taker);
    Some(match is_trade {
        true if taker == taken => Reason::OffersTrade { piece: taker },
        true => Reason::OffersSwap { given: taker, taken },
        false if played.is_en_passant() => Reason::TakesEnPassant,
        false => Reason::Takes { piece: taken, square: to },
    })
}

fn attack(Step { before, after, .. }: Step) -> Option<Reason> {
    if after.is_check() {
        return Some(Reason::Checks);
    }
    match threat(after)? {
        Threat::Mate(mating) => Some(Reason::ThreatensMate { square: mating.to() }),
        Threat::Capture(square, piece) => {
            (exchange_gain(before, square) == 0).then_some(Reason::Threatens { piece, square })
        }
    }
}

#[cfg(test)]
mod tests {
    use parlor_base::{Game, Line, Message};
    use parlor_words as _;

    use super::*;
    use crate::ChessGame;

    /// The reason for the last of `moves`, in a line that goes no further and scores level.
    fn reason_for(fen: &str, moves: &str) -> Option<String> {
        let mut game = ChessGame::from_fen(fen).unwrap();
        moves.split(' ').for_each(|typed| game.play(game.parse_move(typed).unwrap()));
        let last = game.undo().unwrap();
        let line = Continuation::of(&game, &Line::new(last, 0.0));
        reason(&line).map(|reason| Message::from(reason).english())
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
    fn a_man_put_in_the_way_blocks_and_does_not_protect() {
        let why = reason_for("r4rk1/2p3pp/8/4pP2/p2n2P1/2pP1B1P/K7/5R1R b - -", "c6");
        assert_eq!(why.as_deref(), Some("blocks the bishop's line to the rook on a8"));
    }

    #[test]
    fn a_distant_mate_is_the_reason_only_where_nothing_is_won_on_the_way() {
        let start = || ChessGame::from_fen("7Q/p1p1k3/8/8/3Pq3/r5PK/5P2/8 b - -").unwrap();
        for (typed, plies, why) in [
            ("Qh1+ Kg4 Qxh8", 61.0, "skewers king and queen, winning the queen"),
            ("Qh1+ Kg4 Qxh8", 19.0, "forces mate in 10"),
            ("Qf5+ Kg2", 61.0, "forces mate in 31"),
        ] {
            let mut game = start();
            typed.split(' ').for_each(|typed| game.play(game.parse_move(typed).unwrap()));
            let (&first, rest) = game.moves().split_first().unwrap();
            let line = Line { rest: rest.to_vec(), ..Line::new(first, mate::MATE - plies) };
            let found = reason(&Continuation::of(&start(), &line)).unwrap();
            assert_eq!(Message::from(found).english(), why);
        }
    }

    #[test]
    fn nothing_is_made_up() {
        assert_eq!(reason_for("startpos", "h3"), None);
        let forker_is_lost = "rb2k3/8/8/3N4/8/8/8/4K3 w - -";
        assert_eq!(reason_for(forker_is_lost, "Nc7").as_deref(), Some("gives check"));
    }
}
