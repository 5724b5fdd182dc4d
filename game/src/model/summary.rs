//! What a list of games shows of each.

use serde::{Deserialize, Serialize};
use stackstone_engine::{Colour, NamedOpening, Point, Rule};
use stackstone_records::{Decision, Info, NodeId, Tree};

use super::{as_text, contest::Contest, decision, players::is_computers_name};

/// Each text is cut to this many characters, so that a summary is quick to read.
const LONGEST_TEXT: usize = 100;
pub const OPENING_MOVES: usize = 12;
/// A file with no players and no result is a library from so many variations on.
const LIBRARY_VARIATIONS: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// Black's and White's.
    pub names: [String; 2],
    /// The event, or else the game's title.
    pub event: String,
    pub date: String,
    /// The name of the file that it was opened from.
    pub file: String,
    #[serde(with = "decision")]
    pub result: Option<Decision>,
    #[serde(with = "as_text")]
    pub rule: Rule,
    pub size: u8,
    /// How many were played.
    pub moves: usize,
    /// Its first moves, as a pos string.
    pub opening: String,
    /// The code of its named opening.
    #[serde(default)]
    named: Option<String>,
    /// The last position, row by row, as `x`, `o` and `.`. Format 2 had none, nor what follows.
    #[serde(default)]
    board: String,
    /// Whether it was played here.
    #[serde(default)]
    pub is_own: bool,
    /// Whether it is a file of many lines and of nobody's game.
    #[serde(default)]
    pub is_library: bool,
    #[serde(default)]
    pub has_comments: bool,
}

impl Summary {
    pub fn of_record(tree: &Tree) -> Self {
        Self::of(tree, tree.end(), tree.result())
    }

    pub fn of_game(Contest { document, terms, .. }: &Contest) -> Self {
        let (tree, file) = (document.tree(), &terms.file.name);
        let summary = Self::of(tree, document.end().node, document.result());
        let is_nobodys = summary.result.is_none() && summary.names.iter().all(String::is_empty);
        let least = if file.to_lowercase().ends_with(".lib") { 1 } else { LIBRARY_VARIATIONS };
        Self {
            file: cut(file),
            is_own: terms.is_own,
            is_library: is_nobodys
                && !terms.is_own
                && !file.is_empty()
                && tree.variation_count() >= least,
            has_comments: tree.walk(NodeId::ROOT).any(|node| !tree.comment(node).is_empty()),
            ..summary
        }
    }

    fn of(tree: &Tree, end: NodeId, result: Option<Decision>) -> Self {
        let text = |info| cut(&tree.info(info));
        let moves = tree.path(end).into_iter().filter_map(|node| tree.move_at(node));
        let opening: Vec<_> = moves.clone().filter_map(|it| it.point).take(OPENING_MOVES).collect();
        let game = tree.game(end).ok();
        let is_from_empty = game.as_ref().is_some_and(|it| it.start_position().stone_count() == 0);
        let named = NamedOpening::of(&opening, tree.size()).filter(|_| is_from_empty);
        let sign = |point| match game.as_ref().and_then(|game| game.position().stone(point)) {
            Some(Colour::Black) => 'x',
            Some(Colour::White) => 'o',
            None => '.',
        };
        Self {
            names: [Info::Black, Info::White].map(text),
            event: Some(text(Info::Event))
                .filter(|it| !it.is_empty())
                .unwrap_or_else(|| text(Info::Title)),
            date: text(Info::Date),
            file: String::new(),
            result,
            rule: tree.rule(),
            size: tree.size(),
            moves: moves.count(),
            opening: opening.iter().map(Point::to_string).collect(),
            named: named.map(|it| it.code().into()),
            board: points(tree.size()).map(sign).collect(),
            is_own: false,
            is_library: false,
            has_comments: false,
        }
    }

    /// Whether an earlier release wrote it, so that the game itself must be read for the rest.
    pub fn is_partial(&self) -> bool {
        self.board.is_empty()
    }

    pub fn named_opening(&self) -> Option<NamedOpening> {
        NamedOpening::ALL.iter().copied().find(|it| Some(it.code()) == self.named.as_deref())
    }

    pub fn stones(&self) -> Vec<(Point, Colour)> {
        let stone = |(point, sign)| match sign {
            'x' => Some((point, Colour::Black)),
            'o' => Some((point, Colour::White)),
            _ => None,
        };
        points(self.size).zip(self.board.chars()).filter_map(stone).collect()
    }

    /// The user's colour, in a game of theirs against the computer.
    pub fn users_colour(&self) -> Option<Colour> {
        match self.names.each_ref().map(|name| self.is_own && is_computers_name(name)) {
            [false, true] => Some(Colour::Black),
            [true, false] => Some(Colour::White),
            _ => None,
        }
    }
}

fn cut(text: &str) -> String {
    text.chars().take(LONGEST_TEXT).collect()
}

fn points(size: u8) -> impl Iterator<Item = Point> {
    (0..size).flat_map(move |row| (0..size).filter_map(move |column| Point::new(column, row)))
}
