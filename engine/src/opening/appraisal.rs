//! What a position is worth to Black under what is left of its opening rule.
//!
//! Where Black must offer N fifth moves, White keeps the worst. So the position is worth what the
//! Nth best move is, which N searches find, each without the moves of those before it.

use core::ops::RangeInclusive;

use super::{referee::Opening, rule::Step};
use crate::{
    Colour, Error, Limits, Player, Position,
    rules::{point_set::PointSet, symmetry::Symmetries},
};

/// More offers than this are not declared, and are valued as this many.
const MOST_OFFERS: u8 = 10;
const MOST_DECLARED: u8 = 8;

#[derive(Clone, Debug)]
pub(super) struct Appraisal {
    position: Position,
    excluded: PointSet,
    /// White's best fourth move has to be found, and played, first.
    lacks_fourth: bool,
    /// The numbers of offers that are of interest; 1 where none are made.
    offers: RangeInclusive<u8>,
    /// How many best moves have been found.
    found: u8,
}

impl Appraisal {
    pub(super) fn of(opening: &Opening) -> Self {
        let (mut offers, mut lacks_fourth, mut stone_ahead) = (1..=1, false, false);
        let mut declared = opening.declared.min(MOST_OFFERS)..=opening.declared.min(MOST_OFFERS);
        for &step in opening.script {
            match step {
                Step::Move(_) => stone_ahead = true,
                Step::Declare(most) => declared = 1..=most.min(MOST_DECLARED),
                Step::Offer(count) => {
                    offers = count.map_or(declared.clone(), |count| count..=count);
                    lacks_fourth = stone_ahead;
                }
                _ => {}
            }
        }
        let (position, excluded) = (opening.position().clone(), PointSet::EMPTY);
        Self { position, excluded, lacks_fourth, offers, found: 0 }
    }

    /// Of the best move but for those that `is_barred` names.
    pub(super) fn of_best_move(
        position: &Position,
        is_barred: impl Fn(crate::Point) -> bool,
    ) -> Self {
        let mut excluded = PointSet::EMPTY;
        let barred = position.points().filter(|&at| position.is_vacant(at) && is_barred(at));
        barred.for_each(|point| excluded.insert(point));
        Self { position: position.clone(), excluded, lacks_fourth: false, offers: 1..=1, found: 0 }
    }

    /// How many searches are still to come.
    pub(super) fn searches(&self) -> u8 {
        u8::from(self.lacks_fourth) + self.offers.end() - self.found
    }

    pub(super) fn start_search<P: Player + ?Sized>(
        &self,
        player: &mut P,
        limits: Limits,
    ) -> Result<(), Error> {
        limits.lines(1).start_within_reach(|limits| player.start(&self.position, limits))?;
        for point in self.excluded.iter() {
            player.exclude(point);
        }
        Ok(())
    }

    /// Takes in a finished search. Returns a number of offers with the value that it gives Black,
    /// if it is one of interest and the search got far enough to say.
    pub(super) fn take_result<P: Player + ?Sized>(&mut self, player: &P) -> Option<(u8, i32)> {
        let best = player.best_move()?;
        if core::mem::take(&mut self.lacks_fourth) {
            self.position.make(best);
            return None;
        }
        self.found += 1;
        let images = Symmetries::of(&self.position).images(best, self.position.size());
        images.for_each(|image| self.excluded.insert(image));
        let value = player.line(0)?.score.value();
        let for_black = if self.position.to_move() == Colour::Black { value } else { -value };
        self.offers.contains(&self.found).then_some((self.found, for_black))
    }
}
