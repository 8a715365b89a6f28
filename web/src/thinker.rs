//! A worker that runs bots.

use parlor_base::Stop;
use parlor_play::work::Server;
use parlor_protocol::host::HostOptions;
use wasm_bindgen::prelude::*;

use crate::{read, written};

#[wasm_bindgen(raw_module = "./system.js")]
extern "C" {
    /// 0 while the work at hand is wanted, 1 once it is to hurry, and 2 once it is withdrawn.
    #[wasm_bindgen(js_name = stopLevel)]
    fn stop_level() -> u8;

    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(answer: &str);
}

/// A [`Stop`] for the work at hand, which another thread can request.
pub fn watched_stop() -> Stop {
    Stop::watched(|stop| match stop_level() {
        0 => {}
        1 => stop.hurry(),
        _ => stop.request(),
    })
}

#[wasm_bindgen]
pub struct Thinker(Server);

#[wasm_bindgen]
impl Thinker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(Server::new(HostOptions::default(), 1))
    }

    /// Gives the final answer to a request.
    pub fn serve(&mut self, request: &str) -> String {
        let progress = |so_far| report_progress(&written(&so_far));
        written(&self.0.serve(read(request), watched_stop(), &progress))
    }
}
