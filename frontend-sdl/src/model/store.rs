//! The files that the game keeps for itself.

use std::{
    collections::{HashMap, HashSet},
    ffi::OsString,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    process,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

const VERSION: u64 = 1;
/// Far more than any file of ours, so that a stray giant is not read whole.
const LARGEST_FILE: u64 = 64 << 20;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    data: T,
}

/// What the user must be told of.
#[derive(Debug)]
pub enum Trouble {
    /// A file could not be used. `kept_as` is where it now is.
    SetAside {
        name: &'static str,
        newer: bool,
        kept_as: PathBuf,
    },
    NotSaved {
        path: PathBuf,
        cause: io::Error,
    },
}

pub struct Store {
    /// `None` keeps nothing.
    folder: Option<PathBuf>,
    /// What each file was last known to hold.
    held: HashMap<&'static str, Vec<u8>>,
    /// Files that could neither be used nor moved, and so must not be written.
    stuck: HashSet<&'static str>,
    /// Files whose last save failed and was reported.
    failing: HashSet<&'static str>,
    pub troubles: Vec<Trouble>,
}

impl Store {
    pub fn new(folder: Option<PathBuf>) -> Self {
        let (held, stuck, failing) = Default::default();
        Self { folder, held, stuck, failing, troubles: Vec::new() }
    }

    pub fn load<T: DeserializeOwned>(&mut self, name: &'static str) -> Option<T> {
        let path = self.folder.as_ref()?.join(name);
        path.symlink_metadata().ok()?;
        let mut bytes = Vec::new();
        let read =
            File::open(&path).and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut bytes));
        let json: serde_json::Value = serde_json::from_slice(&bytes).unwrap_or_default();
        let version = json["version"].as_u64().filter(|_| read.is_ok());
        if version == Some(VERSION)
            && let Ok(Versioned { data, .. }) = serde_json::from_slice(&bytes)
        {
            self.held.insert(name, bytes);
            return Some(data);
        }
        let mut free = (1..).map(|number| path.with_file_name(format!("{name}.kept-{number}")));
        let aside = free.find(|aside| aside.symlink_metadata().is_err())?;
        let kept_as = if fs::rename(&path, &aside).is_ok() {
            aside
        } else {
            self.stuck.insert(name);
            path
        };
        self.troubles.push(Trouble::SetAside { name, newer: version > Some(VERSION), kept_as });
        None
    }

    /// Writes a file, unless it holds this already. A run of failures is reported once.
    pub fn save(&mut self, name: &'static str, data: &impl Serialize) {
        let Some(folder) = self.folder.as_ref().filter(|_| !self.stuck.contains(name)) else {
            return;
        };
        let bytes = serde_json::to_vec(&Versioned { version: VERSION, data }).expect("plain data");
        if self.held.get(name) == Some(&bytes) {
            return;
        }
        let path = folder.join(name);
        // Waiting for the disk after every move would make the window stutter on a memory card.
        match fs::create_dir_all(folder).and_then(|()| replace(&path, &bytes, |_| Ok(()))) {
            Ok(()) => {
                self.held.insert(name, bytes);
                self.failing.remove(name);
            }
            Err(cause) => {
                if self.failing.is_empty() {
                    self.troubles.push(Trouble::NotSaved { path, cause });
                }
                self.failing.insert(name);
            }
        }
    }
}

/// Writes a file and waits for the disk. On failure any old file is as it was.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link stays a link, and a rename must not get round a file's protection.
    let path = path.canonicalize().unwrap_or(path.into());
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    replace(&path, bytes, |file| {
        // Some file systems have no permissions to set.
        let _ = old.map(|old| file.set_permissions(old.permissions()));
        file.sync_all()
    })
}

fn replace(
    path: &Path,
    bytes: &[u8],
    finish: impl FnOnce(&File) -> io::Result<()>,
) -> io::Result<()> {
    let draft = path.with_file_name(OsString::from(format!(".stackstone-{}.tmp", process::id())));
    let written = File::create(&draft).and_then(|mut file| {
        file.write_all(bytes)?;
        finish(&file)
    });
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| {
        let _ = fs::remove_file(&draft);
    })
}
