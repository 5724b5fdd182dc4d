//! Records as programs and people write them, and the game that each must give.

use stackstone_engine::{Colour, Game, Rule};
use stackstone_records::{
    Collection, Decision, Error, Info, MAX_BYTES, MAX_NESTING, NodeId, Notice, Reader, Tree,
};

const GAME: &str = "h8i9c12j10";
const SGF: &str = "(;GM[4]SZ[15]\n;B[hh];W[ig]\n;B[cd];W[jf])\n";
const PSQ: &str = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\n3,4,7\n10,6,3\nAnn\nBo\n-1\n";
const REC: &str = "Ann\nBo\n7,12,0\n8,11,120\n2,8,7\n9,10,3\n";
const SAV: &str = "15\n15\n4\n7 7\n6 8\n3 2\n5 9\n";
const POS: &str = "h8 i9\nc12 j10\n";

/// The first game, and its main line.
fn read(bytes: &[u8]) -> Result<(Collection, Game), Error> {
    let collection = Reader::new().game(Some(1)).read_trees(bytes)?;
    let game = collection.games[0].game(collection.games[0].end())?;
    Ok((collection, game))
}

fn both(bytes: impl AsRef<[u8]>) -> (Collection, Game) {
    let text = String::from_utf8_lossy(bytes.as_ref());
    read(bytes.as_ref()).unwrap_or_else(|error| panic!("{error} in {text:?}"))
}

fn open(bytes: impl AsRef<[u8]>) -> Collection {
    both(bytes).0
}

fn tree(bytes: impl AsRef<[u8]>) -> Tree {
    open(bytes).games.remove(0)
}

fn game(bytes: impl AsRef<[u8]>) -> Game {
    both(bytes).1
}

fn moves(bytes: impl AsRef<[u8]>) -> String {
    game(bytes).moves().map(|point| point.map_or("-".into(), |point| point.to_string())).collect()
}

fn comments(tree: &Tree) -> Vec<String> {
    tree.line(NodeId::ROOT).map(|node| tree.comment(node).into()).collect()
}

fn names(tree: &Tree) -> [String; 2] {
    [Info::Black, Info::White].map(|side| tree.info(side))
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    read(bytes.as_ref()).expect_err("a broken record was read").to_string()
}

fn gbk(text: &str) -> Vec<u8> {
    encoding_rs::GBK.encode(text).0.into_owned()
}

#[test]
fn the_way_a_file_is_typed_or_saved_makes_no_difference() {
    for plain in [SGF, PSQ, REC, SAV, POS] {
        let titles = [
            "Club night",
            "Round 3: Ann (B) v Bo; 2024-05-01",
            "第三局",
            "12 5 2024",
            "15x15 renju",
            "===",
        ];
        let typed = [
            plain.to_owned(),
            plain.replace('\n', "\r\n"),
            plain.replace('\n', "\r"),
            plain.replace('\n', "\n\n \t\n"),
            plain.replace('\n', " \n  "),
            plain.replace('\n', ",,\n"),
            plain.replace(',', " , "),
            plain.replace(',', "\t"),
            plain.replace(',', ";"),
            plain.replace(',', "，"),
            plain.replace(' ', ", "),
            plain.replace(' ', "\u{a0}"),
            plain.replace('[', " [ "),
            plain.to_uppercase(),
            plain.to_lowercase(),
            plain.trim_end().to_owned(),
            format!("{plain}\u{1a}"),
        ];
        for text in typed.into_iter().chain(titles.map(|title| format!("{title}\n\n{plain}"))) {
            let marked = format!("\u{feff}{text}");
            let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
                text.encode_utf16().flat_map(order).collect()
            };
            for form in [&text, &marked] {
                assert_eq!(moves(form), GAME, "{form:?}");
            }
            assert_eq!(moves(utf16(&marked, u16::to_le_bytes)), GAME, "{text:?}");
            assert_eq!(moves(utf16(&marked, u16::to_be_bytes)), GAME, "{text:?}");
        }
        assert_eq!(moves(gbk(&format!("第三局\n{plain}"))), GAME);
    }
}

