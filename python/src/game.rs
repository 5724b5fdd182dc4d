//! `Game` and `Outcome`.

use std::{collections::BTreeMap, path::PathBuf};

use pyo3::{exceptions::PyIndexError, prelude::*};
use stackstone_engine::{self as engine, Colour, Error, Point, Threat};
use stackstone_records::{FileFormat, Tree};

use crate::{
    arguments::{
        board_size, colour_name, foul_name, illegal, named, names, parse_colour, parse_point,
        refused,
    },
    records::{self, Wishes},
};

const PASS: &str = "pass";

/// How a game ended.
#[pyclass(frozen, get_all, eq, module = "stackstone")]
#[derive(PartialEq)]
pub struct Outcome {
    /// "five", "foul" or "full-board".
    termination: &'static str,
    /// "black", "white", or None for a draw.
    winner: Option<&'static str>,
    /// The row that won, or the foul.
    points: Vec<String>,
}

#[pymethods]
impl Outcome {
    fn __repr__(&self, py: Python) -> PyResult<String> {
        let Self { termination, winner, points } = self;
        let (winner, points) = (winner.into_pyobject(py)?, points.into_pyobject(py)?);
        Ok(format!("Outcome(termination='{termination}', winner={winner:?}, points={points:?})"))
    }
}

