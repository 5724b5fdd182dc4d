//! Values given stones one by one, in rounds that look ever longer at ever fewer of them.

use stackstone_engine::{Limits, Point, Position};
use stackstone_records::Folding;

use super::Aim;
use crate::{
    model::{Answer, Job, Purpose},
    screens::analyse::Line,
};

/// For each round: how many of the most even stones go into it, and the nodes for each.
const ROUNDS: [(usize, u64); 5] =
    [(usize::MAX, 300), (32, 3_000), (12, 15_000), (10, 150_000), (10, 1_500_000)];
/// So many rounds take a second or two.
const QUICK_ROUNDS: usize = 3;

pub struct Weighing {
    position: Position,
    /// Whether the most even stone is wanted, and not the weakest.
    seeks_balance: bool,
    /// The stones of this round, and the lines of those that it has valued.
    points: Vec<Point>,
    found: Vec<Line>,
    round: usize,
    /// The last whole round's, with the stone that is wanted first.
    pub lines: Vec<Line>,
}

impl Weighing {
    /// `None` for an aim that the best lines serve.
    pub fn new(aim: &Aim, position: &Position) -> Option<Self> {
        let (points, seeks_balance) = match aim {
            Aim::Keep(offers) => (offers.clone(), false),
            Aim::EvenStone(allowed) => {
                let folding = Folding::of(position);
                let is_first_image = |&at: &Point| folding.unfold(folding.fold(at)) == at;
                (allowed.iter().copied().filter(is_first_image).collect(), true)
            }
            _ => return None,
        };
        let (position, found, lines) = (position.clone(), Vec::new(), Vec::new());
        Some(Self { position, seeks_balance, points, found, round: 0, lines })
    }

    /// Whether it has looked long enough for a hint.
    pub fn is_ripe(&self) -> bool {
        self.round >= QUICK_ROUNDS
    }

    pub fn is_finished(&self) -> bool {
        self.round == ROUNDS.len()
    }

    pub fn job(&self) -> Option<Job> {
        let (&(_, nodes), mut after) = (ROUNDS.get(self.round)?, self.position.clone());
        after.play(*self.points.get(self.found.len())?).ok()?;
        Some(Job::new(Purpose::Value, &after, Limits::new().nodes(nodes).lines(1)))
    }

    pub fn take(&mut self, answer: Answer) {
        let line = match answer {
            Answer::Searched(thought) => thought.lines.into_iter().next(),
            _ => None,
        };
        let place = self.found.len();
        match line {
            Some(line) => self.found.push(Line::from(line).after(self.points[place])),
            None => drop(self.points.remove(place)),
        }
        if self.found.len() == self.points.len() {
            self.end_round();
        }
    }

    fn end_round(&mut self) {
        (self.lines, self.round) = (std::mem::take(&mut self.found), self.round + 1);
        let wanted = if self.seeks_balance { 500 } else { 0 };
        self.lines.sort_by_key(|line| line.permille.abs_diff(wanted));
        let most = ROUNDS.get(self.round).filter(|_| self.seeks_balance).map(|round| round.0);
        let next = self.lines.iter().take(most.unwrap_or(usize::MAX));
        self.points = next.map(|line| line.moves[0]).collect();
    }
}
