//! The flash of a piece that locks, and the streak above one that was dropped.

use eframe::egui::{Color32, Direction, Rect, Shape, Vec2, vec2};
use parlor_play::view::{Block, FieldView};

use crate::canvas::Canvas;

const SECONDS: f64 = 0.2;

type Rows = [[Option<Block>; 10]];

/// Watches one field for pieces that lock.
#[derive(Default)]
pub(crate) struct Landing {
    rows: Vec<[Option<Block>; 10]>,
    /// The top row of the piece that was falling.
    height: Option<i8>,
    latest: Option<Locked>,
}

struct Locked {
    block: Block,
    cells: [(usize, usize); 4],
    from_row: f32,
    time: f64,
}

/// The cells of the one piece by which `after` differs from `before`, if that is the whole difference.
fn added_piece(before: &Rows, after: &Rows) -> Option<[(usize, usize); 4]> {
    let cells =
        (0..after.len().min(before.len())).flat_map(|y| (0..after[y].len()).map(move |x| (x, y)));
    let changed: Vec<_> = cells.filter(|&(x, y)| before[y][x] != after[y][x]).collect();
    changed.iter().all(|&(x, y)| before[y][x].is_none()).then(|| changed.try_into().ok())?
}

impl Landing {
    pub fn observe(&mut self, field: &FieldView, time: f64) {
        if self.rows != field.rows {
            self.latest = added_piece(&self.rows, &field.rows).and_then(|cells @ [(x, y), ..]| {
                Some(Locked {
                    block: field.rows[y][x]?,
                    cells,
                    from_row: self.height?.max(0).into(),
                    time,
                })
            });
            self.rows.clone_from(&field.rows);
        }
        self.height = field.falling.and_then(|shape| shape.cells.iter().map(|&(_, y)| y).min());
    }

    pub fn draw(&self, canvas: &Canvas, well: Rect, side: f32, time: f64) {
        let Some(locked) = self.latest.as_ref().filter(|locked| time - locked.time < SECONDS)
        else {
            return;
        };
        canvas.keep_moving();
        let life = (1.0 - (time - locked.time) / SECONDS) as f32;
        for (x, y) in locked.cells {
            let cell =
                Rect::from_min_size(well.min + vec2(x as f32, y as f32) * side, Vec2::splat(side));
            canvas.fill(cell, 0.0, Color32::WHITE.gamma_multiply(0.45 * life));
            if !locked.cells.iter().any(|&(column, row)| column == x && row < y) {
                let length = (y as f32 - locked.from_row).max(0.0) * side * life;
                let streak =
                    Rect::from_x_y_ranges(cell.x_range(), cell.top() - length..=cell.top());
                let fade = [
                    Color32::TRANSPARENT,
                    canvas.palette.block(locked.block).gamma_multiply(0.35 * life),
                ];
                canvas.painter().add(Shape::gradient_rect(streak, Direction::TopDown, fade));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_is_told_from_an_undo_and_from_rising_garbage() {
        let (empty, mut flat, mut garbage) = ([None; 10], [None; 10], [Some(Block::Garbage); 10]);
        flat[..4].fill(Some(Block::I));
        garbage[0] = None;
        assert_eq!(
            added_piece(&[empty, empty], &[empty, flat]),
            Some([(0, 1), (1, 1), (2, 1), (3, 1)])
        );
        assert_eq!(added_piece(&[empty, flat], &[empty, empty]), None);
        assert_eq!(added_piece(&[empty, flat], &[flat, garbage]), None);
    }
}
