//! Timed searches, test positions and matches.

use std::fmt;

use cpu_time::ThreadTime;
use stackstone_engine::{
    Colour, Game, Limits, Player, Point, Position, Progress, Rule, TreeSearch, parse_pos,
};

const SIZE: u8 = 15;
const SAMPLED_MOVES: usize = 25;

/// A player with its depth.
#[derive(Clone)]
pub struct Entrant {
    pub player: TreeSearch,
    depth: u32,
}

/// What one search found, and what it cost.
pub struct Search {
    pub best: Point,
    pub value: i32,
    pub nodes: u64,
    /// Processor time, which other work on the machine does not inflate.
    pub seconds: f64,
}

impl Entrant {
    pub fn new(player: TreeSearch, depth: u32, breadth: &str) -> Self {
        Self { player: player.with_breadth(breadth.parse().expect("a valid breadth")), depth }
    }

    pub fn start(&mut self, position: &Position) {
        let limits = Limits::new().depth(self.depth);
        self.player.start(position, limits).expect("settings within the buffers");
    }

    pub fn search(&mut self, position: &Position) -> Search {
        let began = ThreadTime::now();
        self.start(position);
        while self.player.step(&mut [], u32::MAX, 0) == Progress::Pending {}
        let line = self.player.line(0).expect("a finished search has a line");
        Search {
            best: line.moves[0],
            value: line.score.value(),
            nodes: self.player.nodes(),
            seconds: began.elapsed().as_secs_f64(),
        }
    }
}

pub fn position(pos: &str) -> Position {
    let mut position = Position::new(Rule::Freestyle, SIZE).expect("a valid size");
    for point in parse_pos(pos) {
        position.play(point.expect("a valid point")).expect("an empty point");
    }
    position
}

/// Balanced openings from `arena openings`. Lopsided ones would hide a difference
/// in strength, since each player would win with the favoured colour.
fn openings() -> impl Iterator<Item = Game> {
    let lines = include_str!("openings.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|pos| Game::from_position(position(pos)))
}

/// The positions of `games` games between two shallow players, each cut short so that one long
/// draw cannot outweigh the rest.
pub fn positions(games: u32) -> Vec<Position> {
    let mut player = Entrant::new(TreeSearch::classic(), 4, "4");
    let mut positions = Vec::new();
    for mut game in openings().take(games as usize) {
        while game.outcome().is_none() && game.moves().len() < SAMPLED_MOVES {
            positions.push(game.position().clone());
            game.play(player.search(game.position()).best).expect("a legal move");
        }
    }
    positions
}

/// A match as its first player saw it.
#[derive(Default)]
pub struct Tally {
    pub wins: u32,
    draws: u32,
    losses: u32,
}

impl Tally {
    fn games(&self) -> f64 {
        f64::from(self.wins + self.draws + self.losses)
    }

    pub fn share(&self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / self.games()
    }

    /// Two standard errors of the share between equal players.
    pub fn margin(&self) -> f64 {
        1.0 / self.games().sqrt()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { wins, draws, losses } = self;
        write!(f, "{:.0}% (+{wins} ={draws} -{losses})", 100.0 * self.share())
    }
}

/// Plays each opening twice, with the colours swapped.
pub fn play_match(mut first: Entrant, mut second: Entrant, games: u32) -> Tally {
    let mut tally = Tally::default();
    let pairs = openings().flat_map(|game| [(game.clone(), Colour::Black), (game, Colour::White)]);
    for (mut game, colour) in pairs.take(games as usize) {
        let outcome = loop {
            if let Some(outcome) = game.outcome() {
                break outcome;
            }
            let mover = if game.position().to_move() == colour { &mut first } else { &mut second };
            game.play(mover.search(game.position()).best).expect("a legal move");
        };
        match outcome.winner() {
            Some(winner) if winner == colour => tally.wins += 1,
            Some(_) => tally.losses += 1,
            None => tally.draws += 1,
        }
    }
    tally
}
