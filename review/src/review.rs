//! One line of a tree: the worth of each position, the mistakes, and what is still to be asked.

use stackstone_engine::{Colour, Point};
use stackstone_records::{Move, NodeId, Tree};

use crate::{
    inquiry::Inquiry,
    method::Suspect,
    mistake::{COSTLY, Mistake, hastens_loss},
    notes::{self, Verdict},
    scope::Scope,
    worth::{Rating, Worth},
};

/// The nodes for each position, unless the user asks for a deeper review.
pub const USUAL_NODES: u64 = 40_000;
/// A move is looked into if the first ratings have it lose this much, which is less than a mistake.
const SUSPICIOUS: u16 = COSTLY * 3 / 5;

/// What is known of one place of the line, and of the move that led to it.
#[derive(Clone, Debug)]
struct Place {
    node: NodeId,
    /// With the side to move.
    rating: Option<(Rating, Colour)>,
    /// Whether the rating has had the nodes that are asked for.
    is_rated: bool,
    mistake: Option<Mistake>,
}

/// A review of one line, as far as the tree has it. A *ply* is a place in that line, from 0.
#[derive(Clone, Debug, Default)]
pub struct Review {
    places: Vec<Place>,
    nodes: u64,
    /// The last move that awaits its verdict. That may prove something of the moves before it.
    suspect: Option<(usize, Suspect)>,
}

impl Review {
    /// `line` is the nodes from the root on, all of which can be played. `nodes` is the effort for
    /// each position.
    pub fn read(tree: &Tree, line: &[NodeId], nodes: u64) -> Self {
        let place = |&node: &NodeId| {
            let noted = notes::rating(tree, node);
            let is_rated = noted.as_ref().is_some_and(|it| it.2 >= nodes);
            Place { node, rating: noted.map(|it| (it.0, it.1)), is_rated, mistake: None }
        };
        let mut review = Self { places: line.iter().map(place).collect(), nodes, suspect: None };
        if review.unrated().next().is_none() {
            (1..line.len()).rev().for_each(|ply| review.weigh(tree, ply));
        }
        review
    }

    /// Judges the move that leads to a place, and lets it correct the position before.
    fn weigh(&mut self, tree: &Tree, ply: usize) {
        let [Place { node: parent, rating: Some((before, mover)), .. }, after] =
            &mut self.places[ply - 1..=ply]
        else {
            return;
        };
        let Some(Move { colour, point: Some(point) }) = tree.move_at(after.node) else { return };
        let rating = after.rating.as_ref().filter(|it| colour == *mover && it.1 != *mover);
        let Some(played) = rating.map(|it| it.0.for_move(point)) else { return };
        let scope = Scope::of(tree, *parent, ply, point);
        if let Some(scope) = scope.filter(|scope| is_suspect(scope, before, point, played.worth)) {
            let proven = played.worth.plies.map(|_| played.clone());
            let is_before_swap = matches!(scope, Scope::BeforeSwap(_));
            let verdict = notes::verdict(tree, after.node, self.nodes)
                .filter(|it| it.played.worth.plies.is_some() || proven.is_none());
            match verdict {
                Some(verdict) => {
                    after.mistake = Mistake::of(&verdict, *mover, is_before_swap);
                    if let (Some((rating, _)), Some(plies)) =
                        (&mut after.rating, verdict.played.worth.plies)
                    {
                        let permille = verdict.played.worth.for_mover().permille;
                        rating.worth = Worth { permille, plies: Some(plies.saturating_sub(1)) };
                    }
                    if !is_before_swap {
                        correct(before, verdict);
                    }
                }
                None if self.suspect.is_some() => {}
                None => {
                    self.suspect =
                        Some((ply, Suspect { point, scope, before: before.clone(), proven }))
                }
            }
        }
        if played.worth.is_won() && played.worth > before.worth {
            *before = played;
        }
    }

