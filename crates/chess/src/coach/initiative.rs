//! Faults that cost no material yet, but hand over or pass up the forcing moves.

use parlor_base::{Message, messages};
use shakmaty::{Color, Position, Role, Square};

use super::contrast::{Difference, differs};
use super::fault::Case;
use super::losses::tactic;
use crate::motifs::features::advance;
use crate::motifs::material::{exchange_gain, value};
use crate::motifs::means::Means;
use crate::motifs::plans::{Plan, plan};
use crate::motifs::reasons::reason;
use crate::motifs::tactics::{Motif, motifs};
use crate::motifs::{ChessTheme, Continuation, Step};

messages! {
    /// What the move played does wrong. `side` is the opponent.
    enum Cause {
        Invites { tactic: Message } = "chess-cause-invites",
        IgnoresThreat { threat: Message } = "chess-cause-ignores-threat",
        AllowsChecks { side: Color } = "chess-cause-allows-checks",
        AllowsBlow { side: Color, blow: Message } = "chess-cause-allows-blow",
        StopsChecking = "chess-cause-stops-checking",
        CedesFile { side: Color, file: char } = "chess-cause-cedes-file",
        IsTooSlow = "chess-cause-too-slow",
        MissesTactic { tactic: Message } = "chess-cause-misses-tactic",
        AdmitsPiece { piece: Role, square: Square } = "chess-cause-admits-piece",
    }
}

pub fn differences(case: &Case, reply: &Continuation) -> [Option<Difference>; 9] {
    let answer = reply.first();
    let (side, name) = (answer.before.turn(), || Message::from(answer.name().to_string()));
    let is_new = case.best.steps().nth(1).is_none_or(|other| other.played != answer.played);
    let is_blow = is_new && is_forcing(reply);
    let was_threatened =
        case.threat.as_ref().is_some_and(|threat| threat.first().played == answer.played);
    let misses_blow = is_forcing(&case.best) && !is_forcing(&case.played) && case.best.score > 0.0;
    let weighs = |weight: i32, is_so: bool| weight * i32::from(is_so);
    [
        differs(
            weighs(12, checks(reply) > 1 && is_new),
            Cause::AllowsChecks { side },
            ChessTheme::KingSafety,
        ),
        differs(
            weighs(11, checks(&case.best) > 1 && checks(&case.played) < 2 && case.best.score < 1.0),
            Cause::StopsChecking,
            ChessTheme::LostTime,
        ),
        differs(
            weighs(10, is_blow && was_threatened),
            Cause::IgnoresThreat { threat: name() },
            ChessTheme::IgnoredThreat,
        ),
        pattern(answer).and_then(|motif| {
            let tactic = tactic(Means::Pattern { motif });
            differs(weighs(14, is_new), Cause::Invites { tactic }, motif.theme())
        }),
        pattern(case.best.first()).and_then(|motif| {
            let is_missed = pattern(case.played.first()).is_none()
                && is_forcing(&case.best)
                && !case.best.first().played.is_capture()
                && motif.theme() != ChessTheme::Pin;
            let tactic = tactic(Means::Pattern { motif });
            differs(weighs(13, is_missed), Cause::MissesTactic { tactic }, motif.theme())
        }),
        invasion(case, answer),
        open_file(case, answer),
        differs(weighs(8, misses_blow), Cause::IsTooSlow, ChessTheme::LostTime),
        differs(weighs(6, is_blow), Cause::AllowsBlow { side, blow: name() }, ChessTheme::LostTime),
    ]
}

fn pattern(step: Step) -> Option<Motif> {
    let is_taken = step.after.capture_moves().iter().any(|capture| {
        capture.to() == step.to() && value(capture.role()) <= value(step.played.role())
    });
    let is_safe = !is_taken && exchange_gain(step.after, step.to()) == 0;
    motifs(step).first().copied().filter(|_| is_safe)
}

/// The answer plants a piece in the mover's camp, where the better line never lets it come.
fn invasion(case: &Case, answer: Step) -> Option<Difference> {
    let (piece, square) = (answer.played.role(), answer.to());
    let depth = |square| advance(answer.before.turn(), square);
    let is_invasion = !matches!(piece, Role::Pawn | Role::King)
        && !answer.played.is_capture()
        && depth(square) >= if piece == Role::Knight { 4 } else { 5 }
        && depth(answer.from()) < depth(square)
        && case.played.steps().skip(2).take(2).all(|step| step.to() != square)
        && case.best.steps().skip(1).step_by(2).take(2).all(|step| step.to() != square);
    let cause = Cause::AdmitsPiece { piece, square };
    differs(9 * i32::from(is_invasion), cause, ChessTheme::PieceActivity)
}

fn open_file(case: &Case, answer: Step) -> Option<Difference> {
    let file_taken = |step: Step| match plan(step).filter(|_| !step.played.is_capture()) {
        Some(Plan::TakesOpenFile { file }) => Some(file),
        _ => None,
    };
    let file =
        file_taken(case.best.first()).filter(|_| file_taken(case.played.first()).is_none())?;
    let cause = Cause::CedesFile { side: answer.before.turn(), file };
    differs(10 * i32::from(file_taken(answer) == Some(file)), cause, ChessTheme::PieceActivity)
}

fn is_forcing(line: &Continuation) -> bool {
    line.first().after.is_check() || reason(line).is_some_and(|reason| reason.is_forcing())
}

/// How many checks in a row begin `line`.
fn checks(line: &Continuation) -> usize {
    line.steps().step_by(2).take_while(|step| step.after.is_check()).count()
}
