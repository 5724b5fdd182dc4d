//! The conversations that Yixin-Board has with an engine.

use crate::{Brain, LONG_SEARCH};

/// As Yixin-Board starts an engine on Windows, with a limit that makes each answer repeatable.
fn opened() -> Brain {
    let mut brain = Brain::started(&["--force-utf8", "--seed", "0"]);
    brain.send("INFO rule 2\nINFO max_node 3000\nINFO usedatabase 1\nINFO caution_factor 3");
    brain.send("INFO max_depth 100");
    brain
}

fn list(points: &str) -> String {
    format!("\n{}\ndone", points.replace(' ', "\n"))
}

/// Sets up a game, in which the side to move is 1.
fn set_up(brain: &mut Brain, points: &str) {
    let count = points.split(' ').count();
    let stones =
        (0..).zip(points.split(' ')).map(|(at, xy)| format!("{xy},{}", 1 + (count - at) % 2));
    let stones = stones.collect::<Vec<_>>().join(" ");
    assert_eq!(brain.ask(&format!("start 15\nyxboard{}", list(&stones))), "OK");
}

/// Every line up to a move, and the move.
fn until_move(brain: &Brain) -> (Vec<String>, String) {
    let mut lines = Vec::new();
    loop {
        match brain.reply() {
            line if line.starts_with(char::is_numeric) => return (lines, line),
            line => lines.push(line),
        }
    }
}

fn assert_no_more(brain: &mut Brain) {
    assert!(brain.ask("ABOUT").starts_with("name="));
}

#[test]
fn a_turn_after_a_set_up_is_the_move_of_the_side_to_move() {
    let mut brain = opened();
    set_up(&mut brain, "7,7 0,0 8,7 0,14 9,7 6,7");
    assert_eq!(brain.ask("turn 10,7"), "11,7");
    set_up(&mut brain, "6,7 7,7 0,0 8,7 0,14 9,7 14,0");
    assert_eq!(brain.ask("yxshowforbid"), "FORBID .");
    assert_eq!(brain.ask("turn 10,7"), "11,7");
    // A manager whose own stone is the last still means its opponent's move.
    brain.send(&format!("yxboard{}", list("7,7,2 0,0,1 8,7,2 0,14,1 9,7,2 6,7,1")));
    assert_eq!(brain.ask("turn 10,7"), "11,7");
}

#[test]
fn it_shows_its_lines_and_answers_the_database_while_it_analyses() {
    let mut brain = opened();
    set_up(&mut brain, "7,7 7,8 7,5");
    brain.send(&format!("info show_detail 3\nINFO max_node -1\n{LONG_SEARCH}\nyxnbest 2"));
    while brain.reply() != "INFO DEPTH 4" {}
    brain.send(&format!("yxquerydatabaseallt{}", list("7,7 7,8 7,5")));
    while brain.reply() != "MESSAGE DATABASE REFRESH" {}
    assert_eq!(
        [brain.reply(), brain.reply()],
        ["MESSAGE DATABASE DONE", "MESSAGE DATABASE TEXT \"\""]
    );
    // A search that waits its turn does not hold up the stop.
    brain.send("yxbalanceone 0\nyxstop");
    let (lines, best) = until_move(&brain);
    for wanted in
        [&format!("MESSAGE REALTIME BEST {best}"), "INFO PV 1", "INFO NUMPV 2", "INFO PV DONE"]
    {
        assert!(lines.iter().any(|line| line == wanted), "{wanted}: {lines:?}");
    }
    assert!(until_move(&brain).0.is_empty());
    assert_no_more(&mut brain);
}

