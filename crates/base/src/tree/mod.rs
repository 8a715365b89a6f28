//! The moves of a game, with every variation and note.

mod editing;
mod notes;
mod stored;
mod verdicts;

use std::iter::successors;
use std::ops::Range;

pub use editing::Edit;
pub use notes::{Colour, Notes, Shape};
use serde::{Deserialize, Serialize};
pub use verdicts::Verdict;

/// A place in one [`Tree`]: the start, or a move and the position that it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node(u32);

/// A game's moves, as codes. A node's first child carries its line on, and the others are variations.
///
/// Nodes lie side by side and not inside each other, so no depth of tree can overflow the stack.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "stored::Lines")]
pub struct Tree {
    links: Vec<Links>,
    /// Every move's code, end to end: a game of Tetris has too many for a string each.
    codes: String,
    main_line: Vec<Node>,
}

#[derive(Clone, Debug, Default)]
struct Links {
    code: Range<u32>,
    parent: Option<Node>,
    first_child: Option<Node>,
    last_child: Option<Node>,
    next_sibling: Option<Node>,
    notes: Option<Box<Notes>>,
}

impl Tree {
    /// The position before any move. Its notes are about the game as a whole.
    pub const ROOT: Node = Node(0);
    /// The code of a turn without a move. No game can play it, so the main line ends before it.
    pub const PASS: &str = "--";

    /// Adds a move after `parent`: its continuation if it has none yet, or else its last variation.
    pub fn add(&mut self, parent: Node, code: &str) -> Node {
        let node = Node(self.links.len() as u32);
        let start = self.codes.len() as u32;
        self.codes.push_str(code);
        let code = start..self.codes.len() as u32;
        self.links.push(Links { code, parent: Some(parent), ..Links::default() });
        self.attach(parent, node);
        if parent == self.end() {
            self.extend_main_line();
        }
        node
    }

    /// Adds a move to the end of the main line.
    pub fn push(&mut self, code: &str) -> Node {
        self.add(self.end(), code)
    }

    /// Ends the game after `plies` moves of the main line.
    pub fn truncate(&mut self, plies: usize) {
        self.main_line.truncate(plies);
        let links = self.links_mut(self.end());
        (links.first_child, links.last_child) = (None, None);
    }

    /// Whether more than bare moves and clock readings follows the first `plies` of the main line.
    pub fn is_annotated_after(&self, plies: usize) -> bool {
        let mut later = self.at(plies).into_iter().flat_map(|last| self.descendants(last).skip(1));
        later.any(|node| {
            let notes = Notes { clock: None, ..self.notes(node).clone() };
            !notes.is_empty() || self.variation_of(node).is_some()
        })
    }

    /// The move that leads to `node`; empty for the root.
    pub fn code(&self, node: Node) -> &str {
        let code = &self.links(node).code;
        &self.codes[code.start as usize..code.end as usize]
    }

    /// The node before `node`.
    pub fn parent(&self, node: Node) -> Option<Node> {
        self.links(node).parent
    }

    /// The move that carries the line on from `node`.
    pub fn next(&self, node: Node) -> Option<Node> {
        self.links(node).first_child
    }

    /// Every move from `node`: [`Tree::next`], then its variations.
    pub fn children(&self, node: Node) -> impl Iterator<Item = Node> {
        successors(self.next(node), |&child| self.links(child).next_sibling)
    }

    /// `node`, and the moves that carry its line on.
    pub fn line_from(&self, node: Node) -> impl Iterator<Item = Node> {
        successors(Some(node), |&node| self.next(node))
    }

    /// What is noted at `node`.
    pub fn notes(&self, node: Node) -> &Notes {
        static NONE: Notes = Notes::NONE;
        self.links(node).notes.as_deref().unwrap_or(&NONE)
    }

    /// The notes at `node`, to change.
    pub fn notes_mut(&mut self, node: Node) -> &mut Notes {
        self.links_mut(node).notes.get_or_insert_default()
    }

    /// A node for each move of the game itself.
    pub fn main_line(&self) -> &[Node] {
        &self.main_line
    }

