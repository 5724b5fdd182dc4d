//! The Gomocup engines on a UART.

use std::process::Command;

use stackstone_firmware_tests::{
    image::{MICROBIT, Port, RISCV32, STM32},
    manager::{ask, ask_the_rarer_things, host, point, self_play_every_rule, self_play_freestyle},
    process::{Talker, checkout},
    qemu::Qemu,
};

const PORTS: [Port; 3] = [MICROBIT, RISCV32, STM32];

/// The port as a user starts it.
fn run_port(port: Port) -> Talker {
    Talker::start(Command::new(checkout("tools/run-port")).arg(port.name))
}

#[test]
fn they_play_the_hosts_very_moves_and_keep_to_their_stacks() {
    let games = self_play_every_rule(&mut host("tiny"));
    for port in [MICROBIT, RISCV32] {
        let mut qemu = Qemu::start(&port.firmware(), &[]);
        assert_eq!(self_play_every_rule(&mut qemu.uart), games, "{}", port.name);
        ask_the_rarer_things(&mut qemu.uart);
        qemu.peak_stack();
    }
}

#[test]
fn the_stm32_plays_the_hosts_very_moves_and_keeps_to_its_stack() {
    let mut qemu = Qemu::start(&STM32.firmware(), &[]);
    assert_eq!(self_play_freestyle(&mut qemu.uart), self_play_freestyle(&mut host("micro")));
    ask_the_rarer_things(&mut qemu.uart);
    println!("{} bytes of stack", qemu.peak_stack());
}

#[test]
fn a_rule_that_is_left_out_is_refused_until_another_is_chosen() {
    let mut engine = run_port(STM32);
    assert_eq!(ask(&mut engine, "START 15\nINFO rule 4\nINFO max_node 100"), "OK");
    for command in ["TURN 7,7", "TURN 7,7", "YXSHOWFORBID", "START 15"] {
        let refusal = "ERROR this build leaves out renju, and has only: freestyle";
        assert_eq!(ask(&mut engine, command), refusal);
    }
    point(&ask(&mut engine, "INFO rule 0\nTURN 7,7"));
}

#[test]
fn end_exits_and_nothing_else_is_printed() {
    for port in PORTS {
        let mut engine = run_port(port);
        engine.send("START 15\nEND\n");
        let (lines, status) = engine.finish();
        assert_eq!((lines, status.code()), (vec!["OK".to_owned()], Some(0)));
    }
}

#[test]
fn at_the_end_of_the_input_they_answer_and_exit() {
    for port in PORTS {
        let mut engine = run_port(port);
        engine.send("START 9\nINFO max_node 500\nTURN 4,4");
        engine.close_input();
        let (lines, status) = engine.finish();
        assert!(status.success());
        point(lines.last().unwrap());
    }
}

#[test]
fn a_bad_line_or_a_large_board_changes_nothing() {
    let endless = format!("TURN {}", "7".repeat(5000));
    let refused: [&[u8]; 5] =
        [b"START 20", b"TURN 3,3", b"TURN 15,0", b"TURN \xff\x00\x04,1", endless.as_bytes()];
    for port in PORTS {
        let mut engine = run_port(port);
        assert_eq!(ask(&mut engine, "START 15"), "OK");
        engine.send("YXBOARD 3,3,2 2,3,1 4,3,2 0,9,1 5,3,2 9,0,1 DONE\n");
        for line in refused {
            let answer = ask(&mut engine, line);
            assert!(answer.starts_with("ERROR"), "{answer}");
        }
        assert_eq!(ask(&mut engine, "TURN 6,3"), "7,3");
    }
}

#[test]
fn a_whole_board_at_once_loses_nothing() {
    let stone =
        |at: usize| format!("{},{},{}\r\n", at % 15, at / 15, (at % 15 / 2 + at / 15) % 2 + 1);
    let board = format!("BOARD\r\n{}DONE", (0..224).map(stone).collect::<String>());
    for port in PORTS {
        let mut engine = run_port(port);
        assert_eq!(ask(&mut engine, format!("START 15\r\n{board}")), "OK");
        assert_eq!(ask(&mut engine, ""), "14,14");
    }
}

#[test]
fn yxstop_and_the_timer_each_end_a_search() {
    for port in PORTS {
        let mut engine = run_port(port);
        assert_eq!(ask(&mut engine, "START 15"), "OK");
        engine.send("INFO timeout_turn 100000000\nTURN 7,7\n");
        engine.send("INFO game_type 0\n".repeat(100));
        point(&ask(&mut engine, "yxstop"));
        assert_eq!(ask(&mut engine, "RESTART"), "OK");
        point(&ask(&mut engine, "INFO timeout_turn 200\nTURN 7,7"));
    }
}
