//! Each line that can't be used gets one error, and changes nothing.

use stackstone_engine::{Engine, Status, Tiny};

use crate::manager::{Manager, QUIET, board, point, points};

#[test]
fn each_bad_command_is_named_and_changes_nothing() {
    let mut manager = Manager::started();
    manager.ask(&board("YXBOARD", "a1b1c1"));
    for (command, error) in [
        ("START 0", "the board size must be 5 to 22"),
        ("START 23", "the board size must be 5 to 22"),
        ("START 271", "the board size must be 5 to 22"),
        ("START -15", "the board size must be 5 to 22"),
        ("START", "START takes a size"),
        ("START x", "unexpected X: START takes a size"),
        ("START 15 20", "the board must be square"),
        ("RECTSTART 15,20", "the board must be square"),
        ("RESTART now", "unexpected NOW: RESTART takes nothing after it"),
        ("END now", "unexpected NOW: END takes nothing after it"),
        ("BEGIN", "BEGIN needs an empty board"),
        ("TURN 0,0", "0,0 is occupied"),
        ("TURN 15,3", "15,3 is off the board"),
        ("TURN 3,259", "3,259 is off the board"),
        ("TURN -1,3", "-1,3 is off the board"),
        ("TURN 3", "TURN takes x,y"),
        ("TURN 3,,4", "TURN takes x,y"),
        ("TURN 3,4,5", "unexpected 5: TURN takes x,y"),
        ("TURN 3,4x", "unexpected 4X: TURN takes x,y"),
        ("TURN 99999999999999999999,1", "unexpected 9999999999999...: TURN takes x,y"),
        ("PLAY 1,0", "1,0 is occupied"),
        ("TAKEBACK 13,13", "13,13 has no stone"),
        ("TAKEBACK 15,0", "15,0 is off the board"),
        ("YXNBEST 0", "YXNBEST takes a count from 1"),
        ("BOARD\n1,1,1\n1,1,2\n2,2,1\nDONE", "stone 2 of BOARD: 1,1 is occupied"),
        ("BOARD 1,1,1 15,1,2 DONE", "stone 2 of BOARD: 15,1 is off the board"),
        ("BOARD\n1,1\n2,2,1\nDONE", "stone 1 of BOARD must be x,y,1 or x,y,2"),
        ("BOARD\n1,1,3\nDONE", "stone 1 of BOARD must be x,y,1 or x,y,2"),
        ("BOARD\n1,1,1,2\nDONE", "stone 1 of BOARD must be x,y,1 or x,y,2"),
        ("YXBOARD\n1,1,1\nRESTART\nDONE", "stone 2 of YXBOARD must be x,y,1 or x,y,2"),
        ("BOARD 1,1,1 DONE 2,2,2", "unexpected 2,2,2 after DONE"),
        ("SWAP2BOARD 1,1 2,2 DONE", "SWAP2BOARD takes 0, 3 or 5 stones"),
        ("SWAP2BOARD 1,1,1 2,2,2 3,3,1 DONE", "stone 1 of SWAP2BOARD must be x,y"),
    ] {
        assert_eq!(manager.ask(command), format!("ERROR {error}"), "{command}");
    }
    assert_eq!(manager.take_stones(), points("a1b1c1"));
}

#[test]
fn nothing_is_played_before_start() {
    let mut manager = Manager::new();
    for command in ["TURN 7,7", "BEGIN", "RESTART", "BOARD\n7,7,2\nDONE", "YXSHOWFORBID"] {
        assert_eq!(manager.ask(command), "ERROR there is no board yet: send START first");
    }
}

#[test]
fn a_small_profile_names_only_its_own_limit() {
    let mut manager = Manager::of(Engine::<Tiny>::new());
    for size in [16, 20, 22, 120] {
        assert_eq!(manager.ask(&format!("START {size}")), "ERROR the board size must be 5 to 15");
    }
}

#[test]
fn junk_of_any_length_gets_one_printable_line() {
    let every_byte: Vec<u8> = (0..=255).filter(|&byte| byte != b'\n').collect();
    let long_turn = [b"TURN ".to_vec(), b"1,".repeat(50_000)].concat();
    let lines: [&[u8]; 7] =
        [b"DANCE", b"DONE", b",", b"\xff\xfe\0", &every_byte, &[b'x'; 100_000], &long_turn];
    let mut manager = Manager::started();
    for line in lines {
        manager.send(line);
        let reply = manager.ask("");
        assert!(reply.starts_with("UNKNOWN ") || reply.starts_with("ERROR "), "{reply}");
        assert!(
            reply.len() < 60 && reply.bytes().all(|byte| matches!(byte, b' '..=b'~')),
            "{reply}"
        );
    }
}

