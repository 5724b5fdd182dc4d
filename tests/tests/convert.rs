//! `stackstone-cli convert`, as a user runs it.

use std::{fs, path::Path, process::Command};

use stackstone_tests::{binary, scratch};

/// Whether it succeeded, its output, and its messages. `input` names its standard input's file.
fn convert(folder: &Path, args: &[&str], input: Option<&str>) -> (bool, String, String) {
    let mut command = Command::new(binary("stackstone-cli"));
    if let Some(name) = input {
        command.stdin(fs::File::open(folder.join(name)).unwrap());
    }
    command.env_remove("LANGUAGE").env("LC_ALL", "C");
    let output = command.arg("convert").args(args).current_dir(folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

#[test]
fn a_game_passes_through_every_format_whatever_its_file_is_called() {
    let folder = &scratch("convert-formats");
    let (_, psq, _) = convert(folder, &["--to", "psq", "--size", "20", "k10t20a1"], None);
    assert_eq!(psq, "Piskvorky 20x20, 0:0, 0\r\n11,11,0\r\n20,1,0\r\n1,20,0\r\n-1\r\n");
    fs::write(folder.join("wrong.sgf"), psq).unwrap();

    let (_, sgf, messages) =
        convert(folder, &["--to", "sgf", "--rule", "renju", "wrong.sgf"], None);
    assert!(
        sgf.ends_with("SZ[20]RU[Renju]\n;B[kk];W[ta];B[at])\n") && messages.is_empty(),
        "{sgf}"
    );
    fs::write(folder.join("two"), sgf.repeat(2)).unwrap();

    let messages = "note: opened the first of 2 games\n\
        warning: this format cannot hold the rule, renju\n\
        warning: this format cannot hold the size, 20\n";
    let expected = (true, "k10t20a1\n".into(), messages.into());
    assert_eq!(convert(folder, &["--to", "pos", "-"], Some("two")), expected);
}

#[test]
fn bad_input_gets_one_line_and_no_output() {
    let folder = &scratch("convert-errors");
    fs::write(folder.join("twice.sgf"), "(;B[hh]\n;W[hh])").unwrap();
    for (args, cause) in [
        (&["--to", "pos", "twice.sgf"][..], "twice.sgf: line 2, move 2: h8 is occupied"),
        (&["--to", "pos", "missing.sgf"], "missing.sgf: "),
        (&["--to", "png", "h8"], "'png' for '--to"),
        (&["--to", "sgf", "twice.sgf"], "twice.sgf: line 2, move 2: h8 is occupied"),
        (&["h8"], "--to is missing"),
        (&["--output", "game.txt", "h8"], "--to is missing"),
        (&["--output", "no/such.sgf", "h8"], "no/such.sgf: "),
        (&["--to", "sgf", "--game", "2", "h8"], "there is only 1 game"),
        (&["--to", "sgf", "--game", "0", "h8"], "'0' for '--game"),
        (&["--to", "sgf", "--output-encoding", "gbk", "h8"], "for lib and psq"),
    ] {
        let (succeeded, output, message) = convert(folder, args, None);
        assert!(!succeeded && output.is_empty());
        assert!(message.contains(cause) && message.lines().count() == 1, "{message}");
    }
}

#[test]
fn a_collection_is_converted_whole_or_by_the_game() {
    let folder = &scratch("convert-collection");
    let games = "(;EV[Cup]XX[kept];B[hh](;W[hg]C[寒星])(;W[ig]))\n(;B[hh];W[gg])";
    fs::write(folder.join("cup.sgf"), games).unwrap();
    let run = |line: &str| convert(folder, &line.split(' ').collect::<Vec<_>>(), None);

    let (_, sgf, messages) = run("--to sgf cup.sgf");
    assert!(sgf.contains("EV[Cup]XX[kept]\n;B[hh]\n(;W[hg]C[寒星])\n(;W[ig]))\n(;"), "{sgf}");
    assert!(messages.contains("freestyle is used") && !sgf.contains("RU["), "{messages}");
    assert_eq!(run("--to pos --game 2 cup.sgf"), (true, "h8g9\n".into(), String::new()));

    let (_, output, messages) = run("--output cup.lib --output-encoding gbk cup.sgf");
    assert!(output.is_empty() && messages.contains("the 2 are merged"), "{messages}");
    assert!(messages.contains("the event") && messages.contains("other properties"), "{messages}");
    let (_, sgf, messages) = run("--to sgf --encoding cp936 cup.lib");
    assert!(sgf.ends_with(";B[hh]\n(;W[hg]C[寒星])\n(;W[ig])\n(;W[gg]))\n"), "{sgf}");
    assert!(sgf.contains("RU[Renju]") && messages.is_empty(), "{messages}");
}

#[test]
fn a_file_is_written_over_itself_only_if_nothing_is_lost() {
    let folder = &scratch("convert-in-place");
    let (path, games) = (folder.join("a.sgf"), "(;B[hh]C[one])(;B[aa]C[two])");
    fs::write(&path, games).unwrap();
    for lossy in [["--to", "pos"], ["--game", "2"]] {
        let args = [&lossy[..], &["--output", "./a.sgf", "a.sgf"]].concat();
        let (succeeded, _, message) = convert(folder, &args, None);
        assert!(!succeeded && message.contains("holds more"), "{message}");
        assert_eq!(fs::read_to_string(&path).unwrap(), games);
    }
    assert!(convert(folder, &["--rule", "renju", "--output", "a.sgf", "a.sgf"], None).0);
    let saved = fs::read_to_string(&path).unwrap();
    assert!(saved.matches("RU[Renju]").count() == 2 && saved.contains("C[two]"), "{saved}");
}

#[test]
fn a_guess_never_replaces_a_files_bytes() {
    let folder = &scratch("convert-guess");
    let (path, gbk) = (folder.join("a.sgf"), b"(;PB[Ann];B[hh])\n(;PB[\xc1\xf5\xd1\xf3];B[hh])");
    fs::write(&path, gbk).unwrap();
    for (game, input) in [("a.sgf", None), ("-", Some("a.sgf"))] {
        let (succeeded, _, message) = convert(folder, &["--output", "a.sgf", game], input);
        assert!(!succeeded && message.contains("give --encoding"), "{message}");
        assert_eq!(fs::read(&path).unwrap(), gbk);
    }
    assert!(convert(folder, &["--encoding", "gbk", "--output", "a.sgf", "a.sgf"], None).0);
    assert!(fs::read_to_string(&path).unwrap().contains("PB[刘洋]"));
}

#[test]
fn a_code_or_a_link_may_be_the_argument() {
    let folder = &scratch("convert-links");
    for (game, end) in [
        ("F6,G6/F7", "AB[fj][gj]AW[fi]PL[W])\n"),
        ("https://example.org/stackstone/#moves=h8&rule=renju", "RU[Renju]\n;B[hh])\n"),
        ("https://www.renjutool.asia/renju.html#D4&&&7&0", "SZ[7]\n;B[dd])\n"),
    ] {
        let (_, sgf, messages) = convert(folder, &["--to", "sgf", game], None);
        assert!(sgf.ends_with(end), "{sgf}{messages}");
    }
}

#[test]
fn lookup_counts_the_games_of_a_position_in_any_orientation() {
    let folder = &scratch("lookup");
    let games = "(;PB[Ann]PW[Bo]EV[Cup]RE[B+];B[hh];W[hg])(;RE[0];B[hh];W[ih])\
                 (;RE[W+];B[hh];W[ig])(;B[aa])";
    fs::write(folder.join("cup.sgf"), games).unwrap();
    let mut command = Command::new(binary("stackstone-cli"));
    let output = command.args(["lookup", "--list", "1", "cup.sgf", "h8"]).current_dir(folder);
    assert_eq!(
        String::from_utf8(output.output().unwrap().stdout).unwrap(),
        "White to move, in 3 of 4 games\nh9=h7=g8=i8 played 2, scored 25%\n\
         i9=g7=i7=g9 played 1, scored 100%\ngame 1: Ann - Bo, Cup, Black won\n"
    );
}