#[test]
fn a_command_with_a_list_or_a_file_gets_one_answer() {
    let mut brain = opened();
    for command in [
        format!("yxedittvddatabase 7 87 100 2{}", list("7,7 7,8")),
        format!("yxedittextdatabase \"one \\\" and\ndone\nend\ntwo\"{}", list("7,7")),
        format!("yxdeletedatabaseall nonwlrecursive{}", list("7,7")),
        "yxsetdatabase\r\nC:\\start 15\\end.db".into(),
        "yxhashload\nboard".into(),
        "yxsavedatabase".into(),
        format!("yxblock{}", list("7,7 h8 99,1")),
        format!("yxsoosorvstep2{}", list("7,7 7,7 8,8")),
        "yxswap2step3".into(),
        "yxforbid add 7".into(),
    ] {
        assert!(brain.ask(&command).starts_with("ERROR "), "{command}");
        assert_no_more(&mut brain);
    }
    brain.send("yxblock\n7,7\nEND");
    brain.assert_ends_in_silence();
}

#[test]
fn blocked_moves_are_not_played_until_they_are_freed() {
    let (mut brain, game) = (opened(), "7,7 8,8 9,7 8,6");
    let mut best_after = |commands: &str| {
        brain.send(commands);
        set_up(&mut brain, game);
        brain.send("yxnbest 1");
        until_move(&brain).1
    };
    let best = best_after("");
    let (point, path, spaced) =
        (list(&best), list(&format!("{game} {best}")), best.replace(',', " "));
    for (bar, free) in [
        (format!("yxblock{point}"), format!("yxblockundo{point}")),
        (format!("yxblock{point}"), "yxblockreset".into()),
        (format!("yxblockpath{path}"), format!("yxblockpathundo{path}")),
        (format!("yxblockpath{path}"), "yxblockpathreset".into()),
        (format!("yxforbid add {spaced} 0"), format!("yxforbid del {spaced} 0")),
    ] {
        assert_ne!(best_after(&bar), best, "{bar}");
        assert_eq!(best_after(&free), best, "{free}");
    }
    let elsewhere = list(&format!("7,7 8,8 9,7 1,1 {best}"));
    assert_eq!(best_after(&format!("yxblockpath{elsewhere}\nyxforbid add {spaced} 1")), best);
}

#[test]
fn search_defend_values_more_moves_than_the_engine_has_lines() {
    let mut brain = opened();
    let mut firsts = |game| {
        set_up(&mut brain, game);
        brain.send("info show_detail 2\ninfo max_depth 1\nyxsearchdefend");
        let (lines, _) = until_move(&brain);
        let firsts =
            lines.iter().filter_map(|it| it.strip_prefix("INFO BESTLINE ")?.split(' ').next());
        firsts.map(String::from).collect::<std::collections::HashSet<_>>()
    };
    assert!(firsts("7,7 8,8 9,7").len() > 200);
    let answers = firsts("7,7 0,0 8,7 0,14 9,7");
    assert!(
        answers.contains("6,7") && answers.contains("10,7") && answers.len() < 8,
        "{answers:?}"
    );
}

#[test]
fn play_goes_on_after_balanced_moves() {
    let mut brain = opened();
    for (command, count) in [("yxbalanceone 0", 1), ("yxbalancetwo -50", 2)] {
        set_up(&mut brain, "7,7 7,8 8,8");
        let moves = brain.ask(command);
        assert_eq!(moves.split(' ').count(), count);
        for point in moves.split(' ') {
            assert_eq!(brain.ask(&format!("turn {point}")), format!("ERROR {point} is occupied"));
        }
    }
}

#[test]
fn a_turn_after_any_search_is_the_move_of_the_side_to_move() {
    let mut brain = opened();
    brain.send("INFO rule 0\nINFO max_depth 3\nINFO show_detail 1");
    let searches = ["yxnbest 1", "yxsearchdefend", "yxbalanceone 0", "yxbalancetwo 0"];
    // Each side has an open four, so whoever the engine is, its own row tells.
    for (game, fives) in [
        ("5,7 5,11 6,7 6,11 7,7 7,11 8,7 8,11", [["4,7", "9,7"], ["4,11", "9,11"]]),
        ("0,0 5,7 5,11 6,7 6,11 7,7 7,11 8,7 8,11", [["4,7", "9,7"], ["4,11", "9,11"]]),
    ] {
        for search in searches {
            brain.send(&format!("yxblock{}", list(&fives.concat().join(" "))));
            set_up(&mut brain, game);
            brain.send(search);
            let moves = until_move(&brain).1;
            brain.send("yxblockreset\nturn 14,14");
            let five = until_move(&brain).1;
            let side = 1 - moves.split(' ').count() % 2;
            assert!(fives[side].contains(&&*five), "{search} gave {moves}, and then {five}");
        }
    }
}