#[test]
fn a_bad_value_is_reported_once_and_costs_no_move() {
    let mut manager = Manager::started();
    for (info, error) in [
        ("rule 3", "rule, which must be 0, 1, 2, 4, 8 or 9"),
        ("timeout_turn -5", "timeout_turn, which must be a whole number from 0"),
        ("timeout_turn 5 s", "timeout_turn, which must be a whole number from 0"),
        ("thread_num many", "thread_num, which must be a whole number from 0"),
        ("max_memory", "max_memory, which must be a whole number from 0"),
        ("time_left soon", "time_left, which must be a whole number"),
        ("max_node 100000000000000000x0", "max_node, which must be a whole number from -1"),
    ] {
        assert_eq!(manager.ask(&format!("INFO {info}\nRESTART")), "OK");
        let reply = manager.ask("TURN 7,7");
        let (message, answer) = reply.split_once('\n').unwrap();
        assert_eq!(message, format!("MESSAGE ignored INFO {error}"));
        assert_ne!(point(answer), point("7,7"));
        assert!(manager.time("BOARD 7,7,2 DONE") <= 100, "the old limit was lost");
    }
    point(&manager.ask("INFO rule 77\nINFO rule 0\nBOARD DONE"));
    let reply = manager.ask("INFO rule x\nINFO hash_size x\nSWAP2BOARD DONE");
    assert_eq!(
        reply.lines().map(|line| line.starts_with("MESSAGE")).collect::<Vec<_>>(),
        [true, true, false]
    );
}

#[test]
fn its_own_replies_may_come_back_at_any_line() {
    let script = "ABOUT\nSTART 15\nINFO max_node 200\nINFO rule x\nDANCE\nTURN 99,1\nTURN 7,7\nYXSHOWFORBID\n\
        YXNBEST 2\nSWAP2BOARD DONE\nSWAP2BOARD 7,7 0,0 8,8 DONE\nRESTART\nBOARD\n1,1,1\n2,2,2\nDONE\nPLAY 0,9";
    let [mut plain, mut echoed] = [(); 2].map(|()| Manager::new());
    plain.protocol.set_seed(1);
    echoed.protocol.set_seed(1);
    let mut worded = Vec::new();
    for line in script.lines() {
        let replies = plain.ask(line);
        assert_eq!(echoed.ask(line), replies);
        worded.extend(
            replies.lines().filter(|it| !it.starts_with(char::is_numeric)).map(String::from),
        );
        // A reply in words may also be late, and land in a list.
        for reply in replies.lines().chain(worded.iter().map(String::as_str)) {
            assert_eq!(echoed.ask(&format!("{reply}\r")), "", "{reply}");
        }
    }
    for word in ["name=", "OK", "UNKNOWN", "ERROR", "MESSAGE", "FORBID", "SWAP"] {
        assert!(worded.iter().any(|reply| reply.starts_with(word)), "{word}");
    }
}

#[test]
fn a_board_that_the_input_cuts_short_is_not_played() {
    let mut manager = Manager::started();
    manager.send("BOARD\n1,1,1\n");
    manager.protocol.end_of_input();
    assert_eq!(manager.settle(), "ERROR the input ended before the DONE of BOARD");
    assert_eq!(manager.poll(), Status::Ended);
}

#[test]
fn lost_input_gets_one_error_and_changes_nothing() {
    const LOST: &str = "ERROR input was lost to an overrun: send the command again";
    let full = format!("BOARD {}", "1".repeat(58));
    for (before, after) in [
        ("TURN 1", ",3\n"),
        ("BOARD\n1,1,1\n2,", "3,2\n4,4,1\nDONE\n"),
        ("BOARD\n1,1,1\n", ""),
        (&full, "DONE\n"),
    ] {
        let mut manager = Manager::started();
        manager.ask(&board("YXBOARD", "a1b1"));
        manager.send(before);
        manager.protocol.input_lost();
        manager.protocol.input_lost();
        manager.send(after);
        assert_eq!(manager.settle(), LOST, "{before}");
        assert_eq!(manager.take_stones(), points("a1b1"));
        assert_eq!(manager.ask("DANCE"), "UNKNOWN command DANCE");
    }
}

#[test]
fn a_command_that_is_lost_again_is_reported_again() {
    let mut manager = Manager::started();
    for _ in 0..2 {
        manager.send("BOARD\n1,1,1\n");
        manager.protocol.input_lost();
        assert!(manager.settle().starts_with("ERROR input was lost"));
    }
    point(&manager.ask(&board("BOARD", QUIET)));
}
