//! A match between two settings of the engine, inside this process and on every core.

use std::fmt;

use rayon::prelude::*;
use stackstone_engine::{
    Colour, Engine, Error, Limits, Player, Position, Profile, Progress, TableEntry,
};

use crate::{openings::Opening, options::Board, statistics::Pairs};

/// A game with no proof by then is a draw.
const MOST_STONES: usize = 150;

#[derive(Clone, Copy)]
pub struct Entrant {
    new_engine: fn() -> Box<dyn Player>,
    engine_bytes: usize,
    table_entries: usize,
    limits: Limits,
}

impl Entrant {
    pub fn new<P: Profile + 'static>(table_entries: usize, limits: Limits) -> Self {
        let new_engine = || Box::<Engine<P>>::default() as _;
        Self { new_engine, engine_bytes: size_of::<Engine<P>>(), table_entries, limits }
    }

    /// The engine's and the table's.
    pub fn bytes(&self) -> usize {
        self.engine_bytes + self.table_entries * size_of::<TableEntry>()
    }
}

/// The first side's share of the points, in percent, and the half-width of its 95% interval.
#[derive(Clone, Copy)]
pub struct Share {
    pub mean: f64,
    pub error: f64,
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.0}% ± {:.0}", self.mean, self.error)
    }
}

pub struct Duel {
    pub board: Board,
    pub openings: Vec<Opening>,
}

impl Duel {
    /// Plays each opening with both colours.
    pub fn play(&self, first: Entrant, second: Entrant) -> Result<Share, Error> {
        let pair = |opening| {
            let as_black = self.half_points_of_black(opening, [first, second])?;
            Ok(as_black + 2 - self.half_points_of_black(opening, [second, first])?)
        };
        let results: Vec<usize> = self.openings.par_iter().map(pair).collect::<Result<_, _>>()?;
        let mut pairs = Pairs::default();
        results.iter().for_each(|&half_points| pairs.0[half_points] += 1);
        let mean = 25.0 * results.iter().sum::<usize>() as f64 / results.len() as f64;
        Ok(Share { mean, error: 100.0 * pairs.score_error().unwrap_or(0.0) })
    }

    /// A game ends as soon as either side has proven its result.
    fn half_points_of_black(&self, opening: &Opening, sides: [Entrant; 2]) -> Result<usize, Error> {
        let mut position = Position::new(self.board.rule, self.board.size)?;
        opening.iter().try_for_each(|&point| position.play(point))?;
        let mut sides = sides
            .map(|it| ((it.new_engine)(), vec![TableEntry::EMPTY; it.table_entries], it.limits));
        let winner = loop {
            if position.outcome().is_some() || position.stone_count() >= MOST_STONES {
                break position.outcome().and_then(|outcome| outcome.winner());
            }
            let mover = position.to_move();
            let (engine, table, limits) = &mut sides[usize::from(mover == Colour::White)];
            engine.start(&position, *limits)?;
            while engine.step(table, u32::MAX, 0) == Progress::Pending {}
            if let Some(plies) = engine.line(0).and_then(|line| line.score.win_in()) {
                break Some(if plies > 0 { mover } else { mover.opponent() });
            }
            position.play(engine.best_move().ok_or(Error::BoardFull)?)?;
        };
        Ok(winner.map_or(1, |winner| 2 * usize::from(winner == Colour::Black)))
    }
}
