//! Layout by cutting strips off a rectangle.

use eframe::egui::{Rect, vec2};

/// Each cut returns the strip, as much of it as there is room for, and leaves the rest.
pub(crate) trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// The middle of it, no wider than `width`.
    fn narrowed_to(self, width: f32) -> Rect;
    /// `count` equal columns with `gap` between them.
    fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Rect>;
    /// `count` equal rows with `gap` between them.
    fn rows(self, count: usize, gap: f32) -> impl Iterator<Item = Rect>;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_top_bottom_at_y((self.top() + height).min(self.bottom()));
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_top_bottom_at_y((self.bottom() - height).max(self.top()));
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_left_right_at_x((self.left() + width).min(self.right()));
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_left_right_at_x((self.right() - width).max(self.left()));
        strip
    }

    fn narrowed_to(self, width: f32) -> Rect {
        self.shrink2(vec2((self.width() - width).max(0.0) / 2.0, 0.0))
    }

    fn columns(mut self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let width = ((self.width() + gap) / count as f32 - gap).max(0.0);
        (0..count).map(move |_| {
            let column = self.cut_left(width);
            self.cut_left(gap);
            column
        })
    }

    fn rows(self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let turned = |area: Rect| Rect::from_x_y_ranges(area.y_range(), area.x_range());
        turned(self).columns(count, gap).map(turned)
    }
}
