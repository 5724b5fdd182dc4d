//! A library or a collection beside the game, and files too large to be the game.

use stackstone_records::{FileFormat, Info, Reader, Writer};

use super::tester::{Disk, ON_PAGE, TWO_PEOPLE, Tester};
use crate::{
    Content, Event, Found, Input, Key, LARGEST_FILE, Request,
    action::{Action, DialogKind, Errand, Screen, Travel},
};

pub const CUP: &str = "(;PB[Ann]PW[Bo]RE[B+];B[hh];W[hg];B[ig];W[jf];B[aa])\
                       (;PB[Cy]PW[Di]RE[0];B[gg];W[hg];B[hh];W[ff];B[bb])\
                       (;PB[Ed]PW[Flo]RE[W+];B[hh];W[hg];B[ig];W[gi])(;PB[Gil];B[aa])";

pub fn library() -> Vec<u8> {
    let sgf =
        "(;B[hh];W[hg];B[hj];W[if]C[Black wins at i7.]LB[ii:Win](;B[ii]C[Sure];W[aa])(;B[gg]))";
    let games = Reader::new().read_trees(sgf.as_bytes()).unwrap().games;
    Writer::new(FileFormat::Lib).write(&games).unwrap().bytes
}

/// More moves than are opened as a game.
fn large_library() -> Vec<u8> {
    [&library()[..20], b"\x78\x00", &b"\x68\xc0".repeat(700_000), b"\x69\x40"].concat()
}

fn beside(moves: &str, file: &[u8]) -> Tester {
    let mut game = Tester::on(&Disk::with(&[("/home/book", file)]), moves);
    game.resize((1040, 720), 1.0);
    game.act(DialogKind::Files(Errand::Refer));
    game.click(&["book"]);
    game
}

fn replies(game: &Tester) -> Vec<String> {
    let found = game.app.session.context.model.reference.findings();
    found.replies.iter().map(|reply| reply.points[0].to_string()).collect()
}

fn stored_bytes(game: &Tester) -> usize {
    let files = &game.disk.0.borrow().files;
    files.iter().filter(|file| !file.0.starts_with('/')).map(|file| file.1.len()).sum()
}

#[test]
fn a_library_follows_the_game_in_any_orientation_and_comes_back_after_a_restart() {
    let mut game = beside("h6g10h8h9", &library());
    for _ in 0..2 {
        assert_eq!(
            (game.lines(), replies(&game)),
            (vec!["h6g10h8h9".into()], vec!["g7".into(), "i9".into()])
        );
        ["Black wins at i7.", "turned", "Win · Sure", "Renju"]
            .into_iter()
            .for_each(|it| game.expect(it));
        game.restart();
        game.resize((1040, 720), 1.0);
    }
    game.click(&["g7"]);
    assert_eq!(replies(&game), ["o15"]);
    game.click(&["a1"]);
    game.expect("not in the reference");
    game.click(&["Close the reference"]);
    game.restart();
    assert!(!game.shows("Reference") && !game.app.session.context.model.reference.is_open());
}

#[test]
fn a_reference_is_not_read_before_analyse_and_is_forgotten_once_it_has_gone() {
    let mut game = beside("h8", &library());
    game.act(Screen::Play);
    game.disk.0.borrow_mut().files.remove("/home/book");
    game.restart();
    assert!(!game.shows("book"));
    game.act(Screen::Analyse);
    game.expect("Could not open the reference again");
    game.restart();
    assert!(!game.shows("book"));
}

#[test]
fn a_collections_games_open_at_my_position_and_my_game_comes_back() {
    let mut game = beside("h8h9i9", CUP.as_bytes());
    assert_eq!(replies(&game), ["j10", "g7"]);
    ["3 games here", "2 games", "25%", "100%"].into_iter().for_each(|it| game.expect(it));
    let (position, stored) = (game.document().position().clone(), stored_bytes(&game));
    game.click(&["3 games here"]);
    assert!(!game.shows("Gil"));
    game.write("cy");
    game.key(Key::Enter);
    assert_eq!(
        (game.document().position(), &*game.document().tree().info(Info::Black)),
        (&position, "Cy")
    );
    game.act(Travel::Forward);
    assert_eq!(game.document().game().moves().last(), Some("j10".parse().ok()));
    game.click(&["Back to my game"]);
    assert_eq!((game.lines(), stored_bytes(&game)), (vec!["h8h9i9".into()], stored));
}

