//! Games of the engine against itself, from random openings.

use std::{
    ops::RangeInclusive,
    time::{Duration, Instant},
};

use fastrand::Rng;
use stackstone_engine::{
    Colour, Limits, Player, Point, Position, Rule, Score, TableEntry, Threat, training::Trainee,
};

use crate::{
    Failure,
    folder::Folder,
    games::{Label, PlayedGame},
};

const OPENING_STONES: RangeInclusive<usize> = 1..=9;
/// An opening is dropped where a search of so many nodes finds it more lopsided than this.
const LOPSIDED: i32 = 300;
const OPENING_NODES: u64 = 150;
/// The share of quiet moves that are played at random: most of what a search evaluates follows one.
pub const STRAY_SHARE: f32 = 0.04;
/// A game stops after this many proven scores, since the rest teaches nothing.
const PROOFS_KEPT: usize = 2;
const MAX_STONES: usize = 110;
/// Entries for each node of a move. More would only miss the processor's cache.
const ENTRIES_A_NODE: u64 = 8;

/// The share of freestyle and caro games that are played on 20 by 20, as tournaments play them.
const LARGE_BOARD_SHARE: f32 = 0.15;
/// The share of all games that are played on a board of any other size.
const ODD_BOARD_SHARE: f32 = 0.05;
const ODD_SIZES: RangeInclusive<u8> = 9..=Position::MAX_SIZE;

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
        let entries = ((nodes * ENTRIES_A_NODE) as usize).min(folder.table_entries());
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
}

/// A few random stones that `judge` finds even enough.
pub fn opening(rule: Rule, judge: &mut Contender, random: &mut Rng) -> Result<PlayedGame, Failure> {
    let can_be_large = !matches!(rule, Rule::Standard | Rule::Renju);
    let size = match random.f32() {
        ..ODD_BOARD_SHARE => random.u8(ODD_SIZES),
        share if can_be_large && share > 1.0 - LARGE_BOARD_SHARE => 20,
        _ => 15,
    };
    let start = Position::new(rule, size)?;
    loop {
        let (mut position, mut moves) = (start.clone(), Vec::new());
        // Anywhere but the very edge: even openings are often far from the middle.
        let centre = Point::new(random.u8(1..size - 1), random.u8(1..size - 1));
        let (centre, spread) = (centre.ok_or("no point for the opening")?, random.u8(2..=4));
        for _ in 0..random.usize(OPENING_STONES) {
            let point = near(&position, centre, spread, random);
            position.play(point)?;
            moves.push((point, None));
        }
        let time_used = judge.time_used;
        let found = judge.search(&position, OPENING_NODES)?;
        judge.time_used = time_used;
        if found.is_some_and(|(_, score)| score.value().abs() <= LOPSIDED) {
            return Ok(PlayedGame { start, moves });
        }
    }
}

/// Plays on from an opening, and returns the game and its winner. `sides` is Black and White, or
/// one engine for both.
pub fn play_out(
    mut game: PlayedGame,
    sides: &mut [&mut Contender],
    stray_share: f32,
    random: &mut Rng,
) -> Result<(PlayedGame, Option<Colour>), Failure> {
    let mut position = game.start.clone();
    game.moves.iter().try_for_each(|&(point, _)| position.play(point))?;
    let (mut proofs, mut winner) = (0, None);
    while proofs < PROOFS_KEPT && game.moves.len() < MAX_STONES && position.outcome().is_none() {
        let mover = position.to_move();
        let side = &mut *sides[mover as usize % sides.len()];
        let Some((best, score)) = side.search(&position, side.nodes)? else { break };
        if let Some(plies) = score.win_in() {
            proofs += 1;
            winner = Some(if plies > 0 { mover } else { mover.opponent() });
        }
        let strays = winner.is_none() && random.f32() < stray_share && is_calm(&position);
        let point = if strays { near(&position, best, 2, random) } else { best };
        position.play(point)?;
        game.moves.push((point, Some(Label { best, score: score.value() })));
    }
    Ok((game, winner))
}

/// Plays an opening with each colour. Returns both games, and `first`'s wins less its losses.
pub fn play_pair<'a>(
    rule: Rule,
    [first, second]: &mut [Contender<'a>; 2],
    random: &mut Rng,
) -> Result<([PlayedGame; 2], i32), Failure> {
    let opening = opening(rule, first, random)?;
    let mut play = |black: &mut Contender<'a>, white: &mut Contender<'a>| {
        black.table.fill(TableEntry::EMPTY);
        white.table.fill(TableEntry::EMPTY);
        let (game, winner) = play_out(opening.clone(), &mut [black, white], 0.0, random)?;
        Ok::<_, Failure>((game, winner.map_or(0, |it| if it == Colour::Black { 1 } else { -1 })))
    };
    let ((as_black, won), (as_white, lost)) = (play(first, second)?, play(second, first)?);
    Ok(([as_black, as_white], won - lost))
}

/// A random legal point within `spread` of `centre`, or `centre` if there is none.
fn near(position: &Position, centre: Point, spread: u8, random: &mut Rng) -> Point {
    let fits = |&point: &Point| {
        point.column().abs_diff(centre.column()) <= spread
            && point.row().abs_diff(centre.row()) <= spread
            && position.stone(point).is_none()
            && position.foul(point).is_none()
    };
    random.choice(position.points().filter(fits).collect::<Vec<_>>()).unwrap_or(centre)
}

/// Whether the side to move has no three or four to answer.
fn is_calm(position: &Position) -> bool {
    let opponent = position.to_move().opponent();
    let urgent =
        |point| matches!(position.threat(point, opponent), Some(Threat::OpenFour | Threat::Five));
    !position.points().any(urgent)
}