#[test]
fn move_numbers_make_no_difference() {
    for text in [
        "1. h8 2. i9 3. c12 4. j10",
        "1.h8 i9 2.c12 j10 1-0",
        "1) H8, 2) I9, 3) C12, 4) J10",
        "1 h8\n2 i9\n3 c12\n4 j10\nBlack resigns",
        "1、Ｈ８ 2、Ｉ９ 3、Ｃ１２ 4、Ｊ１０",
        "h 8 - i 9 - c 12 - j 10",
        "move,point\n1,h8\n2,i9\n3,c12\n4,j10",
        "Piskvorky 15x15, 0:0, 0\n1. 8,8,0\n2. 9,7\n3,3,4,0\n4) 10,6,0\n",
        "15\n15\n4\n1. 7 7\n2. 6 8\n3 3 2\n4: 5 9\n",
    ] {
        assert_eq!(moves(text), GAME, "{text}");
    }
}

#[test]
fn colours_remarks_and_results_make_no_difference() {
    for text in [
        "1. Black h8\n2. White i9\n3. Black c12\n4. White j10",
        "Black: H8, White: I9, Black: C12, White: J10",
        "1. B h8 W i9\n2. B c12 W j10",
        "move,point,colour\n1,h8,black\n2,i9,white\n3,c12,black\n4,j10,white",
        "move,column,row\n1,h,8\n2,i,9\n3,c,12\n4,j,10",
        "| # | Black | White |\n|---|---|---|\n| 1 | h8 | i9 |\n| 2 | c12 | j10 |",
        "Move 1: Black plays h8\nMove 2: White plays i9\nMove 3: Black plays c12\nMove 4: j10",
        "1.黑H8 2.白I9 3.黑C12 4.白J10 黑胜",
        "第1手：黑H8\n第2手白I9\n第3手 黑棋 C12\n第4手（好棋）J10",
        "1. h8 - the usual start\n2. i9 good\n3. c12\n4. j10",
        "point,move\nh8,1\ni9,2\nc12,3\nj10,4",
        "●h8 ○i9 ●c12 ○j10",
        "Moves: h8_i9_c12_j10",
        "h8/i9/c12/j10",
        "h8 -> i9 → c12 … j10",
        "h8(1) i9(2) c12(3) j10(4)",
        "(h8, i9) (c12, j10)",
        "[\"h8\", \"i9\", \"c12\", \"j10\"]",
        "1. h8! i9?! 2. c12?? j10 White wins.",
        "1. h8 (not a1 (nor b2), which loses) i9 {the 5th try} 2. c12 [0.5 s] j10 # so far",
        "1. h8 i9 (1... g7 2. f6) 2. c12 j10",
        "h8 i9\n(a long think)\n// and another\nc12 j10",
        "1. h8\n2. i9\nNow it gets odd\n3. c12\n4. j10",
        "[Event \"Club\"]\n[Black \"Ann\"]\n\n1. h8 i9 2. c12 j10 *",
        "Ann\nBo\n7,12,0\n8,11,120\n2,8,7\n9,10,3\n15\n",
    ] {
        assert_eq!(moves(text), GAME, "{text}");
    }
    assert_eq!(moves("h8 pass i9\nPass\nj10"), "h8-i9-j10");
    let tree = tree("1. h8 (The Usual) i9, Bo's Reply\n0-1");
    assert_eq!(comments(&tree), ["", "The Usual", "Bo's Reply\n0-1"]);
    assert_eq!(tree.result(), Some(Decision::Win(Colour::White)));
}

