//! What Stackstone's desktop programs do with files: [`read`] one up to a limit, read whatever an
//! [`Argument`] names, and [`replace`] one whole or not at all.

#![forbid(unsafe_code)]

use std::{
    ffi::OsStr,
    fmt,
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

/// A longer text is not repeated in a message.
const LONGEST_QUOTED: usize = 200;

/// The game that a command line names. It prints as a message should call it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument<'a> {
    /// `-`.
    StandardInput,
    /// A path that exists, or that was meant to.
    File(&'a Path),
    /// The record itself, such as `h8i9` or a link.
    Text(&'a str),
}

impl<'a> Argument<'a> {
    /// Tells what an argument is.
    pub fn of(argument: &'a OsStr) -> Self {
        let path = Path::new(argument);
        match argument.to_str() {
            Some("-") => Self::StandardInput,
            // The pos string of an empty board is no record, but an empty SGF game is.
            Some(text) if text.trim().is_empty() => Self::Text("(;)"),
            Some(text) if !path.exists() && !looks_like_path(text) => Self::Text(text),
            _ => Self::File(path),
        }
    }

    /// The length of a file, by which it can be refused unread.
    pub fn file_length(self) -> Option<u64> {
        let Self::File(path) = self else { return None };
        Some(path.metadata().ok()?.len())
    }

    /// The first `most` bytes of the content.
    ///
    /// # Errors
    /// If the file or standard input cannot be read.
    pub fn read(self, most: usize) -> io::Result<Vec<u8>> {
        match self {
            Self::StandardInput => take(io::stdin().lock(), most),
            Self::File(path) => read(path, most),
            // The mark says that it is text already, whatever encoding it speaks of.
            Self::Text(text) => take("\u{feff}".as_bytes().chain(text.as_bytes()), most),
        }
    }
}

impl fmt::Display for Argument<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match *self {
            Self::StandardInput => "standard input".into(),
            Self::File(path) => path.to_string_lossy(),
            Self::Text(text) if text.len() <= LONGEST_QUOTED => text.into(),
            Self::Text(_) => "GAME".into(),
        };
        name.chars().try_for_each(|c| match c.is_control() {
            true => c.escape_debug().fmt(f),
            false => c.fmt(f),
        })
    }
}

/// Whether an argument that names no file was meant to.
fn looks_like_path(text: &str) -> bool {
    let extension = Path::new(text).extension().and_then(OsStr::to_str);
    let is_word = |text: &str| text.len() > 1 && text.bytes().all(|b| b.is_ascii_alphabetic());
    if text.contains(['\n', '[', '#', '?']) || text.contains("://") {
        return false;
    }
    let is_list = text.contains(',') || text.ends_with("1/2");
    extension.is_some_and(is_word) || text.contains(['/', '\\']) && !is_list
}

/// The first `most` bytes of a file.
///
/// # Errors
/// If it cannot be read.
pub fn read(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    take(File::open(path)?, most)
}

fn take(stream: impl Read, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether [`replace`] waits for the disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flush {
    /// It does, so the old file or the new one outlasts a power cut.
    Now,
    /// The caller will. The file outlasts a kill all the same.
    Later,
}

/// Makes or replaces a file. A link stays a link, and an old file's permissions are kept.
///
/// # Errors
/// If it cannot be written, is read-only or is no ordinary file. Any old file is then as it was,
/// and no new one is left.
pub fn replace(path: &Path, bytes: &[u8], flush: Flush) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or(path.into());
    let old = path.metadata().ok();
    // A rename must not get round a file's protection.
    if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = path.parent().unwrap_or(Path::new("."));
    // Made as any new file is, and not for its owner's eyes alone.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    // Some file systems have no permissions to set.
    let _ = old.map(|old| draft.as_file().set_permissions(old.permissions()));
    draft.as_file_mut().write_all(bytes)?;
    if flush == Flush::Now {
        draft.as_file().sync_all()?;
    }
    draft.persist(path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn an_argument_is_a_file_or_the_record_itself() {
        for text in
            ["h8i9", "h8i", "F6,G6/F7", "h8 1/2-1/2", "https://a.org/x.html#h8", "(;C[a/b])"]
        {
            assert_eq!(Argument::of(text.as_ref()), Argument::Text(text));
        }
        for path in ["game.sgf", "a1/b2", "h8.psq", "Ann, Bo.sgf", "src"] {
            assert_eq!(Argument::of(path.as_ref()), Argument::File(path.as_ref()));
        }
    }

    #[test]
    fn a_file_is_replaced_whole_or_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.sgf");
        for content in ["a long game", "short"] {
            replace(&path, content.as_bytes(), Flush::Now).unwrap();
            assert_eq!(read(&path, 100).unwrap(), content.as_bytes());
        }
        let mut permissions = path.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(replace(&path, b"other", Flush::Later).is_err());
        assert_eq!(read(&path, 3).unwrap(), b"sho");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
