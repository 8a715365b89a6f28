//! A review's verdicts in a tree, marked so that they can be told from a person's notes.
//!
//! Other programs join and wrap comments, and people edit them. So the marker says how many words
//! after it are Parlor's, with a checksum, and whatever has been touched counts as the person's.
//! This is a stored format: see `docs/formats.md`.

use std::ops::RangeInclusive;

use super::{Node, Tree};

const MARKER: &str = "[%parlor";
/// `!`, `?`, `!!`, `??`, `!?` and `?!`: a move has at most one.
const MARKS_OF_MERIT: RangeInclusive<u8> = 1..=6;

/// What a review says of one move of the main line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    /// The move, counted from 1; 0 for the game as a whole.
    pub ply: usize,
    /// The comment.
    pub words: String,
    /// As [`Notes::marks`](super::Notes::marks) numbers it.
    pub mark: Option<u8>,
    /// The better move and what follows it.
    pub line: Vec<String>,
}

impl Tree {
    /// How each of a review's comments begins.
    pub const VERDICT_MARKER: &str = MARKER;

    /// Adds verdicts beside what people have noted. A move that has a mark of merit gets no other,
    /// and a better move that has a variation gets no second one.
    pub fn add_verdicts(&mut self, verdicts: &[Verdict]) {
        for verdict in verdicts {
            let Some(node) = self.at(verdict.ply) else { continue };
            let notes = self.notes_mut(node);
            let has_mark = notes.marks.iter().any(|mark| MARKS_OF_MERIT.contains(mark));
            let mark = verdict.mark.filter(|_| !has_mark);
            notes.marks.extend(mark);

            let words = verdict.words.replace(['{', '['], "(").replace(['}', ']'], ")");
            let words: Vec<_> = words.split_whitespace().collect();
            let mark = mark.map(|mark| format!(" mark={mark}")).unwrap_or_default();
            let (count, sum, words) = (words.len(), checksum(&words), words.join(" "));
            notes.comments.push(format!("{MARKER} words={count} sum={sum}{mark}] {words}"));
            self.add_better_line(node, &verdict.line);
        }
    }

    /// Removes the verdicts that nobody has touched since they were added, and gives them.
    pub fn take_verdicts(&mut self) -> Vec<Verdict> {
        let mut verdicts = Vec::new();
        for ply in 0..=self.plies() {
            let Some(node) = self.at(ply) else { break };
            let mut line = self.take_better_line(node);
            while let Some(Marked { marker, words }) = self.take_marked(node) {
                let Some(words) = words else { continue };
                let mark = field(&marker, "mark");
                self.notes_mut(node).marks.retain(|&own| Some(own) != mark);
                verdicts.push(Verdict { ply, words, mark, line: std::mem::take(&mut line) });
            }
        }
        verdicts
    }

    fn add_better_line(&mut self, played: Node, line: &[String]) {
        let Some((parent, best)) = self.parent(played).zip(line.first()) else { return };
        if self.children(parent).all(|child| self.code(child) != best) {
            let end = line.iter().fold(parent, |node, code| self.add(node, code));
            self.notes_mut(end).comments.push(format!("{MARKER} line={}]", line.len()));
        }
    }

    /// A line is marked at its end, and goes from there back to the last move that a person used.
    fn take_better_line(&mut self, played: Node) -> Vec<String> {
        let Some(parent) = self.parent(played) else { return Vec::new() };
        let mut taken = Vec::new();
        for first in self.children(parent).skip(1).collect::<Vec<_>>() {
            let nodes: Vec<_> = self.line_from(first).collect();
            let ends_line = |&(node, length): &(&Node, usize)| {
                let mut comments = self.notes(*node).comments.iter();
                comments.any(|comment| {
                    split(comment)
                        .is_some_and(|(_, marker, _)| field(marker, "line") == Some(length))
                })
            };
            let Some((&end, length)) = nodes.iter().zip(1..).find(ends_line) else { continue };
            taken = nodes[..length].iter().map(|&node| self.code(node).to_owned()).collect();
            self.take_marked(end);
            for &node in nodes[..length].iter().rev() {
                if self.next(node).is_none() && self.notes(node).is_empty() {
                    let _ = self.cut(node);
                }
            }
        }
        taken
    }