#[test]
fn what_may_be_read_two_ways_gets_a_message() {
    let table = "a table of numbers does not show";
    for (text, message) in [
        ("Black: h8 c12\nWhite: i9 j10", "line 1, move 2: it is not Black's turn"),
        ("1. White h8", "line 1, move 1: it is not White's turn"),
        ("Black h8\nBlack i9", "line 2, move 2: it is not Black's turn"),
        ("My game\nmove,x,y\n1,8,8\n2,9,9", table),
        ("My game\nRow;Col\n8;8\n9;9", table),
        ("My game\nagainst Bo\n1,8,8\n2,9,9", table),
        ("1. Blakc h8\n2. White i9", "line 1, move 1: \"blakc\" is not a move"),
        ("1. h8 oops\n2. c12 j10\n3. a1 b2", "line 3"),
        ("1. h8\nj1o\n3. c12", "line 2"),
        ("1. h8\n2. oops\n3. c12", "line 2"),
        ("1. h8\n2. i9\noops\n4. c12", "line 3"),
    ] {
        assert!(refusal(text).contains(message), "{text}: {}", refusal(text));
    }
    for (text, notice) in [
        ("h8 i9 j10\n\ng7 f6 e5", Notice::JoinedLines(3)),
        ("Game 1\nh8 i9 j10\nGame 2\ng7 f6 e5", Notice::Games(2)),
        ("h8 i9 (j10) k11", Notice::BracketedMoves(1)),
        ("Ann\nBo\n7,7,0\n9", Notice::TrailingText(4)),
        ("(;B[hh]C[oops;W[ig];B[aa])", Notice::SwallowedMove(1)),
        ("(;B[hh])\nThe end", Notice::TrailingText(2)),
        ("(;RE[maybe])", Notice::UnknownResult("maybe".into())),
    ] {
        assert_eq!(open(text).notices, [notice], "{text}");
    }
}

#[test]
fn no_slip_in_sgf_drops_a_move_unsaid() {
    let sound = "(;SZ[15]PB[Ann];B[hh]C[see this];W[ii]LB[aa:x](;B[jj];W[kk])(;B[ll]))";
    let moves = |text: &str| {
        let collection = Reader::new().read_trees(text.as_bytes()).ok()?;
        let game = &collection.games[0];
        let played = game.walk(NodeId::ROOT).filter_map(|node| game.move_at(node)?.point).count();
        let replays = game.walk(NodeId::ROOT).all(|node| game.game(node).is_ok());
        (collection.notices.is_empty() && collection.games.len() == 1 && replays).then_some(played)
    };
    assert_eq!(moves(sound), Some(5));
    for at in 0..sound.len() {
        let (before, after) = sound.split_at(at);
        let added = ["(", ")", "[", "]", ";", "\\"].map(|sign| format!("{before}{sign}{after}"));
        let dropped =
            after.strip_prefix(['(', ')', '[', ']', ';']).map(|it| before.to_owned() + it);
        for text in added.into_iter().chain(dropped) {
            assert!(moves(&text).is_none_or(|played| played == 5), "{text}");
        }
    }
}

#[test]
fn results_and_rules_are_read_as_other_programs_spell_them() {
    use Colour::{Black, White};
    for (texts, decision) in [
        (&["1-0", "B+", "B+1", "b", "Black wins", "1:0", "黑胜"][..], Some(Decision::Win(Black))),
        (&["0-1", "W+5.5", "W+F", "白胜"], Some(Decision::Win(White))),
        (&["B+Draw", "W+draw", "0", "Draw", "1/2-1/2", "½-½", "和棋"], Some(Decision::Draw)),
        (&["B+R", "B+Resign", "White resigns"], Some(Decision::Resignation(Black))),
        (&["W+T", "W+Time"], Some(Decision::Time(White))),
        (&["W+Foul"], Some(Decision::Foul(White))),
        (&["Void", "?", ""], None),
    ] {
        for text in texts {
            let opened = open(format!("(;RE[{text}];B[hh])"));
            assert_eq!((opened.games[0].result(), opened.notices), (decision, vec![]), "{text}");
        }
    }
    for (names, rule) in [
        (
            &["Soosorv-8", "Soosõrv-8", "索索夫-8", "taraguchi10", "RIF", "Sakata", "4"][..],
            Rule::Renju,
        ),
        (&["Gomoku", "Swap2", "Gomoku Pro", "1"], Rule::Standard),
        (&["Freestyle Gomoku", "Swap After First Move", "无禁手", "0"], Rule::Freestyle),
    ] {
        for name in names {
            let opened = open(format!("(;RU[{name}]5A[ig];B[hh])"));
            assert_eq!((opened.games[0].rule(), opened.notices), (rule, vec![]), "{name}");
        }
    }
}

