//! Faults that can be counted: a mate, a draw or material, given away or let slip.

use parlor_base::{Colour, Ending, Message, TurnGame, message, messages};
use shakmaty::attacks::between;
use shakmaty::{Position, Role, Square};

use super::fault::{Case, Fault, arrow, circle, numbered};
use crate::ending::STALEMATE;
use crate::motifs::mate::{self, mate_in_one};
use crate::motifs::material::{self, Gain, exchange_gain, value};
use crate::motifs::means::{Means, means, takes_outright, victim};
use crate::motifs::reasons::{mating, winning};
use crate::motifs::safety::{attackers, guards};
use crate::motifs::tactics::Motif;
use crate::motifs::themes::themes;
use crate::motifs::{ChessTheme, Continuation, Man, Step};

/// The most moves of a mate that a sentence spells out.
const SPELLED_PLIES: usize = 9;
const EARLY_PLIES: usize = 4;

messages! {
    /// What the move played does wrong.
    enum Cause {
        Draw { ending: Ending } = "chess-cause-draw",
        MissesMate { moves: u32 } = "chess-cause-misses-mate",
        MissesCapture { prey: Man } = "chess-cause-misses-capture",
        MissesRecapture { square: Square } = "chess-cause-misses-recapture",
        MissesTactic { tactic: Message } = "chess-cause-misses-tactic",
        MissesMaterial = "chess-cause-misses-material",
        MissesRestitution = "chess-cause-misses-restitution",
        WrongCapture = "chess-cause-wrong-capture",
        IgnoresMate { square: Square } = "chess-cause-ignores-mate",
        AllowsMate = "chess-cause-allows-mate",
        WalksIntoMate = "chess-cause-walks-into-mate",
        TakesGuarded { taker: Role, prey: Man } = "chess-cause-takes-guarded",
        TakesPoisoned { prey: Man } = "chess-cause-takes-poisoned",
        Offers { man: Man } = "chess-cause-offers",
        LeavesAttacked { man: Man } = "chess-cause-leaves-attacked",
        Unprotects { man: Man } = "chess-cause-unprotects",
        Weakens { man: Man } = "chess-cause-weakens",
        OpensLine { attacker: Role, man: Man } = "chess-cause-opens-line",
        IgnoresThreat { threat: Message } = "chess-cause-ignores-threat",
        StepsInto { man: Man, tactic: Message } = "chess-cause-steps-into",
        Abandons { piece: Role, square: Square } = "chess-cause-abandons",
        Overlooks { tactic: Message } = "chess-cause-overlooks",
        Allows { answer: Message } = "chess-cause-allows",
        Loses { man: Man } = "chess-cause-loses",
    }
}

/// The fault, if it ends the game or decides a mate that `mate_of` counts.
pub fn decisive(case: &Case, mate_of: fn(&Continuation) -> Option<u32>) -> Option<Fault> {
    let next = case.played.after_first();
    if let Some(ending) = next.outcome().map(|outcome| outcome.reason).or(next.claimable_draw()) {
        let theme =
            if ending == STALEMATE { ChessTheme::Stalemate } else { ChessTheme::AllowedDraw };
        return Some(Fault::new(Cause::Draw { ending }, theme));
    }
    // While the mover is still ahead, whatever the opponent can do is not the point.
    if let Some(moves) = mate_of(&case.best).filter(|_| case.played.score > -1.0) {
        let fault = Fault::new(Cause::MissesMate { moves }, ChessTheme::MissedMate);
        return Some(fault.with_themes(themes(&case.best)));
    }
    case.reply.as_ref().filter(|reply| mate_of(reply).is_some()).map(|reply| mated(case, reply))
}

fn mated(case: &Case, reply: &Continuation) -> Fault {
    let (played, answer) = (case.played.first(), reply.first());
    let stood =
        played.passed().as_ref().and_then(mate_in_one).filter(|&mate| mate == answer.played);
    let cause = match stood {
        Some(threat) => Cause::IgnoresMate { square: threat.to() },
        None if was_threatened(case, reply) => ignores(answer),
        None if played.played.role() == Role::King => Cause::WalksIntoMate,
        None => abandoned(played, answer).unwrap_or(Cause::AllowsMate),
    };
    let ignored = matches!(cause, Cause::IgnoresMate { .. } | Cause::IgnoresThreat { .. });
    let (plies, last) = (reply.steps().count(), reply.steps().last().unwrap_or(answer));
    let line = numbered(reply, SPELLED_PLIES);
    let sequel = match mate::pattern(last.after) {
        _ if plies > SPELLED_PLIES || !last.after.is_checkmate() => {
            mating(reply).map(|reason| message!("chess-sequel", line, reason))
        }
        Some(pattern) => Some(message!("chess-sequel-named-mate", line, pattern = pattern.name())),
        None => Some(message!("chess-sequel-mate", line)),
    };
    let shapes = vec![arrow(answer.from(), answer.to(), Colour::Red)];
    let at_stake = Vec::from_iter(played.after.board().king_of(played.before.turn()));
    Fault { sequel, plies, shapes, at_stake, ..Fault::new(cause, ChessTheme::AllowedMate) }
        .with_themes(ignored.then_some(ChessTheme::IgnoredThreat))
        .with_themes(themes(reply))
}

