//! The firmwares, and what their linked images hold.

use std::{ops::Range, path::PathBuf, process::Command};

use crate::process::{cargo, checkout, output};

const KIB: usize = 1024;
/// What the stack is filled with before a run.
pub(crate) const PAINT: u8 = 0xa5;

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
    /// Every run must leave this much of the stack untouched.
    pub spare_stack: usize,
}

const fn port(name: &'static str, target: &'static str, flash_kib: usize, ram_kib: usize) -> Port {
    Port { name, target, flash_limit: flash_kib * KIB, ram_limit: ram_kib * KIB, spare_stack: 512 }
}

/// The Cortex-M0.
pub const MICROBIT: Port = port("microbit", "thumbv6m-none-eabi", 128, 16);
/// QEMU's `virt`.
pub const RISCV32: Port = port("riscv32", "riscv32imc-unknown-none-elf", 128, 16);
/// The Cortex-M3 with 8 KiB.
pub const STM32: Port = Port { spare_stack: 256, ..port("stm32", "thumbv7m-none-eabi", 64, 8) };
/// The Cortex-M3 with an OLED.
pub const LM3S6965: Port = port("lm3s6965", "thumbv7m-none-eabi", 256, 64);
/// The Raspberry Pi Pico, on its USB.
pub const PICO: Port = port("pico", "thumbv6m-none-eabi", 256, 64);
/// The same with an OLED.
pub const PICO_OLED: Port = port("pico-oled", "thumbv6m-none-eabi", 256, 64);
/// The ESP32-C3, with the HAL's own statics.
pub const ESP32C3: Port = port("esp32c3", "riscv32imc-unknown-none-elf", 384, 64);
/// The Game Boy Advance.
pub const GBA: Port = port("gba", "armv4t-none-eabi", 32 * KIB, 32 + 256);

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

/// The guide's smallest program, for freestyle alone and optimised for size.
pub fn bare_engine() -> Image {
    let for_size = "--config=profile.release.package.stackstone-engine.opt-level='z'";
    let mut build = cargo("ports/microbit", "ports/target/bare");
    build.env("STACKSTONE_RULES", "freestyle");
    output(build.args(["build", "--release", "--example=smallest", for_size]));
    let file = format!("ports/target/bare/target/{}/release/examples/smallest", MICROBIT.target);
    Image { port: MICROBIT, path: checkout(&file) }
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
        let is_risc_v = self.port.target == RISCV32.target;
        let family = if is_risc_v { "riscv64-linux-gnu" } else { "arm-none-eabi" };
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

/// The room that a running image has for its stack.
pub(crate) struct Stack {
    pub(crate) addresses: Range<usize>,
    least_spare: usize,
}

impl Stack {
    pub(crate) fn of(image: &Image) -> Self {
        Self { addresses: image.stack(), least_spare: image.port.spare_stack }
    }

    /// Its start and its length, as the emulators' commands take them.
    pub(crate) fn span(&self) -> String {
        format!("{} {}", self.addresses.start, self.addresses.len())
    }

    /// The high-water mark in a dump of it, which must have left enough spare.
    pub(crate) fn peak(&self, dump: &[u8]) -> usize {
        let spare = dump.iter().take_while(|&&byte| byte == PAINT).count();
        assert!(spare >= self.least_spare, "only {spare} of {} bytes are spare", dump.len());
        assert!(spare < dump.len(), "the stack was never used");
        dump.len() - spare
    }
}
