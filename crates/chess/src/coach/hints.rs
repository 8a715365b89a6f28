//! The steps of a hint: the idea, then the piece.

use parlor_base::{Colour, Hint, Message, message, messages};
use shakmaty::{Position, Role, Square};

use super::fault::{arrow, circle};
use crate::motifs::material::{self, exchange_gain};
use crate::motifs::means::{Means, means, takes_outright};
use crate::motifs::tactics::{Motif, motifs};
use crate::motifs::threats::{Threat, defence, threat};
use crate::motifs::{ChessTheme, Continuation, Step, mate};

messages! {
    /// What a player should notice.
    enum Idea {
        MateInOne = "chess-hint-mate-in-one",
        Mate { moves: u32 } = "chess-hint-mate",
        NamedMate { moves: u32, pattern: Message } = "chess-hint-named-mate",
        Tactic { theme: Message } = "chess-hint-tactic",
        Material = "chess-hint-material",
        InCheck = "chess-hint-in-check",
        MateThreat = "chess-hint-mate-threat",
        Promotion = "chess-hint-promotion",
        LoosePiece = "chess-hint-loose-piece",
        ThreatenMate = "chess-hint-threaten-mate",
        Checks = "chess-hint-checks",
        Captures = "chess-hint-captures",
        KingSafety = "chess-hint-king-safety",
        Attacked { piece: Role, square: Square } = "chess-hint-attacked",
        Pawns = "chess-hint-pawns",
        Improve = "chess-hint-improve",
    }
}

/// The idea, then the piece to move, but not the square to move to.
pub fn hints(line: &Continuation) -> Vec<Hint> {
    let best = line.first();
    let idea = win(line).map(Hint::new).or_else(|| danger(best));
    let look = message!("chess-hint-look", piece = best.played.role(), square = best.from());
    vec![
        idea.unwrap_or_else(|| Hint::new(way_on(best))),
        Hint { words: look, shapes: vec![circle(best.from(), Colour::Green)] },
    ]
}

/// What there is to win. It matters more than any threat, since the line wins in spite of those.
fn win(line: &Continuation) -> Option<Idea> {
    if let Some(moves) = line.telling_mate() {
        return Some(match line.steps().last().and_then(|last| mate::pattern(last.after)) {
            _ if moves <= 1 => Idea::MateInOne,
            Some(pattern) => Idea::NamedMate { moves, pattern: pattern.name() },
            None => Idea::Mate { moves },
        });
    }
    let steps = Vec::from_iter(line.steps().take(material::gain(line)?.plies));
    Some(match means(&steps) {
        Some((0, Means::Pattern { motif })) => of_motif(motif),
        Some((0, means)) => Idea::Tactic { theme: means.theme().name() },
        None if takes_outright(&steps) => Idea::LoosePiece,
        _ => Idea::Material,
    })
}

fn of_motif(motif: Motif) -> Idea {
    match motif.theme() {
        ChessTheme::KingSafety => Idea::ThreatenMate,
        theme => Idea::Tactic { theme: theme.name() },
    }
}

/// The threat against the player, if the best move is the answer to it.
fn danger(best: Step) -> Option<Hint> {
    if best.before.is_check() {
        return Some(Hint::new(Idea::InCheck));
    }
    defence(best)?;
    Some(match threat(best.before)? {
        Threat::Mate(mating) => Hint {
            words: Idea::MateThreat.into(),
            shapes: vec![arrow(mating.from()?, mating.to(), Colour::Red)],
        },
        Threat::Capture(square, piece) => Hint {
            words: Idea::Attacked { piece, square }.into(),
            shapes: vec![circle(square, Colour::Red)],
        },
    })
}

fn way_on(best: Step) -> Idea {
    match motifs(best).first() {
        _ if best.played.is_promotion() => Idea::Promotion,
        Some(&motif) if exchange_gain(best.after, best.to()) == 0 => of_motif(motif),
        _ if best.after.is_check() => Idea::Checks,
        _ if best.played.is_capture() => Idea::Captures,
        _ if best.played.is_castle() => Idea::KingSafety,
        _ if best.played.role() == Role::Pawn => Idea::Pawns,
        _ => Idea::Improve,
    }
}
