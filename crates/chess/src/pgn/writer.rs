//! Writes a record in PGN's export format.

use parlor_base::{InputError, Node, Notes, Record, Tree, TurnGame, message};
use shakmaty::san::SanPlus;
use shakmaty::{Chess, Position};

use super::comments;
use super::headers::{self, Headers};
use crate::arranging::after_pass;
use crate::game::{after, move_number};
use crate::{CHESS, ChessGame, typed};

const LINE_WIDTH: usize = 79;

/// One game and the blank line that follows it.
pub fn write(record: &Record) -> Result<String, InputError> {
    if record.game != CHESS {
        return Err(InputError::new(format!("PGN holds only chess, not {}", record.game)));
    }
    let start = ChessGame::from_setup(&record.setup)?;
    let line = |(name, value): &(String, String)| {
        format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""))
    };
    let text = Headers::of(record, &start).0.iter().map(line).collect::<String>() + "\n";
    let mut page = Page { tree: &record.tree, text, column: 0, after_move: false };
    page.movetext(start.position().clone())?;
    page.word(headers::result_code(record.result));
    Ok(page.text + "\n\n")
}

/// What is still to be written. A list of these, and not recursion, allows any depth.
enum Task {
    /// The moves that follow a node, from its position.
    Continue(Node, Chess),
    /// A variation by its first move, from the position before that.
    Open(Node, Chess),
    Close,
}

struct Page<'a> {
    tree: &'a Tree,
    text: String,
    column: usize,
    /// Black's move shows its number only when something stands between it and White's.
    after_move: bool,
}

impl Page<'_> {
    fn movetext(&mut self, start: Chess) -> Result<(), InputError> {
        let (tree, mut tasks) = (self.tree, vec![Task::Continue(Tree::ROOT, start)]);
        tree.notes(Tree::ROOT).preambles.iter().for_each(|preamble| self.comment(preamble));
        self.notes(tree.notes(Tree::ROOT));
        while let Some(task) = tasks.pop() {
            match task {
                Task::Continue(node, position) => {
                    let Some(next) = tree.next(node) else { continue };
                    tasks.push(Task::Continue(next, self.step(next, &position)?));
                    for first in tree.children(node).skip(1).collect::<Vec<_>>().into_iter().rev() {
                        tasks.extend([Task::Close, Task::Open(first, position.clone())]);
                    }
                }
                Task::Open(first, position) => {
                    self.word("(");
                    tasks.push(Task::Continue(first, self.step(first, &position)?));
                }
                Task::Close => self.word(")"),
            }
        }
        Ok(())
    }

    /// Writes a move with its notes, and gives the position after it.
    fn step(&mut self, node: Node, position: &Chess) -> Result<Chess, InputError> {
        let (name, next) = match self.tree.code(node) {
            Tree::PASS => ("--".to_owned(), after_pass(position)?),
            code => {
                let at_move = |fault: InputError| {
                    message!("pgn-at-move", number = move_number(position), fault)
                };
                let legal = typed::read_move(position, code).map_err(at_move)?;
                (SanPlus::from_move(position.clone(), legal).to_string(), after(position, legal))
            }
        };
        let notes = self.tree.notes(node);
        notes.preambles.iter().for_each(|preamble| self.comment(preamble));
        let is_numbered = position.turn().is_white() || !self.after_move;
        self.word(&if is_numbered { format!("{} {name}", move_number(position)) } else { name });
        self.after_move = true;
        self.notes(notes);
        Ok(next)
    }

    fn notes(&mut self, notes: &Notes) {
        notes.marks.iter().for_each(|mark| self.word(&format!("${mark}")));
        self.comment(&comments::commands(notes));
        notes.comments.iter().for_each(|comment| self.comment(comment));
    }

    /// A comment is never wrapped, since other programs take its line breaks to be the author's.
    fn comment(&mut self, comment: &str) {
        if !comment.is_empty() {
            self.word(&format!("{{ {} }}", comments::inert(comment)));
        }
    }

    fn word(&mut self, word: &str) {
        if self.column > 0 {
            let wraps = self.column + 1 + word.len() > LINE_WIDTH;
            self.text.push(if wraps { '\n' } else { ' ' });
            self.column = if wraps { 0 } else { self.column + 1 };
        }
        self.text.push_str(word);
        self.column += word.len();
        self.after_move = false;
    }
}
