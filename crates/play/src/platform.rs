//! All that the flow asks of the machine under it.

use std::sync::{Arc, OnceLock};

use parlor_store::{SettingsFile, Store, StoreError};

use crate::transfer::{Files, Report, Transfer};
use crate::work::{Answer, Request};

/// Storage, files and workers: a database file, the disk and threads on a desktop.
pub trait Platform: Files {
    /// Opens the database. If that fails, play goes on unsaved.
    fn store(&self) -> Result<Store, StoreError>;

    /// The file that people may edit. Without one, the settings are kept in the database.
    fn settings_file(&self) -> Option<SettingsFile> {
        None
    }

    /// Lets the player pick a file, which then comes as a command. False if names are typed instead.
    fn pick_file(&self) -> bool {
        false
    }

    /// The page that the program runs in, to which links can lead.
    fn site(&self) -> Option<&str> {
        None
    }

    /// A worker that calls `waker` whenever it has something new to say.
    fn worker(&self, waker: &Waker) -> Box<dyn Worker>;

    /// Has `transfer` [run](Transfer::run): on `store`, or on another connection to its database.
    fn transfer(
        &self,
        transfer: Transfer,
        store: &Store,
        waker: &Waker,
    ) -> Result<Box<dyn Job<Report>>, StoreError>;
}

/// A [`Server`](crate::work::Server) somewhere else, which lasts as long as this or its job does.
pub trait Worker {
    /// Passes `request` on. The job before it has been dropped.
    fn start(&mut self, request: Request) -> Box<dyn Job<Answer>>;
}

/// Work under way. Dropping it stops the work, so a late answer can never be acted on.
pub trait Job<A> {
    /// The latest answer, once. Provisional ones may be skipped; the final one never is.
    fn poll(&mut self) -> Option<A>;

    /// Asks for the final answer now.
    fn hurry(&mut self);
}

/// Tells the front end that there is something new to show.
#[derive(Clone, Default)]
pub struct Waker(Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>);

impl Waker {
    pub(crate) fn set(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.0.get_or_init(|| Box::new(wake));
        // A worker may have finished already, with no one to wake.
        self.wake();
    }

    /// Has the front end call [`App::tick`](crate::App::tick) soon.
    pub fn wake(&self) {
        if let Some(wake) = self.0.get() {
            wake();
        }
    }
}
