//! What Linux and macOS do otherwise than Windows.

use std::{
    fs::DirEntry,
    io,
    path::{Path, PathBuf},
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
