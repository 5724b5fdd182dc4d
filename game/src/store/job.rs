//! Work for the host to run on its storage, and what comes of it.

use serde_json::{Map, Value};

use super::{
    game_file::{self, FOLDER, Listed, StoredGame, Writing},
    shelf::{Shelf, Storage, Trouble},
};

#[derive(Clone, Debug)]
pub enum Task {
    Write(Writing),
    Amend { name: &'static str, all: Map<String, Value>, changed: Vec<String> },
    Discard(String),
    Delete(String),
    Open(String),
    Names,
    Summaries(Vec<String>),
}

#[derive(Debug)]
pub enum Answer {
    Done,
    /// The game of this writer is now kept under this name.
    Written {
        writer: u64,
        name: String,
    },
    /// It is to be tried again.
    Failed(Box<Task>),
    Opened(Option<StoredGame>),
    Names(Vec<String>),
    Summaries(Vec<Listed>),
}

/// Some reading and writing of the game's own files.
///
/// A host whose storage can't answer at once may run copies of it, and report on the last.
#[derive(Clone, Debug)]
pub struct StoreJob(pub(super) Box<Task>);

/// What came of a [`StoreJob`].
#[derive(Debug)]
pub struct StoreReport {
    pub(super) answer: Answer,
    pub(super) troubles: Vec<Trouble>,
}

impl StoreJob {
    /// Does the job. No other window may use the storage until it returns.
    pub fn run(self, storage: &mut dyn Storage) -> StoreReport {
        let shelf = &mut Shelf::new(storage);
        let answer = match &*self.0 {
            Task::Write(writing) => {
                let written = writing.write(shelf);
                match shelf.saved(&game_file::path(&writing.filing.name), written) {
                    Some(Some(name)) => {
                        Answer::Written { writer: writing.filing.stamp.writer, name }
                    }
                    Some(None) => Answer::Done,
                    None => Answer::Failed(self.0),
                }
            }
            Task::Amend { name, all, changed } if shelf.amend(name, all, changed) => Answer::Done,
            Task::Amend { .. } => Answer::Failed(self.0),
            Task::Discard(name) => {
                game_file::discard(shelf, name);
                Answer::Done
            }
            Task::Delete(name) => {
                let path = game_file::path(name);
                let removed = shelf.storage.remove(&path);
                shelf.granted(&path, removed);
                Answer::Done
            }
            Task::Open(name) => Answer::Opened(StoredGame::read(shelf, name)),
            Task::Names => {
                let files = shelf.storage.list(FOLDER);
                let files = shelf.granted(FOLDER, files).unwrap_or_default();
                Answer::Names(files.iter().filter_map(|file| game_file::name_of(file)).collect())
            }
            Task::Summaries(names) => Answer::Summaries(
                names.iter().filter_map(|it| Listed::read(shelf, it.clone())).collect(),
            ),
        };
        StoreReport { answer, troubles: std::mem::take(&mut shelf.troubles) }
    }
}
