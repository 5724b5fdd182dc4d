//! Openings: read from a list, or drawn by chance and kept if a search finds them even.

use std::{collections::HashSet, fs, path::Path};

use stackstone_engine::{
    Colour, Desktop, Engine, Game, Limits, Player, Point, Position, Progress, Symmetry, TableEntry,
    parse_pos,
};

use crate::{Result, options::Board};

pub type Opening = Vec<Point>;

const FEWEST_STONES: u8 = 3;
const MOST_STONES: u8 = 8;
/// The stones fall in a square of this side, anywhere on the board.
const PATCH: u8 = 7;
/// The nodes of each search that an opening must pass, and how far from even, in thousandths, its
/// chance of winning may be. Most fail the first, which is quick.
const TRIALS: [(u64, u16); 3] = [(2_000, 150), (12_000, 100), (60_000, 70)];
const TABLE_ENTRIES: usize = 1 << 15;
const MAX_ATTEMPTS: u32 = 20_000;

pub fn pos(moves: &[Point]) -> String {
    moves.iter().map(Point::to_string).collect()
}

/// Reads pos strings, one a line. Blank lines, and all from a `#` on, are left out.
pub fn read(path: &Path, board: Board) -> Result<Vec<Opening>> {
    let name = path.display();
    let text = fs::read_to_string(path).map_err(|error| format!("{name}: {error}"))?;
    let mut openings = Vec::new();
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        let line = line.split('#').next().unwrap_or_default();
        if !line.trim().is_empty() {
            let opening = parse(line, board);
            openings.push(opening.map_err(|error| format!("{name}, line {number}: {error}"))?);
        }
    }
    if openings.is_empty() { Err(format!("{name} holds no opening").into()) } else { Ok(openings) }
}

fn parse(line: &str, board: Board) -> Result<Opening> {
    let mut game = Game::new(board.rule, board.size)?;
    parse_pos(line).try_for_each(|point| game.play(point?))?;
    match game.outcome() {
        Some(_) => Err("the game is already over".into()),
        None => Ok(game.moves().flatten().collect()),
    }
}

/// Makes openings of which no two are alike, turned or mirrored.
pub struct Maker {
    board: Board,
    random: u64,
    seen: HashSet<Vec<(Point, bool)>>,
    engine: Box<Engine<Desktop>>,
    table: Vec<TableEntry>,
}

impl Maker {
    pub fn new(board: Board) -> Self {
        let table = vec![TableEntry::EMPTY; TABLE_ENTRIES];
        Self {
            board,
            random: board.seed.into(),
            seen: HashSet::new(),
            engine: Box::default(),
            table,
        }
    }

    pub fn make(&mut self) -> Result<Opening> {
        for _ in 0..MAX_ATTEMPTS {
            let game = self.draw()?;
            if self.seen.insert(shape(game.position())) && self.is_even(game.position())? {
                return Ok(game.moves().flatten().collect());
            }
        }
        Err(format!("found no new even opening in {MAX_ATTEMPTS} tries").into())
    }

    fn draw(&mut self) -> Result<Game> {
        let Board { rule, size, .. } = self.board;
        let patch = PATCH.min(size);
        let (left, bottom) = (self.below(size - patch + 1), self.below(size - patch + 1));
        let stones = FEWEST_STONES + self.below(MOST_STONES - FEWEST_STONES + 1);
        let mut game = Game::new(rule, size)?;
        while game.moves().len() < stones.into() {
            if let Some(point) = Point::new(left + self.below(patch), bottom + self.below(patch)) {
                // A point that is taken is just drawn again.
                let _ = game.play(point);
            }
        }
        Ok(game)
    }

    fn is_even(&mut self, position: &Position) -> Result<bool> {
        for (nodes, slack) in TRIALS {
            self.engine.start(position, Limits::new().nodes(nodes))?;
            while self.engine.step(&mut self.table, u32::MAX, 0) == Progress::Pending {}
            let chance = self.engine.line(0).map(|line| line.score.win_permille());
            if chance.is_none_or(|chance| chance.abs_diff(500) > slack) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// From the high bits of Knuth's linear congruential generator.
    fn below(&mut self, bound: u8) -> u8 {
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (((self.random >> 32) * u64::from(bound)) >> 32) as u8
    }
}

/// The same for all eight symmetries of a position.
fn shape(position: &Position) -> Vec<(Point, bool)> {
    let image = |symmetry: Symmetry| {
        let stones = position.points().filter_map(|point| {
            Some((symmetry.apply(point, position.size()), position.stone(point)? == Colour::Black))
        });
        let mut stones: Vec<_> = stones.collect();
        stones.sort_unstable();
        stones
    };
    Symmetry::ALL.into_iter().map(image).min().unwrap_or_default()
}
