//! The games of one file, gathered as a format reads them.

use crate::{
    decision::Decision,
    error::{Cause, Error},
    limits::MAX_GAMES,
    notice::Notice,
    text::excerpt,
    tree::Tree,
};

/// More notices than this are only counted.
const MAX_NOTICES: usize = 20;

/// The games of a file, whole, and what to say about them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    /// The games, in the file's order. There is at least one.
    pub games: Vec<Tree>,
    /// What to tell the user.
    pub notices: Vec<Notice>,
    /// Whether the input may hold more than the trees do, such as a game that could not be read
    /// or a psq's think times. Ask before writing over such a file.
    pub partial: bool,
}

/// One game, as a format reads it.
pub(crate) struct Found {
    pub(crate) tree: Tree,
    pub(crate) notices: Vec<Notice>,
    /// Whether something was left out that no notice tells of.
    pub(crate) lost_details: bool,
}

/// Takes a file's games one by one: all of them, or the one that was asked for.
pub(crate) struct Collector {
    /// From 1.
    wanted: Option<usize>,
    count: usize,
    untold: usize,
    collection: Collection,
}

impl Collector {
    pub(crate) fn new(wanted: Option<usize>) -> Self {
        let collection = Collection { games: Vec::new(), notices: Vec::new(), partial: false };
        Self { wanted, count: 0, untold: 0, collection }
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
            Err(error) => {
                self.tell(Notice::BrokenGame { number: self.count, reason: error.to_string() });
            }
        }
        Ok(())
    }

    fn keep(&mut self, Found { mut tree, notices, lost_details }: Found) {
        notices.into_iter().for_each(|notice| self.tell(notice));
        let result = tree.result_text();
        if !Decision::is_void(&result) && Decision::parse(&result).is_none() {
            self.tell(Notice::UnknownResult(excerpt(&result)));
        }
        tree.compact();
        self.collection.games.push(tree);
        self.collection.partial |= lost_details;
    }

    pub(crate) fn tell(&mut self, notice: Notice) {
        // A tree keeps the words that it does not understand.
        let is_kept = matches!(notice, Notice::UnknownRule(_) | Notice::UnknownResult(_));
        self.collection.partial |= notice.tells_of_loss() && !is_kept;
        let notices = &mut self.collection.notices;
        match notices.contains(&notice) {
            true => {}
            false if notices.len() < MAX_NOTICES => notices.push(notice),
            false => self.untold += 1,
        }
    }

    pub(crate) fn finish(self) -> Result<Collection, Error> {
        let Self { wanted, count, untold, mut collection } = self;
        if collection.games.is_empty() {
            return Err(Cause::NoSuchGame(count).anywhere());
        }
        if wanted == Some(1) && count > 1 {
            collection.notices.insert(0, Notice::Games(count));
        }
        collection.notices.extend((untold > 0).then_some(Notice::More(untold)));
        collection.partial |= collection.games.len() < count;
        Ok(collection)
    }
}