/// The fault, if at least `least` pawns' worth lies between the ends of the two lines.
pub fn material(case: &Case, least: i32) -> Option<Fault> {
    let (in_fact, at_best) = (material::net(&case.played), material::net(&case.best));
    if at_best - in_fact < least {
        return None;
    }
    let lost = || loss(case).filter(|_| in_fact < 0 || at_best > 0);
    let missed = || missed_gain(case).filter(|_| at_best > 0);
    // The advice shows what was missed, so a piece that is given away besides is told here.
    let given = case.reply.as_ref().and_then(material::outcome).map_or(0, |gain| gain.amount);
    if -in_fact >= at_best || given.min(-in_fact) >= 2 {
        lost().or_else(missed)
    } else {
        missed().or_else(lost)
    }
}

/// The fault, if material soon changes hands in one line alone, though the ends of both are level.
pub fn early_material(case: &Case) -> Option<Fault> {
    let wins = |line: &Continuation| {
        material::gain(line).is_some_and(|gain| gain.loot.is_some() && gain.plies <= EARLY_PLIES)
    };
    let is_lost = case.reply.as_ref().is_some_and(wins) && material::net(&case.played) < 0;
    let is_missed = wins(&case.best) && !wins(&case.played);
    is_lost.then(|| loss(case)).flatten().or_else(|| missed_gain(case).filter(|_| is_missed))
}

fn missed_gain(case: &Case) -> Option<Fault> {
    let (gain, best) = (material::outcome(&case.best)?, case.best.first());
    let steps = Vec::from_iter(case.best.steps().take(gain.plies));
    let played = case.played.first();
    let (cause, theme) = match (best.taken(), means(&steps)) {
        _ if let Some(moves) = case.best.near_mate() => {
            (Cause::MissesMate { moves }, ChessTheme::MissedMate)
        }
        (Some(_), _) if played.played.is_capture() && played.to() == best.to() => {
            (Cause::WrongCapture, ChessTheme::MissedWin)
        }
        (Some(prey), None) if gain.loot.is_none() && case.best.is_recapture() => {
            (Cause::MissesRecapture { square: prey.square }, ChessTheme::MissedCapture)
        }
        (Some(prey), None) if takes_outright(&steps) => {
            (Cause::MissesCapture { prey }, ChessTheme::MissedCapture)
        }
        _ if gain.loot.is_none() => (Cause::MissesRestitution, ChessTheme::MissedWin),
        (_, Some((_, means))) => {
            (Cause::MissesTactic { tactic: tactic(means) }, ChessTheme::MissedWin)
        }
        (_, None) => (Cause::MissesMaterial, ChessTheme::MissedWin),
    };
    let used = means(&steps).filter(|_| gain.loot.is_some()).map(|(_, means)| means.theme());
    // Half of an exchange would look like a piece that is given away.
    let captures = case.reply.iter().flat_map(Continuation::steps);
    let plies = captures.take_while(|step| step.played.is_capture()).count().max(1);
    let sequel = case.reply.as_ref().map(|reply| {
        message!("chess-sequel-answer", side = played.after.turn(), line = numbered(reply, plies))
    });
    Some(Fault { sequel, plies, ..Fault::new(cause, theme) }.with_themes(used))
}

fn loss(case: &Case) -> Option<Fault> {
    let reply = case.reply.as_ref()?;
    let lost_anyway = reply.first().taken().filter(|&man| gives_up(&case.best, man));
    let Gain { loot, plies, amount } =
        material::outcome_above(reply, lost_anyway.map_or(0, |man| value(man.role)))?;
    let (loot, steps) = (loot?, Vec::from_iter(reply.steps().take(plies)));
    let (played, answer, means) = (case.played.first(), steps[0], means(&steps));
    let prey = victim(&steps);
    let (cause, theme) = match (answer.taken(), prey) {
        (Some(man), _) if lost_anyway.is_none() && means.is_none() && takes_outright(&steps) => {
            left_to_be_taken(played, man)
        }
        _ => combination_allowed(case, reply, means.map(|(_, means)| means), prey)?,
    };
    let is_slight = amount == 1 && prey.is_some_and(|man| man.role == Role::Pawn);
    let chief = match theme {
        ChessTheme::HangingPiece | ChessTheme::LostMaterial if is_slight => ChessTheme::LostPawn,
        theme => theme,
    };
    let mut shapes = vec![arrow(answer.from(), answer.to(), Colour::Red)];
    shapes.extend(prey.map(|man| circle(man.square, Colour::Red)));
    let mut at_stake = Vec::from_iter(prey.map(|man| man.square));
    if let Some((0, Means::Pattern { motif })) = means {
        let (by, aims) = motif.aim();
        at_stake.extend(&aims);
        shapes.extend(aims.into_iter().map(|aim| arrow(by, aim, Colour::Yellow)));
    }
    let (line, reason) = (numbered(reply, plies), winning(&steps, loot));
    let sequel = Some(message!("chess-sequel", line, reason));
    let fault = Fault { sequel, plies, shapes, at_stake, ..Fault::new(cause, chief) };
    Some(fault.with_themes(means.map(|(_, means)| means.theme())))
}

