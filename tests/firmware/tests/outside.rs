//! Our crates as a porter gets them: from a git URL, in a project that is no part of our tree.
//! These build the checkout's last commit.

use std::{fs, process::Command};

use stackstone_firmware_tests::process::{Scratch, cargo, checkout, output};

/// The `git` and `rev` of a dependency on the checkout.
fn source() -> String {
    let root = checkout("").canonicalize().unwrap();
    let commit = output(Command::new("git").current_dir(&root).args(["rev-parse", "HEAD"]));
    format!("git = \"file://{}\", rev = \"{}\"", root.display(), commit.trim())
}

#[test]
fn a_crate_can_depend_on_the_engine_and_the_shared_code() {
    let (scratch, source) = (Scratch::default(), source());
    let manifest = format!(
        "[package]\nname = 'outside'\nedition = '2024'\n[lib]\npath = 'lib.rs'\n[dependencies]\n\
         stackstone-engine = {{ {source} }}\n\
         stackstone-ports = {{ {source}, features = ['handheld', 'serial'] }}\n"
    );
    fs::write(scratch.file("Cargo.toml"), manifest).unwrap();
    fs::write(scratch.file("lib.rs"), "pub use stackstone_ports::handheld::App;").unwrap();
    output(cargo("", "ports/target").current_dir(scratch.file("")).arg("check"));
}
