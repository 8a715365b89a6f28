//! Moves and their variations as running text. A click on a move goes to the position after it.

use eframe::egui::{Align2, Rect, vec2};
use parlor_play::Command;
use parlor_play::view::{OutlinedMove, Paragraph};

use crate::canvas::{Canvas, Control, Cut, Face, SNUG};

const ROW: f32 = 25.0;
const INDENT: f32 = 14.0;
const PADDING: f32 = 4.0;

/// Where the next word goes.
struct Flow<'a> {
    column: &'a mut Rect,
    /// What is left of the present row.
    row: Rect,
    depth: usize,
}

impl Flow<'_> {
    fn place(&mut self, canvas: &Canvas, width: f32) -> Rect {
        if self.row.width() < width {
            self.row = self.column.cut_top(canvas.target(ROW));
            let most = (self.row.width() / INDENT / 3.0) as usize;
            for _ in 0..self.depth.min(most) {
                let guide = self.row.cut_left(INDENT).center().x;
                canvas.painter().vline(guide, self.row.y_range(), (1.5, canvas.palette.border));
            }
        }
        self.row.cut_left(width)
    }
}

pub(super) fn show(canvas: &mut Canvas, area: Rect, paragraphs: &[Paragraph]) {
    canvas.scrolling(area, "outline", |canvas, column| {
        if paragraphs.iter().flat_map(|paragraph| &paragraph.moves).all(|own| !own.is_shown) {
            canvas.follow(column.with_max_y(column.top() + ROW), (0, 0));
        }
        for paragraph in paragraphs {
            let mut flow = Flow { column, row: Rect::ZERO, depth: paragraph.depth };
            paragraph.moves.iter().for_each(|outlined| entry(canvas, &mut flow, outlined));
        }
    });
}

fn entry(canvas: &mut Canvas, flow: &mut Flow, outlined: &OutlinedMove) {
    let palette = canvas.palette;
    let OutlinedMove { place: index, number, name, fault, comment, is_shown, is_folded } = outlined;
    let words = format!("{number} {name}{}", if *is_folded { " [+]" } else { "" });
    let (words, face) =
        (words.trim_start(), if flow.depth == 0 { Face::STRONG } else { Face::BODY });
    let place = flow.place(canvas, canvas.width_of(words, face) + 2.0 * PADDING);
    if *is_shown {
        canvas.follow(place.expand2(vec2(0.0, ROW)), (*index, 1));
        canvas.fill(place, SNUG, palette.selection);
    }
    if canvas.ui.is_rect_visible(place) {
        let response = canvas.control(place, &Control::new(("move", index), words));
        if canvas.points_at(&response) && !is_shown {
            canvas.fill(place, SNUG, palette.raised);
        }
        let ink = fault.map_or(palette.text, |fault| palette.judgement(fault));
        canvas.line(place, Align2::CENTER_CENTER, face.set(words, ink));
        canvas.commands.extend(response.clicked().then_some(Command::Visit(*index)));
    }
    for word in comment.split_whitespace() {
        let place = flow.place(canvas, canvas.width_of(word, Face::SMALL) + 2.0);
        canvas.line(place, Align2::RIGHT_CENTER, Face::SMALL.set(word, palette.muted));
    }
}
