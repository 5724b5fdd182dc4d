//! A handheld's game outlives its power.

use stackstone_engine::{Game, Rule, parse_pos};
use stackstone_firmware_tests::{
    console::Console,
    host::{Advance, Host},
    image::GBA,
    mgba::Mgba,
};
use stackstone_ports::handheld::{Button, COLOUR_240X160, SAVED_BYTES};

type Handheld = Host<Advance>;

/// Two players, level 3, renju on 13 by 13, after g7 h8 a13, as the first format has it.
fn first_format() -> [u8; SAVED_BYTES] {
    sealed(b"Stk1\x04\0\0\0\x01\x02\x03\x04\x02\x03\x02\x0d\0\x03\x66\x77\xc0")
}

fn sealed(content: &[u8]) -> [u8; SAVED_BYTES] {
    let mut bytes = [0; SAVED_BYTES];
    bytes[..content.len()].copy_from_slice(content);
    let check = crc32fast::hash(&bytes[..252]);
    bytes[252..].copy_from_slice(&check.to_le_bytes());
    bytes
}

#[test]
fn the_first_format_opens() {
    let mut host = Handheld::with_slots([[0; SAVED_BYTES], first_format()]);
    let mut game = Game::new(Rule::Renju, 13).unwrap();
    parse_pos("g7h8a13").for_each(|point| game.play(point.unwrap()).unwrap());
    host.wait_for_board(game.position());
    assert_eq!(host.wait_for_status("White's go", "").read(COLOUR_240X160.panel[3]), "renju");
    assert_eq!(host.app.save().unwrap()[8..252], first_format()[8..252]);
}

#[test]
fn a_game_goes_on_with_its_undo_and_a_torn_save_costs_one_move() {
    let (mut host, mut game) = Handheld::two_players(Rule::Standard, "h8i9j10");
    host.look();
    let whole = host.board.slots;
    let mut again = Handheld::with_slots(whole);
    again.wait_for_board(game.position());
    again.press(Button::Back);
    game.undo();
    again.wait_for_board(game.position());

    let mut torn = whole;
    torn.iter_mut().max_by_key(|slot| slot[4]).unwrap()[20..].fill(0xff);
    Handheld::with_slots(torn).wait_for_board(game.position());
}

#[test]
fn a_puzzle_goes_on_as_a_puzzle() {
    let mut host = Handheld::default();
    host.new_game(&[("Play", "puzzles"), ("No.", "<5 of")]);
    let before = host.wait_for_status("Your move", "win in");
    host.look();
    let after = Handheld::with_slots(host.board.slots).wait_for_status("Your move", "win in");
    assert_eq!([&before, &after].map(|it| it.read(COLOUR_240X160.panel[4])), ["puzzle 5"; 2]);
}

#[test]
fn bytes_that_are_no_game_change_nothing() {
    let (mut host, _) = Handheld::two_players(Rule::Freestyle, "h8");
    let before = host.app.save();
    for at in 0..SAVED_BYTES {
        let mut damaged = first_format();
        damaged[at] ^= 1;
        assert!(!host.app.restore(&damaged));
    }
    // With a sound checksum: no such players, level, rule, size or puzzle; too many moves; a point
    // played twice; a point off the board.
    for (at, byte) in
        [(12, 5), (13, 9), (14, 5), (15, 16), (16, 200), (17, 255), (19, 0x66), (19, 0xe0)]
    {
        let mut odd = first_format();
        odd[at] = byte;
        assert!(!host.app.restore(&sealed(&odd[..252])), "{byte} at {at}");
    }
    assert_eq!(host.app.save(), before);
}

#[test]
fn the_game_boy_advance_keeps_its_game_in_the_cartridge() {
    let (mut mgba, mut game) = (Mgba::start(&GBA.firmware()), Game::new(Rule::Caro, 11).unwrap());
    mgba.new_game(&[("Rule", "caro"), ("Board", "11")]);
    mgba.place(&mut game, "e5".parse().unwrap());
    mgba.await_reply(&mut game);
    mgba.wait_for_status("Your move", "");
    mgba.look();

    mgba.order("reset");
    mgba.wait_for_board(game.position());
    assert_eq!(mgba.wait_for_status("Your move", "").read(COLOUR_240X160.panel[3]), "caro");
}
