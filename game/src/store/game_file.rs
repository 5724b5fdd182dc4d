//! A kept game: a line for the list, a line for how it is played, and then its tree as SGF.

use std::{collections::BTreeSet, io};

use serde::{Deserialize, Serialize};
use stackstone_records::{NodeId, Tree};

use super::{
    format_2,
    names::GameFolder,
    shelf::{Flaw, Shelf, parse, print},
};
use crate::model::{
    Contest, Document, Filing, Fingerprint, Landmarks, Retry, Route, Stamp, Standing, Summary,
    Terms,
};

const VERSION: u64 = 3;
/// More than a heading can take, with every character of its texts escaped.
const LONGEST_HEADING: usize = 4_608;
/// A larger game is listed by its heading alone, since reading it would hold up the window.
const LARGEST_LISTED: usize = 8 << 20;

#[derive(Serialize, Deserialize)]
pub struct Heading {
    pub stamp: Stamp,
    /// Of the rest of the file.
    content: Fingerprint,
    pub blank: bool,
    changed: String,
    summary: Summary,
}

#[derive(Serialize, Deserialize)]
struct Play {
    terms: Terms,
    landmarks: Landmarks,
    retry: Option<Retry<Route>>,
    undone: Option<Standing<Route>>,
    earlier: Vec<Stamp>,
}

/// The bytes of a file, line by line.
pub struct Parts<'a> {
    heading: &'a [u8],
    /// All that follows the heading.
    rest: &'a [u8],
    play: &'a [u8],
    pub sgf: &'a [u8],
}

impl<'a> Parts<'a> {
    pub fn of(bytes: &'a [u8]) -> Self {
        let first_line = |bytes: &'a [u8]| {
            let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
            (parts.next().unwrap_or_default(), parts.next().unwrap_or_default())
        };
        let (heading, rest) = first_line(bytes);
        let (play, sgf) = first_line(rest);
        Self { heading, rest, play, sgf }
    }

    /// With the file's version.
    pub fn heading(&self) -> Result<(Heading, u64), Flaw> {
        let of_version = |version| Ok((parse(self.heading, version)?, version));
        of_version(format_2::VERSION).or_else(|_: Flaw| of_version(VERSION))
    }

    /// The writings that this one was made from, and last its own.
    pub fn history(&self) -> Vec<Stamp> {
        let earlier = serde_json::from_slice(self.play).map_or(Vec::new(), |it: Play| it.earlier);
        earlier.into_iter().chain(self.heading().ok().map(|it| it.0.stamp)).collect()
    }

    fn contest(&self, name: &str) -> Result<Contest, Flaw> {
        let (Heading { stamp, blank, changed, content, .. }, version) = self.heading()?;
        let filing =
            Filing { name: name.into(), read: Some(stamp), blank, changed, ..Filing::new(0) };
        let sgf = str::from_utf8(self.sgf).ok().filter(|_| content == Fingerprint::of(self.rest));
        let tree = sgf.and_then(|sgf| Tree::from_sgf(sgf).ok()).ok_or(Flaw::Damaged)?;
        let read = if version == VERSION { contest } else { format_2::contest };
        read(self.play, tree, filing).ok_or(Flaw::Damaged)
    }
}

fn contest(play: &[u8], tree: Tree, filing: Filing) -> Option<Contest> {
    let Play { terms, landmarks, retry, undone, earlier } = serde_json::from_slice(play).ok()?;
    let find = |Standing { head, ending }: Standing<Route>| {
        Some(Standing { head: head.find(&tree)?, ending })
    };
    let retry =
        retry.and_then(|it| Some(Retry { players: it.players, standing: find(it.standing)? }));
    let undone = undone.and_then(find);
    let mut document = Document::of_whole_tree(tree, &landmarks)?;
    let head = retry.as_ref().map(|it| it.standing.head);
    head.filter(|it| document.tree().contains(it.node))
        .into_iter()
        .for_each(|it| document.show_moment(it));
    Some(Contest { retry, undone, ..Contest::new(document, terms, Filing { earlier, ..filing }) })
}

