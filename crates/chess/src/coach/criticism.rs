//! What was wrong with a move, and what was better.

use parlor_base::{Message, message, messages};
use shakmaty::{Position, Role, Square};

use super::contrast::{plain_sequel, positional};
use super::fault::{Case, Fault, numbered};
use super::losses;
use crate::motifs::reasons::{self, Reason};
use crate::motifs::threats::defence;
use crate::motifs::{ChessTheme, Continuation, Man, Step, material};

/// What a difference must weigh, in tenths of a pawn, to come before a single pawn.
const OUTWEIGHS_A_PAWN: i32 = 14;
/// A pawn that changes hands within so many moves is plain to see, and comes first.
const AT_ONCE: usize = 3;
const LONGEST_SPELLED: usize = 9;

/// The fault that explains most of what the move cost.
pub fn fault(case: &Case) -> Option<Fault> {
    let lines = [case.reply.as_ref(), Some(&case.best)].into_iter().flatten();
    let is_plain = lines.filter_map(material::outcome).any(|gain| gain.plies <= AT_ONCE);
    let pawn_tells = !case.reply.as_ref().is_some_and(is_given_a_pawn);
    losses::decisive(case, Continuation::near_mate)
        .or_else(|| losses::material(case, if is_plain && pawn_tells { 1 } else { 2 }))
        .or_else(|| losses::early_material(case).filter(|_| pawn_tells))
        .or_else(|| losses::decisive(case, Continuation::mate_in))
        .or_else(|| positional(case, OUTWEIGHS_A_PAWN))
        .or_else(|| losses::material(case, 1))
        .or_else(|| positional(case, 1))
}

/// Whether all that `reply` wins is a pawn whose guard walks off, though nothing drives it away.
fn is_given_a_pawn(reply: &Continuation) -> bool {
    let [first, answer, capture] = Vec::from_iter(reply.steps().take(AT_ONCE))[..] else {
        return false;
    };
    let (board, guard) = (answer.before.board(), answer.from());
    let is_driven = first.played.is_capture()
        || first.after.is_check()
        || board.attacks_from(first.to()).contains(guard);
    material::outcome(reply).is_some_and(|gain| gain.amount == 1 && gain.plies == AT_ONCE)
        && board.attacks_from(guard).contains(capture.to())
        && !answer.played.is_capture()
        && !is_driven
}

/// The cause and the refutation; where no cause is known, the opponent's answer alone.
pub fn harm(case: &Case, fault: Option<&Fault>, plies: usize) -> Option<Message> {
    match fault {
        Some(Fault { cause, sequel: Some(sequel), .. }) => {
            Some(message!("two-sentences", first = cause, second = sequel))
        }
        Some(Fault { cause, .. }) => Some(cause.clone()),
        None => case.reply.as_ref().map(|reply| plain_sequel(reply, plies)),
    }
}

/// The better move, with its idea and as much of its line as shows that.
pub fn advice(case: &Case, fault: Option<&Fault>) -> Message {
    let (line, played) = (&case.best, case.played.first());
    let theme = fault.map(|fault| fault.themes[0]);
    let is_missed_win = matches!(theme, Some(ChessTheme::MissedWin | ChessTheme::MissedCapture));
    if let Some(gain) =
        material::outcome(line).filter(|_| is_missed_win && line.near_mate().is_none())
        && (gain.loot.is_some() || !line.is_recapture())
    {
        let steps = Vec::from_iter(line.steps().take(gain.plies));
        let reason = gain.loot.map_or(Reason::WinsBack, |loot| reasons::winning(&steps, loot));
        return message!("chess-advice-with-line", line = numbered(line, gain.plies), reason);
    }
    let plies = reasons::plies_to_point(line).filter(|&plies| plies <= LONGEST_SPELLED);
    let is_tactical = is_missed_win || fault.is_some_and(|fault| !fault.at_stake.is_empty());
    let reason = reasons::mating(line)
        .filter(|_| theme == Some(ChessTheme::MissedMate))
        .or_else(|| reasons::reason(line))
        .filter(|reason| tells_them_apart(reason, played))
        .filter(|reason| !(is_tactical && matches!(reason, Reason::Improves { .. })));
    let is_to_the_point = plies.is_some() || matches!(reason, Some(Reason::Defends { .. }));
    let parry = fault.and_then(|fault| parry(case, fault)).filter(|_| !is_to_the_point);
    match parry.map(Message::from).or(reason.map(Message::from)) {
        Some(reason) => {
            message!("chess-advice-with-line", line = numbered(line, plies.unwrap_or(1)), reason)
        }
        None => message!("chess-advice-line", line = numbered(line, 3)),
    }
}

/// Whether `reason` says something of the better move that `played` lacks.
fn tells_them_apart(reason: &Reason, played: Step) -> bool {
    match reason {
        Reason::Defends { .. } => defence(played).is_none(),
        Reason::Recaptures { square } => played.to() != *square,
        Reason::AllowsMate { .. } | Reason::Checks => false,
        _ => true,
    }
}

messages! {
    /// How the better move forestalls the refutation.
    enum Parry {
        Removes { man: Man } = "chess-parry-removes",
        Withdraws { piece: Role } = "chess-parry-withdraws",
        Covers { square: Square } = "chess-parry-covers",
    }
}

fn parry(case: &Case, fault: &Fault) -> Option<Parry> {
    let (best, played, answer) =
        (case.best.first(), case.played.first(), case.reply.as_ref()?.first());
    let square = answer.to();
    let cover = |step: Step| {
        let board = step.after.board();
        board.attacks_to(square, step.before.turn(), board.occupied()).count()
    };
    if fault.at_stake.is_empty() || square == played.to() {
        None
    } else if best.taken() == Some(answer.mover()) {
        Some(Parry::Removes { man: answer.mover() })
    } else if fault.at_stake.contains(&best.from()) && !best.played.is_capture() {
        Some(Parry::Withdraws { piece: best.played.role() })
    } else {
        (cover(best) > cover(played) && best.to() != square).then_some(Parry::Covers { square })
    }
}
