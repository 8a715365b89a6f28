//! The tactics that take three moves to show: one that prepares, the answer, and the blow.

use parlor_base::messages;
use shakmaty::attacks::between;
use shakmaty::{Position, Role, Square};

use super::material::value;
use super::safety::{attackers, guards, is_in_danger, is_loose, is_trapped};
use super::{ChessTheme, Man, Step};

messages! {
    /// How a move prepares the blow after it. `square` is where that falls.
    #[derive(Copy)]
    pub enum Device {
        Trap { prey: Man } = "chess-traps",
        Skewer { front: Man, behind: Man } = "chess-skewer",
        Discovery { by: Square, target: Man } = "chess-discovery",
        Deflection { guard: Man, square: Square } = "chess-deflects",
        Attraction { lured: Man, square: Square } = "chess-attracts",
        RemovesGuard { guard: Man, square: Square } = "chess-removes-guard",
        Interference { guard: Man, square: Square } = "chess-interferes",
        XRay { through: Man, square: Square } = "chess-x-rays",
        Clearance { follower: Man, square: Square } = "chess-clears",
    }
}

impl Device {
    pub fn theme(self) -> ChessTheme {
        match self {
            Self::Trap { .. } => ChessTheme::TrappedPiece,
            Self::Skewer { .. } => ChessTheme::Skewer,
            Self::Discovery { .. } => ChessTheme::DiscoveredAttack,
            Self::Deflection { .. } => ChessTheme::Deflection,
            Self::Attraction { .. } => ChessTheme::Attraction,
            Self::RemovesGuard { .. } => ChessTheme::CapturingDefender,
            Self::Interference { .. } => ChessTheme::Interference,
            Self::XRay { .. } => ChessTheme::XRayAttack,
            Self::Clearance { .. } => ChessTheme::Clearance,
        }
    }
}

/// Every device of a line, each with the index of the move that prepares it.
pub fn devices(steps: &[Step]) -> Vec<(usize, Device)> {
    let found = steps.windows(3).enumerate().step_by(2).flat_map(|(index, moves)| {
        let play = Play { setup: moves[0], answer: moves[1], blow: moves[2] };
        let all = [
            play.trap(),
            play.skewer(),
            play.discovery(),
            play.deflection(),
            play.attraction(steps.get(index + 4)),
            play.guard_removed(),
            play.interference(),
            play.x_ray(),
            play.clearance(),
        ];
        all.into_iter().flatten().map(move |device| (index, device))
    });
    found.collect()
}

#[derive(Clone, Copy)]
struct Play<'a> {
    setup: Step<'a>,
    answer: Step<'a>,
    blow: Step<'a>,
}

