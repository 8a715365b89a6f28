//! From a game's nodes to its record.
//!
//! SGF allows what no game does: passes, two moves of one colour, stones set up in the middle. Such
//! a node and all below it are kept as written, in the notes of a [`Tree::PASS`].

use std::mem::take;

use parlor_base::{Node, Record, Remark, Side, Tree, TurnGame, message, text};

use super::header::{self, COLOURS};
use super::notes;
use super::syntax::{RawNode, read_point, read_points};
use crate::files::draft::{self, on_line, remark};
use crate::swap2::Swap2;
use crate::{Cell, MnkGame, Rules};

const STONES: [(&str, Option<Side>); 3] =
    [("AE", None), ("AB", Some(Side::First)), ("AW", Some(Side::Second))];
const SETUP: [&str; 3] = [STONES[0].0, STONES[1].0, STONES[2].0];
/// What belongs to a move, if a root has one.
const OF_A_MOVE: [&str; 8] = ["B", "W", "BL", "WL", "TE", "BM", "IT", "DO"];

pub fn record(mut nodes: Vec<RawNode>, warnings: &mut Vec<Remark>) -> Result<Record, Remark> {
    let rules = header::take_rules(&mut nodes[0])?;
    let (line, number) = (nodes[0].line, nodes[0].take_text("GM"));
    let other_game = || match number.as_str() {
        "1" => remark(line, message!("sgf-go")),
        other => remark(line, message!("sgf-other-game", number = text::excerpt(other))),
    };
    if !["", "1", header::GOMOKU].contains(&number.as_str()) {
        return Err(other_game());
    }
    let stones = take_stones(&mut nodes, rules)?;
    let main_line =
        std::iter::successors(nodes[0].children.first(), |&&node| nodes[node].children.first());
    let moves: Vec<_> = main_line.filter_map(|&node| move_of(&nodes[node], rules)).collect();
    let stated = nodes[0].take_text("PL").to_uppercase();
    let stated = Side::BOTH.into_iter().find(|side| {
        stated.starts_with(COLOURS[side.index()]) || stated == ["1", "2"][side.index()]
    });
    let count = |side| stones.iter().filter(|stone| stone.1 == side).count();
    let by_count =
        if count(Side::First) > count(Side::Second) { Side::Second } else { Side::First };
    let to_move = moves.first().map(|&(side, _)| side).or(stated).unwrap_or(by_count);

    let named = nodes[0].get("RU").unwrap_or_default();
    let variant = draft::named_variant(named, line, warnings);
    let names_gomoku = variant.is_some() || named.to_lowercase().contains("gomoku");
    let cells: Vec<_> = moves.iter().map_while(|&(_, cell)| cell).collect();
    let swap2 = Some(nodes[0].take_text("SWAP")).filter(|code| !code.is_empty());
    let start = rules
        .under(variant.unwrap_or(rules.variant()))
        .and_then(|rules| MnkGame::from_marks(rules, stones, to_move))
        .and_then(|start| draft::under_fitting_rules(&start, variant, &cells, warnings))
        .and_then(|start| start.with_swap2(swap2.as_deref().map(Swap2::read).transpose()?))
        .map_err(on_line(line))?;

    let mut record = draft::begun(&start, ["", ""]);
    let grown = Grower { tree: &mut record.tree, game: start, unplayed: Vec::new() }
        .grow(&mut nodes, warnings);
    let end = grown.and_then(|()| MnkGame::from_record(&record).map_err(on_line(line)));
    // Editors made for Go mark every game as one, so the moves have the last word.
    let ends_in_a_line = end
        .as_ref()
        .is_ok_and(|end| !end.winning_line().is_empty() && end.moves().len() == moves.len());
    if number == "1" && !names_gomoku && !ends_in_a_line {
        warnings.clear();
        return Err(other_game());
    }
    let end = end?;
    if let Some(&[(side, Some(last))]) = moves.get(end.moves().len()..)
        && side == end.side_to_move()
        && draft::is_foul(&end, last)
    {
        draft::lose_by_foul(&mut record);
    }
    header::take_facts(&mut nodes[0], &mut record, &end, warnings);
    let root = record.tree.notes_mut(Tree::ROOT);
    let merged = take(root);
    notes::read(take(&mut nodes[0].properties), None, rules, root);
    root.comments.extend(merged.comments);
    root.marks.extend(merged.marks);
    root.shapes.extend(merged.shapes);
    root.properties.extend(merged.properties);
    Ok(record)
}

