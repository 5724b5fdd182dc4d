//! The games of one file, gathered as a format reads them.

use std::{ops::Range, sync::Arc};

use crate::{
    decision::Decision,
    decode::Part,
    encoding::Encoding,
    error::{Cause, Error},
    limits::{MAX_GAMES, MAX_NODES, MAX_TEXT},
    link::Puzzle,
    notice::Notice,
    progress::{Progress, Watcher},
    reference::{Packed, Reference},
    text::excerpt,
    tree::{NodeId, Tree},
};

/// More notices than this are only counted.
const MAX_NOTICES: usize = 20;

/// The games of a file, whole, and what to say about them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection<G = Vec<Tree>> {
    /// The games, in the file's order. There is at least one.
    pub games: G,
    /// Where each of them came from.
    pub sources: Vec<Source>,
    /// What to tell the user.
    pub notices: Vec<Notice>,
    /// Whether the input may hold more than the trees do, such as a game that could not be read,
    /// a psq's think times, or text whose encoding is in doubt. Ask before writing over such a file.
    pub partial: bool,
    /// The node of the first game that a link shows, where that is not the end of its main line.
    pub shown: Option<NodeId>,
    /// What a link asks of the user at the end of the first game.
    pub puzzle: Option<Puzzle>,
}

impl<G> Collection<G> {
    fn map<H>(self, change: impl FnOnce(G) -> H) -> Collection<H> {
        let Self { games, sources, notices, partial, shown, puzzle } = self;
        Collection { games: change(games), sources, notices, partial, shown, puzzle }
    }
}

impl From<Collection> for Collection<Reference> {
    fn from(collection: Collection) -> Self {
        collection.map(Games::Trees).into_packed()
    }
}

/// Games in either form.
pub(crate) enum Games {
    Trees(Vec<Tree>),
    Packed(Box<Reference>),
}

impl Collection<Games> {
    pub(crate) fn into_trees(self) -> Collection {
        self.map(|games| match games {
            Games::Trees(trees) => trees,
            Games::Packed(packed) => (0..packed.game_count()).map(|it| packed.tree(it)).collect(),
        })
    }

    pub(crate) fn into_packed(self) -> Collection<Reference> {
        self.map(|games| {
            let mut reference = Reference::default();
            match games {
                Games::Trees(trees) => trees.into_iter().for_each(|tree| reference.add(tree)),
                Games::Packed(packed) => reference = *packed,
            }
            reference.finish();
            reference
        })
    }
}

/// Where a game lies in its file, and how its text was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// Which game of the file it is, from 1.
    pub number: usize,
    /// The bytes of an SGF game, which can be read on their own or [replaced](Self::replace).
    pub bytes: Option<Range<usize>>,
    /// What its text was taken to be in.
    pub encoding: Encoding,
    /// Where that was a guess or did not fit: some of the text's bytes, to
    /// [`preview`](Encoding::preview) in other encodings. Keep the file until the user has chosen.
    pub doubt: Option<Arc<[u8]>>,
}

impl Source {
    /// The file with another game in this one's place, and every other byte as it was. It is
    /// `None` if the game has no [`bytes`](Self::bytes).
    pub fn replace(&self, file: &[u8], game: &Tree) -> Option<Vec<u8>> {
        let Range { start, end } = self.bytes.clone()?;
        let start = end - file[start..end].trim_ascii_start().len();
        // Other programs take one encoding for the whole file.
        let own = self.doubt.is_none().then(|| self.encoding.encode(&game.sgf_in(self.encoding)));
        let sgf = own.filter(|(_, fits)| *fits).map_or_else(|| game.to_sgf().into(), |it| it.0);
        Some([&file[..start], sgf.trim_ascii_end(), &file[end..]].concat())
    }

    /// A short record from which this game can be read again in another encoding, and its number
    /// there. Where it has no bytes of its own in a long file, it is written anew as it was read.
    pub fn original(&self, file: &[u8], game: &Tree) -> (Vec<u8>, usize) {
        const LONGEST_KEPT: usize = 1 << 20;
        match self.bytes.clone().and_then(|bytes| file.get(bytes)) {
            Some(own) => (own.into(), 1),
            None if file.len() <= LONGEST_KEPT => (file.into(), self.number),
            None => (self.encoding.encode(&game.to_sgf()).0, 1),
        }
    }
}

/// One game, as a format reads it.
pub(crate) struct Found {
    pub(crate) tree: Tree,
    /// A library's nodes, for which the tree is only the board.
    pub(crate) packed: Option<Packed>,
    pub(crate) notices: Vec<Notice>,
    /// Whether something was left out that no notice tells of.
    pub(crate) lost_details: bool,
    /// For SGF, the text from the end of the game before to the end of this one.
    pub(crate) text: Option<Range<usize>>,
    pub(crate) shown: Option<NodeId>,
    pub(crate) puzzle: Option<Puzzle>,
}

impl Found {
    pub(crate) fn new(tree: Tree, notices: Vec<Notice>) -> Self {
        Self {
            tree,
            packed: None,
            notices,
            lost_details: false,
            text: None,
            shown: None,
            puzzle: None,
        }
    }
}

/// Takes a file's games one by one: all of them, or the one that was asked for.
pub(crate) struct Collector<'a> {
    /// From 1.
    wanted: Option<usize>,
    count: usize,
    untold: usize,
    /// How the file's text was decoded.
    pub(crate) parts: Vec<Part>,
    /// Whether the parts lie in what the file unpacks to, and not in the file itself.
    pub(crate) is_packed: bool,
    /// Whether the file holds analysis, and not played games.
    pub(crate) is_library: bool,
    pub(crate) progress: Progress<'a>,
    /// The nodes that are held as trees, and the text of all games.
    nodes: usize,
    text: usize,
    collection: Collection<Games>,
}

