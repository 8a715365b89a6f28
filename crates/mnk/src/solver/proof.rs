//! What a search has proved of one position, and what the proof relies on.

use super::position::{Line, NOWHERE, Position, Role};
use crate::set::Set;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Proof<const N: usize> {
    /// The most moves that the attacker needs, or `None` if the defender holds.
    pub wins_in: Option<u8>,
    /// The attacker's win uses no other cells. The defender holds even if given no others.
    pub zone: Set<N>,
    /// In a win, the most moves that the defender gets to make without being forced.
    pub free_moves: u8,
    /// A move that succeeds, or else the one that resists longest; [`NOWHERE`] if none was tried.
    pub best: u16,
    /// The logarithm of the nodes that it took.
    pub effort: u8,
}

impl<const N: usize> Proof<N> {
    pub fn win(moves: u8, zone: Set<N>, best: usize) -> Self {
        Self { wins_in: Some(moves), zone, best: best as u16, ..Self::default() }
    }

    pub fn hold(zone: Set<N>) -> Self {
        Self { zone, best: NOWHERE, ..Self::default() }
    }

    pub fn suits(&self, role: Role) -> bool {
        self.wins_in.is_some() == (role == Role::Attacker)
    }

    /// The cells where one more mark might give the defender a threat during a win in `moves`.
    ///
    /// Besides that mark, a line can gain only the free moves, and forced blocks inside the zone.
    pub fn counterplay(&self, position: &Position<N>, moves: u8) -> Set<N> {
        let matters = |line: &&Line<N>| {
            let blocks = (line.cells & self.zone).members().count();
            let marks = 1 + usize::from(self.free_moves) + blocks;
            line.size <= moves && usize::from(line.size) <= marks + 1
        };
        position.defence.iter().filter(matters).fold(Set::EMPTY, |cells, line| cells | line.cells)
    }

    pub fn relying_on(self, cells: Set<N>) -> Self {
        Self { zone: self.zone | cells, ..self }
    }
}
