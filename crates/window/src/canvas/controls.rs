//! Things to click, and what screen readers are told.

use std::fmt::Debug;
use std::hash::Hash;

use eframe::egui::accesskit::Live;
use eframe::egui::{
    Align2, Color32, CursorIcon, Id, Rect, Response, Role, Sense, WidgetInfo, vec2,
};

use super::cut::Cut;
use super::surface::{Canvas, GAP, SNUG};
use super::text::Face;
use crate::palette::{AMBER, ON_AMBER};

/// Something that can be clicked, as a screen reader knows it.
pub(crate) struct Control<'a> {
    id: Id,
    role: Role,
    label: &'a str,
    focused: bool,
}

impl<'a> Control<'a> {
    /// A button; `id` is whatever tells it from all others.
    pub fn new(id: impl Hash + Debug, label: &'a str) -> Self {
        Self { id: Id::unique(id), role: Role::Button, label, focused: false }
    }

    pub fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// Whether the keyboard's cursor is on it. A screen reader follows that cursor.
    pub fn focused(self, focused: bool) -> Self {
        Self { focused, ..self }
    }
}

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Emphasis {
    /// No shape until it is pointed at.
    Quiet,
    Normal,
    Primary,
}

const KEY_HEIGHT: f32 = 20.0;
const KEY_SPACING: f32 = 8.0;

impl Canvas<'_> {
    /// Makes `area` a control, without drawing it or changing the pointer.
    pub fn sense(&self, area: Rect, control: &Control) -> Response {
        // Only one control is focusable at a time, so egui never moves the focus by itself.
        let sense = match (self.covered, control.focused) {
            (true, _) => Sense::HOVER,
            (false, true) => Sense::CLICK | Sense::FOCUSABLE,
            (false, false) => Sense::CLICK,
        };
        let response = self.ui.interact(area, control.id, sense);
        response.widget_info(|| WidgetInfo::labeled(control.role, !self.covered, control.label));
        if sense.is_focusable() && self.ui.memory(|memory| !memory.has_focus(control.id)) {
            response.request_focus();
        }
        response
    }

    /// Makes `area` a control with a pointing hand, without drawing it.
    pub fn control(&self, area: Rect, control: &Control) -> Response {
        let response = self.sense(area, control);
        if self.points_at(&response) {
            self.ui.set_cursor_icon(CursorIcon::PointingHand);
        }
        response
    }

    pub fn points_at(&self, response: &Response) -> bool {
        !self.covered && response.hovered()
    }

    /// Tells screen readers what is drawn in `area`.
    pub fn describe(&self, area: Rect, id: impl Hash + Debug, words: &str) -> Id {
        let response = self.ui.interact(area, Id::unique(id), Sense::HOVER);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
        response.id
    }

    /// As [`Canvas::describe`], and has the words spoken whenever they change.
    pub fn announce(&self, area: Rect, id: impl Hash + Debug, words: &str) {
        let id = self.describe(area, id, words);
        self.ui.ctx().accesskit_node_builder(id, |node| node.set_live(Live::Polite));
    }

    /// Draws a button's shape, and gives the colour for what goes on it.
    pub fn button_face(
        &self,
        area: Rect,
        control: &Control,
        emphasis: Emphasis,
    ) -> (Response, Color32) {
        let palette = self.palette;
        let response = self.control(area, control);
        let (fill, ink) = match (emphasis, self.points_at(&response)) {
            (Emphasis::Primary, false) => (AMBER, ON_AMBER),
            (Emphasis::Primary, true) => (AMBER.lerp_to_gamma(Color32::WHITE, 0.2), ON_AMBER),
            (_, true) => (palette.border, palette.text),
            (Emphasis::Normal, false) => (palette.surface, palette.text),
            (Emphasis::Quiet, false) => (Color32::TRANSPARENT, palette.text),
        };
        self.fill(area, SNUG, fill);
        if emphasis == Emphasis::Normal {
            self.outline(area, SNUG, 1.0, palette.border);
        }
        if control.focused {
            self.outline(area.expand(3.0), SNUG + 3.0, 2.0, palette.accent);
        }
        (response, ink)
    }

    /// The width that [`Canvas::button`] needs.
    pub fn button_width(&self, label: &str, key: Option<&str>) -> f32 {
        let key = key.filter(|_| !self.by_touch);
        let key_width = key.map_or(0.0, |key| KEY_SPACING + self.key_width(key));
        self.target(self.width_of(label, Face::BODY) + key_width + 2.0 * GAP)
    }

    /// A button with its label and, if it has one, its key.
    pub fn button(
        &self,
        area: Rect,
        control: &Control,
        key: Option<&str>,
        emphasis: Emphasis,
    ) -> Response {
        let (response, ink) = self.button_face(area, control, emphasis);
        let (mut inside, key) = (area.shrink2(vec2(GAP, 0.0)), key.filter(|_| !self.by_touch));
        if let Some(key) = key {
            let key_ink = if emphasis == Emphasis::Primary { ink } else { self.palette.muted };
            self.key(inside.cut_right(self.key_width(key)), key, key_ink);
        }
        let align = if key.is_some() { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER };
        self.line(inside, align, Face::BODY.set(control.label, ink));
        response
    }

    pub fn key_width(&self, name: &str) -> f32 {
        (self.width_of(name, Face::LABEL) + 10.0).max(KEY_HEIGHT)
    }

    /// A key cap, at the left of `area`.
    pub fn key(&self, area: Rect, name: &str, ink: Color32) {
        let size = vec2(self.key_width(name).min(area.width()), KEY_HEIGHT);
        let cap = Align2::LEFT_CENTER.align_size_within_rect(size, area);
        self.fill(cap, 5.0, ink.gamma_multiply(0.14));
        self.line(cap, Align2::CENTER_CENTER, Face::LABEL.set(name, ink));
    }

    /// A track, filled from the left to `done` of `all`.
    pub fn progress(&self, area: Rect, (done, all): (usize, usize)) {
        const THICKNESS: f32 = 6.0;
        let mut track = Rect::from_center_size(area.center(), vec2(area.width(), THICKNESS));
        self.fill(track, THICKNESS / 2.0, self.palette.border);
        let filled = track.cut_left(area.width() * done as f32 / all.max(1) as f32);
        self.fill(filled, THICKNESS / 2.0, self.palette.accent);
    }

    /// Makes `area` a scale from 0 to `last`, and gives the step to which it is clicked or dragged.
    pub fn scrubber(&self, area: Rect, label: &str, (now, last): (usize, usize)) -> Option<usize> {
        let sense = if self.covered { Sense::HOVER } else { Sense::CLICK | Sense::DRAG };
        let response = self.ui.interact(area, Id::unique(label), sense);
        response.widget_info(|| WidgetInfo::slider(!self.covered, now as f64, label));
        let pointer = response.on_hover_cursor(CursorIcon::PointingHand).interact_pointer_pos()?;
        let share = ((pointer.x - area.left()) / area.width()).clamp(0.0, 1.0);
        Some((share * last as f32).round() as usize).filter(|&step| step != now && !self.covered)
    }
}
