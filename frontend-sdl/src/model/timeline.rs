//! A line of play with a place in it: undo and redo.

use serde::{Deserialize, Serialize};
use stackstone_engine::{Colour, Error, Game, Point, Position, Rule};

use super::as_text;

const PASS: &str = "pass";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Timeline {
    /// The game as far as the move on show.
    game: Game,
    /// Every move, those that were undone too. `None` is a pass.
    moves: Vec<Option<Point>>,
}

impl Timeline {
    /// At the end of a game.
    pub fn new(game: Game) -> Self {
        Self { moves: game.moves().collect(), game }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn moves(&self) -> &[Option<Point>] {
        &self.moves
    }

    /// How many moves are on show.
    pub fn ply(&self) -> usize {
        self.game.moves().len()
    }

    pub fn is_at_end(&self) -> bool {
        self.ply() == self.moves.len()
    }

    /// The side that makes the move with this index.
    pub fn mover(&self, index: usize) -> Colour {
        let to_move = self.position().to_move();
        if index % 2 == self.ply() % 2 { to_move } else { to_move.opponent() }
    }

    /// Shows so many moves, or all that there are.
    pub fn go_to(&mut self, ply: usize) {
        while self.ply() > ply {
            self.game.undo();
        }
        for &next in self.moves.iter().take(ply).skip(self.ply()) {
            append(&mut self.game, next).expect("the move was made here before");
        }
    }

    /// A copy that shows so many moves.
    pub fn at(&self, ply: usize) -> Self {
        let mut copy = self.clone();
        copy.go_to(ply);
        copy
    }

    pub fn whole_game(&self) -> Game {
        self.at(self.moves.len()).game
    }

    /// Forgets the moves that were undone.
    pub fn cut(&mut self) {
        self.moves.truncate(self.ply());
    }

    /// Plays a legal move in place of any that were undone.
    pub fn play(&mut self, point: Point) -> Result<(), Error> {
        self.game.play(point)?;
        self.moves = self.game.moves().collect();
        Ok(())
    }

    /// As [`play`](Self::play), but takes a foul, which loses. An engine may have nothing else.
    pub fn force(&mut self, point: Point) -> Result<(), Error> {
        self.game.append(point)?;
        self.moves = self.game.moves().collect();
        Ok(())
    }
}

fn append(game: &mut Game, next: Option<Point>) -> Result<(), Error> {
    match next {
        Some(point) => game.append(point),
        None => game.pass(),
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(with = "as_text")]
    rule: Rule,
    size: u8,
    /// The stones that were set up, by colour.
    set_up: [Vec<String>; 2],
    white_first: bool,
    moves: Vec<String>,
    shown: usize,
}

impl From<Timeline> for Stored {
    fn from(line: Timeline) -> Self {
        let start = line.game.start_position();
        let stones = |colour| {
            let points = start.points().filter(|&point| start.stone(point) == Some(colour));
            points.map(|point| point.to_string()).collect()
        };
        let name = |next: &Option<Point>| next.map_or(PASS.into(), |point| point.to_string());
        Self {
            rule: start.rule(),
            size: start.size(),
            set_up: [Colour::Black, Colour::White].map(stones),
            white_first: start.to_move() == Colour::White,
            moves: line.moves.iter().map(name).collect(),
            shown: line.ply(),
        }
    }
}

impl TryFrom<Stored> for Timeline {
    type Error = Error;

    fn try_from(stored: Stored) -> Result<Self, Error> {
        let mut start = Position::new(stored.rule, stored.size)?;
        for (stones, colour) in stored.set_up.iter().zip([Colour::Black, Colour::White]) {
            stones.iter().try_for_each(|point| start.place(point.parse()?, colour))?;
        }
        start.set_to_move(if stored.white_first { Colour::White } else { Colour::Black });
        let mut game = Game::from_position(start);
        for name in &stored.moves {
            append(&mut game, (name != PASS).then(|| name.parse()).transpose()?)?;
        }
        Ok(Self::new(game).at(stored.shown))
    }
}
