//! A player's field: the well, with the hold and the figures on its left and the queue on its right.
//!
//! Lengths here are in cells.

use eframe::egui::{Align2, Color32, Rect, Vec2, vec2};
use parlor_play::view::{Block, FieldView, Shape};
use parlor_words::tr;

use super::blocks::Blocks;
use crate::canvas::{Canvas, Cut, Face};
use crate::palette::{WELL, WELL_TEXT};

const COLUMNS: f32 = 10.0;
const WING: f32 = 4.6;
const SLIM_WING: f32 = 3.5;
const MINIATURE: f32 = 0.4;
const GUTTER: f32 = 0.7;
const BETWEEN_FIELDS: f32 = 1.0;
/// Room above the well for a piece that has just appeared, and under it for the name.
const SKY: f32 = 2.0;
const NAME_HEIGHT: f32 = 1.3;
/// The wings need this many rows, however low the well.
const FEWEST_ROWS: usize = 16;
/// In points, as all other lengths shrink with the window.
const SMALLEST_TYPE: f32 = 8.0;
const PREVIEW_SCALE: f32 = 0.8;

/// Whether `stage` is too narrow for two whole fields side by side.
pub(crate) fn is_upright(stage: Rect) -> bool {
    stage.height() > stage.width()
}

/// The measures that depend on the room: an upright stage has slim wings, and a rival in miniature.
#[derive(Clone, Copy)]
struct Plan {
    wing: f32,
    rival_scale: Option<f32>,
}

impl Plan {
    fn of(canvas: &Canvas, stage: Rect) -> Self {
        if is_upright(stage) || canvas.by_touch {
            Self { wing: SLIM_WING, rival_scale: Some(MINIATURE) }
        } else {
            Self { wing: WING, rival_scale: None }
        }
    }

    fn width(self, index: usize) -> f32 {
        let whole = COLUMNS + 2.0 * (self.wing + GUTTER);
        self.rival_scale.filter(|_| index > 0).map_or(whole, |scale| COLUMNS * scale)
    }

    fn extent(self, fields: &[FieldView]) -> Vec2 {
        let rows = fields.iter().map(|field| field.rows.len()).fold(FEWEST_ROWS, usize::max);
        let widths = (0..fields.len().max(1)).map(|index| self.width(index) + BETWEEN_FIELDS);
        vec2(widths.sum::<f32>() - BETWEEN_FIELDS, SKY + rows as f32 + NAME_HEIGHT)
    }
}

/// The size of `fields` side by side, as large as fits on `stage`.
pub(crate) fn size_within(canvas: &Canvas, stage: Rect, fields: &[FieldView]) -> Vec2 {
    let extent = Plan::of(canvas, stage).extent(fields);
    extent * canvas.whole_pixels((stage.size() / extent).min_elem())
}

/// Draws the fields in the middle of `stage`, and says where their wells are.
pub(crate) fn show_all(canvas: &Canvas, stage: Rect, fields: &[FieldView]) -> Vec<Rect> {
    let plan = Plan::of(canvas, stage);
    let mut all = Rect::from_center_size(stage.center(), size_within(canvas, stage, fields));
    let unit = all.height() / plan.extent(fields).y;
    let wells = fields.iter().enumerate().map(|(index, field)| {
        let place = all.cut_left(plan.width(index) * unit);
        all.cut_left(BETWEEN_FIELDS * unit);
        let scale = plan.rival_scale.filter(|_| index > 0);
        let side = scale.map_or(unit, |scale| canvas.whole_pixels(unit * scale));
        let corner = vec2(if scale.is_some() { 0.0 } else { plan.wing + GUTTER }, SKY) * unit;
        let size = vec2(COLUMNS, field.rows.len() as f32) * side;
        let well = canvas.aligned(Rect::from_min_size(place.min + corner, size));
        let drawing = Drawing { canvas, field, well, side };
        if scale.is_none() {
            drawing.wings(plan.wing, place.bottom() - NAME_HEIGHT * side);
        }
        drawing.well();
        canvas.describe(place, ("field", index), &in_words(field));
        well
    });
    wells.collect()
}

struct Drawing<'a> {
    canvas: &'a Canvas<'a>,
    field: &'a FieldView,
    well: Rect,
    side: f32,
}

