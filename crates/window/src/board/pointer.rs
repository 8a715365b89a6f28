//! Pressing, dragging and dropping on a board, and its cells as screen readers know them.

use eframe::egui::accesskit::Action;
use eframe::egui::{CursorIcon, Event, PointerButton, Pos2, Rect};
use parlor_play::Command;
use parlor_play::view::{BoardStyle, Cell, Man};
use parlor_words::tr;

use super::grid::Grid;
use super::spoken;
use crate::canvas::{Canvas, Control, Cut, Emphasis, GAP};

/// A press becomes a drag after this many points.
const DRAG_THRESHOLD: f32 = 4.0;

/// What the pointer is doing to the board just now.
#[derive(Default)]
pub(crate) struct Hand {
    pub over: Option<Cell>,
    /// That cell waits to be confirmed.
    pub is_aiming: bool,
    /// The cell whose man is being dragged, and where he is.
    pub carrying: Option<(Cell, Pos2)>,
}

#[derive(Default)]
pub(crate) struct Pointer {
    grip: Option<Grip>,
    last_drop: Option<Cell>,
    /// The second button draws arrows and circles.
    pub can_draw: bool,
    /// Where it went down, while it is held.
    drawing: Option<Cell>,
    /// Where a finger means to put a stone. It hides the point, so that has to be confirmed.
    aimed: Option<Cell>,
    is_touching: bool,
    /// The finger went down on the point that was aimed at already.
    is_confirming: bool,
}

#[derive(Clone, Copy)]
struct Grip {
    cell: Cell,
    man: Man,
    start: Pos2,
    /// The man was already picked up, so letting go where he stands puts him down.
    was_selected: bool,
}

impl Pointer {
    /// Where the last drag ended, if nothing was pressed since. That man needs no sliding.
    pub fn last_drop(&mut self) -> &mut Option<Cell> {
        &mut self.last_drop
    }

    /// Sends this frame's presses and drops. They are read one by one, so a slow frame loses none.
    pub fn follow(&mut self, canvas: &mut Canvas, grid: &Grid, has_keyboard: bool) -> Hand {
        let is_live = !canvas.covered && grid.board.promotion.is_none();
        label_cells(canvas, grid, has_keyboard && is_live);
        if !is_live {
            self.grip = None;
            return Hand::default();
        }
        // He may have been taken meanwhile, or a pasted position may have replaced the whole board.
        self.grip = self.grip.filter(|grip| {
            grid.squares()
                .any(|(cell, square, _)| (cell, square.man) == (grip.cell, Some(grip.man)))
        });
        if canvas.by_touch && grid.board.style == BoardStyle::Stones {
            return self.aim(canvas, grid);
        }
        for event in canvas.ui.input(|input| input.events.clone()) {
            let Event::PointerButton { pos, button, pressed, modifiers } = event else { continue };
            let command = match (button, pressed) {
                (PointerButton::Primary, true) => self.press(grid, pos),
                (PointerButton::Primary, false) => self.release(grid, pos),
                (PointerButton::Secondary, true) => {
                    let cancel = self.cancel(grid);
                    self.drawing =
                        grid.cell_under(pos).filter(|_| self.can_draw && cancel.is_none());
                    cancel
                }
                (PointerButton::Secondary, false) => {
                    let ends = self.drawing.take().zip(grid.cell_under(pos));
                    ends.map(|(from, to)| Command::drawn(from, to, modifiers.shift, modifiers.alt))
                }
                _ => None,
            };
            canvas.commands.extend(command);
        }
        let Some(point) = canvas.ui.input(|input| input.pointer.hover_pos()) else {
            return Hand::default();
        };
        let dragged = self.grip.filter(|grip| grip.start.distance(point) > DRAG_THRESHOLD);
        let hand = Hand {
            over: grid.cell_under(point),
            is_aiming: false,
            carrying: dragged.map(|grip| (grip.cell, point)),
        };
        if hand.carrying.is_some() {
            canvas.ui.set_cursor_icon(CursorIcon::Grabbing);
        } else if hand
            .over
            .map(|cell| grid.board.square(cell))
            .is_some_and(|square| square.playable || square.target)
        {
            canvas.ui.set_cursor_icon(CursorIcon::PointingHand);
        }
        hand
    }

