//! Which of some orders can make a perfect clear.
//!
//! Up to 128 orders are searched at once, a bit each. They share every step for as long as they
//! begin alike, and an order drops out as soon as it has one solution.

use std::rc::Rc;

use parlor_base::Stop;
use parlor_simd::prelude::*;
use rustc_hash::FxHashMap;

use super::gaps::Gaps;
use super::orders::{Graph, Orders};
use super::tiling::Tiler;
use crate::{Piece, Placement, Placements};

/// Some of a set of orders, by their numbers.
pub type Bits = u128;

/// The first `count` orders.
pub fn first(count: u64) -> Bits {
    !Bits::MAX.unbounded_shl(count as u32)
}

/// A moment of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    pub gaps: Gaps,
    /// With hold, the piece that can be placed instead of the next.
    pub spare: Option<Piece>,
    pub orders: Orders,
}

impl Turn {
    /// Each piece that can be placed, with the turn that follows it but for its gaps, and the
    /// number among these orders of the first of that turn's.
    pub fn choices(self, graph: &Graph) -> arrayvec::ArrayVec<(Piece, Self, u32), 14> {
        let (mut choices, mut number) = (arrayvec::ArrayVec::new(), 0_u32);
        for (piece, orders) in graph.branches(self.orders) {
            choices.push((piece, Self { orders, ..self }, number));
            if let Some(spare) = self.spare.filter(|&spare| spare != piece) {
                choices.push((spare, Self { orders, spare: Some(piece), ..self }, number));
            }
            number = number.wrapping_add(graph.count(orders) as u32);
        }
        if let Some(spare) = self.spare.filter(|_| self.orders == Orders::END) {
            choices.push((spare, Self { spare: None, ..self }, 0));
        }
        choices
    }
}

#[derive(Clone, Copy, Default)]
struct Found {
    tried: Bits,
    solved: Bits,
}

/// A placement, and the gaps that it leaves.
pub type Step = (Placement, Gaps);

pub struct Search {
    pub graph: Graph,
    stop: Stop,
    /// The turns that it may still look at. With none left, whatever it answers is void.
    pub budget: u64,
    /// The most entries in each table.
    room: usize,
    found: FxHashMap<Turn, Found>,
    steps: FxHashMap<(Gaps, Piece), Rc<[Step]>>,
    tiler: Tiler,
}

impl Search {
    /// One of `threads` searches that share the memory.
    pub fn new(graph: Graph, stop: &Stop, threads: usize) -> Self {
        // Tables grow by doubling when they are seven eighths full.
        let room = (7 << 18) / threads.next_power_of_two().min(8) - (1 << 12);
        let (found, steps, tiler) = Default::default();
        Self { graph, stop: stop.clone(), budget: u64::MAX, room, found, steps, tiler }
    }

    /// Which of `orders` can fill the gaps. With `hold`, the first piece is the first spare.
    pub fn solve_from_start(&mut self, gaps: Gaps, orders: Orders, hold: bool) -> Bits {
        let (mut solved, mut number) = (0, 0);
        for turn in self.starts(gaps, orders, hold) {
            let count = self.graph.count(turn.orders);
            solved |= self.solve(turn, first(count)) << number;
            number += count;
        }
        solved
    }

    /// The first turns of `orders`, in their order.
    pub fn starts(&self, gaps: Gaps, orders: Orders, hold: bool) -> Vec<Turn> {
        if !hold || orders == Orders::END {
            return vec![Turn { gaps, spare: None, orders }];
        }
        let turn = |(piece, orders)| Turn { gaps, spare: Some(piece), orders };
        self.graph.branches(orders).map(turn).collect()
    }