#[test]
fn a_broken_record_is_refused_with_its_cause_and_place() {
    let psq = |rest: &str| format!("Piskvorky 15x15, 0:0, 0\n8,8,0\n{rest}");
    let size = "the board must be square and of size 5 to 22, not";
    let unknown = "this is not SGF, psq, rec, sav or a pos string such as h8i9";
    let unclosed = "the record is cut short: a bracket is never closed";
    for (text, message) in [
        ("h8i9h8", "line 1, move 3: h8 is occupied"),
        ("h8\ni9\nh8", "line 3, move 3: h8 is occupied"),
        ("h8q16", "line 1, move 2: q16 is off the 15x15 board"),
        ("h8i0", "line 1, move 2: i0 is off the 15x15 board"),
        ("h8i", "line 1, move 2: \"i\" is not a move"),
        ("h8 9 j10", "line 1, move 2: \"9\" is not a move"),
        ("hh8\ni9\nj10", "line 1, move 1: \"hh8\" is not a move"),
        ("h8 oops\ni9", "line 1, move 2: \"oops\" is not a move"),
        ("h8\noops\ni9", "line 2, move 2: \"oops\" is not a move"),
        ("h8\n10", "line 2, move 2: \"10\" is not a move"),
        (&psq("9,x,0\n7,7,0\n"), "line 3, move 2: \"9,x,0\" is not a move"),
        (&psq("9,x,0\nAnn\nBo\n-1"), "line 3, move 2: \"9,x,0\" is not a move"),
        (&psq("9,"), "line 3, move 2: \"9\" is not a move"),
        (&psq("0,3,0"), "line 3, move 2: 0,3 is off the 15x15 board"),
        ("Piskvorky 20x15, 0:0, 0", &format!("line 1: {size} \"20x15\"")),
        ("8,8,0\n9,7,0\n", unknown),
        ("Notes\nPiskvorki 15x15, 0:0, 0\n8,8,0\n9,7,0\n", unknown),
        ("15\n15\n3\n7 7\n", "line 3: the record says that it has 3 moves, but has 1"),
        ("(;SZ[25];B[hh])", &format!("line 1: {size} \"25\"")),
        ("(;B[hh]\n;W[hh])", "line 2, move 2: h8 is occupied"),
        ("(;B[hh];W[zz])", "line 1, move 2: zz is off the 15x15 board"),
        ("(;B[h])", "line 1, move 1: \"h\" is not a move"),
        ("(;B[hh]\n;W[ig]\n", &format!("line 2: {unclosed}")),
        ("(;B[hh]\nC[no end", &format!("line 2: {unclosed}")),
        ("(;B[hh];W ig])", "line 1: \"W ig])\" has no place in SGF"),
        (&format!("(;{})", ";B[]".repeat(300)), "line 1, move 288: the game has too many passes"),
        (" \n", "the record is empty"),
        ("Dear Ann,\nsee you soon.", unknown),
        (
            "\u{89}PNG\r\n\u{1a}\n\0\0\0\rIHDR",
            "this is no record, or is UTF-16 with no byte-order mark: name the encoding then",
        ),
    ] {
        assert_eq!(refusal(text), message, "{text}");
    }
    let shown = refusal(format!("h8 \u{1b}[2J{}", "?".repeat(1000)));
    assert!(shown.len() < 80 && !shown.contains(char::is_control), "{shown}");
}

#[test]
fn the_limits_are_exact() {
    let nested = |depth| format!("{}B[hh]{}", "(;".repeat(depth), ")".repeat(depth));
    assert_eq!(moves(nested(MAX_NESTING)), "h8");
    assert_eq!(refusal(nested(MAX_NESTING + 1)), "line 1: variations may nest at most 1000 deep");
    let list = |lines: usize| "h8\n".to_owned() + &"so\n".repeat(lines - 1);
    assert_eq!(moves(list(10_000)), "h8");
    assert_eq!(refusal(list(10_001)), "line 10001: a game may have at most 10000 lines");
    assert_eq!(refusal(vec![0; MAX_BYTES + 1]), "a record may be at most 512 MiB");
}

