//! The Swap2 opening: lay three even stones, or choose a side.

use crate::{
    Error, Limits, Player, Point, Position, Progress, Rule, TableEntry,
    random::{Random, scramble},
};

/// Openings that get a short search, which takes half of the limits in all.
const CANDIDATES: u8 = 24;
/// The most even of them share the other half: the best of many short searches is mostly luck.
const FINALISTS: u8 = 4;
/// How many columns and rows the second and third stones may lie from the first.
const SPREAD: u8 = 3;

/// What a player does at its turn in a Swap2 opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swap2Choice {
    /// Lays these stones: black, white and black.
    Open([Point; 3]),
    /// Takes the side that is not to move, which after three or five stones is Black.
    Swap,
    /// Takes the side to move, which after three or five stones is White, and plays here.
    Play(Point),
}

/// Drives a [`Player`] through one turn of the Swap2 opening, a few nodes at a time.
///
/// On an empty board it lays the most even of some openings drawn from the
/// [seed](Limits::seed). On any other it takes the better side. Give every call the same player.
///
/// ```
/// use stackstone_engine::{Engine, Limits, Position, Progress, Rule, Swap2, Swap2Choice, Tiny};
///
/// let (mut swap2, mut engine) = (Swap2::new(), Engine::<Tiny>::new());
/// let empty = Position::new(Rule::Standard, 15)?;
/// swap2.start(&mut engine, &empty, Limits::new().nodes(10_000).seed(7))?;
/// while swap2.step(&mut engine, &mut [], 100, 0) == Progress::Pending {}
/// assert!(matches!(swap2.choice(&engine), Some(Swap2Choice::Open(_))));
/// # Ok::<(), stackstone_engine::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Swap2 {
    limits: Limits,
    /// When the search of the present opening began.
    began_ms: u32,
    /// The most even candidates so far, best first.
    shortlist: [Rated; FINALISTS as usize],
    /// How many searches of openings have ended.
    searched: u8,
    /// The finalist or, before any has been searched, the candidate that is ahead.
    leader: Rated,
    question: Question,
    rule: Rule,
    size: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Question {
    None,
    Opening,
    Opened,
    Choosing,
}

#[derive(Clone, Copy, Debug)]
struct Rated {
    candidate: u8,
    /// 255 for a score of zero, and less the further from it. Zero for an empty place.
    evenness: u8,
}

impl Rated {
    const NONE: Self = Self { candidate: 0, evenness: 0 };
}

impl Swap2 {
    /// With no turn under way. It is all zeros.
    pub const fn new() -> Self {
        Self {
            limits: Limits::new(),
            began_ms: 0,
            shortlist: [Rated::NONE; FINALISTS as usize],
            searched: 0,
            leader: Rated::NONE,
            question: Question::None,
            rule: Rule::Freestyle,
            size: 0,
        }
    }

    /// Begins a turn on `position`. The `limits` are for the whole turn.
    ///
    /// # Errors
    /// As [`Player::start`].
    pub fn start<P: Player + ?Sized>(
        &mut self,
        player: &mut P,
        position: &Position,
        limits: Limits,
    ) -> Result<(), Error> {
        let mut turn = Self { limits, rule: position.rule(), size: position.size(), ..Self::new() };
        if position.stone_count() == 0 {
            turn.question = Question::Opening;
            turn.start_opening(player)?;
        } else {
            turn.question = Question::Choosing;
            player.start(position, limits)?;
        }
        *self = turn;
        Ok(())
    }

    /// As [`Player::step`].
    pub fn step<P: Player + ?Sized>(
        &mut self,
        player: &mut P,
        table: &mut [TableEntry],
        nodes: u32,
        elapsed_ms: u32,
    ) -> Progress {
        if matches!(self.question, Question::None | Question::Opened) {
            return Progress::Done;
        }
        let progress = player.step(table, nodes, elapsed_ms.saturating_sub(self.began_ms));
        if self.question == Question::Choosing {
            return progress;
        }
        if progress == Progress::Done {
            self.rate(player);
            self.began_ms = elapsed_ms;
        }
        let finished = self.searched == CANDIDATES + FINALISTS
            || self.limits.is_out_of_time(elapsed_ms)
            || progress == Progress::Done && self.start_opening(player).is_err();
        if finished {
            self.question = Question::Opened;
        }
        if finished { Progress::Done } else { Progress::Pending }
    }

    /// The best choice so far; `None` only before the first start.
    pub fn choice<P: Player + ?Sized>(&self, player: &P) -> Option<Swap2Choice> {
        match self.question {
            Question::None => None,
            Question::Opening | Question::Opened => {
                Some(Swap2Choice::Open(self.stones(self.leader.candidate)))
            }
            // Before any move is valued, the side with the extra stone is the better bet.
            Question::Choosing if player.line(0).is_none_or(|line| line.score.value() < 0) => {
                Some(Swap2Choice::Swap)
            }
            Question::Choosing => player.best_move().map(Swap2Choice::Play),
        }
    }

    /// The candidate that is being searched.
    fn candidate(&self) -> u8 {
        let finalist = self.searched.checked_sub(CANDIDATES);
        finalist.map_or(self.searched, |rank| self.shortlist[usize::from(rank)].candidate)
    }

    fn start_opening<P: Player + ?Sized>(&self, player: &mut P) -> Result<(), Error> {
        let mut position = Position::new(self.rule, self.size)?;
        for point in self.stones(self.candidate()) {
            position.play(point)?;
        }
        let rivals = if self.searched < CANDIDATES { CANDIDATES } else { FINALISTS };
        player.start(&position, self.limits.share(2 * u32::from(rivals)))
    }

    fn rate<P: Player + ?Sized>(&mut self, player: &P) {
        let value = player.line(0).map_or(u32::MAX, |line| line.score.value().unsigned_abs());
        let mut rated = Rated { candidate: self.candidate(), evenness: evenness(value) };
        if self.searched == CANDIDATES || rated.evenness > self.leader.evenness {
            self.leader = rated;
        }
        if self.searched < CANDIDATES {
            for place in &mut self.shortlist {
                if rated.evenness > place.evenness {
                    core::mem::swap(place, &mut rated);
                }
            }
        }
        self.searched += 1;
    }

    /// A candidate's stones follow from its number, so they need no storage.
    fn stones(&self, candidate: u8) -> [Point; 3] {
        let mut random = Random::new(scramble(self.limits.seed) ^ u32::from(candidate));
        let mut between = |low: u8, high: u8| low + random.below((high - low + 1).into()) as u8;
        let last = self.size - 1;
        let first = Point::at(between(1, last - 1), between(1, last - 1));
        let mut near = |at: u8| between(at.saturating_sub(SPREAD), last.min(at + SPREAD));
        let mut stones = [first; 3];
        for index in 1..stones.len() {
            while stones[..index].contains(&stones[index]) {
                stones[index] = Point::at(near(first.column()), near(first.row()));
            }
        }
        stones
    }
}

impl Default for Swap2 {
    fn default() -> Self {
        Self::new()
    }
}

/// From 255 at zero down to 1, finely near zero, so that any player's scale fits in a byte.
fn evenness(distance: u32) -> u8 {
    const HALF_AT: u32 = 256;
    1 + (254 * HALF_AT / distance.saturating_add(HALF_AT)) as u8
}
