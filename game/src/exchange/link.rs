//! A position, a game or a puzzle as the part of a link after `#`. docs/web.md has the format.

use stackstone_engine::Position;
use stackstone_records::{Collection, NodeId, Reader, link};

use crate::{
    language::Language,
    model::{Document, flaw},
};

pub enum Link {
    /// One game, and the node to show if that is not the end of its main line.
    Game(Collection, Option<NodeId>),
    /// A puzzle's key.
    Puzzle(String),
}

/// The part after `#`, if the text is a whole link and nothing else.
pub fn fragment_of(text: &str) -> Option<&str> {
    let (address, fragment) = text.trim().split_once('#')?;
    let is_address = ["http://", "https://"].iter().any(|scheme| address.starts_with(scheme));
    (is_address && !text.trim().contains(char::is_whitespace)).then_some(fragment)
}

/// `None` if it is too long.
pub fn of_document(document: &Document) -> Option<String> {
    link::of_game(&document.to_export(), document.cursor())
}

pub fn of_puzzle(moves: &str, position: &Position) -> String {
    link::of_puzzle(moves, position, &link::Puzzle::Win)
}

/// What a link holds, or what is wrong with it.
pub fn read(fragment: &str, language: Language) -> Result<Link, String> {
    let explain = |error| language.record_error(&error);
    let read = Reader::new().read_fragment(fragment).map_err(explain)?;
    let (tree, shown) = (&read.games[0], read.shown);
    flaw(tree).map(explain).map_or(Ok(()), Err)?;
    if read.puzzle.is_none() {
        return Ok(Link::Game(read, shown));
    }
    let game = tree.game(tree.end()).map_err(explain)?;
    let moves: String = game.moves().flatten().map(|point| point.to_string()).collect();
    Ok(Link::Puzzle(format!("{} {} {moves}", tree.rule(), tree.size())))
}