#[test]
fn several_games_are_reported() {
    let three = "(;B[hh](;W[ig](;B[aa])(;B[hh]))(;W[zz]))\nnext:\n(;B[aa])(;B[bb];W[";
    assert_eq!((&*moves(three), open(three).notices), ("h8i9a15", vec![Notice::Games(3)]));
    for one in [SGF, PSQ, REC, SAV, "h8i9c12j10\n", "Game\n1. h8 i9\n2. c12 j10\n"] {
        let opened = open(one.repeat(2));
        assert_eq!(game(one.repeat(2)), game(one));
        assert!(opened.partial && opened.notices[0] == Notice::Games(2), "{one}");
    }
    assert!(!open(SGF).partial && !open(POS).partial);
    assert_eq!(open("Opening D4, second try\nh8i9").notices, [Notice::SkippedLine(1)]);
}

#[test]
fn sgf_holds_set_ups_passes_and_results() {
    let start = game("(;SZ[9]AB[aa:bb]AW[ii]AE[ab];W[ee])").start_position();
    assert_eq!((start.stone_count(), start.to_move()), (4, Colour::White));
    assert_eq!(start.stone("i1".parse().unwrap()), Some(Colour::White));
    assert_eq!(game("(;AB[hh])").position().to_move(), Colour::White);
    assert_eq!(game("(;AB[hh]PL[B])").position().to_move(), Colour::Black);
    assert_eq!(moves("(;B[hh];W[];B[ig];B[aa];W[tt])"), "h8-i9-a15-");
    assert_eq!(moves("(;B[tt]SZ[20])"), "t1");
    assert_eq!(moves("(GM[4];Black[hh];W[i9])"), "h8i9");

    let late = game("(;B[hh];W[ig];AB[aa];W[bb])");
    assert_eq!((late.position().stone_count(), late.moves().len()), (4, 1));

    let tree = tree("(;RE[W+Resign]C[game];C[first]B[hh])");
    assert_eq!(tree.result(), Some(Decision::Resignation(Colour::White)));
    assert_eq!(comments(&tree), ["game", "first"]);
}

#[test]
fn rules_and_sizes_come_from_the_user_or_the_record() {
    let board = |reader: Reader, text: &str| {
        let opened = reader.read_trees(text.as_bytes()).unwrap();
        (opened.games[0].rule(), opened.games[0].size(), opened.notices)
    };
    let asked = Reader::new().rule(Some(Rule::Caro)).size(Some(19));
    assert_eq!(board(asked, "(;RU[4]SZ[15])"), (Rule::Caro, 15, vec![Notice::OwnSize(15)]));
    assert_eq!(board(asked, "s19"), (Rule::Caro, 19, vec![]));
    assert_eq!(board(Reader::new(), "(;RU[4]SZ[15])"), (Rule::Renju, 15, vec![]));
    assert_eq!(board(Reader::new(), REC), (Rule::Freestyle, 20, vec![Notice::ThinkTimes]));
    let unknown = vec![Notice::UnknownRule("Japanese".into())];
    assert_eq!(board(Reader::new(), "(;RU[Japanese])"), (Rule::Freestyle, 15, unknown));
}

#[test]
fn psq_names_go_to_the_right_colours() {
    let five = "1,1,0\n1,2,0\n2,1,0\n2,2,0\n3,1,0\n3,2,0\n4,1,0\n4,2,0\n5,1,0\n";
    let read = |began: u8, moves: &str, end: &str| {
        tree(format!("Piskvorky 15x15, 11:11, {began}\n{moves}Ann\nBo\n{end}"))
    };
    assert_eq!(names(&read(0, five, "0")), ["Ann", "Bo"]);
    assert_eq!(names(&read(1, five, "0")), ["Bo", "Ann"]);
    assert_eq!(names(&read(0, five, "-1\n1,Standard")), ["Ann", "Bo"]);
    let judged = read(1, five, "-1\n2,Renju");
    assert_eq!((&*judged.info(Info::Black), judged.rule()), ("Ann", Rule::Renju));
}

