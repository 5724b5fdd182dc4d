//! The puzzles: those that are built in, the user's own, and those of links.

use std::sync::LazyLock;

use stackstone_engine::{Game, Point, Position, Rule, parse_pos};
use stackstone_records::{Tree, link};

use super::lessons::{Lesson, lessons};
use crate::{
    action::Shelf,
    model::{Progress, PuzzleEvent},
};

/// Each file, with what its puzzles' difficulty gains: in the last, no open three shows the danger.
const FILES: [(&str, u32); 3] = [
    (include_str!("../../../assets/puzzles/wins.txt"), 0),
    (include_str!("../../../assets/puzzles/defences.txt"), 0),
    (include_str!("../../../assets/puzzles/hidden.txt"), 200),
];

#[derive(Clone)]
pub enum Task {
    Lesson(&'static Lesson),
    Win,
    /// Stop the opponent's win. These moves are known to.
    Save(Vec<Point>),
}

#[derive(Clone)]
pub struct Puzzle {
    pub shelf: Shelf,
    pub task: Task,
    /// The plies of the win that is to be found or stopped, the five included; 0 until that is known.
    pub win_in: u32,
    /// On the rating's scale, for a puzzle that is rated.
    pub difficulty: Option<u16>,
    /// What progress is stored under.
    pub key: String,
    pub position: Position,
}

impl Puzzle {
    /// From a line of the book, which starts with a win's grade or with the moves that save.
    fn parse(line: &str, extra_difficulty: u32) -> Option<Self> {
        let [first, rule, size, win_in, pos] = line.split_whitespace().collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let mut position = Position::new(rule.parse().ok()?, size.parse().ok()?).ok()?;
        parse_pos(pos).try_for_each(|point| position.play(point?)).ok()?;
        let (grade, win_in) = (first.parse().ok(), win_in.parse::<u16>().ok()?.into());
        let is_legal = |&point: &Point| Game::from_position(position.clone()).play(point).is_ok();
        let (shelf, task) = match grade {
            Some(_) => (Shelf::Attack, Task::Win),
            None => {
                (Shelf::Defence, Task::Save(parse_pos(first).flatten().filter(is_legal).collect()))
            }
        };
        let difficulty = difficulty(grade, win_in, &position) + extra_difficulty;
        let key = format!("{rule} {size} {pos}");
        Some(Self { shelf, task, win_in, difficulty: difficulty.try_into().ok(), key, position })
    }

    /// From a line that the user's files hold, if the game goes on from it.
    pub fn of_line(line: &str, shelf: Shelf) -> Option<Self> {
        let puzzle = Self::parse(line, 0).filter(|it| it.game().outcome().is_none())?;
        Some(Self { shelf, difficulty: None, ..puzzle })
    }

    /// The key of a link's puzzle. A defence's is its whole line, which is all that is stored of it.
    pub fn key_of(game: &Tree, task: &link::Puzzle) -> Option<String> {
        let pos: String =
            game.game(game.end()).ok()?.moves().flatten().map(|it| it.to_string()).collect();
        let board = format!("{} {}", game.rule(), game.size());
        Some(match task {
            link::Puzzle::Win => format!("{board} {pos}"),
            link::Puzzle::Defence { saves, win_in } => {
                let saves: String = saves.iter().map(Point::to_string).collect();
                format!("{saves} {board} {win_in} {pos}")
            }
        })
    }

    /// A defence, or a forced win to look for in any position.
    pub fn of_key(key: &str) -> Option<Self> {
        let (board, pos) = key.rsplit_once(' ')?;
        let defence = Self::of_line(key, Shelf::Linked).map(|it| Self { key: key.into(), ..it });
        defence.or_else(|| Self::of_line(&format!("0 {board} 0 {pos}"), Shelf::Linked))
    }

    /// The moves that lead to it, as a pos string.
    pub fn moves(&self) -> &str {
        self.key.rsplit(' ').next().unwrap_or_default()
    }

    pub fn note(&self, event: PuzzleEvent, progress: &mut Progress) {
        progress.note(&self.key, self.difficulty, event);
    }

    pub fn rule(&self) -> Rule {
        self.position.rule()
    }

    pub fn game(&self) -> Game {
        Game::from_position(self.position.clone())
    }
}

/// Model-labelled: it follows from a win's grade, the length, and how crowded the board is.
fn difficulty(grade: Option<u8>, plies: u32, position: &Position) -> u32 {
    let reading = grade.map_or(575 + 75 * plies, |it| 300 + 150 * u32::from(it) + 50 * plies);
    reading + 5 * position.stone_count() as u32
}

/// Every built-in puzzle. Those of a shelf are numbered in this order.
pub fn book() -> Vec<Puzzle> {
    // The tests start the game thousands of times.
    static BOOK: LazyLock<Vec<Puzzle>> = LazyLock::new(read_book);
    BOOK.clone()
}

fn read_book() -> Vec<Puzzle> {
    const SOUND: &str = "a built-in puzzle is sound";
    let mut book = Vec::new();
    for &rule in Rule::ALL {
        book.extend(lessons(rule).map(|lesson| {
            let puzzle =
                Puzzle::of_line(&format!("0 {rule} 15 0 {}", lesson.moves), Shelf::Lessons);
            Puzzle { task: Task::Lesson(lesson), ..puzzle.expect(SOUND) }
        }));
    }
    for (file, extra_difficulty) in FILES {
        let lines = file.lines().filter(|line| !line.starts_with('#'));
        book.extend(lines.map(|line| Puzzle::parse(line, extra_difficulty).expect(SOUND)));
    }
    book
}
