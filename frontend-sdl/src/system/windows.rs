//! What Windows does otherwise than Linux and macOS.

use std::{
    fs::DirEntry,
    io,
    os::windows::{fs::MetadataExt, io::AsRawHandle},
    path::{self, Path, PathBuf},
    ptr,
};

use sdl2::VideoSubsystem;
use windows_sys::Win32::{
    Storage::FileSystem::{FILE_ATTRIBUTE_HIDDEN, GetLogicalDrives},
    System::Console::{ATTACH_PARENT_PROCESS, AttachConsole},
    System::Registry::{HKEY_CURRENT_USER, RRF_RT_REG_DWORD, RegGetValueW},
};
use windows_sys::w;

/// The dots to an inch that Windows calls 100%.
const UNSCALED_DPI: f32 = 96.0;

/// The roots of the file system. None is touched, as an absent network drive would stall the window.
pub fn drives() -> Option<Vec<PathBuf>> {
    // SAFETY: it takes nothing, and returns a bit for each letter.
    let present = unsafe { GetLogicalDrives() };
    let letters = ('A'..='Z').zip(0..).filter(|(_, bit)| present >> bit & 1 == 1);
    Some(letters.map(|(letter, _)| format!("{letter}:\\").into()).collect())
}

/// The whole path, as the user would write it. `canonicalize` would put `\\?\` before it, and the
/// server's name in the place of a network drive's letter.
pub fn full_path(path: &Path) -> io::Result<PathBuf> {
    path::absolute(path)
}

/// Whether Explorer would hide it.
pub fn is_hidden(entry: &DirEntry) -> bool {
    entry.metadata().is_ok_and(|facts| facts.file_attributes() & FILE_ATTRIBUTE_HIDDEN != 0)
}

/// Makes sure that a standard stream leads somewhere, and says whether it does. A program with a
/// window has no console, but may borrow that of the prompt that started it.
pub fn reach_terminal(stream: &impl AsRawHandle) -> bool {
    // SAFETY: it takes no pointer, and fails harmlessly where there is no console.
    !stream.as_raw_handle().is_null() || unsafe { AttachConsole(ATTACH_PARENT_PROCESS) } != 0
}

/// The scale that is set for this display. The manifest has SDL measure in true pixels.
pub fn zoom(video: &VideoSubsystem, display: i32) -> f32 {
    video.display_dpi(display).map_or(1.0, |(_, across, _)| across / UNSCALED_DPI)
}

/// Whether the user has asked for dark windows. Before Windows 10 there is no such setting.
pub fn prefers_dark() -> Option<bool> {
    let (mut is_light, mut size) = (0_u32, size_of::<u32>() as u32);
    // SAFETY: both names end in a zero, and the value has the size that is given.
    let error = unsafe {
        RegGetValueW(
            HKEY_CURRENT_USER,
            w!(r"Software\Microsoft\Windows\CurrentVersion\Themes\Personalize"),
            w!("AppsUseLightTheme"),
            RRF_RT_REG_DWORD,
            ptr::null_mut(),
            (&raw mut is_light).cast(),
            &mut size,
        )
    };
    (error == 0).then_some(is_light == 0)
}
