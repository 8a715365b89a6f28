//! The keys that take a falling piece to a placement, one key a beat.

use std::collections::VecDeque;

use super::flight::Flight;
use super::{Key, Micros};
use crate::motion::Falling;
use crate::{Board, Placement, Rules, classic};

/// A piece at the moment that a key is due.
#[derive(Clone, Copy)]
pub(super) struct Steering<'a> {
    pub flight: Flight,
    pub rules: Rules,
    pub board: &'a Board,
    pub now: Micros,
    pub beat: Micros,
}

impl Steering<'_> {
    /// Keys that lock the piece at `target` before gravity locks it elsewhere, if any do.
    pub fn route(self, target: Placement) -> Option<Vec<Key>> {
        let direct = self.direct(target);
        if self.leads_to(&direct, target) {
            return Some(direct);
        }
        self.search(target)
    }

    /// The turns, the shifts and the drop that would do if nothing were in the way.
    pub fn direct(self, target: Placement) -> Vec<Key> {
        let mut pose = self.flight.piece.pose;
        let mut keys = Vec::new();
        while pose.piece.same_shape(pose.rotation) != target.rotation() {
            let back = self.rules == Rules::Modern && pose.rotation.turned(3) == target.rotation();
            keys.push(if back { Key::Anticlockwise } else { Key::Clockwise });
            pose = match self.rules {
                Rules::Modern => {
                    Falling::new(pose).kicked(pose.rotation.turned(if back { 3 } else { 1 }), 0)
                }
                _ => classic::turned(pose),
            };
        }
        let columns = target.left() - Falling::new(pose).placement().left();
        let shift = if columns < 0 { Key::Left } else { Key::Right };
        keys.extend(std::iter::repeat_n(shift, columns.unsigned_abs().into()));
        keys.push(Key::HardDrop);
        keys
    }

    /// The piece a beat later, unless it has locked by then.
    pub fn after_beat(mut self) -> Option<Self> {
        self.now += self.beat;
        self.flight.coast(self.board, self.now).then_some(self)
    }

    fn after(mut self, key: Key) -> Option<Self> {
        self.flight.tap(key, self.board, self.now);
        self.after_beat()
    }

    fn landing(self) -> Placement {
        self.flight.piece.dropped(self.board).placement()
    }

    fn leads_to(self, keys: &[Key], target: Placement) -> bool {
        let end =
            keys[..keys.len() - 1].iter().try_fold(self, |steering, &key| steering.after(key));
        end.is_some_and(|end| end.landing() == target)
    }

    /// The fewest keys to `target`, by breadth-first search.
    fn search(self, target: Placement) -> Option<Vec<Key>> {
        const KEYS: [Key; 6] =
            [Key::Clockwise, Key::Anticlockwise, Key::Left, Key::Right, Key::Floor, Key::SoftDrop];
        let mut seen = [false; Falling::STATES];
        // Each key tried, with the place in this list of the key before it.
        let mut trail: Vec<(Key, Option<usize>)> = Vec::new();
        let mut frontier = VecDeque::from([(self, None)]);
        while let Some((steering, last)) = frontier.pop_front() {
            if steering.landing() == target {
                let places = std::iter::successors(last, |&place: &usize| trail[place].1);
                let mut keys: Vec<_> = places.map(|place| trail[place].0).collect();
                keys.reverse();
                keys.push(Key::HardDrop);
                return Some(keys);
            }
            for key in KEYS {
                let Some(next) = steering.after(key) else { continue };
                if !std::mem::replace(&mut seen[next.flight.piece.index()], true) {
                    frontier.push_back((next, Some(trail.len())));
                    trail.push((key, last));
                }
            }
        }
        None
    }
}
