//! Names keep their letters, in whatever encoding a file has them.

use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use stackstone_records::{Collection, Encoding, Info, Notice, Reader};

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
        for label in ["", "CA[UTF-8]", "CA[no such thing]"] {
            let opened = open(Reader::new(), &encode(encoding, &sgf(label, name)));
            assert_eq!(opened.games[0].info(Info::Black), name, "{label}");
            assert!(matches!(opened.notices[..], [Notice::GuessedEncoding(_)]), "{name}");
        }
    }
}

#[test]
fn one_bad_string_spoils_no_other() {
    for encoding in [GBK, encoding_rs::UTF_8] {
        let comments = encode(encoding, &";C[黑棋必胜，白棋无法防守]".repeat(20));
        let bytes = [b"(;PB[Jos\xe9 ];B[hh];W[ig]", &*comments, b")"].concat();
        let opened = open(Reader::new(), &bytes);
        assert!(opened.games[0].comment(opened.games[0].end()).starts_with("黑棋必胜"));
        assert!(matches!(opened.notices[..], [_, Notice::DamagedText(_)]) && opened.partial);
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
