//! Every placement that a piece can reach under modern rules.
//!
//! The search keeps one bit for each place the piece could be, so a shift or a kick is tried
//! from all places at once.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod band;
mod flood;
mod map;
#[cfg(test)]
mod tests;

use arrayvec::ArrayVec;
use parlor_base::Stop;

use crate::shape::TALLEST_PIECE;
use crate::{Board, Piece, Placement, Pose, Rotation, VISIBLE_ROWS};

/// The placements of one piece. It has room for the worst board and never allocates.
pub(crate) type Placements = ArrayVec<Placement, 1024>;

impl Board {
    /// Where a piece appears under modern rules, unless both of its places are blocked.
    pub(crate) fn spawn(&self, piece: Piece) -> Option<Pose> {
        let usual = usual_spawn(piece);
        [usual, usual.moved(0, 1)].into_iter().find(|&pose| self.fits(pose))
    }

    /// Replaces `list` with the placements that `piece` can reach under modern rules without
    /// half turns.
    ///
    /// Each set of cells comes once, with its best spin. Those that [lock
    /// out](crate::Rules::locks_out) are among them.
    #[inline]
    pub(crate) fn reachable(&self, piece: Piece, list: &mut Placements) {
        list.clear();
        generate(self, piece, Some(list));
    }
}

const fn usual_spawn(piece: Piece) -> Pose {
    Pose { piece, rotation: Rotation::North, x: 4, y: VISIBLE_ROWS as i8 - 1 }
}

/// Counts the placements, and lists them too if given a list.
#[inline]
fn generate(board: &Board, piece: Piece, list: Option<&mut Placements>) -> u32 {
    #[cfg(target_arch = "x86_64")]
    if let Some(processor) = avx2::Processor::detect() {
        return processor.generate(board, piece, list);
    }
    generate_portably(board, piece, list)
}

fn generate_portably(board: &Board, piece: Piece, list: Option<&mut Placements>) -> u32 {
    flood::generate::<band::Words>(board, piece, list)
}

/// How many ways there are to place `queue` in order under modern rules, without hold.
///
/// Placements are told apart by their cells, and lines clear. As in the published counts, a piece
/// whose usual place is blocked gets no second try a row higher. Gives `None` if stopped.
pub fn perft(board: &Board, queue: &[Piece], stop: &Stop) -> Option<u64> {
    let Some((&piece, rest)) = queue.split_first() else { return Some(1) };
    if stop.requested() {
        return None;
    }
    let mut placements = Placements::new();
    if board.fits(usual_spawn(piece)) {
        board.reachable(piece, &mut placements);
    }
    let spawn_stays_clear = board.height() + TALLEST_PIECE < VISIBLE_ROWS;
    let mut nodes = 0;
    for &placement in &placements {
        let mut after = *board;
        after.place(placement);
        nodes += match rest {
            [last] if spawn_stays_clear => generate(&after, *last, None).into(),
            _ => perft(&after, rest, stop)?,
        };
    }
    Some(nodes)
}
