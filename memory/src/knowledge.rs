//! What is known of one position, and which of two results stays.

use std::cmp::Reverse;

use stackstone_engine::Point;
use stackstone_review::{Rating, Worth};

/// Enough for a value on every sensible point.
const MOST_MOVES: usize = 64;
/// A position has a value while no move that is unknown can be better by more thousandths than this.
const TOLERANCE: u16 = 30;

/// What is known of one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Known {
    /// For the side that makes it. The line starts with the move.
    pub rating: Rating,
    /// Of the search behind it, in plies.
    pub depth: u8,
    /// Whether it comes from the position after the move, and not from a search of this one.
    pub is_corrected: bool,
}

impl Known {
    pub(crate) fn point(&self) -> Point {
        self.rating.line[0]
    }

    pub(crate) fn is_proven(&self) -> bool {
        self.rating.worth.plies.is_some()
    }

    /// Of two results for one move, the greater stays. A proof's length is only an upper bound, so
    /// the shorter says more.
    fn authority(&self) -> (Option<(Reverse<u16>, usize)>, u8, bool) {
        let proof = self.rating.worth.plies.map(|plies| (Reverse(plies), self.rating.line.len()));
        (proof, self.depth, self.is_corrected)
    }

    /// Whether a search of this depth knows the move better. A search cuts short the moves that it
    /// does not list, so a look at the position after one needs only two thirds of the depth.
    fn yields_to(&self, depth: u8) -> bool {
        let reach =
            if self.is_corrected { self.depth.saturating_add(self.depth / 2) } else { self.depth };
        !self.is_proven() && reach < depth
    }
}

/// A search of all moves found that none but those that it listed has a better chance than this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bound {
    pub depth: u8,
    pub permille: u16,
}

/// Its points lie in the image that the position's key stands for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Knowledge {
    /// The best first.
    pub moves: Vec<Known>,
    /// The deepest bound. If a correction has put the best move below that, the deepest bound that
    /// the move does meet follows.
    pub bounds: Vec<Bound>,
    /// Every move is proved to lose within so many plies.
    pub lost_in: Option<u16>,
}

impl Knowledge {
    /// What one search found, the best line first. It is complete if it tried every move that may hold.
    pub fn of_search(lines: Vec<Rating>, depth: u8, is_complete: bool) -> Self {
        let (first, last) = (lines.first().map(|it| it.worth), lines.last().map(|it| it.worth));
        let bound = last.map(|worth| Bound { depth, permille: worth.permille.clamp(1, 999) });
        Self {
            bounds: bound.filter(|_| is_complete).into_iter().collect(),
            lost_in: first.filter(|it| is_complete && it.is_lost()).and_then(|it| it.plies),
            moves: Vec::from_iter(lines.into_iter().map(|rating| Known {
                rating,
                depth,
                is_corrected: false,
            })),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty() && self.lost_in.is_none()
    }

    pub fn find(&self, point: Point) -> Option<&Known> {
        self.moves.iter().find(|known| known.point() == point)
    }

    /// Takes in what is newer, which stays where the two weigh the same.
    pub fn merge(&mut self, newer: Self) {
        for known in newer.moves {
            match self.moves.iter_mut().find(|old| old.point() == known.point()) {
                Some(old) if known.authority() >= old.authority() => *old = known,
                Some(_) => {}
                None => self.moves.push(known),
            }
        }
        self.bounds.retain(|old| newer.bounds.iter().all(|new| new.depth != old.depth));
        self.bounds.extend(newer.bounds);
        self.lost_in = self.lost_in.into_iter().chain(newer.lost_in).min();
        self.tidy();
    }

    /// Lowers the shallower estimates of the moves that a search passed over.
    pub fn cap(&mut self, bound: Bound, was_tried: impl Fn(Point) -> bool) {
        for known in self.moves.iter_mut().filter(|it| it.yields_to(bound.depth)) {
            if was_tried(known.point()) {
                known.rating.worth = known.rating.worth.min(Worth::estimate(bound.permille));
            }
        }
    }

    fn tidy(&mut self) {
        if let Some(plies) = self.lost_in {
            for Known { rating, .. } in &mut self.moves {
                if rating.worth > Worth::lost_in(plies) {
                    *rating = Rating { worth: Worth::lost_in(plies), line: vec![rating.line[0]] };
                }
            }
            self.bounds.clear();
        }
        self.bounds.sort_by_key(|bound| Reverse(bound.depth));
        self.bounds.clone().into_iter().for_each(|bound| self.cap(bound, |_| true));
        // Of equal proofs, one that has its line comes first.
        let has_proof_line = |known: &Known| known.is_proven() && known.rating.line.len() > 1;
        self.moves.sort_by_key(|it| Reverse((it.rating.worth, has_proof_line(it), it.depth)));
        // A refutation is worth more than the estimate of a poor move.
        while self.moves.len() > MOST_MOVES {
            let last_estimate = self.moves.iter().rposition(|known| !known.is_proven());
            let is_spare = |&index: &usize| index >= MOST_MOVES / 2;
            self.moves.remove(last_estimate.filter(is_spare).unwrap_or(self.moves.len() - 1));
        }
        let met = self.bounds.iter().copied().find(|&bound| self.meets(bound));
        self.bounds.truncate(1);
        self.bounds.extend(met.filter(|met| self.bounds.first() != Some(met)));
    }

    fn meets(&self, bound: Bound) -> bool {
        let best = self.moves.first().map(|known| known.rating.worth);
        best.is_some_and(|best| !best.is_lost() && best.permille + TOLERANCE >= bound.permille)
    }

    /// The depth of the deepest search of all moves.
    pub fn depth(&self) -> u8 {
        self.bounds.first().map_or(0, |bound| bound.depth)
    }

    /// The position's own worth and its depth. There is none while a move that is unknown may be the
    /// best. The line is empty where only a loss is known.
    pub fn value(&self) -> Option<(Rating, u8)> {
        let best = self.moves.first();
        if let Some(plies) = self.lost_in {
            let line = best.map(|known| known.rating.line.clone()).unwrap_or_default();
            return Some((
                Rating { worth: Worth::lost_in(plies), line },
                best.map_or(0, |it| it.depth),
            ));
        }
        let Known { rating, depth, .. } = best?;
        if rating.worth.is_won() {
            return Some((rating.clone(), *depth));
        }
        let is_settled = self.bounds.iter().any(|&bound| self.meets(bound));
        is_settled.then(|| (rating.clone(), self.depth().min(*depth)))
    }

    /// What still holds under another engine.
    pub fn into_proofs(mut self) -> Self {
        self.moves.retain(Known::is_proven);
        Self { bounds: Vec::new(), ..self }
    }
}
