//! Garbage that waits to enter a board.

use parlor_base::Rng;

use crate::{Board, WIDTH};

/// The most rows that enter after one piece.
pub(crate) const MOST_AT_ONCE: u8 = 8;
/// More attacks than this would fill any board; the surplus joins the last.
const MOST_ATTACKS: usize = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Attack {
    rows: u8,
    hole: u8,
}

/// Attacks received, oldest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Garbage {
    attacks: [Attack; MOST_ATTACKS],
    count: usize,
    holes: Rng,
}

impl Garbage {
    pub fn new(holes: Rng) -> Self {
        Self { attacks: Default::default(), count: 0, holes }
    }

    pub fn rows(&self) -> u8 {
        self.attacks[..self.count].iter().fold(0, |rows, attack| rows.saturating_add(attack.rows))
    }

    pub fn receive(&mut self, rows: u8) {
        if rows == 0 {
            return;
        }
        self.count = MOST_ATTACKS.min(self.count + 1);
        let last = &mut self.attacks[self.count - 1];
        *last =
            Attack { rows: last.rows.saturating_add(rows), hole: self.holes.below(WIDTH) as u8 };
    }

    /// Spends an attack on what waits, and returns the rest of it.
    pub fn cancel(&mut self, mut attack: u8) -> u8 {
        while let Some(cancelled) = self.take(attack) {
            attack -= cancelled.rows;
        }
        attack
    }

    /// Lets in what may enter now. Returns how many rows did, and whether the stack had room.
    pub fn enter(&mut self, board: &mut Board) -> (u8, bool) {
        let (mut entered, mut had_room) = (0, true);
        while let Some(Attack { rows, hole }) = self.take(MOST_AT_ONCE - entered) {
            had_room &= board.add_garbage(rows.into(), hole.into());
            entered += rows;
        }
        (entered, had_room)
    }

    /// Up to `most` rows of the oldest attack.
    fn take(&mut self, most: u8) -> Option<Attack> {
        let oldest = self.attacks[..self.count].first_mut().filter(|_| most > 0)?;
        let taken = Attack { rows: oldest.rows.min(most), ..*oldest };
        oldest.rows -= taken.rows;
        if oldest.rows == 0 {
            self.attacks.rotate_left(1);
            self.count -= 1;
        }
        Some(taken)
    }
}
