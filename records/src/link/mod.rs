//! Links to a game or a puzzle: our own, and those of other programs.
//!
//! A [`Reader`](crate::Reader) opens them all. [`of_game`] and [`of_puzzle`] give the part of our
//! own that follows `#`.

mod foreign;
mod own;

pub use own::{Puzzle, of_game, of_puzzle};

use crate::{
    board::Wishes,
    collection::{Collector, Found, Games},
    error::{Cause, Error},
    pos,
    reader::read_text,
    rows::is_row,
    sgf,
    text::{Line, lines},
};

/// Every browser takes a link of this length.
pub(crate) const LONGEST_LINK: usize = 32_000;
/// What a sentence may put after a link.
const PUNCTUATION: [char; 16] =
    ['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'', '”', '。', '，', '！', '）'];

/// The link in a word, if it has one.
fn link_in(word: &str) -> Option<&str> {
    let word = word.trim_start_matches(['(', '<', '"', '\'', '“']);
    let scheme = ["https://", "http://", "file://"].iter().find_map(|scheme| word.find(scheme));
    let is_bare = || {
        let (host, path) = word.split_once('/')?;
        let (name, domain) = host.rsplit_once('.')?;
        let is_host = !name.is_empty() && domain.bytes().all(|byte| byte.is_ascii_alphabetic());
        (is_host && domain.len() > 1 && path.contains(['#', '?'])).then_some(0)
    };
    scheme.or_else(is_bare).map(|start| &word[start..])
}

/// The links in a text that has no other record. A record may well name where it is from.
pub(crate) fn find_all(text: &str) -> Option<Vec<&str>> {
    let is_link_alone = !text.trim().contains(char::is_whitespace) && text.starts_with("http");
    if !text.contains('/') || sgf::find(text).is_some() && !is_link_alone {
        return None;
    }
    let mut links = Vec::new();
    for line in lines(text) {
        let words = line.text.split_whitespace();
        links.extend(words.clone().filter_map(link_in));
        let rest = words.filter(|word| link_in(word).is_none()).collect::<Vec<_>>().join(" ");
        let rest = Line { text: &rest, ..line };
        if rest.text.starts_with('[') || is_row(&rest) || pos::count_points(&rest) > 0 {
            return None;
        }
    }
    (!links.is_empty()).then_some(links)
}

pub(crate) fn read_all(
    wishes: &Wishes,
    links: &[&str],
    games: &mut Collector,
) -> Result<(), Error> {
    links.iter().try_for_each(|link| {
        games.offer_at(link, || {
            let (address, fragment) = link.split_once('#').unwrap_or((link, ""));
            match foreign::playok(wishes, address) {
                Some(read) => read.map_err(without_line),
                None => read_fragment(wishes, fragment),
            }
        })
    })
}

pub(crate) fn read_fragment(wishes: &Wishes, fragment: &str) -> Result<Found, Error> {
    let fragment = fragment.trim_start_matches('/');
    let bare = fragment.trim_end_matches(PUNCTUATION);
    if fragment.len() > LONGEST_LINK {
        return Err(Cause::LongLink.anywhere());
    } else if bare.is_empty() {
        return Err(Cause::LinkWithoutMoves.anywhere());
    }
    let foreign = foreign::renju_note(wishes, bare).or_else(|| foreign::renjutool(wishes, bare));
    foreign.unwrap_or_else(|| own::read(wishes, fragment)).map_err(without_line)
}

fn without_line(error: Error) -> Error {
    Error { line: None, ..error }
}

/// The first game of a record that a link holds.
fn record(wishes: &Wishes, text: &str) -> Result<Found, Error> {
    let mut games = Collector::new(Some(1), Games::Trees(Vec::new()), None);
    // The pos string of an empty board is no record, but an empty SGF game is.
    read_text(wishes, if text.trim().is_empty() { "(;)" } else { text }, &mut games)?;
    let mut read = games.finish()?.into_trees();
    Ok(Found::new(read.games.remove(0), read.notices))
}
