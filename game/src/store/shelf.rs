//! Versioned files on the host's storage, none of which is ever overwritten unread.

use std::{collections::HashSet, io};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use crate::language::{Language, say};

/// Far more than any file of ours, so that a stray giant is not read whole.
pub const LARGEST_STORED: usize = 1 << 30;
/// The version of each small file.
pub const SMALL_FILE_VERSION: u64 = 1;
/// The key of the scores in the settings.
pub const SCORES: &str = "results";
/// The keys of sets that only grow, and that windows therefore add to.
const GROWING_SETS: [&str; 4] = ["solved", "log", "mistakes", SCORES];

/// Where a host keeps the game's own files. A name is relative, with `/` after a folder.
pub trait Storage {
    /// The first `most` bytes of a file; `None` if there is none.
    ///
    /// # Errors
    /// If it is there but cannot be read.
    fn read(&mut self, name: &str, most: usize) -> io::Result<Option<Vec<u8>>>;

    /// Replaces a file whole or not at all, and makes its folder if need be.
    ///
    /// # Errors
    /// If the storage is full or refuses.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Gives a file another name, and makes its new folder if need be.
    ///
    /// # Errors
    /// If the storage refuses.
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;

    /// Removes a file, if it is there.
    ///
    /// # Errors
    /// If the storage refuses.
    fn remove(&mut self, name: &str) -> io::Result<()>;

    /// The names within a folder; none if there is no such folder.
    ///
    /// # Errors
    /// If it is there but cannot be read.
    fn list(&mut self, folder: &str) -> io::Result<Vec<String>>;

    /// Where a file is, as the user would look for it.
    fn place(&self, name: &str) -> String {
        name.into()
    }
}

#[derive(Serialize, Deserialize)]
pub struct Versioned<T> {
    pub version: u64,
    pub data: T,
}

/// Why a file cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Damaged,
    Newer,
}

pub fn parse<T: DeserializeOwned>(bytes: &[u8], known: u64) -> Result<T, Flaw> {
    #[derive(Deserialize)]
    struct Version {
        version: u64,
    }
    match serde_json::from_slice(bytes) {
        Ok(Versioned { version, data }) if version == known => Ok(data),
        _ if serde_json::from_slice(bytes).is_ok_and(|it: Version| it.version > known) => {
            Err(Flaw::Newer)
        }
        _ => Err(Flaw::Damaged),
    }
}

pub fn print(data: &impl Serialize, version: u64) -> Vec<u8> {
    serde_json::to_vec(&Versioned { version, data }).expect("plain data")
}

/// What the user must be told of.
#[derive(Debug)]
pub enum Trouble {
    /// A file could not be used. `kept_as` is where it now is.
    SetAside {
        name: String,
        flaw: Flaw,
        kept_as: String,
    },
    NotSaved {
        place: String,
        cause: io::Error,
    },
    /// The storage would not be read or give up a file.
    Refused {
        place: String,
        cause: io::Error,
    },
}

impl Trouble {
    pub fn explain(&self, language: Language) -> String {
        match self {
            Self::SetAside { name, flaw: Flaw::Newer, kept_as } => {
                say!(language, store_from_newer_stackstone_kept, name, kept_as)
            }
            Self::SetAside { name, flaw: Flaw::Damaged, kept_as } => {
                say!(language, store_damaged_kept_unchanged, name, kept_as)
            }
            Self::NotSaved { place, cause } => say!(language, store_could_not_write, place, cause),
            Self::Refused { place, cause } => say!(language, store_could_not_use, place, cause),
        }
    }
}

pub struct Shelf<'a> {
    pub storage: &'a mut dyn Storage,
    pub troubles: Vec<Trouble>,
}

impl<'a> Shelf<'a> {
    pub fn new(storage: &'a mut dyn Storage) -> Self {
        Self { storage, troubles: Vec::new() }
    }

    /// Reads a file. One whose content cannot be used is set aside. It is an error if it cannot be
    /// moved, or read at all: that may pass, and says nothing against the file.
    fn read<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&[u8]) -> Result<T, Flaw>,
    ) -> io::Result<Option<T>> {
        let bytes = self.storage.read(name, LARGEST_STORED)?;
        let flaw = match bytes.as_deref().map(parse).transpose() {
            Ok(data) => return Ok(data),
            Err(flaw) => flaw,
        };
        let (folder, file) = name.rsplit_once('/').unwrap_or(("", name));
        let moved = self.storage.list(folder).and_then(|taken| {
            let free = (1..).find(|number| !taken.contains(&format!("{file}.kept-{number}")));
            let aside = format!("{name}.kept-{}", free.unwrap_or(1));
            self.storage.rename(name, &aside).map(|()| aside)
        });
        let kept_as = self.storage.place(moved.as_deref().unwrap_or(name));
        self.troubles.push(Trouble::SetAside { name: name.into(), flaw, kept_as });
        moved.map(|_| None)
    }

    /// As [`read`](Self::read), with any failure reported.
    pub fn load_with<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&[u8]) -> Result<T, Flaw>,
    ) -> Option<T> {
        let (told, read) = (self.troubles.len(), self.read(name, parse));
        if self.troubles.len() > told { read.ok()? } else { self.granted(name, read)? }
    }

    pub fn load<T: DeserializeOwned + Default>(&mut self, name: &str) -> T {
        self.load_with(name, |bytes| parse(bytes, SMALL_FILE_VERSION)).unwrap_or_default()
    }

    /// As [`load`](Self::load), for what can be done without: nothing is reported or set aside.
    pub fn peek<T: DeserializeOwned + Default>(&mut self, name: &str) -> T {
        let bytes = self.storage.read(name, LARGEST_STORED).ok().flatten();
        bytes.and_then(|bytes| parse(&bytes, SMALL_FILE_VERSION).ok()).unwrap_or_default()
    }

    /// Changes in a small file only what this window has changed, and leaves the rest to others.
    /// It returns what the file then holds.
    pub fn amend(
        &mut self,
        name: &str,
        all: &Map<String, Value>,
        changed: &[String],
    ) -> Option<Map<String, Value>> {
        let told = self.troubles.len();
        let written =
            self.read(name, |bytes| parse(bytes, SMALL_FILE_VERSION)).and_then(|stored| {
                let mut data: Map<String, Value> = stored.unwrap_or_else(|| all.clone());
                for (key, mut new) in changed.iter().map(|key| (key, all[key].clone())) {
                    if let (true, Some(Value::Array(old)), Value::Array(new)) =
                        (GROWING_SETS.contains(&&**key), data.get(key), &mut new)
                    {
                        let own: HashSet<_> = new.iter().cloned().collect();
                        new.extend(old.iter().filter(|it| !own.contains(it)).cloned());
                    }
                    data.insert(key.clone(), new);
                }
                self.storage.write(name, &print(&data, SMALL_FILE_VERSION)).map(|()| data)
            });
        // A file that will not move would be reported again at each try.
        self.troubles.truncate(if written.is_ok() { usize::MAX } else { told });
        self.saved(name, written)
    }

    pub fn saved<T>(&mut self, name: &str, written: io::Result<T>) -> Option<T> {
        let place = self.storage.place(name);
        written.map_err(|cause| self.troubles.push(Trouble::NotSaved { place, cause })).ok()
    }

    pub fn granted<T>(&mut self, name: &str, result: io::Result<T>) -> Option<T> {
        let place = self.storage.place(name);
        result.map_err(|cause| self.troubles.push(Trouble::Refused { place, cause })).ok()
    }
}
