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
    text::one_line,
    tree::{Move, NodeId, Tree, properties::LIBRARY_ENCODING, values},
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
    let mut builder = Builder { tree, encoding: part.encoding, labels: Vec::new() };
    games.parts.push(part);
    builder.add_all(&mut entries)?;
    let tree = builder.finish();
    // One stray byte is common.
    if bytes.len() > entries.offset + 1 {
        games.tell(Notice::TrailingBytes(entries.offset));
    }
    let notices = wishes.overruled(Some(SIZE)).into_iter().collect();
    games.offer(|| Ok(Found::new(tree, notices)))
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

/// Where the next node goes, and whose move it is.
#[derive(Clone, Copy)]
struct Slot {
    parent: NodeId,
    after: Option<NodeId>,
    colour: Colour,
}

struct Builder<'a> {
    tree: Tree,
    encoding: Encoding,
    /// A label shows with its node's parent, which is given them all at the end.
    labels: Vec<(NodeId, Point, &'a [u8])>,
}

impl<'a> Builder<'a> {
    fn add_all<'b: 'a>(&mut self, entries: &mut Entries<'b>) -> Result<(), Error> {
        let first = entries.offset;
        let mut slot = Slot { parent: NodeId::ROOT, after: None, colour: Colour::Black };
        let mut forks = Vec::new();
        for entry in entries {
            if entry.is_damaged() {
                return Err(Cause::DamagedLibrary(entry.offset).anywhere());
            }
            let is_root = entry.offset == first && entry.point == NO_POINT;
            let node = if is_root { Some(NodeId::ROOT) } else { self.add(&entry, &mut slot) };
            if entry.has(HAS_SIBLING) {
                forks.push(slot);
            }
            if let Some(node) = node {
                self.annotate(node, &entry);
                let colour = self.tree.move_at(node).map_or(slot.colour, |it| it.colour.opponent());
                slot = Slot { parent: node, after: None, colour };
            }
            if entry.has(IS_LEAF) {
                let Some(fork) = forks.pop() else { break };
                // What follows the root as its sibling is more first moves.
                let after = fork.after.or_else(|| self.tree.children(fork.parent).last());
                slot = Slot { after, ..fork };
            }
        }
        Ok(())
    }

    /// Adds a node, unless the entry is a label and no more.
    fn add(&mut self, entry: &Entry<'a>, slot: &mut Slot) -> Option<NodeId> {
        let point = layout::point(entry.point);
        if let Some(point) = point.filter(|_| !entry.label.is_empty()) {
            self.labels.push((slot.parent, point, entry.label));
        }
        if entry.has(IS_NO_MOVE) && entry.has(IS_LEAF) && entry.comment.is_empty() {
            return None;
        }
        let played = (!entry.has(IS_NO_MOVE)).then_some(Move { colour: slot.colour, point });
        slot.after = Some(self.tree.insert(slot.parent, slot.after, played));
        slot.after
    }

    fn annotate(&mut self, node: NodeId, entry: &Entry) {
        if !entry.comment.is_empty() {
            let comment = match entry.has(HAS_OLD_COMMENT) {
                true => old_comment(entry.comment).into(),
                false => self.encoding.decode(entry.comment),
            };
            self.tree.set_comment(node, &comment.replacen(END_OF_TITLE, "\n", 1));
        }
        if entry.point == NO_POINT && !entry.label.is_empty() {
            self.tree.set_property(node, "N", &self.encoding.decode(entry.label));
        }
        if entry.has(IS_MARKED) {
            self.tree.set_points(node, "MA", layout::point(entry.point).into_iter());
        }
        if entry.has(IS_START) {
            self.tree.set_private(node, START, "1");
        }
    }

    fn finish(mut self) -> Tree {
        self.labels.sort_by_key(|&(parent, ..)| parent);
        for labels in self.labels.chunk_by(|one, next| one.0 == next.0) {
            let values = labels.iter().map(|&(_, point, text)| {
                let text = one_line(&self.encoding.decode(text));
                format!("{}:{}", values::spell(point, SIZE), values::escape(&text))
            });
            self.tree.set_values(labels[0].0, "LB", &values.collect::<Vec<_>>());
        }
        if self.encoding != Encoding::UTF_8 && !self.tree.is_ascii() {
            self.tree.set_private(NodeId::ROOT, LIBRARY_ENCODING, &self.encoding.to_string());
        }
        self.tree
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
