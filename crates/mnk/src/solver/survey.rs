//! Which moves of a position are worth trying, and in what order.

use super::position::{Position, Role};
use crate::set::Set;

/// What an attacker's line of two, three, four and more empty cells adds to the urgency of each.
const ATTACK: [u32; 4] = [16, 12, 8, 4];
/// The same for a defender's line, with the attacker to move and with the defender.
const DEFENCE: [[u32; 4]; 2] = [[16, 8, 4, 2], [32, 12, 4, 2]];

pub(super) struct Survey<const N: usize> {
    /// The cells on any line.
    pub live: Set<N>,
    /// For each cell, the cells that lie on every line through it.
    companions: [[Set<N>; 64]; N],
    urgency: [[u32; 64]; N],
}

impl<const N: usize> Survey<N> {
    /// Boxed, since hundreds of large ones would overflow the stack of a deep search.
    #[inline(never)]
    pub fn of(position: &Position<N>, mover: Role) -> Box<Self> {
        let mut survey = Box::new(Self {
            live: Set::EMPTY,
            companions: [[Set::ALL; 64]; N],
            urgency: [[0; 64]; N],
        });
        for (lines, urgencies) in
            [(&position.attack, ATTACK), (&position.defence, DEFENCE[mover as usize])]
        {
            for line in lines {
                let urgency = urgencies[usize::from(line.size).clamp(2, 5) - 2];
                survey.live |= line.cells;
                for cell in line.cells.members() {
                    survey.companions.as_flattened_mut()[cell] &= line.cells;
                    survey.urgency.as_flattened_mut()[cell] += urgency;
                }
            }
        }
        survey
    }

    /// The other cells that are at least as good a move as `cell`, for either side.
    pub fn betters(&self, cell: usize) -> Set<N> {
        self.companions.as_flattened()[cell] - Set::of(cell)
    }

    /// The live cells that no other outdoes. Of cells on just the same lines, the first is kept.
    pub fn undominated(&self) -> Set<N> {
        let yields = |cell, better| better < cell || !self.betters(better).contains(cell);
        let stands =
            |&cell: &usize| !self.betters(cell).members().any(|better| yields(cell, better));
        self.live.members().filter(stands).collect()
    }

    /// Two of `cells` that lie on just the same lines.
    pub fn twins(&self, cells: Set<N>) -> Option<Set<N>> {
        cells.members().find_map(|cell| {
            let twin =
                self.betters(cell).members().find(|&twin| self.betters(twin).contains(cell))?;
            Some(Set::of(cell) | Set::of(twin))
        })
    }

    pub fn by_urgency(&self, mut cells: Set<N>) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.most_urgent(cells).inspect(|&cell| cells.remove(cell)))
    }

    pub fn most_urgent(&self, cells: Set<N>) -> Option<usize> {
        cells.members().max_by_key(|&cell| self.urgency.as_flattened()[cell])
    }
}
