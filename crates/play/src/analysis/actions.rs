//! What can be asked for on the analysis board, and what it does.

use parlor_base::{BotSpec, InputError, Node, Purpose, Side, Tree, message};
use parlor_store::Filter;
use parlor_words::tr;

use super::editor::Editor;
use super::opponents::Opponents;
use super::{AnalysisBoard, Drill, Explorer, Threat, marks};
use crate::activity::{Handled, on_offer};
use crate::context::{Context, Copied, Destination};
use crate::form::Menu;
use crate::{Action, Key, history, library, turn};

/// How much of an engine's line is worth keeping: its end is little more than a guess.
const KEPT_PLIES: usize = 10;

impl AnalysisBoard {
    pub(super) fn offered(&self) -> Vec<Action> {
        use Action::*;
        let (game, tree, node) = (self.walker.game(), self.tree(), self.node());
        if self.asking.is_some() {
            return Vec::new();
        }
        if self.coaching.is_retrying() {
            return on_offer(&[(Better, true), (Flip, game.men_move())]);
        }
        let (judged, moved) = (self.judging.is_judged(), node != Tree::ROOT);
        let at_fault = self.verdict().is_some_and(|verdict| verdict.judgement.is_fault());
        let (goes_on, exploring) = (game.outcome().is_none(), self.explorer.is_some());
        let in_variation = tree.variation_of(node).is_some();
        let is_repertoire = matches!(self.document.record().purpose(), Purpose::Repertoire(_));
        let is_game = self.document.record().purpose() == Purpose::Game;
        let can_review = !judged && !self.judging.is_busy() && tree.plies() > 0;
        on_offer(&[
            (TryAgain, at_fault),
            (Refute, at_fault),
            (Better, at_fault),
            (NextMistake, judged),
            (Review, can_review && is_game),
            (Practice, is_repertoire),
            (Explore, true),
            (Whose, exploring),
            (Games, exploring),
            (Comment, true),
            (Undo, self.document.can_undo()),
            (Promote, in_variation),
            (Cut, moved),
            (Repertoire, true),
            (Engine, true),
            (Threat, goes_on),
            (Refute, moved && !at_fault),
            (PreviousMistake, judged),
            (Next, true),
            (Previous, true),
            (First, true),
            (Last, true),
            (NextVariation, self.sibling(1).is_some()),
            (PreviousVariation, self.sibling(-1).is_some()),
            (PlayBest, self.engine.is_on && goes_on),
            (Mark, moved),
            (Fold, tree.plies() > 0),
            (Redo, self.document.can_redo()),
            (Rename, true),
            (Review, can_review && !is_game),
            (Practice, judged && !is_repertoire),
            (SetUp, !game.roles().is_empty()),
            (TakeOver, goes_on),
            (PlayAgainst, goes_on),
            (Flip, game.men_move()),
            (CopyPosition, true),
            (CopyGame, true),
            (CopyLink, game.link().is_some() || cfg!(target_family = "wasm")),
            (Export, true),
        ])
    }

    pub(super) fn perform(&mut self, action: Action, cx: &mut Context) -> Handled {
        let (node, record) = (self.node(), self.document.record());
        let (game, position) = (record.game, self.walker.game());
        match action {
            Action::TryAgain => return self.retry(),
            Action::Refute => return self.refute(cx),
            Action::Better => return self.show_better(cx),
            Action::Review => return self.judging.begin(cx),
            Action::Engine => {
                self.engine.is_on = !self.engine.is_on;
                self.engine.forget();
            }
            Action::PlayBest => {
                let best = self.engine.lines().first().ok_or(message!("analysis-no-line-yet"))?;
                let line = [best.first.clone()];
                self.play(&line, cx)?;
            }
            Action::Threat if self.threat.is_some() => self.threat = None,
            Action::Threat => self.threat = Some(Threat::of(position, game, cx)?),
            Action::Explore if self.explorer.is_some() => self.explorer = None,
            Action::Explore => self.explorer = Some(Explorer::new(game, None, cx)),
            Action::Whose => self.explorer.iter_mut().for_each(Explorer::next_side),
            Action::Games => {
                let counted = self.explorer.as_ref().map(Explorer::filter).unwrap_or_default();
                let filter = Filter { position: Some(position.position_key()), ..counted };
                cx.open(Destination::History(filter.into()));
            }
            Action::Practice => match record.purpose() {
                Purpose::Repertoire(side) => {
                    let drill = Drill::of_study(record.clone(), side, cx)?;
                    cx.open(drill);
                }
                _ => cx.open(self.judging.practice()),
            },
            Action::SetUp => cx.open(Editor::boxed(position, game, self.flipped)),
            Action::TakeOver => self.take_over(None, cx)?,
            Action::PlayAgainst => {
                let menu = Menu::boxed(Opponents::at(position, game)?, cx);
                cx.open(menu);
            }
            Action::Flip => self.flipped = !self.flipped,
            Action::CopyPosition => cx.copy(Copied::Position, position.copied_position()),
            Action::CopyGame => cx.copy(Copied::Game, library::copied_game(record)?),
            Action::CopyLink => {
                let own = cx.link_to(&crate::address::of_position(game, position));
                cx.copy(Copied::Link, own.or_else(|| position.link()).unwrap_or_default());
            }
            Action::Export => {
                let id = self.document.kept(cx).ok_or(message!("transfer-no-database"))?;
                history::offer_export(Filter { ids: Some(vec![id]), ..Filter::default() }, cx);
            }
            Action::Fold => {
                let shown = self.outline.toggle_fold(self.document.tree(), node);
                return self.go(shown);
            }
            _ => return self.change(action, cx),
        }
        Ok(())
    }

