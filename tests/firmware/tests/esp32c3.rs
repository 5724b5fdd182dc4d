//! The ESP32-C3, which no emulator has. Its image is read, and all but its `main.rs` runs on QEMU's
//! RISC-V board, in the firmware of `kit/`.

use std::{fs, process::Command};

use embedded_graphics::{pixelcolor::BinaryColor, prelude::*};
use stackstone_engine::{Colour, Game, Rule};
use stackstone_firmware_tests::{
    console::Console,
    image::{ESP32C3, Image},
    manager::{ask, ask_the_rarer_things, host, self_play_every_rule},
    picture::Picture,
    process::{Talker, cargo, checkout, output},
};
use stackstone_ports::handheld::{Button, MONO_128X64, Skin};

const STOP_READING: &str = "\x13";
const POWER: u8 = 0x7f;
/// The HAL names every function there, used or not.
const ROM: std::ops::Range<usize> = 0x4000_0000..0x4006_0000;
const SAVES_START_AT: usize = (2 << 20) - 8192;

struct Kit(Talker);

impl Kit {
    fn start(has_oled: bool) -> Self {
        output(cargo("tests/firmware/kit", "ports").args(["build", "--release"]));
        let mut qemu = Command::new("qemu-system-riscv32");
        qemu.args(
            "-M virt -bios none -display none -monitor none -nic none -serial stdio".split(' '),
        );
        qemu.arg("-kernel").arg(checkout(&format!("ports/target/{}/release/kit", ESP32C3.target)));
        let mut kit = Self(Talker::start(&mut qemu));
        kit.power_up(has_oled);
        kit
    }

    fn power_up(&mut self, has_oled: bool) {
        assert_eq!(self.0.line(), "ready");
        self.0.send(if has_oled { "o" } else { "-" });
        if has_oled {
            assert_eq!(self.0.line(), "00".repeat(1024), "the noise is wiped");
        }
    }

    fn hold(&mut self, down: Option<Button>) -> String {
        self.0.send([down.map_or(0, |button| 1 << button as u8)]);
        self.0.line()
    }
}

impl Console for Kit {
    type Colour = BinaryColor;
    const SKIN: Skin<BinaryColor> = MONO_128X64;

    fn press(&mut self, button: Button) {
        let (held, length) =
            if button == Button::Menu { (Button::Select, 50) } else { (button, 1) };
        (0..length).for_each(|_| drop(self.hold(Some(held))));
        self.hold(None);
    }

    fn look(&mut self) -> Picture {
        let (memory, mut picture) = (self.hold(None), Picture::new(Size::new(128, 64)));
        for (x, y) in (0..128).flat_map(|x| (0..64).map(move |y| (x, y))) {
            let column = u8::from_str_radix(&memory[2 * (y / 8 * 128 + x)..][..2], 16).unwrap();
            let colour = BinaryColor::from(column >> (y % 8) & 1 != 0);
            picture.set(Point::new(x as i32, y as i32), colour.into());
        }
        picture
    }
}

#[test]
fn with_no_oled_it_plays_the_hosts_very_moves_for_one_manager_after_another() {
    let Kit(mut usb) = Kit::start(false);
    assert_eq!(self_play_every_rule(&mut usb), self_play_every_rule(&mut host("small")));
    ask_the_rarer_things(&mut usb);
    assert_eq!(ask(&mut usb, "ABOUT"), ask(&mut host("small"), "ABOUT"));
    assert_eq!(ask(&mut usb, "END\nBEGIN"), "ERROR there is no board yet: send START first");
}

#[test]
fn a_host_that_stops_reading_is_given_up_for_the_next() {
    let Kit(mut usb) = Kit::start(false);
    assert_eq!(ask(&mut usb, format!("{STOP_READING}START 15")), "OK");
    assert_eq!(ask(&mut usb, "ABOUT"), "(full)");
    assert_eq!(ask(&mut usb, "BEGIN"), "ERROR there is no board yet: send START first");
}

#[test]
fn with_select_held_it_speaks_the_protocol_though_it_has_an_oled() {
    let Kit(mut usb) = Kit::start(true);
    usb.send([1 << Button::Select as u8]);
    assert_eq!(ask(&mut usb, "START 15"), "OK");
}

#[test]
fn a_whole_game_on_the_oled_and_another_that_outlives_the_power() {
    let mut kit = Kit::start(true);
    kit.play_a_game(Rule::Renju, Colour::Black, "3");

    let mut kit = Kit::start(true);
    let mut game = Game::new(Rule::Freestyle, 15).unwrap();
    kit.new_game(&[("Play", "two players")]);
    // More saves than there are slots, so that each sector is erased and written again.
    for at in 0..40 {
        kit.place(&mut game, stackstone_engine::Point::new(at % 4, at / 4 + at / 16).unwrap());
    }
    kit.look();
    kit.0.send([POWER]);
    kit.power_up(true);
    kit.wait_for_board(game.position());
}

#[test]
fn the_image_has_a_bootloader_and_the_firmware_and_spares_the_saved_games() {
    let built = output(Command::new(checkout("tools/run-port")).args(["--build", ESP32C3.name]));
    let image = fs::read(built.trim_end()).unwrap();
    let (bootloader, partitions, firmware) = (&image[..], &image[0x8000..], &image[0x1_0000..]);
    // The first byte marks a program, and the thirteenth names the chip.
    assert_eq!([bootloader, firmware].map(|program| [program[0], program[12]]), [[0xe9, 5]; 2]);
    assert!(partitions.starts_with(&[0xaa, 0x50]));
    assert!(firmware[32..].starts_with(&0xabcd_5432_u32.to_le_bytes()), "its description is first");
    assert!(firmware.len() <= ESP32C3.flash_limit && image.len() <= SAVES_START_AT);

    let path = checkout(&format!("ports/target/{}/release/{}", ESP32C3.target, ESP32C3.name));
    let symbols = Image { port: ESP32C3, path }.symbols();
    assert!(!symbols.iter().any(|(at, name)| name.contains("alloc") && !ROM.contains(at)));
    let find = |wanted| symbols.iter().find(|(_, name)| name == wanted).expect(wanted).0;
    assert!(find("_bss_end") - find("_data_start") <= ESP32C3.ram_limit);
}
