//! By what means a line wins its material. A pattern counts only if the line cashes it in.

use parlor_base::messages;
use shakmaty::{Position, Role, Square};

use super::devices::{Device, devices};
use super::material::{exchange_gain, value};
use super::safety::{guards, pinner};
use super::tactics::{Motif, motifs};
use super::{ChessTheme, Man, Step};

messages! {
    /// What makes a line work.
    #[derive(Copy)]
    pub enum Means {
        Pattern { motif: Motif } = "chess-pattern",
        Device { device: Device } = "chess-device",
        PinnedGuard { guard: Man, by: Square } = "chess-uses-pinned-guard",
        PinnedPrey { prey: Man, by: Square } = "chess-attacks-pinned",
        Promotion { square: Square } = "chess-queens",
    }
}

impl Means {
    pub fn theme(self) -> ChessTheme {
        match self {
            Self::Pattern { motif } => motif.theme(),
            Self::Device { device } => device.theme(),
            Self::PinnedGuard { .. } | Self::PinnedPrey { .. } => ChessTheme::Pin,
            Self::Promotion { .. } => ChessTheme::Promotion,
        }
    }
}

/// The first means by which `steps` win what they do, and the index of the move that employs it.
pub fn means(steps: &[Step]) -> Option<(usize, Means)> {
    let (first, devices) = (steps[0], devices(steps));
    let at = |index: usize| {
        let rest = &steps[index..];
        let motif = motifs(rest[0]).into_iter().find(|&motif| is_cashed(motif, rest));
        let device = devices.iter().find(|&&(at, device)| at == index && explains(device));
        let promotion =
            rest[0].played.promotion().map(|_| Means::Promotion { square: rest[0].to() });
        let means = motif.map(|motif| Means::Pattern { motif });
        let means = means.or(device.map(|&(_, device)| Means::Device { device }));
        Some((index, means.or_else(|| pin_used(rest)).or(promotion)?))
    };
    if takes_outright(steps) {
        return pin_used(&[first]).map(|means| (0, means));
    }
    (0..steps.len()).step_by(2).find_map(at)
}

/// Whether the first move simply takes a piece, or the most that the line does.
pub fn takes_outright(steps: &[Step]) -> bool {
    let worth = |step: &Step| step.played.capture().map_or(0, value);
    let gain = worth(&steps[0]) - exchange_gain(steps[0].after, steps[0].to());
    let later = steps.iter().step_by(2).skip(1).filter(|step| step.to() != steps[0].to());
    gain >= value(Role::Knight)
        || gain > 0 && later.map(worth).all(|other| other <= worth(&steps[0]))
}

fn explains(device: Device) -> bool {
    !matches!(device, Device::Clearance { .. })
}

/// The men that the side which starts `steps` takes after its first move, where they stood then.
fn fallen(steps: &[Step]) -> Vec<Man> {
    let origin = |index: usize| {
        let man = steps[index].taken()?;
        let answers = steps[..index].iter().skip(1).step_by(2).rev();
        Some(Man { square: answers.fold(man.square, |at, answer| answer.origin(at)), ..man })
    };
    (2..steps.len()).step_by(2).filter_map(origin).collect()
}

/// The chief man that `steps` win, where it stood before them. Men that are only traded are passed over.
pub fn victim(steps: &[Step]) -> Option<Man> {
    let mut taken = Vec::from_iter(steps[0].taken().into_iter().chain(fallen(steps)));
    for given in steps.iter().skip(1).step_by(2).filter_map(|answer| answer.played.capture()) {
        if let Some(at) = taken.iter().position(|man| value(man.role) == value(given)) {
            taken.remove(at);
        }
    }
    taken.into_iter().max().and_then(|man| Man::on(steps[0].before.board(), man.square))
}

fn is_cashed(motif: Motif, steps: &[Step]) -> bool {
    let (fallen, (by, aims)) = (fallen(steps), motif.aim());
    let is_taken_at_once = steps.get(1).is_some_and(|answer| answer.to() == by);
    let aim_falls = fallen.iter().any(|man| aims.contains(&man.square));
    match motif {
        Motif::MateThreat { .. } | Motif::DoubleCheck { .. } | Motif::DiscoveredCheck { .. } => {
            !is_taken_at_once && !fallen.is_empty()
        }
        // While the uncovered attack is answered, the man that moved may do the taking.
        Motif::Discovery { .. } => {
            aim_falls
                || steps
                    .get(2)
                    .is_some_and(|next| next.taken().is_some() && next.from() == steps[0].to())
        }
        Motif::Fork { .. } | Motif::Skewer { .. } | Motif::Pin { .. } => aim_falls,
    }
}

/// A pin that was already there, and lets the first of `steps` take or attack with impunity.
fn pin_used(steps: &[Step]) -> Option<Means> {
    let (step, board) = (steps[0], steps[0].after.board());
    let pinned = |at: Square| Some((Man::on(board, at)?, pinner(board, at)?));
    if step.played.is_capture() && exchange_gain(step.after, step.to()) == 0 {
        let mut guards = (guards(step.before.board(), step.to()) & !board.kings()).into_iter();
        // A pinned man may still take its pinner.
        let held = |at| pinned(at).filter(|&(_, by)| by != step.to());
        let (guard, by) = guards.find_map(held).filter(|_| !step.after.is_check())?;
        return Some(Means::PinnedGuard { guard, by });
    }
    let attacked = board.attacks_from(step.to());
    let mut prey = fallen(steps).into_iter().filter(|man| man.role != Role::Pawn);
    let (prey, by) =
        prey.find_map(|man| pinned(man.square).filter(|_| attacked.contains(man.square)))?;
    Some(Means::PinnedPrey { prey, by })
}
