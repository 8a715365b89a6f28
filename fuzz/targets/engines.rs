//! What a GUI or a referee says, offered to all three engine servers.

#![no_main]

use parlor_base::BotSpec;
use parlor_protocol::{gomocup_server, tbp_server, uci_server};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The bots are ones that answer at once, and `bench` is the one command that takes seconds.
    if bytes.windows(5).any(|word| word == b"bench") {
        return;
    }
    let mut said = Vec::new();
    uci_server::serve(&BotSpec::named("random"), 1, bytes, &mut said).unwrap();
    gomocup_server::serve(&BotSpec::named("textbook"), 1, bytes, &mut said).unwrap();
    tbp_server::serve(&BotSpec::named("best"), 1, bytes, &mut said).unwrap();
    let said = String::from_utf8(said).unwrap();
    assert!(!said.contains(|c: char| c.is_control() && c != '\n'), "{said:?}");
});
