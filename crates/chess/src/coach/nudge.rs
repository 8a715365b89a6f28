//! The first half of a hint.

use shakmaty::{Chess, Move, Position};

use super::material::exchange_gain;
use super::tactics::{self, Motif, Threat};
use crate::game::after;
use crate::words::role_name;

/// Names the piece to move and the theme, but not the square to move to.
pub fn nudge(position: &Chess, best: Move) -> String {
    let from = best.from().map(|square| format!(" on {square}")).unwrap_or_default();
    let piece = format!("Look at your {}{from}.", role_name(best.role()));
    match theme(position, best) {
        Some(theme) => format!("{theme}. {piece}"),
        None => piece,
    }
}

fn theme(position: &Chess, best: Move) -> Option<String> {
    let next = after(position, best);
    let threat = tactics::threat(position);
    let theme = match tactics::motif(position, best) {
        _ if next.is_checkmate() => "You have mate in one",
        _ if position.is_check() => "You are in check",
        _ if matches!(threat, Some(Threat::Mate(_))) => "Your opponent threatens mate",
        _ if best.is_promotion() => "A pawn can promote",
        _ if best.is_capture() && exchange_gain(position, best.to()) > 0 => {
            "There is something to take"
        }
        Some(Motif::Fork(..)) => "There is a fork",
        Some(Motif::Pin { .. } | Motif::Skewer { .. }) => "Two enemy pieces stand on one line",
        Some(Motif::Discovery(_) | Motif::DoubleCheck) => "One of your pieces masks another",
        None if next.is_check() => "Go through your checks",
        None if best.is_capture() => "Go through your captures",
        None if best.is_castle() => "Think of your king's safety",
        None => {
            let Threat::Capture(square, role) = threat? else { return None };
            let piece = if best.from() == Some(square) {
                "A piece".into()
            } else {
                format!("Your {} on {square}", role_name(role))
            };
            return Some(format!("{piece} is under attack"));
        }
    };
    Some(theme.to_owned())
}
