//! Hints and reviews: a placement is judged by how far `best` scores it behind its own.

use parlor_base::{Coach, InputError, JudgedMove, Judgement, Limits, Line, Record, Review, Side};

use super::Ranker;
use super::best::Best;
use super::goal::Goal;
use super::reasons::{self, Effect};
use crate::{Placement, Position, Rules, Spin, WIDTH};

/// Boards to look at for a verdict, when no limit is given.
const NODES: u64 = 20_000;

/// The least loss of each verdict, in units of [`Scale::fault`].
const VERDICTS: [(f64, Judgement); 4] = [
    (5.0, Judgement::Blunder),
    (2.5, Judgement::Mistake),
    (1.0, Judgement::Inaccuracy),
    (0.1, Judgement::Good),
];

/// How to read `best`'s scores under some rules.
struct Scale {
    /// The score of a lost game.
    lost: f64,
    /// The score of a stack that could hardly be better.
    ideal: f64,
    /// The least loss that is worth pointing out.
    fault: f64,
}

impl Scale {
    fn of(rules: Rules) -> Self {
        match rules {
            Rules::Modern => Self { lost: -20.0, ideal: 40.0, fault: 1.5 },
            Rules::Classic | Rules::Research { .. } => Self { lost: 0.0, ideal: 15.0, fault: 0.7 },
        }
    }
}

impl Coach for Position {
    fn nudge(&self, best: Placement) -> String {
        let effect = Effect::of(self, best);
        let side =
            match usize::try_from(2 * best.left() + best.width()).unwrap_or(0) * 3 / (2 * WIDTH) {
                0 => "on the left",
                1 => "in the middle",
                _ => "on the right",
            };
        let idea = if effect.clear.spin != Spin::None {
            "There is a T-spin".into()
        } else if effect.clear.lines > 0 {
            "You can clear something".into()
        } else if effect.sets_up_spin() {
            format!("An overhang {side} would set up a T-spin")
        } else if effect.is_tuck() {
            format!("Something can slide under the overhang {side}")
        } else {
            format!("Look for a fit {side}")
        };
        if best.piece() == self.piece { idea + "." } else { idea + ", if you use hold." }
    }

    fn score_text(&self, score: f64) -> String {
        format!("{score:.1}")
    }

    fn standing(&self, score: f64) -> f64 {
        let Scale { lost, ideal, .. } = Scale::of(self.rules);
        (100.0 * (score - lost) / (ideal - lost)).clamp(0.0, 100.0)
    }

    fn judge(&self, played: Placement, limits: &Limits) -> JudgedMove {
        judge(self, played, Goal::default(), limits)
    }

    fn review(
        _: &Record,
        _: &Limits,
        _: &(dyn Fn(usize, usize) + Sync),
    ) -> Result<Option<Review>, InputError> {
        Err(InputError::new("Tetris games cannot be reviewed yet"))
    }
}

fn judge(position: &Position, played: Placement, goal: Goal, limits: &Limits) -> JudgedMove {
    let nodes = limits.nodes.or(limits.is_unset().then_some(NODES));
    let limits = Limits { nodes, lines: 1, ..limits.clone() };
    let (mut bot, scale) = (Best::new(None, goal), Scale::of(position.rules));
    let favourite = bot.rank(position, &limits).lines.into_iter().next();
    let mut lines: Vec<_> = favourite.into_iter().collect();
    if lines.first().is_some_and(|line| line.first != played) && !position.rules.locks_out(played) {
        lines =
            bot.among(position, &[played, lines[0].first], &Limits { lines: 2, ..limits }).lines;
    }
    let lost = Line::new(played, scale.lost);
    let (best, own) =
        (lines.first().unwrap_or(&lost), lines.iter().find(|line| line.first == played));
    let own = own.unwrap_or(&lost);
    let loss = (best.score - own.score) / scale.fault;
    let verdict = VERDICTS.into_iter().find(|&(least, _)| loss >= least);
    let judgement = verdict.map_or(Judgement::Best, |(_, judgement)| judgement);
    JudgedMove {
        ply: 1,
        side: Side::First,
        played: position.record_code(played),
        best: position.code(best.first),
        line: codes_after(position, best),
        judgement,
        before: position.standing(best.score),
        after: position.standing(own.score),
        why: if judgement.is_fault() { complaint(position, played, best) } else { String::new() },
        phase: String::new(),
    }
}

/// The play expected after a line's move, for as long as it can be followed from here.
fn codes_after(position: &Position, line: &Line<Placement>) -> Vec<String> {
    let mut now = position.after(line.first);
    let code = |&placement| {
        let here = now.filter(|here| here.placements().contains(&placement))?;
        now = here.after(placement);
        Some(here.code(placement))
    };
    line.rest.iter().map_while(code).collect()
}

/// What was wrong with `played`, and what the best move does.
fn complaint(position: &Position, played: Placement, best: &Line<Placement>) -> String {
    let mut faults = vec!["tops out".to_owned()];
    if !position.rules.locks_out(played) {
        let shared = Effect::of(position, best.first).faults();
        faults = Effect::of(position, played).faults();
        faults.retain(|fault| !shared.contains(fault));
        faults.truncate(2);
    }
    let name = position.name(best.first);
    let better = reasons::why(position, best)
        .map_or(format!("{name} is better"), |why| format!("{name} {why}"));
    reasons::listed(&faults).map_or(better.clone(), |faults| format!("{faults}; {better}"))
}
