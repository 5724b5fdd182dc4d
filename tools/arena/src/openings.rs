//! Openings: read from a list, or drawn by chance and kept if a search finds them even.

use std::{collections::HashSet, fmt::Display, path::Path};

use stackstone_engine::{
    Colour, Desktop, Engine, Game, Limits, Player, Point, Position, Progress, Symmetry, TableEntry,
};
use stackstone_records::{MAX_BYTES, Notice, Reader, Tree};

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

/// Reads a list of openings, or any other file of games. One that cannot be used is an error, since
/// leaving it out would change the match.
pub fn read(path: &Path, board: Board) -> Result<Vec<Opening>> {
    let refusal = |error: &dyn Display| format!("{}: {error}", path.display());
    let bytes = stackstone_files::read(path, MAX_BYTES + 1).map_err(|error| refusal(&error))?;
    let reader = Reader::new().rule(Some(board.rule)).size(Some(board.size)).game_a_line();
    let list = reader.read_trees(&bytes).map_err(|error| refusal(&error))?;
    for notice in list.notices.iter().filter(|&notice| *notice != Notice::GameALine) {
        match notice {
            Notice::BrokenGame(_, error) => return Err(refusal(error).into()),
            _ => eprintln!("note: {}", refusal(notice)),
        }
    }
    let opening = |(tree, number)| {
        moves_of(tree, board).map_err(|error| refusal(&format!("opening {number}: {error}")).into())
    };
    list.games.iter().zip(1..).map(opening).collect()
}

fn moves_of(tree: &Tree, board: Board) -> Result<Opening> {
    let (given, mut game) = (tree.game(tree.end())?, Game::new(board.rule, board.size)?);
    if tree.size() != board.size {
        return Err(format!("its board is of size {}, and not {}", tree.size(), board.size).into());
    } else if given.start_position() != *game.position() || given.moves().any(|it| it.is_none()) {
        return Err("it must be moves alone, with no set-up or pass".into());
    }
    given.moves().flatten().try_for_each(|point| game.play(point))?;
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

#[cfg(test)]
mod tests {
    use super::*;

    fn read_list(text: &str) -> std::result::Result<Vec<String>, String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        let board = Board { rule: stackstone_engine::Rule::Freestyle, size: 15, seed: 0 };
        let openings = read(file.path(), board).map_err(|error| error.to_string())?;
        Ok(openings.iter().map(|opening| pos(opening)).collect())
    }

    #[test]
    fn a_list_may_be_in_any_format_and_has_an_opening_a_line() {
        for list in [
            "\u{feff}# Two\r\nh8i7g6 # not h9\r\n\r\nE12 F12\r\n",
            "0,0, 1,1, -1,2\n-3,-4,-2,-4\n",
            "(;B[hh];W[ii];B[gj])(;B[ed];W[fd])",
        ] {
            assert_eq!(read_list(list).unwrap(), ["h8i7g6", "e12f12"], "{list}");
        }
        assert_eq!(read_list("h8\nh8i9\nh7").unwrap(), ["h8", "h8i9", "h7"]);
    }

    #[test]
    fn no_opening_is_left_out_in_silence() {
        for (list, cause) in [
            ("h8i9\nh8h8\n", "line 2, move 2: h8 is occupied"),
            ("h8i9\nh8t9\n", "line 2, move 2: t9 is off"),
            ("h8\na1b1a2b2a3b3a4b4a5\n", "opening 2: the game is already over"),
            ("0,0, 1,?, -1,2\n-3,-4,-2,-4\n", "line 1: \"0,0, 1,?, -1,2\" is not a move"),
            ("(;SZ[20];B[hh])", "opening 1: its board is of size 20"),
            ("(;AB[hh];W[aa])", "no set-up"),
        ] {
            let error = read_list(list).unwrap_err();
            assert!(error.contains(cause), "{error}");
        }
    }
}
