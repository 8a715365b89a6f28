//! Hints and the judging of moves.

mod cause;
mod review;

use parlor_base::{
    Coach, Hint, InputError, JudgedMove, Limits, Line, Message, Record, Review, Setup, ThemeInfo,
    TurnGame, messages,
};

use crate::motifs::effects::{self, Effect};
use crate::motifs::{Means, Motif, Plan, Prospect};
use crate::{Cell, MnkGame, Value};

/// A board with no side this long is too small to name a region without naming the move.
const SMALLEST_WITH_REGIONS: usize = 6;
const HINT_NODES: u64 = 20_000;

messages! {
    /// What a player should notice. `other` is the opponent's name.
    enum Idea {
        Win = "mnk-hint-win",
        Block { other: Message } = "mnk-hint-block",
        Plan { plan: Message } = "mnk-hint-plan",
        Fork = "mnk-hint-fork",
        StopFork { other: Message } = "mnk-hint-stop-fork",
        Threaten { other: Message } = "mnk-hint-threaten",
        Contest { other: Message } = "mnk-hint-contest",
    }

    /// A ninth of the board to look towards.
    #[derive(Copy)]
    enum Region {
        BottomLeft = "mnk-hint-bottom-left",
        Bottom = "mnk-hint-bottom",
        BottomRight = "mnk-hint-bottom-right",
        Left = "mnk-hint-left",
        Middle = "mnk-hint-middle",
        Right = "mnk-hint-right",
        TopLeft = "mnk-hint-top-left",
        Top = "mnk-hint-top",
        TopRight = "mnk-hint-top-right",
    }
}

impl Region {
    fn of(game: &MnkGame, cell: Cell) -> Self {
        const REGIONS: [[Region; 3]; 3] = [
            [Region::BottomLeft, Region::Bottom, Region::BottomRight],
            [Region::Left, Region::Middle, Region::Right],
            [Region::TopLeft, Region::Top, Region::TopRight],
        ];
        let third = |place: usize, length: usize| (6 * place + 3) / (2 * length);
        let rules = game.rules();
        REGIONS[third(cell.row(), rules.height())][third(cell.column(), rules.width())]
    }
}

impl Coach for MnkGame {
    fn hints(&self, line: &Line<Cell>) -> Vec<Hint> {
        use Effect::{DoubleThree, Fork, FourThree, OpenFour, Win};
        let best = line.first;
        let other = Self::side_name(self.side_to_move().other());
        let plan = || match Value::of_score(line.score) {
            Some(Value::Win(moves)) => Some(Plan::of(self, line.moves().copied().collect(), moves)),
            // A puzzle's solution comes without a score.
            _ => Plan::find(self, Some(best), HINT_NODES),
        };
        let idea = match (Effect::of(self, best, self.side_to_move()), effects::stopped(self, best))
        {
            (Some(Win), _) => Idea::Win,
            (_, Some(Win)) => Idea::Block { other },
            _ if let Some(plan) = plan().filter(|plan| plan.means != Means::OneBlow) => {
                Idea::Plan { plan: plan.name() }
            }
            (Some(DoubleThree | FourThree | Fork | OpenFour), _) => Idea::Fork,
            (_, Some(_)) => Idea::StopFork { other },
            (Some(_), None) => Idea::Threaten { other },
            (None, None) => Idea::Contest { other },
        };
        if self.rules().width().max(self.rules().height()) < SMALLEST_WITH_REGIONS {
            return vec![Hint::new(idea)];
        }
        vec![Hint::new(idea), Hint::new(Region::of(self, best))]
    }

    fn themes() -> Vec<ThemeInfo> {
        Motif::infos()
    }

    fn score_text(&self, score: f64) -> Message {
        Value::of_score(score).map_or_else(|| format!("{score:+.2}").into(), Message::from)
    }

    fn repeats_score(why: &Message) -> bool {
        *why == Prospect::Draws.into()
    }

    fn standing(&self, score: f64) -> f64 {
        100.0 / (1.0 + (-score).exp())
    }

    fn judge(&self, played: Cell, _: &Setup, limits: &Limits) -> JudgedMove {
        review::judge(self, played, limits)
    }

    fn review(
        record: &Record,
        limits: &Limits,
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Result<Option<Review>, InputError> {
        Ok(review::review(Self::from_record(record)?, limits, progress))
    }
}
