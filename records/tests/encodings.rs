//! Names keep their letters, in whatever encoding a file has them.

use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use stackstone_engine::Symmetry;
use stackstone_records::{Collection, Encoding, FileFormat, Info, NodeId, Notice, Reader, Writer};

fn encode(encoding: &'static encoding_rs::Encoding, text: &str) -> Vec<u8> {
    let (bytes, _, lacked_some) = encoding.encode(text);
    assert!(!lacked_some, "{text}");
    bytes.into_owned()
}

fn sgf(label: &str, name: &str) -> String {
    format!("(;{label}PB[{name}];B[hh];W[ig])")
}

fn open(reader: Reader, bytes: &[u8]) -> Collection {
    let opened = reader.read_trees(bytes).unwrap();
    assert_eq!(opened.games[0].game(opened.games[0].end()).unwrap().moves().len(), 2);
    opened
}

#[test]
fn a_declared_encoding_is_followed() {
    // 乚 ends with the byte of `]`, and 乗, 能 and 許 with that of `\`.
    for (encoding, labels, names) in [
        (GBK, &["gb2312", "GBK", "CP936", "936"][..], &["王小明", "乚", "乗王", "小乚"][..]),
        (SHIFT_JIS, &["Shift_JIS", "CP932", "MS932", "sjis"], &["中村茂", "能"]),
        (EUC_KR, &["EUC-KR", "CP949", "UHC"], &["김철수"]),
        (BIG5, &["Big5", "CP950"], &["許文"]),
        (WINDOWS_1251, &["windows-1251", "cp1251", "Windows 1251"], &["Иван"]),
        (WINDOWS_1252, &["ISO-8859-1", "Latin-1"], &["Åke", "José"]),
    ] {
        for (label, name) in labels.iter().flat_map(|it| names.iter().map(move |name| (it, name))) {
            let opened =
                open(Reader::new(), &encode(encoding, &sgf(&format!("CA[{label}]"), name)));
            assert_eq!(
                (&*opened.games[0].info(Info::Black), &*opened.notices),
                (*name, &[][..]),
                "{label}"
            );
        }
    }
}

#[test]
fn a_file_that_was_saved_again_as_utf_8_outlives_its_label() {
    for (label, name) in [("CA[gb2312]", "王小明"), ("CA[ISO-8859-1]", "Åke"), ("", "Štěpán")]
    {
        assert_eq!(
            open(Reader::new(), sgf(label, name).as_bytes()).games[0].info(Info::Black),
            name
        );
    }
}

#[test]
fn an_undeclared_encoding_is_detected_with_a_notice() {
    for (encoding, name) in [
        (WINDOWS_1252, "Åke"),
        (WINDOWS_1252, "José"),
        (WINDOWS_1252, "Müller"),
        (WINDOWS_1250, "Štěpán Dvořák"),
        (WINDOWS_1251, "Владимир Сушков"),
        (GBK, "王小明"),
        (SHIFT_JIS, "中村茂さん"),
    ] {
        for label in ["", "CA[no such thing]"] {
            let opened = open(Reader::new(), &encode(encoding, &sgf(label, name)));
            assert_eq!(opened.games[0].info(Info::Black), name, "{label}");
            assert!(matches!(opened.notices[..], [Notice::GuessedEncoding(_)]), "{name}");
        }
    }
}

#[test]
fn a_guess_takes_the_locale_and_is_marked_with_a_preview() {
    let file = encode(GBK, &sgf("", "刘洋"));
    let opened = open(Reader::new(), &file);
    let sample = opened.sources[0].doubt.clone().unwrap();
    assert!(opened.partial);
    assert_eq!("gbk".parse::<Encoding>().unwrap().preview(&sample), "刘洋");
    for locale in ["zh_CN.UTF-8", "zh-Hans-CN", "zh"] {
        assert_eq!(open(Reader::new().locale(locale), &file).games[0].info(Info::Black), "刘洋");
    }
    for odd in ["", "C", "é_é", "x_1.", "a_.b"] {
        assert_eq!(open(Reader::new().locale(odd), &file), opened);
    }
}

#[test]
fn a_declaration_holds_though_a_character_is_cut() {
    let opened = open(
        Reader::new(),
        &["(;CA[UTF-8]PB[王小明]C[黑".as_bytes(), b"\xe4\xb8];B[hh];W[ig])"].concat(),
    );
    assert_eq!(opened.games[0].info(Info::Black), "王小明");
    assert_eq!(opened.games[0].comment(NodeId::ROOT), "黑\u{fffd}");
    assert_eq!(opened.notices, [Notice::DamagedText(Encoding::UTF_8)]);
    assert!(opened.partial && opened.sources[0].doubt.is_some());
}

