//! A file that has been read, whatever its size.

use std::path::Path;

use stackstone_engine::{NamedOpening, Rule};
use stackstone_records::{
    Collection, Info, NodeId, Notice, Reader, Reference, Source, Tree, link::Puzzle,
};

use super::{file_facts::FileFacts, summary::OPENING_MOVES};

/// The most SGF that is opened as the game, which is stored at each change and read at each start.
const LARGEST_GAME: usize = 4 << 20;

pub struct Record {
    /// Empty where there was no file.
    pub name: String,
    pub games: Reference,
    pub notices: Vec<Notice>,
    /// Where a link points, and what it asks.
    pub shown: Option<NodeId>,
    pub puzzle: Option<Puzzle>,
    /// One for each game, if there are several.
    pub headings: Vec<Heading>,
    /// What it was read by and from, kept only while the text of some game is in doubt.
    pub original: Option<(Reader, Vec<u8>)>,
    sources: Vec<Source>,
}

/// What a search of the list needs of a game.
pub struct Heading {
    /// Its number, players, event and date, in lower case.
    pub words: Box<str>,
    /// Its first moves, as a pos string.
    pub opening: Box<str>,
    pub named: Option<NamedOpening>,
    pub rule: Rule,
    pub size: u8,
}

impl Heading {
    fn new(games: &Reference, index: usize) -> Self {
        let start = games.main_line(index, 1 + OPENING_MOVES);
        let facts = [Info::Black, Info::White, Info::Event, Info::Title, Info::Date];
        let words = format!("{}. {}", index + 1, facts.map(|it| start.info(it)).join(" "));
        let moves = start.line(NodeId::ROOT).filter_map(|node| start.move_at(node)?.point);
        let moves = Vec::from_iter(moves);
        let is_set_up = ["AB", "AW"].iter().any(|it| !start.property(NodeId::ROOT, it).is_empty());
        Self {
            words: words.to_lowercase().into(),
            opening: moves.iter().map(ToString::to_string).collect::<String>().into(),
            named: NamedOpening::of(&moves, start.size()).filter(|_| !is_set_up),
            rule: start.rule(),
            size: start.size(),
        }
    }
}

impl Record {
    pub fn new(name: String, read: Collection<Reference>, original: (Reader, Vec<u8>)) -> Self {
        let Collection { games, sources, notices, shown, puzzle, .. } = read;
        let listed = if sources.len() > 1 { sources.len() } else { 0 };
        let is_in_doubt = sources.iter().any(|source| source.doubt.is_some());
        let is_of_use = is_in_doubt && (listed > 0 || Self::fits_as_game(&games, 0));
        let original = is_of_use.then_some(original);
        let headings = (0..listed).map(|index| Heading::new(&games, index)).collect();
        Self { name, games, notices, shown, puzzle, headings, original, sources }
    }

    pub fn is_collection(&self) -> bool {
        self.games.game_count() > 1
    }

    /// Whether it holds played games, which can be counted and scored.
    pub fn has_statistics(&self) -> bool {
        self.is_collection() && !self.games.is_library()
    }

    /// Whether a game is small enough to be the game on show.
    pub fn fits(&self, index: usize) -> bool {
        Self::fits_as_game(&self.games, index)
    }

    pub fn fits_as_game(games: &Reference, index: usize) -> bool {
        games.weight(index) <= LARGEST_GAME
    }

    /// `tree` is the game at this place.
    pub fn facts(&self, index: usize, tree: &Tree) -> FileFacts {
        let source = &self.sources[index];
        let is_broken = |it: &Notice| matches!(it, Notice::BrokenGame(..) | Notice::More(_));
        let has_many = self.is_collection() || self.notices.iter().any(is_broken);
        // One game must not be saved under the name of the file that holds the others.
        let part = if has_many { format!("-game-{}", source.number) } else { String::new() };
        let stem = Path::new(&self.name).file_stem().map(|it| format!("{}{part}", it.display()));
        let file = self.original.as_ref().map_or(&[][..], |original| &original.1);
        FileFacts::new(self.name.clone(), stem, source, (file, tree))
    }
}
