//! How pieces appear and turn under classic rules.

use parlor_base::Rng;

use crate::Rotation::{East, North, South, West};
use crate::{Piece, Pose, Rotation, VISIBLE_ROWS};

/// The rotation of each of a piece's orientations, in the order that Up turns through them.
pub(crate) const fn orientations(piece: Piece) -> &'static [Rotation] {
    match piece {
        Piece::O => &[North],
        Piece::I => &[West, North],
        Piece::S | Piece::Z => &[East, South],
        Piece::L => &[East, South, West, North],
        Piece::J => &[West, North, East, South],
        Piece::T => &[South, West, North, East],
    }
}

/// One of the 19 pairs of a piece and an orientation, all equally likely.
pub(crate) fn draw(rng: &mut Rng) -> (Piece, u8) {
    const PAIRS: usize = 19;
    let mut index = rng.below(PAIRS);
    for piece in Piece::ALL {
        match index.checked_sub(orientations(piece).len()) {
            Some(rest) => index = rest,
            None => return (piece, index as u8),
        }
    }
    unreachable!("the pieces have {PAIRS} orientations in all")
}

/// Where a piece appears, mostly above the board.
pub(crate) fn spawn(piece: Piece, orientation: u8) -> Pose {
    let rotations = orientations(piece);
    let rotation = rotations[usize::from(orientation) % rotations.len()];
    let y = VISIBLE_ROWS as i8 - i8::from(matches!(piece, Piece::I | Piece::O));
    Pose { piece, rotation, x: 4, y }
}

/// The orientation that a pose is in.
pub(crate) fn orientation_of(pose: Pose) -> usize {
    orientations(pose.piece).iter().position(|&rotation| rotation == pose.rotation).unwrap_or(0)
}

/// The pose after Up, whether or not it fits.
pub(crate) fn turned(pose: Pose) -> Pose {
    let rotations = orientations(pose.piece);
    Pose { rotation: rotations[(orientation_of(pose) + 1) % rotations.len()], ..pose }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Cells as `xy`, y downward, before (3, −2) is added.
    const TABLE: [(Piece, &str); 7] = [
        (Piece::O, "11 12 21 22"),
        (Piece::I, "10 11 12 13,02 12 22 32"),
        (Piece::Z, "11 12 20 21,01 11 12 22"),
        (Piece::S, "10 11 21 22,02 11 12 21"),
        (Piece::L, "10 11 12 22,01 02 11 21,00 10 11 12,01 11 20 21"),
        (Piece::J, "02 10 11 12,00 01 11 21,10 11 12 20,01 11 21 22"),
        (Piece::T, "01 11 12 21,01 10 11 12,01 10 11 21,10 11 12 21"),
    ];

    #[test]
    fn pieces_appear_and_turn_as_the_table_says() {
        for (piece, listed) in TABLE {
            for (orientation, expected) in (0..).zip(listed.split(',')) {
                let pose = spawn(piece, orientation);
                let mut cells = pose.cells().map(|(x, y)| format!("{}{}", x - 3, 21 - y));
                cells.sort();
                assert_eq!(cells.join(" "), expected, "{piece} {orientation}");
                assert_eq!(turned(pose), spawn(piece, orientation + 1));
            }
        }
    }

    #[test]
    fn a_t_comes_four_times_as_often_as_an_o() {
        let mut rng = Rng::new(1);
        let mut counts = [0; 7];
        (0..19_000).for_each(|_| counts[draw(&mut rng).0.index()] += 1);
        assert!((900..1100).contains(&counts[Piece::O.index()]), "{counts:?}");
        assert!((3800..4200).contains(&counts[Piece::T.index()]), "{counts:?}");
    }
}
