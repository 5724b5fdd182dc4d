//! Which moves a player is to answer for.

use stackstone_engine::{Colour, Opening, OpeningAction, OpeningStage, Point};
use stackstone_records::{NodeId, Tree};

/// How a move is judged.
#[derive(Clone, Debug)]
pub(crate) enum Scope {
    /// By the chance that it leaves its side.
    Free,
    /// By how even it leaves the chances, since the opponent picks a colour next. This is the opening
    /// just before it.
    BeforeSwap(Box<Opening>),
}

impl Scope {
    /// `None` for a stone that was prescribed, that the opponent chose among offers, or whose worth
    /// depends on later steps of the opening rule.
    pub fn of(tree: &Tree, parent: NodeId, number: usize, point: Point) -> Option<Self> {
        if number <= tree.prescribed_moves() {
            return None;
        }
        let Some(mut opening) = tree.opening(parent) else { return Some(Self::Free) };
        let has_chosen = tree.choices(parent).into_iter().all(|it| opening.act(it).is_ok());
        let mut after = opening.clone();
        if !has_chosen || after.act(OpeningAction::Play(point)).is_err() {
            // The opening is over, or the line does not keep to it.
            return Some(Self::Free);
        }
        let is_last_swap = matches!(after.stage(), OpeningStage::Choice(_))
            && after.act(OpeningAction::Take(Colour::Black)).is_ok()
            && after.stage() == OpeningStage::Over;
        match opening.stage() {
            OpeningStage::Over => Some(Self::Free),
            _ => is_last_swap.then(|| Self::BeforeSwap(opening.into())),
        }
    }
}
