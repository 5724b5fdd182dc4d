//! The scripts' installing of packages, on a mock machine that has only the programs we give it.

#![cfg(unix)]

use std::{
    env, fs,
    os::unix::fs::{PermissionsExt, symlink},
    path::PathBuf,
    process::Command,
};

use stackstone_tests::{root, scratch};

const CARGO: (&str, &str) =
    ("cargo", "[[ $1 == --version ]] && echo cargo 1.999.0 || echo cargo $*");
const USER: (&str, &str) = ("id", "echo 1000");
const ROOT: (&str, &str) = ("id", "echo 0");
const SUDO: (&str, &str) = ("sudo", "echo -n 'sudo '; \"$@\"");
const APT: (&str, &str) = ("apt-get", "echo apt-get $1 ${@: -1}");
const CC: (&str, &str) = ("cc", "");

struct Run {
    succeeded: bool,
    stdout: String,
    stderr: String,
}

fn installed(name: &str) -> PathBuf {
    let path = env::var_os("PATH").unwrap();
    env::split_paths(&path).map(|folder| folder.join(name)).find(|it| it.is_file()).unwrap()
}

/// Runs `tools/play h8` where the shell's basic tools and the `mocks` are all that there is.
fn play(machine: &str, mocks: &[(&str, &str)]) -> Run {
    let bin = scratch(&format!("set-up-{machine}"));
    for tool in ["bash", "cat", "cut", "dirname", "env", "grep", "sed"] {
        symlink(installed(tool), bin.join(tool)).unwrap();
    }
    for (name, script) in mocks {
        fs::write(bin.join(name), format!("#!/usr/bin/env bash\n{script}\n")).unwrap();
        fs::set_permissions(bin.join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut command = Command::new(root().join("tools/play"));
    let output =
        command.arg("h8").env_clear().env("PATH", &bin).env("HOME", &bin).output().unwrap();
    Run {
        succeeded: output.status.success(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

#[test]
fn installs_only_what_is_missing_and_says_so() {
    let run = play("root", &[CARGO, ROOT, APT, CC]);
    assert!(run.stderr.starts_with("Installing with apt-get: libsdl2-dev\n"), "{}", run.stderr);
    assert!(run.stderr.contains("\napt-get install libsdl2-dev"), "{}", run.stderr);
    assert!(run.stdout.starts_with("cargo run --release") && run.stdout.ends_with("-- h8\n"));

    let run = play("complete", &[CARGO, USER, APT, CC, ("sdl2-config", "")]);
    assert!(run.succeeded);
    assert_eq!(run.stderr, "");
}

#[test]
fn a_user_installs_through_sudo_or_is_given_the_command() {
    let run = play("sudo", &[CARGO, USER, SUDO, APT, CC]);
    assert!(run.succeeded && run.stderr.contains("sudo apt-get install libsdl2-dev"));

    let run = play("no-sudo", &[CARGO, USER, APT]);
    assert!(!run.succeeded && run.stdout.is_empty());
    assert!(run.stderr.ends_with("try again: apt-get install build-essential libsdl2-dev\n"));
}

#[test]
fn other_package_managers_get_their_own_command() {
    for (manager, command) in [
        ("dnf", "sudo dnf install -y SDL2-devel\n"),
        ("pacman", "sudo pacman -S --needed --noconfirm sdl2\n"),
        ("brew", "\nbrew install sdl2\n"),
    ] {
        let run = play(manager, &[CARGO, USER, SUDO, CC, (manager, "echo ${0##*/} $*")]);
        assert!(run.succeeded && run.stderr.ends_with(command), "{}", run.stderr);
    }
    let run = play("unknown", &[CARGO, USER, CC]);
    assert!(!run.succeeded && run.stderr.ends_with("try again: sdl2\n"), "{}", run.stderr);
}

#[test]
fn a_missing_or_old_rust_is_named() {
    for run in [play("no-rust", &[]), play("old-rust", &[("cargo", "echo cargo 1.65.0")])] {
        assert!(!run.succeeded && run.stderr.contains("needs Rust 1."), "{}", run.stderr);
    }
}
