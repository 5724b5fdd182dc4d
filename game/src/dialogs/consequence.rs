//! What a dialog leads to, where that reaches beyond the model.

use std::path::PathBuf;

use stackstone_records::Encoding;

use crate::{
    action::{Action, FileKind},
    store::GameFolder,
};

pub enum Consequence {
    /// The dialog closes, and this action follows.
    Close(Option<Action>),
    /// The file dialog is to go to this folder.
    Browse(PathBuf),
    /// This path was named, and may be a folder.
    Open(PathBuf, Option<Encoding>),
    /// The same, for a reference.
    Refer(PathBuf, Option<Encoding>),
    /// A file of this name and content is to be opened in this encoding.
    OpenAs(String, Vec<u8>, Encoding),
    /// The text of the game on show is in this encoding. Any action follows.
    ReadAgain(Encoding, Option<Action>),
    /// `named` may be a folder. If it is not, `target` is to be written.
    Save {
        named: PathBuf,
        target: PathBuf,
        kind: FileKind,
    },
    /// A web page is to save this.
    Download(FileKind),
    /// The user agrees to replace the file.
    Replace(PathBuf),
    OpenGame(Source),
    /// The user is to be asked whether to delete a stored game: its place, and how it is listed.
    AskToDelete(GameFolder, String, String),
    Delete(GameFolder, String),
    /// The list of games is to show this folder.
    List(GameFolder),
    /// The list is to be read again with the games' comments, for a search.
    ListComments(GameFolder),
    /// The user agrees to this, which the screen beneath is to do.
    Act(Action),
    /// The keypad has made an edit, for the field of the screen beneath.
    Type(Action),
    /// The user would rather quit than keep what could not be stored.
    Quit,
}

/// Where a listed game is.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    /// In the game's own storage, under this name.
    Stored(GameFolder, String),
    /// At this place in the file that was opened last.
    File(usize),
    /// At this place in the reference.
    Reference(usize),
}
