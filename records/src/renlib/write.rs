//! Games as a library.

use std::collections::HashSet;

use stackstone_engine::Point;

use super::{
    layout::{
        self, CENTRE, END_OF_TITLE, HAS_COMMENT, HAS_LABEL, HAS_SIBLING, HEADER_BYTES, IS_EXTENDED,
        IS_LEAF, IS_NO_MOVE, LAST_VERSION, PLAIN_VERSION, SIGNATURE,
    },
    merge::{Library, Notes},
};
use crate::{
    encoding::{Encoding, Region},
    notice::Loss,
    tree::{NodeId, Tree, properties::LIBRARY_ENCODING},
};

/// The file, and the encoding of its text unless that is all ASCII.
pub(crate) fn write(
    games: &[Tree],
    (named, region): (Option<Encoding>, Region),
    losses: &mut Vec<Loss>,
) -> (Vec<u8>, Option<Encoding>) {
    let library = Library::of(games);
    losses.extend(&library.losses);
    let texts = library.notes.values().flat_map(|notes| {
        notes.comments.iter().map(|it| &**it).chain(notes.labels.values().map(|it| &**it))
    });
    let texts: Vec<&str> = texts.filter(|text| !text.is_ascii()).collect();
    let fits = |encoding: &Encoding| texts.iter().all(|text| encoding.encode(text).1);
    // RenLib shows text in its user's code page, and knows no UTF-8.
    let own = games.first().and_then(|it| it.private(NodeId::ROOT, LIBRARY_ENCODING).parse().ok());
    let local = Encoding::detect(std::iter::empty(), region);
    let page = own.into_iter().chain([local]).chain(Encoding::CODE_PAGES).find(fits);
    losses.extend(named.filter(|it| !fits(it)).map(Loss::Characters));
    losses.extend(named.or(page).is_none().then_some(Loss::CodePage));
    let encoding = named.or(page).unwrap_or(Encoding::UTF_8);
    (File::of(&library, encoding).bytes, (!texts.is_empty()).then_some(encoding))
}

struct File {
    bytes: Vec<u8>,
    encoding: Encoding,
}

impl File {
    fn of(library: &Library, encoding: Encoding) -> Self {
        let Library { moves, notes, .. } = library;
        let point = |node| moves.move_at(node).and_then(|played| played.point);
        let is_plain = moves.children(NodeId::ROOT).map(|it| layout::byte(point(it))).eq([CENTRE])
            && moves.all().skip(1).all(|node| point(node).is_some());
        let mut bytes = [SIGNATURE, if is_plain { &PLAIN_VERSION } else { &LAST_VERSION }].concat();
        bytes.resize(HEADER_BYTES, 0xff);
        let mut file = Self { bytes, encoding };

        let no_notes = Notes::default();
        let notes_on = |node| notes.get(&node).unwrap_or(&no_notes);
        for node in moves.walk(NodeId::ROOT) {
            let (notes, comment) = (notes_on(node), comment(notes_on(node)));
            // A label belongs to the move on its point. Where there is none, it is a node itself.
            let mut loose = notes.labels.iter().collect::<Vec<_>>();
            for child in moves.children(node) {
                loose.retain(|&(&at, _)| Some(at) != point(child));
            }
            let has_child = moves.first_child(node).is_some();
            let flags = notes.flags
                | flag(moves.next_sibling(node).is_some(), HAS_SIBLING)
                | flag(!has_child && loose.is_empty(), IS_LEAF);
            let label = moves.parent(node).and_then(|it| notes_on(it).labels.get(&point(node)?));
            let is_implied = node == NodeId::ROOT && is_plain && loose.is_empty();
            if !(is_implied && flags == 0 && comment.is_empty()) {
                file.add(point(node), flags, &comment, label.map_or("", |it| it));
            }
            for (index, &(&point, label)) in loose.iter().enumerate() {
                let more = flag(has_child || index + 1 < loose.len(), HAS_SIBLING);
                file.add(Some(point), IS_NO_MOVE | IS_LEAF | more, "", label);
            }
        }
        file
    }

    fn add(&mut self, point: Option<Point>, flags: u8, comment: &str, label: &str) {
        let texts = flag(!comment.is_empty(), HAS_COMMENT) | flag(!label.is_empty(), IS_EXTENDED);
        self.bytes.extend([layout::byte(point), flags | texts]);
        if !label.is_empty() {
            self.bytes.extend([0, HAS_LABEL]);
        }
        for text in [comment, label].into_iter().filter(|text| !text.is_empty()) {
            self.bytes.extend(self.encoding.encode(text).0);
            self.bytes.resize((self.bytes.len() + 1).next_multiple_of(2), 0);
        }
    }
}

fn flag(is_set: bool, flag: u8) -> u8 {
    if is_set { flag } else { 0 }
}

/// The first line is the title. What several games say alike comes once.
fn comment(notes: &Notes) -> String {
    let mut seen = HashSet::new();
    let comments = notes.comments.iter().map(|text| &**text).filter(|&text| seen.insert(text));
    comments.collect::<Vec<_>>().join("\n").replacen('\n', END_OF_TITLE, 1).replace('\n', "\r\n")
}
