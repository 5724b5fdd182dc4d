//! What an opening rule asks of the player who must act, for the analysis and for hints.

mod hint;
mod weighing;

pub use hint::OpeningHint;
use stackstone_engine::{Opening, OpeningAction, OpeningStage, Point};
pub use weighing::Weighing;

use crate::model::{Document, no_swap};

/// No rule that caps a declaration allows more.
const MOST_DECLARED: u8 = 8;

/// What makes a move good at one step of an opening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The best stone that is not on one of these points.
    BestStone { barred: Vec<Point> },
    /// The one of these stones that leaves the chances most even, as the other player picks a colour.
    EvenStone(Vec<Point>),
    /// The better colour.
    Colour,
    /// So many fifth moves, of which White will keep the weakest.
    Offers(u8),
    /// The weakest of these fifth moves.
    Keep(Vec<Point>),
}

impl Aim {
    /// `None` where the opening is over.
    pub fn of(opening: &Opening) -> Option<Self> {
        Some(match opening.stage() {
            OpeningStage::Over => return None,
            OpeningStage::Keep => Self::Keep(opening.offers().collect()),
            OpeningStage::Offers(left) => Self::Offers(left + opening.offers().count() as u8),
            OpeningStage::Choice(Some(ten @ OpeningAction::OfferTen)) => {
                Self::of(&after(opening, ten)?)?
            }
            OpeningStage::Choice(_) | OpeningStage::Declare(_) => {
                Self::of(&past_choices(opening.clone())).unwrap_or(Self::Colour)
            }
            OpeningStage::Stone(_) => {
                let (position, play) = (opening.position(), OpeningAction::Play);
                let vacant = position.points().filter(|&at| position.stone(at).is_none());
                let (allowed, barred): (Vec<_>, _) =
                    vacant.partition(|&at| opening.check(play(at)).is_ok());
                let next = after(opening, play(*allowed.first()?))?;
                match Self::of(&next) {
                    Some(Self::Colour) => Self::EvenStone(allowed),
                    _ => Self::BestStone { barred },
                }
            }
        })
    }
}

fn after(opening: &Opening, action: OpeningAction) -> Option<Opening> {
    let mut next = opening.clone();
    next.act(action).ok().map(|()| next)
}

/// The opening at its next stone or offer, if nobody swaps and the most offers are declared.
pub fn past_choices(mut opening: Opening) -> Opening {
    loop {
        let choice = match opening.stage() {
            OpeningStage::Declare(most) => Some(OpeningAction::Declare(most.min(MOST_DECLARED))),
            _ => no_swap(&opening),
        };
        if choice.is_none_or(|choice| opening.act(choice).is_err()) {
            return opening;
        }
    }
}

/// The opening at the cursor. Stones that were only tried have no choices between them, so there it
/// is as if nobody had swapped.
pub fn opening_at(document: &Document) -> Option<Opening> {
    if let Some(state) = document.opening() {
        return Some(state.opening.clone());
    }
    let (tree, mut path) = (document.tree(), document.line()[..=document.ply()].iter());
    let mut opening = tree.opening(*path.next()?)?;
    for &node in path {
        if let Some(played) = tree.move_at(node) {
            opening = after(&past_choices(opening), OpeningAction::Play(played.point?))?;
        }
        // What the record has chosen holds wherever it fits.
        for choice in tree.choices(node) {
            opening = after(&opening, choice).unwrap_or(opening);
        }
    }
    (opening.position() == document.position()).then_some(opening)
}

#[cfg(test)]
mod tests {
    use stackstone_records::Reader;

    use super::*;

    /// For stones that were entered with no choices between them.
    fn aim(rule: &str, moves: &str) -> Option<Aim> {
        let mut tree = Reader::new().read_trees(moves.as_bytes()).unwrap().games.remove(0);
        tree.set_opening_rule(Some(rule.parse().unwrap()));
        Aim::of(&opening_at(&Document::new(tree).unwrap())?)
    }

    #[test]
    fn each_step_has_its_aim() {
        let allowed = |rule, moves| match aim(rule, moves) {
            Some(Aim::BestStone { barred }) => (false, 225 - moves.len() / 2 - barred.len()),
            Some(Aim::EvenStone(points)) => (true, points.len()),
            other => panic!("{other:?}"),
        };
        assert_eq!(allowed("Pro", "h8i9"), (false, 200));
        assert_eq!(allowed("Taraguchi-10", "h8"), (false, 8));
        assert_eq!(allowed("Taraguchi-10", "h8i9j7"), (false, 46));
        assert_eq!(allowed("Swap2", "h8i9"), (true, 223));
        assert_eq!(aim("Swap2", "h8i9j7"), Some(Aim::Colour));
        assert_eq!(aim("Taraguchi-10", "h8i9j7g7"), Some(Aim::Offers(10)));
        assert_eq!(aim("Taraguchi-10", "h8i9j7g7f6"), Some(Aim::Colour));
        assert_eq!(aim("RIF", "h8i9j7g7"), Some(Aim::Offers(2)));
        assert_eq!(aim("Soosorv-8", "h8i9j7g7"), Some(Aim::Offers(8)));
        assert_eq!(aim("RIF", "h8i9j7g7f6"), None);
        assert_eq!(aim("RIF", "h8a1"), None, "the line breaks the rule");
    }
}