    /// A touch aims, sliding corrects the aim, and a tap on the same point places the stone.
    fn aim(&mut self, canvas: &mut Canvas, grid: &Grid) -> Hand {
        self.aimed =
            self.aimed.filter(|&cell| grid.board.holds(cell) && grid.board.square(cell).playable);
        for event in canvas.ui.input(|input| input.events.clone()) {
            let (point, pressed) = match event {
                Event::PointerButton { pos, pressed, .. } => (pos, Some(pressed)),
                Event::PointerMoved(pos) if self.is_touching => (pos, None),
                _ => continue,
            };
            self.is_touching = pressed.unwrap_or(self.is_touching);
            let Some(cell) = grid.cell_under(point) else { continue };
            let is_same = self.aimed == Some(cell);
            match pressed {
                // The flow says why a point cannot be played.
                Some(true) if !grid.board.square(cell).playable => {
                    canvas.send(Command::Touch(cell))
                }
                Some(true) => (self.aimed, self.is_confirming) = (Some(cell), is_same),
                Some(false) if is_same && self.is_confirming => self.confirm(canvas),
                None if !is_same && self.aimed.is_some() && grid.board.square(cell).playable => {
                    (self.aimed, self.is_confirming) = (Some(cell), false);
                }
                _ => {}
            }
        }
        Hand { over: self.aimed, is_aiming: true, carrying: None }
    }

    fn confirm(&mut self, canvas: &mut Canvas) {
        canvas.commands.extend(self.aimed.take().map(Command::Touch));
    }

    /// The button that places the stone aimed at, cut from the top of `panel`.
    pub fn offer_aimed(&mut self, canvas: &mut Canvas, panel: &mut Rect) {
        let Some(cell) = self.aimed.filter(|_| canvas.by_touch) else { return };
        let label = tr!("window-place-stone", cell = cell.name());
        let (place, control) = (panel.cut_top(canvas.target(0.0)), Control::new("place", &label));
        panel.cut_top(GAP / 2.0);
        if canvas.button(place, &control, None, Emphasis::Primary).clicked() {
            self.confirm(canvas);
        }
    }

    fn press(&mut self, grid: &Grid, point: Pos2) -> Option<Command> {
        *self = Self { can_draw: self.can_draw, ..Self::default() };
        let cell = grid.cell_under(point)?;
        let square = grid.board.square(cell);
        if (square.playable || square.selected) && !square.target {
            let was_selected = square.selected;
            self.grip = square.man.map(|man| Grip { cell, man, start: point, was_selected });
        }
        (!square.selected).then_some(Command::Touch(cell))
    }

    fn release(&mut self, grid: &Grid, point: Pos2) -> Option<Command> {
        let (grip, cell) = (self.grip.take()?, grid.cell_under(point)?);
        if cell == grip.cell {
            return grip.was_selected.then_some(Command::Touch(cell));
        }
        self.last_drop = Some(cell);
        Some(Command::Drag(grip.cell, cell))
    }

    /// Puts down the man that was picked up, or calls off a premove: a touch does either.
    fn cancel(&mut self, grid: &Grid) -> Option<Command> {
        self.grip = None;
        let picked_up = grid.squares().find(|(_, square, _)| square.selected);
        let premoved = || grid.squares().find(|(_, square, _)| square.premove && !square.playable);
        picked_up.or_else(premoved).map(|(cell, ..)| Command::Touch(cell))
    }
}

fn label_cells(canvas: &mut Canvas, grid: &Grid, has_keyboard: bool) {
    for (cell, square, area) in grid.squares() {
        let label = spoken::cell(grid.board, cell, square);
        let control =
            Control::new(cell, &label).focused(has_keyboard && grid.board.cursor == Some(cell));
        let id = canvas.sense(area, &control).id;
        if !canvas.covered
            && canvas.ui.input(|input| input.has_accesskit_action_request(id, Action::Click))
        {
            canvas.send(Command::Touch(cell));
        }
    }
}
