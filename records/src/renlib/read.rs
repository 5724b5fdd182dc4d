//! From a library to a tree.

use stackstone_engine::{Colour, Point, Rule};

use super::layout::{
    self, CENTRE, END_OF_TITLE, HAS_COMMENT, HAS_LABEL, HAS_OLD_COMMENT, HAS_SIBLING, HEADER_BYTES,
    IS_EXTENDED, IS_LEAF, IS_MARKED, IS_NO_MOVE, IS_START, LAST_VERSION, NO_POINT, SIGNATURE, SIZE,
    START,
};
use crate::{
    board::Wishes,
    collection::{Collector, Found},
    decode,
    encoding::Encoding,
    error::{Cause, Error},
    notice::Notice,
    progress::Progress,
    reference::Packed,
    text::one_line,
    tree::{
        Move,
        properties::{LIBRARY_ENCODING, PRIVATE_TEXT},
        values,
    },
};

/// One node, as the file has it.
#[derive(Clone, Copy)]
struct Entry<'a> {
    offset: usize,
    point: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

impl Entry<'_> {
    fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    fn is_damaged(&self) -> bool {
        self.point != NO_POINT && layout::point(self.point).is_none()
    }
}

/// The whole nodes from an offset on.
#[derive(Clone)]
struct Entries<'a> {
    bytes: &'a [u8],
    offset: usize,
}

impl<'a> Iterator for Entries<'a> {
    type Item = Entry<'a>;

    fn next(&mut self) -> Option<Entry<'a>> {
        let (&[point, flags], mut rest) = self.bytes[self.offset..].split_first_chunk()?;
        let mut entry = Entry { offset: self.offset, point, flags, comment: &[], label: &[] };
        let mut extension = &[0; 2];
        if entry.has(IS_EXTENDED) {
            (extension, rest) = rest.split_first_chunk()?;
        }
        if entry.has(HAS_OLD_COMMENT) {
            entry.comment = take_text(&mut rest, |byte| !byte.is_ascii(), 1)?;
        } else if entry.has(HAS_COMMENT) {
            entry.comment = take_text(&mut rest, |byte| byte == 0, 0)?;
        }
        if extension[1] & HAS_LABEL != 0 {
            entry.label = take_text(&mut rest, |byte| byte == 0, 0)?;
        }
        self.offset = self.bytes.len() - rest.len();
        Some(entry)
    }
}

/// Text up to its last byte, of which `kept` are part of it. It is padded to an even length.
fn take_text<'a>(rest: &mut &'a [u8], is_last: fn(u8) -> bool, kept: usize) -> Option<&'a [u8]> {
    let last = rest.iter().position(|&byte| is_last(byte))?;
    let text = &rest[..last + kept];
    *rest = rest.get((last + 1).next_multiple_of(2)..).unwrap_or_default();
    Some(text)
}

pub(crate) fn is_library(bytes: &[u8]) -> bool {
    // The oldest have no header, and start with the centre, which is also the letter x.
    let is_headless = || {
        let mut entries = Entries { bytes, offset: 0 };
        bytes.contains(&0) && !entries.any(|entry| entry.is_damaged()) && entries.offset > 0
    };
    bytes.starts_with(SIGNATURE) || bytes.starts_with(&[CENTRE]) && is_headless()
}

pub(crate) fn read(wishes: &Wishes, bytes: &[u8], games: &mut Collector) -> Result<(), Error> {
    let mut entries = Entries { bytes, offset: header_length(bytes)? };
    let strings = entries.clone().flat_map(|entry| {
        [if entry.has(HAS_OLD_COMMENT) { &[] } else { entry.comment }, entry.label]
    });
    let part = decode::of_strings(strings, None, wishes);
    // RenLib knows no other rule.
    let tree = wishes.tree(Some(Rule::Renju), Some(SIZE))?;
    let mut builder = Builder::new(part.encoding);
    games.parts.push(part);
    games.is_library = true;
    games.progress.follow(bytes);
    builder.add_all(&mut entries, &mut games.progress)?;
    let packed = Some(builder.finish());
    // One stray byte is common.
    if bytes.len() > entries.offset + 1 {
        games.tell(Notice::TrailingBytes(entries.offset));
    }
    let notices = wishes.overruled(Some(SIZE)).into_iter().collect();
    games.offer(|| Ok(Found { packed, ..Found::new(tree, notices) }))
}

fn header_length(bytes: &[u8]) -> Result<usize, Error> {
    match bytes.strip_prefix(SIGNATURE) {
        None => Ok(0),
        Some(&[major, minor, ..]) if [major, minor] > LAST_VERSION => {
            Err(Cause::LibraryVersion(major, minor).anywhere())
        }
        Some(_) if bytes.len() < HEADER_BYTES => Err(Cause::DamagedLibrary(bytes.len()).anywhere()),
        Some(_) => Ok(HEADER_BYTES),
    }
}

