//! One piece from when it appears until it locks: gravity and lock delay.

use super::{Key, MS, Micros};
use crate::motion::{Falling, Step};
use crate::srs::kick;
use crate::{Board, Pose, Rules};

const CLASSIC_FALL: Micros = 300 * MS;
/// The guideline's (0.8 − 0.007 n)ⁿ seconds a row, for levels n + 1 from 1 to 20.
const MODERN_FALLS: [Micros; 20] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
];
const LOCK_DELAY: Micros = 500 * MS;
const LOCK_RESETS: u8 = 15;
/// The kicks upward that one piece may have, so that it cannot climb a wall for ever.
const LIFTS: u8 = 30;

/// How a piece falls by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Gravity {
    a_row: Micros,
    /// Without it a piece locks when it next fails to fall.
    lock_delay: Option<Micros>,
}

impl Gravity {
    pub fn of(rules: Rules, level: u32) -> Option<Self> {
        match rules {
            Rules::Classic => Some(Self { a_row: CLASSIC_FALL, lock_delay: None }),
            Rules::Research { .. } => None,
            Rules::Modern => {
                let a_row = MODERN_FALLS[(level as usize).clamp(1, MODERN_FALLS.len()) - 1];
                Some(Self { a_row, lock_delay: Some(LOCK_DELAY) })
            }
        }
    }

    /// A row in `ms`, and as long again to lock; none for 0.
    pub fn gentle(ms: u16) -> Option<Self> {
        let a_row = Micros::from(ms) * MS;
        (ms > 0).then_some(Self { a_row, lock_delay: Some(a_row) })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Flight {
    pub piece: Falling,
    rules: Rules,
    gravity: Option<Gravity>,
    next_fall: Micros,
    grounded: bool,
    /// Set once the piece has touched down since it last reached a new depth.
    lock_at: Option<Micros>,
    resets: u8,
    lifts: u8,
    lowest: i8,
}

impl Flight {
    pub fn new(
        pose: Pose,
        rules: Rules,
        gravity: Option<Gravity>,
        board: &Board,
        now: Micros,
    ) -> Self {
        let piece = Falling::new(pose);
        let (grounded, lock_at, lowest) = (false, None, i8::MAX);
        let mut flight = Self {
            piece,
            rules,
            gravity,
            next_fall: 0,
            grounded,
            lock_at,
            resets: 0,
            lifts: 0,
            lowest,
        };
        flight.set_gravity(gravity, board, now);
        flight
    }

    pub fn set_gravity(&mut self, gravity: Option<Gravity>, board: &Board, now: Micros) {
        self.gravity = gravity;
        self.restart_fall(now);
        self.arrive(self.piece, board, now);
    }

    /// Whether the piece has rested on something at its present depth.
    pub fn has_landed(&self) -> bool {
        self.lock_at.is_some()
    }

    /// When it next falls or locks by itself.
    pub fn next_event(&self) -> Option<Micros> {
        match self.gravity?.lock_delay {
            Some(_) if self.grounded => self.lock_at,
            _ => Some(self.next_fall),
        }
    }

    /// Does what is due at `now`. Returns false if that is to lock.
    pub fn fall(&mut self, board: &Board, now: Micros) -> bool {
        self.restart_fall(now);
        self.step(Step::Down, board, now)
    }

    /// Lets it fall until `until`. Returns false if it locks before then.
    pub fn coast(&mut self, board: &Board, until: Micros) -> bool {
        while let Some(due) = self.next_event().filter(|&due| due <= until) {
            if !self.fall(board, due) {
                return false;
            }
        }
        true
    }

    /// Does what one tap of a key that steers does. Returns how many steps the piece took.
    pub fn tap(&mut self, key: Key, board: &Board, now: Micros) -> u64 {
        let (step, most) = match key {
            Key::Left => (Step::Left, 1),
            Key::Right => (Step::Right, 1),
            Key::SoftDrop => (Step::Down, 1),
            Key::Clockwise => (Step::Clockwise, 1),
            Key::Anticlockwise => (Step::Anticlockwise, 1),
            Key::HalfTurn => (Step::HalfTurn, 1),
            _ if self.rules == Rules::Classic => return 0,
            Key::LeftWall => (Step::Left, u64::MAX),
            Key::RightWall => (Step::Right, u64::MAX),
            Key::Floor => (Step::Down, u64::MAX),
            Key::HardDrop | Key::Hold | Key::Undo => return 0,
        };
        (0..most).take_while(|_| self.step(step, board, now)).count() as u64
    }

    /// Takes a step, and tells whether it could.
    pub fn step(&mut self, step: Step, board: &Board, now: Micros) -> bool {
        let hovers = matches!(self.rules, Rules::Research { .. }) && step == Step::Down;
        let Some(after) = self.piece.stepped(step, self.rules, board).filter(|_| !hovers) else {
            return false;
        };
        if self.is_lifted_to(after.pose) {
            if self.lifts == LIFTS {
                return false;
            }
            self.lifts += 1;
        }
        if let Some(delay) = self.lock_delay() {
            if step == Step::Down || self.grounded {
                self.restart_fall(now);
            }
            if step != Step::Down && self.has_landed() && self.resets < LOCK_RESETS {
                self.resets += 1;
                self.lock_at = Some(now + delay);
            }
        }
        self.arrive(after, board, now);
        true
    }

    fn arrive(&mut self, piece: Falling, board: &Board, now: Micros) {
        let was_grounded = self.grounded;
        (self.piece, self.grounded) = (piece, !board.fits(piece.pose.moved(0, -1)));
        let bottom = piece.placement().bottom();
        if bottom < self.lowest {
            (self.lowest, self.resets, self.lock_at) = (bottom, 0, None);
        }
        if let Some(delay) = self.lock_delay().filter(|_| self.grounded) {
            self.lock_at = match self.lock_at {
                Some(due) if was_grounded || self.resets == LOCK_RESETS => Some(due.max(now)),
                _ => Some(now + delay),
            };
        }
    }

    fn is_lifted_to(&self, after: Pose) -> bool {
        let before = self.piece.pose;
        self.rules == Rules::Modern
            && after.y > before.y + kick(before.piece, before.rotation, after.rotation, 0).1
    }

    fn lock_delay(&self) -> Option<Micros> {
        self.gravity?.lock_delay
    }

    fn restart_fall(&mut self, now: Micros) {
        self.next_fall = now + self.gravity.map_or(0, |gravity| gravity.a_row);
    }
}
