//! Staying alive without a preview: a network's estimate of the risk, and a search where it is high.
//!
//! *Risk* is the logarithm of the chance of dying, a death further off counting for less.

mod inputs;

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use parlor_simd::prelude::*;

use super::describe::Described;
use super::drops::Drops;
use super::lanes::LANES;
use super::network::Network;
use super::stack::Stack;
use super::weights::Weights;
use crate::{Piece, Placement, WIDTH};
pub use inputs::{INPUTS, ROWS};
#[cfg(test)]
pub(super) use inputs::{describe, describe_in};

/// The network answers with how far the risk is from this.
pub const USUAL_RISK: f32 = -10.0;
/// What a death one piece later counts for.
const DISCOUNT: f32 = 0.98;
/// How many of `dt10`'s favourite drops the network judges.
pub(super) const CANDIDATES: usize = 10;
/// On a taller board the network sees ten rows, of which the stack fills this many.
const SEEN_HEIGHT: u32 = 7;

/// When a search goes one piece deeper.
struct Gate {
    /// Only at this risk or more.
    risk: f32,
    /// Only for the choices this close to the safest.
    within: f32,
}

const GATES: [Gate; 2] = [Gate { risk: -11.0, within: 0.5 }, Gate { risk: -8.3, within: 0.3 }];
/// The most pieces that a search places, the known one included.
pub(super) const DEEPEST: u32 = GATES.len() as u32 + 1;

pub(super) static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    Network::shipped(&parlor_base::shipped!("weights/survival.bin"), network_rows())
});

/// A placement and where it leads.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// The move.
    pub(super) placement: Placement,
    /// The board after it.
    pub stack: Stack,
    /// The rows that it clears.
    pub lines: u8,
    /// What `dt10` makes of it.
    pub score: f32,
    /// The risk on that board.
    pub risk: f32,
}

/// The placements worth a look, in `dt10`'s order.
pub type Choices = ArrayVec<Choice, CANDIDATES>;

/// The least risky of `choices`.
pub fn safest(choices: &[Choice]) -> Option<&Choice> {
    choices.iter().min_by(|a, b| a.risk.total_cmp(&b.risk))
}

/// The risk before a piece is known, from the least risk that each piece allows.
pub fn mean_risk(risks: [f32; 7]) -> f32 {
    (risks.iter().map(|risk| risk.exp()).sum::<f32>() / 7.0 * DISCOUNT).ln()
}

/// The network's inputs for a board of [`ROWS`] rows.
pub fn inputs<S: Simd>(simd: S, stack: &Stack) -> [u16; INPUTS] {
    let mut described = Described::new();
    inputs::describe(simd, &stack.columns.map(|column| [column as u16; LANES]), &mut described);
    super::network::collect(described.of_lane(0))
}

/// How many rows the network has.
pub fn network_rows() -> usize {
    fastest!(simd => inputs::describe(simd, &[[0; LANES]; WIDTH], &mut Described::new())) as usize
}

/// Judges placements by their risk.
pub struct Survivor<'a> {
    network: &'a Network,
    drops: Drops,
    described: Described<INPUTS>,
    /// The lowest row that the network sees.
    floor: u32,
    /// The boards judged so far.
    pub(super) nodes: u64,
}

impl<'a> Survivor<'a> {
    /// One that asks `network`.
    pub fn new(network: &'a Network) -> Self {
        Self { network, drops: Drops::new(), described: Described::new(), floor: 0, nodes: 0 }
    }

    /// Begins a decision on `stack`. Risks can be compared only within one.
    pub(super) fn face(&mut self, stack: &Stack) {
        let spare_rows = stack.rows.saturating_sub(ROWS);
        self.floor = stack.height().saturating_sub(SEEN_HEIGHT).min(spare_rows);
        self.nodes = 0;
    }

    /// The promising drops of `piece`, as the network judges them.
    pub fn choices<S: Simd>(&mut self, simd: S, stack: &Stack, piece: Piece) -> Choices {
        self.drops.rank(simd, stack, piece, &Weights::DT10);
        self.judge(simd, stack)
    }

    /// Up to [`CANDIDATES`] placements, as the network judges them.
    pub(super) fn these<S: Simd>(
        &mut self,
        simd: S,
        stack: &Stack,
        placements: &[Placement],
    ) -> Choices {
        self.drops.rank_these(simd, stack, placements, &Weights::DT10);
        self.judge(simd, stack)
    }

    #[simd]
    fn judge<S: Simd>(&mut self, simd: S, stack: &Stack) -> Choices {
        let floor = self.floor;

        let (mut choices, mut seen) = (Choices::new(), [[0; LANES]; WIDTH]);
        while !choices.is_full()
            && let Some(drop) = self.drops.take_best(simd)
        {
            let stack = Stack { columns: self.drops.columns(drop), rows: stack.rows };
            for (seen, column) in seen.iter_mut().zip(stack.columns) {
                seen[choices.len()] = (column >> floor & ((1 << ROWS) - 1)) as u16;
            }
            let (placement, lines) = (self.drops.placement(drop), self.drops.lines(drop));
            choices.push(Choice { placement, stack, lines, score: drop.points(), risk: 0.0 });
        }
        inputs::describe(simd, &seen, &mut self.described);
        for (lane, choice) in choices.iter_mut().enumerate() {
            // Whatever sticks out of the rows seen would be a death on the lower board.
            let unseen = choice.stack.height().saturating_sub(floor + ROWS);
            let risk = USUAL_RISK + self.network.evaluate(simd, self.described.of_lane(lane), &[]);
            choice.risk = if unseen > 0 { -1.0 / (unseen + 1) as f32 } else { risk.min(0.0) };
        }
        self.nodes += choices.len() as u64;
        choices
    }

    /// Where the risk is high, keeps the choices close to the safest and judges them again by
    /// looking `depth − 1` pieces further. Gives the depth reached.
    pub(super) fn deepen<S: Simd>(&mut self, simd: S, choices: &mut Choices, depth: u32) -> u32 {
        for (ahead, gate) in (1..depth).zip(&GATES) {
            let least = safest(choices).map_or(f32::MIN, |choice| choice.risk);
            choices.retain(|choice| choice.risk <= least + gate.within);
            if least < gate.risk || choices.len() == 1 {
                return ahead;
            }
            choices
                .iter_mut()
                .for_each(|choice| choice.risk = self.risk(simd, &choice.stack, ahead));
        }
        depth
    }

    /// The risk on a board, looking `ahead` pieces ahead.
    pub(super) fn risk<S: Simd>(&mut self, simd: S, stack: &Stack, ahead: u32) -> f32 {
        mean_risk(Piece::ALL.map(|piece| {
            let choices = self.choices(simd, stack, piece);
            let least = safest(&choices).map_or(0.0, |choice| choice.risk);
            if ahead == 1 {
                return least;
            }
            let close = choices.iter().filter(|choice| choice.risk <= least + GATES[1].within);
            close.map(|choice| self.risk(simd, &choice.stack, ahead - 1)).fold(0.0, f32::min)
        }))
    }
}
