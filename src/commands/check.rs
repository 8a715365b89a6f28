//! `parlor GAME check`

use std::time::Duration;

use clap::{Args, value_parser};
use parlor_arena::{Check, Checkup, Example, Fault, Proof};
use parlor_base::{Message, Side, text};
use parlor_catalog::{Listing, StartOptions};
use parlor_protocol::host::CommandLine;
use serde_json::{Value, json};

use super::matches::{Candidate, FieldOptions, PaceOptions, failure};
use crate::arena_commands::{Answer, Caller, GUEST};
use crate::options::{Common, RuleOptions};
use crate::output::{progress_bar, usage};
use crate::outside::OutsideOptions;

/// A move is slow once it takes this much more than `--time`.
const SLACK: Duration = Duration::from_secs(1);

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    bot: Candidate,
    /// The games that it plays against built-in bots
    #[arg(long, value_name = "N", default_value_t = 18, value_parser = value_parser!(u64).range(1..=1000))]
    games: u64,
    /// Ask it for no move after this long
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    minutes: u32,
    #[command(flatten)]
    pace: PaceOptions,
    #[command(flatten)]
    field: FieldOptions,
    #[command(flatten)]
    outside: OutsideOptions,
}

pub fn answer(
    game: &'static Listing,
    options: &Options,
    common: &Common,
    caller: &Caller,
) -> anyhow::Result<Answer> {
    let (field, venue) = (options.field.field(game, common)?, caller.venue(&options.outside)?);
    let entrant = options.pace.candidate(options.bot.spec(), &venue.host.engine_options)?;
    if entrant.pace.clock.is_some() {
        return Err(usage("a check has no clock; give --time for each move"));
    }
    if options.field.is_bargained() {
        return Err(usage("a check judges moves and not the choice of sides; leave out --opening"));
    }
    let check = Check {
        games: options.games,
        allowed: Duration::from_secs(60) * options.minutes,
        patience: Duration::from_millis(entrant.pace.time_ms.unwrap_or(0)) + SLACK,
        seed: common.seed_or_fresh(),
        entrant,
    };
    let bar = progress_bar(Some(options.games));
    bar.tick();
    let checkup = check.run(&field, &venue, &mut |games| bar.set_position(games));
    bar.finish_and_clear();
    let findings = Findings { game, options, check: &check, checkup: checkup.map_err(failure)? };
    let shortfall = venue.stop.requested().then(|| "stopped before the check had ended".to_owned());
    Ok(Answer { text: findings.text(&field.description), json: findings.json(), shortfall })
}

struct Findings<'a> {
    game: &'a Listing,
    options: &'a Options,
    check: &'a Check,
    checkup: Checkup,
}

