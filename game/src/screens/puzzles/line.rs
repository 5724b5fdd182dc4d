//! Moves to step through: a refutation, a solution, or the threat that a defence has stopped.

use stackstone_engine::{Colour, Game, Outcome, Point, Score, Threat};

use super::remark::{Remark, blocks, making};
use crate::{action::Travel, screens::explanation::is_foul};

/// The plies of a four-three's win, which is the longest that a lesson has.
const LONGEST_PLAIN_WIN: usize = 5;

pub struct Step {
    /// With the move made.
    pub game: Game,
    pub remark: Remark,
    /// Which of the winner's moves it is, from 1. A length in words counts the same moves.
    pub number: Option<usize>,
    /// Whether it belongs to what would have happened after a pass.
    pub is_threat: bool,
}

/// It has at least one step by the time that it is shown.
#[derive(Default)]
pub struct Line {
    pub steps: Vec<Step>,
    pub shown: usize,
}

impl Line {
    /// Adds moves that are played from `game`. The winner's are numbered if they end in its five.
    pub fn extend(&mut self, game: &Game, moves: &[Point], win: Option<(Colour, Option<Score>)>) {
        let (mut game, first) = (game.clone(), self.steps.len());
        for &point in moves {
            let before = game.position().clone();
            if game.outcome().is_some() || game.append(point).is_err() {
                break;
            }
            let score = win.filter(|it| it.0 == before.to_move()).and_then(|it| it.1);
            let remark = Remark::of(&before, point, score);
            self.steps.push(Step { game: game.clone(), remark, number: None, is_threat: false });
        }
        if let (Some(Outcome::Five(side, _)), Some((winner, _))) = (game.outcome(), win)
            && side == winner
        {
            let own = self.steps[first..].iter_mut().filter(|step| step.remark.side == winner);
            own.zip(1..).for_each(|(step, number)| step.number = Some(number));
        }
    }

    /// Adds how the opponent would have won, had the side to move in `game` passed.
    pub fn extend_by_threat(&mut self, game: &Game, moves: &[Point], score: Option<Score>) {
        let (passed, first) = (passed(game), self.steps.len());
        self.extend(&passed, moves, Some((passed.position().to_move(), score)));
        self.steps[first..].iter_mut().for_each(|step| step.is_threat = true);
    }

    /// The winner's moves, if the line runs to a five.
    pub fn length(&self) -> Option<usize> {
        self.steps.last()?.number
    }

    pub fn step(&self) -> &Step {
        &self.steps[self.shown]
    }

    /// The steps whose stones are on the board.
    pub fn so_far(&self) -> impl Iterator<Item = &Step> {
        self.steps[..=self.shown].iter().filter(|it| it.is_threat == self.step().is_threat)
    }

    pub fn is_at_end(&self) -> bool {
        self.shown + 1 == self.steps.len()
    }

    pub fn go(&mut self, travel: Travel) {
        self.shown = travel.from(self.shown).min(self.steps.len() - 1);
    }
}

/// The same stones, with the other side to move.
pub fn passed(game: &Game) -> Game {
    let mut position = game.position().clone();
    position.set_to_move(position.to_move().opponent());
    Game::from_position(position)
}

/// The moves to a five that takes no search: open fours, and blocks. It is empty if there is none.
pub fn plain_win(game: &Game, winner: Colour) -> Vec<Point> {
    let (mut game, mut moves) = (game.clone(), Vec::new());
    while game.outcome().is_none() && moves.len() < LONGEST_PLAIN_WIN {
        let position = game.position();
        let fives = making(position, winner, Threat::Five);
        let point = if position.to_move() == winner {
            fives.into_iter().chain(making(position, winner, Threat::OpenFour)).next()
        } else {
            let Some(&five) = fives.first() else { break };
            let distance = |it: &Point| it.distance_to(five);
            let blocks = blocks(position);
            let is_legal = |&it: &Point| position.stone(it).is_none() && !is_foul(position, it);
            position.points().filter(is_legal).min_by_key(|it| (!blocks.contains(it), distance(it)))
        };
        let Some(point) = point.filter(|&point| game.play(point).is_ok()) else { break };
        moves.push(point);
    }
    if game.outcome().and_then(Outcome::winner) == Some(winner) { moves } else { Vec::new() }
}
