//! Links by the HAL's script.

fn main() {
    println!("cargo::rustc-link-arg=-Tlinkall.x");
}
