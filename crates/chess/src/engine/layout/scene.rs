//! A board as the network's features, and the features in which two boards differ.
//!
//! A feature is a square of a plane, for one colour. Most marks have one plane. Those of attacks
//! and of the men themselves have one for each kind of man that can stand on the square.

use parlor_simd::prelude::*;
use shakmaty::{Color, Role};

use super::marks::{ATTACKS, MARKS, Marks, Men, STANDS};

/// The bit of a feature that makes it Black's.
pub(super) const BLACK: u8 = 64;
const PLANE: usize = 2 * 64;
/// An attack is on an empty square, or on a man of either side that is no king.
const TARGETS: usize = 1 + 2 * 5;
/// The features that come first, whose weights are the same wherever the king stands.
pub const MARK_FEATURES: usize = (ATTACKS * TARGETS + STANDS - ATTACKS) * PLANE;
/// A feature for each piece on each square.
pub const PIECE_FEATURES: usize = 6 * PLANE;

/// Features as White would see them with its king on the queen's side.
pub type Features = arrayvec::ArrayVec<u16, { MARKS * PLANE }>;

/// The feature on a1: by mark and its colour, by the colour of the man there, and by its role.
static CORNERS: [[[u16; 8]; 2]; 2 * MARKS] = {
    let (mut corners, mut at) = ([[[0; 8]; 2]; 2 * MARKS], 0);
    while at < 2 * MARKS * 16 {
        let (mark, owner, color, role) = (at / 32, at / 16 % 2, at / 8 % 2, at % 8);
        let plane = match mark {
            ..ATTACKS if role != 0 && color != owner => mark * TARGETS + 5 + role,
            ..ATTACKS => mark * TARGETS + role,
            ATTACKS..STANDS => ATTACKS * TARGETS + mark - ATTACKS,
            _ => MARK_FEATURES / PLANE + role - 1,
        };
        let half = if owner == Color::Black as usize { BLACK as usize } else { 0 };
        corners[at / 16][color][role] = (plane * PLANE + half) as u16;
        at += 1;
    }
    corners
};

/// The men of a board, and their marks.
#[derive(Clone, Debug)]
#[repr(align(64))]
pub struct Scene {
    marks: Marks,
    /// After a change to these, [`Scene::survey`] brings the marks up to date.
    pub men: Men,
}

impl Scene {
    /// An empty board, which has no features.
    pub const BLANK: Self = Self { marks: [[0; 2]; MARKS], men: Men::NONE };

    /// Finds the marks of the men.
    #[inline(always)]
    pub fn survey<S: Simd>(&mut self, simd: S) {
        self.men.marks(simd, &mut self.marks);
    }

    /// Lists the features that `other` lacks. Those on a square whose man differs count as new.
    #[inline(always)]
    pub fn list_beyond<S: Simd>(&self, simd: S, other: &Self, features: &mut Features) {
        let (men, mut changed) = (&self.men, 0);
        for role in 0..Role::ALL.len() {
            changed |= men.roles[role].0 ^ other.men.roles[role].0;
        }
        changed |= men.colors[0].0 ^ other.men.colors[0].0;
        let (mut squares, mut pending) = ([0; 2 * MARKS], 0);
        for at in (0..2 * MARKS).step_by(4) {
            let ours = u64x4::from_slice(simd, &self.marks.as_flattened()[at..][..4]);
            let theirs = u64x4::from_slice(simd, &other.marks.as_flattened()[at..][..4]);
            let new = ours & !(theirs & !changed);
            new.store_slice(&mut squares[at..][..4]);
            pending |= new.simd_ne(0).to_bitmask() << at;
        }
        // One loop for all marks, so that the processor mispredicts only its end.
        while pending != 0 {
            let mark = pending.trailing_zeros() as usize;
            let square = squares[mark].trailing_zeros() as usize % 64;
            squares[mark] &= squares[mark] - 1;
            pending &= pending - u64::from(squares[mark] == 0);
            let color = (men.colors[1].0 >> square & 1) as usize;
            let role = men.squares[square].map_or(0, |role| role as usize);
            features.push(CORNERS[mark][color][role] | square as u16);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::layout::{EMBEDDED, Shape};
    use crate::engine::tests::random_games;
    use shakmaty::{Board, Position};

    fn rows(board: &Board, side: Color) -> Vec<usize> {
        let (mut scene, mut features) = (Scene::BLANK, Features::new());
        board.iter().for_each(|(square, piece)| scene.men.put(piece, square));
        fastest!(simd => scene.survey(simd));
        fastest!(simd => scene.list_beyond(simd, &Scene::BLANK, &mut features));
        let view = Shape::of(EMBEDDED).unwrap().0.viewpoint(side, scene.men.king(side));
        let mut rows: Vec<_> = features.into_iter().map(|feature| view.row(feature)).collect();
        rows.sort_unstable();
        rows
    }

    #[test]
    fn a_board_looks_the_same_to_either_colour_and_on_either_wing() {
        for position in random_games(4).iter().flat_map(|game| game.positions()) {
            let (mut board, seen) =
                (position.board().clone(), rows(position.board(), Color::White));
            assert!(seen.is_sorted_by(|one, next| one < next), "{board} has a feature twice");
            let pieces = seen.iter().filter(|&&row| row >= MARK_FEATURES).count();
            assert_eq!(pieces, board.occupied().count());
            board.flip_horizontal();
            assert_eq!(rows(&board, Color::White), seen);
            assert_eq!(rows(&board.into_mirrored(), Color::Black), seen);
        }
    }
}
