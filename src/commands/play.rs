//! `parlor`, `parlor GAME` and `parlor practice`: starts the game flow in a front end.

use crate::options::Common;

#[derive(clap::Args, Debug)]
pub struct FrontEndOptions {}
#[derive(clap::Args, Debug)]
pub struct Options {}
#[derive(clap::Args, Debug)]
pub struct PracticeOptions {}

pub fn menu(_: &FrontEndOptions, _: &Common) -> anyhow::Result<()> {
    anyhow::bail!("this command is not built yet")
}

pub fn game(
    _: parlor_base::GameKind,
    _: Options,
    _: &FrontEndOptions,
    _: &Common,
) -> anyhow::Result<()> {
    anyhow::bail!("this command is not built yet")
}

pub fn practice(_: &PracticeOptions, _: &FrontEndOptions, _: &Common) -> anyhow::Result<()> {
    anyhow::bail!("this command is not built yet")
}