pub fn to_bytes(contest: &Contest) -> Vec<u8> {
    let Contest { document, terms, filing, retry, undone, .. } = contest;
    let (tree, landmarks) = document.whole_tree();
    let to_route =
        |Standing { head, ending }: Standing| Standing { head: head.to_route(&tree), ending };
    let play = Play {
        terms: terms.clone(),
        landmarks,
        retry: retry
            .clone()
            .map(|it| Retry { players: it.players, standing: to_route(it.standing) }),
        undone: undone.map(to_route),
        earlier: filing.history(),
    };
    let mut rest = serde_json::to_vec(&play).expect("plain data");
    rest.push(b'\n');
    rest.extend(tree.to_sgf().as_bytes());
    let heading = Heading {
        stamp: filing.latest(),
        content: Fingerprint::of(&rest),
        blank: filing.blank,
        changed: filing.changed.clone(),
        summary: Summary::of_game(contest),
    };
    [&print(&heading, VERSION)[..], b"\n", &rest].concat()
}

/// `None` if there is no such file.
pub fn heading(shelf: &mut Shelf, path: &str) -> io::Result<Option<Result<Heading, Flaw>>> {
    let bytes = shelf.storage.read(path, LONGEST_HEADING)?;
    Ok(bytes.map(|bytes| Ok(Parts::of(&bytes).heading()?.0)))
}

/// A game in the list. It has no summary if its file cannot be used.
#[derive(Debug, Default)]
pub struct Listed {
    pub name: String,
    pub changed: String,
    pub summary: Option<Summary>,
    /// Whether it is a record that was opened, and nothing has been entered in it.
    pub is_as_opened: bool,
    /// The words of its comments, each once, if the whole game was read.
    pub comments: String,
}

impl Listed {
    /// The heading is enough, unless it lacks something that is wanted.
    pub(super) fn read(
        shelf: &mut Shelf,
        folder: GameFolder,
        name: &str,
        with_comments: bool,
    ) -> Option<Self> {
        let path = folder.path(name);
        let listed = Self::new(name, heading(shelf, &path).transpose()?.ok().and_then(Result::ok))?;
        let lacks = |it: &Summary| it.is_partial() || with_comments && it.has_comments;
        if listed.summary.as_ref().is_some_and(lacks)
            && let Ok(Some(bytes)) = shelf.storage.read(&path, LARGEST_LISTED)
        {
            return Self::of(name, &bytes);
        }
        Some(listed)
    }

    pub(super) fn of(name: &str, bytes: &[u8]) -> Option<Self> {
        let parts = Parts::of(bytes);
        let listed = Self::new(name, parts.heading().ok().map(|it| it.0))?;
        let Ok(contest) = parts.contest(name) else { return Some(listed) };
        let (tree, mut words) = (contest.document.tree(), BTreeSet::new());
        for node in tree.walk(NodeId::ROOT) {
            words.extend(tree.comment(node).split_whitespace().map(str::to_lowercase));
        }
        let comments = Vec::from_iter(words).join(" ");
        Some(Self { summary: Some(Summary::of_game(&contest)), comments, ..listed })
    }

    fn new(name: &str, heading: Option<Heading>) -> Option<Self> {
        let bare = Self { name: name.into(), ..Self::default() };
        let Some(Heading { blank, changed, summary, stamp, .. }) = heading else {
            return Some(bare);
        };
        let is_as_opened = stamp == Stamp::AS_OPENED;
        (!blank).then_some(Self { changed, summary: Some(summary), is_as_opened, ..bare })
    }
}

/// A game that has been read, and that no window has taken up yet.
pub struct StoredGame(pub(super) Box<Contest>);

impl StoredGame {
    pub(super) fn read(shelf: &mut Shelf, name: &str) -> Option<Self> {
        let parse = |bytes: &[u8]| Parts::of(bytes).contest(name);
        shelf.load_with(&GameFolder::Kept.path(name), parse).map(Box::new).map(Self)
    }

    pub(super) fn of(name: &str, bytes: &[u8]) -> Option<Self> {
        Parts::of(bytes).contest(name).ok().map(Box::new).map(Self)
    }

    pub fn take_up(mut self, writer: u64) -> Contest {
        self.0.filing.stamp = Stamp { writer, count: 0 };
        *self.0
    }
}

impl std::fmt::Debug for StoredGame {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0.filing.name)
    }
}
