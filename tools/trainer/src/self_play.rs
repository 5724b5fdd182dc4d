//! Games of the engine against itself, for the fits and for matches.

use std::time::{Duration, Instant};

use fastrand::Rng;
use stackstone_engine::{
    Colour, Limits, Player, Point, Position, Rule, Score, TableEntry,
    training::{MAX_ESTIMATE, POINTS_PER_LOGIT, SCORE_BITS, Trainee},
};

use crate::{
    Failure,
    folder::Folder,
    games::{Label, PlayedGame},
    openings::{Kind, opening},
    samples::gumbel_noise,
};

/// A stray move is drawn by the engine's own odds for it, taken to this root.
const STRAY_TEMPERATURE: f32 = 2.5;
/// A game stops once this many scores in a row name one winner.
const VERDICTS: usize = 2;
/// Entries for each node of a move. More would only miss the processor's cache.
const ENTRIES_A_NODE: u64 = 8;

/// Where a game stops.
#[derive(Clone, Copy)]
pub struct End {
    /// A score of this size names a winner.
    decisive: i32,
    /// The game is drawn at this many.
    stones: usize,
}

impl End {
    /// The fits must see how a win is proven. What follows teaches nothing.
    pub const OF_LESSON: Self = Self { decisive: MAX_ESTIMATE + 1, stones: 110 };
    /// A match stops where few results would change any more.
    const OF_MATCH: Self = Self { decisive: 3 * POINTS_PER_LOGIT, stones: 80 };
}

/// An engine with its table and its nodes a move.
pub struct Contender<'a> {
    pub trainee: Box<Trainee<'a>>,
    table: Vec<TableEntry>,
    nodes: u64,
    /// Whether the network's work counts against those nodes.
    by_effort: bool,
    pub time_used: Duration,
}

impl<'a> Contender<'a> {
    pub fn new(folder: &'a Folder, nodes: u64) -> Result<Self, Failure> {
        let entries = ((nodes * ENTRIES_A_NODE) as usize).min(folder.table_entries);
        let (trainee, table) = (folder.trainee()?, vec![TableEntry::EMPTY; entries]);
        Ok(Self { trainee, table, nodes, by_effort: false, time_used: Duration::ZERO })
    }

    /// One that pays for the network as it would in time, so that a match is fair to a cheaper search.
    pub fn for_match(folder: &'a Folder, nodes: u64) -> Result<Self, Failure> {
        Ok(Self { by_effort: true, ..Self::new(folder, nodes)? })
    }

    fn search(
        &mut self,
        position: &Position,
        nodes: u64,
    ) -> Result<Option<(Point, Score)>, Failure> {
        let began = Instant::now();
        if self.by_effort {
            self.trainee.search_by_effort(position, nodes, &mut self.table)?;
        } else {
            self.trainee.search(position, Limits::new().nodes(nodes), &mut self.table)?;
        }
        self.time_used += began.elapsed();
        Ok(self.trainee.engine.line(0).map(|line| (line.moves[0], line.score)))
    }

    /// A move other than `best` that a search would try: most of what it evaluates follows one.
    fn stray(&mut self, position: &Position, best: Point, random: &mut Rng) -> Option<Point> {
        let mut drawn = (f32::MIN, None);
        self.trainee.evaluate(position, |point, score| {
            let logit = f32::from(score) / (1 << SCORE_BITS) as f32 / STRAY_TEMPERATURE;
            let noisy = logit + gumbel_noise(random);
            if noisy > drawn.0 && point != best && position.foul(point).is_none() {
                drawn = (noisy, Some(point));
            }
        });
        drawn.1
    }

    /// The score of a short search, which does not count as time used.
    pub fn glance(&mut self, position: &Position, nodes: u64) -> Result<Option<Score>, Failure> {
        let time_used = self.time_used;
        let found = self.search(position, nodes)?;
        self.time_used = time_used;
        Ok(found.map(|(_, score)| score))
    }
}

/// Plays on from an opening, and returns the game and its winner. `sides` is Black and White, or
/// one engine for both.
pub fn play_out(
    mut game: PlayedGame,
    sides: &mut [&mut Contender],
    end: End,
    stray_share: f32,
    random: &mut Rng,
) -> Result<(PlayedGame, Option<Colour>), Failure> {
    let mut position = game.start.clone();
    game.moves.iter().try_for_each(|&(point, _)| position.play(point))?;
    let (mut verdicts, mut winner) = (0, None);
    while verdicts < VERDICTS && game.moves.len() < end.stones && position.outcome().is_none() {
        let mover = position.to_move();
        let side = &mut *sides[mover as usize % sides.len()];
        let Some((best, score)) = side.search(&position, side.nodes)? else { break };
        let leader = if score.value() > 0 { mover } else { mover.opponent() };
        let named = (score.value().abs() >= end.decisive).then_some(leader);
        verdicts = named.map_or(0, |_| if named == winner { verdicts + 1 } else { 1 });
        winner = named;
        let strays = winner.is_none() && random.f32() < stray_share;
        let point = strays.then(|| side.stray(&position, best, random)).flatten().unwrap_or(best);
        position.play(point)?;
        game.moves.push((point, Some(Label { best, score: score.value() })));
    }
    Ok((game, winner))
}

/// Plays an even opening with each colour. Returns both games, and `first`'s wins less its losses.
pub fn play_pair<'a>(
    rule: Rule,
    [first, second]: &mut [Contender<'a>; 2],
    random: &mut Rng,
) -> Result<([PlayedGame; 2], i32), Failure> {
    let opening = opening(Kind::Swap2, Kind::Swap2.board(rule, random)?, first, random)?;
    let mut play = |black: &mut Contender<'a>, white: &mut Contender<'a>| {
        black.table.fill(TableEntry::EMPTY);
        white.table.fill(TableEntry::EMPTY);
        let (game, winner) =
            play_out(opening.clone(), &mut [black, white], End::OF_MATCH, 0.0, random)?;
        Ok::<_, Failure>((game, winner.map_or(0, |it| if it == Colour::Black { 1 } else { -1 })))
    };
    let ((as_black, won), (as_white, lost)) = (play(first, second)?, play(second, first)?);
    Ok(([as_black, as_white], won - lost))
}
