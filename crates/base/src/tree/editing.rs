//! Changes to a tree that can be taken back. A node is never freed, so it means the same afterwards.

use super::{Node, Notes, Tree};

/// What it takes to undo one change. Edits must be [reverted](Tree::revert) latest first.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Edit(Vec<Before>);

#[derive(Clone, Debug)]
enum Before {
    Children(Node, Vec<Node>),
    Notes(Node, Notes),
}

impl Edit {
    /// Whether nothing was changed.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// This edit and a `later` one, as one.
    pub fn and(mut self, later: Self) -> Self {
        self.0.extend(later.0);
        self
    }
}

impl Tree {
    /// The nodes that lead to `node`, from the first move to itself.
    pub fn path(&self, node: Node) -> Vec<Node> {
        let mut path: Vec<_> = self.ancestry(node).filter(|&node| node != Self::ROOT).collect();
        path.reverse();
        path
    }

    /// The move from `node` that has this code.
    pub fn child(&self, node: Node, code: &str) -> Option<Node> {
        self.children(node).find(|&child| self.code(child) == code)
    }

    /// The first move of the variation that `node` is in; none on the main line.
    pub fn variation_of(&self, node: Node) -> Option<Node> {
        self.ancestry(node)
            .find(|&node| self.parent(node).is_some_and(|parent| self.next(parent) != Some(node)))
    }

    /// `node` and all that follows it, each line to its end before any of its variations.
    pub fn descendants(&self, node: Node) -> impl Iterator<Item = Node> {
        let mut waiting = vec![node];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            let first = waiting.len();
            waiting.extend(self.children(node));
            waiting[first..].reverse();
            Some(node)
        })
    }

    /// Adds a move after `parent`, even if it has that move already.
    pub fn branch(&mut self, parent: Node, code: &str) -> (Node, Edit) {
        let before = Before::Children(parent, self.children(parent).collect());
        (self.add(parent, code), Edit(vec![before]))
    }

    /// Follows `codes` from `node`, adding the moves that are not there, and gives the last.
    pub fn follow(&mut self, mut node: Node, codes: &[String]) -> (Node, Edit) {
        let mut edit = Edit::default();
        for code in codes {
            let known = self.child(node, code).map(|child| (child, Edit::default()));
            let (child, added) = known.unwrap_or_else(|| self.branch(node, code));
            (node, edit) = (child, edit.and(added));
        }
        (node, edit)
    }

    /// Lets the variation that `node` is in take the place of the line that it leaves.
    pub fn promote(&mut self, node: Node) -> Edit {
        let first = self.variation_of(node);
        let Some((first, parent)) = first.and_then(|first| Some((first, self.parent(first)?)))
        else {
            return Edit::default();
        };
        let others = self.children(parent).filter(|&child| child != first);
        let children = std::iter::once(first).chain(others).collect();
        self.revert(Edit(vec![Before::Children(parent, children)]))
    }

    /// Takes out `node` and all that follows it. If it led a line, the first variation takes over.
    pub fn cut(&mut self, node: Node) -> Edit {
        let Some(parent) = self.parent(node) else { return Edit::default() };
        let kept = self.children(parent).filter(|&child| child != node).collect();
        self.revert(Edit(vec![Before::Children(parent, kept)]))
    }

    /// Changes the notes at `node`.
    pub fn annotate(&mut self, node: Node, change: impl FnOnce(&mut Notes)) -> Edit {
        let before = self.notes(node).clone();
        change(self.notes_mut(node));
        Edit(
            (*self.notes(node) != before)
                .then_some(Before::Notes(node, before))
                .into_iter()
                .collect(),
        )
    }

    /// Takes back `edit`, and gives the edit that makes it again.
    pub fn revert(&mut self, edit: Edit) -> Edit {
        let restore = |before| match before {
            Before::Notes(node, notes) => {
                Before::Notes(node, std::mem::replace(self.notes_mut(node), notes))
            }
            Before::Children(parent, children) => {
                let replaced = self.children(parent).collect();
                self.set_children(parent, children);
                Before::Children(parent, replaced)
            }
        };
        let again = Edit(edit.0.into_iter().rev().map(restore).collect());
        self.main_line.clear();
        self.extend_main_line();
        again
    }

    fn ancestry(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), |&node| self.parent(node))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    fn codes(text: &str) -> Vec<String> {
        text.chars().map(String::from).collect()
    }

    #[test]
    fn a_variation_rises_one_level_at_a_time() {
        let mut tree = Tree::from_iter(codes("abc"));
        let _ = tree.follow(Tree::ROOT, &codes("axy"));
        let (deep, _) = tree.follow(Tree::ROOT, &codes("axzw"));
        let _ = tree.promote(deep);
        assert!(tree.moves().eq(codes("abc")));
        let _ = tree.promote(deep);
        assert!(tree.moves().eq(codes("axzw")));
        assert!(tree.promote(deep).is_empty());
        let order: String = tree.descendants(Tree::ROOT).map(|node| tree.code(node)).collect();
        assert_eq!(order, "axzwybc");
    }

    #[test]
    fn any_edits_can_be_undone_and_made_again() {
        for seed in 0..200 {
            let (mut rng, mut tree) = (Rng::new(seed), Tree::from_iter(codes("abc")));
            let mut history = Vec::new();
            for _ in 0..30 {
                let (before, nodes) = (tree.clone(), Vec::from_iter(tree.descendants(Tree::ROOT)));
                let node = nodes[rng.below(nodes.len())];
                let edit = match rng.below(6) {
                    0 => tree.cut(node),
                    1 => tree.promote(node),
                    2 => tree.annotate(node, |notes| notes.marks.push(1)),
                    _ => tree.follow(node, &codes(["ab", "bca", "c"][rng.below(3)])).1,
                };
                history.push((before, edit));
            }
            for _ in 0..2 {
                let step = |(wanted, edit): (Tree, Edit)| {
                    let left = (tree.clone(), tree.revert(edit));
                    assert!(tree == wanted && tree.moves().eq(wanted.moves()), "seed {seed}");
                    left
                };
                history = history.into_iter().rev().map(step).collect();
            }
        }
    }
}
