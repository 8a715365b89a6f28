//! Keys on a position with only so many pieces, and no hurry: for drills and the sandbox.

use super::{Handling, Input, Key, MS, Micros, Player, Turn};
use crate::{Paint, PieceSet, Pose, Position, Queue};

/// One piece after another under a player's keys. Nothing falls, and nothing is recorded.
#[derive(Clone, Debug)]
pub struct Pad {
    player: Player,
    /// The pieces in hand, in hold and to come. The player deals more, which are never shown.
    left: usize,
    now: Micros,
}

impl Pad {
    /// The piece of `position` in play.
    pub fn new(position: &Position, paint: &Paint, handling: Handling) -> Self {
        let mut player = Player::hovering(position, paint);
        player.input(Input::Handling(handling), 0);
        Self { player, left: position.pieces().count(), now: 0 }
    }

    /// Goes on from another position. Keys that are down stay down.
    pub fn set(&mut self, position: &Position, paint: &Paint) {
        self.player.go_back_to(&Player::hovering(position, paint), self.now);
        self.left = position.pieces().count();
    }

    /// The stack and the pieces as they are now; none once the pieces have run out.
    pub fn position(&self) -> Option<Position> {
        with_only(self.player.position(), self.left)
    }

    /// The colours of the stack.
    pub fn paint(&self) -> &Paint {
        self.player.paint()
    }

    /// The piece in play, unless there is none left or no room for it.
    pub fn piece(&self) -> Option<Pose> {
        self.player.piece().filter(|_| self.left > 0)
    }

    /// The keys that are down and repeating.
    pub fn keys_down(&self) -> Vec<Key> {
        self.player.keys_down()
    }

    /// When a key that is down next repeats.
    pub fn next_event(&self) -> Option<u64> {
        self.piece().and(self.player.next_event()).map(|due| due.div_ceil(MS))
    }

    /// Repeats the keys that are down, up to `ms`.
    pub fn advance(&mut self, ms: u64) {
        self.now = self.now.max(ms * MS);
        while let Some(due) = self.player.next_event().filter(|&due| due <= self.now) {
            self.player.run_event(due);
        }
    }

    /// Applies an input at the time last advanced to, and gives the turn that it ended, if any.
    pub fn input(&mut self, input: Input) -> Option<Turn> {
        let is_key = matches!(input, Input::Tap(_) | Input::Echo(_) | Input::Place(_));
        if is_key && self.piece().is_none() || input == Input::Tap(Key::Hold) && self.left == 1 {
            return None;
        }
        let (before, turn) = (self.left, self.player.input(input, self.now));
        self.left -= usize::from(turn.is_some());
        let after = *self.player.position();
        if let (Some(_), 1, Some(piece)) = (turn, self.left, after.hold) {
            let last = Position { piece, hold: None, queue: Queue::EMPTY, ..after };
            self.set(&last, &{ *self.paint() });
        }
        self.advance(0);
        turn.and_then(|turn| Some(Turn { position: with_only(&turn.position, before)?, ..turn }))
    }
}

/// The position with only so many `pieces`. Its bag is fresh, so that no plan counts on another.
fn with_only(position: &Position, pieces: usize) -> Option<Position> {
    let to_come = pieces.checked_sub(1 + usize::from(position.hold.is_some()))?;
    let queue = position.queue.iter().copied().take(to_come).collect();
    Some(Position { queue, bag: PieceSet::FULL, ..*position })
}
