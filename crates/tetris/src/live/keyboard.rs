//! Keys that are down, and when each next repeats.

use super::{Handling, Key, MS, Micros};
use crate::Rules;
use crate::motion::Step;

const CLASSIC_DELAY: Micros = 200 * MS;
const CLASSIC_RATE: Micros = 30 * MS;

/// A key that is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Repeat {
    step: Step,
    /// `None` while it presses against something, ready to act as soon as the way is free.
    due: Option<Micros>,
    rate: Micros,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Keyboard {
    rules: Rules,
    pub handling: Handling,
    /// Sideways and downward. Of left and right, the later pressed acts.
    repeats: [Option<Repeat>; 2],
    /// The opposite direction is down too, and takes over on release.
    both_ways: bool,
}

impl Keyboard {
    pub fn new(rules: Rules) -> Self {
        Self { rules, handling: Handling::USUAL, repeats: [None; 2], both_ways: false }
    }

    /// Starts a key's repeat: after its delay, or at once if it is `charged`.
    pub fn press(&mut self, key: Key, now: Micros, charged: bool) {
        let Some(step) = step_of(key) else { return };
        let started = self.start(step, now, charged);
        let before = self.repeats[axis(step)].replace(started);
        self.both_ways |= before.is_some_and(|before| before.step != step);
    }

    pub fn release(&mut self, key: Key, now: Micros) {
        let Some(step) = step_of(key) else { return };
        let other_is_down = step != Step::Down && std::mem::take(&mut self.both_ways);
        if self.repeats[axis(step)].is_some_and(|repeat| repeat.step == step) {
            let other = if step == Step::Left { Step::Right } else { Step::Left };
            self.repeats[axis(step)] = other_is_down.then(|| self.start(other, now, false));
        }
    }

    pub fn is_down(&self, key: Key) -> bool {
        let Some(step) = step_of(key) else { return false };
        let acts = self.repeats[axis(step)].is_some_and(|repeat| repeat.step == step);
        acts || step != Step::Down && self.both_ways
    }

    /// The first repeat to come. Sideways goes first, so that a piece slides before it sinks.
    pub fn next(&self) -> Option<(Micros, Step)> {
        let due =
            self.repeats.iter().flatten().filter_map(|repeat| Some((repeat.due?, repeat.step)));
        due.min_by_key(|&(time, _)| time)
    }

    /// Notes whether the repeat that was due could move the piece.
    pub fn repeated(&mut self, step: Step, now: Micros, moved: bool) {
        if let Some(repeat) = &mut self.repeats[axis(step)] {
            repeat.due = moved.then_some(now + repeat.rate);
        }
    }

    /// The piece has moved or is a new one, so blocked keys try again.
    pub fn wake(&mut self, now: Micros) {
        for repeat in self.repeats.iter_mut().flatten() {
            repeat.due.get_or_insert(now);
        }
    }

    fn start(&self, step: Step, now: Micros, charged: bool) -> Repeat {
        let Handling { repeat_delay, repeat_rate, soft_drop, .. } = self.handling;
        let micros = |ms| Micros::from(ms) * MS;
        let (delay, rate) = match (self.rules, step) {
            (Rules::Classic, _) => (CLASSIC_DELAY, CLASSIC_RATE),
            (_, Step::Down) => (micros(soft_drop), micros(soft_drop)),
            _ => (micros(repeat_delay), micros(repeat_rate)),
        };
        Repeat { step, due: Some(now + if charged { rate } else { delay }), rate }
    }
}

fn step_of(key: Key) -> Option<Step> {
    match key {
        Key::Left => Some(Step::Left),
        Key::Right => Some(Step::Right),
        Key::SoftDrop => Some(Step::Down),
        _ => None,
    }
}

fn axis(step: Step) -> usize {
    usize::from(step == Step::Down)
}
