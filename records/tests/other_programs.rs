//! Position codes, links, exports and databases of other programs, and our own links.

use stackstone_engine::{Colour, Position, Rule};
use stackstone_records::{
    Cause, Collection, Decision, Info, NodeId, Notice, Reader, Tree,
    link::{self, Puzzle},
};

fn open(bytes: impl AsRef<[u8]>) -> Collection {
    let text = String::from_utf8_lossy(bytes.as_ref());
    Reader::new().read_trees(bytes.as_ref()).unwrap_or_else(|error| panic!("{error} in {text:?}"))
}

fn cause(bytes: impl AsRef<[u8]>) -> Cause {
    Reader::new().read_trees(bytes.as_ref()).expect_err("it was read").cause
}

/// Black's set-up stones, White's, who starts, and the moves.
fn outline(tree: &Tree) -> String {
    let game = tree.game(tree.end()).unwrap();
    let start = game.start_position();
    let [black, white] = [Colour::Black, Colour::White].map(|colour| {
        let stones = start.points().filter(|&point| start.stone(point) == Some(colour));
        stones.map(|point| point.to_string()).collect::<String>()
    });
    let moves: String = game.moves().map(|it| it.map_or("-".into(), |it| it.to_string())).collect();
    format!("{black}|{white}|{}|{moves}", start.to_move())
}

fn outlines(text: impl AsRef<[u8]>) -> Vec<String> {
    open(text).games.iter().map(outline).collect()
}

fn names(tree: &Tree) -> [String; 2] {
    [Info::Black, Info::White].map(|side| tree.info(side))
}

#[test]
fn codes_and_links_give_each_stone_its_colour() {
    let (stones, moves) = ("f6g6h6|f7g7|White|", "||Black|h8g7i7");
    for (text, wanted) in [
        ("\n{F6G6H6}{F7G7}", stones),
        ("Puzzle 3\r\n{f6 g6 h6} {f7 g7}\r\nRule: Renju", stones),
        ("F6,G6,H6/F7,G7", stones),
        ("F6, G6, H6 / F7, G7", stones),
        ("F6,G6/", "f6g6||White|"),
        ("H8H9I8\n{C3}", "c3||Black|h8h9i8"),
        ("H8H9I8 {}{C3}", "|c3|Black|h8h9i8"),
        ("H8G7I7\n{}{}", moves),
        ("H8,G7,I7", moves),
        ("https://www.renjutool.asia/renju.html#&F6G6H6&F7G7&15&0", stones),
        ("https://www.renjutool.asia/renju.html#%F6G6H6%F7G7%15%0", stones),
        ("https://www.renjutool.asia/renju.html#H8G7I7&&&15&0", moves),
        ("https://renju-note.com/#b:F6G6H6,w:F7G7", stones),
        ("https://renju-note.com/#g:H8G7I7,c:3,p:A1", moves),
        ("https://renju-note.com/#g:H8G7,o:li,b:A1", "a1||White|h8g7"),
        ("https://www.gomocalc.com/#/h8g7i7", moves),
        ("gomocalc.com/#/h8g7i7", moves),
        ("https://www.playok.com/p/?g=gm+h8g7i7#3", moves),
        ("https://www.playok.com/p/?g=gm%2Bh8g7i7", moves),
        ("https://www.playok.com/p/?g=gm.MS4gaDggZzcgMi4gaTc=", moves),
        ("Look at this (https://example.org/#moves=h8g7i7&rule=renju).", moves),
        ("h8 g7 i7 # from https://example.org/", moves),
        ("From https://example.org/#a1\nh8 g7 i7", moves),
    ] {
        assert_eq!(outlines(text), [wanted], "{text}");
    }
    let small = open("https://www.renjutool.asia/renju.html#D4C3D3&&&7&0").games.remove(0);
    assert_eq!((small.size(), &*outline(&small)), (7, "||Black|d4c3d3"));
    let early = open("https://renju-note.com/#g:H8G7I7,c:1");
    assert_eq!(early.shown, early.games[0].line(NodeId::ROOT).nth(1));
    assert_eq!(open("{A1}{B2}").notices, [Notice::AssumedTurn(Colour::Black)]);
    assert_eq!(outlines("{A1}{B2}\nH8\n{C3}\n"), ["a1|b2|Black|", "c3||Black|h8"]);
}

#[test]
fn a_code_or_link_that_could_mislead_is_refused() {
    for text in ["h8 i9 {j10}", "{h8, i9}", "h8i9/j10k11", "{A1}{B2}{C3}", "{A1}{B2", "{A1}\nh8"] {
        assert_eq!(cause(text), Cause::StonesOrMoves, "{text}");
    }
    for end in ["p/?g=gm100000001#12", "#gid:1234,c:5", "#/", "", "#a=b"] {
        assert_eq!(cause(format!("https://example.org/{end}")), Cause::LinkWithoutMoves, "{end}");
    }
    for end in ["H8&F6G6", "H8&F6&F7", "g:H8,c", "moves=h8&ru"] {
        assert_eq!(cause(format!("https://example.org/#{end}")), Cause::CutLink, "{end}");
    }
}

