//! The wins and losses that a proof has left on the moves of the tree.

use stackstone_engine::Colour;
use stackstone_records::{NodeId, Tree};

use super::Document;

/// The private property, which holds the rule and the plies, as in `renju -6`.
const PROVEN: &str = "PROVEN";

/// A win that is proven from just before a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub winner: Colour,
    /// Both sides' moves to the five, with that move.
    pub plies: i32,
}

/// Notes that a node's move wins in so many plies, or loses if they are negative.
pub fn note_win(tree: &mut Tree, node: NodeId, plies: i32) {
    tree.set_private(node, PROVEN, &format!("{} {plies}", tree.rule()));
}

impl Document {
    /// What has been noted of a node's move, under the rule that the game now has.
    pub fn proven_win(&self, node: NodeId) -> Option<Win> {
        let (note, mover) = (self.tree.private(node, PROVEN), self.tree.move_at(node)?.colour);
        let (rule, plies) = note.rsplit_once(' ')?;
        let plies = i32::from(plies.parse::<i16>().ok()?);
        let winner = if plies > 0 { mover } else { mover.opponent() };
        (rule.parse() == Ok(self.tree.rule())).then_some(Win { winner, plies: plies.abs() })
    }

    /// Who has won on the board, if a line ends with this node.
    pub fn winner_at(&self, node: NodeId) -> Option<Colour> {
        let is_last = self.tree.children(node).next().is_none();
        is_last.then(|| self.tree.game(node).ok()?.outcome()?.winner()).flatten()
    }
}
