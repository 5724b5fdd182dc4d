//! Starts the game.

fn main() -> std::process::ExitCode {
    stackstone::run()
}
