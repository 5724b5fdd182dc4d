//! Stackstone's desktop game: five-in-a-row in an SDL2 window.
//!
//! The game itself is `stackstone-game`. This crate is its host: it hands in SDL's input and the
//! time, shows the pixels, and serves the game's requests for files, fonts, sound and the clipboard.

mod arguments;
mod desktop;
mod devices;
mod files;
mod fonts;
mod output;
mod reading;
mod sound;
mod storage;
#[cfg_attr(windows, path = "system/windows.rs")]
#[cfg_attr(not(windows), path = "system/unix.rs")]
mod system;
mod theme;
mod transcript;
mod window;

use std::{
    error::Error,
    io::{self, Write},
    process::ExitCode,
};

use arguments::Command;
use desktop::Desktop;
use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};

/// Runs the game with the process's arguments, until its window is closed. It is public only for
/// this package's own programs, and is no part of the stable interface.
#[doc(hidden)]
pub fn run() -> ExitCode {
    match try_run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            if system::reach_terminal(&io::stderr()) {
                eprintln!("stackstone: {error}");
            } else {
                show(MessageBoxFlag::ERROR, &error.to_string());
            }
            ExitCode::FAILURE
        }
    }
}

fn try_run() -> Result<(), Box<dyn Error>> {
    match arguments::parse()? {
        Command::Print(text) if system::reach_terminal(&io::stdout()) => {
            io::stdout().write_all(text.as_bytes())?
        }
        Command::Print(text) => show(MessageBoxFlag::INFORMATION, &text),
        Command::Play(launch) => Desktop::open(*launch)?.run()?,
    }
    Ok(())
}

/// Says something to a user who has no terminal. Should that fail too, there is no one to tell.
fn show(kind: MessageBoxFlag, text: &str) {
    let _ = show_simple_message_box(kind, "Stackstone", text, None);
}