impl<'a> Collector<'a> {
    pub(crate) fn new(wanted: Option<usize>, games: Games, watcher: Option<Watcher<'a>>) -> Self {
        Self {
            wanted,
            count: 0,
            untold: 0,
            parts: Vec::new(),
            is_packed: false,
            is_library: false,
            progress: Progress::new(watcher),
            nodes: 0,
            text: 0,
            collection: Collection::<()>::default().map(|()| games),
        }
    }

    /// Whether no game has been offered yet.
    pub(crate) fn is_at_first(&self) -> bool {
        self.count == 0
    }

    /// Whether the next game will be read.
    pub(crate) fn wants_next(&self) -> bool {
        self.wanted.is_none_or(|wanted| wanted == self.count + 1)
    }

    /// As [`offer`](Self::offer), for the game that starts at this part of the text.
    pub(crate) fn offer_at(
        &mut self,
        part: &str,
        read: impl FnOnce() -> Result<Found, Error>,
    ) -> Result<(), Error> {
        self.progress.reach(part.as_bytes())?;
        self.offer(read)
    }

    /// Counts a game, and reads it if it is wanted. Of many, only the first has to be sound.
    pub(crate) fn offer(
        &mut self,
        read: impl FnOnce() -> Result<Found, Error>,
    ) -> Result<(), Error> {
        let is_wanted = self.wants_next();
        self.count += 1;
        if !is_wanted {
            return Ok(());
        }
        if self.wanted.is_none() && self.count > MAX_GAMES {
            return Err(Cause::TooManyGames.anywhere());
        }
        match read() {
            Ok(found) => self.keep(found)?,
            Err(error) if self.collection.sources.is_empty() => return Err(error),
            Err(error) => self.tell(Notice::BrokenGame(self.count, error)),
        }
        Ok(())
    }

    fn keep(&mut self, mut found: Found) -> Result<(), Error> {
        let source = self.source_of(&found);
        found.notices.into_iter().for_each(|notice| self.tell(notice));
        let result = found.tree.result_text();
        if !Decision::is_void(&result) && Decision::parse(&result).is_none() {
            self.tell(Notice::UnknownResult(excerpt(&result)));
        }
        let collection = &mut self.collection;
        if collection.sources.is_empty() {
            (collection.shown, collection.puzzle) = (found.shown, found.puzzle);
        }
        collection.sources.push(source);
        collection.partial |= found.lost_details;
        self.text += found.tree.all_text().len();
        if let Games::Trees(_) = collection.games {
            self.nodes += found.packed.as_ref().map_or(found.tree.all().len(), Packed::len);
        }
        if self.nodes > MAX_NODES || self.text > MAX_TEXT {
            return Err(Cause::TooManyNodes.anywhere());
        }
        match (&mut collection.games, found.packed) {
            (Games::Trees(trees), packed) => {
                packed.into_iter().for_each(|it| it.unpack(0..it.len(), &mut found.tree));
                found.tree.compact();
                trees.push(found.tree);
            }
            (Games::Packed(games), Some(packed)) => {
                **games = Reference::of_packed(packed, &found.tree)
            }
            (Games::Packed(games), None) => games.add(found.tree),
        }
        Ok(())
    }

    /// It tells of any doubt about the game's text.
    fn source_of(&mut self, found: &Found) -> Source {
        let parts = found.text.as_ref().map_or(&self.parts[..], |text| {
            let first = self.parts.partition_point(|part| part.text.end <= text.start);
            &self.parts[first..self.parts.partition_point(|part| part.text.start < text.end)]
        });
        // The last part is the game's alone, unless a slip in its brackets has misled the split.
        let own = parts.last().zip(found.text.as_ref());
        let own =
            own.filter(|(part, text)| part.text.end == text.end && part.text.start >= text.start);
        let bytes = own.and_then(|(part, _)| part.bytes.clone()).filter(|_| !self.is_packed);
        let parts = own.map_or(parts, |(part, _)| std::slice::from_ref(part));
        let text = found.packed.as_ref().map_or(found.tree.all_text(), Packed::all_text);
        let doubted = parts.iter().find(|part| part.doubt.is_some()).filter(|_| !text.is_ascii());
        let encoding = doubted.or(parts.last()).map_or(Encoding::UTF_8, |part| part.encoding);
        let doubt = doubted.and_then(|part| part.doubt.as_deref());
        let (notice, doubt) = doubt.map(|it| (it.notice.clone(), it.sample.clone())).unzip();
        notice.into_iter().for_each(|notice| self.tell(notice));
        Source { number: self.count, bytes, encoding, doubt }
    }

    pub(crate) fn tell(&mut self, notice: Notice) {
        self.collection.partial |= notice.tells_of_loss();
        let notices = &mut self.collection.notices;
        match notices.contains(&notice) {
            true => {}
            false if notices.len() < MAX_NOTICES => notices.push(notice),
            false => self.untold += 1,
        }
    }

    pub(crate) fn finish(self) -> Result<Collection<Games>, Error> {
        let Self { wanted, count, untold, is_library, mut collection, .. } = self;
        if let Games::Packed(games) = &mut collection.games {
            games.is_library = is_library;
        }
        if collection.sources.is_empty() {
            return Err(if count == 0 { Cause::Empty } else { Cause::NoSuchGame(count) }.anywhere());
        }
        if wanted == Some(1) && count > 1 {
            collection.notices.insert(0, Notice::Games(count));
        }
        collection.notices.extend((untold > 0).then_some(Notice::More(untold)));
        collection.partial |= collection.sources.len() < count;
        Ok(collection)
    }
}
