//! Rewrites the table and the pictures of docs/porting.md. `ports/measure` runs this.

use std::fs;

use stackstone_engine::{Colour, Rule};
use stackstone_firmware_tests::{
    c,
    console::Console,
    image::{GBA, Image, LM3S6965, MICROBIT, Port, RISCV32},
    manager,
    mgba::Mgba,
    probe::{self, Report},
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

fn row(name: &str, image: &Image, games: usize, solver: Option<usize>, probe: &Report) -> String {
    let profile = if [LM3S6965, GBA].contains(&image.port) { "small" } else { "tiny" };
    let bytes = [image.flash(), image.statics(), image.stack().len(), games].map(grouped);
    let solver = solver.map_or("no solver".to_owned(), grouped);
    let cost = grouped(probe.instructions_a_node);
    let row = format!("| {name} | `{profile}` | {} | {solver} | {cost} |\n", bytes.join(" | "));
    print!("{row}");
    row
}

fn photograph(console: &mut impl Console, name: &str, scale: usize) {
    let [middle, _] = console.play_a_game(Rule::Renju, Colour::Black, "5");
    fs::create_dir_all(checkout("docs/images")).unwrap();
    middle.save(&checkout(&format!("docs/images/{name}.png")), scale);
}

/// Plays whole games, and gives the most stack that they took.
fn play(image: &Image) -> usize {
    if image.port == GBA {
        let mut mgba = Mgba::start(image);
        photograph(&mut mgba, "gba", 2);
        mgba.peak_stack()
    } else if image.port == LM3S6965 {
        let mut qemu = Qemu::start(image, AT_62_MHZ);
        photograph(&mut qemu, "oled", 4);
        qemu.peak_stack()
    } else {
        let mut qemu = Qemu::start(image, &[]);
        manager::self_play_every_rule(&mut qemu.uart);
        qemu.peak_stack()
    }
}

fn firmware_row(port: Port) -> String {
    let (image, probe) = (port.firmware(), probe::run(&port.example("probe")));
    row(&format!("`{}`", port.name), &image, play(&image), Some(probe.peak_stack), &probe)
}

fn main() {
    print!("{HEAD}");
    let mut table =
        HEAD.to_owned() + &[MICROBIT, RISCV32, LM3S6965, GBA].map(firmware_row).concat();
    let scratch = Scratch::default();
    let program = c::cortex_m0_program(&scratch);
    let probe = probe::run(&program);
    table += &row("`c`, on a Cortex-M0", &program, probe.peak_stack, None, &probe);

    let path = checkout("docs/porting.md");
    let guide = fs::read_to_string(&path).unwrap();
    let start = guide.find(HEAD).expect("the guide has the table");
    let end = start + guide[start..].find("\n\n").expect("text follows the table") + 1;
    fs::write(path, [&guide[..start], &table, &guide[end..]].concat()).unwrap();
}
