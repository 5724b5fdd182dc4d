//! Stackstone's desktop game: five-in-a-row in an SDL2 window.
//!
//! Input passes from `platform`, the only part that knows SDL, through `interface` to `app`, which
//! holds all the state. `screens` and `dialogs` describe that state with `ui`, and `draw` paints it.

mod app;
mod arguments;
mod dialogs;
mod draw;
mod interface;
mod language;
mod model;
mod platform;
mod screens;
#[cfg(test)]
mod tests;
mod ui;

use std::{
    env,
    error::Error,
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use app::App;
use arguments::Request;
use language::Language;
use model::Store;

/// Runs the game with the process's arguments, until its window is closed. It is public only for
/// this package's own programs, and is no part of the stable interface.
#[doc(hidden)]
pub fn run() -> ExitCode {
    match try_run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("stackstone: {error}");
            ExitCode::FAILURE
        }
    }
}

fn try_run() -> Result<(), Box<dyn Error>> {
    let launch = match arguments::parse(env::args_os().skip(1))? {
        Request::Print(text) => return Ok(io::stdout().write_all(text.as_bytes())?),
        Request::Play(launch) => launch,
    };
    // Before anything is stored, so that a start that fails changes nothing.
    let desktop = platform::Desktop::open()?;
    let chosen = env::var_os("STACKSTONE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let folder = chosen.or_else(|| Some(dirs::data_dir()?.join("stackstone")));
    let locale = Language::of_locale(&sys_locale::get_locale().unwrap_or_default());
    let mut app = App::new(Store::new(folder), locale, RandomState::new().hash_one(0) as u32);
    app.launch(*launch);
    Ok(desktop.run(app)?)
}
