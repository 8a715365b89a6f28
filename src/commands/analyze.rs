//! `parlor GAME analyze`

use std::path::Path;

use anyhow::Context;
use clap::value_parser;
use parlor_base::{Analysis, BotSpec, InputError, Limits, Line, Message};
use parlor_catalog::{Listing, Player, Position, StartOptions};
use serde_json::{Value, json};

use crate::options::{Common, LimitOptions, RuleOptions};
use crate::output::{move_json, say, say_json, usage};
use crate::outside::OutsideOptions;
use crate::position_lines;
use crate::stream::{self, Refusals};
use crate::table::TextTable;

/// How much of a line a person is shown.
const SHOWN_MOVES: usize = 8;

#[derive(clap::Args, Debug)]
pub struct Options {
    /// Chess: FEN or EPD. Tetris: fumen or JSON. Others: rows, as in `X../.O./...`, or moves, as in `h8i9j8`.
    /// Or a file with one a line [default: standard input]
    position: Vec<String>,
    /// Who analyses
    #[arg(long, value_name = "B", default_value = "best")]
    bot: BotSpec,
    /// How many moves to rank; 1 gives the strongest answer in the time
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u16).range(1..=1000))]
    lines: u16,
    /// How far to look ahead, in half-moves or pieces
    #[arg(long, value_name = "D", value_parser = value_parser!(u32).range(1..=200))]
    depth: Option<u32>,
    #[command(flatten)]
    limits: LimitOptions,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    outside: OutsideOptions,
}

pub fn run(game: &Listing, options: &Options, common: &Common) -> anyhow::Result<()> {
    let mut start = options.rules.start(game)?;
    start.rules = start.rules.or(game.rules.home_rules(&options.bot));
    let seed = common.seed_or_fresh();
    let bot =
        game.rules.player(&options.bot, seed, &options.outside.host_options()?).map_err(usage)?;
    Analyst { game, start, bot, seed, options, common }.answer_all()
}

type Analysed = (Box<dyn Position>, Analysis<String>);

struct Analyst<'a> {
    game: &'a Listing,
    start: StartOptions<'a>,
    bot: Box<dyn Player>,
    seed: u64,
    options: &'a Options,
    common: &'a Common,
}

impl Analyst<'_> {
    fn answer_all(mut self) -> anyhow::Result<()> {
        let mut refusals = Refusals::new(self.common);
        let given = self.options.position.join(" ");
        let list = Path::new(if self.options.position.is_empty() { "-" } else { &given });
        if list != "-" && (!list.exists() || list.is_dir()) {
            match self.analyze(&given) {
                Ok((position, analysis)) => self.print(&*position, &analysis)?,
                Err(fault) => refusals.report(fault)?,
            }
            return refusals.finish();
        }
        let mut has_position = false;
        let mut source = stream::open(list, "one position a line", self.common)?;
        for line in position_lines::read(&mut source, self.game.wrapping, list != "-") {
            let line = line.with_context(|| format!("cannot read {}", stream::name(list)))?;
            has_position = true;
            match line.text.and_then(|text| self.analyze(&text)) {
                Ok((position, analysis)) if self.common.json => {
                    self.print(&*position, &analysis)?
                }
                Ok((position, analysis)) => {
                    say!("{}", position.position_text())?;
                    self.print(&*position, &analysis)?;
                    say!()?;
                }
                Err(fault) => refusals.report(fault.on_line(line.number))?,
            }
        }
        stream::tell_how_read(list, &source);
        anyhow::ensure!(has_position || list == "-", "{given} holds no positions");
        refusals.finish()
    }

    fn analyze(&mut self, text: &str) -> Result<Analysed, InputError> {
        let position =
            self.game.rules.position(&StartOptions { from: Some(text), ..self.start })?;
        let limits =
            Limits { depth: self.options.depth, is_survey: true, ..self.options.limits.limits() };
        let limits = limits.explained(self.options.lines.into());
        // Each position is a game of its own, so that no answer depends on those before it.
        let answer = self
            .bot
            .new_game(self.seed)
            .and_then(|()| self.bot.think(&*position, &limits, &mut |_| {}));
        self.seed = self.seed.wrapping_add(1);
        answer.map(|analysis| (position, analysis)).map_err(|error| {
            let printed = error.last_lines.last().map(|last| format!("; it last printed: {last}"));
            InputError::new(format!(
                "{} gave no move: {error}{}",
                self.options.bot,
                printed.unwrap_or_default()
            ))
        })
    }

    fn print(&self, position: &dyn Position, analysis: &Analysis<String>) -> anyhow::Result<()> {
        if self.common.json {
            return say_json(&Self::json(position, analysis));
        }
        if analysis.lines.is_empty() {
            return Ok(say!("{}", position.standstill().unwrap_or("The bot has no move.".into()))?);
        }
        let mut table = TextTable::new(["Move", "Chance", "Score", "Why", "Line"]);
        for line in &analysis.lines {
            let mut names = position.move_names(&mut line.moves()).into_iter().take(SHOWN_MOVES);
            let first = names.next().unwrap_or_default();
            let why = line.why.as_ref().map(Message::to_string).unwrap_or_default();
            let score = position.score_of(line).unwrap_or("-".into()).to_string();
            let chance = line.chance.map(|chance| format!("{:.1}%", 100.0 * chance));
            table.row([
                first,
                chance.unwrap_or_default(),
                score,
                why,
                names.collect::<Vec<_>>().join(" "),
            ]);
        }
        say!("{table}")?;
        if analysis.nodes > 0 {
            say!("Depth {}, {} nodes", analysis.depth, analysis.nodes)?;
        }
        Ok(())
    }

    fn json(position: &dyn Position, analysis: &Analysis<String>) -> Value {
        let line = |line: &Line<String>| {
            let names = position.move_names(&mut line.moves());
            let why = line.why.as_ref().map_or_else(|| names.join(" "), Message::english);
            let mut fields = json!({"move": move_json(&line.first), "score": line.score, "scored": line.is_scored, "why": why, "themes": line.themes, "line": names});
            if let Some(chance) = line.chance {
                fields["chance"] = chance.into();
            }
            fields
        };
        let mut answer = json!({
            "best": analysis.best().map(|code| move_json(code)),
            "lines": analysis.lines.iter().map(line).collect::<Vec<_>>(),
            "opening": position.opening(),
            "depth": analysis.depth,
            "nodes": analysis.nodes,
        });
        if let Some(cells) = position.forbidden() {
            answer["forbidden"] = cells.into_iter().map(|cell| cell.name()).collect();
        }
        answer
    }
}