impl Play<'_> {
    /// What the blow takes, unless that is the man that has just answered.
    fn bystander(self) -> Option<Man> {
        self.blow.taken().filter(|taken| taken.square != self.answer.to())
    }

    fn trap(self) -> Option<Device> {
        let square = self.answer.origin(self.blow.taken()?.square);
        let prey = Man::on(self.answer.before.board(), square)?;
        let was_trapped = || self.setup.passed().is_some_and(|passed| is_trapped(&passed, square));
        (is_trapped(self.answer.before, square) && !was_trapped()).then_some(Device::Trap { prey })
    }

    fn skewer(self) -> Option<Device> {
        let (front, behind) = (self.answer.mover(), self.bystander()?);
        let is_skewer = between(self.blow.from(), behind.square).contains(front.square)
            && value(front.role) > value(behind.role)
            && is_in_danger(self.blow.before.board(), behind.square)
            && !self.blow.after.is_checkmate();
        is_skewer.then_some(Device::Skewer { front, behind })
    }

    fn discovery(self) -> Option<Device> {
        let (by, target) = (self.blow.from(), self.bystander()?);
        let is_uncovered = between(by, target.square).contains(self.setup.from())
            && ![by, target.square].contains(&self.setup.to())
            && !self.setup.played.is_castle();
        is_uncovered.then_some(Device::Discovery { by, target })
    }

    fn deflection(self) -> Option<Device> {
        let Self { setup, answer, blow } = self;
        let (guard, square) = (answer.mover(), blow.to());
        let worth = |role: Option<Role>| role.map_or(0, value);
        let watched = answer.before.board().attacks_from(guard.square);
        let held_pawn = blow.played.is_promotion()
            && guard.square.file() == square.file()
            && watched.contains(blow.from());
        let is_deflection = blow.played.is_conversion()
            && worth(blow.played.capture()) <= value(blow.played.role())
            && worth(setup.played.capture()) < i32::from(setup.played.role())
            && ![setup.to(), answer.to()].contains(&square)
            && (answer.to() == setup.to() || setup.after.is_check())
            && (watched.contains(square) || held_pawn)
            && !answer.after.board().attacks_from(answer.to()).contains(square);
        is_deflection.then_some(Device::Deflection { guard, square })
    }

    /// A king has only to be checked where it was drawn to; a queen or a rook must fall there.
    fn attraction(self, sequel: Option<&Step>) -> Option<Device> {
        let (lured, square) = (self.answer.mover(), self.setup.to());
        let is_lured = self.answer.to() == square
            && lured.role >= Role::Rook
            && self.blow.to() != square
            && attackers(self.blow.after.board(), square).contains(self.blow.to())
            && (lured.role == Role::King || sequel.is_some_and(|next| next.to() == square));
        is_lured.then_some(Device::Attraction { lured, square })
    }

    fn guard_removed(self) -> Option<Device> {
        let (guard, square) = (self.setup.taken()?, self.blow.to());
        let falls = self.bystander().is_some_and(|taken| {
            value(taken.role) <= value(self.blow.played.role())
                && self.blow.played.role() != Role::King
                && is_loose(self.blow.before.board(), square)
        });
        let was_guard = self.setup.before.board().attacks_from(guard.square).contains(square);
        (was_guard && (falls || self.blow.after.is_checkmate()))
            .then_some(Device::RemovesGuard { guard, square })
    }

    /// Either side's man may be the one that comes between.
    fn interference(self) -> Option<Device> {
        let square = self.bystander()?.square;
        let cut_off = |step: Step| {
            let board = step.before.board();
            let mut guards = (guards(board, square) & board.sliders()).into_iter();
            let is_cut =
                |&at: &Square| at != step.from() && between(at, square).contains(step.to());
            Man::on(board, guards.find(is_cut)?)
        };
        let guard = cut_off(self.setup).or_else(|| cut_off(self.answer))?;
        is_loose(self.blow.before.board(), square).then_some(Device::Interference { guard, square })
    }

    fn x_ray(self) -> Option<Device> {
        let (through, square) = (self.answer.mover(), self.blow.to());
        let is_x_ray = [self.setup.to(), self.answer.to()] == [square; 2]
            && through.role != Role::King
            && between(self.blow.from(), square).contains(through.square);
        is_x_ray.then_some(Device::XRay { through, square })
    }

    fn clearance(self) -> Option<Device> {
        let Self { setup, answer, blow } = self;
        let (follower, square) = (blow.mover(), blow.to());
        let path = between(follower.square, square).with(square);
        let costs_something =
            !setup.played.is_capture() || is_in_danger(setup.after.board(), setup.to());
        let drove_the_king = blow.after.is_check() && answer.played.role() == Role::King;
        let is_clearance = matches!(follower.role, Role::Bishop | Role::Rook | Role::Queen)
            && !blow.played.is_capture()
            && !setup.played.is_promotion()
            && !blow.before.is_check()
            && ![follower.square, square].contains(&setup.to())
            && !drove_the_king
            && path.contains(setup.from())
            && costs_something;
        is_clearance.then_some(Device::Clearance { follower, square })
    }
}
