//! The search: piece after piece, the best stacks so far are extended by every placement.

use parlor_base::{Analysis, Limits, Line};
use parlor_simd::prelude::*;

use super::appraiser::shipped_network;
use super::budget::{Budget, FEWEST_STEPS};
use super::{Appraiser, DISCOUNT, Goal, Outlook, State, Step};
use crate::bots::stack::Stack;
use crate::{Piece, PieceSet, Placement, Position};

/// The chance that a plan lasts one more piece. A line is scored as if it might be cut short at
/// each, so that it does not pass through a stack that is not safe.
const TRUST: f32 = 0.93;
/// A stack met again is looked at again only if it was reached with this much more reward.
const CLEARLY_BETTER: f32 = 0.3;
/// The spare piece when none is known: one that is of no special use.
const STAND_IN: Piece = Piece::O;

/// A stack that some placements lead to.
#[derive(Clone, Copy)]
struct Node {
    state: State,
    placement: Placement,
    /// Where its parent stands, one depth up.
    parent: u32,
    /// Which first move it follows from.
    root: u16,
    /// What is certain of its score, whatever follows.
    banked: f32,
    score: f32,
}

/// The best stack that a first move led to, at the last depth that it was followed to.
#[derive(Clone, Copy)]
struct Reach {
    node: Node,
    depth: usize,
}

/// The pieces after the spare one, as far as they are certain.
struct Pieces {
    known: Vec<Piece>,
    bag: PieceSet,
}

/// A searcher, which keeps its memory from move to move and nothing else.
pub struct Beam {
    appraiser: Appraiser,
    /// The stacks kept at each depth, best first.
    layers: Vec<Vec<Node>>,
    /// The key and banked reward of stacks met at this depth, by their keys.
    met: Vec<(u32, f32)>,
    steps: Vec<Step>,
    values: Vec<f32>,
    reaches: Vec<Reach>,
    nodes: u64,
}

/// What all the stacks at one depth share.
struct Layer {
    depth: usize,
    outlook: Outlook,
    /// What a reward at this depth counts for.
    weight: f32,
    width: usize,
    /// Stacks that score no more than this will not be kept.
    bar: f32,
    kept: Vec<Node>,
}

impl Beam {
    pub const fn new() -> Self {
        Self {
            appraiser: Appraiser::new(),
            layers: Vec::new(),
            met: Vec::new(),
            steps: Vec::new(),
            values: Vec::new(),
            reaches: Vec::new(),
            nodes: 0,
        }
    }

    /// Ranks `moves`, which are legal. Only the first line is searched to the end for certain.
    pub fn search<S: Simd>(
        &mut self,
        simd: S,
        position: &Position,
        moves: &[Placement],
        goal: Goal,
        limits: &Limits,
    ) -> Analysis<Placement> {
        let (root, pieces) = start(position, goal);
        let goal = if goal == Goal::Dig && root.cheese == 0 { Goal::Sprint } else { goal };
        // In play the queue grows before the spare piece is due, so a plan only needs it placed
        // if the pieces are running out, or if a person will read the plan to its end.
        let to_the_end = limits.reasons || position.queue.len() < position.rules.previews();
        let placed = pieces.known.len() + usize::from(to_the_end);
        let deepest = placed.min(limits.depth.map_or(usize::MAX, |depth| depth as usize)).max(1);
        let budget = Budget::new(limits);
        let layer = |depth: usize| Layer {
            depth,
            outlook: Outlook::new(
                goal,
                pieces.known.get(depth + 1..).unwrap_or_default(),
                pieces.bag,
            ),
            weight: (DISCOUNT * TRUST).powi(depth as i32),
            width: budget.width(deepest),
            bar: f32::MIN,
            kept: Vec::new(),
        };
        self.layers.clear();
        self.nodes = 0;
        self.open(simd, &root, pieces.known.first().copied(), moves, layer(0));
        for depth in 1..deepest {
            let allowance = budget.share(self.nodes, deepest - depth);
            if !self.deepen(simd, pieces.known.get(depth).copied(), layer(depth), &allowance) {
                break;
            }
        }
        Analysis {
            lines: self.lines(limits.lines),
            depth: self.layers.len() as u32,
            nodes: self.nodes,
        }
    }

    fn open<S: Simd>(
        &mut self,
        simd: S,
        root: &State,
        next: Option<Piece>,
        moves: &[Placement],
        mut layer: Layer,
    ) {
        let left_by =
            |piece| if piece == root.spare { next.unwrap_or(STAND_IN) } else { root.spare };
        self.steps.clear();
        self.steps.extend(
            moves.iter().map(|&one| root.step(one, left_by(one.piece()), layer.outlook.goal)),
        );
        self.appraise(simd, &layer.outlook);
        let nodes = (0..).zip(&self.steps).zip(&self.values);
        layer.kept =
            nodes.map(|((root, step), &value)| layer.node(step, value, (0, root, 0.0))).collect();
        self.reaches = layer.kept.iter().map(|&node| Reach { node, depth: 0 }).collect();
        self.layers.push(layer.finish());
    }