/// Makes the root all that comes before the first move or fork, and takes its stones out.
fn take_stones(nodes: &mut Vec<RawNode>, rules: Rules) -> Result<Vec<(Cell, Side)>, Remark> {
    if nodes[0].has_any(&COLOURS) {
        let root = &mut nodes[0];
        let properties = root
            .properties
            .extract_if(.., |(name, _)| OF_A_MOVE.contains(&name.as_str()))
            .collect();
        let first = RawNode { line: root.line, properties, children: take(&mut root.children) };
        nodes[0].children = vec![nodes.len()];
        nodes.push(first);
    }
    let (mut board, mut node) = (vec![None; rules.area()], take(&mut nodes[0]));
    nodes[0].line = node.line;
    loop {
        for (name, stone) in STONES {
            for value in node.take(name).iter().filter(|value| !value.is_empty()) {
                let cells = read_points(value, rules)
                    .ok_or_else(|| off_the_board(name, value, rules, node.line))?;
                cells.into_iter().for_each(|cell| board[rules.index(cell)] = stone);
            }
        }
        nodes[0].properties.append(&mut node.properties);
        match node.children[..] {
            [only] if !nodes[only].has_any(&COLOURS) && !introduces_a_move(nodes, only) => {
                node = take(&mut nodes[only])
            }
            _ => break,
        }
    }
    nodes[0].children = node.children;
    Ok(rules.cells().zip(board).filter_map(|(cell, stone)| Some((cell, stone?))).collect())
}

/// Whether a node is only a comment, which one move follows.
fn introduces_a_move(nodes: &[RawNode], node: usize) -> bool {
    let RawNode { properties, children, .. } = &nodes[node];
    properties.iter().all(|(name, _)| name == "C")
        && matches!(children[..], [only] if nodes[only].has_any(&COLOURS))
}

/// Who moves at a node, and where, if that is on the board.
fn move_of(node: &RawNode, rules: Rules) -> Option<(Side, Option<Cell>)> {
    Side::BOTH
        .into_iter()
        .find_map(|side| Some((side, read_point(node.get(COLOURS[side.index()])?, rules))))
}

fn off_the_board(name: &str, value: &str, rules: Rules, line: u64) -> Remark {
    remark(
        line,
        message!(
            "sgf-no-point",
            name,
            value = text::excerpt(value),
            width = rules.width(),
            height = rules.height()
        ),
    )
}

/// Why a node is no move of the game.
struct Unplayed {
    cause: Remark,
    /// It is a slip, not something that SGF allows.
    is_fault: bool,
}

struct Grower<'a> {
    tree: &'a mut Tree,
    game: MnkGame,
    unplayed: Vec<Remark>,
}

/// A node still to be read, and where it goes.
#[derive(Clone, Copy)]
struct Place {
    node: usize,
    parent: Node,
    /// The moves that lead to it; none below a node that is not played.
    plies: Option<usize>,
    has_siblings: bool,
    is_main: bool,
}