#[test]
fn an_opened_file_is_the_reference_unless_one_was_chosen() {
    let mut game = Tester::start("");
    game.handle(Input::File("book.lib".into(), library()));
    game.act(Screen::Analyse);
    game.act(Travel::Back);
    game.act(Travel::Back);
    game.act(Travel::Back);
    game.act(Action::Point("g10".parse().unwrap()));
    assert_eq!(replies(&game), ["g7", "i9"]);

    let mut game = beside("h8", &library());
    game.handle(Input::File("cup.sgf".into(), CUP.into()));
    assert_eq!(game.app.session.context.model.reference.record().unwrap().name, "book");
}

#[test]
fn a_page_takes_the_file_that_is_chosen_for_the_reference() {
    let mut game = Tester::start(&format!("{ON_PAGE} h8"));
    game.act(DialogKind::Files(Errand::Refer));
    assert!(game.is_choosing);
    game.handle(Input::File("book.lib".into(), library()));
    assert_eq!((game.lines(), replies(&game)), (vec!["h8".into()], vec!["h9".into()]));
    game.handle(Input::File("a.pos".into(), b"a1".into()));
    assert_eq!(game.lines(), ["a1"]);
}

#[test]
fn a_large_library_stands_beside_the_game_and_is_never_stored() {
    let mut game = Tester::on(&Disk::with(&[("/home/big.lib", &large_library())]), "h8");
    game.handle(Input::Drop("/home/big.lib".into()));
    game.expect("too large to edit");
    assert_eq!((game.lines(), replies(&game)), (vec!["h8".into()], vec!["h9".into(), "i9".into()]));
    game.click(&["a1"]);
    assert!(stored_bytes(&game) < 10_000);
}

#[test]
fn a_guessed_encoding_does_not_bring_a_large_file_into_the_store() {
    let record =
        [&b"Piskvorky 15x15, 0:0, 0\n8,8,0\n\xc1\xf5\xd1\xf3\nBo"[..], &[b' '; 8_000], b"\n-1\n"]
            .concat();
    let mut game = Tester::start("");
    game.handle(Input::File("all.psq".into(), record.repeat(150)));
    game.key(Key::Enter);
    assert!(game.stones() == 1 && stored_bytes(&game) < 10_000);
    game.click(&["Encoding...", "GBK: 刘洋"]);
    assert_eq!(game.document().tree().info(Info::Black), "刘洋");
}

/// Hands in a file, and keeps its job from the host.
pub fn hold(game: &mut Tester, file: Vec<u8>) -> crate::ReadJob {
    game.app.handle(Input::File("slow.lib".into(), file));
    let mut requests = std::iter::from_fn(|| game.app.next_request());
    let job = requests.find_map(|it| if let Request::Read(job) = it { Some(job) } else { None });
    game.wait(50);
    job.unwrap()
}

#[test]
fn a_slow_opening_shows_a_bar_and_can_be_cancelled() {
    let mut game = Tester::start(&format!("{TWO_PEOPLE} a1"));
    let job = hold(&mut game, library());
    game.expect("slow.lib");
    game.click(&["Cancel", "a2"]);
    game.app.receive(Event::Read(job.run()));
    assert!(game.lines() == ["a1a2"] && !game.shows("slow.lib"));

    let job = hold(&mut game, library());
    game.app.receive(Event::Read(job.run()));
    assert!(game.lines().len() == 2 && !game.offers("Cancel"));
}

#[test]
fn the_board_stays_live_while_a_reference_is_read() {
    let mut game = Tester::start(&format!("{ON_PAGE} (;)"));
    game.act(DialogKind::Files(Errand::Refer));
    let job = hold(&mut game, library());
    game.expect("Reading slow.lib");
    game.click(&["h8"]);
    game.app.receive(Event::Read(job.run()));
    assert_eq!(replies(&game), ["h9"]);
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    struct Untouched;
    impl std::io::Read for Untouched {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("it was read")
        }
    }
    let mut game = Tester::start("");
    game.app.handle(Input::Drop("/home/film".into()));
    while game.app.next_request().is_some() {}
    game.app
        .receive(Event::Found(Ok(Found::File(Content::new(LARGEST_FILE as u64 + 1, Untouched)))));
    game.wait(0);
    game.expect("at most 512 MiB");
}
