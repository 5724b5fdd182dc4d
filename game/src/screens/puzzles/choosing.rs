//! Which puzzle comes next.

use stackstone_engine::Rule;

use super::Puzzles;
use crate::{
    action::{PuzzleAction, Shelf},
    model::{Challenge, Mastery, Progress},
};

/// How far from the rating an easier or a harder puzzle is.
const CHALLENGE: i32 = 300;
/// A puzzle that beat the user comes back once every new one is this much further from the rating.
const SECOND_CHANCE: u32 = 300;

impl Puzzles {
    pub(super) fn on_shelf(&self, rule: Rule, shelf: Shelf) -> impl Iterator<Item = usize> + Clone {
        let is_on = move |&index: &usize| {
            (self.book[index].rule(), self.book[index].shelf) == (rule, shelf)
        };
        (0..self.book.len()).filter(is_on)
    }

    /// The puzzle that an action leads to; `None` if its shelf is empty.
    pub(super) fn destination(&self, action: PuzzleAction, progress: &Progress) -> Option<usize> {
        let (rule, shelf) = (self.puzzle().rule(), self.puzzle().shelf);
        let pick = |rule, shelf| self.pick(rule, shelf, progress);
        let rated = |rule| pick(rule, Shelf::Attack);
        match action {
            PuzzleAction::Choose(index) => (index < self.book.len()).then_some(index),
            PuzzleAction::Shelf(shelf) => pick(rule, shelf),
            PuzzleAction::Rule(rule) => pick(rule, shelf).or_else(|| rated(rule)),
            PuzzleAction::Next if shelf == Shelf::Lessons => self
                .on_shelf(rule, shelf)
                .find(|&index| index > self.current)
                .or_else(|| rated(rule)),
            PuzzleAction::Next if !shelf.is_rated() => {
                let achievements = progress.achievements();
                let is_open = |&index: &usize| {
                    index != self.current
                        && achievements.of(&self.book[index].key).mastery < Mastery::WithHelp
                };
                let open = self.on_shelf(rule, shelf).filter(is_open);
                open.min_by_key(|&index| index < self.current).or_else(|| rated(rule))
            }
            _ => pick(rule, shelf),
        }
    }

    /// Where to begin under a rule: at a lesson that is solved under none, unless the user is rated.
    pub(super) fn first_of(&self, rule: Rule, progress: &Progress) -> Option<usize> {
        let achievements = progress.achievements();
        let is_new = |&index: &usize| {
            let mut twins = self.book.iter().filter(|it| it.moves() == self.book[index].moves());
            twins.all(|it| achievements.of(&it.key).mastery < Mastery::WithHelp)
        };
        let lesson = self.on_shelf(rule, Shelf::Lessons).find(is_new);
        lesson
            .filter(|_| achievements.rating.count == 0)
            .or_else(|| self.pick(rule, Shelf::Attack, progress))
    }

    /// The first of a shelf that is unsolved, or on a rated one the nearest to the rating.
    fn pick(&self, rule: Rule, shelf: Shelf, progress: &Progress) -> Option<usize> {
        let achievements = progress.achievements();
        let wanted = achievements.rating.value
            + match progress.challenge {
                Challenge::Easier => -CHALLENGE,
                Challenge::Even => 0,
                Challenge::Harder => CHALLENGE,
            };
        self.on_shelf(rule, shelf).min_by_key(|&index| {
            let mastery = achievements.of(&self.book[index].key).mastery;
            let Some(difficulty) = self.book[index].difficulty else {
                return (mastery >= Mastery::WithHelp, None, 0);
            };
            let penalty = if mastery == Mastery::Untried { 0 } else { SECOND_CHANCE };
            let passed = self.passed.iter().rposition(|&it| it == index);
            (mastery == Mastery::Alone, passed, wanted.abs_diff(difficulty.into()) + penalty)
        })
    }
}
