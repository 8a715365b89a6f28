//! Asks a network what states are worth, sixteen at a time.

use std::sync::LazyLock;

use parlor_simd::prelude::*;

use super::inputs::{self, ROWS, Tops};
use super::state::DUG_OUT;
use super::{Goal, Outlook, State, outlook};
use crate::WIDTH;
use crate::bots::describe::Described;
use crate::bots::lanes::LANES;
use crate::bots::network::{self, Network};

/// How many inputs a state has.
pub const INPUTS: usize = inputs::INPUTS + outlook::INPUTS;
/// The value of a lost game.
pub const LOST: f32 = -20.0;

/// A network answers with how many [`SPREAD`]s a value is from this.
const USUAL_VALUE: f32 = 15.0;
const SPREAD: f32 = 5.0;

static ATTACK: LazyLock<Network> = LazyLock::new(|| {
    Network::shipped(&parlor_base::shipped!("weights/attack.bin"), network_rows())
});
static RACE: LazyLock<Network> =
    LazyLock::new(|| Network::shipped(&parlor_base::shipped!("weights/race.bin"), network_rows()));

/// The network that has learnt `goal`.
pub(super) fn shipped_network(goal: Goal) -> &'static Network {
    match goal {
        Goal::Attack | Goal::Score => &ATTACK,
        Goal::Sprint | Goal::Dig => &RACE,
    }
}

/// What a network should answer for a state of this value.
pub fn network_answer(value: f32) -> f32 {
    (value - USUAL_VALUE) / SPREAD
}

/// How many rows a network has.
pub fn network_rows() -> usize {
    (fastest!(simd => Appraiser::new().describe(simd, [].iter())) + outlook::ROWS) as usize
}

/// Room to work in.
pub struct Appraiser {
    tops: Tops,
    described: Described<{ inputs::INPUTS }>,
}

impl Appraiser {
    /// One that has seen nothing yet.
    #[expect(clippy::new_without_default, reason = "it is no value, only room")]
    pub const fn new() -> Self {
        Self {
            tops: Tops { boards: [[0; LANES]; WIDTH], unseen: [0; LANES] },
            described: Described::new(),
        }
    }

    /// Replaces `values` with those of the state of each of `items`.
    #[simd]
    pub fn appraise<S: Simd, T: AsRef<State>>(
        &mut self,
        simd: S,
        network: &Network,
        items: &[T],
        outlook: &Outlook,
        values: &mut Vec<f32>,
    ) {
        values.clear();
        for some in items.chunks(LANES) {
            let first_row = self.describe(simd, some.iter().map(T::as_ref));
            for (lane, state) in some.iter().map(T::as_ref).enumerate() {
                values.push(if state.is_lost() {
                    LOST
                } else if outlook.goal == Goal::Dig && state.cheese == 0 {
                    DUG_OUT
                } else {
                    let others = outlook.inputs(state, first_row);
                    let answer = network.evaluate(simd, self.described.of_lane(lane), &others);
                    (USUAL_VALUE + SPREAD * answer).max(LOST)
                });
            }
        }
    }

    /// The network's inputs for one state.
    pub fn inputs<S: Simd>(&mut self, simd: S, state: &State, outlook: &Outlook) -> [u16; INPUTS] {
        let first_row = self.describe(simd, std::iter::once(state));
        network::collect(self.described.of_lane(0).chain(outlook.inputs(state, first_row)))
    }

    #[inline(always)]
    fn describe<'a, S: Simd>(&mut self, simd: S, states: impl Iterator<Item = &'a State>) -> u32 {
        for (lane, state) in (0..LANES).zip(states) {
            let unseen = state.height().saturating_sub(ROWS);
            self.tops.unseen[lane] = unseen as u16;
            for (seen, column) in self.tops.boards.iter_mut().zip(state.columns) {
                seen[lane] = (column >> unseen) as u16;
            }
        }
        inputs::describe(simd, &self.tops, &mut self.described)
    }
}

impl AsRef<State> for State {
    fn as_ref(&self) -> &State {
        self
    }
}

impl AsRef<State> for super::Step {
    fn as_ref(&self) -> &State {
        &self.state
    }
}
