//! Asks a network what states are worth, sixteen at a time.

use super::inputs::{self, ROWS, Tops};
use super::{Goal, Outlook, State, outlook};
use crate::WIDTH;
use crate::bots::describe::Described;
use crate::bots::lanes::LANES;
use crate::bots::network::{self, Network};

/// How many inputs a state has.
pub const INPUTS: usize = inputs::INPUTS + outlook::INPUTS;
/// The value of a lost game.
pub const LOST: f32 = -20.0;
/// The value of having dug through all the garbage.
pub(super) const DUG_OUT: f32 = 35.0;

/// A network answers with how many [`SPREAD`]s a value is from this.
const USUAL_VALUE: f32 = 15.0;
const SPREAD: f32 = 5.0;

/// What a network should answer for a state of this value.
pub fn network_answer(value: f32) -> f32 {
    (value - USUAL_VALUE) / SPREAD
}

/// How many rows a network has.
pub fn network_rows() -> usize {
    (Appraiser::new().describe([].iter()) + outlook::ROWS) as usize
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
    #[inline(always)]
    pub fn appraise<T: AsRef<State>>(
        &mut self,
        network: &Network,
        items: &[T],
        outlook: &Outlook,
        values: &mut Vec<f32>,
    ) {
        values.clear();
        for some in items.chunks(LANES) {
            let first_row = self.describe(some.iter().map(T::as_ref));
            for (lane, state) in some.iter().map(T::as_ref).enumerate() {
                values.push(if state.is_lost() {
                    LOST
                } else if outlook.goal == Goal::Dig && state.cheese == 0 {
                    DUG_OUT
                } else {
                    let others = outlook.inputs(state, first_row);
                    let answer = network.evaluate(self.described.of_lane(lane), &others);
                    (USUAL_VALUE + SPREAD * answer).max(LOST)
                });
            }
        }
    }

    /// The network's inputs for one state.
    pub fn inputs(&mut self, state: &State, outlook: &Outlook) -> [u16; INPUTS] {
        let first_row = self.describe(std::iter::once(state));
        network::collect(self.described.of_lane(0).chain(outlook.inputs(state, first_row)))
    }

    #[inline(always)]
    fn describe<'a>(&mut self, states: impl Iterator<Item = &'a State>) -> u32 {
        for (lane, state) in (0..LANES).zip(states) {
            let unseen = state.height().saturating_sub(ROWS);
            self.tops.unseen[lane] = unseen as u16;
            for (seen, column) in self.tops.boards.iter_mut().zip(state.columns) {
                seen[lane] = (column >> unseen) as u16;
            }
        }
        inputs::describe(&self.tops, &mut self.described)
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
