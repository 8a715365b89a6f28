//! `parlor GAME explore`

use parlor_base::Side;
use parlor_catalog::{Listing, StartOptions};
use parlor_play::library;
use parlor_store::{Filter, Home, Store, Tally};
use parlor_words::tr;
use serde_json::json;

use super::history::{Search, catch_up};
use crate::options::{Common, RuleOptions};
use crate::output::{move_json, say, say_json, warn};
use crate::player;
use crate::table::TextTable;

#[derive(clap::Args, Debug)]
pub struct Options {
    /// A position, or the moves that lead to it [default: the start]
    #[arg(value_name = "POSITION")]
    from: Vec<String>,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    search: Search,
}

pub fn run(game: &Listing, options: &Options, common: &Common) -> anyhow::Result<()> {
    let start = options.rules.start(game)?;
    let from = Some(options.from.join(" ")).filter(|from| !from.is_empty());
    let position = game.turn_rules()?.start(&StartOptions { from: from.as_deref(), ..start })?;

    let store = Store::open(&Home::find()?)?;
    let mut filter = Filter { game: Some(game.name), ..Filter::default() };
    if common.player.is_some() {
        filter.person = player::chosen(&store, filter.game, common)?;
    }
    options.search.narrow(&mut filter, &store)?;
    catch_up(&store);
    let moves = store.explore(position.position_key(), &filter)?;

    if common.json {
        let row = |(code, tally): &(String, Tally)| {
            let (name, [white, black]) = (position.move_name(code), tally.wins);
            json!({"move": move_json(code), "name": name, "games": tally.games(), "white": white, "draws": tally.draws, "black": black})
        };
        let moves: Vec<_> = moves.iter().map(row).collect();
        return say_json(&json!({"opening": position.opening(), "moves": moves}));
    }
    if let Some(opening) = position.opening() {
        say!("{opening}")?;
    }
    if moves.is_empty() {
        warn(tr!("explorer-no-games"));
        return Ok(());
    }
    let [first, second] = Side::BOTH.map(|side| library::side_name(game.name, side));
    let headings = [
        tr!("explorer-column-move"),
        tr!("openings-column-games"),
        first,
        tr!("openings-column-drawn"),
        second,
    ];
    let mut table = TextTable::new(headings.each_ref().map(String::as_str));
    for (code, tally) in moves {
        let [first, draws, second] = [tally.wins[0], tally.draws, tally.wins[1]]
            .map(|count| format!("{:.0}%", 100.0 * count as f64 / tally.games() as f64));
        table.row([position.move_name(&code), tally.games().to_string(), first, draws, second]);
    }
    Ok(say!("{table}")?)
}
