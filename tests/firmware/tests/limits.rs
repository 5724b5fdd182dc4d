//! What each firmware takes: flash, RAM, stack and instructions.

use std::{fs, process::Command};

use stackstone_engine::{Engine, Profile, Small, TableEntry, Tiny};
use stackstone_firmware_tests::{
    c,
    call_graph::CallGraph,
    image::{GBA, Image, LM3S6965, MICROBIT, PICO, PICO_OLED, Port, RISCV32, STM32, bare_engine},
    probe::{self, Report, field},
    process::{Scratch, checkout, output},
    qemu::Qemu,
};

const PORTS: [Port; 5] = [MICROBIT, RISCV32, STM32, LM3S6965, GBA];
const MOST_INSTRUCTIONS_A_NODE: u64 = 11_200;
const MOST_BARE_FLASH: usize = 46 << 10;

#[test]
fn each_firmware_fits_with_no_allocator() {
    for port in PORTS.into_iter().chain([PICO, PICO_OLED]) {
        let image = port.firmware();
        let (flash, ram) = (image.flash(), image.statics() + image.stack().len());
        assert!((20_000..=port.flash_limit).contains(&flash), "{}: {flash} of flash", port.name);
        assert!((8000..=port.ram_limit).contains(&ram), "{}: {ram} of RAM", port.name);
        for (_, name) in image.symbols() {
            // USB's "allocator" hands out endpoints, and no memory.
            assert!(!name.contains("alloc") || name.contains("usb"), "{} has {name}", port.name);
        }
    }
}

#[test]
fn nothing_recurses() {
    for port in PORTS {
        for image in [port.firmware(), port.example("probe")] {
            let mut graph = CallGraph::of(&image);
            // The engine's one pointer to a function, which keeps the solver out of most programs.
            graph.resolve("Player>::step", "solving::step_solver");
            let in_engine = |name: &&str| name.contains("stackstone_engine");
            assert!(graph.called().iter().any(in_engine), "{}: no call was read", port.name);
            assert_eq!(graph.recursive(), [""; 0], "{}", port.name);
            // A call through a pointer could hide a cycle, so only text may be made that way.
            let mut opaque = graph.opaque();
            opaque.retain(|name| !name.contains("core::fmt::"));
            // The handhelds' own code also looks up its colours that way.
            opaque.retain(|name| in_engine(name) || [MICROBIT, RISCV32, STM32].contains(&port));
            assert_eq!(opaque, [""; 0], "{}", port.name);
        }
    }
}

/// The HAL's drivers are called through pointers, so only the direct calls can be followed.
#[test]
fn nothing_on_the_pico_calls_itself() {
    for port in [PICO, PICO_OLED] {
        assert_eq!(CallGraph::of(&port.firmware()).recursive(), [""; 0], "{}", port.name);
    }
}

#[test]
fn the_call_graph_shows_recursion_where_there_is_some() {
    const PROGRAM: &str = r#"
        #![no_std]
        #![no_main]
        use core::hint::black_box;
        #[inline(never)] #[no_mangle] fn direct() { if black_box(true) { direct() } black_box(1); }
        #[inline(never)] #[no_mangle] fn ping() { if black_box(true) { pong() } black_box(2); }
        #[inline(never)] #[no_mangle] fn pong() { if black_box(true) { ping() } }
        #[no_mangle] fn _start() { direct(); black_box(ping as fn())(); black_box(3); }
        #[panic_handler] fn panic(_: &core::panic::PanicInfo) -> ! { loop {} }
    "#;
    let scratch = Scratch::default();
    let (source, path) = (scratch.file("program.rs"), scratch.file("program"));
    fs::write(&source, PROGRAM).unwrap();
    for port in PORTS {
        // Names the sysroot, where `core` was built and not downloaded.
        let variable = format!("CARGO_TARGET_{}_RUSTFLAGS", port.target.to_uppercase());
        let flags = std::env::var(variable.replace('-', "_")).unwrap_or_default();
        let options = ["-O", "--edition=2021", "--target", port.target, &source, "-o", &path];
        output(Command::new("rustc").args(options).args(flags.split_whitespace()));
        let graph = CallGraph::of(&Image { port, path: path.clone().into() });
        let mut recursive = graph.recursive();
        recursive.sort();
        assert_eq!(recursive, ["direct", "ping", "pong"], "{}", port.name);
        assert_eq!(graph.opaque(), ["_start"], "{}", port.name);
    }
}

/// Runs a test firmware, which checks its stack, and checks that it searched and solved just what
/// the host does.
fn probe_like_the_host<P: Profile>(port: Port, entries: usize, nodes: u64) -> Report {
    let report = probe::run(&port.example("probe"));
    let (mut engine, mut table) = (Engine::<P>::new(), vec![TableEntry::EMPTY; entries]);
    let mut host = String::new();
    stackstone_ports::probe::run(&mut engine, &mut table, nodes, &mut host, |_| 0).unwrap();
    let (search, solve) = host.trim_end().split_once('\n').unwrap();
    for name in ["nodes", "check"] {
        assert_eq!(field(&report.search, name), field(search, name));
    }
    assert_eq!(report.last, solve);
    assert!(field(solve, "wins") > 0);
    assert!(port == GBA || report.peak_stack <= c::STACK_BYTES, "more stack than C's header says");
    report
}

#[test]
fn the_cortex_m0_solves_in_its_stack_and_searches_within_its_budget() {
    let cost =
        probe_like_the_host::<Tiny>(MICROBIT, Tiny::TABLE_ENTRIES, 10_000).instructions_a_node;
    assert!((100..=MOST_INSTRUCTIONS_A_NODE).contains(&cost), "{cost} instructions a node");
}

#[test]
fn the_other_boards_solve_in_their_stacks() {
    probe_like_the_host::<Tiny>(RISCV32, Tiny::TABLE_ENTRIES, 10_000);
    probe_like_the_host::<Small>(LM3S6965, Small::TABLE_ENTRIES, 10_000);
}

#[test]
fn the_game_boy_advance_solves_in_its_stack_and_keeps_its_speed() {
    let speed = probe::nodes_a_second(&probe_like_the_host::<Small>(GBA, 16_384, 1000).search);
    assert!(speed >= 720, "{speed} nodes a second");
}

#[test]
fn the_guides_smallest_program_is_the_one_that_runs() {
    let read = |path| fs::read_to_string(checkout(path)).unwrap();
    assert!(read("docs/porting.md").contains(&read("ports/microbit/examples/smallest.rs")));
    let (_, status) = Qemu::start(&MICROBIT.example("smallest"), &[]).uart.finish();
    assert!(status.success());
}

#[test]
fn the_bare_engine_for_freestyle_alone_is_small() {
    let image = bare_engine();
    assert!(image.flash() <= MOST_BARE_FLASH, "{} bytes of flash", image.flash());
    assert!(Qemu::start(&image, &[]).uart.finish().1.success());
}
