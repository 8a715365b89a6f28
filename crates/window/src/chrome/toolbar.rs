//! The view's buttons: in the header, under the move list and along the bottom.

use eframe::egui::{Align2, Rect, Response, pos2, vec2};
use parlor_play::view::{Button, Screen, View};
use parlor_play::{Action, Command, Key, Stroke};
use parlor_words::tr;

use crate::art::Icon;
use crate::canvas::{Canvas, Control, Cut, Emphasis, Face, GAP, ROUND};

pub(crate) const BAR_HEIGHT: f32 = 54.0;
const BUTTON_HEIGHT: f32 = 32.0;
const NARROWEST_SUBTITLE: f32 = 60.0;
const SPACING: f32 = 6.0;

const IN_HEADER: [Action; 3] = [Action::Back, Action::Help, Action::Quit];
const STEPS: [(Action, Icon); 4] = [
    (Action::First, Icon::First),
    (Action::Previous, Icon::Left),
    (Action::Next, Icon::Right),
    (Action::Last, Icon::Last),
];

/// Which button Tab has reached, and whether those that do not fit are on show.
#[derive(Default)]
pub(crate) struct Toolbar {
    focus: Option<Action>,
    unfolded: bool,
}

fn find(buttons: &[Button], action: Action) -> Option<&Button> {
    buttons.iter().find(|button| button.action == action)
}

/// Where Back is offered, the window's own close button stands for Quit.
fn is_drawn(button: &Button, buttons: &[Button]) -> bool {
    button.action != Action::Quit || find(buttons, Action::Back).is_none()
}

fn width(canvas: &Canvas, button: &Button) -> f32 {
    canvas.button_width(&button.label, Some(&button.key.legend()))
}

fn button_row(canvas: &Canvas, bar: Rect) -> Rect {
    bar.shrink2(vec2(0.0, (bar.height() - canvas.target(BUTTON_HEIGHT)) / 2.0))
}

impl Toolbar {
    pub fn is_unfolded(&self) -> bool {
        self.unfolded
    }

    /// Whether the keyboard is among the buttons.
    pub fn has_focus(&self) -> bool {
        self.focus.is_some()
    }

    /// Tab goes from button to button, Enter presses one, and any other key goes back to the game.
    pub fn steer(
        &mut self,
        command: Command,
        backwards: bool,
        buttons: &[Button],
    ) -> Option<Command> {
        let Command::Key(key, Stroke::Press | Stroke::Repeat) = command else {
            return Some(command);
        };
        let (focus, unfolded) = (self.focus.take(), std::mem::take(&mut self.unfolded));
        match (key, focus) {
            (Key::Tab, _) => {
                let mut order: Vec<_> =
                    buttons.iter().filter(|button| is_drawn(button, buttons)).collect();
                if backwards {
                    order.reverse();
                }
                let here = order.iter().position(|button| Some(button.action) == focus);
                self.focus =
                    order.get(here.map_or(0, |index| index + 1)).map(|button| button.action);
                None
            }
            (Key::Shift, _) => {
                self.focus = focus;
                Some(command)
            }
            (Key::Enter | Key::Char(' '), Some(action)) => Some(Command::Do(action)),
            (Key::Escape, _) if unfolded || focus.is_some() => None,
            _ => Some(command),
        }
    }

    pub fn header(&self, canvas: &mut Canvas, bar: Rect, view: &View) {
        let palette = canvas.palette;
        let mut row = button_row(canvas, bar);
        if let Some(back) = find(&view.buttons, Action::Back) {
            self.icon_button(
                canvas,
                row.cut_left(row.height()),
                back,
                Icon::Left,
                Emphasis::Normal,
            );
            row.cut_left(GAP);
        }
        let others = [Action::Quit, Action::Help]
            .into_iter()
            .filter_map(|action| find(&view.buttons, action));
        for button in others.filter(|button| is_drawn(button, &view.buttons)) {
            self.button(canvas, row.cut_right(width(canvas, button)), button, Emphasis::Quiet);
        }
        if matches!(&view.screen, Screen::Menu(menu) if menu.is_home) && !canvas.is_low() {
            return;
        }
        let title =
            canvas.line(row, Align2::LEFT_CENTER, Face::TITLE.set(&view.title, palette.text));
        canvas.announce(title, "title", &view.title);
        row.cut_left(title.width() + 1.5 * GAP);
        let subtitle = match &view.screen {
            _ if row.width() < NARROWEST_SUBTITLE => return,
            Screen::Board(screen) if screen.rules.is_empty() => &screen.opening,
            Screen::Board(screen) => &screen.rules,
            Screen::Tetris(screen) => &screen.status,
            Screen::Menu(_) | Screen::Table(_) => return,
        };
        canvas.line(
            row.translate(vec2(0.0, 1.0)),
            Align2::LEFT_CENTER,
            Face::BODY.set(subtitle, palette.muted),
        );
        canvas.describe(row, "subtitle", subtitle);
    }

