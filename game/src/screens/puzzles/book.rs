//! The puzzles: those that are built in, the user's own, and those of links.

use stackstone_engine::{Game, Point, Position, Rule, parse_pos};
use stackstone_records::{Tree, link};

use super::lessons::{Lesson, lessons};
use crate::action::Shelf;

const FILES: [&str; 3] = [
    include_str!("../../../assets/puzzles/wins.txt"),
    include_str!("../../../assets/puzzles/defences.txt"),
    include_str!("../../../assets/puzzles/hidden.txt"),
];
pub const GRADES: u8 = 5;

pub enum Task {
    Lesson(&'static Lesson),
    Win,
    /// Stop the opponent's win. These moves are known to.
    Save(Vec<Point>),
}

pub struct Puzzle {
    pub shelf: Shelf,
    pub task: Task,
    /// The plies of the win that is to be found or stopped, the five included; 0 until that is known.
    pub win_in: u32,
    /// What progress is stored under.
    pub key: String,
    pub position: Position,
}

impl Puzzle {
    /// From a line of the book, which starts with a win's grade or with the moves that save.
    pub fn parse(line: &str) -> Option<Self> {
        let [first, rule, size, win_in, pos] = line.split_whitespace().collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let (shelf, task) = match first.parse() {
            Ok(grade) => (Shelf::Attack(grade), Task::Win),
            Err(_) => (Shelf::Defence, Task::Save(parse_pos(first).flatten().collect())),
        };
        let mut position = Position::new(rule.parse().ok()?, size.parse().ok()?).ok()?;
        parse_pos(pos).try_for_each(|point| position.play(point?)).ok()?;
        let key = format!("{rule} {size} {pos}");
        Some(Self { shelf, task, win_in: win_in.parse().ok()?, key, position })
    }

    /// From a line that the user's files hold, if the game goes on from it.
    pub fn of_line(line: &str, shelf: Shelf) -> Option<Self> {
        let puzzle = Self::parse(line).filter(|it| it.game().outcome().is_none())?;
        Some(Self { shelf, ..puzzle })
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

    pub fn rule(&self) -> Rule {
        self.position.rule()
    }

    pub fn game(&self) -> Game {
        Game::from_position(self.position.clone())
    }
}

/// Every built-in puzzle, shelf by shelf, the easiest first.
pub fn book() -> Vec<Puzzle> {
    const SOUND: &str = "a built-in puzzle is sound";
    let mut book = Vec::new();
    for &rule in Rule::ALL {
        book.extend(lessons(rule).map(|lesson| {
            let puzzle = Puzzle::parse(&format!("0 {rule} 15 0 {}", lesson.moves)).expect(SOUND);
            Puzzle { shelf: Shelf::Lessons, task: Task::Lesson(lesson), ..puzzle }
        }));
    }
    let lines = FILES.iter().flat_map(|file| file.lines()).filter(|line| !line.starts_with('#'));
    book.extend(lines.map(|line| Puzzle::parse(line).expect(SOUND)));
    book.sort_by_key(|puzzle| (puzzle.shelf, puzzle.win_in));
    book
}
