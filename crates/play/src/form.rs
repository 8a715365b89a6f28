//! Rows to choose or adjust, whatever they are about.

use std::path::Path;

use parlor_base::{GameName, InputError, Message, message, text};
use parlor_catalog::Screens;
use parlor_words::tr;

use crate::activity::{Activity, Handled, Page};
use crate::context::Context;
use crate::view::{Emblem, MenuItem, MenuView, Screen};
use crate::{Command, FrontEnd, Key};

/// The contents of a menu. [`Menu`] makes an activity of it.
pub(crate) trait Form: Send {
    /// Names a row.
    type Row: Copy;

    /// Whether this is the first screen.
    const IS_HOME: bool = false;

    fn title(&self) -> String;

    /// The game that the whole menu is about.
    fn game(&self) -> Option<GameName> {
        None
    }

    /// As [`Activity::address`].
    fn address(&self) -> Option<String> {
        None
    }

    /// At least one row. Called for every frame, so it should not read the store.
    fn rows(&self, cx: &Context) -> Vec<(Self::Row, MenuItem)>;

    /// Does what a row is for: `step` is 1 for Enter or a click, and ±1 from the cursor keys.
    fn activate(&mut self, row: Self::Row, step: i32, cx: &mut Context) -> Handled;

    /// Does what one of a row's [shortcuts](MenuItem::shortcuts) is for.
    fn take_shortcut(&mut self, _row: Self::Row, _shortcut: usize, _cx: &mut Context) -> Handled {
        Ok(())
    }

    /// As [`Activity::take_file`].
    fn take_file(&self, _path: &Path, _cx: &mut Context) -> Option<Handled> {
        None
    }

    /// Reads the store again, as the menu comes back into view.
    fn refresh(&mut self, _cx: &mut Context) {}
}

impl MenuItem {
    /// A row that does something when chosen.
    pub(crate) fn link(label: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { label: label.into(), detail: detail.into(), ..Self::default() }
    }

    /// A row whose label is `words`, and whose sentence is their `.detail`.
    pub(crate) fn of(words: Message) -> Self {
        Self::link(words.to_string(), tr!("detail-of", thing = words))
    }

    /// Gives it a value to step through.
    pub(crate) fn set_to(self, value: String) -> Self {
        Self { value: Some(value), adjustable: true, ..self }
    }

    /// A row with a value to step through.
    pub(crate) fn setting(
        label: impl Into<String>,
        value: impl ToString,
        detail: impl Into<String>,
    ) -> Self {
        Self { value: Some(value.to_string()), adjustable: true, ..Self::link(label, detail) }
    }

    /// Gives it two values, on and off.
    pub(crate) fn switched(self, on: bool) -> Self {
        Self {
            switched: Some(on),
            ..self.set_to(if on { tr!("menu-on") } else { tr!("menu-off") })
        }
    }

    pub(crate) fn made_primary(self) -> Self {
        Self { primary: true, ..self }
    }

    pub(crate) fn in_new_group(self) -> Self {
        Self { starts_group: true, ..self }
    }
}

pub(crate) fn emblem(game: GameName) -> Option<Emblem> {
    parlor_catalog::find(game).ok().map(|listing| match listing.screens {
        Screens::Board(style) => Emblem::Board(style),
        Screens::Blocks => Emblem::Blocks,
    })
}

/// The one of `options` that lies `step` from `present`, wrapping round.
pub(crate) fn stepped<T: PartialEq + Clone>(options: &[T], present: &T, step: i32) -> T {
    let index = options.iter().position(|option| option == present).unwrap_or(0);
    options[(index as i64 + i64::from(step)).rem_euclid(options.len() as i64) as usize].clone()
}

/// A form with a cursor.
pub(crate) struct Menu<F> {
    form: F,
    selected: usize,
}

