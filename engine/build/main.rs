//! Derives the engine's pattern tables from the rules, and reads what a port has chosen to build.
//! Both become Rust source.

#[path = "../src/patterns/class.rs"]
mod class;
mod indices;
mod line_tables;
mod point_tables;
mod selection;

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
    match selection::source() {
        Ok(source) => fs::write(folder.join("selection.rs"), source)?,
        Err(fault) => println!("cargo::error={fault}"),
    }
    let source = line_tables::source() + &point_tables::source(selection::is_compact());
    fs::write(folder.join("tables.rs"), source)
}
