//! The help page, made from the action table.

use parlor_words::tr;

use super::App;
use crate::context::Question;
use crate::view::Dialog;
use crate::{Action, FrontEnd, Key};

impl App {
    pub(super) fn show_help(&mut self) {
        let typing = self.top().prompt(&self.cx).is_some();
        let how = |action: Action| match self.cx.front_end {
            FrontEnd::Plain => action.word().to_owned(),
            _ if typing => format!("{}, {}", self.key_for(action).name(), action.word()),
            _ => self.key_for(action).name(),
        };
        let mut table = self.top().help(&self.cx);
        table.extend(self.offered().into_iter().map(|action| (how(action), action.help())));
        if self.cx.front_end.is_graphical() {
            table.extend([
                (tr!("key-control", letter = "V"), tr!("help-paste")),
                (Key::Tab.name(), tr!("help-buttons")),
                (Key::Function(11).name(), tr!("help-full-screen")),
            ]);
        }
        let dialog = Dialog {
            title: tr!("help-title"),
            table,
            choices: vec![tr!("help-close")],
            selected: 0,
        };
        self.with_top(|top, cx| top.covered(cx));
        self.cx.question = Some(Question { dialog, about: None });
    }
}
