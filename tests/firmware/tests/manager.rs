//! A board as a computer meets it: behind a terminal device that has its default settings, echo included.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Write},
    path::Path,
    process::Command,
    thread,
    time::Duration,
};

use stackstone_engine::Rule;
use stackstone_firmware_tests::{
    image::{MICROBIT, Port, STM32},
    manager::{ask, host, self_play},
    process::{Scratch, Talker, cargo, checkout, output},
    qemu,
};

/// A firmware in QEMU, which goes on after a reset as a board does.
struct Plugged {
    device: String,
    _cable: Talker,
    _scratch: Scratch,
}

impl Plugged {
    fn new(port: Port) -> Self {
        let (scratch, image) = (Scratch::default(), port.firmware());
        let device = scratch.file("tty");
        let board = qemu::runner(port).replace(" -no-reboot", "");
        // With `nofork` QEMU takes socat's place, and so ends with the test.
        let board = format!("EXEC:{board} {},nofork", image.path.display());
        let cable =
            Talker::start(Command::new("socat").arg(format!("PTY,link={device}")).arg(board));
        while !Path::new(&device).exists() {
            thread::sleep(Duration::from_millis(10));
        }
        let settings = output(Command::new("stty").args(["-a", "-F", &device]));
        assert!(settings.contains(" echo ") && settings.contains(" icanon "), "{settings}");
        Self { device, _cable: cable, _scratch: scratch }
    }

    fn open(&self) -> (File, impl Iterator<Item = String> + use<>) {
        let file = File::options().read(true).write(true).open(&self.device).unwrap();
        let lines = BufReader::new(file.try_clone().unwrap()).lines().map(Result::unwrap);
        (file, lines.filter(|line| !line.is_empty() && !line.starts_with("MESSAGE")))
    }
}

fn pbrain_board() -> Command {
    output(cargo("ports", "ports").args(["build", "--package=pbrain-board"]));
    Command::new(checkout("ports/target/debug/pbrain-board"))
}

#[test]
fn the_firmware_does_not_answer_its_own_echo() {
    let board = Plugged::new(MICROBIT);
    let (mut device, mut replies) = board.open();
    let talk = [
        ("START 15", "OK"),
        ("NONSENSE", "UNKNOWN"),
        ("TURN 20,20", "ERROR"),
        ("ABOUT", "name="),
        ("INFO max_node 50\nBEGIN", "7,7"),
        ("RESTART", "OK"),
    ];
    for (command, reply) in talk {
        writeln!(device, "{command}").unwrap();
        let line = replies.next().unwrap();
        assert!(line.starts_with(reply), "{command}: {line}");
        // The kernel may echo a line a moment after it has handed it over.
        thread::sleep(Duration::from_millis(50));
    }
}

#[test]
fn pbrain_board_plays_the_hosts_very_moves_whatever_the_last_manager_left() {
    for (port, profile) in [(MICROBIT, "tiny"), (STM32, "micro")] {
        let board = Plugged::new(port);
        let game = self_play(&mut host(profile), Rule::Freestyle, 9, 200);
        for _ in 0..2 {
            let mut engine = Talker::start(pbrain_board().arg(&board.device));
            assert_eq!(self_play(&mut engine, Rule::Freestyle, 9, 200), game, "{}", port.name);
            // This manager is killed in the middle of a search, and of a line.
            assert_eq!(ask(&mut engine, "START 15\nINFO max_node 0\nABOUT\nTURN 7,7"), "OK");
            drop(engine);
            write!(board.open().0, "INFO time").unwrap();
        }
        let mut engine = Talker::start(pbrain_board().arg(&board.device));
        assert_eq!(ask(&mut engine, "START 15"), "OK");
        engine.send("END\r\n");
        let (lines, status) = engine.finish();
        assert_eq!((lines, status.code()), (vec![], Some(0)));
    }
}

#[test]
fn pbrain_board_takes_the_port_from_its_own_name_and_says_what_is_wrong() {
    let scratch = Scratch::default();
    let program = pbrain_board().get_program().to_owned();
    let copy = scratch.file("pbrain-board-COM3.exe");
    fs::hard_link(&program, &copy)
        .or_else(|_| std::os::unix::fs::symlink(&program, &copy))
        .unwrap();
    let mut named = Talker::start(Command::new(&copy).current_dir(scratch.file("")));
    assert!(named.line().starts_with("ERROR COM3: No such file"));
    assert_eq!(named.finish().1.code(), Some(1));
    assert!(Talker::start(&mut pbrain_board()).line().starts_with("ERROR name the board's"));
}
