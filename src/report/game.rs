//! One game's review.

use parlor_base::{JudgedMove, Judgement, Message, Record, Review, Side, text};
use parlor_play::library;
use parlor_store::GameId;
use serde_json::{Value, json};

use crate::output::{move_json, say};
use crate::table::TextTable;

const SWING_BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const SWING_WIDTH: usize = 70;
/// A long Tetris game has hundreds of small faults; a person is shown the costliest.
const SHOWN_FAULTS: usize = 30;

/// `Game 7: Ann v level3, 1-0 (checkmate)`
pub fn title(id: Option<GameId>, record: &Record) -> String {
    let number = id.map(|id| format!("Game {id}: ")).unwrap_or_default();
    let players: Vec<&str> = record.players.iter().map(|player| player.name()).collect();
    let ending =
        if record.ending.is_empty() { String::new() } else { format!(" ({})", record.ending) };
    text::printable(&format!("{number}{}, {}{ending}", players.join(" v "), record.result))
}

pub fn json(id: Option<GameId>, record: &Record, review: &Review) -> anyhow::Result<Value> {
    let code = |played: &String| move_json(played);
    let judged = |(judged, (_, name)): (&JudgedMove, (String, String))| {
        json!({
            "ply": judged.ply,
            "move": code(&judged.played),
            "name": name,
            "best": code(&judged.best),
            "judgement": judged.judgement,
            "before": judged.before,
            "after": judged.after,
            "why": judged.why.as_ref().map(Message::english).unwrap_or_default(),
            "themes": judged.themes,
            "cost": judged.cost.as_ref().map(Message::english),
            "merit": judged.merit,
            "refutation": Vec::from_iter(judged.refutation.iter().map(code)),
            "line": Vec::from_iter(judged.better_line().map(code)),
            "phase": judged.phase.map_or(json!(""), |phase| json!(phase)),
        })
    };
    Ok(json!({
        "id": id,
        "game": record.game,
        "players": record.players.iter().map(|player| player.name()).collect::<Vec<_>>(),
        "result": record.result,
        "accuracy": review.accuracy,
        "remarks": Vec::from_iter(review.remarks.iter().map(Message::english)),
        "moves": review.moves.iter().zip(library::move_labels(record)?).map(judged).collect::<Vec<_>>(),
    }))
}

/// The game's swing, its faults with their reasons, and each player's totals.
pub fn print_faults(record: &Record, review: &Review) -> anyhow::Result<()> {
    if review.moves.is_empty() {
        return Ok(say!("No moves were played.")?);
    }
    say!("{}\n", swing(review))?;
    let labels = library::move_labels(record)?;
    let mut faults: Vec<_> =
        review.moves.iter().zip(labels).filter(|(judged, _)| judged.judgement.is_fault()).collect();
    if !parlor_catalog::find(record.game)?.is_in_turns() {
        faults.sort_by(|(one, _), (other, _)| {
            (one.after - one.before).total_cmp(&(other.after - other.before))
        });
        faults.truncate(SHOWN_FAULTS);
    }
    let has_costs = faults.iter().any(|(judged, _)| judged.cost.is_some());
    let mut table =
        TextTable::new(["Move", "Verdict", if has_costs { "Cost" } else { "Standing" }, "Why"]);
    for (judged, (number, name)) in &faults {
        let played = format!("{number} {name}{}", judged.judgement.mark());
        let standing = format!("{:.0} to {:.0}", judged.before, judged.after);
        let standing = judged.cost.as_ref().map_or(standing, Message::to_string);
        let why = judged.why.as_ref().map(Message::to_string).unwrap_or_default();
        table.row([played, judged.judgement.name().to_string(), standing, why]);
    }
    if !faults.is_empty() {
        say!("{table}\n")?;
    }
    let mut totals = TextTable::new(["Player", "Accuracy", "Inaccuracies", "Mistakes", "Blunders"]);
    for (side, player) in Side::BOTH.into_iter().zip(&record.players) {
        let Some(accuracy) = review.accuracy[side.index()] else { continue };
        let [inaccuracies, mistakes, blunders] =
            [Judgement::Inaccuracy, Judgement::Mistake, Judgement::Blunder]
                .map(|judgement| review.count(side, judgement).to_string());
        totals.row([
            player.name().to_owned(),
            format!("{accuracy:.0}%"),
            inaccuracies,
            mistakes,
            blunders,
        ]);
    }
    say!("{totals}")?;
    Ok(review.remarks.iter().try_for_each(|remark| say!("{remark}"))?)
}

/// The first player's standing through the game, as a row of bars.
fn swing(review: &Review) -> String {
    let for_first = |judged: &JudgedMove| {
        if judged.side == Side::First { judged.after } else { 100.0 - judged.after }
    };
    let bar = |moves: &[JudgedMove]| {
        let share = moves.iter().map(for_first).sum::<f64>() / moves.len() as f64 / 100.0;
        SWING_BARS[((share * SWING_BARS.len() as f64) as usize).min(SWING_BARS.len() - 1)]
    };
    review.moves.chunks(review.moves.len().div_ceil(SWING_WIDTH)).map(bar).collect()
}