impl Drawing<'_> {
    fn wings(&self, width: f32, floor: f32) {
        let Self { canvas, field, well, side } = *self;
        let wing = |left: f32| {
            canvas.aligned(Rect::from_x_y_ranges(left..=left + width * side, well.top()..=floor))
        };
        let (mut left, mut right) =
            (wing(well.left() - (width + GUTTER) * side), wing(well.right() + GUTTER * side));
        if field.has_hold {
            self.previews(
                &mut left,
                &tr!("window-hold-heading"),
                field.hold.as_slice(),
                field.hold_spent,
            );
        }
        if !field.queue.is_empty() {
            self.previews(&mut right, &tr!("window-next-heading"), &field.queue, false);
        }
        self.figures(&mut left, &mut right);
        self.announcement(left);
    }

    fn well(&self) {
        let Self { canvas, field, well, side } = *self;
        self.walls();
        self.contents();
        if let Some(rows) = field.garbage {
            self.garbage(rows);
        }

        let height = (NAME_HEIGHT * side).max(2.0 * SMALLEST_TYPE);
        let below = Rect::from_min_size(well.left_bottom(), vec2(well.width(), height));
        canvas.line(
            below,
            Align2::CENTER_BOTTOM,
            self.face(Face::STRONG, 0.58).set(&field.name, canvas.palette.text),
        );
    }

    fn face(&self, face: Face, cells: f32) -> Face {
        face.sized((self.side * cells).max(SMALLEST_TYPE))
    }

    fn walls(&self) {
        let Self { canvas, field, well, side } = *self;
        let danger = canvas.palette.block(Block::Z);
        let (ground, wall) = if field.in_danger && !field.topped_out {
            (WELL.lerp_to_gamma(danger, 0.09), danger)
        } else {
            (WELL, canvas.palette.muted)
        };
        let thickness = canvas.whole_pixels(side * 0.1);
        canvas.shadow(well, 0.0);
        canvas.fill(well.expand(thickness).with_min_y(well.top()), 0.0, wall);
        canvas.fill(well, 0.0, ground);
        let (hair, ink) = (canvas.whole_pixels(1.0), ground.lerp_to_gamma(Color32::WHITE, 0.07));
        for x in (1..COLUMNS as usize).map(|column| well.left() + column as f32 * side) {
            canvas.fill(Rect::from_x_y_ranges(x..=x + hair, well.y_range()), 0.0, ink);
        }
        for y in (0..field.rows.len()).map(|row| well.top() + row as f32 * side) {
            canvas.fill(Rect::from_x_y_ranges(well.x_range(), y..=y + hair), 0.0, ink);
        }
    }

    fn contents(&self) {
        let Self { canvas, field, well, side } = *self;
        let colour =
            |block| canvas.palette.block(if field.topped_out { Block::Garbage } else { block });
        let mut blocks = Blocks::new(canvas, well.min, side);
        for (y, row) in (0..).zip(&field.rows) {
            for (x, block) in (0..).zip(row).filter_map(|(x, cell)| Some((x, (*cell)?))) {
                blocks.add((x, y), colour(block));
            }
        }
        for Shape { block, cells } in &field.guide {
            blocks.add_outline(*cells, WELL.lerp_to_gamma(colour(*block), 0.4), 0.45);
        }
        if let Some(ghost) = field.ghost {
            blocks.add_outline(ghost.cells, WELL.lerp_to_gamma(colour(ghost.block), 0.6), 0.25);
        }
        if let Some(Shape { block, cells }) = field.falling {
            let in_sight = cells.into_iter().filter(|&(_, y)| f32::from(y) >= -SKY);
            in_sight.for_each(|cell| blocks.add(cell, colour(block)));
        }
        if let Some(suggested) = field.suggested {
            blocks.add_outline(suggested.cells, WELL_TEXT, 0.18);
        }
        let marks: Vec<_> = field.marks.iter().map(|&cell| blocks.area(cell).center()).collect();
        let cursor = field.cursor.map(|cell| blocks.area(cell));
        blocks.draw(canvas);
        for centre in marks {
            canvas.painter().circle(
                centre,
                side * 0.24,
                canvas.palette.bad,
                (side * 0.07, WELL_TEXT),
            );
        }
        cursor.inspect(|&area| canvas.outline(area, 0.0, side * 0.12, WELL_TEXT));
    }

    /// A titled box of pieces, cut from the top of `wing`.
    fn previews(&self, wing: &mut Rect, title: &str, shapes: &[Shape], is_spent: bool) {
        let Self { canvas, side, .. } = *self;
        // A classic piece may come upright.
        let rows = shapes.iter().flat_map(|shape| shape.cells).map(|(_, y)| y + 1).fold(2, i8::max);
        let slot = f32::from(rows + 1) * PREVIEW_SCALE;
        let mut area = wing.cut_top((1.2 + slot * shapes.len().max(1) as f32) * side);
        canvas.fill(area, side * 0.3, WELL);
        canvas.outline(area, side * 0.3, 1.0, canvas.palette.border);
        let heading = area.cut_top(side).shrink2(vec2(side * 0.4, 0.0));
        canvas.line(
            heading,
            Align2::LEFT_BOTTOM,
            self.face(Face::LABEL, 0.48).set(title, WELL_TEXT.gamma_multiply(0.7)),
        );
        let small = canvas.whole_pixels(side * PREVIEW_SCALE);
        for shape in shapes.iter().take((area.height() / side / slot) as usize) {
            let size = shape
                .cells
                .iter()
                .fold(Vec2::ZERO, |size, &(x, y)| size.max(vec2(x.into(), y.into()) + Vec2::ONE));
            let mut blocks =
                Blocks::new(canvas, area.cut_top(slot * side).center() - size * small / 2.0, small);
            let colour = canvas.palette.block(if is_spent { Block::Garbage } else { shape.block });
            shape.cells.into_iter().for_each(|cell| blocks.add(cell, colour));
            blocks.draw(canvas);
        }
    }

    /// The figure that the mode is about stands large on the right, the others on the left.
    fn figures(&self, left: &mut Rect, right: &mut Rect) {
        let Self { canvas, field, side, .. } = *self;
        let write = |wing: &mut Rect, (name, value): &(String, String), size: f32, align| {
            let value_height = (size * side).max(SMALLEST_TYPE) * 1.2;
            let label_height = (0.55 * side).max(SMALLEST_TYPE + 1.0);
            if wing.height() < value_height + label_height {
                return;
            }
            let natural = canvas.width_of(
                &value.replace(|c: char| c.is_ascii_digit(), "0"),
                self.face(Face::FIGURE, size),
            );
            let face = self.face(Face::FIGURE, size * (wing.width() / natural).min(1.0));
            canvas.figure(
                wing.cut_bottom(value_height),
                align,
                face.set(value, canvas.palette.text),
            );
            let label = self.face(Face::LABEL, 0.42);
            canvas.line(
                wing.cut_bottom(label_height),
                align,
                label.set(&name.to_uppercase(), canvas.palette.muted),
            );
            wing.cut_bottom(0.35 * side);
        };
        let Some((first, others)) = field.figures.split_first() else { return };
        write(right, first, 1.15, Align2::LEFT_CENTER);
        others.iter().rev().for_each(|figure| write(left, figure, 0.8, Align2::RIGHT_CENTER));
    }

    fn announcement(&self, mut wing: Rect) {
        let Self { canvas, field, side, .. } = *self;
        wing.cut_top(side * 0.5);
        for (index, words) in field.announcement.iter().enumerate() {
            let (size, ink) = if index == 0 {
                (0.72, canvas.palette.accent)
            } else {
                (0.52, canvas.palette.text)
            };
            canvas.paragraph(
                &mut wing,
                self.face(Face::DISPLAY, size).set(&words.to_uppercase(), ink).centred(),
            );
        }
    }

    fn garbage(&self, rows: u32) {
        let Self { canvas, well, side, .. } = *self;
        let mut track = Rect::from_x_y_ranges(
            well.left() - side * 0.52..=well.left() - side * 0.22,
            well.y_range(),
        );
        canvas.fill(track, side * 0.1, canvas.palette.border);
        for _ in 0..(rows as usize).min(self.field.rows.len()) {
            canvas.fill(
                track.cut_bottom(side).shrink2(vec2(0.0, 0.5)),
                side * 0.1,
                canvas.palette.bad,
            );
        }
    }
}

fn in_words(field: &FieldView) -> String {
    let letters = |shapes: &[Shape]| {
        let letters: Vec<_> = shapes.iter().map(|shape| format!("{:?}", shape.block)).collect();
        Some(letters).filter(|letters| !letters.is_empty())
    };
    let pieces = [
        letters(field.falling.as_slice()).map(|pieces| tr!("window-field-falling", pieces)),
        letters(field.hold.as_slice()).map(|pieces| tr!("window-field-hold", pieces)),
        letters(&field.queue).map(|pieces| tr!("window-field-next", pieces)),
    ];
    let figures = field.figures.iter().map(|(name, value)| format!("{name} {value}"));
    let parts: Vec<_> = pieces.into_iter().flatten().chain(figures).collect();
    tr!("window-field", name = field.name, contents = parts.join("; "))
}
