//! The games on the OLED and on the Game Boy Advance, played by their buttons.

use stackstone_engine::{Colour, Game, Rule};
use stackstone_firmware_tests::{
    console::Console,
    image::{GBA, LM3S6965},
    mgba::Mgba,
    qemu::{AT_62_MHZ, Qemu},
};
use stackstone_ports::handheld::Button;

fn play(console: &mut impl Console) {
    console.play_a_game(Rule::Renju, Colour::Black, "4");
    console.press(Button::Select);
    console.play_a_game(Rule::Caro, Colour::White, "1");
}

fn move_the_cursor_while_it_thinks(console: &mut impl Console, top_level: &str) {
    console.press_until(Button::Down, "Level");
    console.press_until(Button::Right, top_level);
    let top = console.chosen_row("");
    console.press(Button::Right);
    assert!(console.chosen_row(&top).contains("<1>"), "a level beyond the board is on offer");
    console.new_game(&[("Level", top_level)]);
    let mut game = Game::new(Rule::Freestyle, 15).unwrap();
    console.place(&mut game, "h8".parse().unwrap());
    console.wait_for_status("Thinking", "depth");
    console.go_to(game.position(), "j10".parse().unwrap());
    console.wait_for_status("Thinking", "depth");
    console.press(Button::Select);
    console.await_reply(&mut game);

    console.press(Button::Menu);
    console.press_until(Button::Down, "Undo");
    console.press(Button::Select);
    console.wait_for_board(&game.start_position());
}

#[test]
fn whole_games_on_the_oled() {
    let mut qemu = Qemu::start(&LM3S6965.firmware(), AT_62_MHZ);
    play(&mut qemu);
    qemu.peak_stack();
}

#[test]
fn whole_games_on_the_game_boy_advance() {
    let mut mgba = Mgba::start(&GBA.firmware());
    play(&mut mgba);
    mgba.peak_stack();
}

#[test]
fn the_oled_stays_live_while_the_engine_thinks() {
    move_the_cursor_while_it_thinks(&mut Qemu::start(&LM3S6965.firmware(), AT_62_MHZ), "6");
}

#[test]
fn the_game_boy_advance_stays_live_while_the_engine_thinks() {
    move_the_cursor_while_it_thinks(&mut Mgba::start(&GBA.firmware()), "5");
}
