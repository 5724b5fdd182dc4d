//! The games of one file, gathered as a format reads them.

use std::{ops::Range, sync::Arc};

use crate::{
    decision::Decision,
    decode::Part,
    encoding::Encoding,
    error::{Cause, Error},
    limits::MAX_GAMES,
    link::Puzzle,
    notice::Notice,
    text::excerpt,
    tree::{NodeId, Tree},
};

/// More notices than this are only counted.
const MAX_NOTICES: usize = 20;

/// The games of a file, whole, and what to say about them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    /// The games, in the file's order. There is at least one.
    pub games: Vec<Tree>,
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
}

/// One game, as a format reads it.
pub(crate) struct Found {
    pub(crate) tree: Tree,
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
        Self { tree, notices, lost_details: false, text: None, shown: None, puzzle: None }
    }
}

/// Takes a file's games one by one: all of them, or the one that was asked for.
pub(crate) struct Collector {
    /// From 1.
    wanted: Option<usize>,
    count: usize,
    untold: usize,
    /// How the file's text was decoded.
    pub(crate) parts: Vec<Part>,
    /// Whether the parts lie in what the file unpacks to, and not in the file itself.
    pub(crate) is_packed: bool,
    collection: Collection,
}

impl Collector {
    pub(crate) fn new(wanted: Option<usize>) -> Self {
        Self {
            wanted,
            count: 0,
            untold: 0,
            parts: Vec::new(),
            is_packed: false,
            collection: Collection::default(),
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
            Ok(found) => self.keep(found),
            Err(error) if self.collection.games.is_empty() => return Err(error),
            Err(error) => self.tell(Notice::BrokenGame(self.count, error)),
        }
        Ok(())
    }

    fn keep(&mut self, mut found: Found) {
        let source = self.source_of(&found);
        found.notices.into_iter().for_each(|notice| self.tell(notice));
        let result = found.tree.result_text();
        if !Decision::is_void(&result) && Decision::parse(&result).is_none() {
            self.tell(Notice::UnknownResult(excerpt(&result)));
        }
        found.tree.compact();
        let collection = &mut self.collection;
        if collection.games.is_empty() {
            (collection.shown, collection.puzzle) = (found.shown, found.puzzle);
        }
        collection.games.push(found.tree);
        collection.sources.push(source);
        collection.partial |= found.lost_details;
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
        let doubted = parts.iter().find(|part| part.doubt.is_some() && !found.tree.is_ascii());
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

    pub(crate) fn finish(self) -> Result<Collection, Error> {
        let Self { wanted, count, untold, mut collection, .. } = self;
        if collection.games.is_empty() {
            return Err(if count == 0 { Cause::Empty } else { Cause::NoSuchGame(count) }.anywhere());
        }
        if wanted == Some(1) && count > 1 {
            collection.notices.insert(0, Notice::Games(count));
        }
        collection.notices.extend((untold > 0).then_some(Notice::More(untold)));
        collection.partial |= collection.games.len() < count;
        Ok(collection)
    }
}
