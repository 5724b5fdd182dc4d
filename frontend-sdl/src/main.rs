//! Starts the game.

// Or Windows would open a console beside it.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    stackstone::run()
}
