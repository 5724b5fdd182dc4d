//! Rewrites the table and the pictures of docs/ports.md. `ports/measure` runs this.

use std::fs;

use embedded_graphics::pixelcolor::BinaryColor;
use stackstone_engine::{Colour, Rule};
use stackstone_firmware_tests::{
    c,
    console::Console,
    image::{GBA, Image, LM3S6965, MICROBIT, PICO, PICO_OLED, Port, RISCV32, STM32},
    manager,
    mgba::Mgba,
    pico::{HandheldPico, UsbPico},
    probe,
    process::{Scratch, checkout},
    qemu::{AT_62_MHZ, Qemu},
};

const HEAD: &str = "\
| Port | Profile | Flash | Statics | Stack kept | Peak stack, games | Peak stack, solver | Instructions a node |
|---|---|--:|--:|--:|--:|--:|--:|
";

fn grouped(number: impl ToString) -> String {
    let mut digits = number.to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

fn row(
    name: &str,
    image: &Image,
    games: usize,
    solver: Option<usize>,
    cost: Option<u64>,
) -> String {
    let profile = match image.port {
        STM32 => "micro",
        MICROBIT | RISCV32 => "tiny",
        _ => "small",
    };
    let bytes = [image.flash(), image.statics(), image.stack().len(), games].map(grouped);
    let (solver, cost) = (solver.map(grouped), cost.map(grouped));
    let rest = [solver, cost].map(Option::unwrap_or_default).join(" | ");
    let row = format!("| {name} | `{profile}` | {} | {rest} |\n", bytes.join(" | "));
    print!("{row}");
    row
}

fn photograph(console: &mut impl Console, level: &str, name: &str, scale: usize) {
    let [middle, _] = console.play_a_game(Rule::Renju, Colour::Black, level);
    fs::create_dir_all(checkout("docs/images")).unwrap();
    middle.save(&checkout(&format!("docs/images/{name}.png")), scale);
}

/// Plays whole games, and gives the most stack that they took.
fn play(image: &Image) -> usize {
    match image.port {
        GBA => {
            let mut mgba = Mgba::start(image);
            photograph(&mut mgba, "4", "gba", 2);
            mgba.peak_stack()
        }
        LM3S6965 => {
            let mut qemu = Qemu::start(image, AT_62_MHZ);
            photograph(&mut qemu, "5", "oled", 4);
            qemu.peak_stack()
        }
        PICO_OLED => {
            let mut pico = HandheldPico::<BinaryColor>::start(image);
            photograph(&mut pico, "2", "pico-oled", 4);
            pico.peak_stack()
        }
        PICO => {
            let mut pico = UsbPico::start(image);
            manager::self_play(&mut pico.port, Rule::Renju, 9, 50);
            pico.peak_stack()
        }
        port => {
            let mut qemu = Qemu::start(image, &[]);
            let games = if port == STM32 {
                manager::self_play_freestyle
            } else {
                manager::self_play_every_rule
            };
            games(&mut qemu.uart);
            manager::ask_the_rarer_things(&mut qemu.uart);
            qemu.peak_stack()
        }
    }
}

fn firmware_row(port: Port) -> String {
    let probe = (![PICO, PICO_OLED].contains(&port)).then(|| probe::run(&port.example("probe")));
    if let Some(probe) = probe.as_ref().filter(|_| port == GBA) {
        println!("gba: {} nodes a second", probe::nodes_a_second(&probe.search));
        let mut slow = Mgba::start(&port.example("probe"));
        // L is held for the first frames.
        slow.order("keys 512 30");
        println!("gba, slow timing: {} nodes a second", probe::nodes_a_second(&slow.order("log")));
    }
    let (image, cost) = (port.firmware(), probe.as_ref().map(|it| it.instructions_a_node));
    let solver = probe.filter(|_| port != STM32).map(|it| it.peak_stack);
    row(&format!("`{}`", port.name), &image, play(&image), solver, cost)
}

fn main() {
    print!("{HEAD}");
    let ports = [MICROBIT, RISCV32, STM32, PICO, PICO_OLED, LM3S6965, GBA];
    let mut table = HEAD.to_owned() + &ports.map(firmware_row).concat();
    let scratch = Scratch::default();
    let program = c::cortex_m0_program(&scratch);
    let probe = probe::run(&program);
    table += &row(
        "`c`, on a Cortex-M0",
        &program,
        probe.peak_stack,
        None,
        Some(probe.instructions_a_node),
    );

    let path = checkout("docs/ports.md");
    let guide = fs::read_to_string(&path).unwrap();
    let start = guide.find(HEAD).expect("the guide has the table");
    let end = start + guide[start..].find("\n\n").expect("text follows the table") + 1;
    fs::write(path, [&guide[..start], &table, &guide[end..]].concat()).unwrap();

    let search = manager::ask(&mut UsbPico::start(&PICO.example("probe")).port, "");
    println!("pico: {} nodes a second", probe::nodes_a_second(&search));
}
