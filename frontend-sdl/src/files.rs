//! Looking at the user's own files.

use std::{fs, io, path::Path};

use stackstone_game::{Content, Found};

use crate::system;

pub fn look(path: &Path) -> io::Result<Found> {
    if path.as_os_str().is_empty()
        && let Some(folders) = system::drives()
    {
        return Ok(Found::Folder { path: path.into(), folders, files: Vec::new() });
    }
    let kind = path.metadata()?;
    if kind.is_dir() {
        let path = system::full_path(path).unwrap_or(path.into());
        let entries = fs::read_dir(&path)?.flatten().filter(|entry| !system::is_hidden(entry));
        let (folders, files) = entries.map(|entry| entry.path()).partition(|path| path.is_dir());
        Ok(Found::Folder { path, folders, files })
    } else if kind.is_file() {
        Ok(Found::File(Content::new(kind.len(), fs::File::open(path)?)))
    } else {
        // Reading a pipe or a device could hold up the window for ever.
        Err(io::Error::other("it is not an ordinary file"))
    }
}