/// Whether `line` lets `man` be taken at once, and takes nothing for it.
fn gives_up(line: &Continuation, man: Man) -> bool {
    line.steps().take(3).map(Step::taken).eq([None, Some(man), None])
}

/// Why `man` can simply be taken after `played`.
fn left_to_be_taken(played: Step, man: Man) -> (Cause, ChessTheme) {
    let was_attacked = match played.passed() {
        Some(passed) => exchange_gain(&passed, man.square) > 0,
        None => attackers(played.before.board(), man.square).any(),
    };
    let cause = match played.taken() {
        Some(prey) if man.square == played.to() => {
            return (Cause::TakesGuarded { taker: man.role, prey }, ChessTheme::BadTrade);
        }
        _ if man.square == played.to() => Cause::Offers { man },
        _ if was_attacked => return (Cause::LeavesAttacked { man }, ChessTheme::IgnoredThreat),
        _ => exposed(played, man).unwrap_or(Cause::Loses { man }),
    };
    (cause, ChessTheme::HangingPiece)
}

/// How `played` made another of its own men less safe, if it did.
fn exposed(played: Step, man: Man) -> Option<Cause> {
    let (before, after) = (played.before.board(), played.after.board());
    if man.square == played.to() || before.role_at(man.square) != Some(man.role) {
        return None;
    }
    let mut let_in = attackers(after, man.square).into_iter();
    if let Some(by) = let_in.find(|&by| between(by, man.square).contains(played.from())) {
        return Some(Cause::OpensLine { attacker: after.role_at(by)?, man });
    }
    match (guards(before, man.square).count(), guards(after, man.square).count()) {
        (1.., 0) => Some(Cause::Unprotects { man }),
        (then, now) => (now < then).then_some(Cause::Weakens { man }),
    }
}

fn combination_allowed(
    case: &Case,
    reply: &Continuation,
    means: Option<Means>,
    prey: Option<Man>,
) -> Option<(Cause, ChessTheme)> {
    let (played, answer) = (case.played.first(), reply.first());
    if was_threatened(case, reply) {
        return Some((ignores(answer), ChessTheme::IgnoredThreat));
    }
    let moved = Man::on(played.after.board(), played.to())?;
    let is_aimed_at = match means {
        Some(Means::Pattern { motif }) => motif.aim().1.contains(&moved.square),
        _ => false,
    };
    let is_caught = is_aimed_at || prey == Some(moved);
    let cause = match (played.taken(), means) {
        (Some(prey), _) if is_caught && value(prey.role) < value(moved.role) => {
            Some(Cause::TakesPoisoned { prey })
        }
        (None, Some(means)) if is_caught => {
            Some(Cause::StepsInto { man: moved, tactic: tactic(means) })
        }
        _ => prey.and_then(|man| exposed(played, man)).or_else(|| abandoned(played, answer)),
    };
    let overlooked = means.map(|means| Cause::Overlooks { tactic: tactic(means) });
    let allowed = || Cause::Allows { answer: answer.name().to_string().into() };
    let cause = cause.or(overlooked).unwrap_or_else(allowed);
    let plain = match cause {
        Cause::Unprotects { .. } | Cause::Weakens { .. } | Cause::OpensLine { .. } => {
            ChessTheme::HangingPiece
        }
        _ => ChessTheme::LostMaterial,
    };
    Some((cause, means.map_or(plain, Means::theme)))
}

/// Whether the answer would have won something even if the move had not been played.
fn was_threatened(case: &Case, reply: &Continuation) -> bool {
    case.threat.as_ref().is_some_and(|threat| {
        threat.first().played == reply.first().played
            && match reply.mate_in() {
                Some(_) => threat.mate_in().is_some(),
                None => material::outcome(threat).is_some(),
            }
    })
}

fn ignores(answer: Step) -> Cause {
    Cause::IgnoresThreat { threat: answer.name().to_string().into() }
}

/// The man that moved had kept the answer off its square.
fn abandoned(played: Step, answer: Step) -> Option<Cause> {
    let (square, us) = (answer.to(), played.before.turn());
    let board = answer.after.board();
    let is_free = (board.attacks_to(square, us, board.occupied()) & !board.kings()).is_empty();
    let was_watched = played.before.board().attacks_from(played.from()).contains(square);
    (was_watched && is_free && square != played.to() && played.played.role() != Role::King)
        .then_some(Cause::Abandons { piece: played.played.role(), square })
}

/// What to call `means` without giving its move away.
pub fn tactic(means: Means) -> Message {
    match means {
        Means::Pattern { motif: Motif::MateThreat { .. } } => message!("chess-tactic-mate-threat"),
        _ => means.theme().name(),
    }
}
