//! Finesse: placing a piece with no more key presses than it needs.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Key;
use super::flight::Flight;
use crate::{Board, Piece, Placement, Position, Rules};

/// Over a higher stack a piece may have to go the long way round.
const HIGHEST_JUDGED: usize = 16;
/// A held key counts once. Half turns are optional, so the standard does without them.
const KEYS: [Key; 6] =
    [Key::Left, Key::Right, Key::LeftWall, Key::RightWall, Key::Clockwise, Key::Anticlockwise];

/// For every placement on an empty board.
static FEWEST_PRESSES: LazyLock<HashMap<Placement, u8>> = LazyLock::new(|| {
    const MOST_NEEDED: u8 = 4;
    let board = Board::EMPTY;
    let spawns = Piece::ALL.into_iter().filter_map(|piece| board.spawn(piece));
    let mut flights: Vec<_> =
        spawns.map(|pose| Flight::new(pose, Rules::Modern, None, &board, 0)).collect();
    let mut fewest = HashMap::new();
    for presses in 0..=MOST_NEEDED {
        for flight in &flights {
            fewest.entry(flight.piece.dropped(&board).placement()).or_insert(presses);
        }
        let tapped = |mut flight: Flight, key| (flight.tap(key, &board, 0) > 0).then_some(flight);
        let next = flights.iter().flat_map(|&flight| KEYS.map(|key| tapped(flight, key)));
        flights = next.flatten().collect();
        flights.sort_by_key(|flight| (flight.piece.pose.piece, flight.piece.index()));
        flights.dedup_by_key(|flight| flight.piece);
    }
    fewest
});

/// How many of `presses` were not needed. Only straight drops under modern rules are judged.
pub(super) fn extra_presses(position: &Position, placement: Placement, presses: u8) -> u8 {
    let (piece, rotation, left) = (placement.piece(), placement.rotation(), placement.left());
    let judged = position.rules == Rules::Modern
        && position.board.height() <= HIGHEST_JUDGED
        && position.board.drop_from_above(piece, rotation, left) == placement;
    let fewest = FEWEST_PRESSES.get(&Placement::at(piece, rotation, left, 0)).filter(|_| judged);
    fewest.map_or(0, |&fewest| presses.saturating_sub(fewest))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rotation::{East, North, South};

    #[test]
    fn the_fewest_presses_are_those_that_players_learn() {
        let row = |piece, rotation, columns| {
            let fewest = |left| FEWEST_PRESSES[&Placement::at(piece, rotation, left, 0)];
            (0..columns).map(fewest).collect::<Vec<_>>()
        };
        assert_eq!(row(Piece::O, North, 9), [1, 2, 2, 1, 0, 1, 2, 2, 1]);
        assert_eq!(row(Piece::I, East, 10), [2, 2, 2, 2, 1, 1, 2, 2, 2, 2]);
        assert_eq!(row(Piece::T, South, 8), [3, 4, 3, 2, 3, 4, 4, 3]);
        assert_eq!(FEWEST_PRESSES.len(), 17 * 3 + 9 + 34 * 3);
    }
}