    /// The codes of the main line.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = &str> + DoubleEndedIterator + Clone {
        self.main_line.iter().map(|&node| self.code(node))
    }

    /// How many moves the main line has.
    pub fn plies(&self) -> usize {
        self.main_line.len()
    }

    /// The node after `plies` moves of the main line.
    pub fn at(&self, plies: usize) -> Option<Node> {
        plies.checked_sub(1).map_or(Some(Self::ROOT), |index| self.main_line.get(index).copied())
    }

    /// Where the main line ends.
    pub fn end(&self) -> Node {
        self.main_line.last().copied().unwrap_or(Self::ROOT)
    }

    /// The mover's milliseconds left after each move of the main line, where known.
    pub fn clock_readings(&self) -> Vec<Option<u64>> {
        self.main_line.iter().map(|&node| self.notes(node).clock).collect()
    }

    /// Gains every move and note of `other` that it lacks.
    pub fn absorb(&mut self, other: &Self) {
        let mut pairs = vec![(Self::ROOT, Self::ROOT)];
        while let Some((own, theirs)) = pairs.pop() {
            if !other.notes(theirs).is_empty() {
                self.notes_mut(own).absorb(other.notes(theirs));
            }
            // Two variations may begin with the same move, so each is matched only once.
            let mut unmatched: Vec<Node> = self.children(own).collect();
            for child in other.children(theirs) {
                let code = other.code(child);
                let twin = match unmatched.iter().position(|&own| self.code(own) == code) {
                    Some(index) => unmatched.remove(index),
                    None => self.add(own, code),
                };
                pairs.push((twin, child));
            }
        }
    }

    fn links(&self, node: Node) -> &Links {
        &self.links[node.0 as usize]
    }

    fn links_mut(&mut self, node: Node) -> &mut Links {
        &mut self.links[node.0 as usize]
    }

    fn set_children(&mut self, parent: Node, children: Vec<Node>) {
        let links = self.links_mut(parent);
        (links.first_child, links.last_child) = (None, None);
        children.into_iter().for_each(|child| self.attach(parent, child));
    }

    fn attach(&mut self, parent: Node, child: Node) {
        self.links_mut(child).next_sibling = None;
        match self.links_mut(parent).last_child.replace(child) {
            Some(elder) => self.links_mut(elder).next_sibling = Some(child),
            None => self.links_mut(parent).first_child = Some(child),
        }
    }

    fn extend_main_line(&mut self) {
        while let Some(next) = self.next(self.end()).filter(|&next| self.code(next) != Self::PASS) {
            self.main_line.push(next);
        }
    }
}

impl Default for Tree {
    fn default() -> Self {
        Self { links: vec![Links::default()], codes: String::new(), main_line: Vec::new() }
    }
}

impl<Code: AsRef<str>> Extend<Code> for Tree {
    fn extend<Codes: IntoIterator<Item = Code>>(&mut self, codes: Codes) {
        for code in codes {
            self.push(code.as_ref());
        }
    }
}

impl<Code: AsRef<str>> FromIterator<Code> for Tree {
    fn from_iter<Codes: IntoIterator<Item = Code>>(codes: Codes) -> Self {
        let mut tree = Self::default();
        tree.extend(codes);
        tree
    }
}

/// Trees are equal if they hold the same, in whatever order they were built.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        let mut pairs = vec![(Self::ROOT, Self::ROOT)];
        while let Some((own, theirs)) = pairs.pop() {
            if self.code(own) != other.code(theirs)
                || self.notes(own) != other.notes(theirs)
                || self.children(own).count() != other.children(theirs).count()
            {
                return false;
            }
            pairs.extend(self.children(own).zip(other.children(theirs)));
        }
        true
    }
}

impl Eq for Tree {}

impl Serialize for Tree {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        stored::Lines::of(self).serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    fn random_tree(seed: u64) -> Tree {
        let (mut rng, mut tree, mut nodes) = (Rng::new(seed), Tree::default(), vec![Tree::ROOT]);
        for _ in 0..rng.below(60) {
            let parent = nodes[nodes.len() - 1 - rng.below(nodes.len()) * rng.below(2)];
            nodes.push(tree.add(parent, ["a", "b", "c", Tree::PASS][rng.below(4)]));
            let notes = tree.notes_mut(nodes[rng.below(nodes.len())]);
            match rng.below(6) {
                0 => notes.marks.push(rng.below(20) as u8),
                1 => notes.comments.push(format!("said {}", rng.below(1000))),
                2 => notes.preambles.push("or".into()),
                3 => notes.clock = Some(seed),
                4 => notes.shapes.push(Shape::Circle { at: "e4".into(), colour: Colour::Red }),
                _ => {}
            }
        }
        tree
    }

    #[test]
    fn any_tree_comes_back_from_json_the_same() {
        for tree in (0..500).map(random_tree) {
            let back: Tree = serde_json::from_str(&serde_json::to_string(&tree).unwrap()).unwrap();
            assert_eq!(back, tree);
            assert!(back.moves().eq(tree.moves()));
        }
    }

    #[test]
    fn absorbing_adds_only_what_is_missing() {
        for seed in 0..200 {
            let (mut tree, other) = (random_tree(seed), random_tree(seed + 1000));
            tree.absorb(&other);
            let merged = tree.clone();
            tree.absorb(&other);
            tree.absorb(&random_tree(seed));
            assert_eq!(tree, merged);
        }
    }

    #[test]
    fn a_variation_takes_the_place_of_a_removed_move() {
        let mut tree = Tree::from_iter(["a", "b", "c"]);
        let variation = tree.add(tree.main_line()[0], "x");
        tree.add(variation, "y");
        assert!(tree.moves().eq(["a", "b", "c"]));
        let _ = tree.cut(tree.main_line()[1]);
        assert!(tree.moves().eq(["a", "x", "y"]));
        tree.truncate(1);
        assert_eq!(tree, Tree::from_iter(["a"]));
    }
}
