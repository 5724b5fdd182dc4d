//! Writing a game so that nothing that another window has entered is overwritten.

use std::io;

use super::{
    game_file::{self, Heading, Parts, StoredGame, heading},
    names::{GameFolder, names_for},
    shelf::{LARGEST_STORED, Shelf},
};
use crate::model::{Change, Contest, Filing};

/// A game on its way to the storage.
#[derive(Clone, Debug)]
pub struct Writing {
    pub filing: Filing,
    pub change: Change,
    pub bytes: Vec<u8>,
}

pub enum Written {
    Under(String),
    /// Nothing was entered here, and another window has changed the game to this, or deleted it.
    Overtaken(Option<StoredGame>),
}

impl Writing {
    pub fn of(contest: &Contest) -> Self {
        let bytes = game_file::to_bytes(contest);
        Self { filing: contest.filing.clone(), change: contest.document.unsaved, bytes }
    }

    /// If both this window and another have entered something in the game, both versions are kept.
    pub(super) fn write(&self, shelf: &mut Shelf) -> io::Result<Written> {
        let Filing { name, read, stamp, .. } = &self.filing;
        let must_be_kept = self.change >= Change::New;
        for name in names_for(name) {
            let path = GameFolder::Kept.path(&name);
            let is_free = match heading(shelf, &path)? {
                None => must_be_kept,
                Some(Ok(it)) if Some(it.stamp) == *read || it.stamp.writer == stamp.writer => true,
                Some(Ok(_)) => must_be_kept && self.repeats(shelf, &path)?,
                Some(Err(_)) => false,
            };
            if is_free {
                return shelf.storage.write(&path, &self.bytes).map(|()| Written::Under(name));
            } else if !must_be_kept {
                break;
            }
        }
        Ok(Written::Overtaken(StoredGame::read(shelf, name)))
    }

    /// Whether the file has the very same moves and notes.
    fn repeats(&self, shelf: &mut Shelf, path: &str) -> io::Result<bool> {
        let stored = shelf.storage.read(path, LARGEST_STORED)?.unwrap_or_default();
        Ok(Parts::of(&stored).sgf == Parts::of(&self.bytes).sgf)
    }
}

/// Removes a game that is still blank.
pub fn discard(shelf: &mut Shelf, name: &str) {
    let path = GameFolder::Kept.path(name);
    if matches!(heading(shelf, &path), Ok(Some(Ok(Heading { blank: true, .. })))) {
        // One that stays is not listed, and does no harm.
        let _ = shelf.storage.remove(&path);
    }
}
