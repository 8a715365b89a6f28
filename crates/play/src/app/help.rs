//! The help page, made from the action table.

use super::App;
use crate::activity::help_rows;
use crate::context::Question;
use crate::view::Dialog;
use crate::{Action, FrontEnd};

impl App {
    pub(super) fn show_help(&mut self) {
        let typing = self.top().prompt(&self.cx).is_some();
        let how = |action: Action| match self.cx.front_end {
            FrontEnd::Plain => action.word().to_owned(),
            _ if typing => format!("{}, {}", self.key_for(action), action.word()),
            _ => self.key_for(action).to_string(),
        };
        let mut table = self.top().help(&self.cx);
        table.extend(
            self.offered().into_iter().map(|action| (how(action), action.help().to_owned())),
        );
        if self.cx.front_end == FrontEnd::Window {
            table.extend(help_rows(&[
                ("Ctrl-V", "Open a copied position or game; or drop a file here"),
                ("Tab", "Go through the buttons"),
                ("F11", "Fill the screen"),
            ]));
        }
        let dialog = Dialog {
            title: "Help".to_owned(),
            table,
            choices: vec!["Close".to_owned()],
            selected: 0,
        };
        self.with_top(|top, cx| top.covered(cx));
        self.cx.question = Some(Question { dialog, about: None });
    }
}
