//! The analysis board, on which any game in turns is replayed, reviewed and studied, and the screens
//! that it leads to.

mod actions;
mod coaching;
mod document;
mod drill;
mod editor;
mod engine;
mod entry;
mod explorer;
mod marks;
mod opponents;
mod outline;
mod page;
mod typed;
mod walker;

pub(crate) use drill::{Drill, count_due};
pub(crate) use entry::{Aim, Place, Visit, requested};

use parlor_base::{InputError, Node, Side, Tree};
use parlor_catalog::{NumberedMove, Turns};
use parlor_words::tr;

use crate::activity::{Activity, Handled, Page, Prompt};
use crate::board::{Picker, Shown};
use crate::context::Context;
use crate::study::Judging;
use crate::view::Paragraph;
use crate::{Action, Command, Key, library};
use coaching::Coaching;
use document::Document;
use engine::{Engine, Threat};
use explorer::Explorer;
use outline::Outline;
use walker::Walker;

struct AnalysisBoard {
    aim: Aim,
    document: Document,
    walker: Walker,
    /// Stepping on leads towards this node, so that stepping back does not lose the line.
    route: Node,
    outline: Outline,
    /// The outline and the tree's moves from here, until anything changes.
    laid_out: Option<(Vec<Paragraph>, Vec<String>)>,
    /// The main line, and its review if it has one.
    judging: Judging,
    coaching: Coaching,
    engine: Engine,
    threat: Option<Threat>,
    explorer: Option<Explorer>,
    picker: Picker,
    flipped: bool,
    own_side: Option<Side>,
    /// The action whose text is being typed.
    asking: Option<Action>,
}

impl AnalysisBoard {
    fn tree(&self) -> &Tree {
        self.document.tree()
    }

    fn node(&self) -> Node {
        self.walker.node()
    }

    /// How many moves of the main line lead here.
    fn plies_in_game(&self) -> usize {
        let game = self.tree().main_line();
        self.walker.path().iter().zip(game).take_while(|(own, main)| own == main).count()
    }

    fn is_in_game(&self) -> bool {
        self.plies_in_game() == self.walker.path().len()
    }

    /// The move that stepping on plays.
    fn next(&self) -> Option<Node> {
        let routed = self.tree().path(self.route).get(self.walker.path().len()).copied();
        routed.or(self.tree().next(self.node()))
    }

    fn go(&mut self, node: Node) -> Handled {
        let reached = self.walker.go(self.document.tree(), node);
        let here = self.node();
        if here != Tree::ROOT && !self.tree().path(self.route).contains(&here) {
            self.route = here;
        }
        self.judging.seek(self.plies_in_game());
        self.coaching.moved_to(here);
        self.picker.put_down();
        self.engine.forget();
        self.threat = None;
        reached
    }

    /// Catches up with a change to the tree, after which the board is to stand at `node`.
    fn edited(&mut self, node: Node) -> Handled {
        let record = self.document.record();
        if self.judging.record.tree.main_line() != record.tree.main_line() {
            let moves = library::replay(record).map(|game| game.listed_moves()).unwrap_or_default();
            self.judging = Judging::new(record.clone(), self.document.id(), moves);
            self.coaching.departure = None;
        }
        self.route = node;
        self.go(node)
    }

    /// Plays moves from the position shown, and gives their nodes.
    fn play(&mut self, codes: &[String], cx: &mut Context) -> Result<Vec<Node>, InputError> {
        let nodes = self.document.add_line(self.node(), self.node(), codes, cx);
        self.edited(nodes.last().copied().unwrap_or(self.node())).map(|()| nodes)
    }

    fn take_move(&mut self, code: String, cx: &mut Context) -> Handled {
        if self.coaching.is_retrying() {
            return self.attempt(code, cx);
        }
        self.play(&[code], cx).map(drop)
    }

    fn annotate(&mut self, cx: &mut Context, change: impl FnOnce(&mut parlor_base::Notes)) {
        let node = self.node();
        self.document.edit(node, cx, |tree| tree.annotate(node, change));
    }
}

