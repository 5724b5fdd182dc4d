//! RenLib's libraries, byte by byte.

use fastrand::Rng;
use stackstone_records::{Collection, Encoding, FileFormat, Loss, Notice, Reader, Tree, Writer};

fn library(minor: u8, nodes: &[u8]) -> Vec<u8> {
    [b"\xffRenLib\xff\x03", &[minor][..], &[0xff; 10], nodes].concat()
}

fn read(bytes: impl AsRef<[u8]>) -> Collection {
    Reader::new().read_trees(bytes.as_ref()).unwrap()
}

/// The SGF from the rule on, without the line ends between nodes.
fn body(tree: &Tree) -> String {
    let sgf = tree.to_sgf().replace("\n;", ";").replace("\n(", "(");
    sgf.split_once("RU[Renju]").unwrap().1.trim_end().into()
}

fn write(games: &[Tree]) -> (Vec<u8>, Vec<Loss>) {
    let saved = Writer::new(FileFormat::Lib).write(games).unwrap();
    (saved.bytes, saved.losses)
}

#[test]
fn a_library_comes_back_from_sgf_byte_for_byte() {
    for (minor, nodes, sgf) in [
        (0, &b"\x78\x00\x68\xc0\x69\x40"[..], ";B[hh](;W[hg])(;W[ig]))"),
        (4, b"\x00\x00\x01\x00\x00\x00\xef\x40", ";B[aa];W[];B[oo])"),
        (4, b"\x00\x08root\0\0\x78\xc0\x79\x40", "C[root](;B[hh])(;B[ih]))"),
        (4, b"\x00\x40", ")"),
        (0, b"\x78\x48a\x08b\r\nc]\0", ";B[hh]C[a\nb\nc\\]])"),
        (0, b"\x78\x48\x08body\0", ";B[hh]C[\nbody])"),
        (0, b"\x78\x54", ";B[hh]MA[hh]SSVLIBSTART[1])"),
        (0, b"\x78\x00\x68\x49\0\x01c\0AB\0\0", ";B[hh]LB[hg:AB];W[hg]C[c])"),
        (0, b"\x78\x00\x01\xc3\0\x01x\0\x68\x40", ";B[hh]LB[aa:x];W[hg])"),
    ] {
        let bytes = library(minor, nodes);
        let opened = read(&bytes);
        assert_eq!((&*body(&opened.games[0]), opened.notices), (sgf, vec![]));
        assert_eq!(write(&read(opened.games[0].to_sgf()).games), (bytes, vec![]), "{sgf}");
    }
}

#[test]
fn the_habits_of_real_files_are_tolerated() {
    for (bytes, sgf) in [
        (library(0, b"\x78\x80\x68\x00"), ";B[hh];W[hg])"),
        (library(0, b"\x00\x00\x78\x40\x1a"), ";B[hh])"),
        (b"\x78\x00\x68\x40".into(), ";B[hh];W[hg])"),
        (library(0, b"\x78\x28p}\xe1\0\x68\x40"), ";B[hh]C[påa];W[hg])"),
    ] {
        let opened = read(bytes);
        assert_eq!((&*body(&opened.games[0]), opened.notices), (sgf, vec![]));
    }
}

#[test]
fn damage_is_named_with_its_place() {
    let refusal = |bytes: &[u8]| Reader::new().read_trees(bytes).unwrap_err().to_string();
    assert_eq!(refusal(&library(0, b"\x78\x00\xf1\x40")), "the library is damaged at byte 22");
    assert_eq!(refusal(&library(0, b"")[..12]), "the library is damaged at byte 12");
    assert!(refusal(&library(5, b"\x78\x40")).contains("version 3.5"));
    for nodes in [&b"\x78\x00\x68\x48cut"[..], b"\x78\x40\x68\x40"] {
        let opened = read(library(0, nodes));
        assert!(opened.partial && opened.notices == [Notice::TrailingBytes(22)]);
    }
}