    /// Cuts the first marker out of the comments at `node`, with its words if they are unchanged.
    fn take_marked(&mut self, node: Node) -> Option<Marked> {
        let mut comments = self.notes(node).comments.iter().enumerate();
        let (index, (before, marker, after)) =
            comments.find_map(|(index, comment)| Some((index, split(comment)?)))?;
        let (mut words, mut rest) = (Vec::new(), after.trim_start());
        let count = field(marker, "words").unwrap_or(0);
        while words.len() < count && !rest.is_empty() {
            let (word, others) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
            words.push(word);
            rest = others.trim_start();
        }
        let is_untouched = field(marker, "sum") == Some(checksum(&words));
        let kept = [before.trim_end(), if is_untouched { rest } else { after.trim_start() }];
        let kept = kept.join(" ").trim().to_owned();
        let marked = Marked { marker: marker.into(), words: is_untouched.then(|| words.join(" ")) };
        self.notes_mut(node).comments.splice(index..=index, (!kept.is_empty()).then_some(kept));
        Some(marked)
    }
}

struct Marked {
    marker: String,
    words: Option<String>,
}

/// What comes before a comment's first marker, the marker's fields, and what comes after.
fn split(comment: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = comment.split_once(MARKER)?;
    let (fields, after) = rest.split_once(']')?;
    Some((before, fields, after))
}

fn field<T: std::str::FromStr>(marker: &str, name: &str) -> Option<T> {
    marker
        .split_whitespace()
        .find_map(|field| field.strip_prefix(name)?.strip_prefix('=')?.parse().ok())
}

fn checksum(words: &[&str]) -> u16 {
    let bytes = words.iter().flat_map(|word| word.bytes());
    bytes.fold(0, |sum: u16, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blunder() -> Verdict {
        let line = ["x", "y", "z"].map(String::from).into();
        Verdict { ply: 2, words: "Blunder. It allows mate.".into(), mark: Some(4), line }
    }

    /// A game with its blunder judged, the blunder, and the better line.
    fn reviewed() -> (Tree, Node, Vec<Node>) {
        let mut tree = Tree::from_iter(["a", "b", "c"]);
        tree.add_verdicts(&[blunder()]);
        let better = tree.children(tree.main_line()[0]).nth(1).unwrap();
        let (played, line) = (tree.main_line()[1], tree.line_from(better).collect());
        (tree, played, line)
    }

    #[test]
    fn verdicts_come_out_as_they_went_in() {
        let (mut tree, played, _) = reviewed();
        assert_eq!(tree.notes(played).prose(), "Blunder. It allows mate.");
        assert_eq!(tree.take_verdicts(), [blunder()]);
        assert_eq!(tree, Tree::from_iter(["a", "b", "c"]));
    }

    #[test]
    fn a_persons_mark_and_variation_are_not_doubled_and_stay() {
        let mut tree = Tree::from_iter(["a", "b", "c"]);
        tree.notes_mut(tree.main_line()[1]).marks.push(4);
        tree.add(tree.main_line()[0], "x");
        let before = tree.clone();
        tree.add_verdicts(&[blunder()]);
        assert_eq!(tree.notes(tree.main_line()[1]).marks, [4]);
        assert_eq!(tree.children(tree.main_line()[0]).count(), 2);
        tree.take_verdicts();
        assert_eq!(tree, before);
    }

    #[test]
    fn words_joined_to_a_verdict_stay() {
        let (mut tree, played, _) = reviewed();
        let comment = &mut tree.notes_mut(played).comments[0];
        *comment = format!("Oops. {} Never again.", comment.replace(' ', "\n"));
        tree.take_verdicts();
        assert_eq!(tree.notes(played).comments, ["Oops. Never again."]);
    }

    #[test]
    fn a_verdict_that_a_person_has_worked_on_is_theirs() {
        let (mut tree, played, line) = reviewed();
        let comment = &mut tree.notes_mut(played).comments[0];
        *comment = comment.replace("mate", "tears");
        tree.notes_mut(line[1]).comments.push("the point".into());
        assert_eq!(tree.take_verdicts(), []);
        assert_eq!(tree.notes(played).comments, ["Blunder. It allows tears."]);
        assert_eq!(tree.notes(played).marks, [4]);
        assert!(tree.line_from(line[0]).eq(line[..2].iter().copied()));
    }
}
