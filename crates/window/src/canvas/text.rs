//! The typeface, the type scale, and the ways to set text.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use eframe::egui::text::{LayoutJob, TextFormat, TextWrapping};
use eframe::egui::{
    Align, Align2, Color32, FontData, FontDefinitions, FontFamily, FontId, Galley, Rect, Vec2, pos2,
};
use eframe::epaint::TextShape;
use eframe::epaint::text::VariationCoords;

use super::cut::Cut;
use super::surface::Canvas;

/// A size and a weight of type.
#[derive(Clone, Copy)]
pub(crate) struct Face {
    size: f32,
    weight: f32,
}

impl Face {
    pub const DISPLAY: Self = Self { size: 40.0, weight: 760.0 };
    pub const FIGURE: Self = Self { size: 26.0, weight: 640.0 };
    pub const TITLE: Self = Self { size: 18.0, weight: 640.0 };
    pub const STRONG: Self = Self { size: 14.5, weight: 600.0 };
    pub const BODY: Self = Self { size: 14.0, weight: 420.0 };
    pub const SMALL: Self = Self { size: 12.5, weight: 440.0 };
    pub const LABEL: Self = Self { size: 11.0, weight: 660.0 };

    /// The same weight at another size, rounded so that resizing does not fill the glyph cache.
    pub fn sized(self, size: f32) -> Self {
        Self { size: size.round().max(1.0), ..self }
    }

    /// `words` in this face.
    pub fn set(self, words: &str, colour: Color32) -> Text<'_> {
        Text { words, face: self, colour, rows: usize::MAX, align: Align::LEFT }
    }
}

/// Words, and how to set them.
#[derive(Clone, Copy)]
pub(crate) struct Text<'a> {
    words: &'a str,
    face: Face,
    colour: Color32,
    rows: usize,
    align: Align,
}

impl Text<'_> {
    /// Cut short with an ellipsis after `rows` lines.
    pub fn at_most(self, rows: usize) -> Self {
        Self { rows, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Center, ..self }
    }
}

/// Inter, with egui's own fonts behind it.
pub(crate) fn fonts(inter: FontData) -> FontDefinitions {
    const NAME: &str = "Inter";
    let mut fonts = FontDefinitions::default();
    fonts.font_data.insert(NAME.to_owned(), Arc::new(inter));
    fonts.families.entry(FontFamily::Proportional).or_default().insert(0, NAME.to_owned());
    fonts
}

impl Canvas<'_> {
    fn galley(&self, text: Text, width: f32) -> Arc<Galley> {
        const PARAGRAPH_LEADING: f32 = 1.36;
        let Face { size, weight } = text.face;
        let format = TextFormat {
            font_id: FontId::proportional(size),
            color: text.colour,
            coords: VariationCoords::new([(b"wght", weight)]),
            line_height: (text.rows > 1).then(|| (size * PARAGRAPH_LEADING).round()),
            ..TextFormat::default()
        };
        let mut job = LayoutJob::single_section(text.words.to_owned(), format);
        job.halign = text.align;
        job.wrap = TextWrapping {
            max_width: width.max(0.0),
            max_rows: text.rows,
            break_anywhere: text.rows == 1,
            ..TextWrapping::default()
        };
        self.painter().layout_job(job)
    }

    /// How wide `words` are on one line.
    pub fn width_of(&self, words: &str, face: Face) -> f32 {
        self.size_of(face.set(words, Color32::WHITE).at_most(1), f32::INFINITY).x.ceil() + 1.0
    }

    /// The room that `text` takes when wrapped at `width`.
    pub fn size_of(&self, text: Text, width: f32) -> Vec2 {
        self.galley(text, width).size()
    }

    /// Writes one line within `area`, cut short if need be, and says where it went.
    pub fn line(&self, area: Rect, align: Align2, text: Text) -> Rect {
        let galley = self.galley(text.at_most(1), area.width());
        let place = align.align_size_within_rect(galley.size(), area);
        self.painter().galley(place.min, galley, text.colour);
        place
    }

    /// Writes one line upwards along a narrow `bar`, at its bottom or its top.
    pub fn upright_line(&self, bar: Rect, at_bottom: bool, text: Text) {
        let galley = self.galley(text.at_most(1), bar.height());
        let start = if at_bottom { bar.bottom() } else { bar.top() + galley.size().x };
        let corner = pos2(bar.center().x - galley.size().y / 2.0, start);
        self.painter().add(TextShape::new(corner, galley, text.colour).with_angle(-FRAC_PI_2));
    }

    /// Writes wrapped text at the top of `column`, and cuts off the room that it takes.
    pub fn paragraph(&self, column: &mut Rect, text: Text) -> Rect {
        let galley = self.galley(text, column.width());
        let place = column.cut_top(galley.size().y);
        let anchor = if text.align == Align::Center { place.center_top() } else { place.min };
        self.painter().galley(anchor, galley, text.colour);
        place
    }

    /// Writes a line whose digits are all equally wide, so that a running clock stands still.
    pub fn figure(&self, area: Rect, align: Align2, text: Text) {
        let advance = |symbol: &str| {
            let words = if symbol.starts_with(|c: char| c.is_ascii_digit()) { "0" } else { symbol };
            self.size_of(Text { words, ..text }, f32::INFINITY).x
        };
        let symbols = || text.words.split_inclusive(|_| true);
        let size = Vec2::new(symbols().map(advance).sum(), area.height());
        let mut rest = align.align_size_within_rect(size, area);
        for words in symbols() {
            let slot = rest.cut_left(advance(words)).expand2(Vec2::X * text.face.size);
            self.line(slot, Align2::CENTER_CENTER, Text { words, ..text });
        }
    }
}