impl<F: Form + 'static> Menu<F> {
    pub fn boxed(mut form: F, cx: &mut Context) -> Box<dyn Activity> {
        form.refresh(cx);
        Box::new(Self { form, selected: 0 })
    }

    /// Takes a row's number or name, and after it the value wanted: `2`, `chess`, `opponent best`.
    fn typed(&mut self, line: &str, cx: &mut Context) -> Handled {
        let rows = self.form.rows(cx);
        let find = |name: &str| match name.parse::<usize>() {
            Ok(number) => number.checked_sub(1).filter(|&index| index < rows.len()),
            Err(_) => rows.iter().position(|(_, item)| {
                let start = squeezed(name);
                !start.is_empty() && squeezed(&item.label).starts_with(&start)
            }),
        };
        if let Some(index) = find(line) {
            self.selected = index;
            return self.form.activate(rows[index].0, 1, cx);
        }
        let mut splits = line.rmatch_indices(' ').map(|(space, _)| line.split_at(space));
        let named = splits.find_map(|(name, value)| Some((find(name)?, value.trim())));
        let Some((index, wanted)) = named.filter(|&(index, _)| rows[index].1.adjustable) else {
            let labels: Vec<_> = rows.iter().map(|(_, item)| item.label.as_str()).collect();
            let last = rows.len();
            return Err(InputError::new(match text::nearest(line, &labels) {
                Some(near) => message!("menu-no-such-row-but", last, near),
                None => message!("menu-no-such-row", last),
            }));
        };
        self.set_value(index, wanted, cx)
    }

    /// Steps a row once round to learn its values, and then on to the one that `wanted` begins.
    fn set_value(&mut self, index: usize, wanted: &str, cx: &mut Context) -> Handled {
        let row = self.form.rows(cx)[index].0;
        let mut values = Vec::new();
        while let Some(value) = self.value(index, cx).filter(|value| !values.contains(value)) {
            values.push(value);
            self.form.activate(row, 1, cx)?;
        }
        let start = squeezed(wanted);
        let fitting = values.iter().filter(|value| squeezed(value).starts_with(&start));
        let Some(chosen) = fitting.min_by_key(|value| value.len()) else {
            let names: Vec<_> = values.iter().map(String::as_str).collect();
            return Err(InputError::unknown(message!("kind-value"), wanted, &names));
        };
        for _ in &values {
            if self.value(index, cx).as_ref() != Some(chosen) {
                self.form.activate(row, 1, cx)?;
            }
        }
        Ok(())
    }

    fn value(&self, index: usize, cx: &Context) -> Option<String> {
        self.form.rows(cx).into_iter().nth(index)?.1.value
    }
}

/// A name as it is compared with what was typed.
fn squeezed(name: &str) -> String {
    name.to_lowercase().replace([' ', '-'], "")
}

impl<F: Form + 'static> Activity for Menu<F> {
    fn address(&self) -> Option<String> {
        self.form.address()
    }

    fn page(&self, cx: &Context) -> Page {
        let items: Vec<_> = self.form.rows(cx).into_iter().map(|(_, item)| item).collect();
        let selected = self.selected.min(items.len() - 1);
        Page::new(
            self.form.title(),
            Screen::Menu(MenuView {
                is_home: F::IS_HOME,
                emblem: self.form.game().and_then(emblem),
                items,
                selected,
                awaits_key: false,
            }),
        )
    }

    fn handle(&mut self, command: Command, cx: &mut Context) -> Handled {
        let rows = self.form.rows(cx);
        let (count, here) = (rows.len(), self.selected.min(rows.len() - 1));
        let adjust = |index: usize, step: i32| {
            rows.get(index).filter(|(_, item)| item.adjustable).map(|_| step.signum())
        };
        let (index, step) = match command {
            Command::Line(line) => return self.typed(&line, cx),
            Command::Choose(index) => (index, Some(1)),
            Command::Shortcut(index, shortcut) if let Some(&(row, _)) = rows.get(index) => {
                return self.form.take_shortcut(row, shortcut, cx);
            }
            Command::Highlight(index) => (index, None),
            Command::Adjust(index, step) => (index, adjust(index, step)),
            Command::Key(key, _) => match key {
                Key::Enter | Key::Char(' ') => (here, Some(1)),
                Key::Left => (here, adjust(here, -1)),
                Key::Right => (here, adjust(here, 1)),
                Key::Up | Key::Char('k') => ((here + count - 1) % count, None),
                Key::Down | Key::Tab | Key::Char('j') => ((here + 1) % count, None),
                Key::Home | Key::PageUp => (0, None),
                Key::End | Key::PageDown => (count - 1, None),
                Key::Char(digit @ '1'..='9') => (digit as usize - '1' as usize, Some(1)),
                _ => return Ok(()),
            },
            _ => return Ok(()),
        };
        let Some(&(row, _)) = rows.get(index) else { return Ok(()) };
        self.selected = index;
        step.map_or(Ok(()), |step| self.form.activate(row, step, cx))
    }

    fn take_file(&self, path: &Path, cx: &mut Context) -> Option<Handled> {
        self.form.take_file(path, cx)
    }

    fn help(&self, cx: &Context) -> Vec<(String, String)> {
        match cx.front_end {
            FrontEnd::Plain => vec![
                (tr!("menu-help-row-example"), tr!("menu-help-row")),
                (tr!("menu-help-value-example", bot = "best"), tr!("menu-help-value")),
            ],
            _ => vec![
                (Key::names(&[Key::Up, Key::Down]), tr!("menu-help-move")),
                (Key::names(&[Key::Left, Key::Right]), tr!("menu-help-change")),
                (tr!("menu-help-choose-keys"), tr!("menu-help-choose")),
            ],
        }
    }

    fn uncovered(&mut self, cx: &mut Context) {
        self.form.refresh(cx);
        if F::IS_HOME {
            self.selected = 0;
        }
    }
}