    /// The buttons that step through a game. Where they are not on offer, they go along the move list.
    pub fn steps(&self, canvas: &mut Canvas, row: Rect, view: &View) {
        let (shown, last) = (view.sidebar.shown, view.sidebar.moves.len());
        let plies = [0, shown.saturating_sub(1), last.min(shown + 1), last];
        let places = row.columns(STEPS.len(), SPACING);
        for (((action, icon), place), ply) in STEPS.into_iter().zip(places).zip(plies) {
            if let Some(button) = find(&view.buttons, action) {
                self.icon_button(canvas, place, button, icon, Emphasis::Quiet);
            } else if ply == shown {
                canvas.icon(place, icon, canvas.palette.muted.gamma_multiply(0.35));
            } else {
                let help = action.help();
                let control = Control::new(action, &help);
                let (response, ink) = canvas.button_face(place, &control, Emphasis::Quiet);
                canvas.icon(place, icon, ink);
                canvas.commands.extend(response.clicked().then_some(Command::Seek(ply)));
            }
        }
    }

    pub fn offers_steps(buttons: &[Button]) -> bool {
        STEPS.iter().any(|&(action, _)| find(buttons, action).is_some())
    }

    /// As many of the other buttons as fit, and a button that unfolds the rest.
    pub fn footer(&mut self, canvas: &mut Canvas, bar: Rect, view: &View) {
        let steps_are_drawn = matches!(view.screen, Screen::Board(_) | Screen::Tetris(_));
        let is_step = |action| steps_are_drawn && STEPS.iter().any(|&(step, _)| step == action);
        let is_elsewhere = |action| IN_HEADER.contains(&action) || is_step(action);
        let buttons: Vec<_> =
            view.buttons.iter().filter(|button| !is_elsewhere(button.action)).collect();
        let mut widths: Vec<_> =
            buttons.iter().map(|button| width(canvas, button) + SPACING).collect();
        let (more, mut more_width) = (tr!("window-more"), 0.0);
        while widths.iter().sum::<f32>() + more_width > bar.width() && widths.pop().is_some() {
            more_width = canvas.button_width(&more, None);
        }
        let (shown, folded) = buttons.split_at(widths.len());

        let clicked = canvas.ui.input(|input| input.pointer.any_click());
        let mut row = button_row(canvas, bar).narrowed_to(widths.iter().sum::<f32>() + more_width);
        for (button, width) in shown.iter().zip(widths) {
            self.button(canvas, row.cut_left(width - SPACING), button, Emphasis::Normal);
            row.cut_left(SPACING);
        }
        let wanted = !folded.is_empty()
            && canvas.button(row, &Control::new("more", &more), None, Emphasis::Normal).clicked();
        if !folded.is_empty()
            && (self.unfolded || folded.iter().any(|button| Some(button.action) == self.focus))
        {
            self.unfold(canvas, row, folded);
        }
        if wanted || clicked || view.dialog.is_some() {
            *self = Self { focus: None, unfolded: wanted && !self.unfolded };
        }
        self.focus = self.focus.filter(|&action| find(&view.buttons, action).is_some());
    }

    /// Lists `buttons` above `anchor`, in as many columns as the window's height requires.
    fn unfold(&self, canvas: &mut Canvas, anchor: Rect, buttons: &[&Button]) {
        let column_width =
            buttons.iter().map(|button| width(canvas, button)).fold(0.0, f32::max) + GAP;
        let height = canvas.target(BUTTON_HEIGHT);
        let rows = (((anchor.top() - 2.0 * GAP) / height) as usize).clamp(1, buttons.len());
        let size = vec2(column_width * buttons.len().div_ceil(rows) as f32, height * rows as f32);
        let corner =
            pos2((anchor.right() - SPACING - size.x).max(GAP), anchor.top() - GAP - size.y);
        let mut list = Rect::from_min_size(corner, size);
        canvas.shadow(list.expand(SPACING), ROUND);
        canvas.fill(list.expand(SPACING), ROUND, canvas.palette.surface);
        canvas.outline(list.expand(SPACING), ROUND, 1.0, canvas.palette.muted);
        for buttons in buttons.chunks(rows) {
            let mut column = list.cut_left(column_width);
            for button in buttons {
                self.button(canvas, column.cut_top(height), button, Emphasis::Quiet);
            }
        }
    }

    fn control<'a>(&self, button: &'a Button) -> Control<'a> {
        Control::new(button.action, &button.label).focused(self.focus == Some(button.action))
    }

    fn button(&self, canvas: &mut Canvas, area: Rect, button: &Button, emphasis: Emphasis) {
        let response =
            canvas.button(area, &self.control(button), Some(&button.key.legend()), emphasis);
        respond(canvas, response, button);
    }

    fn icon_button(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        button: &Button,
        icon: Icon,
        emphasis: Emphasis,
    ) {
        let (response, ink) = canvas.button_face(area, &self.control(button), emphasis);
        canvas.icon(area, icon, ink);
        respond(canvas, response, button);
    }
}

fn respond(canvas: &mut Canvas, response: Response, button: &Button) {
    if response.clicked() {
        canvas.send(Command::Do(button.action));
    }
    canvas.ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_keyboard_shortcut(button.key.name());
        node.set_description(button.action.help());
    });
    if !canvas.covered && !canvas.by_touch {
        response.on_hover_text(tr!(
            "window-tooltip",
            help = button.action.help(),
            key = button.key.name()
        ));
    }
}
