//! The built-in puzzles.

use stackstone_engine::{Game, Position, parse_pos};

const TEXT: &str = include_str!("../../../assets/puzzles.txt");
pub const GRADES: u8 = 5;
/// The grade of a puzzle that came by a link, and is not in the book.
pub const UNGRADED: u8 = 0;

pub struct Puzzle {
    pub grade: u8,
    /// The plies of the solver's win, the five included; 0 until that is known.
    pub win_in: u32,
    /// The rule, size and moves: what progress is stored under, so that the book may change.
    pub key: String,
    pub position: Position,
}

impl Puzzle {
    fn parse(line: &str) -> Option<Self> {
        let [grade, rule, size, win_in, pos] = line.split_whitespace().collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let mut position = Position::new(rule.parse().ok()?, size.parse().ok()?).ok()?;
        parse_pos(pos).try_for_each(|point| position.play(point?)).ok()?;
        let key = format!("{rule} {size} {pos}");
        Some(Self { grade: grade.parse().ok()?, win_in: win_in.parse().ok()?, key, position })
    }

    /// A puzzle of any position, if play can reach it and goes on from it.
    pub fn of_key(key: &str) -> Option<Self> {
        let (board, pos) = key.rsplit_once(' ')?;
        Self::parse(&format!("{UNGRADED} {board} 0 {pos}"))
            .filter(|it| it.game().outcome().is_none())
    }

    pub fn game(&self) -> Game {
        Game::from_position(self.position.clone())
    }
}

/// Every puzzle, the easiest grade first.
pub fn book() -> Vec<Puzzle> {
    let lines = TEXT.lines().filter(|line| !line.starts_with('#') && !line.trim().is_empty());
    let mut book: Vec<_> =
        lines.map(|line| Puzzle::parse(line).expect("a built-in puzzle is sound")).collect();
    book.sort_by_key(|puzzle| puzzle.grade);
    book
}
