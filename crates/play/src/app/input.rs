//! Where a command goes: to a dialog, the line being typed, an action or the activity.

use parlor_base::{InputError, message, text};

use super::App;
use crate::activity::{Handled, Prompt};
use crate::{Action, Command, FrontEnd, Key, Stroke, address, intake, key};

/// The longest line that can be typed; a position fits many times over.
const MAX_TYPED: usize = 4096;

impl App {
    pub(super) fn route(&mut self, command: Command) -> Handled {
        match command {
            _ if self.cx.closed => {}
            Command::Exit => self.close(),
            Command::KeyReleases(reported) => self.cx.key_releases = reported,
            Command::Interrupt(why) => self.interrupt(why),
            Command::Key(key, Stroke::Release) => {
                self.with_top(|top, cx| top.intercept(key.as_bound(), Stroke::Release, cx));
            }
            Command::OpenAddress(address) => {
                let destination = address::destination(&address, &mut self.cx)?;
                // A first visitor who comes by a link is still to be told where games are kept.
                self.cx.notice.take_if(|_| self.stack.len() > 1);
                self.cx.question = None;
                self.cx.open(destination);
            }
            Command::Unwind(depth) => {
                (self.cx.question, self.cx.notice) = (None, None);
                for _ in depth..self.stack.len() - 1 {
                    self.cx.back();
                    self.navigate()?;
                }
            }
            Command::Highlight(_) if self.cx.question.is_none() => return self.pass_on(command),
            command => {
                self.cx.notice = None;
                return if self.cx.question.is_some() {
                    self.route_to_dialog(command)
                } else {
                    self.route_to_page(command)
                };
            }
        }
        Ok(())
    }

    fn route_to_page(&mut self, command: Command) -> Handled {
        match command {
            Command::Key(key, stroke) => self.press(key, stroke),
            Command::Line(line) => self.enter(&line),
            Command::Paste(pasted) => self.paste(&pasted),
            Command::OpenFile(path) => self.with_top(|top, cx| {
                top.take_file(&path, cx).unwrap_or_else(|| intake::file(&path, cx))
            }),
            Command::Typed(line) if self.top().prompt(&self.cx).is_some() => {
                self.typed.clear();
                self.type_in(&line);
                Ok(())
            }
            Command::Do(action) if self.offered().contains(&action) => self.act(action),
            Command::Do(_) => Ok(()),
            command => self.pass_on(command),
        }
    }

    fn pass_on(&mut self, command: Command) -> Handled {
        self.with_top(|top, cx| top.handle(command, cx))?;
        // At once, so that a line which leads nowhere counts as refused.
        self.navigate()
    }

    pub(super) fn offered(&self) -> Vec<Action> {
        let mut actions = self.top().actions(&self.cx);
        match self.top().prompt(&self.cx) {
            Some(Prompt::Text(_)) => actions.push(Action::Back),
            _ if self.top().awaits_key() => actions.push(Action::Back),
            _ if self.stack.len() == 1 => actions.extend([Action::Help, Action::Quit]),
            _ => actions.extend([Action::Help, Action::Back, Action::Quit]),
        }
        // A tab is closed by its browser.
        actions.retain(|&action| action != Action::Quit || self.cx.front_end != FrontEnd::Browser);
        actions
    }

    pub(super) fn key_for(&self, action: Action) -> Key {
        let top = self.top();
        top.rebound(action, &self.cx).unwrap_or_else(|| action.key(top.prompt(&self.cx).is_some()))
    }

    pub(super) fn act(&mut self, action: Action) -> Handled {
        match action {
            Action::Quit => self.close(),
            Action::Back if self.with_top(|top, cx| top.step_back(cx)) => self.typed.clear(),
            Action::Back => self.cx.back(),
            Action::Help => self.show_help(),
            Action::Numbers => {
                let shown = !self.cx.settings.look.stone_numbers;
                self.cx.change_settings(|settings| settings.look.stone_numbers = shown);
            }
            action => return self.with_top(|top, cx| top.act(action, cx)),
        }
        Ok(())
    }

