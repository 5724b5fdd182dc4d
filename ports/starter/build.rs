//! Links by cortex-m-rt's script, which includes `memory.x`.

fn main() {
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rerun-if-changed=memory.x");
}
