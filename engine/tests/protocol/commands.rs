//! Each command, in each form that a manager sends.

use stackstone_engine::{
    Engine, MonteCarlo, Point, Position, Protocol, Rule, Small, Status, TreeSearch,
};

use crate::manager::{Dice, Manager, QUIET, board, pair, point, points};

fn answer(rule: u8, pos: &str) -> String {
    let reply = Manager::started().ask(&format!("INFO rule {rule}\n{}", board("BOARD", pos)));
    point(&reply).to_string()
}

#[test]
fn about_is_one_line_with_nothing_before_it() {
    let about = Manager::new().ask("ABOUT");
    assert!(about.starts_with("name=\"Stackstone\", version=\"") && !about.contains('\n'));
}

#[test]
fn case_line_ends_blanks_and_unknown_keys_make_no_difference() {
    let mut manager = Manager::new();
    manager.send("info timeout_turn 50\r\n\r\n \t \r\nINFO no_such_key 7\r\n  start 15 15 \r\n");
    manager.send("INFO folder C:\\a b, c\\END\r\nINFO evaluate 3,4\r\nINFO\r\n");
    assert_eq!(manager.settle(), "OK");
    assert_ne!(point(&manager.ask("board\r\n7, 7 ,2\r\n\r\ndone\r")), point("7,7"));
}

#[test]
fn a_terminal_may_end_lines_with_carriage_returns_alone() {
    let mut manager = Manager::new();
    manager.send("start 15\rrestart\r");
    assert_eq!(manager.settle(), "OK\nOK");
}

#[test]
fn a_board_may_be_on_one_line_and_in_any_order() {
    let stones = "9,9,2 9,11,2 0,0,1 1,0,1 11,9,2 2,0,1 3,0,1 12,12,2";
    assert_eq!(Manager::started().ask(&format!("BOARD {stones} DONE")), "4,0");
    assert_eq!(Manager::started().ask(&format!("YXBOARD {stones}\nDONE\nTURN 14,14")), "4,0");
}

#[test]
fn a_board_replaces_the_position_and_may_be_empty() {
    let mut manager = Manager::started();
    manager.ask(&board("BOARD", QUIET));
    let first = point(&manager.ask("BOARD\nDONE"));
    assert_eq!(manager.take_stones(), [first]);
}

#[test]
fn start_restart_and_takeback_clear_stones() {
    let mut manager = Manager::started();
    assert_eq!(manager.ask("START 20"), "OK");
    let reply = manager.ask("TURN 19,19");
    assert_eq!(manager.ask(&format!("TAKEBACK {reply}\nTAKEBACK 19,19")), "OK\nOK");
    for command in ["RESTART", "START 20", "RECTSTART 20,20"] {
        point(&manager.ask("TURN 19,19"));
        assert_eq!(manager.ask(command), "OK");
        assert_eq!(manager.take_stones(), []);
    }
    assert_eq!(manager.ask("START 5"), "OK");
    let first = point(&manager.ask("BEGIN"));
    assert!(first.column() < 5 && first.row() < 5);
}

#[test]
fn play_imposes_the_engines_own_stone() {
    let mut manager = Manager::started();
    assert_eq!(manager.ask("YXBOARD 0,0,1 1,0,1 2,0,1 9,9,2 9,11,2 11,9,2 DONE\nPLAY 3,0"), "3,0");
    assert_eq!(manager.ask("TURN 12,12"), "4,0");
}

#[test]
fn each_rule_number_chooses_its_rule() {
    // Black can make six at f8, and White threatens five at e1.
    let overline = "c8a1d8b1e8c1g8d1h8o15";
    for (rule, best) in [(0, "f8"), (1, "e1"), (2, "e1"), (4, "e1"), (8, "f8"), (9, "e1")] {
        assert_eq!(answer(rule, overline), best, "rule {rule}");
    }
    // Black can make a five at h8 that White has closed at both ends.
    let enclosed = "d8c8e8i8f8a1g8b1o15c1o13d1";
    for (rule, best) in [(0, "h8"), (1, "h8"), (4, "h8"), (8, "e1"), (9, "e1")] {
        assert_eq!(answer(rule, enclosed), best, "rule {rule}");
    }
}

#[test]
fn the_rule_may_come_before_start() {
    let lines = format!("INFO rule 1\nSTART 15\n{}", board("BOARD", "c8a1d8b1e8c1g8d1h8o15"));
    assert_eq!(Manager::new().ask(&format!("INFO max_node 99\n{lines}")), "OK\n4,0");
}

#[test]
fn the_engine_is_black_only_where_the_stones_are_level() {
    // In renju six in a row wins for White alone.
    let stones = "2,7,1 3,7,1 4,7,1 6,7,1 7,7,1 0,0,2 1,0,2 2,0,2 3,0,2 14,14,2";
    let mut manager = Manager::started();
    assert_eq!(manager.ask(&format!("INFO rule 4\nBOARD {stones} DONE")), "4,0");
    assert_eq!(manager.ask(&format!("BOARD {stones} 14,10,2 DONE")), "5,7");
    assert_eq!(manager.ask(&format!("YXBOARD {stones} DONE\nTURN 14,10")), "5,7");
}