impl Findings<'_> {
    fn text(&self, terms: &str) -> String {
        let Checkup { faults, moves, ms_a_move, is_complete, proof } = &self.checkup;
        let (name, moves) = (&self.check.entrant.name, text::counted(*moves, "move"));
        let pace = ms_a_move.map(|ms| format!(", {ms:.1} ms a move")).unwrap_or_default();
        let mut parts = vec![format!("{name}: {moves}{pace}, seed {} ({terms})", self.check.seed)];
        parts.extend(faults.iter().zip(1..).map(|(fault, number)| self.paragraph(fault, number)));
        parts.extend(faults.is_empty().then(|| "No faults found.".to_owned()));
        parts.extend(proof.as_ref().and_then(|proof| self.verdict(proof)));
        parts.extend(
            (!is_complete).then(|| "The check ended early, so there may be more.".to_owned()),
        );
        parts.join("\n\n")
    }

    fn paragraph(&self, fault: &Fault, number: usize) -> String {
        let example = &fault.examples[0];
        let mut lines = vec![format!("{number}. {}", fault.words)];
        lines.extend(example.played.as_ref().map(|played| match &example.better {
            Some(better) => format!("Here it plays {played}, and {better} is better."),
            None => format!("Here it plays {played}."),
        }));
        lines.extend(example.why.as_ref().map(Message::to_string));
        lines.extend(example.last_lines.iter().map(|line| format!("| {line}")));
        lines.push(self.again(example));
        Vec::from_iter(lines.iter().map(|line| text::printable(line))).join("\n   ")
    }

    fn verdict(&self, proof: &Proof) -> Option<String> {
        Some(match proof {
            Proof::Beaten { side, moves, by_forfeit } => {
                let (side, moves) = (self.side_name(*side)?, moves.join(" "));
                match by_forfeit {
                    false => format!(
                        "It can be beaten. The shortest game that it loses, as {side}: {moves}"
                    ),
                    true if moves.is_empty() => format!("It fails at its first move as {side}."),
                    true => format!(
                        "It loses no game on the board, but as {side} it fails after: {moves}"
                    ),
                }
            }
            Proof::Unbeatable => {
                "It cannot be beaten: every line was tried, in either seat.".to_owned()
            }
            Proof::Unbeaten => {
                "No line beat it, but it chooses by chance, so that is no proof.".to_owned()
            }
            Proof::Unfinished => "Not every line could be tried.".to_owned(),
        })
    }

    fn side_name(&self, side: Side) -> Option<Message> {
        Some(self.game.rules.in_turns()?.start(&StartOptions::default()).ok()?.side_name(side))
    }

    /// The command that shows `example` again, or for a function the call.
    fn again(&self, example: &Example) -> String {
        let (game, entrant) = (self.game.name.as_str(), &self.check.entrant);
        let RuleOptions { rules, win, .. } = self.options.field.rules();
        if self.options.bot.spec().name() == GUEST {
            let rules =
                rules.as_ref().map(|rules| format!(", rules={}", json!(rules))).unwrap_or_default();
            let win = win.map(|win| format!(", win={win}")).unwrap_or_default();
            let position = json!(example.position);
            return format!(
                "{}(parlor.position(\"{game}\", {position}{rules}{win}))",
                entrant.name
            );
        }
        let options = [
            ("--bot", Some(entrant.bot.clone())),
            ("--rules", rules.clone()),
            ("--win", win.map(|win| win.to_string())),
            ("--time", entrant.pace.time_ms.map(|ms| ms.to_string())),
            ("--nodes", entrant.pace.nodes.map(|nodes| nodes.to_string())),
            ("--depth", entrant.pace.depth.map(|depth| depth.to_string())),
            ("--lines", self.options.bot.spec().command().is_none().then(|| "1".to_owned())),
            ("--seed", Some(self.check.seed.to_string())),
        ];
        let of_engine = entrant
            .options
            .iter()
            .map(|(name, value)| ("--option", Some(format!("{name}={value}"))));
        let mut words = Vec::from(["parlor", game, "analyze"].map(str::to_owned));
        words.extend(
            options
                .into_iter()
                .chain(of_engine)
                .filter_map(|(name, value)| Some([name.to_owned(), value?]))
                .flatten(),
        );
        words.push(example.position.clone());
        CommandLine::join(&words)
    }

    fn json(&self) -> Value {
        let Checkup { faults, moves, ms_a_move, is_complete, proof } = &self.checkup;
        let fault = |fault: &Fault| {
            let mut object = fault_json(fault);
            object["again"] = self.again(&fault.examples[0]).into();
            object
        };
        let mut whole = json!({
            "bot": self.check.entrant.name,
            "seed": self.check.seed,
            "moves": moves,
            "ms_per_move": ms_a_move,
            "complete": is_complete,
            "faults": Vec::from_iter(faults.iter().map(fault)),
        });
        if let Some(proof) = proof {
            (whole["beaten_by"], whole["beaten_as"]) = match proof {
                Proof::Beaten { side, moves, .. } => (json!(moves), json!(side)),
                _ => (Value::Null, Value::Null),
            };
            whole["unbeatable"] = (*proof == Proof::Unbeatable).into();
        }
        whole
    }
}

pub fn fault_json(fault: &Fault) -> Value {
    let example = &fault.examples[0];
    json!({
        "kind": fault.kind,
        "text": fault.words.english(),
        "count": fault.count,
        "chances": fault.chances,
        "position": example.position,
        "move": example.played,
        "better": example.better,
        "why": example.why.as_ref().map(Message::english),
        "last_lines": example.last_lines,
    })
}
