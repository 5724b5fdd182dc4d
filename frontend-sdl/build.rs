//! Gives the Windows program its icon, version and manifest.

use std::{env, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=packaging");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon("packaging/stackstone.ico")
        .set_manifest(include_str!("packaging/stackstone.manifest"))
        .set("ProductName", "Stackstone")
        .set("FileDescription", "Stackstone")
        .set("OriginalFilename", "stackstone.exe")
        .compile()
}