#[test]
fn the_judge_lists_black_first_and_counts_its_verdict_from_the_opening() {
    let read = |opening: usize, moves: usize, verdict: u8| {
        let row = |at| format!("{},{},{}\n", at + 1, at % 2 + 1, if at < opening { 0 } else { 5 });
        let rows: String = (0..moves).map(row).collect();
        let opened = open(format!("Piskvorky 15x15, 11:11, 0\n{rows}Ann\nBo\n-1\n{verdict},Caro"));
        assert_eq!(names(&opened.games[0]), ["Ann", "Bo"]);
        assert_eq!(opened.notices[0], Notice::ThinkTimes);
        (opened.games[0].result(), opened.notices[1..].to_vec())
    };
    let win = |colour| (Some(Decision::Win(colour)), vec![]);
    assert_eq!(read(3, 4, 1), win(Colour::White));
    assert_eq!(read(3, 5, 2), win(Colour::Black));
    assert_eq!(read(4, 5, 1), win(Colour::Black));
    assert_eq!(read(4, 6, 2), win(Colour::White));
    assert_eq!(read(3, 6, 0), (Some(Decision::Draw), vec![]));
    assert_eq!(read(4, 6, 1), (None, vec![Notice::UnsureVerdict("1,Caro".into())]));
}

#[test]
fn a_refereed_game_may_end_in_the_illegal_move_that_lost_it() {
    let rows = "8,8,0\n9,7,0\n8,10,0\n7,7,900\n";
    let psq =
        |last: &str, end: &str| format!("Piskvorky 15x15, 11:11, 0\n{rows}{last}\nA\nB\n{end}");
    for text in [
        psq("7,7,650", "-1\n1,Renju"),
        psq("0,0,650", "-1\n1,Renju"),
        psq("16,-3,650", "-2"),
        format!("A\nB\n{rows}7,7,650\n3"),
    ] {
        let (opened, game) = both(&text);
        let result = Some(Decision::Win(Colour::White));
        assert_eq!((game.moves().len(), opened.games[0].result()), (4, result), "{text}");
        assert!(matches!(opened.notices[..], [_, Notice::IllegalEnd(_)]), "{text}");
    }
    for damaged in [psq("7,7,650", "-1"), psq("7,7,650\n1,1,5", "-1\n1,Renju")] {
        assert_eq!(refusal(damaged), "line 6, move 5: g9 is occupied");
    }
}

#[test]
fn a_rule_is_taken_from_wherever_a_record_states_it_and_is_never_made_up() {
    for (text, rule) in [
        ("(;GM[5]GN[Bert-Anna(B) : RIF rule]SZ[15];B[hh])", Some(Rule::Renju)),
        ("(;GN[Bert-Anna : RIF rule]RU[Caro];B[hh])", Some(Rule::Caro)),
        ("(;GN[Renju: the rule];B[hh])", None),
        ("(;RU[basicruleSTANDARDvcnruleNOVCfirstpasswin0];B[hh])", Some(Rule::Standard)),
        ("(;RU[basicruleRENJUvcnruleNOVC];B[hh])", Some(Rule::Renju)),
        ("(;RU[Japanese];B[hh])", None),
        ("h8\nRule: Renju", Some(Rule::Renju)),
        ("Position: h8\nRULE = standard", Some(Rule::Standard)),
        ("规则：有禁手\nh8", Some(Rule::Renju)),
        ("[Rule \"Renju\"]\n1. h8", Some(Rule::Renju)),
        ("My renju game\nh8", None),
    ] {
        assert_eq!(moves(text), "h8", "{text}");
        for tree in [tree(text), tree(tree(text).to_sgf())] {
            assert_eq!(tree.states_rule().then_some(tree.rule()), rule, "{text}");
        }
    }
    assert_eq!(tree("s19\nSize: 19x19").size(), 19);
    assert_eq!(
        refusal("Rule: renju\nh8\nRule: caro"),
        "line 3: a list may name only one rule and one size"
    );
    let six = "a1a3b1b3c1c3e1e3f1f3d1";
    assert_eq!(tree(six).result(), None);
    assert_eq!(
        tree(format!("{six}\nRule: freestyle")).result(),
        Some(Decision::Win(Colour::Black))
    );
}

#[test]
fn an_unknown_turn_is_left_to_the_stones() {
    let (opened, game) = both("(;PL[X]AB[ff][gf]AW[fg])");
    assert_eq!(opened.notices, [Notice::UnknownTurn("X".into())]);
    assert_eq!(game.position().to_move(), Colour::White);
}
