//! Reviewing a game: the chances after each move, and the mistakes.

mod judgement;
mod view;

use judgement::{Mistake, Rating};
use stackstone_engine::{Game, Limits};

use crate::{
    app::{Action, App, Travel},
    model::{Answer, Contest, Job, Purpose, Seat, Setup, Timeline},
};

/// The nodes and milliseconds for each position, and for a second look at both sides of a mistake.
const GLANCE: (u64, u32) = (120_000, 500);
const CLOSE_LOOK: (u64, u32) = (600_000, 2_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    /// Cancels the review, or goes on with it.
    Pause,
    NextMistake,
    PreviousMistake,
    TryAgain,
}

pub struct Review {
    line: Timeline,
    /// One for the start and one after each move.
    ratings: Vec<Option<Rating>>,
    /// The position that is being rated, and whether for the second time.
    in_hand: Option<(Timeline, bool)>,
    paused: bool,
}

impl Review {
    pub fn new(line: &Timeline) -> Self {
        let ratings = vec![None; line.moves().len() + 1];
        Self { line: line.clone(), ratings, in_hand: None, paused: false }
    }

    /// Takes up a game, and keeps the work done if it is the same one.
    pub fn follow(&mut self, line: &Timeline) {
        if self.line.whole_game() != line.whole_game() {
            *self = Self::new(line);
        }
        self.choose_position();
    }

    pub fn line(&self) -> &Timeline {
        &self.line
    }

    /// Works from the end, since what is proven there helps with the moves before.
    fn choose_position(&mut self) {
        self.in_hand = None;
        while !self.line.moves().is_empty() {
            let unrated = self.ratings.iter().rposition(Option::is_none);
            let around_mistakes = self.mistakes().rev().flat_map(|index| [index + 1, index]);
            let glanced = |&ply: &usize| self.ratings[ply].is_some_and(|rating| !rating.close);
            let Some(ply) = unrated.or_else(|| around_mistakes.into_iter().find(glanced)) else {
                return;
            };
            let line = self.line.at(ply);
            match line.game().outcome() {
                Some(outcome) => {
                    self.ratings[ply] = Some(Rating::of_end(outcome, line.position().to_move()))
                }
                None => return self.in_hand = Some((line, unrated.is_none())),
            }
        }
    }

    pub fn job(&self) -> Option<Job> {
        let (line, closely) = self.in_hand.as_ref().filter(|_| !self.paused)?;
        let (nodes, ms) = if *closely { CLOSE_LOOK } else { GLANCE };
        let limits = Limits::new().nodes(nodes).time_ms(ms);
        Some(Job::new(Purpose::Review { closely: *closely }, line.position(), limits))
    }

    pub fn take(&mut self, answer: Answer) {
        if let (Some((line, closely)), Answer::Searched(thought)) = (&self.in_hand, answer) {
            self.ratings[line.ply()] = Some(Rating::of(&thought, *closely));
        }
        self.choose_position();
    }

    /// What was wrong with the move at this index.
    fn mistake(&self, index: usize) -> Option<Mistake> {
        let played = (*self.line.moves().get(index)?)?;
        Mistake::find(self.ratings[index]?, played, self.ratings[index + 1]?)
    }

    fn mistakes(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.line.moves().len()).filter(|&index| self.mistake(index).is_some())
    }

    /// Where to stand to see the next mistake, or the one before.
    fn neighbouring_mistake(&self, forward: bool) -> Option<usize> {
        let (mut plies, here) = (self.mistakes().map(|index| index + 1), self.line.ply());
        if forward { plies.find(|&ply| ply > here) } else { plies.rfind(|&ply| ply < here) }
    }

    /// The game to try again: up to just before the mistake on show, or else as it is shown.
    fn second_chance(&self) -> Option<Game> {
        let ply = self.line.ply();
        let before = ply.checked_sub(1).filter(|&index| self.mistake(index).is_some());
        Some(self.line.at(before.unwrap_or(ply)).game().clone())
            .filter(|game| game.outcome().is_none())
    }
}

impl App {
    pub(super) fn act_in_review(&mut self, action: Action) {
        let (ply, review) = (self.review.line.ply(), &mut self.review);
        let target = match action {
            Action::Go(travel) => Some(travel.from(ply)),
            Action::Undo => Some(Travel::Back.from(ply)),
            Action::Redo => Some(Travel::Forward.from(ply)),
            Action::Hint | Action::Review(ReviewAction::NextMistake) => review
                .neighbouring_mistake(true)
                .or(review.mistakes().next().map(|index| index + 1)),
            Action::Review(ReviewAction::PreviousMistake) => review.neighbouring_mistake(false),
            Action::Review(ReviewAction::Pause) => return review.paused ^= true,
            Action::Review(ReviewAction::TryAgain) => return self.try_again(),
            _ => None,
        };
        review.line.go_to(target.unwrap_or(ply));
    }

    fn try_again(&mut self) {
        let Some(game) = self.review.second_chance() else { return };
        let mut seats = [Seat::Engine; 2];
        seats[game.position().to_move() as usize] = Seat::Human;
        let Contest { opponent, level, .. } = self.contest;
        let setup = Setup { seats, opponent, level, ..Setup::default() };
        let contest = Contest::continuing(Timeline::new(game), &setup, self.draw_seed());
        self.begin(contest);
    }
}
