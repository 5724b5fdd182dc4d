//! The build script of every firmware: links it by the `board.ld` beside its manifest.

fn main() {
    println!("cargo::rustc-link-arg=-T{}/board.ld", env!("CARGO_MANIFEST_DIR"));
    // cortex-m-rt's script includes a `memory.x`, which `board.ld` makes needless.
    let out = std::env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    std::fs::write(format!("{out}/memory.x"), "").expect("OUT_DIR is writable");
    println!("cargo::rustc-link-search={out}");
    println!("cargo::rerun-if-changed=board.ld");
}
