//! Reasons, hints and the judging of moves.

mod effects;
mod review;

use parlor_base::{
    Coach, InputError, JudgedMove, Limits, Line, Record, Review, Setup, TurnGame, text,
};

use self::effects::Effect;
use crate::{Cell, MnkGame, Value};

/// A board with a side this short is too small to name a region without naming the move.
const SMALLEST_WITH_REGIONS: usize = 6;

/// Why a line is good or bad: what its move does, and what is proved to come of it.
///
/// `traps` is how many of the replies to a drawing move lose.
pub(crate) fn reason(game: &MnkGame, line: &Line<Cell>, traps: Option<usize>) -> Option<String> {
    let result = match (Value::of_score(line.score), traps) {
        (None | Some(Value::Win(1)), _) => None,
        (Some(Value::Win(moves)), _) => Some(format!("wins in {}", moves_text(moves))),
        (Some(Value::Loss(moves)), _) => Some(format!("loses in {}", moves_text(moves))),
        (Some(Value::Draw), Some(traps @ 1..)) => {
            let (replies, lose) =
                (game.empty_cells().count() - 1, if traps == 1 { "loses" } else { "lose" });
            Some(format!("draws, and {traps} of the {replies} replies {lose}"))
        }
        (Some(Value::Draw), _) => Some("draws".to_owned()),
    };
    match (effects::describe(game, line.first), result) {
        (Some(effect), Some(result)) => Some(format!("{effect}; {result}")),
        (effect, result) => effect.or(result),
    }
}

fn moves_text(moves: u8) -> String {
    text::counted(moves.into(), "move")
}

impl Coach for MnkGame {
    fn nudge(&self, best: Cell) -> String {
        let (made, stopped) =
            (Effect::of(self, best, self.side_to_move()), effects::stopped(self, best));
        let other = Self::side_name(self.side_to_move().other());
        let idea = match (made, stopped) {
            (Some(Effect::Win), _) => "You can win with this move.".to_owned(),
            (_, Some(Effect::Win)) => format!("{other} threatens to win next move."),
            (
                Some(Effect::DoubleThree | Effect::FourThree | Effect::Fork | Effect::OpenFour),
                _,
            ) => "Look for one move that makes two threats.".to_owned(),
            (_, Some(_)) => format!("{other} could make two threats with one move."),
            (Some(_), None) => format!("Make a threat that {other} has to answer."),
            (None, None) => {
                format!("Look for a cell whose lines matter both to you and to {other}.")
            }
        };
        if self.rules().width().max(self.rules().height()) < SMALLEST_WITH_REGIONS {
            return idea;
        }
        format!("{idea} Look towards {} of the board.", effects::region(self, best))
    }

    fn score_text(&self, score: f64) -> String {
        Value::of_score(score).map_or_else(|| format!("{score:+.2}"), |value| value.to_string())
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
