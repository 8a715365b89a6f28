//! `best`: the strongest method for each set of rules.

use parlor_base::{Analysis, Limits, Line};

use super::Ranker;
use super::goal::Goal;
use super::published::Published;
use super::stack::Stack;
use super::survival::{self, CANDIDATES, Choice, Survivor, safest};
use super::weights::Weights;
use crate::{Clear, Placement, Position, Rules};

/// The risk that a hundred points beyond what single lines would score are worth.
const RISK_OF_A_HUNDRED_POINTS: f32 = 0.15;

/// The bot at full strength.
#[derive(Default)]
pub struct Best {
    /// The most pieces to place in a search, the first included.
    pub depth: Option<u32>,
    /// What to play for under modern rules.
    pub goal: Goal,
    /// Made when first needed, so that making the bot costs nothing.
    survivor: Option<Box<Survivor<'static>>>,
}

impl Best {
    pub fn new(depth: Option<u32>, goal: Goal) -> Self {
        Self { depth, goal, survivor: None }
    }

    /// Ranks some legal placements by scores that can be compared.
    pub fn among(
        &mut self,
        position: &Position,
        moves: &[Placement],
        limits: &Limits,
    ) -> Analysis<Placement> {
        if position.rules == Rules::Modern {
            return Analysis::of(Published::new(Weights::DT20).order(position, moves));
        }
        let (stack, depth) = (Stack::of(position), self.depth(limits).min(2));
        let survivor = self.survivor(&stack);
        let mut lines = Vec::with_capacity(moves.len());
        for some in moves.chunks(CANDIDATES) {
            for choice in survivor.these(&stack, some) {
                lines.push(look_ahead(survivor, position, &choice, depth));
            }
        }
        lines.sort_by(|a, b| b.score.total_cmp(&a.score));
        Analysis { lines, depth, nodes: survivor.nodes }
    }

    fn depth(&self, limits: &Limits) -> u32 {
        self.depth.into_iter().chain(limits.depth).min().unwrap_or(u32::MAX).max(1)
    }

    fn survivor(&mut self, stack: &Stack) -> &mut Survivor<'static> {
        let survivor =
            self.survivor.get_or_insert_with(|| Box::new(Survivor::new(&survival::NETWORK)));
        survivor.face(stack);
        survivor
    }

    fn survive(&mut self, position: &Position, limits: &Limits) -> Analysis<Placement> {
        let (stack, depth) = (Stack::of(position), self.depth(limits).min(survival::DEEPEST));
        let survivor = self.survivor(&stack);
        let mut choices = survivor.choices(&stack, position.piece);
        let depth = survivor.deepen(&mut choices, depth);
        let chosen =
            safest(&choices).map(|choice| Line::new(choice.placement, (-choice.risk).into()));
        Analysis { lines: chosen.into_iter().collect(), depth, nodes: survivor.nodes }
    }
}

/// A choice's safety, and under classic rules its points, with the next piece placed too.
fn look_ahead(
    survivor: &mut Survivor,
    position: &Position,
    choice: &Choice,
    depth: u32,
) -> Line<Placement> {
    let bonus = |choice: &Choice| {
        let points = |lines| Clear { lines, ..Clear::default() }.points(position.rules, 1);
        let extra = points(choice.lines).saturating_sub(u64::from(choice.lines) * points(1));
        extra as f32 / 100.0 * RISK_OF_A_HUNDRED_POINTS
    };
    let mut line = Line::new(choice.placement, bonus(choice).into());
    let preview = position.queue.first().filter(|_| position.rules == Rules::Classic);
    let safety = match preview {
        _ if depth == 1 => -choice.risk,
        None => -survivor.risk(&choice.stack, 1),
        Some(&next) => {
            let worth = |reply: &Choice| bonus(reply) - reply.risk;
            let replies = survivor.choices(&choice.stack, next);
            let reply = replies.iter().max_by(|a, b| worth(a).total_cmp(&worth(b)));
            line.rest.extend(reply.map(|reply| reply.placement));
            reply.map_or(0.0, worth)
        }
    };
    line.score += f64::from(safety);
    line
}

impl Ranker for Best {
    fn rank(&mut self, position: &Position, limits: &Limits) -> Analysis<Placement> {
        match position.rules {
            Rules::Modern => self.among(position, &position.placements(), limits),
            Rules::Classic => {
                let mut drops = Vec::new();
                super::straight_drops(position, &mut |placement| drops.push(placement));
                let favourites = Published::new(Weights::DT10).order(position, &drops);
                let favourites = favourites.iter().take(limits.lines.max(2 * CANDIDATES));
                self.among(position, &favourites.map(|line| line.first).collect::<Vec<_>>(), limits)
            }
            Rules::Research { .. } => {
                let mut analysis = self.survive(position, limits);
                if let [chosen] = &analysis.lines[..]
                    && limits.lines > 1
                {
                    let (first, score) = (chosen.first, chosen.score);
                    let others: Vec<_> = position.drops().filter(|&other| other != first).collect();
                    let others = self.among(position, &others, limits).lines.into_iter();
                    analysis
                        .lines
                        .extend(others.map(|line| Line { score: line.score.min(score), ..line }));
                }
                analysis
            }
        }
    }
}
