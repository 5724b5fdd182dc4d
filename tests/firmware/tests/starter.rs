//! The starter project as a porter uses it: copied out of the tree, with our crates from a git
//! URL. So this tests the crates of the checkout's last commit.

use std::{fs, process::Command};

use embedded_graphics::pixelcolor::Rgb565;
use stackstone_engine::{Game, Rule};
use stackstone_firmware_tests::{
    console::Console,
    image::{Image, PICO},
    pico::HandheldPico,
    process::{Scratch, cargo, checkout, output},
};

const PLACEHOLDER: &str = "git = \"https://example.com/stackstone\"";

/// The `git` and `rev` of a dependency on the checkout.
fn source() -> String {
    let root = checkout("").canonicalize().unwrap();
    let commit = output(Command::new("git").current_dir(&root).args(["rev-parse", "HEAD"]));
    format!("git = \"file://{}\", rev = \"{}\"", root.display(), commit.trim())
}

#[test]
fn it_builds_outside_the_tree_and_plays() {
    let scratch = Scratch::default();
    let (project, manifest) = (scratch.file("project"), scratch.file("project/Cargo.toml"));
    output(Command::new("cp").arg("-R").arg(checkout("ports/starter")).arg(&project));
    fs::write(&manifest, fs::read_to_string(&manifest).unwrap().replace(PLACEHOLDER, &source()))
        .unwrap();
    // With our versions of the other crates, those need not be compiled again.
    fs::copy(checkout("ports/Cargo.lock"), scratch.file("project/Cargo.lock")).unwrap();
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
