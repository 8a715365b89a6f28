//! `parlor GAME bots`

pub fn run(_: parlor_base::GameKind, _: &crate::options::Common) -> anyhow::Result<()> {
    anyhow::bail!("this command is not built yet")
}
