//! What a list of games shows of each.

use serde::{Deserialize, Serialize};
use stackstone_engine::Rule;
use stackstone_records::{Decision, Info, NodeId, Tree};

use super::{as_text, decision, document::Document};

/// Each text is cut to this many characters, so that a summary is quick to read.
const LONGEST_TEXT: usize = 100;
const OPENING_MOVES: usize = 12;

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
}

impl Summary {
    pub fn of_record(tree: &Tree) -> Self {
        Self::of(tree, tree.end(), tree.result(), "")
    }

    pub fn of_game(document: &Document, file: &str) -> Self {
        Self::of(document.tree(), document.end().node, document.result(), file)
    }

    fn of(tree: &Tree, end: NodeId, result: Option<Decision>, file: &str) -> Self {
        let cut = |text: &str| text.chars().take(LONGEST_TEXT).collect::<String>();
        let text = |info| cut(&tree.info(info));
        let moves = tree.path(end).into_iter().filter_map(|node| tree.move_at(node));
        let opening = moves.clone().filter_map(|it| it.point).take(OPENING_MOVES);
        Self {
            names: [Info::Black, Info::White].map(text),
            event: Some(text(Info::Event))
                .filter(|it| !it.is_empty())
                .unwrap_or_else(|| text(Info::Title)),
            date: text(Info::Date),
            file: cut(file),
            result,
            rule: tree.rule(),
            size: tree.size(),
            moves: moves.count(),
            opening: opening.map(|point| point.to_string()).collect(),
        }
    }
}
