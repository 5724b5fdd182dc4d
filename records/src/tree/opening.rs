//! The opening rule of a game, and what was chosen under it.

use stackstone_engine::{Colour, Opening, OpeningAction, OpeningRule, OpeningStage};

use super::{
    nodes::{NodeId, Tree},
    properties::{CHOICES, OFFERS, OPENING_RULE, SET_UP},
    values,
};

const PRESCRIBED: &str = "PRESCRIBED";
/// What c-gomoku-cli says of a prescribed move.
const OPENING_MOVE: &str = "opening move";

/// A declaration is written as its number.
const WORDS: [(OpeningAction, &str); 4] = [
    (OpeningAction::Take(Colour::Black), "black"),
    (OpeningAction::Take(Colour::White), "white"),
    (OpeningAction::AddTwo, "add two"),
    (OpeningAction::OfferTen, "offer ten"),
];

/// Opening rules. A *choice* is any action of an opening but a stone: a colour that is taken, a
/// declaration, or an offer. It stands on the node of the stone before it.
impl Tree {
    /// The opening rule that the game was played under, if the record has its choices too.
    pub fn opening_rule(&self) -> Option<OpeningRule> {
        self.property(NodeId::ROOT, OPENING_RULE).parse().ok()
    }

    /// Replaces the opening rule, or removes it.
    pub fn set_opening_rule(&mut self, rule: Option<OpeningRule>) {
        self.set_property(NodeId::ROOT, OPENING_RULE, rule.map_or("", OpeningRule::name));
    }

    /// How many moves at the start were laid down for the players, as a tournament's are.
    pub fn prescribed_moves(&self) -> usize {
        let moves = self.line(NodeId::ROOT).filter(|&node| self.move_at(node).is_some());
        let commented = || moves.take_while(|&node| self.comment(node) == OPENING_MOVE).count();
        self.private(NodeId::ROOT, PRESCRIBED).parse().unwrap_or_else(|_| commented())
    }

    /// Replaces [`prescribed_moves`](Self::prescribed_moves).
    pub fn set_prescribed_moves(&mut self, count: usize) {
        let text = if count > 0 { count.to_string() } else { String::new() };
        self.set_private(NodeId::ROOT, PRESCRIBED, &text);
    }

    /// The choices that were made after a node's move, in order. They may come from any file, so
    /// have the [`opening`](Self::opening) check them.
    pub fn choices(&self, node: NodeId) -> Vec<OpeningAction> {
        let words = self.named(node, CHOICES).filter_map(|word| {
            let known = WORDS.iter().find(|entry| entry.1 == word).map(|entry| entry.0);
            known.or_else(|| word.parse().ok().map(OpeningAction::Declare))
        });
        let offers = self.named(node, OFFERS).filter_map(|it| values::point(it, self.size()).ok());
        words.chain(offers.map(OpeningAction::Offer)).collect()
    }

    /// Replaces the [`choices`](Self::choices). Any stone among them is ignored.
    pub fn set_choices(&mut self, node: NodeId, choices: &[OpeningAction]) {
        let (mut words, mut offers) = (Vec::new(), Vec::new());
        for &choice in choices {
            match choice {
                OpeningAction::Offer(point) => offers.push(point),
                OpeningAction::Declare(count) => words.push(count.to_string()),
                _ => words.extend(WORDS.iter().filter(|it| it.0 == choice).map(|it| it.1.into())),
            }
        }
        self.set_values(node, CHOICES, &words);
        self.set_points(node, OFFERS, offers.into_iter());
    }

    /// The opening as a node's move leaves it, before that node's own choices. It is `None` if the
    /// game has no opening rule, or the way to the node breaks it.
    ///
    /// ```
    /// use stackstone_engine::{Colour, OpeningStage};
    /// use stackstone_records::Reader;
    ///
    /// let sgf = b"(;SSOPENING[Swap after first move];B[hh]SSCHOICES[black];W[ig])";
    /// let tree = Reader::new().read_trees(sgf)?.games.remove(0);
    /// let opening = tree.opening(tree.end()).unwrap();
    /// assert_eq!((opening.stage(), opening.colour_of(0)), (OpeningStage::Over, Colour::White));
    /// # Ok::<(), stackstone_records::Error>(())
    /// ```
    pub fn opening(&self, node: NodeId) -> Option<Opening> {
        let mut opening = Opening::new(self.opening_rule()?, self.rule(), self.size()).ok()?;
        for step in self.path(node) {
            if opening.stage() == OpeningStage::Over {
                break;
            } else if self.values(step).any(|(name, _)| SET_UP.contains(&name) || name == "PL") {
                return None;
            }
            if let Some(played) = self.move_at(step) {
                let point = played.point.filter(|_| played.colour == opening.position().to_move());
                opening.act(OpeningAction::Play(point?)).ok()?;
            }
            if step != node {
                self.choices(step).into_iter().try_for_each(|it| opening.act(it)).ok()?;
            }
        }
        Some(opening)
    }
}
