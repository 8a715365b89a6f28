use std::path::{Path, PathBuf};

use etcetera::{AppStrategy, AppStrategyArgs};

use crate::StoreError;

/// The folders that hold the database and the settings file. Neither need exist yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Home {
    data: PathBuf,
    config: PathBuf,
}

impl Home {
    /// The folder that `PARLOR_HOME` names, or else the platform's own.
    pub fn find() -> Result<Self, StoreError> {
        if let Some(folder) = std::env::var_os("PARLOR_HOME").filter(|name| !name.is_empty()) {
            return Ok(Self::at(folder));
        }
        let app = AppStrategyArgs { app_name: "parlor".into(), ..AppStrategyArgs::default() };
        let platform = etcetera::choose_app_strategy(app).map_err(|_| StoreError::NoHome)?;
        Ok(Self { data: platform.data_dir(), config: platform.config_dir() })
    }

    /// One folder for everything.
    pub fn at(folder: impl AsRef<Path>) -> Self {
        Self { data: folder.as_ref().into(), config: folder.as_ref().into() }
    }

    /// The database file.
    pub fn database(&self) -> PathBuf {
        self.data.join("parlor.db")
    }

    /// The settings file.
    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub(crate) fn data(&self) -> &Path {
        &self.data
    }
}