#[test]
fn it_makes_five_with_the_four_that_search_defend_gave_it() {
    let mut brain = Brain::started(&[]);
    brain.send("INFO max_node 20000\nINFO max_depth 3\nINFO show_detail 1");
    brain.send("YXBOARD 5,7,1 0,0,2 6,7,1 5,0,2 7,7,1 10,0,2 DONE\nYXSEARCHDEFEND\nTURN 0,3");
    until_move(&brain);
    assert!(until_move(&brain).0[0].starts_with("MESSAGE (1) win in 1 "));
}

#[test]
fn it_tells_its_limits_and_is_not_ended_or_stopped_by_a_comment() {
    let mut brain = opened();
    assert!(brain.ask("yxshowinfo").starts_with("MESSAGE INFO MAX_THREAD_NUM "));
    assert_eq!(brain.reply(), "MESSAGE INFO MAX_HASH_SIZE 20");
    brain.send(&format!("INFO max_node -1\n{LONG_SEARCH}\n{}", crate::BOARD));
    for _ in 0..2 {
        assert!(brain.ask("yxedittextdatabase \"a\nend\nyxstop\n\"done").starts_with("ERROR"));
    }
    assert!(brain.ask("yxstop").contains(','));
}

#[test]
fn it_takes_each_step_of_swap2_and_soosorv() {
    let mut brain = opened();
    let stone =
        |line: String, head: &str| line.strip_prefix(head).expect(&line).replacen(' ', ",", 1);
    for name in ["SWAP2", "SOOSORV"] {
        brain.send(&format!("yx{name}step1"));
        let stones = [1, 2, 3].map(|at| stone(brain.reply(), &format!("MESSAGE {name} MOVE{at} ")));
        assert!(stones[0] != stones[2] && (name == "SWAP2" || stones[0] == "7,7"));
    }
    for (game, step, answer) in [
        ("7,7 0,0 7,8", 2, "SWAP1 YES"),
        ("0,0 7,7 14,14", 2, "SWAP1 NO"),
        ("7,7 0,0 7,8 0,14 8,8", 3, "SWAP2 YES"),
        ("0,0 7,7 14,14 7,8 0,14", 3, "SWAP2 NO"),
    ] {
        set_up(&mut brain, game);
        assert_eq!(brain.ask(&format!("yxswap2step{step}")), format!("MESSAGE SWAP2 {answer}"));
    }

    let mut step =
        |step: &str, game: &str| brain.ask(&format!("yxsoosorvstep{step}{}", list(game)));
    assert_eq!(step("2", "7,7 7,8 8,8"), "MESSAGE SOOSORV SWAP1 YES");
    let fourth = stone(step("3", "7,7 7,8 8,8"), "MESSAGE SOOSORV MOVE4 ");
    assert!(matches!(fourth.split_once(' ').unwrap().1.parse(), Ok(1..=8)));
    assert_eq!(step("4 1", "7,7 7,8 8,8 0,0"), "MESSAGE SOOSORV SWAP2 NO");
    assert_eq!(step("6", "7,7 7,8 8,8 0,0 6,6 14,0 9,7"), "MESSAGE SOOSORV MOVE5C 14 0");
    assert_eq!(step("5 3", "7,7 7,8 7,9 7,6"), "MESSAGE SOOSORV MOVE5 REFRESH");
    let offers = [(); 3].map(|()| stone(brain.reply(), "MESSAGE SOOSORV MOVE5 "));
    assert_eq!(brain.reply(), "MESSAGE SOOSORV MOVE5 DONE");
    let all = format!("7,7 7,8 7,9 7,6 {}", offers.join(" "));
    assert!(brain.ask(&format!("yxsoosorvstep6{}", list(&all))).contains("MOVE5C"));
}