/// The names of moves played in turn from `position`, with their numbers: `12... Nf6`, `13. e5`.
fn numbered<'a>(position: &dyn Turns, codes: impl IntoIterator<Item = &'a String>) -> Vec<String> {
    let mut game = position.rewound(position.plies());
    let name_and_play = |(index, code): (usize, &String)| {
        let (number, side, name) = (game.move_number(), game.side_to_move(), game.move_name(code));
        game.play(code).ok()?;
        let is_numbered = index == 0 || side == Side::First;
        Some(if is_numbered {
            format!("{} {name}", NumberedMove::dotted(number, side))
        } else {
            name
        })
    };
    codes.into_iter().enumerate().map_while(name_and_play).collect()
}

impl Activity for AnalysisBoard {
    fn address(&self) -> Option<String> {
        let position =
            || crate::address::of_position(self.document.record().game, self.walker.game());
        Some(self.document.id().map_or_else(position, crate::address::of_study))
    }

    fn page(&self, _: &Context) -> Page {
        self.compose_page()
    }

    fn actions(&self, _: &Context) -> Vec<Action> {
        self.offered()
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        self.laid_out = None;
        self.perform(action, cx)
    }

    fn answered(&mut self, about: Action, choice: usize, cx: &mut Context) -> Handled {
        self.laid_out = None;
        self.take_answer(about, choice, cx);
        Ok(())
    }

    fn handle(&mut self, command: Command, cx: &mut Context) -> Handled {
        self.laid_out = None;
        match command {
            Command::Line(line) => self.take_line(&line, cx),
            _ if self.asking.is_some() => Ok(()),
            Command::Seek(plies) => self.go(self.tree().at(plies).unwrap_or(self.tree().end())),
            Command::Visit(place) => self.outline.node(place).map_or(Ok(()), |node| self.go(node)),
            Command::Follow(line) => self.follow_engine(line, cx),
            Command::Draw(from, to, colour) => {
                let board = self.walker.game().board();
                if board.holds(from) && board.holds(to) {
                    self.annotate(cx, |notes| marks::draw(notes, from, to, colour));
                }
                Ok(())
            }
            Command::Key(key, _) if !self.picker.is_promoting() => self.take_key(key, cx),
            command => match self.picker.pick(self.walker.game(), &command, self.flipped)? {
                Some(code) => self.take_move(code, cx),
                None => Ok(()),
            },
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Option<Handled> {
        self.laid_out = None;
        self.take_paste(text, cx)
    }

    fn step_back(&mut self, _: &mut Context) -> bool {
        self.laid_out = None;
        if self.asking.take().is_some() || self.picker.put_down() || self.threat.take().is_some() {
            return true;
        }
        self.coaching.origin().is_some_and(|origin| {
            self.coaching.close();
            self.route = origin;
            self.go(origin).is_ok()
        })
    }

    fn rebound(&self, action: Action, _: &Context) -> Option<Key> {
        (action == Action::Export).then_some(Key::Function(6))
    }

    fn prompt(&self, _: &Context) -> Option<Prompt> {
        Some(match self.asking {
            Some(action) => Prompt::Text(action.label()),
            None if self.coaching.is_retrying() => Prompt::Move(tr!("board-your-move")),
            None => Prompt::Move(tr!("analysis-prompt")),
        })
    }

    fn help(&self, cx: &Context) -> Vec<(String, String)> {
        self.typed_help(cx)
    }

    fn tick(&mut self, cx: &mut Context) {
        let was_judged = self.judging.is_judged();
        self.judging.tick(cx);
        if self.tick_coaching(cx) || was_judged != self.judging.is_judged() {
            self.laid_out = None;
        }
        // The review has all the processors, and a second try must not be given away.
        if !self.judging.is_busy() && !self.coaching.is_retrying() {
            self.engine.tick(self.walker.game(), cx);
        }
        self.threat.iter_mut().for_each(Threat::tick);
        if let Some(explorer) = &mut self.explorer {
            explorer.tick(self.walker.game(), cx);
        }
        if self.laid_out.is_none() {
            self.laid_out = Some(self.lay_out());
        }
    }

    fn is_busy(&self) -> bool {
        self.judging.is_busy()
            || self.coaching.is_busy()
            || self.engine.is_busy()
            || self.threat.as_ref().is_some_and(Threat::is_busy)
            || self.explorer.as_ref().is_some_and(Explorer::is_busy)
    }

    fn covered(&mut self, _: &mut Context) {
        self.engine.rest();
    }

    fn uncovered(&mut self, cx: &mut Context) {
        self.explorer.iter_mut().for_each(|explorer| explorer.refresh(cx));
    }

    fn leave(&mut self, cx: &mut Context) {
        self.document.close(cx);
    }
}
