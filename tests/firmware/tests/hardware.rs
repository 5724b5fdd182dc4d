//! What a real device needs, and its emulator would forgive.

use std::{fs, process::Command};

use stackstone_firmware_tests::{
    console::Console,
    image::{GBA, LM3S6965, MICROBIT, Port, RISCV32},
    manager::ask,
    mgba::Mgba,
    process::{Scratch, checkout, output},
    qemu::Qemu,
};

/// The address and value of each write to a peripheral, until `is_up` returns.
fn start_up_writes(port: Port, is_up: impl FnOnce(&mut Qemu)) -> Vec<(u64, u64)> {
    let scratch = Scratch::default();
    let log = scratch.file("writes");
    is_up(&mut Qemu::start(&port.firmware(), &["-D", &log, "-trace", "memory_region_ops_write"]));
    let number = |line: &str, name| {
        u64::from_str_radix(line.split_once(name)?.1.split(' ').next()?, 16).ok()
    };
    let write = |line| number(line, " addr 0x").zip(number(line, " value 0x"));
    fs::read_to_string(log).unwrap().lines().filter_map(write).collect()
}

fn answers(qemu: &mut Qemu) {
    assert_eq!(ask(&mut qemu.uart, "START 15"), "OK");
}

#[test]
fn the_microbit_turns_its_ram_on_before_all_else() {
    let writes = start_up_writes(MICROBIT, answers);
    assert_eq!(writes[..2], [(0x4000_0524, 3), (0x4000_0554, 3)]);
}

#[test]
fn the_16550_is_given_its_baud_rate() {
    let writes = start_up_writes(RISCV32, answers);
    let (divisor, format) = (0x1000_0000, 0x1000_0003);
    assert_eq!(writes[..4], [(format, 0x83), (divisor, 2), (divisor + 1, 0), (format, 3)]);
}

#[test]
fn the_lm3s6965_starts_its_clock_and_panel_as_their_maker_does() {
    let writes = start_up_writes(LM3S6965, |qemu| drop(qemu.chosen_row("")));
    let (config, clear_events) = (0x400f_e060, 0x400f_e058);
    let clock: Vec<_> =
        writes.iter().filter(|(at, _)| [config, clear_events].contains(at)).collect();
    let (crystal_off, pll_off, bypass) = (1, 1 << 13, 1 << 11);
    let state = |step: usize| (clock[step].0, clock[step].1 & (crystal_off | pll_off | bypass));
    assert_eq!([0, 2, 3].map(state), [(config, pll_off | bypass), (config, bypass), (config, 0)]);
    assert_eq!(*clock[1], (clear_events, 1 << 6));

    assert!(writes.contains(&(0x4000_8000, 0x47)), "SPI mode 2");
    let sent: Vec<_> = writes.iter().filter(|it| it.0 == 0x4000_8008).map(|it| it.1).collect();
    let before_on = &sent[..sent.iter().position(|&byte| byte == 0xaf).unwrap()];
    for command in [&[0xa2, 0x4c][..], &[0x85], &[0xad, 3], &[0; 128 * 64 / 2]] {
        assert!(before_on.windows(command.len()).any(|bytes| bytes == command), "{command:x?}");
    }
}

#[test]
fn the_rom_has_the_header_that_a_console_checks() {
    let mut build = Command::new(checkout("tools/run-port"));
    let rom = fs::read(output(build.args(["--build", "gba"])).trim_end()).unwrap();
    assert_eq!(crc32fast::hash(&rom[4..0xa0]), 0xd0be_b55e, "the logo");
    assert_eq!((&rom[0xa0..0xaa], rom[0xb2]), (&b"STACKSTONE"[..], 0x96));
    assert_eq!(rom[0xa0..=0xbd].iter().fold(0x19_u8, |sum, &byte| sum.wrapping_add(byte)), 0);
}

#[test]
fn the_rom_keeps_the_quick_timing_only_on_a_cartridge_that_bears_it() {
    let image = GBA.firmware();
    let holding_l = "keys 512 30";
    for (start, timing) in [("keys 0 1", "4317"), ("slow 1000000", "0003"), (holding_l, "0003")] {
        let mut mgba = Mgba::start(&image);
        mgba.order(start);
        assert_eq!(mgba.chosen_row(""), "New game");
        assert_eq!(mgba.order("timing"), timing, "{start}");
    }
}
