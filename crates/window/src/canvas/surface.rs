//! The frame being drawn, and its shapes, pictures and scrolling.

use std::time::Duration;

use eframe::egui::emath::GuiRounding;
use eframe::egui::{
    Color32, Key, Painter, Rect, ScrollArea, Shadow, StrokeKind, Ui, UiBuilder, pos2, vec2,
};
use parlor_play::Command;

use super::cut::Cut;
use crate::art::{Icon, Picture, Sprites};
use crate::palette::Palette;

/// The space between things, and inside panels.
pub(crate) const GAP: f32 = 12.0;
/// How far text stands from the edge of its panel.
pub(crate) const TEXT_INSET: f32 = 14.0;
/// The corners of panels.
pub(crate) const ROUND: f32 = 10.0;
/// The corners of buttons and rows.
pub(crate) const SNUG: f32 = 7.0;
/// A window that is narrower or lower than this is a phone's.
pub(crate) const PHONE: f32 = 480.0;
/// The least that a fingertip hits surely.
const FINGER: f32 = 44.0;
/// The height of a column that scrolls.
const ENDLESS: f32 = 1e7;

/// One frame in the making, and the commands that the pointer has given in it.
pub(crate) struct Canvas<'a> {
    pub ui: &'a mut Ui,
    pub palette: &'a Palette,
    pub sprites: &'a mut Sprites,
    pub commands: &'a mut Vec<Command>,
    /// Something covers what is being drawn, so it takes no input.
    pub covered: bool,
    /// It is used with fingers: there are no keys to show, and targets are larger.
    pub by_touch: bool,
}

