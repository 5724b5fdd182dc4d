//! C programs on the static library.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use stackstone_ports::probe::bench_positions;

use crate::{
    image::{Image, MICROBIT},
    process::{Scratch, cargo, checkout, output},
};

/// The header's `STACKSTONE_STACK_BYTES`.
pub const STACK_BYTES: usize = 3584;

/// A C compiler that allows no warning, and finds the library's header.
pub fn compiler(name: &str) -> Command {
    let mut compiler = Command::new(name);
    compiler.args(["-O2", "-Wall", "-Wextra", "-Werror", "-I"]).arg(checkout("ports/c"));
    compiler
}

/// Builds the library for the host.
fn library() -> PathBuf {
    output(cargo("ports/c", "ports").args(["build", "--release"]));
    checkout("ports/target/release/libstackstone.a")
}

/// The folder of the packages for Arduino, the Pico SDK and ESP-IDF.
pub fn packages() -> &'static Path {
    static FOLDER: LazyLock<PathBuf> =
        LazyLock::new(|| output(&mut Command::new(checkout("ports/c/package"))).trim_end().into());
    &FOLDER
}

/// Builds a program of the checkout for the host, as standard C or C++.
pub fn host_program(source: &str, scratch: &Scratch) -> Command {
    let program = scratch.file("program");
    let [name, standard] =
        if source.ends_with(".c") { ["cc", "-std=c11"] } else { ["c++", "-std=c++17"] };
    let mut compiler = compiler(name);
    compiler
        .args([standard, "-pedantic", "-I"])
        .arg(checkout("tests/firmware/c/sdks"))
        .arg(checkout(source))
        .arg(library());
    output(compiler.args(["-o", &program]));
    Command::new(program)
}

/// Builds `c/cortex_m0.c`.
pub fn cortex_m0_program(scratch: &Scratch) -> Image {
    let rows = bench_positions().map(|(rule, moves)| {
        format!("{{STACKSTONE_{}, \"{moves}\"}},\n", rule.to_uppercase().replace('-', "_"))
    });
    fs::write(scratch.file("bench.h"), rows.collect::<String>()).unwrap();
    let path = scratch.file("cortex_m0.elf");
    output(
        compiler("arm-none-eabi-gcc")
            .args(["-mcpu=cortex-m0", "-mthumb", "-ffreestanding", "-nostdlib"])
            .args(["-Wl,--gc-sections", "-I", &scratch.file(""), "-o", &path, "-T"])
            .args(["ld", "c"].map(|end| checkout(&format!("tests/firmware/c/cortex_m0.{end}"))))
            .arg(packages().join("archives/thumbv6m-none-eabi/libstackstone.a"))
            .arg("-lgcc"),
    );
    Image { port: MICROBIT, path: path.into() }
}
