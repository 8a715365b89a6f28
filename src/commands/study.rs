//! `parlor GAME study` and `parlor GAME drill`

use std::path::{Path, PathBuf};

use parlor_base::{BotSpec, Side};
use parlor_catalog::Listing;
use parlor_play::{Start, StudyRequest, Subject};

use super::play;
use crate::options::{Common, RuleOptions};
use crate::outside::OutsideOptions;

#[derive(clap::Args, Debug)]
pub struct Options {
    /// A file of games, a stored game's number, or a position [default: the start]
    #[arg(value_name = "FILE|ID|POSITION")]
    subject: Vec<String>,
    /// The engine whose lines are shown [default: best]
    #[arg(long, value_name = "B")]
    bot: Option<BotSpec>,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    outside: OutsideOptions,
}

#[derive(clap::Args, Debug)]
pub struct DrillOptions {
    /// A file with a repertoire's lines [default: your stored repertoires]
    file: Option<PathBuf>,
    /// The file is the first side's repertoire [default: as it says, or else as it seems]
    #[arg(long, visible_alias = "white", requires = "file")]
    first: bool,
    /// The file is the second side's
    #[arg(long, visible_alias = "black", requires = "file", conflicts_with = "first")]
    second: bool,
}

pub fn run(game: &Listing, options: Options, common: &Common) -> anyhow::Result<()> {
    options.rules.start(game)?;
    let RuleOptions { rules, size, win } = options.rules;
    let given = options.subject.join(" ");
    let ending = Path::new(&given).extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_file_name =
        game.formats.iter().any(|format| format.extensions.contains(&ending.as_str()));
    let subject = match given.parse() {
        _ if given.is_empty() => Subject::Position(None),
        Ok(id) => Subject::Stored(id),
        Err(_) if is_file_name || Path::new(&given).is_file() => Subject::File(given.into()),
        Err(_) => Subject::Position(Some(given)),
    };
    let request = StudyRequest { game: game.name, subject, engine: options.bot, rules, size, win };
    play::launch(Start::Study(Box::new(request)), options.outside.host_options()?, common)
}

pub fn drill(game: &Listing, options: DrillOptions, common: &Common) -> anyhow::Result<()> {
    let side = Side::BOTH.into_iter().find(|side| [options.first, options.second][side.index()]);
    let start =
        options.file.map_or(Start::Drill(Some(game.name)), |file| Start::DrillFile(file, side));
    play::open(start, common)
}
