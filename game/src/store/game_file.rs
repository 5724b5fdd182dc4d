//! A kept game: a line for the list, a line for how it is played, and then its tree as SGF.

use std::io;

use serde::{Deserialize, Serialize};
use stackstone_records::{MAX_BYTES, Reader};

use super::shelf::{Flaw, Shelf, parse, print};
use crate::model::{Change, Contest, Document, Filing, Fingerprint, Route, Stamp, Summary, Terms};

const VERSION: u64 = 2;
pub const FOLDER: &str = "games";
const EXTENSION: &str = ".game";
/// More than a heading can take, with every character of its texts escaped.
const LONGEST_HEADING: usize = 4_096;

#[derive(Serialize, Deserialize)]
struct Heading {
    stamp: Stamp,
    /// Of the rest of the file.
    content: Fingerprint,
    blank: bool,
    changed: String,
    summary: Summary,
}

#[derive(Serialize, Deserialize)]
struct Play {
    terms: Terms,
    head: Route,
}

pub fn path(name: &str) -> String {
    format!("{FOLDER}/{name}{EXTENSION}")
}

pub fn name_of(file: &str) -> Option<String> {
    file.strip_suffix(EXTENSION).map(Into::into)
}

fn first_line(bytes: &[u8]) -> (&[u8], &[u8]) {
    let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
    (parts.next().unwrap_or_default(), parts.next().unwrap_or_default())
}

/// `None` if there is no such game.
fn heading(shelf: &mut Shelf, name: &str) -> Option<Result<Heading, Flaw>> {
    let bytes = shelf.storage.read(&path(name), LONGEST_HEADING).transpose()?;
    Some(bytes.map_or(Err(Flaw::Damaged), |bytes| parse(first_line(&bytes).0, VERSION)))
}

/// A game in the list. It has no summary if its file cannot be used.
#[derive(Debug)]
pub struct Listed {
    pub name: String,
    pub changed: String,
    pub summary: Option<Summary>,
}

impl Listed {
    pub(super) fn read(shelf: &mut Shelf, name: String) -> Option<Self> {
        match heading(shelf, &name)? {
            Ok(Heading { blank: true, .. }) => None,
            Ok(Heading { changed, summary, .. }) => {
                Some(Self { name, changed, summary: Some(summary) })
            }
            Err(_) => Some(Self { name, changed: String::new(), summary: None }),
        }
    }
}

/// A game that has been read, and that no window has taken up yet.
pub struct StoredGame(pub(super) Box<Contest>);

impl StoredGame {
    pub(super) fn read(shelf: &mut Shelf, name: &str) -> Option<Self> {
        let parse = |bytes: &[u8]| {
            let (heading, rest) = first_line(bytes);
            let Heading { stamp, blank, changed, content, .. } = parse(heading, VERSION)?;
            let filing =
                Filing { name: name.into(), read: Some(stamp), blank, changed, ..Filing::new(0) };
            let contest = (content == Fingerprint::of(rest)).then(|| contest(rest, filing));
            contest.flatten().ok_or(Flaw::Damaged)
        };
        shelf.read(&path(name), parse).ok().flatten().map(Box::new).map(Self)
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

fn contest(bytes: &[u8], filing: Filing) -> Option<Contest> {
    let (play, sgf) = first_line(bytes);
    let Play { terms, head } = serde_json::from_slice(play).ok()?;
    let mut document = Document::new(Reader::new().read_trees(sgf).ok()?.games.pop()?).ok()?;
    document.show(document.node_at(&head)?);
    document.unsaved = Change::None;
    Some(Contest::new(document, terms, filing))
}

/// A game on its way to the storage.
#[derive(Clone, Debug)]
pub struct Writing {
    pub filing: Filing,
    pub change: Change,
    pub bytes: Vec<u8>,
    /// Of the tree, where the game is a record just as it was opened.
    as_opened: Option<Fingerprint>,
}

impl Writing {
    /// `None` if the game could not be read again.
    pub fn of(contest: &Contest) -> Option<Self> {
        let Contest { document, terms, filing, .. } = contest;
        let sgf = Some(document.tree().to_sgf()).filter(|sgf| sgf.len() <= MAX_BYTES)?;
        let ending = terms.ending.filter(|_| document.tree().contains(contest.head()));
        let play = Play {
            terms: Terms { ending, ..terms.clone() },
            head: document.route_to(contest.head()),
        };
        let mut rest = serde_json::to_vec(&play).expect("plain data");
        rest.push(b'\n');
        rest.extend(sgf.as_bytes());
        let Filing { stamp, blank, changed, .. } = filing.clone();
        let (content, summary) =
            (Fingerprint::of(&rest), Summary::of(document.tree(), &terms.file.name));
        let heading = print(&Heading { stamp, content, blank, changed, summary }, VERSION);
        let as_opened = Some(Fingerprint::of(sgf.as_bytes())).filter(|it| it.name() == filing.name);
        let bytes = [&heading[..], b"\n", &rest].concat();
        Some(Self { filing: filing.clone(), change: document.unsaved, bytes, as_opened })
    }

    /// Writes over nothing but what this window has read or written. If another has changed the game
    /// since, both are kept. It returns the name that was written to, if any.
    pub(super) fn write(&self, shelf: &mut Shelf) -> io::Result<Option<String>> {
        let Filing { name, read, stamp, blank, .. } = &self.filing;
        let spare = (1..).map(|number| format!("{:016x}-{number}", stamp.writer));
        for name in [name.clone()].into_iter().chain(spare) {
            let is_free = match heading(shelf, &name) {
                // What nobody entered does not bring back a game that was deleted.
                None => self.change == Change::Major || *blank,
                Some(Ok(it)) if Some(it.stamp) == *read || it.stamp.writer == stamp.writer => true,
                Some(Ok(_)) => self.repeats(shelf, &name),
                // This must end even where nothing at all can be read.
                Some(Err(_)) => shelf.storage.read(&path(&name), 1).map(|_| false)?,
            };
            if is_free {
                return shelf.storage.write(&path(&name), &self.bytes).map(|()| Some(name));
            } else if self.change < Change::Major {
                break;
            }
        }
        Ok(None)
    }

    /// Whether the same record was opened before, and nothing has been added to it.
    fn repeats(&self, shelf: &mut Shelf, name: &str) -> bool {
        let Some(as_opened) = self.as_opened else { return false };
        let bytes = shelf.storage.read(&path(name), 2 * MAX_BYTES).ok().flatten();
        bytes.is_some_and(|bytes| Fingerprint::of(first_line(first_line(&bytes).1).1) == as_opened)
    }
}

/// Removes a game that is still blank.
pub(super) fn discard(shelf: &mut Shelf, name: &str) {
    if matches!(heading(shelf, name), Some(Ok(Heading { blank: true, .. }))) {
        // One that stays is not listed, and does no harm.
        let _ = shelf.storage.remove(&path(name));
    }
}