    fn press(&mut self, key: Key, stroke: Stroke) -> Handled {
        let bound = key.as_bound();
        if self.with_top(|top, cx| top.intercept(bound, stroke, cx)) {
            return Ok(());
        }
        if self.typed.is_empty() {
            // A shortcut learnt with Control keeps working where it needs none.
            let shortcut =
                |&action: &Action| self.key_for(action) == bound || action.key(true) == bound;
            match self.offered().into_iter().find(shortcut) {
                Some(_) if stroke == Stroke::Repeat && !matches!(bound, Key::Left | Key::Right) => {
                    return Ok(());
                }
                Some(action) => return self.act(action),
                None => {}
            }
        }
        match (self.top().prompt(&self.cx), key) {
            (Some(Prompt::Text(_)), Key::Char(typed)) => self.type_in(&typed.to_string()),
            (Some(Prompt::Move(_)), Key::Char(typed)) if typed != ' ' || !self.typed.is_empty() => {
                self.type_in(&key::latin(typed).to_string());
            }
            (_, Key::Backspace) if !self.typed.is_empty() => _ = self.typed.pop(),
            // The text may be one that was offered for changing, and is to be left as it was.
            (Some(Prompt::Text(_)), Key::Escape) if self.with_top(|top, cx| top.step_back(cx)) => {
                self.typed.clear();
            }
            (_, Key::Escape | Key::Ctrl(_)) if !self.typed.is_empty() => self.typed.clear(),
            (prompt, Key::Enter)
                if !self.typed.is_empty() || matches!(prompt, Some(Prompt::Text(_))) =>
            {
                let line = std::mem::take(&mut self.typed);
                // Long text stays, to be corrected; a move is quicker typed afresh.
                let keep = matches!(prompt, Some(Prompt::Text(_)));
                return self
                    .enter(&line)
                    .inspect_err(|_| self.typed = if keep { line.clone() } else { String::new() });
            }
            (_, Key::Enter | Key::Char(' ')) if stroke == Stroke::Repeat => {}
            _ => return self.pass_on(Command::Key(bound, stroke)),
        }
        Ok(())
    }

    fn type_in(&mut self, more: &str) {
        let room = MAX_TYPED.saturating_sub(self.typed.chars().count());
        self.typed.extend(text::printable(more).chars().take(room));
    }

    fn enter(&mut self, line: &str) -> Handled {
        if let Some(Prompt::Text(_)) = self.top().prompt(&self.cx) {
            return self.pass_on(Command::Line(text::printable(line).trim().to_owned()));
        }
        let line = text::typed(line);
        let word = line.to_lowercase();
        let named = |action: &Action| action.words().contains(&word.as_str());
        if let Some(action) = self.offered().into_iter().find(named) {
            return self.act(action);
        }
        self.pass_on(Command::Line(line)).map_err(|error| {
            let words: Vec<_> = self.offered().into_iter().map(Action::word).collect();
            let is_word = word.len() > 3 && word.chars().all(char::is_alphabetic);
            match text::nearest(&word, &words) {
                _ if Action::ALL.iter().any(named) && is_word => {
                    message!("flow-not-now", word, help = Action::Help.word()).into()
                }
                Some(_) if is_word => InputError::unknown(message!("kind-command"), &word, &words),
                _ => error,
            }
        })
    }

    fn paste(&mut self, pasted: &str) -> Handled {
        /// Longer than any move or word, and shorter than any position.
        const TYPING: usize = 10;
        let pasted = pasted.trim();
        if let Some(handled) = self.with_top(|top, cx| top.paste(pasted, cx)) {
            return handled;
        }
        match self.top().prompt(&self.cx) {
            Some(Prompt::Text(_)) if !pasted.contains(['\n', '\r']) => self.type_in(pasted),
            Some(Prompt::Move(_)) if pasted.len() <= TYPING => self.type_in(pasted),
            _ => return intake::pasted(pasted, &mut self.cx),
        }
        Ok(())
    }
}