    /// Which of the `wanted` orders of a turn can fill its gaps.
    pub fn solve(&mut self, turn: Turn, wanted: Bits) -> Bits {
        if turn.gaps.is_none() {
            return wanted;
        }
        let mut found = self.found.get(&turn).copied().unwrap_or_default();
        let new = wanted & !found.tried;
        if new != 0 && self.goes_on() {
            if self.is_hopeful(turn) {
                found.solved |= self.try_placements(turn, new);
                found.tried |= new;
            } else {
                found.tried = Bits::MAX;
            }
            self.found.insert(turn, found);
        }
        found.solved & wanted
    }

    fn try_placements(&mut self, turn: Turn, wanted: Bits) -> Bits {
        let (mut solved, mut choices) = (0, turn.choices(&self.graph));
        choices.sort_by_key(|&(piece, ..)| handiness(piece));
        for (piece, next, number) in choices {
            let mut open = (wanted & !solved) >> number & first(self.graph.count(next.orders));
            if open == 0 {
                continue;
            }
            for &(_, gaps) in self.steps(turn.gaps, piece).iter() {
                let won = self.solve(Turn { gaps, ..next }, open);
                (solved, open) = (solved | won << number, open & !won);
                if open == 0 {
                    break;
                }
            }
        }
        solved
    }

    /// Counts a turn against the budget, and keeps the tables within their room.
    pub fn goes_on(&mut self) -> bool {
        self.budget = if self.stop.requested() { 0 } else { self.budget.saturating_sub(1) };
        if self.found.len() > self.room {
            self.found.clear();
        }
        if self.steps.len() > self.room / 2 {
            self.steps.clear();
        }
        if self.tiler.known.len() > self.room {
            self.tiler.known.clear();
        }
        self.budget > 0
    }

    /// False if the pieces to come cannot fill the gaps in any order.
    pub fn is_hopeful(&mut self, turn: Turn) -> bool {
        let to_come = self.graph.supply(turn.orders);
        self.tiler.may_fill(turn.gaps, turn.spare.map_or(to_come, |spare| to_come.with(spare)))
    }

    /// Where `piece` can go without plainly spoiling the clear, the likeliest first.
    pub fn steps(&mut self, gaps: Gaps, piece: Piece) -> Rc<[Step]> {
        let list = || fastest!(simd => list_steps(simd, gaps, piece));
        Rc::clone(self.steps.entry((gaps, piece)).or_insert_with(list))
    }

    /// The placements of a solution for the one order of `turn`.
    pub fn line(&mut self, mut turn: Turn) -> Option<Vec<Placement>> {
        let mut line = Vec::new();
        while !turn.gaps.is_none() {
            let (placement, next) =
                turn.choices(&self.graph).into_iter().find_map(|(piece, next, _)| {
                    let steps = self.steps(turn.gaps, piece);
                    let mut turns = steps.iter().map(|&(step, gaps)| (step, Turn { gaps, ..next }));
                    turns.find(|&(_, next)| self.solve(next, 1) == 1)
                })?;
            line.push(placement);
            turn = next;
        }
        Some(line)
    }
}

/// An awkward piece is best placed early, while there is room, and a handy one held for the end.
fn handiness(piece: Piece) -> u8 {
    match piece {
        Piece::O | Piece::S | Piece::Z => 0,
        Piece::I => 1,
        Piece::L | Piece::J => 2,
        Piece::T => 3,
    }
}

#[simd]
fn list_steps<S: Simd>(simd: S, gaps: Gaps, piece: Piece) -> Rc<[Step]> {
    let (mut placements, lines) = (Placements::new(), gaps.lines() as i8);
    gaps.board().reachable_in(simd, piece, &mut placements);
    let mut steps = Vec::with_capacity(placements.len());
    for &placement in &placements {
        if placement.bottom() + placement.height() <= lines {
            let left = gaps.filled(Gaps::cells_of(placement));
            if left.divides_into_pieces() {
                steps.push((left.roughness(), placement, left));
            }
        }
    }
    steps.sort_by_key(|&(roughness, ..)| roughness);
    steps.into_iter().map(|(_, placement, left)| (placement, left)).collect()
}