#[test]
fn no_part_of_a_link_of_ours_passes_for_the_whole() {
    let board = Position::new(Rule::CaroOverline, 19).unwrap();
    let defence = Puzzle::Defence { saves: vec!["a1".parse().unwrap()], win_in: 11 };
    let mut links = vec![link::of_puzzle("h8h10", &board, &defence)];
    assert_eq!(Reader::new().read_fragment(&links[0]).unwrap().puzzle, Some(defence));
    for sgf in ["(;RU[caro-overline]SZ[19]GN[a&end.];B[aa];W[bb])", "(;B[hh]C[a];W[ig])", "(;)"] {
        let tree = open(sgf).games.remove(0);
        for node in tree.line(NodeId::ROOT) {
            links.push(link::of_game(&tree, node).unwrap());
            let read = open(format!("https://example.org/#{}.", links[links.len() - 1]));
            assert_eq!(read.games[0].to_sgf(), tree.to_sgf());
            assert_eq!(read.shown.unwrap_or(read.games[0].end()), node);
        }
    }
    for link in links {
        for length in 0..link.len() {
            assert!(Reader::new().read_fragment(&link[..length]).is_err(), "{}", &link[..length]);
        }
    }
}

#[test]
fn links_without_the_marks_at_their_ends_open() {
    let read = |fragment| Reader::new().read_fragment(fragment).unwrap().games.remove(0);
    let game = read("moves=g7h8&rule=renju&size=13&black=A+%26+B&date=2024-05-01&at=1.");
    assert_eq!((game.rule(), game.size(), &*names(&game)[0]), (Rule::Renju, 13, "A & B"));
    assert_eq!(read("moves=h8&title=Round+1.").info(Info::Title), "Round 1.");
    for fragment in ["h8i9", "h8i9.", "H8%20I9", "h8%2Ci9", "h8,i9&rule=freestyle", "h8i9&"] {
        assert_eq!(outline(&read(fragment)), "||Black|h8i9", "{fragment}");
    }
}

#[test]
fn playok_names_seats_and_not_colours() {
    let export = |turns: &str| {
        let tags = "[Date \"2025.03.09\"]\n[Black \"k9\"]\n[White \"m4\"]\n[GameType \"61,15\"]";
        format!("{tags}\n\n{turns} 0-1\n")
    };
    let stayed = open(export("1. f6 g7 2. j5 white 3. -- g6")).games.remove(0);
    assert_eq!(
        (&*outline(&stayed), names(&stayed)),
        ("||Black|f6g7j5g6", ["k9", "m4"].map(Into::into))
    );
    assert_eq!(stayed.result(), Some(Decision::Win(Colour::White)));
    assert_eq!(stayed.info(Info::Date), "2025-03-09");
    let swapped = open(export("1. f6 g7 2. j5 black 3. g6"));
    assert_eq!(names(&swapped.games[0]), ["m4", "k9"]);
    assert_eq!(swapped.games[0].result(), None);
    assert_eq!(swapped.notices, [Notice::SeatOrColour("0-1".into())]);
    assert_eq!(outlines(export("1. h8") + &export("1.a1 b2")), ["||Black|h8", "||Black|a1b2"]);
}

#[test]
fn a_list_of_openings_has_a_game_a_line() {
    let offsets = "0,0, 1,1, -1,2\r\n−3,-4,-2,-4, 0,-5\r\n";
    assert!(Reader::new().read_trees(offsets.replacen('0', "O", 1).as_bytes()).is_err());
    assert_eq!(outlines(offsets), ["||Black|h8i7g6", "||Black|e12f12h13"]);
    assert_eq!(open(offsets).notices, [Notice::AssumedSize(15)]);
    let twenty = Reader::new().size(Some(20)).read_trees(offsets.as_bytes()).unwrap();
    assert_eq!((&*outline(&twenty.games[0]), twenty.notices), ("||Black|k10l9j8", vec![]));
    let strings = "d4e5f4\nk10j11\nc12d11e13\n";
    assert_eq!((open(strings).games.len(), open(strings).notices), (3, vec![Notice::GameALine]));
}

#[cfg(feature = "databases")]
mod databases {
    use std::io::Write;

    use super::*;