#[test]
fn it_blocks_a_four_when_already_lost() {
    assert_eq!(answer(0, "k3o1k4o3k5o5a1o7b1o9c1o11f9o13g9m1h9m13d1"), "e1");
}

#[test]
fn it_moves_when_the_only_block_is_a_foul() {
    let pos = "f8d4g8e5h6f6h7g7c3a15i9i11";
    let mut position = Position::new(Rule::Renju, 15).unwrap();
    points(pos).into_iter().for_each(|point| position.play(point).unwrap());
    assert!(position.foul("h8".parse().unwrap()).is_some());
    let reply = answer(4, pos).parse().unwrap();
    assert_eq!((position.stone(reply), position.foul(reply)), (None, None));
}

#[test]
fn it_plays_the_last_point_and_refuses_a_full_board() {
    let points = Position::new(Rule::Freestyle, 15).unwrap().points();
    let row = |at: Point| format!("{},{} ", pair(at), 1 + (at.column() / 2 + at.row()) % 2);
    let all_but_a1: String = points.skip(1).map(row).collect();
    let mut manager = Manager::started();
    assert_eq!(manager.ask(&format!("BOARD {all_but_a1} DONE")), "0,0");
    assert_eq!(manager.ask(&format!("BOARD 0,0,2 {all_but_a1} DONE")), "ERROR the board is full");
    assert_eq!(manager.ask("TAKEBACK 0,0\nTURN 0,0"), "OK\nERROR the board is full");
    assert_eq!(manager.ask("TAKEBACK 0,0"), "ERROR 0,0 has no stone");
}

#[test]
fn forbid_lists_blacks_fouls() {
    let mut manager = Manager::started();
    let double_three = board("YXBOARD", "c11a1d11o1e9a15e10o15");
    assert_eq!(manager.ask(&format!("{double_three}\nyxshowforbid")), "FORBID .");
    assert_eq!(manager.ask("INFO rule 2\nyxshowforbid"), "FORBID 0410.");
    // Black is the opponent here, and is to move once the engine has blocked the four.
    let blocked = manager.ask(&board("BOARD", "c11a1d11a8e9a15e10o15o1h1o2j15o3l15o4"));
    assert_eq!((&*blocked, &*manager.ask("yxshowforbid")), ("14,4", "FORBID 0410."));
}

#[test]
fn forbid_agrees_with_the_rules_in_crowded_positions() {
    let (mut manager, mut dice, mut fouls) = (Manager::started(), Dice(7), 0);
    manager.ask("INFO rule 4");
    for _ in 0..200 {
        let (mut position, mut pos) = (Position::new(Rule::Renju, 15).unwrap(), String::new());
        for ply in 0..20 + dice.below(16) {
            let side = if ply % 2 == 0 { 8 } else { 15 };
            let mut any = || Point::new(dice.below(side) as u8, dice.below(side) as u8);
            let vacant = std::iter::from_fn(&mut any).find(|&at| position.play(at).is_ok());
            pos += &vacant.unwrap().to_string();
        }
        let forbidden = position.points().filter(|&at| position.foul(at).is_some());
        let digits: String =
            forbidden.map(|at| format!("{:02}{:02}", at.column(), at.row())).collect();
        let reply = manager.ask(&format!("{}\nYXSHOWFORBID", board("YXBOARD", &pos)));
        assert_eq!(reply, format!("FORBID {digits}."), "{pos}");
        fouls += digits.len() / 4;
    }
    assert!(fouls > 100, "only {fouls} fouls were compared");
}

#[test]
fn nbest_gives_distinct_lines_and_then_plays_the_first() {
    for (mut manager, room) in [(Manager::new(), 4), (Manager::of(Engine::<Small>::new()), 3)] {
        manager.ask(&format!("START 15\nINFO max_node 5000\n{}", board("yxboard", QUIET)));
        let reply = manager.ask("yxnbest 4");
        let (messages, best) = reply.rsplit_once('\n').unwrap();
        let first_move = |line: &str| point(line.rsplit("| ").next()?.split(' ').next()?).into();
        let mut firsts: Vec<Point> = messages.lines().filter_map(first_move).collect();
        assert!(messages.starts_with("MESSAGE (1) ") && firsts[0] == point(best), "{reply}");
        firsts.sort();
        firsts.dedup();
        assert_eq!(firsts.len(), room, "{reply}");
        assert!(manager.take_stones().contains(&point(best)));
    }
}

#[test]
fn show_detail_adds_the_best_line_to_a_move() {
    let request =
        "INFO show_detail 1\nBOARD 0,0,1 1,0,1 2,0,1 3,0,1 9,9,2 9,11,2 11,9,2 7,7,2 DONE";
    let reply = Manager::started().ask(request);
    assert!(reply.starts_with("MESSAGE (1) win in 1 | 100.0% | depth "), "{reply}");
    assert!(reply.ends_with("| 4,0\n4,0"), "{reply}");
}

