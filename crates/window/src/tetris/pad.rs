//! Buttons for two thumbs, which press and release the keys that they stand for.

use eframe::egui::accesskit::Action;
use eframe::egui::{Event, Pos2, Rect, TouchId, TouchPhase};
use parlor_play::view::Control as Steering;
use parlor_play::{Command, Key, Stroke};

use crate::art::{Icon, Picture};
use crate::canvas::{Canvas, Control, Cut, GAP, ROUND};
use crate::scene::Room;

const HEIGHT: f32 = 128.0;
const WIDEST_HAND: f32 = 220.0;
const SPACING: f32 = 6.0;

/// For each hand, its rows of buttons. The hard drop is where a thumb does not stray.
const HANDS: [[&[(Steering, Icon)]; 2]; 2] = [
    [
        &[(Steering::Hold, Icon::Swap), (Steering::SoftDrop, Icon::Down)],
        &[(Steering::Left, Icon::Left), (Steering::Right, Icon::Right)],
    ],
    [
        &[(Steering::HalfTurn, Icon::HalfTurn), (Steering::HardDrop, Icon::Drop)],
        &[(Steering::TurnLeft, Icon::Anticlockwise), (Steering::TurnRight, Icon::Clockwise)],
    ],
];

/// The fingers that hold a button down.
#[derive(Default)]
pub(crate) struct Pad(Vec<(TouchId, Key)>);

impl Pad {
    /// Releases the keys of lifted fingers, even if the pad has gone from under them.
    pub fn notice_lifted(&mut self, canvas: &mut Canvas) {
        for (finger, phase, _) in touches(canvas) {
            if matches!(phase, TouchPhase::End | TouchPhase::Cancel) {
                self.lift(canvas, finger);
            }
        }
    }

    fn lift(&mut self, canvas: &mut Canvas, finger: TouchId) {
        let lifted = self.0.extract_if(.., |(holder, _)| *holder == finger);
        canvas.commands.extend(lifted.map(|(_, key)| Command::Key(key, Stroke::Release)));
    }

    /// Cuts the buttons from the bottom corners of `room`.
    pub fn show(&mut self, canvas: &mut Canvas, room: &mut Room, keys: &[(Steering, String, Key)]) {
        let mut strip = room.body.cut_bottom(HEIGHT);
        room.body.cut_bottom(SPACING);
        let hands = match &mut room.stage {
            Some(stage) => {
                let left = stage.cut_left(WIDEST_HAND.min(stage.width() * 0.4));
                let left = Rect::from_x_y_ranges(left.x_range(), strip.y_range());
                [left, strip.cut_right(left.width())]
            }
            None => {
                let width = WIDEST_HAND.min(strip.width() / 2.0 - GAP);
                [strip.cut_left(width), strip.cut_right(width)]
            }
        };
        let mut buttons = Vec::new();
        for (hand, rows) in hands.into_iter().zip(HANDS) {
            for (place, row) in hand.rows(rows.len(), SPACING).zip(rows) {
                let bound = |&(control, icon): &(Steering, Icon)| {
                    keys.iter().find(|(known, ..)| *known == control).map(|found| (found, icon))
                };
                let row: Vec<_> = row.iter().filter_map(bound).collect();
                buttons.extend(place.columns(row.len(), SPACING).zip(row));
            }
        }
        let under =
            |point| buttons.iter().find(|(area, _)| area.expand(SPACING / 2.0).contains(point));
        self.follow(canvas, |point| under(point).map(|(_, ((.., key), _))| *key));
        for &(area, ((_, label, key), icon)) in &buttons {
            self.button(canvas, area, label, *key, icon);
        }
    }

    fn follow(&mut self, canvas: &mut Canvas, key_under: impl Fn(Pos2) -> Option<Key>) {
        for (finger, phase, point) in touches(canvas) {
            match (phase, key_under(point)) {
                (TouchPhase::Start, Some(key)) if !canvas.covered => {
                    self.0.push((finger, key));
                    canvas.send(Command::Key(key, Stroke::Press));
                }
                // A quick tap begins and ends within one frame.
                (TouchPhase::End | TouchPhase::Cancel, _) => self.lift(canvas, finger),
                _ => {}
            }
        }
    }

    fn button(&self, canvas: &mut Canvas, area: Rect, label: &str, key: Key, icon: Icon) {
        let palette = canvas.palette;
        let id = canvas.sense(area, &Control::new(("pad", key), label)).id;
        if canvas.ui.input(|input| input.has_accesskit_action_request(id, Action::Click)) {
            let strokes = [Stroke::Press, Stroke::Release];
            canvas.commands.extend(strokes.map(|stroke| Command::Key(key, stroke)));
        }
        let is_held = self.0.iter().any(|&(_, held)| held == key);
        canvas.fill(area, ROUND, if is_held { palette.selection } else { palette.raised });
        canvas.outline(area, ROUND, 1.0, palette.border);
        let ink = if icon == Icon::Drop { palette.accent } else { palette.text };
        canvas.picture(area.scale_from_center(0.55), Picture::Icon(icon), ink);
    }
}

fn touches(canvas: &Canvas) -> Vec<(TouchId, TouchPhase, Pos2)> {
    let touch = |event: &Event| match *event {
        Event::Touch { id, phase, pos, .. } => Some((id, phase, pos)),
        _ => None,
    };
    canvas.ui.input(|input| input.events.iter().filter_map(touch).collect())
}
