//! The screen of handling and keys.

use parlor_base::GameKind;
use parlor_tetris::live::Handling;

use super::TetrisSettings;
use super::settings::{Control, bindable, key_names};
use crate::activity::{Activity, Handled, Page, Prompt};
use crate::context::Context;
use crate::menu::{Form, Menu, stepped};
use crate::view::{MenuItem, MenuView, Screen};
use crate::{Action, Command, Key, Stroke};

const TITLE: &str = "Tetris keys and handling";

/// The values that the cursor keys step through. The settings file takes any.
const DELAYS: &[u16] =
    &[0, 50, 60, 67, 75, 83, 90, 100, 110, 117, 125, 133, 150, 167, 183, 200, 250, 300, 400];
const RATES: &[u16] = &[0, 1, 2, 5, 8, 10, 15, 17, 20, 25, 30, 33, 40, 50, 67, 83, 100, 150];
const ZEN_FALLS: &[u16] = &[0, 500, 1000, 2000, 4000];

const NEEDS_RELEASES: &str = "No effect here: this terminal reports no key releases, so the \
    system's key repeat is used. The wall and floor keys work, and so does --window";

pub(crate) fn settings_menu(cx: &mut Context) -> Box<dyn Activity> {
    Menu::boxed(SettingsForm { at_first: cx.settings.tetris.handling() }, cx)
}

struct SettingsForm {
    /// The times when the screen opened, which stay among those stepped through.
    at_first: Handling,
}

#[derive(Clone, Copy)]
enum Row {
    RepeatDelay,
    RepeatRate,
    SoftDrop,
    ZenFall,
    Keys(Control),
    Reset,
}

impl Form for SettingsForm {
    type Row = Row;

    fn title(&self) -> String {
        TITLE.to_owned()
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Tetris)
    }

    fn rows(&self, cx: &Context) -> Vec<(Row, MenuItem)> {
        let settings = &cx.settings.tetris;
        let Handling { repeat_delay, repeat_rate, soft_drop, zen_fall } = settings.handling();
        let held = |label, ms: u16, detail| match cx.key_releases || cx.is_plain() {
            true => MenuItem::setting(label, format!("{ms} ms"), detail),
            false => MenuItem::setting(label, format!("{ms} ms (no effect)"), NEEDS_RELEASES),
        };
        let zen = if zen_fall == 0 { "None".to_owned() } else { format!("{zen_fall} ms a row") };
        let mut rows = vec![
            (
                Row::RepeatDelay,
                held(
                    "Repeat delay",
                    repeat_delay,
                    "DAS: how long left or right is held before it repeats",
                ),
            ),
            (
                Row::RepeatRate,
                held(
                    "Repeat rate",
                    repeat_rate,
                    "ARR: the time between repeats; 0 goes straight to the wall",
                ),
            ),
            (
                Row::SoftDrop,
                held(
                    "Soft drop speed",
                    soft_drop,
                    "The time for each row; 0 goes straight to the floor",
                ),
            ),
            (
                Row::ZenFall,
                MenuItem::setting(
                    "Gravity in zen",
                    zen,
                    "With none, a piece waits until it is dropped",
                ),
            ),
        ];
        for control in Control::ALL {
            let keys = key_names(&settings.keys_of(control), ", ");
            let item = MenuItem {
                value: Some(if keys.is_empty() { "No key".to_owned() } else { keys }),
                starts_group: control == Control::ALL[0],
                ..MenuItem::link(control.label(), "Choose this row, then press the key")
            };
            rows.push((Row::Keys(control), item));
        }
        let reset = MenuItem::link("Reset", "Go back to the usual keys and handling");
        rows.push((Row::Reset, reset.in_new_group()));
        rows
    }

    fn activate(&mut self, row: Row, step: i32, cx: &mut Context) -> Handled {
        let (time, usual): (fn(&mut Handling) -> &mut u16, _) = match row {
            Row::RepeatDelay => (|handling| &mut handling.repeat_delay, DELAYS),
            Row::RepeatRate => (|handling| &mut handling.repeat_rate, RATES),
            Row::SoftDrop => (|handling| &mut handling.soft_drop, RATES),
            Row::ZenFall => (|handling| &mut handling.zen_fall, ZEN_FALLS),
            Row::Keys(control) => {
                cx.open(Box::new(KeyPrompt(control)));
                return Ok(());
            }
            Row::Reset => {
                cx.change_settings(|settings| settings.tetris = TetrisSettings::default());
                return Ok(());
            }
        };
        let mut values = [usual, &[*time(&mut self.at_first)]].concat();
        values.sort_unstable();
        values.dedup();
        let chosen = stepped(&values, time(&mut cx.settings.tetris.handling()), step);
        cx.change_settings(|settings| {
            let mut handling = settings.tetris.handling();
            *time(&mut handling) = chosen;
            settings.tetris.set_handling(handling);
        });
        Ok(())
    }
}

/// Waits for the key that a control is to have.
struct KeyPrompt(Control);

impl KeyPrompt {
    fn bind(&self, key: Key, cx: &mut Context) -> Handled {
        let key = bindable(key)?;
        let robbed = cx.settings.tetris.control_of(key).filter(|&other| other != self.0);
        cx.change_settings(|settings| settings.tetris.bind(self.0, key));
        if let Some(other) = robbed.filter(|&other| cx.settings.tetris.keys_of(other).is_empty()) {
            cx.tell(format!("{} now has no key", other.label()));
        }
        cx.back();
        Ok(())
    }
}

impl Activity for KeyPrompt {
    fn page(&self, cx: &Context) -> Page {
        let (verb, way_out) =
            if cx.is_plain() { ("Name", "An empty line") } else { ("Press", "Esc") };
        let label = format!("{verb} the key for {}", self.0.label().to_lowercase());
        let items = vec![MenuItem::link(label, format!("{way_out} leaves it as it is"))];
        Page::new(TITLE, Screen::Menu(MenuView { awaits_key: true, items, ..MenuView::default() }))
    }

    fn handle(&mut self, command: Command, cx: &mut Context) -> Handled {
        match command {
            Command::Line(name) if name.is_empty() => cx.back(),
            Command::Line(name) => self.bind(name.parse()?, cx)?,
            _ => {}
        }
        Ok(())
    }

    fn awaits_key(&self) -> bool {
        true
    }

    fn intercept(&mut self, key: Key, stroke: Stroke, cx: &mut Context) -> bool {
        if key == Action::Back.key(false) {
            return false;
        }
        if stroke == Stroke::Press
            && let Err(error) = self.bind(key, cx)
        {
            cx.complain(error);
        }
        true
    }

    fn prompt(&self, cx: &Context) -> Option<Prompt> {
        cx.is_plain().then(|| Prompt::Text("The key's name".to_owned()))
    }
}
