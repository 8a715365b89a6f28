//! The files of a match: its journal, and PGN for chess.

mod archive;
mod journal;
mod own_file;

use std::path::{Path, PathBuf};

pub use archive::Archive;
use journal::Reader;

use crate::error::InFile;
use crate::{MatchError, Plan, Shard, Standings};

/// Joins the files of a match's shards, and writes all their games to `out` if that is given.
///
/// The standings are those that one machine would have reached. They show if games are missing.
pub fn merge(shards: &[PathBuf], out: Option<&Path>, force: bool) -> Result<Standings, MatchError> {
    let journals =
        shards.iter().map(|shard| journal::find(shard)).collect::<Result<Vec<_>, _>>()?;
    let plan = common_plan(&journals)?;
    let mut archive = out.map(|out| open_apart_from(&journals, out, &plan, force)).transpose()?;
    let mut standings = Standings::new(plan, Shard::WHOLE);
    if let Some(archive) = &mut archive {
        archive.resume(&mut standings)?;
    }
    for path in &journals {
        for entry in Reader::open(path)? {
            let game = entry?.game;
            if let Some(archive) = &mut archive {
                archive.add(standings.plan(), &game)?;
            }
            standings.add(&game);
        }
    }
    archive.map_or(Ok(()), |mut archive| archive.sort())?;
    Ok(standings)
}

/// The plan that every game follows, at the greatest length that any was played with.
fn common_plan(journals: &[PathBuf]) -> Result<Plan, MatchError> {
    let mut common: Option<Plan> = None;
    for path in journals {
        for entry in Reader::open(path)? {
            let plan = entry?.plan;
            let common = common.get_or_insert_with(|| plan.clone());
            if let Some(difference) = plan.difference(common) {
                return Err(MatchError::in_file(
                    path,
                    format!("it belongs to another match: {difference}"),
                ));
            }
            common.games = common.games.max(plan.games);
        }
    }
    common.ok_or_else(|| MatchError::Failed("the files hold no finished game".to_owned()))
}

fn open_apart_from(
    journals: &[PathBuf],
    out: &Path,
    plan: &Plan,
    force: bool,
) -> Result<Archive, MatchError> {
    let written = [out, &journal::beside(out, plan.game)].map(|path| path.canonicalize().ok());
    for journal in journals {
        if written.contains(&Some(journal.canonicalize().in_file(journal)?)) {
            return Err(MatchError::usage("--out must not be one of the files that are merged"));
        }
    }
    Archive::open(out, plan.game, force)
}
