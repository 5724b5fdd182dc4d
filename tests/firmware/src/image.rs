//! The firmwares, and what their linked images hold.

use std::{ops::Range, path::PathBuf, process::Command};

use crate::process::{cargo, checkout, output};

const KIB: usize = 1024;
/// What the stack is filled with before a run.
pub(crate) const PAINT: u8 = 0xa5;
/// Every run must leave this much of the stack untouched.
const LEAST_SPARE_STACK: usize = 512;

/// A firmware's folder, target and limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Port {
    /// Its name, and its folder's.
    pub name: &'static str,
    /// Its Rust target.
    pub target: &'static str,
    /// The most flash that it may use, in bytes.
    pub flash_limit: usize,
    /// The most RAM, its stack included.
    pub ram_limit: usize,
}

const fn port(name: &'static str, target: &'static str, flash_kib: usize, ram_kib: usize) -> Port {
    Port { name, target, flash_limit: flash_kib * KIB, ram_limit: ram_kib * KIB }
}

/// The Cortex-M0.
pub const MICROBIT: Port = port("microbit", "thumbv6m-none-eabi", 128, 16);
/// QEMU's `virt`.
pub const RISCV32: Port = port("riscv32", "riscv32imc-unknown-none-elf", 128, 16);
/// The Cortex-M3 with an OLED.
pub const LM3S6965: Port = port("lm3s6965", "thumbv7m-none-eabi", 256, 64);
/// The Game Boy Advance.
pub const GBA: Port = port("gba", "thumbv4t-none-eabi", 32 * KIB, 32 + 256);

impl Port {
    /// Builds the firmware.
    pub fn firmware(self) -> Image {
        self.build(&["--bin", self.name], self.name)
    }

    /// Builds one of the programs in its `examples`.
    pub fn example(self, name: &str) -> Image {
        self.build(&["--example", name], &format!("examples/{name}"))
    }

    fn build(self, what: &[&str], file: &str) -> Image {
        let folder = format!("ports/{}", self.name);
        output(cargo(&folder, "ports").args(["build", "--release"]).args(what));
        Image {
            port: self,
            path: checkout(&format!("ports/target/{}/release/{file}", self.target)),
        }
    }
}

/// A linked program.
pub struct Image {
    /// The board that it is for.
    pub port: Port,
    /// The ELF file.
    pub path: PathBuf,
}

impl Image {
    /// Runs one of GNU's binary tools on it.
    pub fn inspect(&self, tool: &str, options: &[&str]) -> String {
        let family = if self.port == RISCV32 { "riscv64-linux-gnu" } else { "arm-none-eabi" };
        output(Command::new(format!("{family}-{tool}")).arg(&self.path).args(options))
    }

    /// The address and name of each symbol.
    pub fn symbols(&self) -> Vec<(usize, String)> {
        let symbol = |line: &str| {
            let (address, rest) = line.split_once(' ')?;
            Some((usize::from_str_radix(address, 16).ok()?, rest.get(2..)?.to_owned()))
        };
        self.inspect("nm", &["--demangle"]).lines().filter_map(symbol).collect()
    }

    /// The addresses that are kept for the stack.
    pub fn stack(&self) -> Range<usize> {
        let symbols = self.symbols();
        let find = |wanted| symbols.iter().find(|(_, name)| name == wanted).expect(wanted).0;
        find("_stack_end")..find("_stack_start")
    }

    /// The bytes of the sections whose flags are `wanted`, but for the stack's.
    fn bytes(&self, wanted: impl Fn(&str) -> bool) -> usize {
        let table = self.inspect("objdump", &["--section-headers", "--wide"]);
        let sections = table.lines().filter(|line| wanted(line) && !line.contains(" .stack "));
        let sizes = sections.filter_map(|line| line.split_whitespace().nth(2));
        sizes.map(|size| usize::from_str_radix(size, 16).unwrap()).sum()
    }

    /// The bytes of code, constants and first values.
    pub fn flash(&self) -> usize {
        self.bytes(|flags| flags.contains("LOAD"))
    }

    /// The bytes of statics.
    pub fn statics(&self) -> usize {
        self.bytes(|flags| flags.contains("ALLOC") && !flags.contains("READONLY"))
    }
}

/// The high-water mark of a painted stack, which must have left enough spare.
pub(crate) fn peak_stack(stack: &[u8]) -> usize {
    let spare = stack.iter().take_while(|&&byte| byte == PAINT).count();
    assert!(spare >= LEAST_SPARE_STACK, "only {spare} of {} bytes of stack are spare", stack.len());
    assert!(spare < stack.len(), "the stack was never used");
    stack.len() - spare
}
