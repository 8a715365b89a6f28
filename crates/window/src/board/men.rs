//! The men: standing, sliding, appearing, fading, previewed and carried.

use eframe::egui::{Color32, Rect, Vec2, lerp};
use parlor_base::Side;
use parlor_play::view::{BoardStyle, Man, Role};

use super::grid::Grid;
use super::motion::Motion;
use super::pointer::Hand;
use crate::art::{Icon, Picture};
use crate::canvas::Canvas;

const FAINT: f32 = 0.35;
const FORESEEN: f32 = 0.55;

fn picture(canvas: &Canvas, style: BoardStyle, man: Man) -> (Picture, Color32) {
    let mark = if man.side == Side::First { Icon::Cross } else { Icon::Nought };
    match style {
        BoardStyle::Chess => (Picture::Chessman(man), Color32::WHITE),
        BoardStyle::Marks => (Picture::Icon(mark), canvas.palette.mark(man.side)),
        BoardStyle::Stones => (Picture::Stone(man.side), Color32::WHITE),
    }
}

/// Draws `man` in the middle of `area`, as he looks on a board of `style`.
pub(crate) fn draw_man(canvas: &mut Canvas, area: Rect, style: BoardStyle, man: Man) {
    let (picture, tint) = picture(canvas, style, man);
    canvas.picture(area, picture, tint);
}

fn draw_changing(canvas: &mut Canvas, grid: &Grid, area: Rect, man: Man, scale: f32, opacity: f32) {
    let (picture, tint) = picture(canvas, grid.board.style, man);
    canvas.scaled_picture(area, scale, picture, tint.gamma_multiply(opacity));
}

pub(crate) fn draw(canvas: &mut Canvas, grid: &Grid, motion: &Motion, hand: &Hand) {
    let progress = motion.progress;
    for &(cell, man) in &motion.change.gone {
        draw_changing(canvas, grid, grid.area(cell), man, 1.0, 1.0 - progress);
    }
    let mut sliding = Vec::new();
    for (cell, square, area) in grid.squares() {
        if let Some(side) = square.foreseen {
            draw_changing(canvas, grid, area, Man { side, role: Role::Mark }, 1.0, FORESEEN);
        }
        let Some(man) = square.man else { continue };
        match motion.change.arrivals.iter().find(|&&(to, _)| to == cell) {
            _ if hand.carrying.is_some_and(|(from, _)| from == cell) => {
                draw_changing(canvas, grid, area, man, 1.0, FAINT)
            }
            Some(&(_, Some(from))) if man.role != Role::Mark => {
                sliding.push((grid.area(from).lerp_towards(&area, progress), man))
            }
            Some(_) => draw_changing(canvas, grid, area, man, lerp(0.7..=1.0, progress), progress),
            None => draw_man(canvas, area, grid.board.style, man),
        }
    }
    for (area, man) in sliding {
        draw_changing(canvas, grid, area, man, 1.0, 1.0);
    }
    let is_open =
        |&cell: &_| grid.board.square(cell).playable && grid.board.square(cell).man.is_none();
    if let Some(cell) = hand.over.filter(is_open) {
        if hand.is_aiming {
            let (centre, line) = (grid.area(cell).center(), (2.0, canvas.palette.bad));
            canvas.painter().hline(grid.cells.x_range(), centre.y, line);
            canvas.painter().vline(centre.x, grid.cells.y_range(), line);
        }
        draw_changing(
            canvas,
            grid,
            grid.area(cell),
            Man { side: grid.board.to_move, role: Role::Mark },
            1.0,
            if hand.is_aiming { 1.0 - FAINT } else { FAINT },
        );
    }
}

/// The man who is being dragged, above all else.
pub(crate) fn draw_carried(canvas: &mut Canvas, grid: &Grid, hand: &Hand) {
    if let Some((from, point)) = hand.carrying
        && let Some(man) = grid.board.square(from).man
    {
        draw_man(
            canvas,
            Rect::from_center_size(point, Vec2::splat(grid.step * 1.1)),
            grid.board.style,
            man,
        );
    }
}
