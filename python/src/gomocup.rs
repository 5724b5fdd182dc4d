//! The engine's side of the Gomocup protocol, around a Python function.

use pyo3::{exceptions::PyTypeError, prelude::*};
use stackstone_engine::{
    self as engine, Colour, Error, Limits, Player, Point, Position, Progress, TableEntry,
    protocol::{self, Command, Reader},
};

use crate::{
    arguments::{illegal, parse_point, refused},
    game::Game,
};

/// A function from a game to a move, as a player.
struct Function {
    choose: Py<PyAny>,
    /// The stones in the order that they came, which a position does not keep.
    order: Vec<Point>,
    chosen: Option<Point>,
    failure: Option<PyErr>,
}

impl Function {
    /// The game that led to `position`, or else one that starts there.
    fn game(&mut self, position: &Position) -> engine::Game {
        self.order.retain(|&point| position.stone(point).is_some());
        let unseen = position
            .points()
            .filter(|at| position.stone(*at).is_some() && !self.order.contains(at));
        self.order.extend(Vec::from_iter(unseen));
        let mut sides = [Colour::Black, Colour::White]
            .map(|colour| self.order.iter().filter(move |&&at| position.stone(at) == Some(colour)));
        let mut moves = (0..).map_while(|turn: usize| sides[turn % 2].next());
        let replayed = engine::Game::new(position.rule(), position.size())
            .and_then(|mut game| moves.try_for_each(|&at| game.append(at)).map(|()| game));
        let replayed = replayed.ok().filter(|game| game.position() == position);
        replayed.unwrap_or_else(|| engine::Game::from_position(position.clone()))
    }

    fn ask(&self, py: Python, mut game: engine::Game) -> PyResult<Point> {
        let answer = self.choose.bind(py).call1((Game(game.clone()),))?;
        let no_text = |_| {
            PyTypeError::new_err(format!(
                "the player must return a point such as 'h8', not {answer:?}"
            ))
        };
        let point = parse_point(answer.extract().map_err(no_text)?)?;
        game.play(point).map(|()| point).map_err(illegal)
    }
}

impl Player for Function {
    fn start(&mut self, position: &Position, _: Limits) -> Result<(), Error> {
        let game = self.game(position);
        if game.outcome().is_some() {
            return Err(Error::GameOver);
        }
        self.chosen =
            Python::attach(|py| self.ask(py, game)).map_err(|it| self.failure = Some(it)).ok();
        self.order.extend(self.chosen);
        Ok(())
    }

    fn step(&mut self, _: &mut [TableEntry], _: u32, _: u32) -> Progress {
        Progress::Done
    }

    fn best_move(&self) -> Option<Point> {
        self.chosen
    }
}

#[pyclass(module = "stackstone._native")]
pub struct Session {
    reader: Reader,
    session: protocol::Session,
    player: Function,
    /// The stones of the command that is being read.
    listed: Vec<Point>,
}

#[pymethods]
impl Session {
    #[new]
    fn new(choose: Py<PyAny>) -> Self {
        let player = Function { choose, order: Vec::new(), chosen: None, failure: None };
        Self {
            reader: Reader::new(),
            session: protocol::Session::new(),
            player,
            listed: Vec::new(),
        }
    }

    /// Takes the manager's next byte, and gives the reply to any command that it completes. After
    /// `END` it gives `None`.
    fn read(&mut self, byte: u8) -> PyResult<Option<String>> {
        let command = self.reader.read(byte, |stone| {
            self.listed.extend(stone.point());
            self.session.stage(stone);
        });
        match command {
            None => Ok(Some(String::new())),
            Some(command) if command.is_end() => Ok(None),
            Some(command) => self.obey(&command).map(Some),
        }
    }
}

impl Session {
    fn obey(&mut self, command: &Command) -> PyResult<String> {
        let (player, mut reply) = (&mut self.player, String::new());
        if !self.listed.is_empty() {
            player.order = std::mem::take(&mut self.listed);
        }
        self.session.obey(command, player, &mut [], 0, &mut reply).map_err(refused)?;
        while self.session.is_thinking() && player.failure.is_none() {
            self.session.think(player, &mut [], (1, 0), false, &mut reply).map_err(refused)?;
        }
        player.failure.take().map_or(Ok(reply), Err)
    }
}
