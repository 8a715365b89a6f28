//! Parlor in a browser: one module that is started in three roles.
//!
//! The `page` draws, the `flow` worker holds the app and its database, and each `thinker` worker
//! runs a bot. They speak JSON, and the scripts in `site/` carry it between them.
#![cfg(target_family = "wasm")]

mod browser;
mod flow;
mod mirror;
mod page;
mod thinker;
mod update;

use std::io::Read;

use parlor_base::Message;
use parlor_base::shipped::Fetcher;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./system.js")]
extern "C" {
    /// Waits for one of the shipped files, which comes compressed.
    fn download(name: &str) -> Vec<u8>;

    #[wasm_bindgen(js_name = reportPanic)]
    fn report_panic(cause: &str);
}

parlor_base::inventory::submit!(Fetcher(|name| {
    let mut file = Vec::new();
    let unpacked = flate2::read::GzDecoder::new(&download(name)[..]).read_to_end(&mut file);
    unpacked.unwrap_or_else(|cause| panic!("{name} is damaged: {cause}"));
    file
}));

#[wasm_bindgen(start)]
#[expect(unsafe_code, reason = "nothing else runs the constructors that `inventory` relies on")]
fn start() {
    unsafe extern "C" {
        fn __wasm_call_ctors();
    }
    // SAFETY: the linker makes this function, and it is called once, before any other.
    unsafe { __wasm_call_ctors() };
    std::panic::set_hook(Box::new(|cause| report_panic(&cause.to_string())));
}

/// A message in the reader's language, given its arguments as a JSON object of strings.
#[wasm_bindgen]
pub fn say(key: String, arguments: &str) -> String {
    let arguments: std::collections::BTreeMap<String, String> = read(arguments);
    let mut message = Message::keyed(key);
    let text = |(name, value): (String, String)| (name.into(), parlor_base::Arg::Text(value));
    message.args.extend(arguments.into_iter().map(text));
    parlor_words::say(&message)
}

/// Takes up the language of a code or a locale, or else English.
#[wasm_bindgen]
pub fn speak(locale: &str) {
    parlor_words::Language::of_locale(locale).unwrap_or(parlor_words::Language::English).adopt();
}

fn written(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what the roles tell each other is plain data")
}

fn read<T: DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).expect("every role is the same program")
}
