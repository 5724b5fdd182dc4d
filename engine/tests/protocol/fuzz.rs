//! Seeded streams of commands, mangled commands and noise.

use stackstone_engine::{Engine, Status, Tiny};

use crate::manager::{Dice, Manager};

/// `#` stands for a number.
const TEMPLATES: &[&str] = &[
    "START #",
    "START 7",
    "RESTART",
    "RECTSTART #,#",
    "BEGIN",
    "TURN #,#",
    "TURN #,#",
    "TURN #,#",
    "PLAY #,#",
    "TAKEBACK #,#",
    "BOARD\n#,#,1\n#,#,2\n#,#,2\nDONE",
    "YXBOARD #,#,# #,#,1 DONE",
    "SWAP2BOARD DONE",
    "SWAP2BOARD #,# #,# #,# DONE",
    "DONE",
    "YXNBEST #",
    "YXSHOWFORBID",
    "YXHASHCLEAR",
    "ABOUT",
    "INFO rule #",
    "INFO max_depth #",
    "INFO max_memory #",
    "INFO show_detail #",
];
const TIMED: &[&str] = &[
    "YXSTOP",
    "INFO time_left #",
    "INFO timeout_match #",
    "INFO time_increment #",
    "INFO timeout_turn #",
];
const ODD_NUMBERS: &[&str] = &[
    "-1",
    "15",
    "22",
    "256",
    "32768",
    "2147483647",
    "4294967295",
    "99999999999999999999",
    "-",
    "",
];

fn stream(dice: &mut Dice, templates: &[&str]) -> Vec<u8> {
    let mut bytes = b"INFO max_node 40\nSTART 7\n".to_vec();
    for _ in 0..60 {
        let template = templates[dice.below(templates.len())];
        let mut line = Vec::new();
        for byte in template.bytes() {
            match (byte, dice.below(12)) {
                (b'#', 0) => line.extend(ODD_NUMBERS[dice.below(ODD_NUMBERS.len())].bytes()),
                (b'#', _) => line.push(b'0' + dice.below(8) as u8),
                _ => line.push(byte),
            }
        }
        let at = dice.below(line.len());
        match dice.below(16) {
            0 => line[at] = dice.below(256) as u8,
            1 => line.truncate(at),
            2 => line.insert(at, b", \r\n"[dice.below(4)]),
            3 => line = (0..dice.below(200)).map(|_| dice.below(256) as u8).collect(),
            _ => {}
        }
        bytes.extend(line);
        bytes.push(b'\n');
    }
    bytes
}

fn is_reply(line: &str) -> bool {
    let words = ["ERROR ", "UNKNOWN ", "MESSAGE ", "FORBID ", "name="];
    let is_moves = line.contains(',') && line.bytes().all(|byte| b"0123456789, ".contains(&byte));
    line.bytes().all(|byte| matches!(byte, b' '..=b'~'))
        && (is_moves || ["OK", "SWAP"].contains(&line) || words.iter().any(|w| line.starts_with(w)))
}

#[test]
fn no_bytes_make_it_panic_hang_or_babble() {
    let (templates, mut moves) = ([TEMPLATES, TIMED].concat(), 0);
    for seed in 1..=600 {
        let (mut dice, mut manager) = (Dice(seed), Manager::of(Engine::<Tiny>::new()));
        let bytes = stream(&mut dice, &templates);
        manager.send(&bytes[..25]);
        for &byte in &bytes[25..] {
            manager.send([byte]);
            match dice.below(400) {
                0 => manager.protocol.input_lost(),
                1..40 => drop(manager.poll()),
                _ => {}
            }
        }
        manager.protocol.end_of_input();
        let replies = manager.settle();
        assert_eq!(replies.lines().find(|line| !is_reply(line)), None, "seed {seed}");
        assert_eq!(manager.poll(), Status::Ended, "seed {seed}");
        moves += replies.lines().filter(|line| line.starts_with(char::is_numeric)).count();
    }
    assert!(moves > 2_000, "only {moves} moves: the streams are all noise");
}

#[test]
fn replies_do_not_depend_on_when_the_bytes_come() {
    for seed in 1..=300 {
        let bytes = stream(&mut Dice(seed), TEMPLATES);
        let [mut flooded, mut patient] = [(); 2].map(|()| Manager::of(Engine::<Tiny>::new()));
        flooded.protocol.set_seed(0);
        patient.protocol.set_seed(0);
        flooded.send(&bytes);
        let replies = bytes.split_inclusive(|&byte| byte == b'\n').map(|line| {
            patient.send(line);
            patient.settle()
        });
        let replies: Vec<_> = replies.filter(|reply| !reply.is_empty()).collect();
        assert_eq!(flooded.settle(), replies.join("\n"), "seed {seed}");
    }
}