#[test]
fn replacing_a_game_leaves_every_other_byte() {
    let new = open(Reader::new(), sgf("", "Åke").as_bytes()).games.remove(0);
    let others = [
        encode(GBK, "(;SZ[15]PB[李大强]C[白棋必胜 :) (];B[hh](;W[aa])(;W[bb]))\r\n"),
        encode(SHIFT_JIS, "(;CA[sjis]PB[能];B[hh])\n"),
        b"(;FF[4];B bb])\n".into(),
        b"Round 2 (B)\r\n(;B[aa]C[a\\]b])".into(),
    ];
    let (first, old) = (b"(;B[oo])\n", b"(;FF[4]PB[Old];B[hh])");
    for (before, after) in others.iter().flat_map(|it| others.iter().map(move |next| (it, next))) {
        let file = [first, &before[..], old, b"\n", after].concat();
        let read = Reader::new().read_trees(&file).unwrap();
        let place = read.games.iter().position(|it| it.info(Info::Black) == "Old").unwrap();
        assert!(read.sources[place].doubt.is_none());
        let saved = read.sources[place].replace(&file, &new).unwrap();
        let wanted =
            [first, &before[..], new.to_sgf().trim_end().as_bytes(), b"\n", after].concat();
        assert_eq!(saved, wanted, "{}", String::from_utf8_lossy(&saved));
        let mut games = read.games;
        games[place] = new.clone();
        assert_eq!(Reader::new().read_trees(&saved).unwrap().games, games);
    }
}

#[test]
fn text_is_corrected_around_what_was_edited_since() {
    let text = "(;CA[UTF-8]PB[刘洋];B[hh]C[黑棋]LB[aa:胜](;W[ig]C[白棋])(;W[aa]C[李大]))";
    let right = Reader::new().read_trees(text.as_bytes()).unwrap().games;
    let gbk = "gbk".parse().ok();
    let library = Writer::new(FileFormat::Lib).encoding(gbk).write(&right).unwrap().bytes;
    for file in [encode(GBK, text), library] {
        let [wrong, right] = [Some(Encoding::UTF_8), gbk]
            .map(|it| Reader::new().encoding(it).read_trees(&file).unwrap().games.remove(0));
        let [mut edited, wanted] = [&wrong, &right].map(|tree| {
            let (mut tree, last) = (tree.clone(), tree.walk(NodeId::ROOT).last().unwrap());
            tree.set_comment(tree.end(), "Mine: é");
            tree.promote(last);
            tree.transform(Symmetry::CLOCKWISE);
            tree
        });
        assert!(edited != wanted && edited.correct_text(&wrong, &right));
        assert_eq!(edited.to_sgf(), wanted.to_sgf());
    }
}

#[test]
fn a_named_encoding_overrules_the_file() {
    let named = |label: &str| Reader::new().encoding(Some(label.parse().unwrap()));
    let psq = encode(WINDOWS_1250, "Piskvorky 20x20, 0:0, 0\n1,1,0\n2,2,0\nŠtěpán\nDvořák\n-1\n");
    let opened = open(named("cp1250"), &psq);
    assert_eq!((&*opened.games[0].info(Info::White), &*opened.notices), ("Dvořák", &[][..]));
    let mislabelled = encode(GBK, &sgf("CA[Big5]", "乗王"));
    assert_eq!(open(named("gbk"), &mislabelled).games[0].info(Info::Black), "乗王");
    assert!(matches!(open(named("utf-8"), &psq).notices[..], [Notice::DamagedText(_)]));
    assert!("klingon".parse::<Encoding>().is_err());
}

#[test]
fn joined_files_each_keep_their_encoding() {
    let joined = [
        encode(SHIFT_JIS, &sgf("CA[CP932]", "中村茂")),
        sgf("CA[UTF-8]", "Åke").into_bytes(),
        encode(WINDOWS_1251, &sgf("CA[cp1251]", "Иван")),
    ];
    let games = Reader::new().read_trees(&joined.concat()).unwrap().games;
    let names: Vec<String> = games.iter().map(|game| game.info(Info::Black)).collect();
    assert_eq!(names, ["中村茂", "Åke", "Иван"]);
}
