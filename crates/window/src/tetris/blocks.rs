//! Bevelled blocks, gathered into one mesh.

use eframe::egui::{Color32, Mesh, Pos2, Rect, Vec2, vec2};

use crate::canvas::Canvas;

/// Blocks on a grid. With the corner and the side on whole pixels, every edge is sharp.
pub(crate) struct Blocks {
    corner: Pos2,
    side: f32,
    bevel: f32,
    mesh: Mesh,
}

impl Blocks {
    pub fn new(canvas: &Canvas, corner: Pos2, side: f32) -> Self {
        let corner = canvas.aligned(Rect::from_pos(corner)).min;
        Self { corner, side, bevel: canvas.whole_pixels(side * 0.11), mesh: Mesh::default() }
    }

    pub fn area(&self, (x, y): (i8, i8)) -> Rect {
        Rect::from_min_size(
            self.corner + vec2(x.into(), y.into()) * self.side,
            Vec2::splat(self.side),
        )
    }

    pub fn add(&mut self, cell: (i8, i8), colour: Color32) {
        let lit = |amount| colour.lerp_to_gamma(Color32::WHITE, amount);
        let shaded = |amount| colour.lerp_to_gamma(Color32::BLACK, amount);
        let corners = |area: Rect| {
            [area.left_top(), area.right_top(), area.right_bottom(), area.left_bottom()]
        };
        let (outer, inner) =
            (corners(self.area(cell)), corners(self.area(cell).shrink(self.bevel)));
        for (edge, colour) in
            [lit(0.42), shaded(0.2), shaded(0.36), lit(0.16)].into_iter().enumerate()
        {
            let next = (edge + 1) % 4;
            self.quad([outer[edge], outer[next], inner[next], inner[edge]], colour, colour);
        }
        self.quad(inner, shaded(0.07), lit(0.07));
    }

    /// The outline of `cells` as one shape, with a wash of the same colour inside.
    pub fn add_outline(&mut self, cells: [(i8, i8); 4], colour: Color32, wash: f32) {
        for (x, y) in cells {
            let area = self.area((x, y));
            self.mesh.add_colored_rect(area, colour.gamma_multiply(wash));
            let inner = area.shrink(self.bevel);
            let across = [
                (-1, area.left()..=inner.left()),
                (0, inner.left()..=inner.right()),
                (1, inner.right()..=area.right()),
            ];
            let down = [
                (-1, area.top()..=inner.top()),
                (0, inner.top()..=inner.bottom()),
                (1, inner.bottom()..=area.bottom()),
            ];
            for ((dx, xs), (dy, ys)) in
                across.iter().flat_map(|column| down.iter().map(move |row| (column, row)))
            {
                let neighbours = [(x + dx, y), (x, y + dy), (x + dx, y + dy)];
                if !neighbours.iter().all(|cell| cells.contains(cell)) {
                    self.mesh
                        .add_colored_rect(Rect::from_x_y_ranges(xs.clone(), ys.clone()), colour);
                }
            }
        }
    }

    fn quad(&mut self, corners: [Pos2; 4], upper: Color32, lower: Color32) {
        let first = self.mesh.vertices.len() as u32;
        for (corner, colour) in corners.into_iter().zip([upper, upper, lower, lower]) {
            self.mesh.colored_vertex(corner, colour);
        }
        self.mesh.add_triangle(first, first + 1, first + 2);
        self.mesh.add_triangle(first, first + 2, first + 3);
    }

    pub fn draw(self, canvas: &Canvas) {
        canvas.painter().add(self.mesh);
    }
}
