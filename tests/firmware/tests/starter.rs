//! What a porter starts from: the starter project, copied out of the tree, and the Embassy example.

use std::process::Command;

use embedded_graphics::pixelcolor::Rgb565;
use stackstone_engine::{Bot, Engine, Game, Limits, Profile, Rule, TableEntry, Tiny};
use stackstone_firmware_tests::{
    console::Console,
    image::{Image, LM3S6965, PICO},
    pico::HandheldPico,
    process::{Scratch, cargo, checkout, output},
    qemu::Qemu,
};

#[test]
fn it_builds_outside_the_tree_and_plays() {
    let scratch = Scratch::default();
    let project = scratch.file("my game");
    let mut copy = Command::new(checkout("tools/new-port"));
    output(copy.arg(&project));
    assert_eq!(copy.output().unwrap().status.code(), Some(2), "it overwrites nothing");
    let in_project =
        |arguments: &[&str]| output(cargo("", "ports").current_dir(&project).args(arguments));
    in_project(&["build", "--release"]);
    in_project(&["clippy", "--", "-D", "warnings"]);

    let path = checkout("ports/target").join(PICO.target).join("release/my-stackstone");
    let mut pico = HandheldPico::<Rgb565>::start(&Image { port: PICO, path });
    let mut game = Game::new(Rule::Freestyle, 15).unwrap();
    pico.new_game(&[]);
    pico.place(&mut game, "i9".parse().unwrap());
    pico.await_reply(&mut game);
    pico.wait_for_status("Your move", "");
    pico.peak_stack();
}

#[test]
fn under_embassy_it_plays_the_hosts_very_moves_while_another_task_runs() {
    let (lines, status) = Qemu::start(&LM3S6965.example("embassy"), &[]).uart.finish();
    assert!(status.success());
    let (game, mut engine) = (Game::new(Rule::Renju, 15).unwrap(), Engine::<Tiny>::new());
    let mut host = Bot::new(game, &mut engine, [TableEntry::EMPTY; Tiny::TABLE_ENTRIES]);
    let mut most_turns = 0;
    for line in lines {
        let (words, point) =
            (Vec::from_iter(line.split(' ')), host.choose_move(Limits::new().nodes(1000)).unwrap());
        assert_eq!(words[0], point.to_string());
        most_turns = most_turns.max(words[2].parse().unwrap());
        host.play(point).unwrap();
    }
    assert!(host.game().outcome().is_some());
    assert!(most_turns >= 100, "the other task had {most_turns} turns in 1,000 nodes");
}
