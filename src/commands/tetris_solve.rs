//! `parlor tetris solve`

use clap::value_parser;
use parlor_arena::Venue;
use parlor_base::text::counted;
use parlor_base::{Limits, MAX_THREADS};
use parlor_tetris::perfect::{Chance, Pattern, Problem, Solution};
use parlor_tetris::sandbox::Page;
use parlor_tetris::{Block, Paint};
use serde_json::json;

use crate::options::Common;
use crate::output::{progress_bar, say, say_json, stop_on_interrupt, usage};

#[derive(clap::Args, Debug)]
pub struct Options {
    /// The stack: a fumen, a link or JSON [default: an empty board]
    #[arg(value_name = "FUMEN")]
    position: Option<String>,
    /// The orders that pieces may come in, as solution-finder writes them: T,I,O,*p4 or [SZ]p2
    /// or [^T]! [default: the position's own pieces]
    #[arg(long, short, value_name = "P", visible_alias = "patterns")]
    pattern: Option<Pattern>,
    /// The lines to clear [default: 4, or the fewest that the stack allows]
    #[arg(long, short = 'c', value_name = "N")]
    lines: Option<usize>,
    /// Place the pieces in the order that they come
    #[arg(long)]
    no_hold: bool,
    /// Draw every way to do it, first those that the most orders can build
    #[arg(long)]
    solutions: bool,
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_THREADS as i64))]
    threads: Option<u16>,
}

pub fn run(options: &Options, common: &Common) -> anyhow::Result<()> {
    let page = options.position.as_deref().map(Page::read).transpose()?.unwrap_or_default();
    let own = page.position().map(|position| Pattern::exactly(position.pieces()));
    let Some(pattern) = options.pattern.clone().or(own) else {
        return Err(usage("say which pieces may come, as in --pattern '*p7'"));
    };
    let problem = Problem::new(&page.paint.board(), options.lines, &pattern, !options.no_hold)?;
    let threads = options.threads.map_or_else(Venue::cores, usize::from);
    let limits = Limits { threads, stop: stop_on_interrupt()?, ..Limits::default() };
    let bar = progress_bar(Some(0)).with_message("orders");
    let progress = |done, total| {
        bar.set_length(total);
        bar.set_position(done);
    };
    let chance = problem.chance(&limits, &progress);
    bar.set_message("solutions");
    let solutions = options.solutions.then(|| problem.solutions(&limits.stop, &progress));
    bar.finish_and_clear();
    let (solutions, Some(chance)) =
        (solutions.transpose()?, chance.filter(|_| !limits.stop.requested()))
    else {
        anyhow::bail!("stopped before every order was tried");
    };
    let solutions = solutions.flatten();
    for (solution, number) in solutions.iter().flatten().zip(1..) {
        print_solution(solution, number, &page.paint, (&problem, &chance), common)?;
    }
    print_chance(&problem, &chance, solutions.map(|all| all.len()), common)
}

fn percent(part: u64, whole: u64) -> String {
    // Only certainty is shown as 100%, and only impossibility as 0%.
    let share = 100.0 * part as f64 / whole as f64;
    format!("{:.2}%", if part == 0 || part == whole { share } else { share.clamp(0.01, 99.99) })
}

fn print_solution(
    solution: &Solution,
    number: usize,
    stack: &Paint,
    (problem, chance): (&Problem, &Chance),
    common: &Common,
) -> anyhow::Result<()> {
    let letter = |block| if let Some(Block::Piece(piece)) = block { piece.letter() } else { '#' };
    let picture = solution.picture(&stack.greyed());
    let rows: Vec<String> = picture.rows[..problem.lines()]
        .iter()
        .rev()
        .map(|row| row.map(letter).iter().collect())
        .collect();
    let order: String =
        solution.placements.iter().map(|placement| placement.piece().letter()).collect();
    let (fumen, orders) = (solution.fumen(stack), solution.orders);
    if common.json {
        return say_json(&json!({"board": rows, "order": order, "orders": orders, "fumen": fumen}));
    }
    say!(
        "{number}. {} ({}), for example {order}",
        counted(orders as usize, "order"),
        percent(orders, chance.total)
    )?;
    Ok(say!("{}\n{fumen}\n", rows.join("\n"))?)
}

fn print_chance(
    problem: &Problem,
    &Chance { success, total, ref failures }: &Chance,
    solutions: Option<usize>,
    common: &Common,
) -> anyhow::Result<()> {
    let (lines, pieces) = (problem.lines(), problem.pieces());
    let failures: Vec<_> = failures.iter().map(ToString::to_string).collect();
    if common.json {
        let mut answer = json!({"success": success, "total": total, "lines": lines, "pieces": pieces, "failures": failures});
        solutions.inspect(|&count| answer["solutions"] = count.into());
        return say_json(&answer);
    }
    let (share, orders) = (percent(success, total), counted(total as usize, "order"));
    say!(
        "{share}: {success} of {orders} clear {} with {}",
        counted(lines, "line"),
        counted(pieces, "piece")
    )?;
    match (total - success) as usize - failures.len() {
        _ if success == 0 || success == total => {}
        0 => say!("These fail: {}", failures.join(" "))?,
        more => say!("These fail: {} and {more} more", failures.join(" "))?,
    }
    Ok(solutions.map_or(Ok(()), |count| say!("{}", counted(count, "solution")))?)
}
