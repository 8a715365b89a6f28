//! Whose games are meant.

use parlor_base::{GameName, text};
use parlor_play::library;
use parlor_store::{Filter, Store};

use crate::options::Common;

/// How many of the latest games are searched for a name to suggest.
const RECENT_GAMES: usize = 200;

/// The person that `--player` names; or else the one remembered, or the one who never gave a name,
/// if they have any games.
pub fn chosen(
    store: &Store,
    game: Option<GameName>,
    common: &Common,
) -> anyhow::Result<Option<String>> {
    let has_games = |name: &str| {
        let filter = Filter { game, person: Some(name.to_owned()), ..Filter::default() };
        store.list(&filter, 0, 1).map(|games| !games.is_empty())
    };
    if let Some(name) = &common.player {
        if !has_games(name)? {
            let advice = advice(store, game, name)?;
            anyhow::bail!("no stored game has the player `{}`; {advice}", text::excerpt(name));
        }
        return Ok(Some(name.clone()));
    }
    for name in library::remembered_player(store)?.into_iter().chain([String::new()]) {
        if has_games(&name)? {
            return Ok(Some(name));
        }
    }
    Ok(None)
}

fn advice(store: &Store, game: Option<GameName>, name: &str) -> anyhow::Result<String> {
    let recent = store.list(&Filter { game, ..Filter::default() }, 0, RECENT_GAMES)?;
    let names: Vec<_> =
        recent.iter().flat_map(|game| &game.players).map(|one| one.name()).collect();
    if names.contains(&name) {
        return Ok("that is a bot's name, and `review FILE --bot NAME` judges a bot".to_owned());
    }
    // PGN has `Fischer, Robert J.` where people type `Fischer`.
    let in_full = names.iter().find(|full| full.to_lowercase().contains(&name.to_lowercase()));
    Ok(match text::nearest(name, &names).or(in_full.copied()) {
        Some(near) => format!("did you mean `{}`?", text::excerpt(near)),
        None => "`parlor history` lists the players".to_owned(),
    })
}
