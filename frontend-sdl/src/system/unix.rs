//! What Linux and macOS do otherwise than Windows.

use std::{
    env,
    fs::DirEntry,
    io,
    path::{Path, PathBuf},
    process::Command,
};

use sdl2::VideoSubsystem;

/// The roots of the file system, where there are several.
pub fn drives() -> Option<Vec<PathBuf>> {
    None
}

/// The whole path, as the user would write it.
pub fn full_path(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize()
}

/// Whether a file is hidden by anything but a dot before its name.
pub fn is_hidden(_: &DirEntry) -> bool {
    false
}

/// Makes sure that a standard stream leads somewhere, and says whether it does.
pub fn reach_terminal<T>(_stream: &T) -> bool {
    true
}

/// How many of SDL's points the user wants for each of the game's, on this display.
pub fn zoom(_: &VideoSubsystem, _display: i32) -> f32 {
    1.0
}

/// Whether the user has asked for dark windows, where the desktop says. A library for D-Bus would
/// take much of the program's budget, so it is asked by its own command.
pub fn prefers_dark() -> Option<bool> {
    let output = |command: &str| {
        let mut words = command.split(' ');
        let printed = Command::new(words.next()?).args(words).output().ok()?.stdout;
        String::from_utf8(printed).ok()
    };
    if cfg!(target_os = "macos") {
        // Under the light theme there is no such setting.
        return Some(output("/usr/bin/defaults read -g AppleInterfaceStyle")?.trim() == "Dark");
    }
    // With no bus, asking would start one.
    env::var_os("DBUS_SESSION_BUS_ADDRESS")?;
    let reply = output(
        "dbus-send --session --print-reply=literal --dest=org.freedesktop.portal.Desktop \
         /org/freedesktop/portal/desktop org.freedesktop.portal.Settings.Read \
         string:org.freedesktop.appearance string:color-scheme",
    )?;
    Some(reply.split_whitespace().last()? == "1")
}