/// A game under way or ended. Points are named by column and row, such as "h8".
///
/// The rule is freestyle, standard, renju, caro or caro-overline, and the size 5 to 22.
#[pyclass(eq, module = "stackstone")]
#[derive(PartialEq)]
pub struct Game(pub engine::Game);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (rule = "freestyle", size = 15))]
    fn new(rule: &str, size: i64) -> PyResult<Self> {
        engine::Game::new(named(rule)?, board_size(size)?).map(Self).map_err(refused)
    }

    /// The game in a record: a pos string such as "h8i9", SGF, psq, a link, or a file's bytes.
    ///
    /// It takes the main line of the first game, or of the one with that `number` from 1. `rule`
    /// overrides the record's, and `size` applies where the record has none.
    #[staticmethod]
    #[pyo3(signature = (record, *, rule = None, size = None, number = None))]
    fn from_record(
        record: &Bound<PyAny>,
        rule: Option<&str>,
        size: Option<i64>,
        number: Option<i64>,
    ) -> PyResult<Self> {
        records::parse(record, Wishes { rule, size, number }).map(Self)
    }

    /// The game in a file of any format, which is read as by `from_record`.
    #[staticmethod]
    #[pyo3(signature = (path, *, rule = None, size = None, number = None))]
    fn load(
        py: Python,
        path: PathBuf,
        rule: Option<&str>,
        size: Option<i64>,
        number: Option<i64>,
    ) -> PyResult<Self> {
        records::load(py, &path, Wishes { rule, size, number }).map(Self)
    }

    /// Writes the game in the format that the path ends in: .sgf, .psq, .pos or .lib.
    fn save(&self, py: Python, path: PathBuf) -> PyResult<()> {
        records::save(py, &self.0, &path)
    }

    /// The whole game as SGF.
    fn sgf(&self) -> String {
        Tree::from(&self.0).to_sgf()
    }

    /// The moves as a pos string, such as "h8i9", which holds neither the rule nor the size.
    fn pos(&self, py: Python) -> PyResult<String> {
        Ok(String::from_utf8(records::write(py, &self.0, FileFormat::Pos)?)?.trim().into())
    }

    /// The board as an SVG picture, with the moves numbered.
    fn svg(&self) -> PyResult<String> {
        let tree = Tree::from(&self.0);
        tree.to_svg(tree.end()).map_err(refused)
    }

    /// The rule's name.
    #[getter]
    fn rule(&self) -> &'static str {
        self.0.position().rule().name()
    }

    /// The points along one side.
    #[getter]
    fn size(&self) -> u8 {
        self.0.position().size()
    }

    /// The side to move: "black" or "white".
    #[getter]
    fn turn(&self) -> &'static str {
        colour_name(self.0.position().to_move())
    }

    /// A new list of the moves so far.
    #[getter]
    fn move_stack(&self) -> Vec<String> {
        self.0.moves().map(move_name).collect()
    }

    /// A new list of the points that `push` takes, row by row from a1.
    #[getter]
    fn legal_moves(&self) -> Vec<String> {
        names(self.0.position().points().filter(|&point| self.allows(point)))
    }

    /// The points that renju forbids Black, whoever is to move, each with the name of its foul.
    #[getter]
    fn fouls(&self) -> BTreeMap<String, &'static str> {
        let position = self.0.position();
        position
            .points()
            .filter_map(|at| position.foul(at).map(|foul| (at.to_string(), foul_name(foul))))
            .collect()
    }

    /// Makes a move. It raises InvalidMoveError for what is no point, and IllegalMoveError for
    /// one that is taken, off the board or a foul, or once the game is over.
    fn push(&mut self, point: &str) -> PyResult<()> {
        match point {
            PASS if self.is_game_over() => Err(Error::GameOver),
            PASS => self.0.pass(),
            _ => self.0.play(parse_point(point)?),
        }
        .map_err(illegal)
    }

    /// Takes back the last move and returns it. It raises IndexError if there is none.
    fn pop(&mut self) -> PyResult<String> {
        self.peek().inspect(|_| _ = self.0.undo())
    }

    /// The last move. It raises IndexError if there is none.
    fn peek(&self) -> PyResult<String> {
        self.0
            .moves()
            .next_back()
            .map(move_name)
            .ok_or_else(|| PyIndexError::new_err("no move has been made"))
    }

    /// Whether the point is one of `legal_moves`.
    fn is_legal(&self, point: &str) -> PyResult<bool> {
        parse_point(point).map(|point| self.allows(point))
    }

    /// "black" or "white", or None where the point is empty or off the board.
    fn stone_at(&self, point: &str) -> PyResult<Option<&'static str>> {
        Ok(self.0.position().stone(parse_point(point)?).map(colour_name))
    }

    /// The points that hold a side's stones, row by row from a1.
    fn stones(&self, colour: &str) -> PyResult<Vec<String>> {
        let (position, colour) = (self.0.position(), parse_colour(colour)?);
        Ok(names(position.points().filter(|&point| position.stone(point) == Some(colour))))
    }

    /// What a stone on an empty point would make: "five", "open-four" (or two fours), "four",
    /// "three" (an open one), or None for less or a foul. It is the mover's unless a colour is given.
    #[pyo3(signature = (point, colour = None))]
    fn threat(&self, point: &str, colour: Option<&str>) -> PyResult<Option<&'static str>> {
        let position = self.0.position();
        let colour = colour.map_or(Ok(position.to_move()), parse_colour)?;
        Ok(position.threat(parse_point(point)?, colour).map(|threat| match threat {
            Threat::Three => "three",
            Threat::Four => "four",
            Threat::OpenFour => "open-four",
            Threat::Five => "five",
        }))
    }

    /// How the game ended, or None while it goes on.
    fn outcome(&self) -> Option<Outcome> {
        let outcome = self.0.outcome()?;
        let (termination, points) = match outcome {
            engine::Outcome::Five(_, row) => ("five", names(row.points())),
            engine::Outcome::Foul(point, _) => ("foul", names([point])),
            engine::Outcome::Draw => ("full-board", Vec::new()),
        };
        Some(Outcome { termination, winner: outcome.winner().map(colour_name), points })
    }

    /// Whether the game has an outcome.
    fn is_game_over(&self) -> bool {
        self.0.outcome().is_some()
    }

    /// A game of its own, with the same moves.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// For pickle and copy.
    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((this.get_type().getattr("from_record")?, (this.borrow().sgf(),)))
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        self.svg()
    }

    fn __repr__(&self) -> String {
        format!(
            "<Game {} {size}x{size} [{}]>",
            self.rule(),
            self.move_stack().join(" "),
            size = self.size()
        )
    }

    fn __str__(&self) -> String {
        let position = self.0.position();
        let cells = Vec::from_iter(position.points().map(|point| match position.stone(point) {
            Some(Colour::Black) => " X",
            Some(Colour::White) => " O",
            None => " .",
        }));
        let rows = cells.chunks(position.size().into()).enumerate().rev();
        let rows: String =
            rows.map(|(row, cells)| format!("{:>2}{}\n", row + 1, cells.concat())).collect();
        let letters: String =
            ('a'..).take(position.size().into()).flat_map(|it| [' ', it]).collect();
        format!("{rows}  {letters}")
    }
}

impl Game {
    /// Trying a move is slow, so the engine is asked in full only of what it calls a foul.
    fn allows(&self, point: Point) -> bool {
        let position = self.0.position();
        let is_open = !self.is_game_over() && position.clone().play(point).is_ok();
        is_open && (position.foul(point).is_none() || self.0.clone().play(point).is_ok())
    }
}

fn move_name(point: Option<Point>) -> String {
    point.map_or(PASS.into(), |point| point.to_string())
}
