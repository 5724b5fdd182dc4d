//! The very archives that the packages hold, run under qemu-user.

#[path = "../archive-driver/src/games.rs"]
mod games;

use std::{process::Command, sync::LazyLock};

use stackstone_engine::{
    Attack, Bot, Engine, Game, Level, Limits, Player, Profile, Progress, Rule, Small, TableEntry,
    Tiny, Verdict,
};
use stackstone_firmware_tests::{
    c,
    process::{Scratch, cargo, checkout, output},
};

const DRIVER: &str = "tests/firmware/archive-driver";
/// As memory.s has it.
const REPORT_BYTES: usize = 32768;
/// The C library's table is this much shorter than its profile's, to make room for the game.
const ENTRIES_SPENT: usize = 96;

/// What the driver should report, from the engine itself.
fn play<P: Profile>() -> Vec<[i32; 4]> {
    let rules = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroOverline];
    let (mut engine, mut report) = (Box::new(Engine::<P>::new()), Vec::new());
    for (rule, size, level, nodes) in games::GAMES {
        let game = Game::new(rules[usize::from(rule)], size).unwrap();
        let table = vec![TableEntry::EMPTY; P::TABLE_ENTRIES - ENTRIES_SPENT];
        let mut bot = Bot::new(game, &mut *engine, table);
        let limits = Limits::new().nodes(nodes.into()).seed(games::SEED);
        let limits = Level::new(level).map_or(limits, |level| limits.level(level));
        while bot.game().outcome().is_none() {
            bot.start_solving(Attack::Threats, Limits::new().nodes(games::SOLVER_NODES.into()))
                .unwrap();
            while bot.step(u32::MAX, 0) == Progress::Pending {}
            let verdicts = [Verdict::Unknown, Verdict::Win, Verdict::None];
            let verdict = verdicts.iter().position(|&it| Some(it) == bot.verdict()).unwrap();
            let point = bot.choose_move(limits).unwrap();
            let chance =
                bot.search().unwrap().line(0).map_or(-1, |it| it.score.win_permille().into());
            report.push([verdict as i32, chance, point.column().into(), point.row().into()]);
            bot.play(point).unwrap();
        }
    }
    report
}

/// Links the driver to an archive of the Arduino library, and runs it on an emulator's processor.
fn check(
    folder: &str,
    driver: &str,
    [assembler, linker]: [&str; 2],
    [family, processor]: [&str; 2],
) {
    static HOST: LazyLock<Vec<[i32; 4]>> =
        LazyLock::new(|| [play::<Tiny>(), play::<Small>()].concat());
    let scratch = Scratch::default();
    let (start, program) = (scratch.file("start.o"), scratch.file("program"));
    let archive = c::packages().join(format!("arduino/Stackstone/src/{folder}/libstackstone.a"));
    let tool = |line: &str| {
        let mut words = line.split(' ');
        let mut tool = Command::new(words.next().unwrap());
        tool.args(words).current_dir(checkout(DRIVER));
        tool
    };
    output(tool(assembler).args([&format!("{family}.s"), "-o", &start]));
    output(tool(linker).args(["--gc-sections", "-o", &program, &start, driver]).arg(archive));

    let run = Command::new(format!("qemu-{family}")).args(["-cpu", processor, &program]).output();
    let run = run.unwrap();
    assert!(run.status.success(), "{folder}: {}", run.status);
    let (report, stack) = run.stdout.split_at(REPORT_BYTES);
    let numbers = Vec::from_iter(report.as_chunks().0.iter().copied().map(i32::from_le_bytes));
    let (moves, rest) = numbers.as_chunks::<4>().0.split_at(HOST.len());
    assert_eq!(moves, *HOST, "{folder}");
    assert!(rest.iter().all(|it| *it == [0; 4]) && HOST.iter().any(|it| it[0] == 1));
    let peak = stack.iter().skip_while(|&&byte| byte == 0).count();
    println!("{folder}: {} moves, {peak} bytes of stack", moves.len());
    assert!((500..=c::STACK_BYTES).contains(&peak), "{folder}: {peak} bytes of stack");
}

fn driver(target: &str) -> String {
    output(cargo(DRIVER, "ports").args(["build", "--release", "--target", target]));
    checkout(&format!("ports/target/{target}/release/libarchive_driver.a")).display().to_string()
}

#[test]
fn the_archive_for_xtensa_plays_the_hosts_very_moves() {
    let scratch = Scratch::default();
    let driver = scratch.file("driver.o");
    // The packaging uses the same script, and so comes first.
    c::packages();
    output(Command::new(checkout("ports/c/xtensa")).arg(checkout(DRIVER)).arg(&driver));
    let tools = [
        "xtensa-lx106-elf-as --abi-windowed --text-section-literals",
        "xtensa-lx106-elf-ld --abi-windowed",
    ];
    check("esp32", &driver, tools, ["xtensa", "dc233c"]);
}

#[test]
fn the_archives_for_cortex_m_play_the_hosts_very_moves() {
    let driver = driver("thumbv6m-none-eabi");
    let tools = ["arm-none-eabi-as -mcpu=cortex-m0", "arm-none-eabi-ld"];
    // QEMU 7's user mode can't start a Cortex-M, and this one runs the same Thumb instructions.
    for folder in ["cortex-m0", "cortex-m7"] {
        check(folder, &driver, tools, ["arm", "cortex-a15"]);
    }
}

#[test]
fn the_archive_for_risc_v_plays_the_hosts_very_moves() {
    let tools =
        ["riscv64-linux-gnu-as -march=rv32imc -mabi=ilp32", "riscv64-linux-gnu-ld -m elf32lriscv"];
    check("esp32c3", &driver("riscv32imc-unknown-none-elf"), tools, ["riscv32", "rv32"]);
}
