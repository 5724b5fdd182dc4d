//! What lives in the caller's buffer: a game, an engine and its table, in that order.

use core::slice;

use stackstone_engine::{
    Attack, Engine, Game, Limits, Outcome, Point, Position, Profile, Progress, Rule, TableEntry,
};

use crate::{
    Failure,
    searcher::{Linked, Searcher, Solver},
};

const ALIGNMENT: usize = 8;
const FIRST_SIZE: u8 = 15;
/// A [`Session`] needs this much more than a profile's budget leaves for it. The table pays.
const BEYOND_BUDGET: usize = 768;

/// The header's `stackstone`.
pub struct Session {
    game: Game,
    engine: &'static mut dyn Searcher,
    table: &'static mut [TableEntry],
    work: Work,
}

/// What the engine has started on the board as it stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Work {
    None,
    Search,
    Solve,
}

#[repr(C)]
struct Head<P: Profile, const SOLVES: bool> {
    session: Session,
    engine: Linked<P, SOLVES>,
}

impl Session {
    /// Lays a session out in a buffer, which must be at least the profile's `LEAST` bytes.
    ///
    /// # Safety
    /// The `bytes` at a `buffer` that is not null are the session's for as long as it is used.
    pub(crate) unsafe fn create<P: Profile + 'static, const LEAST: usize, const SOLVES: bool>(
        buffer: *mut u8,
        bytes: usize,
    ) -> Result<*mut Self, Failure> {
        // Not the head's own size, which varies: the table's length, and with it the play, must
        // be the same on every target.
        let table_offset = const {
            let offset = LEAST - P::TABLE_ENTRIES * size_of::<TableEntry>() + BEYOND_BUDGET;
            assert!(size_of::<Head<P, SOLVES>>() <= offset && offset < LEAST);
            assert!(
                align_of::<Head<P, SOLVES>>() <= ALIGNMENT && align_of::<TableEntry>() <= ALIGNMENT
            );
            assert!(offset.is_multiple_of(ALIGNMENT));
            offset
        };
        if buffer.is_null() {
            return Err(Failure::Null);
        } else if !buffer.addr().is_multiple_of(ALIGNMENT) {
            return Err(Failure::Misaligned);
        } else if bytes < LEAST {
            return Err(Failure::Short);
        }
        let entries = (bytes - table_offset) / size_of::<TableEntry>();
        let game = Game::new(Rule::Freestyle, FIRST_SIZE)?;
        // SAFETY: by the checks above the three parts are aligned, apart and within the buffer,
        // and each is written before a reference to it is made.
        unsafe {
            let head = buffer.cast::<Head<P, SOLVES>>();
            let (session, engine) = (&raw mut (*head).session, &raw mut (*head).engine);
            engine.write(const { Linked(Engine::new()) });
            let table = buffer.add(table_offset).cast::<TableEntry>();
            (0..entries).for_each(|at| table.add(at).write(TableEntry::EMPTY));
            let table = slice::from_raw_parts_mut(table, entries);
            session.write(Self { game, engine: &mut *engine, table, work: Work::None });
            Ok(session)
        }
    }

    pub(crate) fn position(&self) -> &Position {
        self.game.position()
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    pub(crate) fn restart(&mut self, rule: Rule, size: u8) -> Result<(), Failure> {
        if size > self.engine.max_size() {
            return Err(Failure::Argument);
        }
        self.game = Game::new(rule, size)?;
        self.table.fill(TableEntry::EMPTY);
        self.work = Work::None;
        Ok(())
    }

    pub(crate) fn play(&mut self, point: Point) -> Result<(), Failure> {
        self.game.play(point)?;
        self.work = Work::None;
        Ok(())
    }

    pub(crate) fn undo(&mut self) -> Result<(), Failure> {
        self.game.undo().then(|| self.work = Work::None).ok_or(Failure::NoMoves)
    }

    pub(crate) fn start(&mut self, limits: Limits) -> Result<(), Failure> {
        if self.outcome().is_some() {
            return Err(Failure::GameOver);
        }
        self.engine.start(self.game.position(), limits)?;
        self.work = Work::Search;
        Ok(())
    }

    pub(crate) fn start_solving(&mut self, attack: Attack, limits: Limits) -> Result<(), Failure> {
        let solver = self.engine.solver_mut().ok_or(Failure::NoSolver)?;
        if self.game.outcome().is_some() {
            return Err(Failure::GameOver);
        }
        solver.start(self.game.position(), attack, limits)?;
        self.work = Work::Solve;
        Ok(())
    }

    pub(crate) fn step(&mut self, nodes: u32, elapsed_ms: u32) -> Result<Progress, Failure> {
        match (self.work, self.engine.solver_mut()) {
            (Work::None, _) => Err(Failure::NoSearch),
            (Work::Solve, Some(solver)) => Ok(solver.step(self.table, nodes, elapsed_ms)),
            _ => Ok(self.engine.step(self.table, nodes, elapsed_ms)),
        }
    }

    pub(crate) fn best_move(&self) -> Result<Point, Failure> {
        self.engine.best_move().filter(|_| self.work != Work::None).ok_or(Failure::NoSearch)
    }

    /// The solver, once it has been started on the board as it stands.
    pub(crate) fn solver(&self) -> Result<&dyn Solver, Failure> {
        let solver = self.engine.solver().ok_or(Failure::NoSolver)?;
        (self.work == Work::Solve).then_some(solver).ok_or(Failure::NoSearch)
    }
}