    /// Extends the best stacks by `next` or their spare piece. False if none can be.
    fn deepen<S: Simd>(
        &mut self,
        simd: S,
        next: Option<Piece>,
        mut layer: Layer,
        allowance: &Budget,
    ) -> bool {
        self.met.clear();
        self.met.resize((layer.width * FEWEST_STEPS as usize).next_power_of_two(), (0, f32::MIN));
        let above = layer.depth - 1;
        for index in 0..self.layers[above].len() {
            let parent = self.layers[above][index];
            if !layer.kept.is_empty() && allowance.is_spent(self.nodes) {
                break;
            }
            if !parent.state.is_lost() {
                self.find_steps(simd, &parent, next, &layer);
                self.appraise(simd, &layer.outlook);
                self.keep_steps((index as u32, parent.root, parent.banked), &mut layer);
            }
        }
        let went_deeper = !layer.kept.is_empty();
        self.layers.extend(went_deeper.then(|| layer.finish()));
        went_deeper
    }

    /// Lists the steps from `parent` to stacks that have not been met.
    #[simd]
    fn find_steps<S: Simd>(&mut self, simd: S, parent: &Node, next: Option<Piece>, layer: &Layer) {
        let Self { steps, met, .. } = self;
        steps.clear();
        parent.state.expand(simd, next.unwrap_or(parent.state.spare), layer.outlook.goal, steps);
        if next.is_none() {
            steps.iter_mut().for_each(|step| step.state.spare = STAND_IN);
        }
        let mut new = 0;
        for index in 0..steps.len() {
            let (key, last) = (steps[index].state.key(), met.len() - 1);
            let visit = ((key >> 32) as u32, parent.banked + layer.weight * steps[index].reward);
            let earlier = &mut met[key as usize & last];
            if earlier.0 != visit.0 || earlier.1 + CLEARLY_BETTER < visit.1 {
                *earlier = visit;
                steps[new] = steps[index];
                new += 1;
            }
        }
        steps.truncate(new);
    }

    fn appraise<S: Simd>(&mut self, simd: S, outlook: &Outlook) {
        let network = shipped_network(outlook.goal);
        self.nodes += self.steps.len() as u64;
        self.appraiser.appraise(simd, network, &self.steps, outlook, &mut self.values);
    }

    fn keep_steps(&mut self, parent: (u32, u16, f32), layer: &mut Layer) {
        for (step, &value) in self.steps.iter().zip(&self.values) {
            let node = layer.node(step, value, parent);
            let reach = &mut self.reaches[usize::from(node.root)];
            if reach.depth < layer.depth || reach.node.score < node.score {
                *reach = Reach { node, depth: layer.depth };
            }
            if node.score > layer.bar {
                layer.kept.push(node);
            }
        }
        if layer.kept.len() >= 2 * layer.width {
            layer.trim();
        }
    }

    /// A move that was given up early scores as far behind the best as it was then.
    fn lines(&self, wanted: usize) -> Vec<Line<Placement>> {
        let best_at = |depth: usize| self.layers[depth][0].score;
        let last = self.layers.len() - 1;
        let score = |reach: &Reach| best_at(last) - (best_at(reach.depth) - reach.node.score);
        let mut reaches = self.reaches.clone();
        reaches.sort_by(|a, b| score(b).total_cmp(&score(a)).then(b.depth.cmp(&a.depth)));
        let line = |reach: &Reach| {
            let (mut node, mut rest) = (reach.node, Vec::new());
            for above in self.layers[..reach.depth].iter().rev() {
                rest.insert(0, node.placement);
                node = above[node.parent as usize];
            }
            Line { rest, ..Line::new(node.placement, score(reach).into()) }
        };
        reaches.iter().take(wanted.max(1)).map(line).collect()
    }
}

impl Layer {
    #[inline]
    fn node(&self, step: &Step, value: f32, (parent, root, banked): (u32, u16, f32)) -> Node {
        let (earned, hoped) = (banked + self.weight * step.reward, self.weight * DISCOUNT * value);
        let banked = earned + (1.0 - TRUST) * hoped;
        Node {
            state: step.state,
            placement: step.placement,
            parent,
            root,
            banked,
            score: earned + hoped,
        }
    }

    fn trim(&mut self) {
        let (_, last, _) =
            self.kept.select_nth_unstable_by(self.width - 1, |a, b| b.score.total_cmp(&a.score));
        self.bar = last.score;
        self.kept.truncate(self.width);
    }

    fn finish(mut self) -> Vec<Node> {
        self.kept.sort_by(|a, b| b.score.total_cmp(&a.score));
        self.kept
    }
}

/// The state before the move, and the pieces that follow its spare one.
fn start(position: &Position, goal: Goal) -> (State, Pieces) {
    let columns = Stack::of(position).columns;
    let is_garbage = |&y: &u32| columns.iter().filter(|&column| column >> y & 1 == 0).count() == 1;
    let cheese =
        if goal == Goal::Dig { (0..u32::BITS).take_while(is_garbage).count() as u8 } else { 0 };
    let spare = position.hold.unwrap_or(position.piece);
    let state =
        State { columns, spare, streak: position.streak, cheese, waiting: position.garbage };
    let mut known: Vec<_> = position.hold.map(|_| position.piece).into_iter().collect();
    known.extend_from_slice(&position.queue);
    let mut bag = position.bag;
    if let (1, Some(last)) = (bag.count(), bag.iter().next()) {
        known.push(last);
        bag = PieceSet::FULL;
    }
    (state, Pieces { known, bag })
}
