//! The platform of a browser: files are uploads and downloads, and threads are workers.

use std::cell::RefCell;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::{Rc, Weak};

use parlor_files::Text;
use parlor_play::platform::{Job, Platform, Waker, Worker};
use parlor_play::transfer::{Files, NewFile, Report, Transfer};
use parlor_play::work::{Answer, Request};
use parlor_store::{Store, StoreError};
use wasm_bindgen::prelude::*;

use crate::{read, written};

const DATABASE: &str = "parlor.db";

#[wasm_bindgen]
extern "C" {
    /// What `flow.js` does for the platform.
    #[wasm_bindgen(typescript_type = "import('./flow.js').Services")]
    pub type Services;
    #[wasm_bindgen(method, js_name = hireThinker)]
    fn hire_thinker(this: &Services) -> Hire;
    #[wasm_bindgen(method, js_name = pickFile)]
    fn pick_file(this: &Services);
    #[wasm_bindgen(method, js_name = offerDownload)]
    fn offer_download(this: &Services, name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(method)]
    pub fn show(this: &Services, update: &str);

    /// One bot's hold on a thinker.
    type Hire;
    #[wasm_bindgen(method)]
    fn ask(this: &Hire, request: &str) -> Question;
    #[wasm_bindgen(method)]
    fn end(this: &Hire);

    type Question;
    /// The latest answer, once.
    #[wasm_bindgen(method)]
    fn take(this: &Question) -> Option<String>;
    #[wasm_bindgen(method)]
    fn hurry(this: &Question);
    #[wasm_bindgen(method)]
    fn withdraw(this: &Question);
}

type Outcome = RefCell<Option<Report>>;

/// What the app's platform and the flow around the app both reach.
pub struct Shared {
    pub services: Services,
    pub site: String,
    pub has_storage: bool,
    /// The file that was last handed in.
    pub upload: RefCell<Option<(PathBuf, Vec<u8>)>>,
    /// A transfer needs the app's own store, so it waits until the app has shown that it is at work.
    pub waiting: RefCell<Vec<(Transfer, Weak<Outcome>)>>,
}

pub struct Browser(pub Rc<Shared>);

impl Platform for Browser {
    fn store(&self) -> Result<Store, StoreError> {
        if self.0.has_storage { Store::open_alone(DATABASE) } else { Err(StoreError::Withheld) }
    }

    fn pick_file(&self) -> bool {
        self.0.services.pick_file();
        true
    }

    fn site(&self) -> Option<&str> {
        Some(&self.0.site)
    }

    fn worker(&self, _: &Waker) -> Box<dyn Worker> {
        Box::new(Seat(Rc::new(Hired(self.0.services.hire_thinker()))))
    }

    fn transfer(
        &self,
        transfer: Transfer,
        _: &Store,
        _: &Waker,
    ) -> Result<Box<dyn Job<Report>>, StoreError> {
        let outcome = Rc::default();
        self.0.waiting.borrow_mut().push((transfer, Rc::downgrade(&outcome)));
        Ok(Box::new(Awaited(outcome)))
    }
}

impl Files for Browser {
    /// Nothing is ever in a download's way.
    fn exists(&self, _: &Path) -> bool {
        false
    }

    fn open(&self, path: &Path) -> io::Result<Text> {
        match &*self.0.upload.borrow() {
            Some((name, bytes)) if name == path => Text::of_bytes(bytes.clone(), None),
            _ => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn create(&self, path: &Path) -> io::Result<Box<dyn NewFile + '_>> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Box::new(Download { services: &self.0.services, name, bytes: Vec::new() }))
    }
}

struct Download<'a> {
    services: &'a Services,
    name: String,
    bytes: Vec<u8>,
}

impl Write for Download<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.try_reserve(bytes.len())?;
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl NewFile for Download<'_> {
    fn finish(self: Box<Self>) -> io::Result<()> {
        self.services.offer_download(&self.name, self.bytes);
        Ok(())
    }
}

struct Awaited(Rc<Outcome>);

impl Job<Report> for Awaited {
    fn poll(&mut self) -> Option<Report> {
        self.0.take()
    }

    /// No command reaches the app during a transfer, so the page stops it by itself.
    fn hurry(&mut self) {}
}

struct Hired(Hire);

impl Drop for Hired {
    fn drop(&mut self) {
        self.0.end();
    }
}

struct Seat(Rc<Hired>);

impl Worker for Seat {
    fn start(&mut self, request: Request) -> Box<dyn Job<Answer>> {
        Box::new(Asked { question: self.0.0.ask(&written(&request)), _hired: self.0.clone() })
    }
}

struct Asked {
    question: Question,
    _hired: Rc<Hired>,
}

impl Job<Answer> for Asked {
    fn poll(&mut self) -> Option<Answer> {
        self.question.take().as_deref().map(read)
    }

    fn hurry(&mut self) {
        self.question.hurry();
    }
}

impl Drop for Asked {
    fn drop(&mut self) {
        self.question.withdraw();
    }
}
