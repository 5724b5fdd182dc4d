//! Unpacks the page's module. LZMA makes it a fifth smaller than a web server's gzip would.

#![cfg(target_family = "wasm")]

use lzma_rust2::{LzmaReader, Read};
use wasm_bindgen::prelude::wasm_bindgen;

/// In KiB. `frontend-web/build` packs with less.
const MOST_MEMORY: u32 = 16 << 10;

/// The content of an `.lzma` file; nothing where the bytes are not a whole one.
#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    let mut reader = LzmaReader::new_mem_limit(packed, MOST_MEMORY, None).ok()?;
    let (mut content, mut chunk) = (Vec::new(), vec![0; 1 << 16]);
    loop {
        match reader.read(&mut chunk).ok()? {
            0 => return Some(content),
            count => content.extend_from_slice(&chunk[..count]),
        }
    }
}
