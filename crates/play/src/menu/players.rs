//! Choosing who is playing.

use super::{Form, TextPrompt};
use crate::activity::Handled;
use crate::context::Context;
use crate::view::MenuItem;

#[derive(Default)]
pub(super) struct Players {
    /// The unnamed player first.
    names: Vec<String>,
}

#[derive(Clone, Copy)]
pub(super) enum Row {
    Known(usize),
    New,
}

impl Form for Players {
    type Row = Row;

    fn title(&self) -> String {
        "Who is playing?".to_owned()
    }

    fn rows(&self, cx: &Context) -> Vec<(Row, MenuItem)> {
        let known = self.names.iter().enumerate().map(|(index, name)| {
            let item = MenuItem::link(
                if name.is_empty() { "No name" } else { name },
                "Each player has their own games, ratings and puzzles",
            );
            (
                Row::Known(index),
                MenuItem { value: (*name == cx.player).then(|| "playing".to_owned()), ..item },
            )
        });
        known
            .chain([(
                Row::New,
                MenuItem::link("New player", "Start a fresh record").in_new_group(),
            )])
            .collect()
    }

    fn activate(&mut self, row: Row, _: i32, cx: &mut Context) -> Handled {
        match row {
            Row::Known(index) => {
                cx.switch_player(&self.names[index])?;
                cx.back();
            }
            Row::New => {
                let advice = "Type a name, then Enter";
                cx.replace(TextPrompt::boxed("New player", "Name", advice, |name, cx| {
                    cx.switch_player(name)
                }));
            }
        }
        Ok(())
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.names = cx.store.people().unwrap_or_default();
        self.names.insert(0, String::new());
    }
}