impl Canvas<'_> {
    pub fn send(&mut self, command: Command) {
        self.commands.push(command);
    }

    /// The side of something to press that is `usual` for a mouse.
    pub fn target(&self, usual: f32) -> f32 {
        if self.by_touch { usual.max(FINGER) } else { usual }
    }

    /// Whether the window is as low as a phone that is held sideways.
    pub fn is_low(&self) -> bool {
        self.ui.ctx().content_rect().height() < PHONE
    }

    pub fn painter(&self) -> &Painter {
        self.ui.painter()
    }

    /// Asks for the display's next frame.
    pub fn keep_moving(&self) {
        /// The pause only matters where the display sets no pace of its own.
        const PAUSE: Duration = Duration::from_millis(5);
        self.ui.ctx().request_repaint_after(PAUSE);
    }

    /// The longest whole number of pixels that is no longer than `length`, and at least one.
    pub fn whole_pixels(&self, length: f32) -> f32 {
        let density = self.ui.pixels_per_point();
        (length * density).floor().max(1.0) / density
    }

    /// `area`, moved to begin on a pixel.
    pub fn aligned(&self, area: Rect) -> Rect {
        Rect::from_min_size(area.min.round_to_pixels(self.ui.pixels_per_point()), area.size())
    }

    pub fn fill(&self, area: Rect, radius: f32, colour: Color32) {
        self.painter().rect_filled(area, radius, colour);
    }

    pub fn outline(&self, area: Rect, radius: f32, width: f32, colour: Color32) {
        self.painter().rect_stroke(area, radius, (width, colour), StrokeKind::Inside);
    }

    pub fn panel(&self, area: Rect) {
        self.fill(area, ROUND, self.palette.surface);
        self.outline(area, ROUND, 1.0, self.palette.border);
    }

    /// The shadow of something that lies above the page.
    pub fn shadow(&self, area: Rect, radius: f32) {
        let shadow =
            Shadow { offset: [0, 4], blur: 18, spread: 0, color: Color32::from_black_alpha(56) };
        self.painter().add(shadow.as_shape(area, radius));
    }

    /// A line along the top of `area`.
    pub fn rule(&self, mut area: Rect) {
        self.fill(area.cut_top(1.0), 0.0, self.palette.border);
    }

    /// Draws `picture` in the largest square in the middle of `area`, pixel for pixel.
    pub fn picture(&mut self, area: Rect, picture: Picture, tint: Color32) {
        let side = self.whole_pixels(area.size().min_elem() + 0.01);
        let square = self.aligned(Rect::from_center_size(area.center(), vec2(side, side)));
        self.scaled_picture(square, 1.0, picture, tint);
    }

    /// Draws `picture` as made for `square`, but at `scale` times the size.
    pub fn scaled_picture(&mut self, square: Rect, scale: f32, picture: Picture, tint: Color32) {
        let pixels = square.width() * self.ui.pixels_per_point();
        let texture = self.sprites.texture(self.ui.ctx(), picture, pixels);
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        self.painter().image(texture, square.scale_from_center(scale), whole, tint);
    }

    pub fn icon(&mut self, area: Rect, icon: Icon, colour: Color32) {
        const SIDE: f32 = 18.0;
        self.picture(
            Rect::from_center_size(area.center(), vec2(SIDE, SIDE)),
            Picture::Icon(icon),
            colour,
        );
    }

    /// Lets `draw` cut what it needs from the top of an endless column, seen through `area`.
    pub fn scrolling(&mut self, area: Rect, name: &str, draw: impl FnOnce(&mut Canvas, &mut Rect)) {
        self.scroll(area, area.width(), name, draw);
    }

    /// As [`Canvas::scrolling`], for what is drawn right up to the edge: the bar stands beside `area`.
    pub fn scrolling_page(
        &mut self,
        area: Rect,
        name: &str,
        draw: impl FnOnce(&mut Canvas, &mut Rect),
    ) {
        self.scroll(area.with_max_x(area.right() + GAP), area.width(), name, draw);
    }

    fn scroll(
        &mut self,
        area: Rect,
        width: f32,
        name: &str,
        draw: impl FnOnce(&mut Canvas, &mut Rect),
    ) {
        let mut window = self.ui.new_child(UiBuilder::new().id_salt(name).max_rect(area));
        window.shrink_clip_rect(area);
        let scroll =
            ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).animated(false);
        scroll.id_salt(name).show(&mut window, |ui| {
            let height = self.draw_column(ui, width, draw);
            ui.allocate_space(vec2(width, height));
        });
    }

    /// How much `draw` would cut from a column of `width`.
    pub fn height_of(&mut self, width: f32, draw: impl FnOnce(&mut Canvas, &mut Rect)) -> f32 {
        let mut unseen = self.ui.new_child(UiBuilder::new().invisible());
        self.draw_column(&mut unseen, width, draw)
    }

    fn draw_column(
        &mut self,
        ui: &mut Ui,
        width: f32,
        draw: impl FnOnce(&mut Canvas, &mut Rect),
    ) -> f32 {
        let corner = ui.max_rect().min;
        let mut column = Rect::from_min_size(corner, vec2(width, ENDLESS));
        let Self { palette, covered, by_touch, .. } = *self;
        draw(
            &mut Canvas {
                ui,
                palette,
                sprites: self.sprites,
                commands: self.commands,
                covered,
                by_touch,
            },
            &mut column,
        );
        column.top() - corner.y
    }

    /// Lets the keys scroll a column that has no cursor to follow.
    pub fn scroll_by_keys(&self) {
        let (line, page) = (4.0 * GAP, self.ui.clip_rect().height() - 2.0 * GAP);
        let steps = [
            (Key::ArrowUp, line),
            (Key::ArrowDown, -line),
            (Key::PageUp, page),
            (Key::PageDown, -page),
        ];
        for (key, step) in steps {
            if self.ui.input(|input| input.key_pressed(key)) {
                self.ui.scroll_with_delta(vec2(0.0, step));
            }
        }
    }

    /// Scrolls to `area` when `state` has changed, and otherwise leaves the scrolling to the player.
    pub fn follow(&self, area: Rect, state: (usize, usize)) {
        let id = self.ui.scope_id().with("followed");
        let seen = (state, self.ui.clip_rect().height().to_bits());
        let frame = self.ui.ctx().cumulative_frame_nr();
        let last = self.ui.data_mut(|data| {
            let last = data.get_temp::<(((usize, usize), u32), u64)>(id);
            data.insert_temp(id, (seen, frame));
            last
        });
        if last.is_none_or(|(last_seen, last_frame)| last_seen != seen || last_frame + 1 < frame) {
            self.ui.scroll_to_rect(area, None);
        }
    }
}