    const RIF: &str = r#"<?xml version="1.0"?><database><!-- &copy; -->
        <games><game id="1" rule="24" black="2" white="1" bresult="0" tournament="7" alt="g9">
        <move>h8 h9 j8</move><info>Short (;B[aa]) &amp; sweet</info></game>
        <game id="2" bresult="0.5"><move/></game></games>
        <rules><rule id="24" name="Soosyrv-8"><info>Eight</info></rule></rules>
        <tournaments><tournament id="7" name="Cup" start="2025-01-01"/></tournaments>
        <players><player id="1" name="Åsa" surname="Berg"/><player id="2" name="Bert"/></players>
        </database>"#;

    fn gzip(bytes: &[u8]) -> Vec<u8> {
        let mut stream = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        stream.write_all(bytes).unwrap();
        stream.finish().unwrap()
    }

    #[test]
    fn renjunet_looks_up_its_players_rules_and_tournaments() {
        let latin = RIF.replace("?>", " encoding='ISO-8859-1'?>");
        let latin = encoding_rs::WINDOWS_1252.encode(&latin).0;
        for file in [RIF.into(), gzip(RIF.as_bytes()), latin.into_owned()] {
            let Collection { games, notices, .. } = open(file);
            assert_eq!((&*outline(&games[0]), games[0].rule()), ("||Black|h8h9j8", Rule::Renju));
            assert_eq!(names(&games[0]), ["Bert", "Åsa Berg"]);
            assert_eq!(games[0].info(Info::Event), "Cup");
            assert_eq!(games[0].comment(NodeId::ROOT), "alt: g9\nShort (;B[aa]) & sweet");
            let results = [Some(Decision::Win(Colour::White)), Some(Decision::Draw)];
            assert!(games.iter().map(Tree::result).eq(results) && notices.is_empty());
        }
        assert_eq!(cause(&RIF[..RIF.find("<rules>").unwrap()]), Cause::DamagedXml);
        assert_eq!(cause(&gzip(RIF.as_bytes())[..100]), Cause::DamagedPacking);
    }

    #[test]
    fn renjuoffline_gives_the_winner_and_the_reason() {
        let game = open(
            "<games><game><black>anna</black><white>bert</white><board>h8 -- j8</board>\
             <rule>classic</rule><winner>white</winner><winby>resign</winby></game></games>",
        )
        .games
        .remove(0);
        assert_eq!((&*outline(&game), game.rule()), ("||Black|h8-j8", Rule::Renju));
        assert_eq!(names(&game), ["anna", "bert"]);
        assert_eq!(game.result(), Some(Decision::Resignation(Colour::White)));
    }

    /// Each record is its stones, Black's first, and its value.
    fn database(records: &[(&[u8], &[u8])]) -> Vec<u8> {
        let mut file = u32::try_from(records.len()).unwrap().to_le_bytes().to_vec();
        for (stones, value) in records {
            for field in [&[&[2, 15, 15], *stones].concat(), *value] {
                file.extend(u16::try_from(field.len()).unwrap().to_le_bytes());
                file.extend(field);
            }
        }
        file
    }

    #[test]
    fn the_lines_of_a_db_are_found_in_any_orientation() {
        let file = database(&[
            (&[7, 7], b"\xff\0\0\0\0@BTXT@66a\0\x08centre"),
            (&[7, 7, 6, 6], b"l\0\0\0\0"),
            // h8 i7 j7, labelled on k7: the mirror image of h8 g9 f9.
            (&[7, 7, 9, 8, 8, 8], b"w\0\0\0\0@BTXT@A8x"),
            (&[0, 0, 1, 1, 5, 0], b"\xff\0\0\0\0alone"),
        ]);
        let mut packed = lz4_flex::frame::FrameEncoder::new(Vec::new());
        packed.write_all(&file).unwrap();
        for file in [&file, &packed.finish().unwrap()] {
            let sgf = open(file).games[0].to_sgf().replace('\n', "");
            let line = "(;B[hh]LB[gg:a]C[centre];W[gg]LB[fg:W];B[fg]LB[eg:x])";
            assert!(
                sgf.ends_with(&format!("RU[Renju]{line}(;AB[bb][aa]AW[fa]PL[W]C[alone]))")),
                "{sgf}"
            );
        }
        assert!(matches!(cause(&file[..file.len() - 1]), Cause::DamagedLibrary(_)));
    }

    #[test]
    fn no_damage_to_a_db_makes_the_reader_panic() {
        let sound =
            database(&[(&[7, 7], b""), (&[7, 7, 255, 255], b"w"), (&[7, 7, 1, 1, 2, 2], b"")]);
        let rng = &mut fastrand::Rng::with_seed(0);
        let opens = |_: &u32| {
            let mut file = sound.clone();
            file[rng.usize(..sound.len())] = [0, 1, 7, 15, 255][rng.usize(..5)];
            Reader::new().read_trees(&file).is_ok()
        };
        assert!((0..200).filter(opens).count() > 40);
    }
}
