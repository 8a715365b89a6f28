//! The ladder. A low level only glances at the board; a higher one searches, more often and longer.

use parlor_base::{Analysis, Bot, BotError, BotInfo, Limits, Line, Rng, TurnGame};

use super::Best;
use crate::budget::OWN_PACE;
use crate::search::score::{self, Score};
use crate::solver::SMALL_BOARD;
use crate::{Cell, MnkGame, motifs, windows};

/// A glance takes in the cells this close to a mark.
const FIELD_OF_VIEW: usize = 2;
/// On a small board the most promising cell is nearly always right, so a lapse needs this much whim.
const SMALL_BOARD_WHIM: f64 = 1.2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Level {
    pub info: BotInfo,
    /// The chance that a move is made at a glance.
    haste: f64,
    /// The chances that a glance sees a win, and a cell that must be blocked.
    sight: [f64; 2],
    /// How far a glance strays from the most promising cell, in log-odds.
    whim: f64,
    nodes: u64,
    /// The most by which the search misjudges a position.
    noise: Score,
}

const fn glancing(info: BotInfo, sight: [f64; 2], whim: f64) -> Level {
    Level { info, haste: 1.0, sight, whim, nodes: 0, noise: 0 }
}

const fn searching(info: BotInfo, haste: f64, whim: f64, nodes: u64, noise: Score) -> Level {
    Level { info, haste, sight: [1.0; 2], whim, nodes, noise }
}

#[rustfmt::skip]
pub(super) const LEVELS: [Level; 8] = [
    glancing(BotInfo::new("level1", "mnk-bot-level1"), [0.6, 0.3], 5.0),
    glancing(BotInfo::new("level2", "mnk-bot-level2"), [0.9, 0.7], 2.5),
    glancing(BotInfo::new("level3", "mnk-bot-level3"), [1.0, 0.93], 1.35),
    searching(BotInfo::new("level4", "mnk-bot-level4"), 0.8, 1.05, 200, 240),
    searching(BotInfo::new("level5", "mnk-bot-level5"), 0.55, 0.7, 300, 200),
    searching(BotInfo::new("level6", "mnk-bot-level6"), 0.28, 0.5, 600, 160),
    searching(BotInfo::new("level7", "mnk-bot-level7"), 0.1, 0.5, 3_000, 100),
    searching(BotInfo::new("level8", "mnk-bot-level8"), 0.0, 0.5, 20_000, 40),
];

#[derive(Debug)]
pub(super) struct Leveled {
    level: Level,
    best: Best,
    rng: Rng,
}

impl Leveled {
    pub fn new(level: Level, seed: u64, megabytes: u32) -> Self {
        let mut rng = Rng::new(seed);
        Self { level, best: Best::with(rng.next_u64(), megabytes, level.noise), rng }
    }

    /// The legal moves as a glance ranks them.
    fn glance(&mut self, game: &MnkGame) -> Vec<Cell> {
        let own = game.side_to_move();
        let sees = self.level.sight.map(|chance| self.rng.chance(chance));
        let least_whim = if game.rules().area() <= SMALL_BOARD { SMALL_BOARD_WHIM } else { 0.0 };
        let whim = self.level.whim.max(least_whim);
        let marks: Vec<_> = game.marks().map(|(cell, _)| cell).collect();
        let appeal = |(cell, promise): (Cell, f64)| {
            let in_view = marks.iter().any(|mark| mark.distance(cell) <= FIELD_OF_VIEW);
            let urgency = match (game.wins_at(cell, own), game.wins_at(cell, own.other())) {
                (true, _) if sees[0] => 3,
                (_, true) if sees[1] => 2,
                (false, false) => i32::from(in_view),
                _ => 0,
            };
            // With Gumbel noise added, the top cell is a draw from the softmax of the promises.
            (cell, (urgency, promise - whim * (-(1.0 - self.rng.unit()).ln()).ln()))
        };
        let mut cells: Vec<_> = windows::glance(game).into_iter().map(appeal).collect();
        cells.sort_by(|(_, a), (_, b)| b.0.cmp(&a.0).then(b.1.total_cmp(&a.1)));
        cells.into_iter().map(|(cell, _)| cell).collect()
    }
}

impl Bot<MnkGame> for Leveled {
    fn think(
        &mut self,
        game: &MnkGame,
        limits: &Limits,
        progress: &mut dyn FnMut(&Analysis<Cell>),
    ) -> Result<Analysis<Cell>, BotError> {
        // A lapse in the opening would hand the other player the game.
        let takes_care = game.swap2_turn().is_some() && self.level.nodes > 0;
        if game.outcome().is_some() || takes_care || !self.rng.chance(self.level.haste) {
            let nodes = Some(self.level.nodes.min(limits.nodes.unwrap_or(u64::MAX)));
            let time = if limits.is_unset() { Some(OWN_PACE) } else { limits.time };
            return self.best.think(
                game,
                &Limits { nodes, time, threads: 1, ..limits.clone() },
                progress,
            );
        }
        // A glance has no opinion of who is winning.
        let lines = self.glance(game).into_iter().take(limits.lines.max(1)).map(|cell| {
            let mut line = Line { score: score::public(0), ..Line::unscored(cell) };
            if limits.reasons {
                motifs::explain(game, &mut line, None);
            }
            line
        });
        Ok(Analysis::of(lines.collect()))
    }

    fn new_game(&mut self, seed: u64) -> Result<(), BotError> {
        *self = Self::new(self.level, seed, self.best.megabytes);
        Ok(())
    }
}
