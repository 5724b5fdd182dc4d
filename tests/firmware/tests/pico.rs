//! The Raspberry Pi Pico's two firmwares. The emulator manages some 150 nodes a second, so the
//! searches are short.

use std::process::Command;

use embedded_graphics::pixelcolor::BinaryColor;
use stackstone_engine::{Colour, Game, Rule};
use stackstone_firmware_tests::{
    console::Console,
    image::{PICO, PICO_OLED},
    manager::{ask, host, point, self_play},
    pico::{HandheldPico, UsbPico},
    process::{Talker, checkout},
};
use stackstone_ports::handheld::Button;

#[test]
fn it_plays_the_hosts_very_moves_over_usb_and_keeps_to_its_stack() {
    let play = |engine: &mut Talker| {
        let game = self_play(engine, Rule::Renju, 7, 25);
        let deeper = "START 15\nINFO max_node 1000\nYXBOARD 7,7,2 8,8,1 6,8,2 8,6,1 DONE";
        (game, ask(engine, deeper), ask(engine, "TURN 8,7"))
    };
    let mut pico = UsbPico::start(&PICO.firmware());
    assert_eq!(play(&mut pico.port), play(&mut host("small")));
    pico.peak_stack();
}

#[test]
fn usb_loses_nothing_of_a_flood_and_a_search_can_be_stopped() {
    let mut pico = Talker::start(Command::new(checkout("tools/run-port")).arg("pico"));
    let stone =
        |at: usize| format!("{},{},{}\r\n", at % 15, at / 15, (at % 15 / 2 + at / 15) % 2 + 1);
    let board = format!("BOARD\r\n{}DONE", (0..224).map(stone).collect::<String>());
    assert_eq!(ask(&mut pico, format!("START 15\r\n{board}")), "OK");
    assert_eq!(ask(&mut pico, ""), "14,14");

    assert_eq!(ask(&mut pico, "RESTART\nINFO timeout_turn 100000000\nTURN 7,7"), "OK");
    point(&ask(&mut pico, "YXSTOP"));
    point(&ask(&mut pico, "INFO timeout_turn 30\nTURN 0,0"));

    // The port stays for the next manager, who starts afresh.
    pico.send("END\nBEGIN\n");
    let (lines, status) = pico.finish();
    assert_eq!(lines, ["ERROR there is no board yet: send START first"]);
    assert!(status.success());
}

#[test]
fn the_reply_to_a_manager_that_has_gone_is_dropped() {
    let mut pico = UsbPico::start(&PICO.firmware());
    assert_eq!(ask(&mut pico.port, "START 15"), "OK");
    // The search would end while the port is closed.
    pico.port.send("INFO max_node 200\nTURN 7,7\nINFO ru\x1cBEGIN\n");
    assert_eq!(pico.port.line(), "ERROR there is no board yet: send START first");
    assert_eq!(ask(&mut pico.port, "START 15"), "OK");
}

#[test]
fn a_whole_game_on_the_oled() {
    let mut pico = HandheldPico::<BinaryColor>::start(&PICO_OLED.firmware());
    pico.play_a_game(Rule::Renju, Colour::Black, "1");
    pico.peak_stack();
}

#[test]
fn the_oled_shows_your_stone_at_once_and_the_game_outlives_the_power() {
    let mut pico = HandheldPico::<BinaryColor>::start(&PICO_OLED.firmware());
    let mut game = Game::new(Rule::Freestyle, 15).unwrap();
    pico.new_game(&[("Level", "6")]);
    pico.place(&mut game, "h8".parse().unwrap());
    pico.wait_for_status("Thinking", "depth");
    pico.wait_for_board(game.position());

    pico.order("power");
    pico.wait_for_status("Thinking", "depth");
    pico.wait_for_board(game.position());
    pico.press(Button::Select);
    pico.await_reply(&mut game);
}
