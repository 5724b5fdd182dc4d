//! Derives the engine's pattern tables from the rules, as Rust source.

#[path = "../src/patterns/class.rs"]
mod class;
mod line_tables;
mod point_tables;

use std::{env, fs, io, path::PathBuf};

impl class::Class {
    fn is_open_two(self) -> bool {
        matches!(self, Self::NarrowTwo | Self::OpenTwo | Self::WideTwo)
    }
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    println!("cargo::rerun-if-changed=src/patterns/class.rs");
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    let source = line_tables::source() + &point_tables::source();
    fs::write(folder.join("tables.rs"), source)
}
