//! A game, a player and its table in one object.

use core::ops::DerefMut;

use crate::{Attack, Error, Game, Limits, Player, Point, Progress, Solver, TableEntry, Verdict};

/// A [`Game`], with a [`Player`] that chooses moves in it: the shortest way to an opponent.
///
/// The player is borrowed or boxed, and the table is an array, a slice or a `Vec`. A move, an undo or
/// a new game drops the search under way, so no answer is ever for another position.
///
/// ```
/// use stackstone_engine::{Bot, Engine, Game, Limits, Rule, TableEntry, Tiny};
///
/// let (game, mut engine) = (Game::new(Rule::Renju, 15)?, Engine::<Tiny>::new());
/// let mut bot = Bot::new(game, &mut engine, [TableEntry::EMPTY; 256]);
/// bot.play("h8".parse()?)?;
/// let reply = bot.choose_move(Limits::new().nodes(2_000))?;
/// bot.play(reply)?;
/// assert_eq!(bot.game().moves().len(), 2);
/// # Ok::<(), stackstone_engine::Error>(())
/// ```
#[derive(Debug)]
pub struct Bot<P, T> {
    game: Game,
    player: P,
    table: T,
    /// What the player has started on the board as it stands.
    work: Option<Work>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Work {
    Search,
    Solve,
}

impl<P: DerefMut<Target: Player>, T: AsMut<[TableEntry]>> Bot<P, T> {
    /// Takes up a game as it stands.
    pub const fn new(game: Game, player: P, table: T) -> Self {
        Self { game, player, table, work: None }
    }

    /// The game as it stands.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Takes up another game, and empties the table.
    ///
    /// # Errors
    /// [`Error::Size`] if the board is larger than the player holds.
    pub fn set_game(&mut self, game: Game) -> Result<(), Error> {
        let (size, largest) = (game.position().size(), self.player.max_size());
        if size > largest {
            return Err(Error::Size { size, largest });
        }
        (self.game, self.work) = (game, None);
        self.table.as_mut().fill(TableEntry::EMPTY);
        self.player.clear_table();
        Ok(())
    }

    /// Makes a move for the side whose turn it is.
    ///
    /// # Errors
    /// As [`Game::play`].
    pub fn play(&mut self, point: Point) -> Result<(), Error> {
        self.game.play(point).map(|()| self.work = None)
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.game.undo().then(|| self.work = None).is_some()
    }

    /// Searches to the end, and returns the move without playing it. With no level and no limit on
    /// nodes it takes at most a million nodes.
    ///
    /// # Errors
    /// As [`start`](Self::start), or [`Error::NoClock`] for a limit on time. To search against a
    /// clock, call `start` and then [`step`](Self::step).
    pub fn choose_move(&mut self, limits: Limits) -> Result<Point, Error> {
        if limits.needs_clock() {
            return Err(Error::NoClock);
        }
        self.start(limits.with_an_end())?;
        while self.step(u32::MAX, 0) == Progress::Pending {}
        self.best_move().ok_or(Error::BoardFull)
    }

    /// Begins a search for the side to move.
    ///
    /// # Errors
    /// [`Error::GameOver`], or as [`Player::start`].
    pub fn start(&mut self, limits: Limits) -> Result<(), Error> {
        self.check_goes_on()?;
        self.player.start(self.game.position(), limits).map(|()| self.work = Some(Work::Search))
    }

    /// As [`Player::step`]. It is done at once if nothing has been started since the board changed.
    pub fn step(&mut self, nodes: u32, elapsed_ms: u32) -> Progress {
        match self.work {
            Some(_) => self.player.step(self.table.as_mut(), nodes, elapsed_ms),
            None => Progress::Done,
        }
    }

    /// The best move so far; `None` if nothing has been started since the board changed.
    pub fn best_move(&self) -> Option<Point> {
        self.search()?.best_move()
    }

    /// The player, for its lines, depth and nodes; `None` if nothing has been started since the board
    /// changed.
    pub fn search(&self) -> Option<&P::Target> {
        self.work.map(|_| &*self.player)
    }

    fn check_goes_on(&self) -> Result<(), Error> {
        if self.game.outcome().is_some() { Err(Error::GameOver) } else { Ok(()) }
    }
}

impl<P: DerefMut<Target: Solver>, T: AsMut<[TableEntry]>> Bot<P, T> {
    /// Begins to look for a forced win for the side to move, which [`step`](Self::step) carries on.
    ///
    /// # Errors
    /// [`Error::GameOver`], or as [`Solver::start_solving`].
    pub fn start_solving(&mut self, attack: Attack, limits: Limits) -> Result<(), Error> {
        self.check_goes_on()?;
        self.player.start_solving(self.game.position(), attack, limits)?;
        self.work = Some(Work::Solve);
        Ok(())
    }

    /// What the solver has found; `None` unless it was the last to be started on this board.
    pub fn verdict(&self) -> Option<Verdict> {
        (self.work == Some(Work::Solve)).then(|| self.player.verdict())
    }
}