const ROOT: u32 = 0;

/// Packs the nodes as they come, since a library may have more than trees have room for.
struct Builder<'a> {
    packed: Packed,
    encoding: Encoding,
    /// From the root to the parent of the next node.
    path: Vec<u32>,
    /// A label shows with its node's parent, which is given them all when it is closed.
    labels: Vec<(u32, Point, &'a [u8])>,
}

impl<'a> Builder<'a> {
    fn new(encoding: Encoding) -> Self {
        let mut packed = Packed::default();
        Self { path: vec![packed.open(None)], packed, encoding, labels: Vec::new() }
    }

    fn add_all(&mut self, entries: &mut Entries<'a>, progress: &mut Progress) -> Result<(), Error> {
        let (first, bytes) = (entries.offset, entries.bytes);
        // Each sibling that is to come, by its depth and its colour.
        let (mut forks, mut colour) = (Vec::new(), Colour::Black);
        for entry in entries {
            progress.reach(&bytes[entry.offset..])?;
            if entry.is_damaged() {
                return Err(Cause::DamagedLibrary(entry.offset).anywhere());
            }
            // What follows the root as its sibling is more first moves.
            forks.extend(entry.has(HAS_SIBLING).then_some((self.path.len() as u32, colour)));
            if entry.offset == first && entry.point == NO_POINT {
                self.annotate(ROOT, &entry);
            } else {
                self.add(&entry, colour);
                colour = if entry.has(IS_NO_MOVE) { colour } else { colour.opponent() };
            }
            if entry.has(IS_LEAF) {
                let Some(fork) = forks.pop() else { break };
                self.close_down_to(fork.0 as usize);
                colour = fork.1;
            }
        }
        Ok(())
    }

    /// Adds a node, unless the entry is a label and no more.
    fn add(&mut self, entry: &Entry<'a>, colour: Colour) {
        let point = layout::point(entry.point);
        if let Some((point, &parent)) =
            point.zip(self.path.last()).filter(|_| !entry.label.is_empty())
        {
            self.labels.push((parent, point, entry.label));
        }
        if !(entry.has(IS_NO_MOVE) && entry.has(IS_LEAF) && entry.comment.is_empty()) {
            let node = self.packed.open((!entry.has(IS_NO_MOVE)).then_some(Move { colour, point }));
            self.annotate(node, entry);
            self.path.push(node);
        }
    }

    fn annotate(&mut self, node: u32, entry: &Entry) {
        let mut text = String::new();
        let mut add =
            |name: &str, value: &str| text.extend([name, "[", &values::escape(value), "]"]);
        if !entry.comment.is_empty() {
            let comment = match entry.has(HAS_OLD_COMMENT) {
                true => old_comment(entry.comment).into(),
                false => self.encoding.decode(entry.comment),
            };
            if !comment.is_empty() {
                add("C", &comment.replacen(END_OF_TITLE, "\n", 1));
            }
        }
        if entry.point == NO_POINT && !entry.label.is_empty() {
            add("N", &self.encoding.decode(entry.label));
        }
        if let Some(point) = layout::point(entry.point).filter(|_| entry.has(IS_MARKED)) {
            add("MA", &values::spell(point, SIZE));
        }
        if entry.has(IS_START) {
            add(&format!("{PRIVATE_TEXT}{START}"), "1");
        }
        self.packed.note(node, &text);
    }

    fn close_down_to(&mut self, depth: usize) {
        while self.path.len() > depth
            && let Some(node) = self.path.pop()
        {
            self.packed.close(node);
            let own = self.labels.iter().rev().take_while(|label| label.0 == node).count();
            if own > 0 {
                let mut text = String::from("LB");
                for (_, point, label) in self.labels.drain(self.labels.len() - own..) {
                    let [column, row] = values::letters(point, SIZE);
                    text.extend(['[', column, row, ':']);
                    text.extend([&values::escape(&one_line(&self.encoding.decode(label))), "]"]);
                }
                self.packed.note(node, &text);
            }
        }
    }

    fn finish(mut self) -> Packed {
        self.close_down_to(0);
        if self.encoding != Encoding::UTF_8 && !self.packed.all_text().is_ascii() {
            self.packed.note(ROOT, &format!("{PRIVATE_TEXT}{LIBRARY_ENCODING}[{}]", self.encoding));
        }
        self.packed.finish();
        self.packed
    }
}

/// The first RenLib wrote Swedish in seven bits.
fn old_comment(bytes: &[u8]) -> String {
    let letter = |byte: &u8| match byte & 0x7f {
        b'{' => 'ä',
        b'|' => 'ö',
        b'}' => 'å',
        b'[' => 'Ä',
        b'\\' => 'Ö',
        b']' => 'Å',
        other => other.into(),
    };
    bytes.iter().map(letter).filter(|&c| c != '\0').collect()
}
