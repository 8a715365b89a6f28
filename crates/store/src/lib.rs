//! Parlor's database of games and its settings file.
//!
//! A [`Store`] keeps [`Record`](parlor_base::Record)s and what is learnt from them; it knows no
//! game's rules. Many processes may have the same one open. The formats are in `docs/formats.md`.
//!
//! ```
//! use parlor_base::{GameName, Record, Setup};
//! use parlor_store::{Filter, Store};
//!
//! let store = Store::in_memory();
//! let mut record = Record::new(GameName::new("tictactoe"), Setup::default(), Vec::new());
//! let claim = store.begin(&record)?;
//! record.tree.push("b2");
//! store.update(claim.id(), &record)?;
//! assert_eq!(store.list(&Filter::default(), 0, 10)?[0].moves, 1);
//! # Ok::<(), parlor_store::StoreError>(())
//! ```

mod claim;
mod columns;
mod database;
mod dossier;
mod error;
mod explorer;
mod games;
mod home;
mod identity;
mod import;
mod index;
mod learning;
mod link;
mod listing;
mod merge;
mod progress;
mod remembered;
mod rescale;
mod revision;
mod schema;
mod scores;
mod search;
mod settings;
mod snapshot;
mod tags;
mod texts;

pub use claim::Claim;
pub use database::Store;
pub use dossier::{Dossier, GameCard, PersonsRating};
pub use error::StoreError;
pub use explorer::Tally;
pub use home::Home;
pub use import::{Imported, Importer};
pub use index::{PositionKey, Trace};
pub use learning::{Card, RatingPoint};
pub use listing::Summary;
pub use progress::Progress;
pub use revision::Revision;
pub use scores::{Entrants, Order, Ranking, ScoreTable};
pub use search::{Fate, Field, Filter, Sort, SortKey};
pub use settings::{SettingsError, SettingsFile};
pub use snapshot::Snapshot;

/// A stored game's number. It is never given to another game.
pub type GameId = i64;
