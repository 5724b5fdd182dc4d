//! The two folders of games, and the names that games have there.
//!
//! Where a name is taken by another version of the same game, `-v2` or a higher number is added.

use std::io;

use serde::{Deserialize, Serialize};

use super::shelf::Storage;

const EXTENSION: &str = ".game";
const VERSION_SIGN: &str = "-v";

/// Where a game is: in My games, or deleted from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameFolder {
    Kept,
    Deleted,
}

impl GameFolder {
    pub const ALL: [Self; 2] = [Self::Kept, Self::Deleted];

    pub fn name(self) -> &'static str {
        match self {
            Self::Kept => "games",
            Self::Deleted => "deleted",
        }
    }

    pub fn path(self, name: &str) -> String {
        format!("{}/{name}{EXTENSION}", self.name())
    }

    pub fn list(self, storage: &mut dyn Storage) -> io::Result<Vec<String>> {
        let files = storage.list(self.name())?;
        Ok(files.iter().filter_map(|file| Some(file.strip_suffix(EXTENSION)?.into())).collect())
    }

    /// The first name for a game that no file here has.
    pub fn free_name(self, name: &str, storage: &mut dyn Storage) -> io::Result<String> {
        let mut names = names_for(name);
        loop {
            let name = names.next().expect("they never run out");
            if storage.read(&self.path(&name), 1)?.is_none() {
                return Ok(name);
            }
        }
    }

    /// Brings a game here from the other folder, and returns the name that it gets.
    pub fn take_in(self, name: &str, storage: &mut dyn Storage) -> io::Result<String> {
        let other = if self == Self::Kept { Self::Deleted } else { Self::Kept };
        let free = self.free_name(name, storage)?;
        storage.rename(&other.path(name), &self.path(&free)).map(|()| free)
    }
}

/// Whether a text can be a game's name. One from a file must never lead out of the folder.
pub fn is_name(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

/// The name of a game's first version, and the number of this one if it is a later.
pub fn split_version(name: &str) -> (&str, Option<u32>) {
    let parts = name.rsplit_once(VERSION_SIGN);
    parts
        .and_then(|(first, number)| Some((first, Some(number.parse().ok()?))))
        .unwrap_or((name, None))
}

/// A game's name, and then those of its further versions.
pub fn names_for(name: &str) -> impl Iterator<Item = String> {
    let first = split_version(name).0;
    [name.into()]
        .into_iter()
        .chain((2..).map(move |number: u64| format!("{first}{VERSION_SIGN}{number}")))
}
