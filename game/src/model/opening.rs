//! Where an opening rule stands at one place in the tree.

use stackstone_engine::{Colour, Opening, OpeningAction, OpeningStage};
use stackstone_records::{NodeId, Tree};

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
