//! The user's own files: looking at them, and replacing them whole or not at all.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

use stackstone_game::Found;
use stackstone_records::MAX_BYTES;
use tempfile::NamedTempFile;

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
        // One byte too many is enough for the reader to refuse it.
        read(path, MAX_BYTES + 1).map(Found::File)
    } else {
        // Reading a pipe or a device could hold up the window for ever.
        Err(io::Error::other("it is not an ordinary file"))
    }
}

/// The first `most` bytes of a file.
pub fn read(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a file and waits for the disk. On failure any old file is as it was.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link stays a link, and a rename must not get round a file's protection.
    let path = path.canonicalize().unwrap_or(path.into());
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let draft = draft_for(&path, bytes)?;
    // Some file systems have no permissions to set.
    let _ = old.map(|old| draft.as_file().set_permissions(old.permissions()));
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// A file beside `path` that holds `bytes`. It is removed unless it is persisted.
pub fn draft_for(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // Made as any new file is, and not for its owner's eyes alone.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.write_all(bytes)?;
    Ok(draft)
}
