//! A puzzle, its grade, and its line in the file.

use std::{error::Error, fmt};

use stackstone_engine::{Game, parse_pos};

pub const GRADES: usize = 5;
/// The most effort that each grade takes: the plies of the win, and more for threes.
pub const EFFORTS: [u32; GRADES] = [5, 9, 11, 15, 21];
/// A three leaves the defender a choice, which is as hard to read as this many more plies.
const THREES_EFFORT: u32 = 2;

pub struct Puzzle {
    pub grade: usize,
    pub win_in: u32,
    game: Game,
}

impl Puzzle {
    /// `None` where the win is harder than the top grade.
    pub fn new(game: &Game, win_in: u32, needs_threes: bool) -> Option<Self> {
        let effort = win_in + if needs_threes { THREES_EFFORT } else { 0 };
        let grade = 1 + EFFORTS.iter().position(|&most| effort <= most)?;
        Some(Self { grade, win_in, game: game.clone() })
    }
}

/// The same for any two positions that a shift, a turn or a mirror makes alike.
pub type Shape = Vec<(i32, i32, bool)>;

pub fn shape(game: &Game) -> Shape {
    let position = game.position();
    let view = |symmetry: u8| {
        let sign = |bit: u8| if symmetry & bit == 0 { 1 } else { -1 };
        let stones = game.moves().flatten().map(|point| {
            let (x, y) = (sign(1) * i32::from(point.column()), sign(2) * i32::from(point.row()));
            let attacks = position.stone(point) == Some(position.to_move());
            if sign(4) > 0 { (x, y, attacks) } else { (y, x, attacks) }
        });
        let mut stones: Vec<_> = stones.collect();
        stones.sort_unstable();
        let (left, bottom, _) = stones.first().copied().unwrap_or_default();
        stones.iter().map(|&(x, y, attacks)| (x - left, y - bottom, attacks)).collect()
    };
    (0..8).map(view).min().unwrap_or_default()
}

/// The moves as a pos string.
pub fn pos(game: &Game) -> String {
    game.moves().flatten().map(|point| point.to_string()).collect()
}

/// The game of a line in any of the files.
pub fn game_of(line: &str) -> Result<Game, Box<dyn Error>> {
    let [_, rule, size, _, pos] = line.split(' ').collect::<Vec<_>>()[..] else {
        return Err(format!("expected five fields: {line}").into());
    };
    let mut game = Game::new(rule.parse()?, size.parse()?)?;
    for point in parse_pos(pos) {
        game.play(point?)?;
    }
    Ok(game)
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = self.game.position();
        let (rule, size) = (position.rule(), position.size());
        write!(f, "{} {rule} {size} {} {}", self.grade, self.win_in, pos(&self.game))
    }
}