impl Grower<'_> {
    fn grow(mut self, nodes: &mut [RawNode], warnings: &mut Vec<Remark>) -> Result<(), Remark> {
        let mut next = Place {
            node: 0,
            parent: Tree::ROOT,
            plies: Some(0),
            has_siblings: false,
            is_main: true,
        };
        let mut waiting = Vec::new();
        loop {
            let children = &nodes[next.node].children;
            let has_siblings = next.has_siblings || children.len() > 1;
            let place = |(rank, &node)| Place {
                node,
                has_siblings,
                is_main: next.is_main && rank == 0,
                ..next
            };
            waiting.extend(children.iter().enumerate().rev().map(place));
            let Some(place) = waiting.pop() else { break };
            next = self.add(nodes, place)?;
        }
        if let Some(first) = self.unplayed.first() {
            let others = self.unplayed.len() - 1;
            warnings
                .push(remark(first.line, message!("sgf-unplayed", cause = first.cause, others)));
        }
        Ok(())
    }

    /// Adds a node to the tree, and gives the place for what follows it.
    fn add(&mut self, nodes: &mut [RawNode], mut place: Place) -> Result<Place, Remark> {
        let (rules, mut preambles) = (self.game.rules(), Vec::new());
        if introduces_a_move(nodes, place.node) && place.plies.is_some() {
            preambles = nodes[place.node]
                .take("C")
                .iter()
                .flat_map(|value| notes::paragraphs(value))
                .collect();
            place.node = nodes[place.node].children[0];
        }
        let raw = &mut nodes[place.node];
        while place.plies.is_some_and(|plies| plies < self.game.moves().len()) {
            self.game.undo();
        }
        let is_remark = !raw.has_any(&COLOURS) && !raw.has_any(&SETUP);
        let carries_on = place.is_main && !raw.children.is_empty();
        let (mut node, mut mover) = (place.parent, None);
        if !is_remark || place.plies.is_none() || place.has_siblings && !carries_on {
            let played = place.plies.filter(|_| !is_remark).map(|_| self.check(raw));
            node = self.tree.add(
                place.parent,
                &match played {
                    Some(Ok(cell)) => cell.to_string(),
                    _ => Tree::PASS.to_owned(),
                },
            );
            (place.plies, place.has_siblings) = (None, false);
            match played {
                Some(Ok(cell)) => {
                    mover = Some(self.game.side_to_move());
                    raw.take(COLOURS[self.game.side_to_move().index()]);
                    self.game.play(cell);
                    place.plies = Some(self.game.moves().len());
                }
                Some(Err(Unplayed { cause, is_fault: true })) if carries_on => return Err(cause),
                Some(Err(Unplayed { cause, .. })) => self.unplayed.push(cause),
                None => {}
            }
        }
        if !raw.properties.is_empty() || !preambles.is_empty() {
            let notes = self.tree.notes_mut(node);
            notes.preambles.append(&mut preambles);
            notes::read(take(&mut raw.properties), mover, rules, notes);
        }
        Ok(Place { parent: node, ..place })
    }

    /// The move at `node`, if it is the next of the game.
    fn check(&self, node: &RawNode) -> Result<Cell, Unplayed> {
        let (rules, number) = (self.game.rules(), self.game.moves().len() + 1);
        let unplayed =
            |cause, is_fault| Err(Unplayed { cause: remark(node.line, cause), is_fault });
        let mut moves = node.properties.iter().filter(|(name, _)| COLOURS.contains(&name.as_str()));
        let (Some((colour, value)), None, false) =
            (moves.next(), moves.next(), node.has_any(&SETUP))
        else {
            return unplayed(message!("sgf-setup", number), false);
        };
        match read_point(value, rules) {
            _ if self.game.outcome().is_some() => {
                unplayed(message!("mnk-file-after-the-end", number), false)
            }
            None if ["", "tt"].contains(&value.trim()) => {
                unplayed(message!("sgf-pass", number), false)
            }
            None => Err(Unplayed {
                cause: off_the_board(colour, value, rules, node.line),
                is_fault: true,
            }),
            Some(_) if colour != COLOURS[self.game.side_to_move().index()] => {
                unplayed(message!("sgf-same-colour", number, colour), false)
            }
            Some(cell) if self.game.mark(cell).is_some() => unplayed(
                message!(
                    "sgf-taken",
                    number,
                    colour,
                    value = text::excerpt(value),
                    cell = cell.to_string()
                ),
                true,
            ),
            Some(cell) => match self.game.foul(cell, self.game.side_to_move()) {
                Some(foul) => unplayed(message!("sgf-forbidden", number, cell, foul), false),
                None => Ok(cell),
            },
        }
    }
}
