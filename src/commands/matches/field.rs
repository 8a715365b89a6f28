//! The rules and openings of a match.

use std::path::{Path, PathBuf};

use clap::Args;
use parlor_arena::{Field, Openings, Terms};
use parlor_catalog::{Listing, StartOptions};

use super::failure;
use crate::options::{Common, RuleOptions};
use crate::output::warn;

#[derive(Args, Debug)]
#[command(next_help_heading = "Rules and openings")]
pub struct FieldOptions {
    #[command(flatten)]
    rules: RuleOptions,
    /// Gomoku: free, or swap2, in which the bots lay the first stones and pick their sides
    #[arg(long, value_name = "RULE")]
    opening: Option<String>,
    /// Keep only the seeded openings that a short search finds even
    #[arg(long, group = "start")]
    balanced: bool,
    /// Take openings from a file: a position or some moves a line, or PGN
    #[arg(long, value_name = "FILE", group = "start")]
    openings: Option<PathBuf>,
    /// Begin every game at this position
    #[arg(long, value_name = "POSITION", group = "start")]
    from: Option<String>,
    /// Begin every game at the usual start
    #[arg(long, group = "start")]
    no_openings: bool,
    /// The rows of a Tetris board under research rules
    #[arg(long, value_name = "H")]
    height: Option<usize>,
    /// Where Tetris games end [default: modern 500, classic 1000, research 10000]
    #[arg(long, value_name = "N")]
    max_pieces: Option<u64>,
}

impl FieldOptions {
    pub fn openings(&self) -> Option<&Path> {
        self.openings.as_deref()
    }

    pub fn is_bargained(&self) -> bool {
        self.opening.as_deref().is_some_and(|rule| rule != "free")
    }

    pub fn rules(&self) -> &RuleOptions {
        &self.rules
    }

    pub fn field(&self, listing: &'static Listing, common: &Common) -> anyhow::Result<Field> {
        let RuleOptions { rules, size, win } = &self.rules;
        let start = StartOptions {
            rules: rules.as_deref(),
            from: self.from.as_deref(),
            size: size.as_deref(),
            win: *win,
            opening: self.opening.as_deref(),
            ..StartOptions::default()
        };
        let openings = match &self.openings {
            Some(path) => Openings::File(path.clone(), common.encoding),
            None if self.balanced => Openings::Balanced,
            None if self.no_openings || self.from.is_some() => Openings::None,
            None => Openings::Seeded,
        };
        let terms = Terms { start, openings, height: self.height, max_pieces: self.max_pieces };
        let field = Field::new(listing, &terms).map_err(failure)?;
        field.note.iter().for_each(warn);
        Ok(field)
    }
}