    /// From the end, where a game was decided. A lone position is no game.
    fn unrated(&self) -> impl Iterator<Item = &Place> {
        self.places.iter().rev().filter(|place| !place.is_rated && self.places.len() > 1)
    }

    /// What can be asked now, in any order or at once. The review is finished when there is nothing.
    pub fn inquiries<'a>(&'a self, tree: &'a Tree) -> impl Iterator<Item = Inquiry> + 'a {
        let ratings = self.unrated().map(|place| (place.node, place.node, None));
        let verdict = self.suspect.iter().map(|(ply, suspect)| {
            (self.places[*ply].node, self.places[ply - 1].node, Some(suspect.clone()))
        });
        ratings.chain(verdict).filter_map(|(node, start, suspect)| {
            Some(Inquiry::new(node, self.nodes, tree.game(start).ok()?, suspect))
        })
    }

    /// How many positions have yet to be rated.
    pub fn unrated_count(&self) -> usize {
        self.unrated().count()
    }

    /// The move that is being looked into, once all positions are rated. Those after it are settled.
    pub fn suspect_ply(&self) -> Option<usize> {
        self.suspect.as_ref().map(|suspect| suspect.0)
    }

    /// The worth of the position at a place, and whose move it is there.
    pub fn worth(&self, ply: usize) -> Option<(Worth, Colour)> {
        self.places.get(ply)?.rating.as_ref().map(|(rating, to_move)| (rating.worth, *to_move))
    }

    /// What was wrong with the move that leads to a place.
    pub fn mistake(&self, ply: usize) -> Option<&Mistake> {
        let is_settled = self.suspect_ply().is_none_or(|open| ply > open);
        self.places.get(ply)?.mistake.as_ref().filter(|_| is_settled)
    }

    /// Each with the place that its move leads to.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = (usize, &Mistake)> {
        (0..self.places.len()).filter_map(|ply| Some((ply, self.mistake(ply)?)))
    }

    /// Writes the mistakes into the tree, or into a clone of it: each as a comment in the given
    /// words, and its better line as a variation.
    pub fn annotate(&self, tree: &mut Tree, words: impl Fn(&Mistake) -> String) {
        for (ply, mistake) in self.mistakes() {
            let (node, verdict) = (self.places[ply].node, words(mistake));
            let old = tree.comment(node).into_owned();
            if !old.contains(&verdict) {
                tree.set_comment(node, format!("{old}\n{verdict}").trim_start_matches('\n'));
            }
            let sides = [mistake.mover, mistake.mover.opponent()].into_iter().cycle();
            let mut moves = sides.zip(&mistake.better_line);
            let _ = moves.try_fold(self.places[ply - 1].node, |parent, (colour, &point)| {
                tree.add_move(parent, Move { colour, point: Some(point) })
            });
        }
    }
}

fn is_suspect(scope: &Scope, before: &Rating, point: Point, played: Worth) -> bool {
    let is_another = before.line.first() != Some(&point);
    match scope {
        Scope::BeforeSwap(_) => played.before_swap().permille + COSTLY <= Worth::EVEN.permille,
        Scope::Free if before.worth.is_won() => {
            is_another
                && (!played.is_won() || before.worth.plies == Some(1) && played < before.worth)
        }
        // The search's own move too, since the game may show what it missed.
        Scope::Free if played.is_lost() => {
            !before.worth.is_lost() || hastens_loss(before.worth, played)
        }
        Scope::Free => is_another && before.worth.permille >= played.permille + SUSPICIOUS,
    }
}

/// A close look outranks a position's first estimate.
fn correct(before: &mut Rating, Verdict { played, better, covers_all }: Verdict) {
    if before.worth.plies.is_some() || better.is_none() && !covers_all {
        return;
    }
    *before = better.filter(|it| it.worth > played.worth).unwrap_or(played);
    if before.worth.is_lost() && !covers_all {
        before.worth = Worth::estimate(1);
    }
}
