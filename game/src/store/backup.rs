//! One file with all games, scores and puzzles, and merging it into any store.
//!
//! The file is a line that says what it is, and then JSON, compressed by zlib.

use std::{collections::BTreeMap, io};

use miniz_oxide::{deflate, inflate};
use serde::{Deserialize, Serialize};

use super::{
    game_file::Parts,
    names::{GameFolder, is_name, split_version},
    shelf::{Flaw, LARGEST_STORED, Shelf, Storage, parse, print},
    start::{PUZZLES, SETTINGS},
    writing::Writing,
};
use crate::model::{Model, Progress, Scores, Settings, Stamp};

const FIRST_LINE: &[u8] = b"Stackstone backup\n";
const VERSION: u64 = 1;
const COMPRESSION: u8 = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Backup {
    games: Vec<GameFile>,
    scores: Scores,
    puzzles: Progress,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct GameFile {
    folder: GameFolder,
    name: String,
    text: String,
}

/// How many games a backup had, and how many of them were news.
#[derive(Clone, Copy, Debug, Default)]
pub struct Restored {
    pub games: usize,
    pub new: usize,
}

impl GameFile {
    fn new(folder: GameFolder, name: &str, bytes: &[u8]) -> Self {
        Self { folder, name: name.into(), text: String::from_utf8_lossy(bytes).into() }
    }

    fn read(folder: GameFolder, name: &str, storage: &mut dyn Storage) -> io::Result<Option<Self>> {
        let bytes = storage.read(&folder.path(name), LARGEST_STORED)?;
        Ok(bytes.map(|bytes| Self::new(folder, name, &bytes)))
    }

    fn parts(&self) -> Parts<'_> {
        Parts::of(self.text.as_bytes())
    }

    fn stamp(&self) -> Option<Stamp> {
        Some(self.parts().heading().ok()?.0.stamp)
    }

    fn is_blank(&self) -> bool {
        self.parts().heading().is_ok_and(|it| it.0.blank)
    }

    /// Whether this is the other version of the game, or was made from it.
    fn follows(&self, other: &Self) -> bool {
        let Some(stamp) = other.stamp() else { return self.text == other.text };
        let history = self.parts().history();
        history.iter().any(|it| it.writer == stamp.writer && it.count >= stamp.count)
    }
}

impl Backup {
    /// With what only this window may have.
    pub(super) fn new<'a>(model: &Model, unstored: impl Iterator<Item = &'a Writing>) -> Self {
        let games = unstored.map(|it| GameFile::new(GameFolder::Kept, &it.filing.name, &it.bytes));
        let (scores, puzzles) = (model.settings.scores.clone(), model.progress.clone());
        Self { games: games.collect(), scores, puzzles }
    }

    /// Adds all that is stored, and gives the file. Whatever cannot be read is reported.
    pub(super) fn complete(mut self, shelf: &mut Shelf) -> Vec<u8> {
        self.scores.0.extend(shelf.load::<Settings>(SETTINGS).scores.0);
        self.puzzles.merge(&shelf.load(PUZZLES));
        let unstored = self.games.len();
        for folder in GameFolder::ALL {
            let names = folder.list(shelf.storage);
            for name in shelf.granted(folder.name(), names).unwrap_or_default() {
                let read = GameFile::read(folder, &name, shelf.storage);
                let Some(game) = shelf.granted(&folder.path(&name), read).flatten() else {
                    continue;
                };
                let replaces =
                    |it: &GameFile| (it.folder, &it.name) == (folder, &name) && it.follows(&game);
                if !self.games[..unstored].iter().any(replaces) {
                    self.games.push(game);
                }
            }
        }
        self.games.retain(|game| !game.is_blank());
        [FIRST_LINE, &deflate::compress_to_vec_zlib(&print(&self, VERSION), COMPRESSION)].concat()
    }

    /// `None` if the file is no backup at all.
    pub fn read(bytes: &[u8]) -> Option<Result<Self, Flaw>> {
        let packed = bytes.strip_prefix(FIRST_LINE)?;
        let json = inflate::decompress_to_vec_zlib_with_limit(packed, LARGEST_STORED);
        let backup = json.map_or(Err(Flaw::Damaged), |json| parse::<Self>(&json, VERSION));
        Some(backup.map(|mut backup| {
            let odd = backup.games.iter_mut().filter(|game| !is_name(&game.name));
            odd.for_each(|game| game.name = crc32fast::hash(game.name.as_bytes()).to_string());
            backup
        }))
    }

    /// Adds the scores and puzzles, which the window then stores as its own.
    pub(super) fn merge_into(&self, model: &mut Model) {
        model.settings.scores.0.extend(self.scores.0.iter().cloned());
        model.progress.merge(&self.puzzles);
    }

    /// Adds the games. Of two versions the later stays, and both do if neither led to the other.
    pub(super) fn restore_games(&self, storage: &mut dyn Storage) -> io::Result<Restored> {
        let mut families = BTreeMap::<_, (Vec<_>, Vec<_>)>::new();
        for game in &self.games {
            families.entry(split_version(&game.name).0).or_default().0.push(game);
        }
        for folder in GameFolder::ALL {
            for name in folder.list(storage)? {
                if let Some((_, here)) = families.get_mut(split_version(&name).0) {
                    here.extend(GameFile::read(folder, &name, storage)?);
                }
            }
        }
        let mut new = 0;
        for (theirs, ours) in families.into_values() {
            for (game, ours) in pair(theirs, ours) {
                new += usize::from(merge(game, ours, storage)? && game.folder == GameFolder::Kept);
            }
        }
        let games = self.games.iter().filter(|game| game.folder == GameFolder::Kept).count();
        Ok(Restored { games, new })
    }
}

/// Finds each version from the backup its counterpart among ours, the closest matches first.
fn pair(theirs: Vec<&GameFile>, mut ours: Vec<GameFile>) -> Vec<(&GameFile, Option<GameFile>)> {
    let matches: [fn(&GameFile, &GameFile) -> bool; 4] = [
        |a, b| a.follows(b) && b.follows(a) && a.folder == b.folder,
        |a, b| a.follows(b) && b.follows(a),
        |a, b| a.follows(b) || b.follows(a),
        |a, b| a.parts().sgf == b.parts().sgf,
    ];
    let mut pairs: Vec<_> = theirs.into_iter().map(|game| (game, None)).collect();
    for is_match in matches {
        for (game, found) in pairs.iter_mut().filter(|pair| pair.1.is_none()) {
            *found = ours.iter().position(|it| is_match(game, it)).map(|at| ours.remove(at));
        }
    }
    pairs
}

/// Says whether it changed anything. A game that either side has kept ends up in My games.
fn merge(game: &GameFile, ours: Option<GameFile>, storage: &mut dyn Storage) -> io::Result<bool> {
    let Some(ours) = ours else {
        let name = game.folder.free_name(&game.name, storage)?;
        return storage.write(&game.folder.path(&name), game.text.as_bytes()).map(|()| true);
    };
    let is_later = game.follows(&ours) && !ours.follows(game);
    if is_later {
        storage.write(&ours.folder.path(&ours.name), game.text.as_bytes())?;
    }
    let comes_back = (game.folder, ours.folder) == (GameFolder::Kept, GameFolder::Deleted);
    if comes_back {
        GameFolder::Kept.take_in(&ours.name, storage)?;
    }
    Ok(is_later || comes_back)
}