#[test]
fn a_library_stays_in_its_encoding_while_its_text_fits() {
    let gbk: Encoding = "gbk".parse().unwrap();
    let text = encoding_rs::GBK.encode("黑棋必胜，白棋无法防守").0;
    let bytes = library(0, &[b"\x78\x48", &*text, b"\0\0"].concat());
    let opened = read(&bytes);
    assert_eq!(opened.notices, [Notice::GuessedEncoding(gbk)]);
    let sgf = opened.games[0].to_sgf();
    assert_eq!(write(&read(&sgf).games), (bytes, vec![]));

    let damaged = read(sgf.replace('，', "\u{fffd}")).games;
    let (bytes, losses) = write(&damaged);
    let again = Reader::new().encoding(Some(gbk)).read_trees(&bytes).unwrap();
    assert_eq!((again.games, losses), (damaged, vec![]));

    let games = read(sgf.replace('黑', "흑")).games;
    let (bytes, losses) = write(&games);
    assert!(losses == [Loss::CodePage] && body(&read(bytes).games[0]).contains("흑棋"));
    let forced = Writer::new(FileFormat::Lib).encoding(Some(gbk)).write(&games).unwrap();
    assert_eq!(forced.losses, [Loss::Characters(gbk)]);
}

#[test]
fn one_authors_string_spoils_no_others() {
    let text = encoding_rs::GBK.encode("黑棋必胜，白棋无法防守").0;
    let opened = read(library(0, &[b"\x78\x08\xf6 \0\0\x68\x48", &*text, b"\0\0"].concat()));
    assert_eq!(opened.games[0].comment(opened.games[0].end()), "黑棋必胜，白棋无法防守");
}

#[test]
fn a_new_library_is_in_a_code_page_that_renlib_can_show() {
    for (text, locale, page) in [
        ("Åke", "en_US", "windows-1252"),
        ("Dvořák", "en_US", "windows-1250"),
        ("Иван", "C", "windows-1251"),
        ("寒星", "en_US", "gbk"),
        ("寒星", "ja-JP", "shift_jis"),
        ("寒星", "zh_TW.UTF-8", "big5"),
        ("흑", "zh", "euc-kr"),
    ] {
        let games = read(format!("(;B[hh]C[{text}])")).games;
        let saved = Writer::new(FileFormat::Lib).locale(locale).write(&games).unwrap();
        let page = encoding_rs::Encoding::for_label(page.as_bytes()).unwrap();
        assert!(saved.bytes[22..].starts_with(&page.encode(text).0), "{text} for {locale}");
        assert_eq!((saved.encoding, saved.losses), (page.name().parse().ok(), vec![]));
    }
}

#[test]
fn what_a_library_cannot_hold_is_named() {
    for (sgf, held, losses) in [
        (
            "(;RU[Freestyle];B[hh])",
            ";B[hh])",
            &[Loss::Rule(stackstone_engine::Rule::Freestyle)][..],
        ),
        ("(;;B[hh];B[aa])", ";B[hh];W[];B[aa])", &[][..]),
        ("(;AB[aa][bb]AW[cc];B[hh])", ";B[bb];W[cc];B[aa];W[];B[hh])", &[Loss::SetUp]),
        ("(;;B[hh](;AE[hh];W[aa])(;W[bb]))", ";B[hh];W[bb])", &[Loss::Moves(2)]),
        ("(;SZ[20];B[at];W[ta];B[bt])", ";B[ao])", &[Loss::Size(20), Loss::Moves(2)]),
        ("(;RE[B+]EV[a];B[hh]TR[aa])", ";B[hh])", &[Loss::Decision, Loss::Details, Loss::Marks]),
        (
            "(;;B[hh]C[a];W[aa])(;;B[hh]C[a];W[bb])(;;B[hh]C[b])",
            ";B[hh]C[a\nb](;W[aa])(;W[bb]))",
            &[Loss::Merged(3)],
        ),
    ] {
        let (bytes, said) = write(&read(sgf).games);
        assert_eq!((&*body(&read(bytes).games[0]), &*said), (held, losses), "{sgf}");
    }
}

#[test]
fn any_bytes_are_refused_or_read_and_then_kept() {
    let mut opened_count = 0;
    for seed in 0..2_000 {
        let rng = &mut Rng::with_seed(seed);
        let common = [0x00, 0x00, 0x01, 0x08, 0x78, 0x81, 0xc1, 0x41, 0x12];
        let byte =
            |rng: &mut Rng| if rng.u8(..8) == 0 { rng.u8(..) } else { common[rng.usize(..9)] };
        let nodes: Vec<u8> = (0..rng.usize(..40)).map(|_| byte(rng)).collect();
        let Ok(opened) = Reader::new().read_trees(&library(4, &nodes)) else { continue };
        opened_count += 1;
        assert_eq!(read(opened.games[0].to_sgf()).games, opened.games, "seed {seed}");
        let once = read(write(&opened.games).0).games;
        let moves = |games: &[Tree]| body(&games[0]).matches(";B[").count();
        assert_eq!(moves(&once), moves(&opened.games), "seed {seed}");
    }
    assert!(opened_count > 1_000, "{opened_count}");
}
