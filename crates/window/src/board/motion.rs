//! Works out how the men got from the last position to this one, and how far along they are.

use eframe::egui::emath::easing;
use parlor_play::view::{BoardView, Cell, Man};

use crate::canvas::Canvas;

const SECONDS: f64 = 0.17;

/// A man and his cell.
type Placed = (Cell, Man);

/// The differences between two positions.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Change {
    /// Where each newly placed man is, and where he came from unless from nowhere.
    pub arrivals: Vec<(Cell, Option<Cell>)>,
    /// The men that have left the board.
    pub gone: Vec<Placed>,
}

#[derive(Default)]
pub(crate) struct Motion {
    size: (usize, usize),
    men: Vec<Placed>,
    started: f64,
    pub change: Change,
    /// From 0 to 1, eased.
    pub progress: f32,
}

impl Motion {
    /// Notices a new position, and asks for frames until it has settled.
    pub fn observe(&mut self, canvas: &Canvas, board: &BoardView, dropped: &mut Option<Cell>) {
        let now = canvas.ui.input(|input| input.time);
        let cell = |index| Cell { column: index % board.width, row: index / board.width };
        let men: Vec<_> = board
            .squares
            .iter()
            .enumerate()
            .filter_map(|(index, square)| Some((cell(index), square.man?)))
            .collect();
        if self.size != (board.width, board.height) {
            *self = Self { size: (board.width, board.height), men, ..Self::default() };
        } else if self.men != men {
            let dropped = dropped.take();
            self.change = Change::between(&self.men, &men, &board.slides);
            self.change.arrivals.retain(|&(cell, _)| Some(cell) != dropped);
            (self.men, self.started) = (men, now);
        }
        let share = (now - self.started) / SECONDS;
        if share >= 1.0 {
            self.change = Change::default();
        }
        self.progress = easing::cubic_out(share.min(1.0) as f32);
        if self.change != Change::default() {
            canvas.keep_moving();
        }
    }
}

impl Change {
    /// Trusts `slides` where they fit. Otherwise, as after an undo, a man comes from the nearest like him.
    fn between(before: &[Placed], after: &[Placed], slides: &[(Cell, Cell)]) -> Self {
        let mut gone: Vec<_> =
            before.iter().copied().filter(|placed| !after.contains(placed)).collect();
        let mut arrivals = Vec::new();
        for &(to, man) in after.iter().filter(|placed| !before.contains(placed)) {
            let slid = gone
                .iter()
                .position(|&(from, old)| old.side == man.side && slides.contains(&(from, to)));
            let distance = |from: Cell| {
                from.column.abs_diff(to.column).pow(2) + from.row.abs_diff(to.row).pow(2)
            };
            let nearest = || {
                (0..gone.len())
                    .filter(|&index| gone[index].1 == man)
                    .min_by_key(|&index| distance(gone[index].0))
            };
            arrivals.push((to, slid.or_else(nearest).map(|index| gone.remove(index).0)));
        }
        Self { arrivals, gone }
    }
}

#[cfg(test)]
mod tests {
    use parlor_base::Side;
    use parlor_play::view::Role;

    use super::*;

    const A7: Cell = Cell { column: 0, row: 6 };
    const B8: Cell = Cell { column: 1, row: 7 };
    const PAWN: Man = Man { side: Side::First, role: Role::Pawn };
    const QUEEN: Man = Man { side: Side::First, role: Role::Queen };
    const ROOK: Man = Man { side: Side::Second, role: Role::Rook };

    #[test]
    fn a_promoted_man_slides_from_the_pawn_while_his_victim_fades() {
        let change = Change::between(&[(A7, PAWN), (B8, ROOK)], &[(B8, QUEEN)], &[(A7, B8)]);
        assert_eq!(change, Change { arrivals: vec![(B8, Some(A7))], gone: vec![(B8, ROOK)] });
    }

    #[test]
    fn an_undone_capture_slides_back_and_restores_the_victim() {
        let change = Change::between(&[(B8, QUEEN)], &[(A7, QUEEN), (B8, ROOK)], &[]);
        assert_eq!(change, Change { arrivals: vec![(A7, Some(B8)), (B8, None)], gone: vec![] });
    }
}
