//! The engine that plays the games, and finds the wins in them.

use stackstone_engine::{
    Attack, Desktop, Engine, Error, Game, Limits, Player, Point, Position, Progress, Solver,
    TableEntry, Threat,
};

use crate::puzzle::Puzzle;

/// A puzzle must be quick to prove, since the game solves it again after each move.
const NODES: u64 = 20_000;
const TABLE_ENTRIES: usize = 1 << 14;
/// A shorter win is an open three that was left alone.
const SHORTEST_WIN: u32 = 5;

pub struct Judge {
    engine: Box<Engine<Desktop>>,
    table: Vec<TableEntry>,
    nodes: u64,
}

impl Judge {
    pub fn new() -> Self {
        Self { engine: Box::default(), table: vec![TableEntry::EMPTY; TABLE_ENTRIES], nodes: NODES }
    }

    /// One that takes so many times the nodes.
    pub fn patient(times: u64) -> Self {
        Self { nodes: times * NODES, ..Self::new() }
    }

    /// A move, and the chance of winning that it gives, in thousandths.
    pub fn choose(&mut self, position: &Position, limits: Limits) -> Result<(Point, u16), Error> {
        self.engine.start(position, limits)?;
        while self.engine.step(&mut self.table, u32::MAX, 0) == Progress::Pending {}
        let chance = self.engine.line(0).map_or(500, |line| line.score.win_permille());
        Ok((self.engine.best_move().ok_or(Error::BoardFull)?, chance))
    }

    /// The puzzle that a game's position makes, if it makes a good one of at most `most_plies`.
    pub fn puzzle(&mut self, game: &Game, most_plies: u32) -> Result<Option<Puzzle>, Error> {
        let position = game.position();
        let defender = position.to_move().opponent();
        // Blocking a four takes no thought.
        if position.points().any(|point| position.threat(point, defender) == Some(Threat::Five)) {
            return Ok(None);
        }
        self.shortest(position, most_plies)?.map_or(Ok(None), |win_in| self.grade(game, win_in))
    }

    /// The plies of the shortest win that is found.
    pub fn shortest(&mut self, position: &Position, most_plies: u32) -> Result<Option<u32>, Error> {
        let (mut shortest, mut most_plies) = (None, most_plies);
        while shortest != Some(1)
            && let Some(plies) = self.solve(position, Attack::AllThreats, most_plies)?
        {
            (shortest, most_plies) = (Some(plies), plies - 1);
        }
        Ok(shortest)
    }

    /// The puzzle that a win of so many plies makes, unless threes and fours may win sooner.
    pub fn grade(&mut self, game: &Game, win_in: u32) -> Result<Option<Puzzle>, Error> {
        let position = game.position();
        // Only a search that ran to its end shows that there is no shorter win. With quiet threats
        // that would take far too long.
        if win_in < SHORTEST_WIN
            || self.solve(position, Attack::Threats, win_in - 1)?.is_some()
            || self.engine.nodes() >= self.nodes
        {
            return Ok(None);
        }
        let needs_threes = self.solve(position, Attack::Fours, win_in)?.is_none();
        Ok(Puzzle::new(game, win_in, needs_threes))
    }

    /// The plies of a win, if one is found.
    pub fn solve(
        &mut self,
        position: &Position,
        attack: Attack,
        most_plies: u32,
    ) -> Result<Option<u32>, Error> {
        let limits = Limits::new().nodes(self.nodes).depth(most_plies);
        self.table.fill(TableEntry::EMPTY);
        self.engine.start_solving(position, attack, limits)?;
        while self.engine.step(&mut self.table, u32::MAX, 0) == Progress::Pending {}
        Ok(self.engine.line(0).and_then(|line| line.score.win_in()).map(i32::unsigned_abs))
    }
}
