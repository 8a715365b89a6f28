//! The small module that unpacks the program. LZMA makes that a quarter smaller than gzip, which is
//! all that every browser can unpack by itself.
#![cfg(target_family = "wasm")]

use std::io::Read;

use wasm_bindgen::prelude::*;

/// What `packed` holds; nothing if it is damaged.
#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    lzma_rust2::LzmaReader::new_mem_limit(packed, u32::MAX, None)
        .ok()?
        .read_to_end(&mut bytes)
        .ok()?;
    Some(bytes)
}
