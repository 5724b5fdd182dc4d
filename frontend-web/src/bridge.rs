//! Calls between this module and its page, of which `page/bridge.js` is the other half.
//!
//! Either way a call is a packet, and so is its answer: some JSON, and then any bytes.

use std::{cell::RefCell, panic};

use serde::{Serialize, de::DeserializeOwned};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// The page reads the packet at these addresses, and puts its answer in the inbox.
    fn receive(json: *const u8, json_len: usize, bytes: *const u8, bytes_len: usize);
    /// Milliseconds from some fixed moment.
    pub safe fn now_ms() -> f64;
}

thread_local! {
    /// The page's last packet, and the length of its JSON.
    static INBOX: RefCell<(Vec<u8>, usize)> = const { RefCell::new((Vec::new(), 0)) };
}

/// Makes room for a packet, which the page then writes at the address that is returned.
#[unsafe(no_mangle)]
extern "C" fn inbox(json_len: usize, bytes_len: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| {
        *inbox = (vec![0; json_len + bytes_len], json_len);
        inbox.0.as_mut_ptr()
    })
}

/// Has the page told why, should the module stop.
#[unsafe(no_mangle)]
extern "C" fn initialise() {
    panic::set_hook(Box::new(|cause| tell("panic", cause.to_string(), &[])));
}

/// Empties the inbox.
pub fn take<T: DeserializeOwned>() -> (T, Vec<u8>) {
    let (mut packet, json_len) = INBOX.take();
    let value = serde_json::from_slice(packet.drain(..json_len).as_slice());
    (value.expect("the page and the module are built together"), packet)
}

/// Calls the page's function of this name.
pub fn tell(name: &str, argument: impl Serialize, bytes: &[u8]) {
    let json = serde_json::to_vec(&(name, argument)).expect("plain data");
    // SAFETY: the page only reads these slices, and only until it returns.
    unsafe { receive(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) }
}

/// As [`tell`], for a function that answers.
pub fn ask<T: DeserializeOwned>(
    name: &str,
    argument: impl Serialize,
    bytes: &[u8],
) -> (T, Vec<u8>) {
    tell(name, argument, bytes);
    take()
}
