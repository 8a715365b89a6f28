//! `parlor tictactoe solve` and `parlor gomoku solve`

use std::time::{Duration, Instant};

use clap::{ValueEnum, value_parser};
use indicatif::HumanCount;
use parlor_base::{GameName, Limits, TurnGame, text};
use parlor_mnk::{Attack, Cell, Finding, GameOptions, MnkGame, Solution, Value, forced_win, solve};
use serde_json::json;

use crate::options::{Common, LimitOptions, RuleOptions};
use crate::output::{progress_bar, say, say_json, stop_on_interrupt, usage};

const STOPPED: &str = "unknown: the search was stopped before it had a proof";

#[derive(clap::Args, Debug)]
pub struct Options {
    /// Rows from the top, such as X../.O./..., or moves, such as h8i9j8 [default: an empty board]
    position: Vec<String>,
    /// Look only for a win by threats, which reaches much further (five in a row)
    #[arg(long, value_name = "THREATS")]
    by: Option<By>,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    limits: LimitOptions,
    /// The most megabytes of proofs to keep
    #[arg(long, value_name = "MB", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=1 << 20))]
    memory: u32,
}

#[derive(ValueEnum, Clone, Copy, Debug)]
enum By {
    /// Continuous fours
    Fours,
    /// Fours and open threes
    Threats,
}

pub fn run(kind: GameName, options: &Options, common: &Common) -> anyhow::Result<()> {
    let game = options.game(kind)?;
    let limits = Limits { stop: stop_on_interrupt()?, ..options.limits.limits() };
    let memory = (options.memory as usize).saturating_mul(1_000_000);
    if let Some(by) = options.by {
        return attack(&game, by, &limits, memory, common);
    }
    let (bar, started) = (progress_bar(None), Instant::now());
    let solution = solve(&game, &limits, memory, |nodes| {
        bar.set_message(format!("{} positions; Ctrl-C gives up", HumanCount(nodes)));
    });
    bar.finish_and_clear();
    if !common.json {
        return Ok(say!("{}", report(&game, solution, started.elapsed()))?);
    }
    let moves = match solution.value {
        Some(Value::Win(moves) | Value::Loss(moves)) => Some(moves),
        _ => None,
    };
    say_json(&json!({
        "result": solution.value.map_or("unknown", Value::name),
        "best": solution.best.map(|cell| cell.to_string()),
        "moves": moves,
        "nodes": solution.nodes,
    }))
}

fn attack(
    game: &MnkGame,
    by: By,
    limits: &Limits,
    memory: usize,
    common: &Common,
) -> anyhow::Result<()> {
    let (attack, means) = match by {
        By::Fours => (Attack::Fours, "fours"),
        By::Threats => (Attack::Threats, "fours and threes"),
    };
    let (bar, started) = (progress_bar(None), Instant::now());
    bar.set_message("searching; Ctrl-C gives up");
    bar.tick();
    let found = forced_win(game, attack, limits, memory);
    bar.finish_and_clear();
    let (finding, nodes) = found.map_err(usage)?;
    let win = finding.clone().win();
    let line: Vec<_> = win.iter().flat_map(|win| &win.line).map(Cell::to_string).collect();
    if common.json {
        let (result, moves) = (finding.name(), win.map(|win| win.moves));
        return say_json(
            &json!({"result": result, "best": line.first(), "line": line, "moves": moves, "nodes": nodes}),
        );
    }
    let mover = MnkGame::side_name(game.side_to_move());
    let result = match finding {
        Finding::Win(win) => format!(
            "win: {mover} wins by {means} {} {}\nbest move: {}\nline: {}",
            if win.is_shortest { "in" } else { "within" },
            text::counted(win.moves.into(), "move"),
            line[0],
            line.join(" ")
        ),
        Finding::None => format!("none: {mover} has no win by {means}"),
        Finding::Unknown => STOPPED.to_owned(),
    };
    Ok(say!("{}", framed(game, &result, nodes, started.elapsed()))?)
}

impl Options {
    fn game(&self, kind: GameName) -> anyhow::Result<MnkGame> {
        let position = (!self.position.is_empty()).then(|| self.position.join(" "));
        let options = GameOptions {
            size: self.rules.size.as_deref(),
            win: self.rules.win,
            rules: self.rules.rules.as_deref(),
            position: position.as_deref(),
        };
        MnkGame::from_options(kind, &options).map_err(|error| match position {
            Some(_) => error.into(),
            None => usage(error),
        })
    }
}

fn report(game: &MnkGame, solution: Solution, took: Duration) -> String {
    let mover = game.side_to_move();
    let wins = |side, moves: u8| match (MnkGame::side_name(side), moves) {
        (name, 0) => format!("{name} has won"),
        (name, _) => format!("{name} wins within {}", text::counted(moves.into(), "move")),
    };
    let result = match solution.value {
        Some(Value::Win(moves)) => format!("win: {}", wins(mover, moves)),
        Some(Value::Loss(moves)) => format!("loss: {}", wins(mover.other(), moves)),
        Some(Value::Draw) => "draw: neither side can force a win".to_owned(),
        None => STOPPED.to_owned(),
    };
    let best = solution.best.map(|cell| format!("\nbest move: {cell}")).unwrap_or_default();
    framed(game, &(result + &best), solution.nodes, took)
}

/// A result between its position's rules and the work that it took.
fn framed(game: &MnkGame, result: &str, nodes: u64, took: Duration) -> String {
    let (rules, mover) = (game.rules(), game.side_to_move());
    format!(
        "{}x{}, {}, {} to move\n{result}\n{} positions in {:.2} s",
        rules.width(),
        rules.height(),
        rules.in_words(),
        MnkGame::side_name(mover),
        HumanCount(nodes),
        took.as_secs_f64()
    )
}