    /// The actions that edit.
    fn change(&mut self, action: Action, cx: &mut Context) -> Handled {
        let node = self.node();
        match action {
            Action::Comment => self.ask(action, self.tree().notes(node).prose(), cx),
            Action::Rename => {
                self.ask(action, self.document.record().title().unwrap_or_default().to_owned(), cx);
            }
            Action::Mark => {
                cx.choose(
                    action,
                    tr!("analysis-which-mark"),
                    marks::OF_MOVE.map(|(_, sign)| sign.to_owned()).into(),
                );
            }
            Action::Repertoire => {
                let sides = Side::BOTH.map(|side| self.walker.game().side_name(side).to_string());
                let choices = sides.into_iter().chain([tr!("analysis-nobodys")]).collect();
                cx.choose(action, tr!("analysis-whose-repertoire"), choices);
            }
            Action::Promote => {
                self.document.edit(node, cx, |tree| tree.promote(node));
                return self.edited(node);
            }
            Action::Cut => {
                let (parent, count) =
                    (self.tree().parent(node), self.tree().descendants(node).count());
                cx.tell(tr!("analysis-cut", count, undo = Action::Undo.word()));
                self.document.edit(node, cx, |tree| tree.cut(node));
                self.coaching.close();
                return self.edited(parent.unwrap_or(Tree::ROOT));
            }
            Action::Undo | Action::Redo => {
                let take = if action == Action::Undo {
                    super::Document::undo
                } else {
                    super::Document::redo
                };
                let at = take(&mut self.document, node, cx);
                self.coaching.close();
                return self.edited(at.unwrap_or(node));
            }
            _ => return self.step(action, cx),
        }
        Ok(())
    }

    /// The actions that move about the tree.
    fn step(&mut self, action: Action, cx: &mut Context) -> Handled {
        let (tree, node) = (self.tree(), self.node());
        let target = match action {
            Action::Next => self.next(),
            Action::Previous => tree.parent(node),
            Action::First => {
                self.route = Tree::ROOT;
                Some(Tree::ROOT)
            }
            Action::Last => tree.line_from(self.route).last(),
            Action::NextVariation => self.sibling(1),
            Action::PreviousVariation => self.sibling(-1),
            Action::NextMistake | Action::PreviousMistake => {
                if let Some(origin) = self.coaching.origin() {
                    self.go(origin)?;
                }
                self.judging.act(action, cx)?;
                let mistake = self.tree().at(self.judging.shown());
                self.route = mistake.unwrap_or(Tree::ROOT);
                mistake
            }
            _ => None,
        };
        target.map_or(Ok(()), |target| self.go(target))
    }

    /// Another move in place of the nearest one on the way here that has any.
    fn sibling(&self, step: isize) -> Option<Node> {
        let tree = self.tree();
        self.walker.path().iter().rev().find_map(|&node| {
            let siblings: Vec<_> = tree.children(tree.parent(node)?).collect();
            let own = siblings.iter().position(|&sibling| sibling == node)?;
            let other = (own as isize + step).rem_euclid(siblings.len() as isize) as usize;
            (other != own).then(|| siblings[other])
        })
    }

    /// The keys that no button shows.
    pub(super) fn take_key(&mut self, key: Key, cx: &mut Context) -> Handled {
        let action = match key {
            Key::Function(number @ 1..=3) => {
                return self.follow_engine(usize::from(number) - 1, cx);
            }
            Key::Down => Action::NextVariation,
            Key::Up => Action::PreviousVariation,
            Key::PageUp => Action::Previous,
            Key::PageDown => Action::Next,
            Key::Ctrl('z') => Action::Undo,
            _ => return Ok(()),
        };
        if self.offered().contains(&action) { self.perform(action, cx) } else { Ok(()) }
    }

    /// Puts one of the engine's lines into the tree, and plays its first move.
    pub(super) fn follow_engine(&mut self, index: usize, cx: &mut Context) -> Handled {
        let line = self.engine.lines().get(index).ok_or(message!("analysis-no-line-yet"))?;
        let codes: Vec<_> = line.moves().take(KEPT_PLIES).cloned().collect();
        let nodes = self.play(&codes, cx)?;
        self.go(nodes[0])
    }

    pub(super) fn take_over(
        &self,
        bot: Option<BotSpec>,
        cx: &mut Context,
    ) -> Result<(), InputError> {
        let game = turn::take_over(self.walker.game(), self.document.record().game, bot, cx)?;
        cx.open(game);
        Ok(())
    }

    fn ask(&mut self, action: Action, present: String, cx: &mut Context) {
        (self.asking, cx.draft) = (Some(action), Some(present));
    }

    pub(super) fn take_answer(&mut self, about: Action, choice: usize, cx: &mut Context) {
        let purposes =
            [Purpose::Repertoire(Side::First), Purpose::Repertoire(Side::Second), Purpose::Study];
        match (about, marks::OF_MOVE.get(choice), purposes.get(choice)) {
            (Action::Mark, Some(&(mark, _)), _) => {
                self.annotate(cx, |notes| marks::toggle(notes, mark))
            }
            (Action::Repertoire, _, Some(&purpose)) => {
                self.document.set_purpose(self.node(), purpose, cx);
                if let Purpose::Repertoire(side) = purpose {
                    self.flipped = self.walker.game().men_move() && side == Side::Second;
                }
            }
            _ => {}
        }
    }
}
