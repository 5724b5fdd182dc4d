//! Records as programs and people write them, and the game that each must give.

use stackstone_engine::{Colour, Position, Rule};
use stackstone_records::{Cause, Decision, Format, MAX_BYTES, MAX_NESTING, Notice, Opened, Reader};

const GAME: &str = "h8i9c12j10";
const SGF: &str = "(;GM[4]SZ[15]\n;B[hh];W[ig]\n;B[cd];W[jf])\n";
const PSQ: &str = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\n3,4,7\n10,6,3\nAnn\nBo\n-1\n";
const REC: &str = "Ann\nBo\n7,12,0\n8,11,120\n2,8,7\n9,10,3\n";
const SAV: &str = "15\n15\n4\n7 7\n6 8\n3 2\n5 9\n";
const POS: &str = "h8 i9\nc12 j10\n";

fn open(bytes: impl AsRef<[u8]>) -> Opened {
    let text = String::from_utf8_lossy(bytes.as_ref());
    Reader::new().read(bytes.as_ref()).unwrap_or_else(|error| panic!("{error} in {text:?}"))
}

fn moves(bytes: impl AsRef<[u8]>) -> String {
    let game = open(bytes).record.game;
    game.moves().map(|point| point.map_or("-".into(), |point| point.to_string())).collect()
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    Reader::new().read(bytes.as_ref()).expect_err("a broken record was read").to_string()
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
                assert_eq!(moves(utf16(form, u16::to_le_bytes)), GAME, "{form:?}");
                assert_eq!(moves(utf16(form, u16::to_be_bytes)), GAME, "{form:?}");
            }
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
        ("\u{89}PNG\r\n\u{1a}\n\0\0\0\rIHDR", unknown),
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
    assert_eq!(refusal(vec![b' '; MAX_BYTES + 1]), "a record may be at most 16 MiB");
}

#[test]
fn several_games_and_variations_are_reported() {
    let opened = open("(;B[hh](;W[ig](;B[aa])(;B[hh]))(;W[zz]))\nnext:\n(;B[aa])(;B[bb];W[");
    assert_eq!(opened.record.write(Format::Pos).text, "h8i9a15\n");
    assert_eq!(opened.notices, [Notice::Games(3), Notice::Variations(2)]);
    assert!(opened.partial);
    for one in [SGF, PSQ, REC, SAV, "h8i9c12j10\n", "Game\n1. h8 i9\n2. c12 j10\n"] {
        let opened = open(one.repeat(2));
        assert_eq!(opened.record.game, open(one).record.game);
        assert!(opened.partial && opened.notices == [Notice::Games(2)], "{one}");
    }
    assert!(!open(SGF).partial && !open(POS).partial);
    assert!(open("(;DT[2024-05-01];B[hh])").partial);
    assert_eq!(open("Opening D4, second try\nh8i9").notices, [Notice::SkippedLine(1)]);
}

#[test]
fn sgf_holds_set_ups_passes_and_results() {
    let game = open("(;SZ[9]AB[aa:bb]AW[ii]AE[ab];W[ee])").record.game;
    assert_eq!(
        (game.start_position().stone_count(), game.start_position().to_move()),
        (4, Colour::White)
    );
    assert_eq!(game.start_position().stone("i1".parse().unwrap()), Some(Colour::White));
    assert_eq!(open("(;AB[hh])").record.game.position().to_move(), Colour::White);
    assert_eq!(open("(;AB[hh]PL[B])").record.game.position().to_move(), Colour::Black);
    assert_eq!(moves("(;B[hh];W[];B[ig];B[aa];W[tt])"), "h8-i9-a15-");
    assert_eq!(moves("(;B[tt]SZ[20])"), "t1");
    assert_eq!(moves("(GM[4];Black[hh];W[i9])"), "h8i9");

    let late = open("(;B[hh];W[ig];AB[aa];W[bb])");
    assert_eq!(late.notices, [Notice::LateSetUp(2)]);
    assert_eq!(late.record.game.position().stone_count(), 4);

    let record = open("(;RE[W+Resign]C[game];C[first]B[hh])").record;
    assert_eq!(record.decision, Some(Decision::Resignation(Colour::White)));
    assert_eq!(record.comments, [(0, "game".into()), (1, "first".into())].into());
}

