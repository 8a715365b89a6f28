//! What is typed or pasted on the analysis board: moves, positions, and words with more after them.

use parlor_base::{InputError, message};
use parlor_catalog::StartOptions;
use parlor_words::tr;

use super::{Aim, AnalysisBoard, Engine, Explorer, Visit, marks};
use crate::activity::Handled;
use crate::board::Shown;
use crate::context::Context;
use crate::{Action, Command};

impl AnalysisBoard {
    pub(super) fn take_line(&mut self, line: &str, cx: &mut Context) -> Handled {
        let asked = self.asking.take().map(|action| (action.word(), line));
        let (word, rest) = asked.or(line.split_once(' ')).unwrap_or((line, ""));
        let (game, rest) = (self.document.record().game, rest.trim());
        match word.to_lowercase().as_str() {
            _ if self.coaching.is_retrying() => return self.take_one_move(line, cx),
            "" => return self.perform(Action::Next, cx),
            "comment" => self.annotate(cx, |notes| marks::set_comment(notes, rest)),
            "name" if rest.is_empty() => {}
            "name" => self.document.rename(self.node(), rest, cx),
            "mark" if self.offered().contains(&Action::Mark) => {
                let mark = marks::read(rest)?;
                self.annotate(cx, |notes| marks::toggle(notes, mark));
            }
            "arrow" | "circle" => {
                let (from, to, colour) = marks::read_shape(rest, &self.walker.game().board())?;
                self.annotate(cx, |notes| marks::draw(notes, from, to, colour));
            }
            "line" => {
                let number = if rest.is_empty() { Some(1) } else { rest.parse::<usize>().ok() };
                let index = number.and_then(|number| number.checked_sub(1));
                return self.follow_engine(index.ok_or(message!("analysis-no-line-yet"))?, cx);
            }
            "engine" => {
                self.engine = Engine::new(game, rest.parse()?, true, cx)?;
                cx.analyst = Some((game, rest.parse()?));
            }
            "player" => {
                self.explorer
                    .get_or_insert_with(|| Explorer::new(game, None, cx))
                    .choose_player(rest);
            }
            "takeover" if self.offered().contains(&Action::TakeOver) => {
                self.take_over(Some(rest.parse()?), cx)?;
            }
            _ => return self.take_moves(line, cx),
        }
        Ok(())
    }

    pub(super) fn take_paste(&mut self, text: &str, cx: &mut Context) -> Option<Handled> {
        if self.asking.is_some() {
            return None;
        }
        if let Ok(moves) = self.read_moves(text) {
            return Some(self.play_marked(&moves, cx));
        }
        self.open_position(text, cx)
    }

    fn take_moves(&mut self, line: &str, cx: &mut Context) -> Handled {
        match self.read_moves(line) {
            Ok(moves) => self.play_marked(&moves, cx),
            Err(error) => self.open_position(line, cx).unwrap_or_else(|| {
                // A move may have a space in it, or lack only the piece that a pawn becomes.
                let is_many = line.split_whitespace().count() > 1;
                self.take_one_move(line, cx).map_err(|of_one| if is_many { error } else { of_one })
            }),
        }
    }

    fn take_one_move(&mut self, line: &str, cx: &mut Context) -> Handled {
        let typed = Command::Line(line.to_owned());
        let played = self.picker.pick(self.walker.game(), &typed, self.flipped)?;
        played.map_or(Ok(()), |code| self.take_move(code, cx))
    }

    /// The codes of moves in a row, with or without their numbers, and the mark of each.
    fn read_moves(&self, text: &str) -> Result<Vec<(String, Option<u8>)>, InputError> {
        let (mut game, mut moves) = (self.walker.game().boxed(), Vec::new());
        for word in text.split_whitespace() {
            let word = match word.rsplit_once('.') {
                Some((number, rest)) if number.trim_end_matches('.').parse::<u32>().is_ok() => rest,
                _ => word,
            };
            let name = word.trim_end_matches(['!', '?']);
            if !word.is_empty() {
                let code = game.parse_move(name)?;
                game.play(&code)?;
                moves.push((code, marks::read(&word[name.len()..]).ok()));
            }
        }
        if moves.is_empty() { Err(message!("transfer-nothing").into()) } else { Ok(moves) }
    }

    fn play_marked(&mut self, moves: &[(String, Option<u8>)], cx: &mut Context) -> Handled {
        let codes: Vec<_> = moves.iter().map(|(code, _)| code.clone()).collect();
        for (node, &(_, mark)) in self.play(&codes, cx)?.into_iter().zip(moves) {
            if let Some(mark) = mark.filter(|mark| !self.tree().notes(node).marks.contains(mark)) {
                self.document
                    .edit(node, cx, |tree| tree.annotate(node, |notes| marks::toggle(notes, mark)));
            }
        }
        Ok(())
    }

    /// Opens another board, if `text` is meant as a position of this game.
    fn open_position(&self, text: &str, cx: &mut Context) -> Option<Handled> {
        let listing = parlor_catalog::find(self.document.record().game).ok()?;
        let rules = listing.turn_rules().ok().filter(|_| (listing.recognises_position)(text))?;
        let position = rules.start(&StartOptions { from: Some(text), ..StartOptions::default() });
        Some(position.map(|position| cx.open(Visit::at(&*position, listing.name, Aim::Study))))
    }

    pub(super) fn typed_help(&self, cx: &Context) -> Vec<(String, String)> {
        let mut rows =
            vec![(self.walker.game().move_examples().to_string(), tr!("analysis-help-moves"))];
        if !cx.is_plain() {
            rows.push((tr!("analysis-help-second-button"), tr!("analysis-help-drawing")));
        }
        let typed = [
            ("arrow a1 b2 red, circle b2", tr!("analysis-help-shapes")),
            ("comment …, name …, mark +=", tr!("analysis-help-notes")),
            (if cx.is_plain() { "line 1" } else { "F1 F2 F3, line 1" }, tr!("analysis-help-line")),
            ("engine exec:…", tr!("analysis-help-engine")),
            ("player …", tr!("analysis-help-player")),
            ("takeover level3", tr!("analysis-help-opponent")),
        ];
        rows.extend(typed.map(|(example, does)| (example.to_owned(), does)));
        rows
    }
}
