//! The move list. A click on a move goes to the position after it.

use eframe::egui::{Align2, Rect, vec2};
use parlor_base::{Judgement, Side};
use parlor_play::Command;
use parlor_play::view::{ListedMove, Sidebar};
use parlor_words::tr;

use crate::canvas::{Canvas, Control, Cut, Face, GAP, SNUG};

pub(crate) const ROW_HEIGHT: f32 = 27.0;
const NUMBER_WIDTH: f32 = 46.0;

pub(crate) fn show(canvas: &mut Canvas, area: Rect, sidebar: &Sidebar) {
    // One player's moves have a row each; the opening move of two is not yet told from them.
    let is_solo =
        sidebar.moves.len() > 1 && sidebar.moves.iter().all(|listed| listed.side == Side::First);
    canvas.scrolling(area, "moves", |canvas, list| {
        let mut played = 0;
        for pair in sidebar.moves.chunk_by(|one, next| one.number == next.number) {
            let mut row = list.cut_top(canvas.target(ROW_HEIGHT));
            let plies = played + 1..=played + pair.len();
            played += pair.len();
            if plies.contains(&sidebar.shown.max(1)) {
                canvas.follow(row, (sidebar.shown, sidebar.moves.len()));
            }
            if !canvas.ui.is_rect_visible(row) {
                continue;
            }
            let number = row.cut_left(NUMBER_WIDTH).shrink2(vec2(GAP * 0.6, 0.0));
            canvas.line(
                number,
                Align2::RIGHT_CENTER,
                Face::SMALL.set(&pair[0].number.to_string(), canvas.palette.muted),
            );
            let (left, right) = row.split_left_right_at_fraction(if is_solo { 1.0 } else { 0.5 });
            for (listed, ply) in pair.iter().zip(plies) {
                let place = if listed.side == Side::First { left } else { right };
                entry(canvas, place, listed, ply, ply == sidebar.shown);
            }
        }
    });
}

fn entry(canvas: &mut Canvas, place: Rect, listed: &ListedMove, ply: usize, is_shown: bool) {
    let palette = canvas.palette;
    let fault = listed.judgement.filter(|judgement| judgement.is_fault());
    let ListedMove { number, name, .. } = listed;
    let label = match listed.judgement {
        Some(Judgement::Inaccuracy) => tr!("window-move-inaccuracy", number, name),
        Some(Judgement::Mistake) => tr!("window-move-mistake", number, name),
        Some(Judgement::Blunder) => tr!("window-move-blunder", number, name),
        Some(Judgement::Best | Judgement::Good) | None => tr!("window-move", number, name),
    };
    let response = canvas.control(place, &Control::new(("move", ply), &label));
    if is_shown {
        canvas.fill(place, SNUG, palette.selection);
    } else if canvas.points_at(&response) {
        canvas.fill(place, SNUG, palette.raised);
    }
    let name = format!("{}{}", listed.name, fault.map_or("", |fault| fault.mark()));
    let face = if is_shown { Face::STRONG } else { Face::BODY };
    let ink = fault.map_or(palette.text, |fault| palette.judgement(fault));
    canvas.line(place.shrink2(vec2(GAP * 0.8, 0.0)), Align2::LEFT_CENTER, face.set(&name, ink));
    if response.clicked() {
        canvas.send(Command::Seek(ply));
    }
}