#[test]
fn rules_and_sizes_come_from_the_user_the_record_or_the_open_game() {
    let board = |reader: Reader, text: &str| {
        let opened = reader.read(text.as_bytes()).unwrap();
        let position = opened.record.game.position();
        (position.rule(), position.size(), opened.notices)
    };
    let asked = Reader::new().rule(Some(Rule::Caro)).size(Some(19));
    let pasting = Reader::new().like(&Position::new(Rule::Standard, 17).unwrap());
    assert_eq!(board(asked, "(;RU[4]SZ[15])"), (Rule::Caro, 15, vec![Notice::OwnSize(15)]));
    assert_eq!(board(asked, "s19"), (Rule::Caro, 19, vec![]));
    assert_eq!(board(pasting, "(;RU[4]SZ[15])"), (Rule::Renju, 15, vec![]));
    assert_eq!(board(pasting, "q17"), (Rule::Standard, 17, vec![]));
    assert_eq!(board(pasting, REC), (Rule::Standard, 20, vec![]));
    let unknown = vec![Notice::UnknownRule("Japanese".into())];
    assert_eq!(board(Reader::new(), "(;RU[Japanese])"), (Rule::Freestyle, 15, unknown));
}

#[test]
fn psq_names_go_to_the_right_colours() {
    let five = "1,1,0\n1,2,0\n2,1,0\n2,2,0\n3,1,0\n3,2,0\n4,1,0\n4,2,0\n5,1,0\n";
    let read = |began: u8, moves: &str, end: &str| {
        open(format!("Piskvorky 15x15, 11:11, {began}\n{moves}Ann\nBo\n{end}")).record
    };
    assert_eq!(read(0, five, "0").black, "Ann");
    assert_eq!(read(1, five, "0").black, "Bo");
    assert_eq!(read(0, five, "-1\n1,Standard").black, "Ann");
    let judged = read(1, five, "-1\n2,Renju");
    assert_eq!((&*judged.black, judged.game.position().rule()), ("Ann", Rule::Renju));
}

#[test]
fn the_judge_lists_black_first_and_counts_its_verdict_from_the_opening() {
    let read = |opening: usize, moves: usize, verdict: u8| {
        let row = |at| format!("{},{},{}\n", at + 1, at % 2 + 1, if at < opening { 0 } else { 5 });
        let rows: String = (0..moves).map(row).collect();
        let opened = open(format!("Piskvorky 15x15, 11:11, 0\n{rows}Ann\nBo\n-1\n{verdict},Caro"));
        assert_eq!((&*opened.record.black, &*opened.record.white), ("Ann", "Bo"));
        (opened.record.decision, opened.notices)
    };
    let win = |colour| (Some(Decision::Win(colour)), vec![]);
    assert_eq!(read(3, 4, 1), win(Colour::White));
    assert_eq!(read(3, 5, 2), win(Colour::Black));
    assert_eq!(read(4, 5, 1), win(Colour::Black));
    assert_eq!(read(4, 6, 2), win(Colour::White));
    assert_eq!(read(3, 6, 0), (Some(Decision::Draw), vec![]));
    assert_eq!(read(4, 6, 1), (None, vec![Notice::UnknownResult("1,Caro".into())]));
}

#[test]
fn an_argument_is_a_file_or_a_pos_string() {
    let path = format!("{}/argument.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, SGF).unwrap();
    let read = |argument: &str| Reader::new().read_argument(argument);
    assert_eq!(read(&path).unwrap().record, read(GAME).unwrap().record);
    assert_eq!(read("").unwrap().record.game.moves().len(), 0);
    for missing in ["game.sgf", "a1/b2", "h8.psq", env!("CARGO_TARGET_TMPDIR")] {
        assert!(matches!(read(missing).unwrap_err().cause, Cause::Io(_)), "{missing}");
    }
    assert!(matches!(read("h8i").unwrap_err().cause, Cause::NotAMove(_)));
}
