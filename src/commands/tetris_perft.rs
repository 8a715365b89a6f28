//! `parlor tetris perft`

use std::time::Instant;

use parlor_base::text::counted;
use parlor_tetris::{Board, Position, Queue, Rules, perft};
use serde_json::json;

use crate::options::Common;
use crate::output::{say, say_json, stop_on_interrupt, usage};

#[derive(clap::Args, Debug)]
pub struct Options {
    /// The pieces to place in order, such as IOLJS; their number is the depth
    queue: Queue,
    /// Start from the board of this position, not from an empty one
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
}

pub fn run(options: &Options, common: &Common) -> anyhow::Result<()> {
    let (queue, depth) = (options.queue, options.queue.len());
    if depth == 0 {
        return Err(usage("the queue needs at least one piece, as in `parlor tetris perft IOLJS`"));
    }
    let board = match &options.from {
        Some(position) => Position::parse(position, Some(Rules::Modern))?.board,
        None => Board::EMPTY,
    };
    let stop = stop_on_interrupt()?;
    let started = Instant::now();
    let Some(nodes) = perft(&board, &queue, &stop) else {
        anyhow::bail!("stopped before the count was complete");
    };
    let seconds = started.elapsed().as_secs_f64().max(1e-9);
    let nps = (nodes as f64 / seconds) as u64;
    if common.json {
        return say_json(
            &json!({"queue": queue.to_string(), "depth": depth, "nodes": nodes, "nps": nps}),
        );
    }
    let pieces = counted(depth, "piece");
    Ok(say!("{nodes} ways to place {pieces} ({seconds:.3} s, {nps} a second)")?)
}
