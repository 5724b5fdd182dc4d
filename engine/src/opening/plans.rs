//! The turns that the computer weighs in an opening, each known by its number so that none is stored.

use heapless::Vec;

use super::{
    referee::{Opening, OpeningAction, OpeningStage},
    rule::{Step, Zone},
};
use crate::{
    Point,
    random::{Random, scramble},
    rules::symmetry::Symmetries,
};

/// How many turns are drawn where there are too many to try them all.
const DRAWN: u16 = 32;
/// How many columns and rows a stone may lie from the nearest other.
const SPREAD: u8 = 3;

/// Up to three stones, and a declaration.
pub(super) type Plan = Vec<OpeningAction, 4>;

/// The ways to put the stones that the player to act puts before the other acts.
pub(super) struct Plans<'a> {
    pub(super) opening: &'a Opening,
    pub(super) seed: u32,
}

impl Plans<'_> {
    pub(super) fn count(&self) -> u16 {
        if self.are_drawn() { DRAWN } else { sensible_points(self.opening).count() as u16 }
    }

    /// A plan, and the opening after it.
    pub(super) fn get(&self, number: u16) -> (Plan, Opening) {
        let (mut plan, mut opening) = (Plan::new(), self.opening.clone());
        let mut random = Random::new(scramble(self.seed) ^ u32::from(number));
        loop {
            let index = if self.are_drawn() {
                random.below(sensible_points(&opening).count() as u16)
            } else {
                number
            };
            let point = sensible_points(&opening).nth(index.into());
            let Some(action) = point.map(OpeningAction::Play) else { break };
            if opening.act(action).is_err()
                || plan.push(action).is_err()
                || !matches!(opening.script, [Step::Lay(_), ..])
            {
                break;
            }
        }
        (plan, opening)
    }

    fn are_drawn(&self) -> bool {
        match self.opening.script {
            [_, Step::Lay(_) | Step::Declare(_), ..] => true,
            [Step::Move(Zone::Anywhere), ..] => self.opening.position().stone_count() == 0,
            _ => false,
        }
    }
}

/// The points that are allowed and near a stone, and of mirror images only one.
fn sensible_points(opening: &Opening) -> impl Iterator<Item = Point> {
    let position = opening.position();
    let (size, symmetries) = (position.size(), Symmetries::of(position));
    let is_kept = opening.stage() == OpeningStage::Keep;
    let is_allowed = move |point| opening.check(OpeningAction::Play(point)).is_ok();
    let is_sensible = move |point: Point| {
        if position.stone_count() == 0 {
            return [point.column(), point.row()].iter().all(|at| (1..size - 1).contains(at));
        }
        let mut stones =
            crate::Colour::BOTH.into_iter().flat_map(|it| position.stones_of(it).iter());
        stones.any(|stone| stone.distance_to(point) <= SPREAD)
            && position.foul(point).is_none()
            && symmetries.images(point, size).all(|it| it.bits() <= point.bits() || !is_allowed(it))
    };
    position.points().filter(move |&point| is_allowed(point) && (is_kept || is_sensible(point)))
}
