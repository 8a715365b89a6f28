//! The worker that holds the app and its database.

use std::rc::Rc;

use parlor_play::transfer::Report;
use parlor_play::view::Notice;
use parlor_play::{App, Command, FrontEnd, Launch};
use parlor_words::{Language, tr};
use sqlite_wasm_vfs::sahpool::{OpfsSAHPoolCfgBuilder, install};
use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::browser::{Browser, Services, Shared};
use crate::thinker::watched_stop;
use crate::update::Update;
use crate::{read, written};

/// Makes `folder` of the site's private files the place for databases, or says why it cannot be.
#[wasm_bindgen(js_name = openStorage)]
pub async fn open_storage(folder: String) -> Result<(), JsError> {
    let settings = OpfsSAHPoolCfgBuilder::new().directory(&folder).build();
    install::<sqlite_wasm_rs::WasmOsCallback>(&settings, true).await?;
    Ok(())
}

#[wasm_bindgen]
pub struct Flow {
    app: App,
    shared: Rc<Shared>,
}

#[wasm_bindgen]
impl Flow {
    #[wasm_bindgen(constructor)]
    pub fn new(
        services: Services,
        site: String,
        language: &str,
        #[wasm_bindgen(js_name = hasStorage)] has_storage: bool,
    ) -> Result<Self, JsError> {
        let (upload, waiting) = Default::default();
        let shared = Rc::new(Shared { services, site, has_storage, upload, waiting });
        let language = Language::of_locale(language);
        let launch = Launch { front_end: FrontEnd::Browser, language, ..Launch::default() };
        Ok(Self { app: App::new(launch, Browser(shared.clone()), Instant::now())?, shared })
    }

    pub fn handle(&mut self, command: &str) {
        self.app.handle(read(command), Instant::now());
    }

    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, name: String, bytes: Vec<u8>) {
        self.shared.upload.replace(Some((name.clone().into(), bytes)));
        self.app.handle(Command::OpenFile(name.into()), Instant::now());
    }

    /// Catches up with the time and shows the view. Gives the milliseconds until that is due again.
    pub fn tick(&mut self) -> Option<f64> {
        self.app.tick(Instant::now());
        self.show(None);
        Some(self.app.next_deadline()?.duration_since(Instant::now()).as_secs_f64() * 1000.0)
    }

    #[wasm_bindgen(js_name = takeCopied)]
    pub fn take_copied(&mut self) -> Option<String> {
        self.app.take_copied()
    }

    #[wasm_bindgen(js_name = hasTransfers)]
    pub fn has_transfers(&self) -> bool {
        !self.shared.waiting.borrow().is_empty()
    }

    /// Does the imports and exports that are waiting, and shows how they get on.
    #[wasm_bindgen(js_name = runTransfers)]
    pub fn run_transfers(&self) {
        let progress = |report| match report {
            Report::Added(count) => self.show(Some(tr!("transfer-adding", count))),
            Report::Indexing(count) => self.show(Some(tr!("transfer-indexing", count))),
            _ => {}
        };
        let files = Browser(self.shared.clone());
        for (transfer, outcome) in self.shared.waiting.take() {
            let Some(outcome) = outcome.upgrade() else { continue };
            let report = transfer.run(self.app.store(), &files, &watched_stop(), &progress);
            outcome.replace(Some(report));
        }
    }

    fn show(&self, progress: Option<String>) {
        let mut view = self.app.view();
        view.notice = progress.map(|text| Notice { text, is_error: false }).or(view.notice);
        let language = Language::current().code().to_owned();
        self.shared.services.show(&written(&Update { view, trail: self.app.trail(), language }));
    }
}
