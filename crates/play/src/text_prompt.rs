//! A screen that asks for one line of text.

use std::path::{Path, PathBuf};

use parlor_base::Message;
use parlor_words::tr;

use crate::Command;
use crate::activity::{Activity, Handled, Opened, Page, Prompt};
use crate::context::Context;
use crate::view::{MenuItem, MenuView, Screen};

type Accept = Box<dyn FnMut(&str, &mut Context) -> Handled + Send>;

/// Asks until `accept` takes the text, and then closes unless `accept` has gone elsewhere.
pub(crate) struct TextPrompt {
    title: String,
    prompt: String,
    advice: String,
    accept: Accept,
}

impl TextPrompt {
    pub fn boxed(
        title: String,
        prompt: String,
        advice: String,
        accept: impl FnMut(&str, &mut Context) -> Handled + Send + 'static,
    ) -> Box<dyn Activity> {
        Box::new(Self { title, prompt, advice, accept: Box::new(accept) })
    }
}

/// Asks for a file, under the label `words`, and goes where `open` says. A file from the platform's
/// own picker comes to [`Activity::take_file`] instead.
pub(crate) fn ask_for_file(
    words: Message,
    cx: &mut Context,
    open: impl Fn(&Path, &mut Context) -> Opened + Send + 'static,
) {
    if !cx.pick_file() {
        let MenuItem { label, detail, .. } = MenuItem::of(words);
        cx.open(TextPrompt::boxed(label, tr!("transfer-file"), detail, move |typed, cx| {
            open(&typed_path(typed), cx).map(|opened| cx.replace(opened))
        }));
    }
}

/// A path as a shell would have taken it: perhaps quoted, perhaps starting at `~`.
pub(crate) fn typed_path(typed: &str) -> PathBuf {
    let typed = typed.trim_matches(['"', '\'']);
    match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => typed.into(),
    }
}

impl Activity for TextPrompt {
    fn page(&self, _: &Context) -> Page {
        let items = vec![MenuItem::link(tr!("menu-cancel"), &self.advice)];
        Page::new(&self.title, Screen::Menu(MenuView { items, ..MenuView::default() }))
    }

    fn handle(&mut self, command: Command, cx: &mut Context) -> Handled {
        match command {
            Command::Line(line) if !line.is_empty() => (self.accept)(&line, cx)?,
            Command::Line(_) | Command::Choose(_) => {}
            _ => return Ok(()),
        }
        if cx.navigation.is_none() {
            cx.back();
        }
        Ok(())
    }

    fn prompt(&self, _: &Context) -> Option<Prompt> {
        Some(Prompt::Text(self.prompt.clone()))
    }
}
