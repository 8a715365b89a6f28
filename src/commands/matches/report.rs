//! A match's results, as text and as JSON.

use indicatif::ProgressBar;
use parlor_arena::{PlayedGame, Sprt, Standings, Tally, Verdict};
use parlor_base::text;
use serde_json::{Value, json};

use super::table::{aligned, elo_text, headings, or_dash, row};
use crate::output::{say, say_json, warn};

pub fn print(standings: &Standings, as_json: bool) -> anyhow::Result<()> {
    if as_json {
        return say_json(&json_of(standings));
    }
    let plan = standings.plan();
    let games = text::counted(standings.counted() as usize, "game");
    say!(
        "{}: {games}, seed {} ({})\n",
        plan.game.title(),
        plan.seed,
        text::printable(&plan.rules)
    )?;
    say!("{}", aligned(&bot_rows(standings)))?;
    if plan.bots.len() > 2 {
        say!("Each Elo above is against the average of that bot's opponents.\n")?;
        say!("{}", aligned(&pairing_rows(standings)))?;
    } else {
        let pairs = standings.tally(0).pairs().map(|count| count.to_string());
        say!("Pairs in which {} scored 0, ½, 1, 1½, 2: {}", name(standings, 0), pairs.join(", "))?;
    }
    if let Some(sprt) = plan.sprt {
        say!("{}", sprt_line(sprt, standings))?;
    }
    if standings.tally(0).elo().is_some_and(|elo| elo.error < f64::from(f32::EPSILON)) {
        say!("Every pair scored the same, so the interval of ± 0 says little.")?;
    }
    if standings.repeats() > 0 {
        let repeats = text::counted(standings.repeats() as usize, "game");
        say!("{repeats} repeated another move for move, so the intervals are too narrow.")?;
    }
    Ok(())
}

/// The first bot's score, short enough for a progress bar.
pub fn running_score(standings: &Standings) -> String {
    let tally = standings.tally(0);
    let [wins, draws, losses] = tally.results();
    let elo = elo_text(&tally).map(|elo| format!("  Elo {elo}")).unwrap_or_default();
    let llr = standings
        .plan()
        .sprt
        .map(|sprt| format!("  LLR {:.2}", sprt.llr(&tally)))
        .unwrap_or_default();
    format!("+{wins} ={draws} -{losses}{elo}{llr}  {}", name(standings, 0))
}

pub fn warn_of_forfeits(game: &PlayedGame, bar: &ProgressBar) {
    for forfeit in &game.forfeits {
        let name = game.record.players[forfeit.side.index()].name();
        let last_lines: String =
            forfeit.last_lines.iter().map(|line| format!("\n  | {line}")).collect();
        bar.suspend(|| {
            warn(format_args!(
                "game {} forfeited: {name} {}{last_lines}",
                game.number, forfeit.reason
            ))
        });
    }
}

fn name(standings: &Standings, bot: usize) -> String {
    text::printable(&standings.plan().bots[bot].name)
}

fn sprt_line(sprt: Sprt, standings: &Standings) -> String {
    let (Sprt { elo0, elo1, .. }, [lower, upper]) = (sprt, sprt.bounds());
    let verdict = match standings.verdict() {
        Some(Verdict::H1) => format!("H1 accepted: the lead is nearer {elo1} than {elo0}"),
        Some(Verdict::H0) => format!("H0 accepted: the lead is nearer {elo0} than {elo1}"),
        None => "undecided".to_owned(),
    };
    format!(
        "SPRT [{elo0}, {elo1}]: LLR {:.2} ({lower:.2}, {upper:.2}), {verdict}",
        sprt.llr(&standings.tally(0))
    )
}

/// The bots from the highest score down.
fn ranking(standings: &Standings) -> Vec<usize> {
    let score = |&bot: &usize| standings.tally(bot).score().unwrap_or_default();
    let mut bots: Vec<_> = (0..standings.plan().bots.len()).collect();
    bots.sort_by(|one, other| score(other).total_cmp(&score(one)));
    bots
}

fn bot_rows(standings: &Standings) -> Vec<Vec<String>> {
    let ranking = ranking(standings);
    let conduct = || ranking.iter().map(|&bot| standings.conduct(bot));
    let mut rows = vec![headings("Bot")];
    rows.extend(ranking.iter().map(|&bot| row(name(standings, bot), &standings.tally(bot))));
    let mut add_if_any = |heading: &str, cells: Vec<Option<String>>| {
        if cells.iter().any(Option::is_some) {
            let column = [Some(heading.to_owned())].into_iter().chain(cells);
            rows.iter_mut().zip(column).for_each(|(row, cell)| row.push(or_dash(cell)));
        }
    };
    add_if_any(
        "ms a move",
        conduct().map(|own| own.thinking.ms_a_move().map(|ms| format!("{ms:.1}"))).collect(),
    );
    add_if_any(
        "Forfeits",
        conduct().map(|own| (own.forfeits > 0).then(|| own.forfeits.to_string())).collect(),
    );
    rows
}

fn pairing_rows(standings: &Standings) -> Vec<Vec<String>> {
    let pairing = |(bots, tally): ([usize; 2], Tally)| {
        row(bots.map(|bot| name(standings, bot)).join(" v "), &tally)
    };
    std::iter::once(headings("Pairing")).chain(standings.pairings().map(pairing)).collect()
}

fn json_of(standings: &Standings) -> Value {
    let plan = standings.plan();
    let bot = |bot: usize| {
        let conduct = standings.conduct(bot);
        let own = json!({
            "bot": plan.bots[bot].name,
            "forfeits": conduct.forfeits,
            "ms_per_move": conduct.thinking.ms_a_move(),
        });
        with_results(own, &standings.tally(bot))
    };
    let pairing = |([one, other], tally): ([usize; 2], Tally)| {
        with_results(json!({"bot": plan.bots[one].name, "opponent": plan.bots[other].name}), &tally)
    };
    let mut whole = bot(0);
    whole["seed"] = plan.seed.into();
    whole["complete"] = standings.is_complete().into();
    whole["repeats"] = standings.repeats().into();
    whole["standings"] = ranking(standings).into_iter().map(bot).collect();
    whole["pairings"] = standings.pairings().map(pairing).collect();
    if let Some(sprt) = plan.sprt {
        let llr = sprt.llr(&standings.tally(0));
        whole["sprt"] =
            json!({"llr": llr, "bounds": sprt.bounds(), "verdict": standings.verdict()});
    }
    whole
}

fn with_results(mut object: Value, tally: &Tally) -> Value {
    for (key, count) in ["wins", "draws", "losses"].into_iter().zip(tally.results()) {
        object[key] = count.into();
    }
    object["games"] = tally.games().into();
    object["pairs"] = tally.pairs().into_iter().collect();
    object["elo"] = tally.elo().map(|elo| elo.lead).into();
    object["elo_error"] = tally.elo().map(|elo| elo.error).into();
    object
}