#[test]
fn other_yixin_commands_get_nothing_that_reads_as_a_move() {
    let mut manager = Manager::started();
    assert_eq!(manager.ask("yxstop\nyxhashclear"), "");
    assert_eq!(manager.ask("yxbalanceone 3"), "UNKNOWN command YXBALANCEONE");
}

#[test]
fn stop_gives_a_move_at_once_even_behind_other_commands() {
    for waiting in ["", "ABOUT\n", "RESTART\nTAKEBACK 1,1\n", &"INFO time_left 999999\n".repeat(20)]
    {
        let mut manager = Manager::started();
        manager.think();
        manager.send(format!("{waiting} yxstop \r\n"));
        assert_eq!(manager.poll(), Status::Busy);
        point(manager.settle().lines().next().unwrap());
        // The stop is used up.
        manager.think();
    }
}

#[test]
fn end_acts_at_once_even_behind_other_commands() {
    for waiting in ["", "ABOUT\nABOUT\n", "BOARD\n1,1,1\n"] {
        let mut manager = Manager::started();
        manager.think();
        manager.send(format!("{waiting}end\nABOUT\n"));
        assert_eq!((manager.poll(), &*manager.settle()), (Status::Ended, ""));
    }
}

#[test]
fn end_keeps_its_place_when_nothing_is_being_searched() {
    let mut manager = Manager::new();
    assert_eq!(manager.ask("START 15\nBOARD\n1,1,1\nEND\nRESTART"), "OK");
    assert_eq!(manager.poll(), Status::Ended);
}

#[test]
fn other_commands_wait_for_the_search() {
    let mut manager = Manager::started();
    manager.think();
    manager.send("ENDS\nE ND\nINFO folder END\nYXSTOP 1\nRESTART\n");
    assert!((0..100).all(|_| manager.poll() == Status::Thinking));
    let replies = manager.ask("YXSTOP");
    let starts: Vec<_> =
        replies.lines().skip(1).filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(starts, ["UNKNOWN", "UNKNOWN", "ERROR", "OK"]);
}

#[test]
fn a_move_that_was_asked_for_outlives_the_input() {
    let mut manager = Manager::started();
    manager.send(board("BOARD", QUIET));
    manager.protocol.end_of_input();
    point(&manager.settle());
    assert!(manager.now_ms > 80, "the search was cut short");
    assert_eq!(manager.poll(), Status::Ended);
}

#[test]
fn a_last_stop_or_end_needs_no_line_end() {
    for (last, moves) in [("YXSTOP", 1), ("END", 0)] {
        let mut manager = Manager::started();
        manager.think();
        manager.send(last);
        assert_eq!(manager.poll(), Status::Thinking);
        manager.protocol.end_of_input();
        assert_eq!(manager.settle().lines().count(), moves);
        assert!(manager.now_ms < 1_000);
    }
}

#[test]
fn the_teaching_players_speak_it_too() {
    for mut manager in [Manager::of(TreeSearch::classic()), Manager::of(MonteCarlo::new())] {
        manager.ask("START 15\nINFO timeout_turn 200\nINFO max_depth 100");
        assert_eq!(manager.ask(&board("BOARD", "a1h8b1h10c1k8d1")), "4,0");
    }
}

#[test]
fn a_new_protocol_is_all_zeros() {
    static NEW: Protocol<64> = Protocol::new();
    let start = (&raw const NEW).cast::<u8>();
    // SAFETY: the bytes are those of the static, whose padding the program's image fills in.
    let byte = |offset| unsafe { start.add(offset).read_volatile() };
    assert_eq!((0..size_of_val(&NEW)).find(|&offset| byte(offset) != 0), None);
}

#[test]
fn thread_num_is_passed_on_and_a_bad_one_changes_nothing() {
    let mut manager = Manager::started();
    for (value, threads) in [("0", 1), ("4", 4), ("many", 4), ("-1", 4), ("1000", 255)] {
        assert_eq!(manager.ask(&format!("INFO thread_num {value}")), "");
        assert_eq!(manager.protocol.threads(), threads);
    }
}

#[test]
fn there_is_a_position_to_ponder_only_while_the_opponent_is_to_move() {
    let mut manager = Manager::started();
    let mut stones_after = |lines: &str| {
        manager.ask(lines);
        manager.protocol.position_to_ponder().map(|position| position.stone_count())
    };
    assert_eq!(stones_after("BEGIN"), None);
    assert_eq!(stones_after("INFO pondering 1\nTURN 0,0"), Some(3));
    assert_eq!(stones_after("INFO time_left 9000"), Some(3));
    assert_eq!(stones_after("YXSHOWFORBID"), Some(3));
    assert_eq!(stones_after("TAKEBACK 0,0"), None);
    assert_eq!(stones_after("YXSHOWFORBID"), None);
    assert_eq!(stones_after("BOARD 1,1,1 2,1,1 3,1,1 4,1,1 DONE"), None, "the game is over");
    assert_eq!(stones_after("BOARD 1,1,2 DONE"), Some(2));
    assert_eq!(stones_after("YXSTOP"), None);
    assert_eq!(stones_after("INFO max_node 100\nBOARD 1,1,2 DONE"), None);
}
