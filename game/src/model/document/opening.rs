//! Where an opening rule stands at one place in the tree, and making its choices.

use stackstone_engine::{Colour, Opening, OpeningAction, OpeningStage};
use stackstone_records::{NodeId, Tree};

use super::{Change, Document, Moment};

pub struct OpeningState {
    pub opening: Opening,
    /// The choices since the last stone, as far as the cursor.
    pub choices: Vec<OpeningAction>,
    /// Whether the tree has more of them, which undo has taken back.
    pub is_reopened: bool,
    /// Whether those choices have swapped the colours.
    pub has_swapped: bool,
}

impl OpeningState {
    /// After a node's first `most` choices; `None` where no opening rule has been kept to.
    pub fn at(tree: &Tree, node: NodeId, most: usize) -> Option<Self> {
        let (mut opening, mut choices) = (tree.opening(node)?, tree.choices(node));
        let was_black = opening.colour_of(0) == Colour::Black;
        let made = choices.iter().take(most).take_while(|&&it| opening.act(it).is_ok()).count();
        let is_reopened = choices.get(made).is_some_and(|&next| opening.check(next).is_ok());
        choices.truncate(made);
        let has_swapped = was_black != (opening.colour_of(0) == Colour::Black);
        Some(Self { opening, choices, is_reopened, has_swapped })
    }
}

/// The choice that leaves the colours as they are, if a choice of colour is due.
pub fn no_swap(opening: &Opening) -> Option<OpeningAction> {
    let is_due = matches!(opening.stage(), OpeningStage::Choice(_));
    is_due.then(|| OpeningAction::Take(opening.colour_of(opening.player())))
}

/// A second node with the same move, for other choices to stand on.
pub(super) fn fork(tree: &mut Tree, node: NodeId) -> NodeId {
    tree.parent(node).map_or(node, |parent| tree.add_node(parent, tree.move_at(node)))
}

impl Document {
    /// The opening rule at the cursor, if the game has one and the line keeps to it.
    pub fn opening(&self) -> Option<&OpeningState> {
        self.opening.as_ref()
    }

    /// Moves the cursor to just after so many of the choices that follow its move, or after all.
    pub fn go_to_choice(&mut self, count: Option<usize>) {
        self.opening = OpeningState::at(&self.tree, self.cursor(), count.unwrap_or(usize::MAX));
    }

    /// Makes a choice at the cursor. The moves that followed another choice keep it, as a
    /// variation, and so does the played game unless the choice `is_played`.
    pub fn choose(&mut self, choice: OpeningAction, is_played: bool) {
        let (Some(state), tree, cursor) = (self.opening(), &self.tree, self.cursor()) else {
            return;
        };
        let choices = [&state.choices[..], &[choice]].concat();
        let siblings = tree.parent(cursor).into_iter().flat_map(|parent| tree.children(parent));
        let known = [cursor].into_iter().chain(siblings).find(|&node| {
            tree.move_at(node) == tree.move_at(cursor) && tree.choices(node).starts_with(&choices)
        });
        let has_sequel = tree.children(cursor).next().is_some()
            || self.deleted.iter().any(|&node| tree.parent(node) == Some(cursor));
        let is_taken = state.is_reopened && has_sequel || !is_played && self.is_played(cursor);
        let node = known.unwrap_or_else(|| {
            let node = if is_taken { fork(&mut self.tree, cursor) } else { cursor };
            self.annotate(Change::Major, |tree, _| tree.set_choices(node, &choices));
            node
        });
        self.show_moment(Moment { node, choices: Some(choices.len()) });
    }
}