#[test]
fn the_list_of_a_comment_starts_on_the_line_of_its_closing_quote() {
    let mut brain = opened();
    for rest in ["\"a\"done", "\"typed\n\"done", "\"\"done", "\"\\\"done\n\\\\\"7,7\ndone"] {
        assert!(brain.ask(&format!("yxedittextdatabase {rest}")).starts_with("ERROR "), "{rest}");
        assert_no_more(&mut brain);
    }
}

#[test]
fn the_database_is_empty_whatever_was_edited() {
    let (mut brain, game) = (opened(), list("7,7 6,7"));
    for edit in ["yxedittvddatabase 2 -1 5 0", "yxeditlabeldatabase 12,0 x"] {
        assert_eq!(brain.ask(&format!("{edit}{game}")), "ERROR Stackstone keeps no database");
    }
    assert_eq!(brain.ask(&format!("yxquerydatabaseone{game}")), "MESSAGE DATABASE ONE 0 0 0 0");
    assert_eq!(brain.ask(&format!("yxquerydatabasetext{game}")), "MESSAGE DATABASE TEXT \"\"");
    assert_no_more(&mut brain);
}

#[test]
fn offers_that_mirror_each_other_count_as_one() {
    let mut brain = opened();
    brain.send(&format!("yxsoosorvstep6{}", list("7,7 6,7 5,7 8,7 6,6 14,0 6,8 14,14")));
    // The GUI asks for the fouls before it has the answer.
    brain.send("yxshowforbid");
    for wanted in [
        "MESSAGE 6,8 mirrors 6,6, so they are one offer",
        "MESSAGE 14,14 mirrors 14,0, so they are one offer",
        "MESSAGE SOOSORV MOVE5C 14 0",
        "FORBID .",
    ] {
        assert_eq!(brain.reply(), wanted);
    }
}

#[test]
fn each_new_game_gets_an_opening_of_its_own_and_the_seed_settles_them() {
    let openings = || {
        let mut brain = opened();
        [(); 3].map(|()| [brain.ask("yxswap2step1"), brain.reply(), brain.reply()])
    };
    let first = openings();
    assert!(first[0] != first[1] && first[1] != first[2], "{first:?}");
    assert_eq!(first, openings());
}

#[test]
fn the_depth_that_it_sends_is_a_ceiling_for_every_player() {
    for player in ["modern", "alpha-beta"] {
        let mut brain = Brain::started(&["--player", player]);
        brain.send("INFO max_depth 225\nINFO max_node 3000");
        for command in ["yxbalanceone 0", "yxsearchdefend", "yxnbest 1"] {
            set_up(&mut brain, "7,7 0,0 8,7 0,14 9,7");
            let mut reply = brain.ask(command);
            while reply.starts_with("MESSAGE") {
                reply = brain.reply();
            }
            assert!(reply.starts_with(char::is_numeric), "{player}, {command}: {reply}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn it_ponders_on_after_the_questions_that_follow_a_move() {
    use std::{fs, thread, time::Duration};

    /// Clock ticks of processor time, which are far more than the questions take.
    const PONDERED: u64 = 20;
    let mut brain = opened();
    brain.send("INFO max_node 1000000000\nINFO timeout_turn 50\nINFO thread_num 2");
    let reply = brain.ask("INFO pondering 1\nturn 7,7");
    brain.send(&format!("yxquerydatabasetext{}", list(&format!("7,7 {reply}"))));
    assert!(brain.reply().starts_with("MESSAGE DATABASE"));
    assert_eq!(brain.ask("yxshowforbid"), "FORBID .");
    let ticks = || -> u64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", brain.child.id())).unwrap();
        stat.rsplit(')').next().unwrap().split_whitespace().nth(11).unwrap().parse().unwrap()
    };
    let before = ticks();
    assert!((0..600).any(|_| {
        thread::sleep(Duration::from_millis(50));
        ticks() > before + PONDERED
    }));
}
