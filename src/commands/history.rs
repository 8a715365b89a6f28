//! `parlor history`

use crate::options::Common;

#[derive(clap::Args, Debug)]
pub struct Options {}

pub fn run(_: Options, _: &super::play::FrontEndOptions, _: &Common) -> anyhow::Result<()> {
    anyhow::bail!("this command is not built yet")
}
