//! The engine against itself, from random openings.

use fastrand::Rng;
use stackstone_engine::{
    Limits, Player, Point, Position, Rule, TableEntry, Threat, training::Trainee,
};

use crate::{
    Failure,
    games::{Label, PlayedGame},
};

const OPENING_STONES: std::ops::RangeInclusive<usize> = 1..=9;
/// An opening is dropped where the first search finds it more lopsided than this.
const LOPSIDED: i32 = 350;
/// The share of quiet moves that are played at random: most of what a search evaluates follows one.
const STRAY_SHARE: f32 = 0.04;
/// A game stops after this many proven scores, since the rest teaches nothing.
const PROOFS_KEPT: usize = 3;
const MAX_STONES: usize = 110;
/// Small enough to stay in the processor's cache.
const TABLE_ENTRIES: usize = 1 << 15;

/// The share of freestyle and caro games that are played on 20 by 20, as tournaments play them.
const LARGE_BOARD_SHARE: f32 = 0.15;

pub struct SelfPlay<'a> {
    trainee: Box<Trainee<'a>>,
    table: Vec<TableEntry>,
    limits: Limits,
    random: Rng,
}

impl<'a> SelfPlay<'a> {
    pub fn new(trainee: Box<Trainee<'a>>, nodes: u64, seed: u64) -> Self {
        let table = vec![TableEntry::EMPTY; TABLE_ENTRIES];
        Self { trainee, table, limits: Limits::new().nodes(nodes), random: Rng::with_seed(seed) }
    }

    pub fn play(&mut self, rule: Rule) -> Result<PlayedGame, Failure> {
        let can_be_large = !matches!(rule, Rule::Standard | Rule::Renju);
        let size = if can_be_large && self.random.f32() < LARGE_BOARD_SHARE { 20 } else { 15 };
        let start = Position::new(rule, size)?;
        loop {
            if let Some(moves) = self.try_game(start.clone())? {
                return Ok(PlayedGame { start, moves });
            }
        }
    }

    /// `None` where the opening was lopsided.
    fn try_game(&mut self, mut position: Position) -> Result<Option<Moves>, Failure> {
        let mut moves = Moves::new();
        let centre = self.opening_centre(position.size());
        let spread = self.random.u8(2..=4);
        for _ in 0..self.random.usize(OPENING_STONES) {
            let point = self.near(&position, centre, spread);
            position.play(point)?;
            moves.push((point, None));
        }
        let (opening, mut proofs) = (moves.len(), 0);
        while proofs < PROOFS_KEPT && moves.len() < MAX_STONES && position.outcome().is_none() {
            self.trainee.search(&position, self.limits, &mut self.table)?;
            let Some(line) = self.trainee.engine.line(0) else { break };
            let (label, proven) = (
                Label { best: line.moves[0], score: line.score.value() },
                line.score.win_in().is_some(),
            );
            if moves.len() == opening && label.score.abs() > LOPSIDED {
                return Ok(None);
            }
            proofs += usize::from(proven);
            let strays = !proven && self.random.f32() < STRAY_SHARE && is_calm(&position);
            let point = if strays { self.near(&position, label.best, 2) } else { label.best };
            position.play(point)?;
            moves.push((point, Some(label)));
        }
        Ok(Some(moves))
    }

    /// Anywhere but the very edge: even openings are often far from the middle.
    fn opening_centre(&mut self, size: u8) -> Point {
        loop {
            if let Some(point) =
                Point::new(self.random.u8(2..size - 2), self.random.u8(2..size - 2))
            {
                return point;
            }
        }
    }

    /// A random legal point within `spread` of `centre`, or `centre` if there is none.
    fn near(&mut self, position: &Position, centre: Point, spread: u8) -> Point {
        let fits = |&point: &Point| {
            point.column().abs_diff(centre.column()) <= spread
                && point.row().abs_diff(centre.row()) <= spread
                && position.stone(point).is_none()
                && position.foul(point).is_none()
        };
        self.random.choice(position.points().filter(fits).collect::<Vec<_>>()).unwrap_or(centre)
    }
}

type Moves = Vec<(Point, Option<Label>)>;

/// Whether the side to move has no three or four to answer.
fn is_calm(position: &Position) -> bool {
    let opponent = position.to_move().opponent();
    let urgent =
        |point| matches!(position.threat(point, opponent), Some(Threat::OpenFour | Threat::Five));
    !position.points().any(urgent)
}
