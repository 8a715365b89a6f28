//! What commands that read a stream of positions or games have in common.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::Path;

use anyhow::Context;
use serde_json::json;

use crate::options::Common;
use crate::output::{self, say_json, warn};

/// Opens a file, or standard input for `-`. Someone at a terminal is told to type or paste `what`.
pub fn open(path: &Path, what: &str) -> anyhow::Result<Box<dyn BufRead>> {
    if path == "-" {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            warn(format_args!("type or paste {what}, then press {end}"));
        }
        return Ok(Box::new(io::stdin().lock()));
    }
    anyhow::ensure!(!path.is_dir(), "{} is a folder; name the files in it", path.display());
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Box::new(BufReader::new(file)))
}

/// What messages call the source that [`open`] gives.
pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { path.display().to_string() }
}

/// The bad items of a stream: each is reported in its turn, and together they fail the command.
pub struct Refusals {
    as_json: bool,
    any: bool,
}

impl Refusals {
    pub fn new(common: &Common) -> Self {
        Self { as_json: common.json, any: false }
    }

    pub fn report(&mut self, fault: impl Display) -> anyhow::Result<()> {
        self.any = true;
        if self.as_json {
            return say_json(&json!({"error": fault.to_string()}));
        }
        warn(fault);
        Ok(())
    }

    pub fn finish(self) -> anyhow::Result<()> {
        if self.any { Err(output::reported()) } else { Ok(()) }
    }
}
